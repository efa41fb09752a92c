//! ALTER ARCHIVE: new clauses, splits, checkpoints and resets.

use crate::engine::extension::Context;
use crate::error::{Result, error};
use crate::extensions::search::archive::{Archive, Clock, Member};
use crate::extensions::search::clauses;
use crate::extensions::search::offers::member_table::MemberTable;
use crate::extensions::search::offers::memory::change;
use crate::extensions::search::offers::scoring::Scorer;
use crate::extensions::search::storage::{ArchiveHeader, Definition, StoredArchive};
use crate::language::ast::Name;
use crate::language::ast::search::{Alteration, Clause};
use crate::value::Array;

pub fn alter(context: &Context<'_>, name: &Name, alteration: &Alteration) -> Result<()> {
    let header =
        ArchiveHeader::required(context.store, &name.text).map_err(|cause| cause.at(name.span))?;
    let source = &MemberTable::named(context, &header.source)?;
    change(context, header, source, |stored| {
        let former = stored.definition.clone();
        apply(context, name, source, stored, alteration)?;
        if !stored.definition.has_columns_of(&former) {
            context.store.change_schema()?;
        }
        // UNDO goes past the record of changes, and a row that is let go of may cascade to others.
        stored.forget_cached();
        Ok(())
    })
}

fn apply(
    context: &Context<'_>,
    name: &Name,
    source: &MemberTable,
    stored: &mut StoredArchive,
    alteration: &Alteration,
) -> Result<()> {
    let connection = &context.store.connection;
    match alteration {
        Alteration::Clauses(clauses) => {
            redefine(context, source, stored, clauses).map_err(|cause| cause.at(name.span))
        }
        Alteration::Split(bin) => context
            .engine
            .value(bin)?
            .get()
            .and_then(|id| stored.archive.split(id))
            .map_err(|cause| cause.at(bin.span)),
        Alteration::Checkpoint => source.delete(context, &stored.header.checkpoint(connection)?),
        Alteration::Undo => undo(context, source, stored).map_err(|cause| cause.at(name.span)),
        Alteration::Reset => {
            let (space, rules) = (stored.definition.space()?, stored.definition.rules());
            let pinned = pinned(stored).into_iter().map(|one| one.backdated(Clock::default()));
            stored.archive.replace(Archive::load(space, rules, Clock::default(), pinned, []));
            stored.forget_progress(connection)
        }
    }
}

/// Replaces clauses, then scores and bins every member again.
fn redefine(
    context: &Context<'_>,
    source: &MemberTable,
    stored: &mut StoredArchive,
    clauses: &[Clause],
) -> Result<()> {
    let former = stored.definition.clone();
    clauses::apply(context, (&stored.header.name, source), clauses, &mut stored.definition)?;
    stored.save_definition(&context.store.connection)?;
    // Steering changes the bonus at every step, and constraints are most of the cost of a score.
    let keeps_places = matches!(clauses, [Clause::Bonus(_)]);
    let members = stored.archive.members().cloned().collect();
    let members = rescored(context, source, stored, members, keeps_places)?;

    let StoredArchive { definition, archive, .. } = stored;
    let same_axes = (&definition.axes, &definition.cells) == (&former.axes, &former.cells);
    let space = if same_axes { archive.space().clone() } else { definition.space()? };
    let start = |it: &Definition| it.threshold.map(|threshold| threshold.start);
    let same_bars =
        same_axes && (&definition.fitness, start(definition)) == (&former.fitness, start(&former));
    let thresholds = archive.thresholds().filter(|_| same_bars);
    archive.replace(Archive::load(space, definition.rules(), archive.clock(), members, thresholds));
    Ok(())
}

/// Goes back to the last checkpoint, taking along whatever is pinned now.
fn undo(context: &Context<'_>, source: &MemberTable, stored: &mut StoredArchive) -> Result<()> {
    let pinned = pinned(stored);
    let mut released = stored.undo(&context.store.connection, context.interrupt)?;
    released.retain(|&row| pinned.iter().all(|member| member.row != Some(row)));
    source.delete(context, &released)?;

    let clock = stored.archive.clock();
    let pinned = pinned.into_iter().map(|member| member.backdated(clock)).collect();
    let pinned = rescored(context, source, stored, pinned, false)?;
    let archive = &mut stored.archive;
    let others = archive.members().filter(|member| pinned.iter().all(|pin| pin.row != member.row));
    let members = others.chain(&pinned).cloned();
    archive.replace(Archive::load(
        archive.space().clone(),
        *archive.rules(),
        clock,
        members,
        archive.thresholds(),
    ));
    Ok(())
}

fn pinned(stored: &StoredArchive) -> Vec<Member> {
    stored.archive.members().filter(|member| member.pinned).cloned().collect()
}

/// The members with new scores, less any that no longer have a place.
fn rescored(
    context: &Context<'_>,
    source: &MemberTable,
    stored: &StoredArchive,
    mut members: Vec<Member>,
    keeps_places: bool,
) -> Result<Vec<Member>> {
    let (name, ids) =
        (&stored.header.name, members.iter().filter_map(|member| member.row).collect::<Vec<_>>());
    let rows: Vec<_> =
        ids.iter().map(|&id| source.row(context.store, id)).collect::<Result<_>>()?;
    let scorer = Scorer::new(context, name, source, &stored.definition)?;
    let columns = Array::columns_of(rows, source.seen.columns.len());
    let who = |index: usize| format!("member {} of `{name}`", ids[index]);
    let mut scores = match keeps_places {
        true => members.iter().map(|member| member.score.clone()).collect(),
        false => scorer.place(context, &columns, ids.len(), &who)?,
    };
    scorer.rate(context, &columns, &mut scores, &who)?;
    members.iter_mut().zip(scores).for_each(|(member, score)| member.score = score);
    if let Some(index) = members.iter().position(|it| it.pinned && !it.score.has_place()) {
        return Err(error!(Invalid, "{} is pinned, and would lack a measure", who(index)));
    }
    members.retain(|member| member.score.has_place());
    Ok(members)
}
