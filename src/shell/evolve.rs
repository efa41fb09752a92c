//! `voxyard evolve`: sets a few names and runs `queries/evolve.vql`, which does all the work.

use std::path::Path;

use serde_json::json;

use super::arguments::Evolve;
use super::session::{BUILT_IN, Session};
use super::{Outcome, Stop};
use crate::{Error, Place, Script};

const SCRIPT: &str = include_str!("../../queries/evolve.vql");

/// Settings of the script that have a flag of their own.
const FLAGS: [&str; 3] = ["grammar", "generations", "out"];

pub fn run(wishes: Evolve) -> Outcome {
    let mut session = Session::open(Some(&wishes.db), wishes.connection())?;
    let script = Script::new("RUN 'voxyard:evolve.vql'");
    session.unused_settings.look_in(&session.database, &script);
    session.unused_settings.warn("evolve");
    if let Some(grammar) = &wishes.grammar {
        let name = imported(&mut session, grammar)?;
        session.database.set("grammar", &name)?;
    }
    if let Some(generations) = wishes.generations {
        session.database.set("generations", &generations)?;
    }
    if let Some(out) = &wishes.out {
        session.database.set("out", out)?;
    }
    run_unseen(&mut session, script)
}

/// Runs statements that the user did not write, so an error shows no place in them.
fn run_unseen(session: &mut Session, script: Script<'_>) -> Outcome {
    let is_ours = |place: &Place| place.file.starts_with(BUILT_IN);
    match session.run(script.named(BUILT_IN)) {
        Err(Stop::Failed(error)) if error.place().is_some_and(is_ours) => {
            let bare = Error::new(error.kind(), error.message());
            Err(error.hint().into_iter().fold(bare, Error::with_hint).into())
        }
        outcome => outcome,
    }
}

/// The name of the grammar, which is imported first if it is a path.
fn imported(session: &mut Session, grammar: &str) -> Outcome<String> {
    let path = Path::new(grammar);
    // A bare name stays a name, even beside a folder so called, such as an earlier `--out frigate`.
    if !path.is_file() && !grammar.contains(['.', '/', '\\']) {
        return Ok(grammar.to_owned());
    }
    let name = path.file_stem().unwrap_or(path.as_os_str()).to_string_lossy();
    let context = json!({"file": grammar, "name": name});
    run_unseen(session, Script::new("IMPORT $.file INTO grammars AS $.name").context(&context))?;
    Ok(name.into_owned())
}

/// The script's outermost `SET DEFAULT` lines, each with the comment after it or above it.
pub fn settings_help() -> String {
    let mut help = String::from("Settings for --set, with their defaults:\n");
    let mut above = Vec::new();
    for line in SCRIPT.lines() {
        if let Some(comment) = line.strip_prefix("--") {
            above.push(comment.trim());
            continue;
        }
        let setting = line.strip_prefix("SET DEFAULT $.").and_then(|rest| rest.split_once(';'));
        if let Some((setting, after)) = setting
            && let Some((name, default)) = setting.split_once('=')
            && !FLAGS.contains(&name.trim())
        {
            let comment = after
                .trim()
                .strip_prefix("--")
                .map_or_else(|| above.join(" "), |comment| comment.trim().to_owned());
            help += &format!("  {}={}\n          {comment}\n", name.trim(), default.trim());
        }
        above.clear();
    }
    help + "\nExample:\n  voxyard evolve --grammar freighter --set blocks=800 --set \"color='#b03030'\""
}
