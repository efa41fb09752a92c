//! Finding what the installed extensions offer.

use std::any::{Any, TypeId};
use std::collections::BTreeSet;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::transfer::{Exporter, RowReader};
use super::{
    Context, Export, ExportFormat, ExtensionState, Import, Importer, ObjectLoader, Pushdown,
    Relation, RowStream, StoredDefinition, TableKind, TableProvider,
};
use crate::error::{Error, Result, error};
use crate::evaluators::Resource;
use crate::language::ast::ExtensionStatement;
use crate::store::ownership::{BUILT_IN, OwnedName};
use crate::store::table::Table;
use crate::store::{SchemaItem, Store, TableSet};

type OpenTable = Box<dyn Fn(&Store) -> Result<Relation> + Send + Sync>;
type LoadResource = Box<dyn Fn(&Context<'_>) -> Result<Resource> + Send + Sync>;
/// Gives nothing for a statement that is another extension's.
type Execute = Box<dyn Fn(&Context<'_>, &dyn Any) -> Option<Result<()>> + Send + Sync>;
type Check = fn(&Context<'_>) -> Result<Vec<String>>;
pub(super) type Definitions = fn(&Context<'_>) -> Result<Vec<StoredDefinition>>;
type Triggers = fn(&Store) -> Result<Vec<SchemaItem>>;

pub(super) struct TableOpener {
    pub name: &'static str,
    pub set: Option<&'static TableSet>,
    pub open: OpenTable,
}

/// All that was registered with a [`Setup`](super::Setup), apart from the evaluators.
#[derive(Default)]
pub struct Installed {
    pub(super) names: Vec<&'static str>,
    pub(super) resources: FxHashMap<TypeId, LoadResource>,
    pub(super) tables: Vec<TableOpener>,
    pub unreserved_tables: FxHashMap<&'static str, fn() -> Relation>,
    pub table_kinds: Vec<TableKind>,
    pub checks: Vec<(&'static TableSet, Check)>,
    pub definitions: Vec<Definitions>,
    pub(super) triggers: Vec<Triggers>,
    pub(super) statements: Vec<Execute>,
    pub object_loader: Option<&'static dyn ObjectLoader>,
    pub(super) importers: FxHashMap<&'static str, Importer>,
    pub(super) import_fallback: Option<Importer>,
    pub(super) import_hints: FxHashMap<&'static str, &'static str>,
    pub(super) row_reader: Option<RowReader>,
    pub(super) export_formats: Vec<ExportFormat>,
    pub isolations: Vec<fn(&Resource) -> Option<Resource>>,
    pub on_connect: Vec<fn(&ExtensionState, &ExtensionState)>,
}

impl Installed {
    pub fn has(&self, extension: &str) -> bool {
        self.names.contains(&extension)
    }

    /// The extensions that own names in the database, as far as those can be read, and are not here.
    pub fn absent_extensions(&self, store: &Store) -> BTreeSet<String> {
        let owned = store.owned_names().unwrap_or_default();
        owned
            .iter()
            .map(|owned| &owned.extension)
            .filter(|owner| !self.has(owner))
            .cloned()
            .collect()
    }

    /// Refuses `what` unless `extension` is installed.
    pub fn require(&self, extension: &str, what: &str) -> Result<()> {
        if self.has(extension) { Ok(()) } else { Err(not_installed(extension, what)) }
    }

    pub fn load_resource(&self, context: &Context<'_>, kind: TypeId) -> Result<Option<Resource>> {
        self.resources.get(&kind).map(|load| load(context)).transpose()
    }

    pub fn execute(&self, context: &Context<'_>, statement: &dyn ExtensionStatement) -> Result<()> {
        let outcome = self.statements.iter().find_map(|execute| execute(context, statement));
        outcome.unwrap_or_else(|| Err(not_installed(statement.extension(), "this statement")))
    }

    /// The tables on offer, whether or not SQLite has them.
    pub fn table_names(&self, store: &Store) -> Result<Vec<String>> {
        let owned = store.owned_names()?;
        let created = owned.iter().filter(|owned| self.table_kind(owned).is_some());
        let reserved = self.tables.iter().map(|table| table.name);
        let built_in = reserved.chain(self.unreserved_tables.keys().copied()).map(str::to_owned);
        Ok(built_in.chain(created.map(|owned| owned.name.clone())).collect())
    }

    /// The tables that SQLite has once they are first written.
    pub fn declared_table_names(&self) -> Vec<String> {
        let sets = self.tables.iter().filter_map(|table| table.set);
        sets.flat_map(|set| set.names).map(|&name| name.to_owned()).collect()
    }

    /// The triggers and indexes that the extensions need on the tables that users see.
    pub fn schema_items(&self, store: &Store) -> Result<Vec<SchemaItem>> {
        let of_sets = self.checks.iter().map(|(set, _)| store.schema_items(set));
        let all = of_sets.chain(self.triggers.iter().map(|triggers| triggers(store)));
        Ok(all.collect::<Result<Vec<_>>>()?.into_iter().flatten().collect())
    }

    /// The built-in table with this name, which is in lower case.
    pub fn built_in_table(&self, store: &Store, name: &str) -> Result<Option<Relation>> {
        let Some(TableOpener { set, open, .. }) =
            self.tables.iter().find(|table| table.name == name)
        else {
            return Ok(None);
        };
        let Some(set) = *set else { return open(store).map(Some) };
        let mut relation = open(store.for_reading(set)?)?;
        relation.table_set = Some(set);
        if !store.has(set)? {
            let table = Arc::clone(&relation.table);
            relation = relation.provided_by(UnmadeTable { set, table });
        }
        Ok(Some(relation))
    }

    /// What a name stands for that the database records as an extension's. Without the extension,
    /// a table that SQLite has can still be read.
    pub fn owned_table(
        &self,
        context: &Context<'_>,
        owned: &OwnedName,
    ) -> Result<Option<Relation>> {
        let OwnedName { name, extension, kind, .. } = owned;
        match self.table_kind(owned) {
            Some(kind) => (kind.open)(context, name).map(Some),
            None if kind != BUILT_IN => {
                Err(not_installed(extension, &format!("the {kind} `{name}`")))
            }
            None if self.has(extension) => self.built_in_table(context.store, name),
            None => {
                let advice = not_installed(extension, "writing it");
                Ok(context
                    .store
                    .table(name)?
                    .map(|table| Relation::read_only(table, advice.message())))
            }
        }
    }

    pub fn table_kind(&self, owned: &OwnedName) -> Option<&TableKind> {
        self.table_kinds.iter().find(|kind| kind.name == owned.kind)
    }

    /// What carries out `import` into `target`, which is none if there is no such table yet.
    pub fn importer(&self, import: &Import<'_>, target: Option<&Relation>) -> Result<Importer> {
        if let Some(importer) = target.and_then(|target| target.importer) {
            return Ok(importer);
        }
        let ending = import.source.ending().unwrap_or_default();
        if let Some(hint) = self.import_hints.get(&*ending).filter(|_| target.is_none()) {
            let error =
                error!(Name, "there is no table `{}`, and this is no file of rows", import.target);
            return Err(error.with_hint(*hint).at(import.target.span));
        }
        let importer = self.importers.get(&*ending).copied().or(self.import_fallback);
        importer.ok_or_else(|| {
            error!(Format, "no installed extension reads rows from {}", import.source.label())
        })
    }

    pub fn row_reader(&self) -> Result<RowReader> {
        self.row_reader.ok_or_else(|| error!(Format, "no installed extension reads files of rows"))
    }

    pub fn exporter(&self, export: &Export) -> Option<Exporter> {
        let meant = self.export_formats.iter().filter(|format| format.is_meant_by(export));
        meant.max_by_key(|format| format.suits(export)).map(|format| format.write)
    }

    /// The names of the formats that EXPORT writes, in order.
    pub fn export_format_names(&self) -> Vec<&'static str> {
        let mut names: Vec<_> = self.export_formats.iter().map(|format| format.name).collect();
        names.sort_unstable();
        names.dedup();
        names
    }
}

fn not_installed(extension: &str, what: &str) -> Error {
    error!(Invalid, "{what} needs the {extension} extension, which is not installed")
        .with_hint(format!("open the database with `.with(voxyard::extensions::{extension})`"))
}

/// The rows of a table that was not made yet when the statement was planned.
struct UnmadeTable {
    set: &'static TableSet,
    table: Arc<Table>,
}

impl TableProvider for UnmadeTable {
    fn open(&self, context: &Context<'_>, _: &Pushdown) -> Result<Box<dyn RowStream>> {
        let sql = self.table.select_all();
        let mut select = context.store.for_reading(self.set)?.connection.prepare_cached(&sql)?;
        let rows = select.query_and_then([], |row| self.table.decode_row(row))?;
        Ok(Box::new(Some(rows.collect::<Result<Vec<_>>>()?)))
    }
}
