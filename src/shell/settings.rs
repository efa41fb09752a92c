//! Finding the names of `--set` that no script mentions.

use std::collections::BTreeSet;

use super::output;
use crate::{Database, Script};

/// How alike two names must be, from 0 to 1, for one to be a slip for the other.
const ALIKE: f64 = 0.6;

#[derive(Default)]
pub struct UnusedSettings {
    unused: Vec<String>,
    mentioned: BTreeSet<String>,
}

impl UnusedSettings {
    pub fn among(settings: &[(String, String)], database: &Database) -> Self {
        let names = settings.iter().filter_map(|(name, _)| name.split('.').next());
        let mut all = Self { unused: names.map(str::to_owned).collect(), ..Self::default() };
        // One setting may be computed from another.
        settings.iter().for_each(|(_, expression)| all.look_in(database, &Script::new(expression)));
        all
    }

    pub fn is_empty(&self) -> bool {
        self.unused.is_empty()
    }

    pub fn look_in(&mut self, database: &Database, script: &Script<'_>) {
        if self.is_empty() {
            return;
        }
        match database.mentioned_names(script) {
            Ok(Some(names)) => self.mentioned.extend(names),
            // It may mention any.
            _ => self.unused.clear(),
        }
        self.unused.retain(|name| !self.mentioned.contains(name));
    }

    /// Warns of each once. `reader` is what should have had a use for it.
    pub fn warn(&mut self, reader: &str) {
        for name in self.unused.drain(..) {
            let likeness = |known: &&String| {
                strsim::normalized_damerau_levenshtein(&name.to_lowercase(), &known.to_lowercase())
            };
            let nearest = self.mentioned.iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
            let meant = nearest.filter(|known| likeness(known) >= ALIKE);
            let hint = meant.map(|meant| format!("; did you mean `{meant}`?")).unwrap_or_default();
            output::warn(&format!("{reader} has no setting `{name}`{hint}"));
        }
    }
}
