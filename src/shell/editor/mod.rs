//! The interactive shell: a line editor in front of a session.

mod complete;
mod highlight;
mod menu;

use std::borrow::Cow;
use std::cell::Cell;
use std::io;
use std::path::PathBuf;

use rustyline::completion::Completer;
use rustyline::error::ReadlineError;
use rustyline::highlight::{CmdKind, Highlighter};
use rustyline::hint::Hinter;
use rustyline::history::FileHistory;
use rustyline::validate::{ValidationContext, ValidationResult, Validator};
use rustyline::{CompletionType, Config, Context, Editor};

use self::menu::Menu;
use super::session::Session;
use super::terminal::{self, FAINT, Palette, STRONG};
use super::{Outcome, Stop, cancel, commands, invalid, output};
use crate::{Database, Draft, Error, ErrorKind, outside_sqlite};

/// Entries of history kept between runs.
const HISTORY: usize = 2000;

/// Reads and runs what the user types until they leave.
pub fn converse(session: &mut Session) -> Outcome {
    let broken = |cause: ReadlineError| {
        Error::new(ErrorKind::Io, format!("cannot use the terminal: {cause}"))
    };
    let palette = Palette::of(&io::stdout());
    let config = Config::builder().max_history_size(HISTORY).map_err(broken)?;
    let config = config.completion_type(CompletionType::List).history_ignore_space(true).build();
    let mut editor = Editor::<Assistant, FileHistory>::with_config(config).map_err(broken)?;
    // History is a convenience: the shell works on without it.
    let history = history_file();
    history
        .iter()
        .for_each(|file| drop(outside_sqlite("read", file, || editor.load_history(file))));

    output::note(concat!(
        "voxyard ",
        env!("CARGO_PKG_VERSION"),
        ". Enter .help for hints, .quit to leave."
    ));
    loop {
        cancel::at_prompt();
        let database = session.database.clone();
        editor.set_helper(Some(Assistant { database, palette, menu: Cell::default() }));
        let prompt = if session.database.in_transaction() { "voxyard*> " } else { "voxyard> " };
        let entry = match editor.readline(&(prompt, palette.paint(STRONG, prompt))) {
            Ok(entry) => entry,
            Err(ReadlineError::Interrupted) => continue,
            Err(ReadlineError::Eof) => break,
            Err(ReadlineError::Io(cause)) if cause.kind() == io::ErrorKind::InvalidData => {
                // The editor has lost some of what follows too, so the rest of a paste must not run.
                terminal::discard_input();
                let error =
                    invalid("the entry is not UTF-8, and was dropped with all that followed");
                output::report(&error.with_hint("set the terminal to UTF-8, or .read a file"));
                continue;
            }
            Err(cause) => return Err(broken(cause).into()),
        };
        if editor.add_history_entry(entry.trim_end()).unwrap_or(false) {
            history.iter().for_each(|file| {
                drop(outside_sqlite("write", file, || editor.append_history(file)))
            });
        }
        match session.read_text("query", as_meant(&entry)) {
            Ok(()) => {}
            Err(Stop::Failed(error)) => output::report(&error),
            Err(Stop::Quit) => break,
        }
    }
    Ok(())
}

/// Newcomers try these words alone, and would otherwise be left waiting for a semicolon.
fn as_meant(entry: &str) -> &str {
    match entry.trim().trim_end_matches(';').to_ascii_lowercase().as_str() {
        "help" => ".help",
        "exit" | "quit" => ".quit",
        _ => entry,
    }
}

fn history_file() -> Option<PathBuf> {
    let chosen = std::env::var_os("VOXYARD_HISTORY").map(PathBuf::from);
    chosen.or_else(|| Some(std::env::home_dir()?.join(".voxyard_history")))
}

struct Assistant {
    database: Database,
    palette: Palette,
    /// What the last Tab found, until it is drawn.
    menu: Cell<Option<Menu>>,
}

impl rustyline::Helper for Assistant {}

impl Hinter for Assistant {
    type Hint = Menu;

    fn hint(&self, _: &str, _: usize, _: &Context<'_>) -> Option<Menu> {
        self.menu.take()
    }
}

impl Validator for Assistant {
    /// Enter runs a finished entry, and otherwise starts its next line.
    fn validate(&self, context: &mut ValidationContext) -> rustyline::Result<ValidationResult> {
        // A paste may hold both statements and dot commands.
        let is_finished = |draft: &Draft| draft.is_blank() || draft.is_complete();
        let mut draft = Draft::default();
        for line in as_meant(context.input()).split_inclusive('\n') {
            if !(commands::is_command(line) && is_finished(&draft)) {
                draft.push_line(line);
            }
        }
        let finished = is_finished(&draft);
        Ok(if finished { ValidationResult::Valid(None) } else { ValidationResult::Incomplete })
    }
}

impl Highlighter for Assistant {
    fn highlight<'l>(&self, line: &'l str, _: usize) -> Cow<'l, str> {
        highlight::colored(line, self.palette).into()
    }

    fn highlight_hint<'h>(&self, menu: &'h str) -> Cow<'h, str> {
        self.palette.paint(FAINT, menu).into()
    }

    fn highlight_char(&self, _: &str, _: usize, kind: CmdKind) -> bool {
        self.palette.color && kind != CmdKind::MoveCursor
    }
}

impl Completer for Assistant {
    type Candidate = String;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &Context<'_>,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        let (start, candidates) = complete::candidates(&self.database, line, cursor)?;
        if candidates.is_empty() {
            return Ok((start, Vec::new()));
        }
        self.menu.set(Menu::of(&candidates));
        Ok((start, vec![menu::shared_start(&candidates, &line[start..cursor])]))
    }
}
