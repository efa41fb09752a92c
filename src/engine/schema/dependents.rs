//! The stored definitions that a change to the schema breaks, and those that are broken already.

use std::collections::{BTreeMap, BTreeSet};

use super::SCHEMA;
use crate::engine::bind::{Examined, examine};
use crate::engine::extension::{Content, StoredDefinition};
use crate::engine::session::Task;
use crate::error::{Error, ErrorKind, Result, error};
use crate::store::definitions::Kind;
use crate::store::mentions::{Mention, Passage};
use crate::store::quote;
use crate::store::table::is_reserved;

/// Carries out `change`, which alters, drops or hides the thing called `name`, and warns of each
/// definition that this breaks, or breaks in a new way.
pub fn changing(task: &Task<'_>, name: &str, change: impl FnOnce() -> Result<()>) -> Result<()> {
    let (before, mut dependents) = (Survey::of(task)?, BTreeMap::new());
    let is_changing =
        |it: &Mention| it.kind != Mention::COLUMN && it.name.eq_ignore_ascii_case(name);
    let is_kept = |it: &&Mention| it.kind == Mention::COLUMN || before.find(it).is_some();
    for definition in &before.definitions {
        let (mentions, health) = before.examine(definition, &[])?;
        if mentions.iter().any(is_changing) {
            task.store.keep_mentions(&mentions.iter().filter(is_kept).collect::<Vec<_>>())?;
            dependents.insert((definition.kind, &definition.name), health.fault(definition));
        }
    }
    change()?;
    if dependents.is_empty() {
        return Ok(());
    }
    let after = Survey::of(task)?;
    for definition in after.reported() {
        if let Some(known) = dependents.get(&(definition.kind, &definition.name))
            && let Some(fault) = after.examine(definition, &[])?.1.fault(definition)
            && known.as_ref() != Some(&fault)
        {
            task.for_extension().warn(&fault)?;
        }
    }
    Ok(())
}

/// A sentence for each definition that no longer works.
pub fn check(task: &Task<'_>) -> Result<Vec<String>> {
    let (survey, mut faults) = (Survey::of(task)?, Vec::new());
    let lacks_names = !task.session.installed.absent_extensions(task.store).is_empty();
    for definition @ StoredDefinition { kind, name, .. } in survey.reported() {
        let health = match survey.examine(definition, &[])?.1 {
            Health::Broken(cause) if lacks_names && cause.kind() != ErrorKind::Syntax => {
                Health::Unknown(cause)
            }
            health => health,
        };
        faults.extend(health.fault(definition));
        if let Health::Unknown(cause) = health {
            let warning = format!("the {kind} `{name}` was not checked: {}", cause.message());
            task.for_extension().warn(&warning)?;
        }
    }
    Ok(faults)
}

/// The text of every stored definition.
pub fn texts(task: &Task<'_>) -> Result<Vec<String>> {
    let of = |definition: StoredDefinition| match definition.content {
        Content::View(stored) | Content::Evaluator(stored) => vec![stored.body],
        Content::Query(text) => vec![text],
        Content::Formulas { texts, .. } => texts,
        Content::ForeignKeys | Content::Data => Vec::new(),
    };
    Ok(Survey::of(task)?.definitions.into_iter().flat_map(of).collect())
}

enum Health {
    Works,
    Broken(Error),
    /// It names something that was never stored, and that another program may supply.
    Unknown(Error),
}

impl Health {
    fn fault(&self, StoredDefinition { kind, name, .. }: &StoredDefinition) -> Option<String> {
        let Self::Broken(cause) = self else { return None };
        let state =
            if cause.kind() == ErrorKind::Syntax { "cannot be read" } else { "no longer works" };
        Some(format!("the {kind} `{name}` {state}: {}", cause.message()))
    }
}

/// Every stored definition, at one moment.
struct Survey<'a> {
    task: &'a Task<'a>,
    definitions: Vec<StoredDefinition>,
}

