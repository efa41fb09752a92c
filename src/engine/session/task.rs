//! What a running statement can reach.

use std::any::Any;
use std::cell::RefCell;
use std::path::PathBuf;

use std::sync::Arc;

use super::Session;
use crate::engine::event::Listener;
use crate::engine::extension::Context;
use crate::error::{Error, ErrorKind, Result, error};
use crate::evaluators::{Registry, Warnings};
use crate::interrupt::Interrupt;
use crate::io::files;
use crate::language::ast::Name;
use crate::store::{Access, Store};
use crate::value::{self, Record, Value};

#[derive(Clone, Copy)]
pub struct Task<'a> {
    pub session: &'a Session,
    pub store: &'a Store,
    pub registry: &'a Registry,
    pub interrupt: &'a Interrupt,
    /// The text that the statement's spans lie in.
    pub text: &'a str,
    pub access: Access,
    pub may_use_files: bool,
    /// The connection's `$.` values.
    pub context: &'a RefCell<Record>,
    /// The `$.` values of this run alone, which hide the connection's.
    pub given: &'a RefCell<Record>,
    /// What the host lent for its evaluators.
    pub host_state: Option<&'a dyn Any>,
    pub listener: Listener<'a>,
    pub warnings: &'a Warnings,
}

impl<'a> Task<'a> {
    /// The part of this that an extension may see.
    pub fn for_extension(&self) -> Context<'_> {
        let Self { session, store, interrupt, text, listener, .. } = *self;
        let Session { state, workers, installed, .. } = session;
        Context { store, engine: self, state, workers, interrupt, text, installed, listener }
    }

    pub fn is_optimizing(&self) -> bool {
        self.session.settings.planning
    }

    /// Runs `work` on one snapshot, and keeps all of its writes or none.
    pub fn atomically<T>(
        &self,
        access: Access,
        work: impl FnOnce(&Task<'_>) -> Result<T>,
    ) -> Result<T> {
        self.store.atomically(access, || work(&Self { access, ..*self }))
    }

    /// `outcome`, unless the statement has been interrupted, when whatever made it may have given up.
    pub fn unless_interrupted<T>(&self, outcome: Result<T>) -> Result<T> {
        match (outcome, self.interrupt.check()) {
            (Err(cause), _) if cause.kind() == ErrorKind::Interrupted => Err(cause),
            (outcome, interrupt) => interrupt.and(outcome),
        }
    }

    /// Runs `work` as if no `$.` value were set.
    pub fn without_context<T>(&self, work: impl FnOnce(&Task<'_>) -> T) -> T {
        let none = &RefCell::default();
        work(&Task { context: none, given: none, ..*self })
    }

    /// The value of `$.path`.
    pub fn context_value(&self, path: &[Name]) -> Result<Value> {
        self.find_context(path).ok_or_else(|| self.unset(path))
    }

    pub fn find_context(&self, path: &[Name]) -> Option<Value> {
        self.with_context(path, Value::clone)
    }

    /// What `read` makes of the value of `$.path`, if that is set.
    #[inline]
    pub fn with_context<T>(&self, path: &[Name], read: impl Fn(&Value) -> T) -> Option<T> {
        fn follow<T>(whole: &Value, path: &[Name], read: impl Fn(&Value) -> T) -> Option<T> {
            match path.split_first() {
                Some((name, deeper)) if !whole.is_null() => {
                    follow(&value::key(whole, &name.text)?, deeper, read)
                }
                _ => Some(read(whole)),
            }
        }
        match self.given.borrow().get(&path[0].text) {
            Some(given) => follow(given, &path[1..], read),
            None => follow(self.context.borrow().get(&path[0].text)?, &path[1..], read),
        }
    }

    pub fn set_context(&self, path: &[Name], value: Value) -> Result<()> {
        value.ensure_within_limits()?;
        let context = self.context_holding(&path[0]);
        let keys: Vec<Arc<str>> = path.iter().map(|name| name.text.as_str().into()).collect();
        let changed = value::with_key(&context.borrow().clone().into(), &keys, value)?;
        context.replace(changed.get()?);
        Ok(())
    }

    fn context_holding(&self, name: &Name) -> &RefCell<Record> {
        if self.given.borrow().get(&name.text).is_some() { self.given } else { self.context }
    }

    #[cold]
    fn unset(&self, path: &[Name]) -> Error {
        let found = (1..path.len())
            .rev()
            .find_map(|length| Some((length, self.find_context(&path[..length])?)));
        let (length, records) = match found {
            Some((length, whole)) => (length, whole.get::<Record>().into_iter().collect()),
            None => (0, vec![self.given.borrow().clone(), self.context.borrow().clone()]),
        };
        let written: Vec<&str> = path[..=length].iter().map(|name| name.text.as_str()).collect();
        let written = written.join(".");
        let known = records.iter().flat_map(Record::iter).map(|(key, _)| key);
        let hint = match crate::error::nearest(&path[length].text, known) {
            Some(near) => format!("did you mean `{near}`?"),
            None => format!("give it a value, as in `SET $.{written} = …`"),
        };
        error!(Name, "`$.{written}` is not set").with_hint(hint).at(path[length].span)
    }

    /// A path that a statement names, if statements may name files.
    pub fn path(&self, written: &str) -> Result<PathBuf> {
        if !self.may_use_files {
            return Err(error!(Denied, "files cannot be used here"));
        }
        files::expand(written)
    }

    pub fn draw_key(&self) -> Result<u64> {
        self.store.draw_key(self.access)
    }
}
