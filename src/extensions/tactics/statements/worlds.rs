//! Storing and dropping worlds.

use std::cell::Cell;

use super::{listing, read};
use crate::engine::extension::{Context, Import, Input, Relation};
use crate::error::{Result, clip, error};
use crate::evaluators::Options;
use crate::extensions::tactics::levels::{
    File, Format, Level, MAX_LEVEL_BYTES, Names, Source, glb, nothing_beside,
};
use crate::extensions::tactics::storage::worlds::{self, TOPIC};
use crate::io::files;
use crate::language::ast::{Existing, Expr};
use crate::value::Value;

pub fn table() -> Relation {
    Relation::read_only(listing("worlds", "format"), "use IMPORT, CREATE WORLD and DROP WORLD")
}

pub fn import(context: &Context<'_>, import: &Import<'_>) -> Result<()> {
    let options = Options::new(import.options.clone(), &["encoding", "walls", "water"]).map_err(|_| {
        error!(Invalid, "a world is imported as it is, with no option but `encoding` and, from Tiled, `walls` and `water`")
            .with_hint("give others when you choose it: USE WORLD 'name' WITH {…}")
    })?;
    let names = |key| match import.options.get(key) {
        Some(Value::List(names)) => names.iter().map(Value::get).collect::<Result<_>>().map(Some),
        _ => Ok(options.get::<String>(key)?.map(|name| vec![name])),
    };
    let names = Names { walls: names("walls")?, water: names("water")? };
    let bytes = import.source.read(MAX_LEVEL_BYTES as _)?;
    let name = match (&import.name, &import.source) {
        (Some(name), _) => name.into(),
        (None, Input::Path(path)) => path.file_stem().unwrap_or_default().to_string_lossy(),
        (None, _) => {
            return Err(
                error!(Invalid, "a world from a blob needs a name").with_hint("add AS 'name'")
            );
        }
    };
    let label = import.source.label();
    let left = Cell::new(MAX_LEVEL_BYTES);
    let beside = |name: &str| {
        let Input::Path(path) = &import.source else { return nothing_beside(name) };
        // A device or a pipe might never end.
        let path = path.with_file_name(name.replace('\\', "/"));
        if path.exists() && !path.is_file() {
            return Err(error!(Io, "{} is not a file", path.display()));
        }
        let bytes = files::read(&path, MAX_LEVEL_BYTES as _)?;
        let rest = left.get().checked_sub(bytes.len());
        left.set(
            rest.ok_or_else(|| files::too_large("the rest of the level", MAX_LEVEL_BYTES as _))?,
        );
        Ok(bytes)
    };
    let file = File { label: &label, beside: &beside, names };
    if bytes.starts_with(glb::MAGIC) {
        return put(context, &name, &file.read_glb(&bytes)?);
    }
    put(context, &name, &file.read_text(&import.decode(context, &label, &bytes)?)?)
}

pub fn create(context: &Context<'_>, existing: Existing, name: &Expr, text: &Expr) -> Result<()> {
    let world = read(context, name, |name| name.get::<String>())?;
    match (worlds::stamp(context.store, &world)?, existing) {
        (Some(_), Existing::Keep) => Ok(()),
        (Some(_), Existing::Fail) => {
            Err(error!(Name, "there is a world `{}` already", clip(&world))
                .with_hint("use CREATE OR REPLACE WORLD")
                .at(name.span))
        }
        _ => {
            let file =
                File { label: &label(&world), beside: &nothing_beside, names: Names::default() };
            put(
                context,
                &world,
                &file.read_text(&read(context, text, |text| text.get::<String>())?)?,
            )
        }
    }
}

fn put(context: &Context<'_>, name: &str, source: &Source<'_>) -> Result<()> {
    if name.is_empty() {
        return Err(error!(Invalid, "a world's name may not be empty"));
    }
    worlds::put(context.store, name, source)?;
    context.store.revise(TOPIC)
}

pub fn remove(context: &Context<'_>, if_exists: bool, name: &Expr) -> Result<()> {
    let store = context.store;
    read(context, name, |name| match worlds::remove(store, name.get()?)? || if_exists {
        true => context.store.revise(TOPIC),
        false => Err(worlds::unknown(store, name.get()?)),
    })
}

pub fn load(context: &Context<'_>, name: &str) -> Result<(Format, Level)> {
    let Source { format, bytes } = worlds::source(context.store, name)?;
    Ok((format, Level::read(format, &label(name), &bytes)?))
}

pub fn check(context: &Context<'_>) -> Result<Vec<String>> {
    let fault = |name: String| {
        let changes = || worlds::changes(context.store, worlds::Owner::World(&name));
        let cause = load(context, &name).and_then(|_| changes()).err()?;
        Some(format!("{} cannot be read: {}", label(&name), cause.message()))
    };
    Ok(worlds::names(context.store)?.into_iter().filter_map(fault).collect())
}

fn label(name: &str) -> String {
    format!("world '{}'", clip(name))
}
