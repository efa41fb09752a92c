//! Which `$.` names a script could read.

use std::collections::BTreeSet;

use super::Parsed;
use crate::engine::schema::dependents;
use crate::engine::session::Task;
use crate::error::Result;
use crate::language::mentions::{context_names, run_paths};

/// The names in the script `name`, in those that it runs, and in the stored definitions. None if it
/// runs one that cannot be read beforehand.
pub fn mentioned_names(
    task: &Task<'_>,
    name: &str,
    text: &str,
) -> Result<Option<BTreeSet<String>>> {
    let (mut texts, mut seen) = (dependents::texts(task)?, BTreeSet::new());
    let mut unread = vec![(name.to_owned(), text.to_owned())];
    while let Some((name, text)) = unread.pop() {
        task.interrupt.check()?;
        for path in run_paths(&text) {
            let Some(Ok(script)) = path.map(|path| Parsed::run_by(task, &name, path)) else {
                return Ok(None);
            };
            if seen.insert(script.text.clone()) {
                unread.push((script.name.clone(), script.text.clone()));
            }
        }
        texts.push(text);
    }
    Ok(Some(texts.iter().flat_map(|text| context_names(text)).map(str::to_owned).collect()))
}
