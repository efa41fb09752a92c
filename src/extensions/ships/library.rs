//! A database's grammars, and the tiles that all of them may use.

use std::sync::{Arc, OnceLock};

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::catalogue::Catalogue;
use super::growth::{Grammar, SharedTile, ShipClass, Wishes};
use super::pcgsepy::{Pcgsepy, RuleFolder};
use crate::error::{Error, Result};
use crate::interrupt::Interrupt;

/// The name and text of each built-in grammar.
pub const BUILT_IN: [(&str, &str); 4] = [
    ("frigate", include_str!("../../../grammars/frigate.grammar")),
    ("freighter", include_str!("../../../grammars/freighter.grammar")),
    ("fighter", include_str!("../../../grammars/fighter.grammar")),
    ("miner", include_str!("../../../grammars/miner.grammar")),
];

/// Ships grown to try out a new grammar. Enough to meet most faults; few enough to go unnoticed.
const TRIAL_SHIPS: usize = 8;

/// Grammars by name. Each is compiled when it is first asked for.
#[derive(Debug)]
pub struct Library {
    catalogue: Catalogue,
    shared: Vec<SharedTile>,
    entries: Vec<NamedGrammar>,
}

#[derive(Debug)]
struct NamedGrammar {
    name: String,
    text: String,
    compiled: OnceLock<Result<Arc<dyn Grammar>>>,
}

impl Library {
    /// A library of `grammars`, each a name and a text.
    pub fn new(
        grammars: impl IntoIterator<Item = (String, String)>,
        shared: Vec<SharedTile>,
        catalogue: Catalogue,
    ) -> Self {
        let entry = |(name, text)| NamedGrammar { name, text, compiled: OnceLock::new() };
        Self { catalogue, shared, entries: grammars.into_iter().map(entry).collect() }
    }

    /// The grammar of this name, in any case.
    pub fn get(&self, name: &str) -> Result<&dyn Grammar> {
        let Some(entry) = self.entries.iter().find(|entry| entry.name.eq_ignore_ascii_case(name))
        else {
            let names: Vec<_> = self.names().collect();
            let error = Error::unknown("grammar", name, &names);
            return Err(match error.hint() {
                Some(_) => error,
                None => error.with_hint(format!("the grammars are {}", names.join(", "))),
            });
        };
        let compile = || self.compile(&entry.name, &entry.name, &entry.text);
        entry.compiled.get_or_init(compile).as_deref().map_err(Error::clone)
    }

    /// Reads a new grammar, and grows a few ships to find the faults that reading does not.
    /// Errors call its text `label`.
    pub fn try_out(
        &self,
        name: &str,
        label: &str,
        text: &str,
        interrupt: &Interrupt,
    ) -> Result<Arc<dyn Grammar>> {
        let grammar = self.compile(name, label, text)?;
        let mut random = ChaCha8Rng::seed_from_u64(0);
        for _ in 0..TRIAL_SHIPS {
            interrupt.check()?;
            grammar.derive(&Wishes::default(), &mut random)?;
        }
        Ok(grammar)
    }

    /// Tries out again each grammar whose text mentions `tile`.
    pub fn try_users_of(&self, tile: &str, interrupt: &Interrupt) -> Result<()> {
        let mut users = self.entries.iter().filter(|entry| entry.text.contains(tile));
        users.try_for_each(|NamedGrammar { name, text, .. }| {
            self.try_out(name, name, text, interrupt).map(drop)
        })
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.entries.iter().map(|entry| entry.name.as_str())
    }

    fn compile(&self, name: &str, label: &str, text: &str) -> Result<Arc<dyn Grammar>> {
        Ok(match RuleFolder::stored(text) {
            Some(folder) => Arc::new(Pcgsepy::new(name, &folder, &self.catalogue)?),
            None => Arc::new(ShipClass::compile(name, label, text, &self.catalogue, &self.shared)?),
        })
    }
}
