//! What `CHECK DATABASE` asks of archives and models.

use rusqlite::Connection;

use super::{ArchiveHeader, StoredArchive, models};
use crate::error::Result;
use crate::extensions::search::archive::{Archive, BinId, MAX_AXES};
use crate::extensions::search::models::Model;
use crate::store::{Store, quote};

pub fn check_archives(store: &Store) -> Result<Vec<String>> {
    let mut faults = faults_of("bins", check_tree(store));
    for header in ArchiveHeader::all(store)? {
        faults.extend(faults_of(&header.name, check_archive(store, &header)));
    }
    Ok(faults)
}

pub fn check_models(store: &Store) -> Result<Vec<String>> {
    let faults = models::stamps(store)?.into_iter().flat_map(|(name, _)| {
        let fitted = models::load(store, &name).and_then(|training| Model::fit(&training));
        faults_of(&name, fitted.map(|_| Vec::new()))
    });
    Ok(faults.collect())
}

/// Each fault, after the name of what has it.
fn faults_of(name: &str, found: Result<Vec<String>>) -> Vec<String> {
    let found = found.unwrap_or_else(|cause| vec![cause.message().to_owned()]);
    found.into_iter().map(|fault| format!("{name}: {fault}")).collect()
}

fn check_tree(store: &Store) -> Result<Vec<String>> {
    let covers = |n| format!("t.low{n} <= b.low{n} AND t.high{n} >= b.high{n}");
    let covers = (1..=MAX_AXES).map(covers).collect::<Vec<_>>().join(" AND ");
    let sql = format!(
        "SELECT rtreecheck('voxyard_bin_tree') EXCEPT SELECT 'ok'
         UNION ALL SELECT 'bin ' || b.id || ' is not where the R*Tree has it'
         FROM voxyard_bins b LEFT JOIN voxyard_bin_tree t USING (entry)
         WHERE b.low1 NOTNULL AND ({covers}) IS NOT TRUE
         UNION ALL SELECT 'the R*Tree holds a box that is no bin' FROM voxyard_bin_tree
         WHERE entry NOT IN (SELECT entry FROM voxyard_bins)"
    );
    store.texts(&sql, [])
}

fn check_archive(store: &Store, header: &ArchiveHeader) -> Result<Vec<String>> {
    let connection = &store.connection;
    let StoredArchive { mut archive, definition, .. } =
        StoredArchive::load(connection, header.clone())?;
    let (space, rules, clock) = (archive.space().clone(), *archive.rules(), archive.clock());
    let mut faults = Vec::new();

    if store.owned_name(&header.name)? != Some(header.owned_name()) {
        faults.push("its name is not recorded as an archive's".to_owned());
    }
    let leaves = (1..=space.last()).filter(|&bin| space.is_leaf(bin));
    if !leaves.eq(stored_bins(connection, header)?) {
        faults.push("its bins do not follow from its axes and splits".to_owned());
    }
    for (bin, member) in header.members(connection, &definition)? {
        let (row, home) = (member.row.unwrap_or_default(), space.locate(&member.score.behaviour));
        if bin != home {
            faults.push(format!("member {row} is in bin {bin}, but belongs in {home}"));
        }
    }
    let members: Vec<_> = archive.members().cloned().collect();
    archive.replace(Archive::load(space, rules, clock, members, []));
    let surplus = archive.take_changes().removed.into_iter();
    faults.extend(surplus.map(|(bin, _)| format!("bin {bin} has more members than it may keep")));

    let sql = format!(
        "SELECT 'member ' || member || ' has no row' FROM voxyard_members
         WHERE archive = ?1 AND member NOT IN (SELECT _rowid_ FROM {})
         UNION ALL SELECT 'progress has ' || count(*) || ' rows for ' || ?2 || ' generations'
         FROM voxyard_progress WHERE archive = ?1 HAVING count(*) <> ?2",
        quote(&header.source),
    );
    faults.extend(store.texts(&sql, [header.id, clock.generations.cast_signed()])?);
    Ok(faults)
}

fn stored_bins(connection: &Connection, header: &ArchiveHeader) -> Result<Vec<BinId>> {
    let mut select =
        connection.prepare("SELECT id FROM voxyard_bins WHERE archive = ?1 ORDER BY id")?;
    Ok(select.query_map([header.id], |row| row.get(0))?.collect::<Result<_, _>>()?)
}
