//! ATTACH: reading other databases beside this one.
//!
//! SQLite's own ATTACH would lock them with each write, and knows neither their views nor the tables
//! that extensions provide. So each is opened read-only, on a connection of its own, when it is read.

use std::path::Path;

use super::bind::Binder;
use super::compiled::{Compiled, Selection};
use super::connect;
use super::extension::{Context, Snapshot};
use super::run::Run;
use super::session::Task;
use crate::error::{Error, Result, error};
use crate::io::files;
use crate::language::ast::{FromItemKind, Name, Query};
use crate::store::Access;
use crate::store::table::Column;
use crate::value::{ObjectRef, Value};

pub fn attach(task: &Task<'_>, pattern: &str, name: &Name) -> Result<()> {
    let key = name.text.to_ascii_lowercase();
    if task.session.attached.borrow().contains_key(&key) {
        let error = error!(Name, "a database is attached as `{name}` already");
        return Err(error.with_hint(format!("`DETACH {name}` frees the name")).at(name.span));
    }
    let pattern = task.path(pattern)?;
    for path in files::matching(&pattern)? {
        connect::reader(task.session, &path)?;
    }
    task.session.attached.borrow_mut().insert(key, pattern);
    Ok(())
}

pub fn detach(task: &Task<'_>, name: &Name) -> Result<()> {
    let removed = task.session.attached.borrow_mut().remove(&name.text.to_ascii_lowercase());
    removed.map(drop).ok_or_else(|| not_attached(task, name))
}

pub fn table(task: &Task<'_>, database: &Name, table: &Name) -> Result<Snapshot> {
    let pattern = task.session.attached.borrow().get(&database.text.to_ascii_lowercase()).cloned();
    let paths = files::matching(&pattern.ok_or_else(|| not_attached(task, database))?)?;
    Snapshot::of_files(&paths, &mut |path| read(task, path, table))
}

fn not_attached(task: &Task<'_>, name: &Name) -> Error {
    let error = Error::unknown("database", &name.text, task.session.attached.borrow().keys());
    match error.hint() {
        Some(_) => error,
        None => error.with_hint("name a table of this database alone, and ATTACH any other"),
    }
    .at(name.span)
}

fn read(task: &Task<'_>, path: &Path, table: &Name) -> Result<Snapshot> {
    let session = &connect::reader(task.session, path)?;
    // Somebody else may have written its views, so they get no say over this machine's files.
    let other = Task { session, store: &session.store, may_use_files: false, ..*task };
    let query = Query::all_of(FromItemKind::Table(table.clone()), table.span);
    let select = |other: &Task<'_>| other.store.watch.over(task.interrupt, || copy(other, &query));
    other.atomically(Access::Read, select).map_err(|cause| cause.context(path.display()))
}

fn copy(task: &Task<'_>, query: &Query) -> Result<Snapshot> {
    let mut binder = Binder::new(task);
    let bound = binder.query(query)?;
    let columns = bound.headings.iter().map(|heading| Column {
        hidden: heading.hidden,
        collation: heading.collation.map(|collation| collation.name().to_owned()),
        ..Column::new(&heading.name, heading.ty)
    });
    let columns = columns.collect();
    let compiled = Compiled::new(task, binder.info, |planner| Selection::plan(planner, bound))?;
    let mut rows = Run::start(task, &compiled.program)?.rows(&compiled.plan.plan)?;
    for value in rows.iter_mut().flatten() {
        *value = self_contained(&task.for_extension(), value)?;
    }
    task.unless_interrupted(Ok(Snapshot { columns, rows }))
}

/// `value` with the content of each object in place of its id, which means another one here.
fn self_contained(context: &Context<'_>, value: &Value) -> Result<Value> {
    let inner = |value| self_contained(context, value);
    Ok(match value {
        Value::Ship(object) => {
            context.interrupt.check()?;
            let mut content = context.object(object)?;
            if let Some(loader) = context.installed.object_loader {
                content = loader.digest(context, loader.attach(context, content)?)?;
            }
            Value::Ship(ObjectRef::new(None, content))
        }
        Value::List(items) => Value::List(items.iter().map(inner).collect::<Result<_>>()?),
        Value::Record(record) => {
            let entries = record.entries().iter().map(|(key, it)| Ok((key.clone(), inner(it)?)));
            Value::Record(entries.collect::<Result<_>>()?)
        }
        plain => plain.clone(),
    })
}
