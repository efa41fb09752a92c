//! Opening a connection.

use std::path::Path;
use std::sync::Arc;

use super::extension::{Installed, Installer, Setup};
use super::run;
use super::schema::SYSTEM_TABLES;
use super::session::{Session, Settings};
use super::workers::Workers;
use crate::error::Result;
use crate::evaluators::Registry;
use crate::evaluators::basic::{self, Seed};
use crate::geometry::Up;
use crate::store::{Access, CORE, Migration, Store};

/// Opens the file at `path`, or a database in memory.
pub fn open(
    path: Option<&Path>,
    settings: Settings,
    extensions: &[Installer],
    migrations: &'static [Migration],
) -> Result<Session> {
    let workers = Workers::new(settings.threads)?;
    let (installed, registry) = Setup::run(&[&[(CORE, install_core as _)], extensions].concat());
    let store = Store::open(path, settings.read_only, settings.lock_wait, migrations)?;
    let session = connect(store, settings, registry.into(), installed.into(), workers)?;
    if let Some(seed) = session.settings.seed.filter(|_| !session.settings.read_only) {
        session.store.atomically(Access::Write, || session.store.set_seed(seed))?;
    }
    Ok(session)
}

fn install_core(setup: &mut Setup) {
    setup.evaluators(basic::all());
    setup.provide(Up::default());
    setup.resource(|context| Ok(Arc::new(Seed(context.store.seed()?))));
    for table in SYSTEM_TABLES {
        setup.table(table.name, move || table.relation());
    }
}

/// Another connection to `path`, which starts with all that the host has given to `first`.
pub fn sibling(first: &Session, path: &Path) -> Result<Session> {
    let (registry, installed) =
        (Arc::clone(&first.registry.borrow()), Arc::clone(&first.installed));
    let store = first.store.open_other(path, first.settings.read_only, first.settings.lock_wait)?;
    let sibling =
        connect(store, first.settings.clone(), registry, installed, first.workers.clone())?;
    sibling.context.replace(first.context.borrow().clone());
    sibling.attached.replace(first.attached.borrow().clone());
    first.installed.on_connect.iter().for_each(|inherit| inherit(&first.state, &sibling.state));
    Ok(sibling)
}

/// A read-only connection to some other database, with the extensions and evaluators of `first`.
pub fn reader(first: &Session, path: &Path) -> Result<Session> {
    let settings = Settings { read_only: true, seed: None, ..first.settings.clone() };
    let store = first.store.open_other(path, true, settings.lock_wait)?;
    let registry = Arc::clone(&first.registry.borrow());
    connect(store, settings, registry, Arc::clone(&first.installed), first.workers.clone())
}

fn connect(
    mut store: Store,
    settings: Settings,
    registry: Arc<Registry>,
    installed: Arc<Installed>,
    workers: Workers,
) -> Result<Session> {
    if settings.threads.is_none_or(|threads| threads > 1) {
        store.checkpoint_in_background()?;
    }
    store.unstored_seed = settings.seed.filter(|_| settings.read_only);
    run::install(&mut store, &registry)?;
    Ok(Session::new(store, settings, registry, installed, workers))
}
