//! The tables through which queries read archives and models. Ranks, ages and counts are worked
//! out only when a query asks for them.

use super::{ArchiveHeader, Definition};
use crate::extensions::search::archive::MAX_AXES;
use crate::store::table::Table;
use crate::value::Type::{self, Bool, Integer, Real, Text, Vector};

/// The members of one archive.
pub fn members(archive: &ArchiveHeader, definition: &Definition) -> Table {
    let id = archive.id;
    let columns = [
        ("bin", Integer, "bin"),
        ("member", Integer, "member"),
        ("fitness", Real, "fitness"),
        ("feasible", Bool, "violations = 0"),
        (
            "rank",
            Integer,
            "(SELECT count(*) FROM voxyard_members rival
              WHERE rival.archive = m.archive AND rival.bin = m.bin
              AND (rival.violations = 0) = (m.violations = 0)
              AND (-rival.fitness, rival.serial, rival.member) <= (-m.fitness, m.serial, m.member))",
        ),
        ("age", Integer, &format!("(SELECT max(generations - 1, 0) FROM voxyard_archives WHERE id = {id}) - born")),
        ("violations", Integer, "violations"),
        ("pinned", Bool, "pinned"),
        ("behaviour", Vector, "behaviour"),
        ("objectives", Vector, "objectives"),
    ];
    let columns = &columns[..columns.len() - usize::from(definition.objectives.is_empty())];
    let table =
        selected(&archive.name, columns, &format!("voxyard_members m WHERE archive = {id}"));
    Table { key: table.find("member"), ..table }
}

pub fn progress() -> Table {
    let columns = [
        ARCHIVE,
        ("generation", Integer, "generation"),
        ("evaluations", Integer, "p.evaluations"),
        ("coverage", Real, "coverage"),
        ("best", Real, "best"),
        ("qd_score", Real, "qd_score"),
    ];
    selected("progress", &columns, &of_archives("voxyard_progress p"))
}

pub fn lineage() -> Table {
    let columns = [
        ARCHIVE,
        ("member", Integer, "member"),
        ("parent", Integer, "parent"),
        ("generation", Integer, "generation"),
        ("fitness", Real, "fitness"),
    ];
    selected("lineage", &columns, &of_archives("voxyard_lineage"))
}

pub fn models() -> Table {
    let columns = [
        ("name", Text, "name"),
        ("kind", Text, "kind"),
        ("samples", Integer, "json_array_length(samples)"),
    ];
    selected("models", &columns, "voxyard_models")
}

const ARCHIVE: (&str, Type, &str) = ("archive", Text, "a.name");

fn of_archives(table: &str) -> String {
    format!("voxyard_archives a CROSS JOIN {table} ON archive = a.id WHERE a.name NOTNULL")
}

pub fn bins() -> Table {
    let members = "FROM voxyard_members WHERE archive = a.id AND bin = b.id";
    let elite =
        format!("{members} AND violations = 0 ORDER BY fitness DESC, serial, member LIMIT 1");
    let columns = [
        ARCHIVE,
        ("id", Integer, "b.id"),
        ("geometry", Type::Geometry, "geometry"),
        ("depth", Integer, "depth"),
        ("members", Integer, &format!("(SELECT count(*) {members})")),
        ("best", Real, &format!("(SELECT fitness {elite})")),
        ("elite", Integer, &format!("(SELECT member {elite})")),
        ("low", Vector, "low"),
        ("high", Vector, "high"),
        ("centre", Vector, "centre"),
    ];
    selected("bins", &columns, &of_archives("voxyard_bins b"))
}

/// Pairs of bins of a grid that touch, if only at a corner. The R*Tree rounds outward, so what it finds is
/// tested again on the exact edges.
pub fn neighbours() -> Table {
    let touches = |other: &str| -> String {
        let along = |n| format!(" AND {other}.low{n} <= b.high{n} AND {other}.high{n} >= b.low{n}");
        (1..=MAX_AXES).map(along).collect()
    };
    let from = format!(
        "voxyard_archives a CROSS JOIN voxyard_bins b CROSS JOIN voxyard_bin_tree t
         CROSS JOIN voxyard_bins n ON n.entry = t.entry
         WHERE b.archive = a.id AND +n.archive = a.id AND n.id <> b.id{}{}",
        touches("t"),
        touches("n"),
    );
    selected(
        "neighbours",
        &[ARCHIVE, ("bin", Integer, "b.id"), ("neighbour", Integer, "n.id")],
        &from,
    )
}

/// A table whose columns are each a name, a type and the SQL that gives it.
fn selected(name: &str, columns: &[(&str, Type, &str)], from: &str) -> Table {
    let declared: Vec<_> = columns.iter().map(|&(name, ty, _)| (name, ty)).collect();
    let list: Vec<_> = columns.iter().map(|(name, _, sql)| format!("{sql} AS {name}")).collect();
    Table::selected(name, &declared, &format!("SELECT {} FROM {from}", list.join(", ")))
}