impl<'a> Survey<'a> {
    fn of(task: &'a Task<'a>) -> Result<Self> {
        let mut definitions = Vec::new();
        for kind in [Kind::View, Kind::Evaluator] {
            let content = if kind == Kind::View { Content::View } else { Content::Evaluator };
            for name in task.store.definition_names(kind)? {
                // One that is too damaged to load must not keep anything from being dropped.
                let stored = task.store.definition(kind, &name).ok().flatten();
                let content = stored.map_or(Content::Data, content);
                definitions.push(StoredDefinition { kind: kind.name(), name, content });
            }
        }
        let sql = format!(
            "SELECT name FROM {SCHEMA} WHERE type = 'table' AND sql LIKE '%references%' ORDER BY name"
        );
        let children = task.store.texts(&sql, [])?.into_iter().filter(|name| !is_reserved(name));
        definitions.extend(children.map(|name| StoredDefinition {
            kind: "foreign key of",
            name,
            content: Content::ForeignKeys,
        }));
        for list in &task.session.installed.definitions {
            definitions.extend(list(&task.for_extension())?);
        }
        Ok(Self { task, definitions })
    }

    /// All but the evaluators that only stand for a query of the same name.
    fn reported(&self) -> impl Iterator<Item = &StoredDefinition> {
        let is_query = |name: &str| {
            self.definitions
                .iter()
                .any(|it| matches!(it.content, Content::Query(_)) && it.name == name)
        };
        (self.definitions.iter())
            .filter(move |it| !(matches!(it.content, Content::Evaluator(_)) && is_query(&it.name)))
    }

    fn find(&self, Mention { kind, name, .. }: &Mention) -> Option<&StoredDefinition> {
        self.definitions.iter().find(|it| it.kind == kind && it.name.eq_ignore_ascii_case(name))
    }

    /// What a definition names, as far as it can be followed, and whether it works. `outer` are
    /// the mentions that have led to it.
    fn examine(
        &self,
        definition: &StoredDefinition,
        outer: &[&Mention],
    ) -> Result<(BTreeSet<Mention>, Health)> {
        if let Content::ForeignKeys = definition.content {
            return self.foreign_keys(&definition.name);
        }
        let Examined { reads, outcome, unknown_evaluator } = examine(self.task, definition);
        self.task.interrupt.check()?;
        let (kept, mut mentions) = (self.task.kept_mentions()?, reads.mentions);
        match outcome {
            Err(cause) if unknown_evaluator.is_some_and(|call| !kept.contains(&call)) => {
                return Ok((mentions, Health::Unknown(cause)));
            }
            Err(cause) => return Ok((mentions, Health::Broken(cause))),
            Ok(()) => {}
        }
        // The binder does not follow a name that an evaluator is given as text.
        let bound = [Mention::COLUMN, Mention::TABLE, Kind::Evaluator.name()];
        let named = mentions.iter().filter(|it| !bound.contains(&&*it.kind) && !outer.contains(it));
        for mention @ Mention { kind, name, .. } in &named.cloned().collect::<Vec<_>>() {
            let (further, health) = match self.find(mention) {
                Some(inner) => self.examine(inner, &[outer, &[mention]].concat())?,
                None if kept.contains(mention) => {
                    (BTreeSet::new(), Health::Broken(error!(Name, "the {kind} `{name}` has gone")))
                }
                None => continue,
            };
            mentions.extend(further);
            if !matches!(health, Health::Works) {
                return Ok((mentions, health));
            }
        }
        Ok((mentions, Health::Works))
    }

    /// SQLite looks for a key's parent, and for a unique index there, when it prepares a write.
    fn foreign_keys(&self, table: &str) -> Result<(BTreeSet<Mention>, Health)> {
        let store = self.task.store;
        let parents = store.texts("SELECT \"table\" FROM pragma_foreign_key_list(?1)", [table])?;
        let mention = |parent: &String| Mention::new(Passage::default(), Mention::TABLE, parent);
        let write =
            store.connection.prepare(&format!("INSERT INTO {} DEFAULT VALUES", quote(table)));
        let health = write.map_or_else(|cause| Health::Broken(cause.into()), |_| Health::Works);
        Ok((parents.iter().map(mention).collect(), health))
    }
}
