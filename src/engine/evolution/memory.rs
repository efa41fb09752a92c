//! The copies of archives that a connection keeps, each good for as long as its stamp is.

use parking_lot::Mutex;
use rustc_hash::FxHashMap;

use super::source::Source;
use crate::engine::Task;
use crate::error::Result;
use crate::store::evolution::{Entry, StoredArchive};

type Memory = Mutex<FxHashMap<String, StoredArchive>>;

pub fn take(task: &Task<'_>, entry: &Entry) -> Option<StoredArchive> {
    let remembered = task.slot::<Memory>().lock().remove(&entry.name);
    remembered.filter(|stored| stored.entry == *entry)
}

/// Lends an archive. After a failure the copy is forgotten, so it is never ahead of the database.
pub fn borrow<T>(
    task: &Task<'_>,
    entry: Entry,
    work: impl FnOnce(&mut StoredArchive) -> Result<T>,
) -> Result<T> {
    let load = |entry| StoredArchive::load(&task.store.connection, entry);
    let mut stored = take(task, &entry).map_or_else(|| load(entry), Ok)?;
    let result = work(&mut stored)?;
    task.slot::<Memory>().lock().insert(stored.entry.name.clone(), stored);
    Ok(result)
}

/// Changes an archive in memory, stores the difference, and deletes the rows that it lets go of.
pub fn change<T>(
    task: &Task<'_>,
    entry: Entry,
    source: &Source,
    edit: impl FnOnce(&mut StoredArchive) -> Result<T>,
) -> Result<T> {
    borrow(task, entry, |stored| {
        let result = edit(stored)?;
        source.delete(task, &stored.save(&task.store.connection, task.interrupt)?)?;
        Ok(result)
    })
}
