//! The statements that make, alter and drop archives and models.

mod alter;
pub mod models;

use super::clauses;
use super::models::Model;
use super::offers::member_table::MemberTable;
use super::offers::memory;
use super::offers::scoring::Scorer;
use super::storage::{self, ArchiveHeader, Definition, StoredArchive};
use crate::engine::extension::{Content, Context, StoredDefinition};
use crate::error::{Result, error};
use crate::language::ast::Name;
use crate::language::ast::search::{Action, Clause, Statement};

pub fn execute(context: &Context<'_>, Statement { name, action }: &Statement) -> Result<()> {
    let is_archive =
        || ArchiveHeader::named(context.store, &name.text).map(|found| found.is_some());
    match action {
        Action::CreateArchive { if_not_exists: true, .. } if is_archive()? => Ok(()),
        Action::CreateArchive { table, alias, clauses, .. } => {
            create(context, name, table, alias.as_ref(), clauses)
        }
        Action::AlterArchive(alteration) => alter::alter(context, name, alteration),
        Action::DropArchive { if_exists: true } if !is_archive()? => Ok(()),
        Action::DropArchive { .. } => {
            context.engine.changing(&name.text, &|| drop_archive(context, name))
        }
        Action::TrainModel { kind, options, samples } => {
            models::train(context, name, kind, options.as_ref(), samples)
        }
        Action::DropModel { if_exists } => {
            context.engine.changing(&name.text, &|| models::remove(context, name, *if_exists))
        }
    }
}

/// Every archive and model. An archive that cannot be loaded is a fault of another kind.
pub fn definitions(context: &Context<'_>) -> Result<Vec<StoredDefinition>> {
    let archives = ArchiveHeader::all(context.store)?.into_iter().filter_map(|header| {
        let (definition, _) = header.definition(&context.store.connection).ok()?;
        let source = MemberTable::named(context, &header.source).ok()?;
        Some(Scorer::clauses(&header.name, &source, &definition))
    });
    let models = (storage::models::stamps(context.store)?.into_iter())
        .map(|(name, _)| StoredDefinition { kind: Model::KIND, name, content: Content::Data });
    Ok(archives.chain(models).collect())
}

fn create(
    context: &Context<'_>,
    name: &Name,
    table: &Name,
    alias: Option<&Name>,
    clauses: &[Clause],
) -> Result<()> {
    context.engine.ensure_name_is_free(name)?;
    if let Some(set) = context.engine.relation(table)?.table_set {
        context.store.for_writing(set)?;
    }
    let source = MemberTable::named(context, &table.text).map_err(|cause| cause.at(table.span))?;
    if context.store.is_temporary(&source.table.name)? {
        return Err(error!(Invalid, "an archive would outlast the temporary table `{table}`")
            .at(table.span));
    }
    let mut definition = Definition::new(&alias.unwrap_or(table).text);
    clauses::apply(context, (&name.text, &source), clauses, &mut definition)
        .map_err(|cause| cause.at(name.span))?;
    let names = [name.text.as_str(), &source.table.name, source.key_name()];
    StoredArchive::create(context.store, names, definition, context.interrupt).map(drop)
}

fn drop_archive(context: &Context<'_>, name: &Name) -> Result<()> {
    let connection = &context.store.connection;
    let header =
        ArchiveHeader::required(context.store, &name.text).map_err(|cause| cause.at(name.span))?;
    memory::take(context, &header);
    let source = MemberTable::named(context, &header.source)?;
    source.ensure_writable(context)?;
    source.delete(context, &header.remove(connection)?)?;
    context.store.release_name(&header.name)
}
