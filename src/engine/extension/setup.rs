//! The places where an extension registers what it offers.

use std::any::{Any, TypeId};
use std::sync::Arc;

use super::installed::{Definitions, TableOpener};
use super::transfer::RowReader;
use super::{Context, ExportFormat, ExtensionState, Importer, Installed, Relation};
use crate::error::Result;
use crate::evaluators::{Evaluator, Registry, Resource};
use crate::language::ast::ExtensionStatement;
use crate::store::{SchemaItem, Store, TableSet};
use crate::value::Object;

/// A part of voxyard that a program may leave out; see [`Options::with`](crate::Options::with).
/// Only voxyard implements this.
pub trait Extension {
    /// What messages and database files call it.
    #[doc(hidden)]
    const NAME: &'static str;

    #[doc(hidden)]
    fn install(setup: &mut Setup);
}

/// An extension's name and its `install`.
pub type Installer = (&'static str, fn(&mut Setup));

/// A kind of table that users create by a statement of an extension's own. The extension records
/// each one with [`Store::own_name`].
pub struct TableKind {
    /// The word after CREATE, in lower case.
    pub name: &'static str,
    /// For someone who tries ALTER TABLE or DROP TABLE on a table that is not theirs.
    pub advice: &'static str,
    pub open: fn(&Context<'_>, &str) -> Result<Relation>,
    /// The statement that would create it.
    pub definition: fn(&Context<'_>, &str) -> Result<String>,
}

/// Reads stored objects, at each level of [`Detail`](crate::evaluators::Detail).
pub trait ObjectLoader: Sync {
    fn summary(&self, context: &Context<'_>, id: i64) -> Result<Arc<dyn Object>>;
    fn content(&self, context: &Context<'_>, id: i64) -> Result<Arc<dyn Object>>;
    fn digest(&self, context: &Context<'_>, content: Arc<dyn Object>) -> Result<Arc<dyn Object>>;
    fn attach(&self, context: &Context<'_>, content: Arc<dyn Object>) -> Result<Arc<dyn Object>>;
}

/// Gathers what the extensions of one database offer.
#[derive(Default)]
pub struct Setup {
    installed: Installed,
    evaluators: Vec<Evaluator>,
}

impl Setup {
    /// Runs each installer in turn.
    pub(in crate::engine) fn run(installers: &[Installer]) -> (Installed, Registry) {
        let mut setup = Self::default();
        for &(name, install) in installers {
            setup.installed.names.push(name);
            install(&mut setup);
        }
        let (Self { installed, mut evaluators }, mut registry) = (setup, Registry::default());
        evaluators
            .retain(|one| one.needs.iter().all(|need| installed.resources.contains_key(need)));
        evaluators.into_iter().for_each(|evaluator| registry.add(evaluator));
        (installed, registry)
    }

    /// One that [needs](Evaluator::needs) a resource which nobody offers is left out.
    pub(crate) fn evaluators(&mut self, evaluators: impl IntoIterator<Item = Evaluator>) {
        self.evaluators.extend(evaluators);
    }

    /// Offers a resource, in place of any of its type. Each statement that needs it loads it.
    pub(crate) fn resource<T: Any + Send + Sync>(
        &mut self,
        load: impl Fn(&Context<'_>) -> Result<Arc<T>> + Send + Sync + 'static,
    ) {
        let load = move |context: &Context<'_>| load(context).map(|loaded| loaded as Resource);
        self.installed.resources.insert(TypeId::of::<T>(), Box::new(load));
    }

    /// Offers a resource that never changes, such as this extension's side of another's trait.
    pub(crate) fn provide<T: Any + Send + Sync>(&mut self, resource: T) {
        let resource = Arc::new(resource);
        self.resource(move |_| Ok(Arc::clone(&resource)));
    }

    /// A table whose rows come from a [`TableProvider`](super::TableProvider).
    pub(crate) fn table(
        &mut self,
        name: &'static str,
        open: impl Fn() -> Relation + Send + Sync + 'static,
    ) {
        let open = Box::new(move |_: &Store| Ok(open()));
        self.installed.tables.push(TableOpener { name, set: None, open });
    }

    /// As [`Self::table`], but a user may make a table or a view of that name, which then hides it.
    /// A table that an earlier release lacked must be one of these.
    pub(crate) fn unreserved_table(&mut self, name: &'static str, open: fn() -> Relation) {
        self.installed.unreserved_tables.insert(name, open);
    }

    /// A table that SQLite reads from `set`. Until that is made, it has the rows of a new one.
    pub(crate) fn stored_table(
        &mut self,
        name: &'static str,
        set: &'static TableSet,
        open: impl Fn(&Store) -> Result<Relation> + Send + Sync + 'static,
    ) {
        self.installed.tables.push(TableOpener { name, set: Some(set), open: Box::new(open) });
    }

    pub(crate) fn table_kind(&mut self, kind: TableKind) {
        self.installed.table_kinds.push(kind);
    }

    /// What CHECK DATABASE asks of `set` once it is made: a sentence for each fault.
    pub(crate) fn check(
        &mut self,
        set: &'static TableSet,
        check: fn(&Context<'_>) -> Result<Vec<String>>,
    ) {
        self.installed.checks.push((set, check));
    }

    /// Lists the extension's stored definitions, so that ALTER and DROP can warn of those that
    /// they break, and CHECK DATABASE can find them.
    pub(crate) fn definitions(&mut self, list: Definitions) {
        self.installed.definitions.push(list);
    }

    /// The triggers that the extension needs on tables that are not its own. CHECK DATABASE looks
    /// for them, and REINDEX puts them back.
    pub(crate) fn triggers(&mut self, triggers: fn(&Store) -> Result<Vec<SchemaItem>>) {
        self.installed.triggers.push(triggers);
    }

    pub(crate) fn statements<S: ExtensionStatement>(
        &mut self,
        execute: fn(&Context<'_>, &S) -> Result<()>,
    ) {
        self.installed.statements.push(Box::new(move |context, statement| {
            statement.downcast_ref().map(|statement| execute(context, statement))
        }));
    }

    pub(crate) fn object_loader(&mut self, loader: &'static dyn ObjectLoader) {
        self.installed.object_loader = Some(loader);
    }

    /// Reads rows from files with these endings, into a table that has no importer of its own.
    pub(crate) fn import_format(&mut self, endings: &[&'static str], import: Importer) {
        self.installed.importers.extend(endings.iter().map(|&ending| (ending, import)));
    }

    /// Reads rows from a blob, or from a file whose ending names no format.
    pub(crate) fn import_fallback(&mut self, import: Importer) {
        self.installed.import_fallback = Some(import);
    }

    /// Says where files with these endings belong, to someone who names a table that is not there.
    pub(crate) fn import_hint(&mut self, endings: &[&'static str], hint: &'static str) {
        self.installed.import_hints.extend(endings.iter().map(|&ending| (ending, hint)));
    }

    pub(crate) fn row_reader(&mut self, read: RowReader) {
        self.installed.row_reader = Some(read);
    }

    pub(crate) fn export_format(&mut self, format: ExportFormat) {
        self.installed.export_formats.push(format);
    }

    /// Gives, for a resource that keeps work from earlier statements, a twin that has none. A query
    /// whose budget is in steps uses that, so that their count does not depend on what ran before.
    pub(crate) fn isolation(&mut self, twin: fn(&Resource) -> Option<Resource>) {
        self.installed.isolations.push(twin);
    }

    /// Hands state on from a connection to one that is made from it.
    pub(crate) fn on_connect(&mut self, inherit: fn(from: &ExtensionState, to: &ExtensionState)) {
        self.installed.on_connect.push(inherit);
    }
}
