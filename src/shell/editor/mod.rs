//! The interactive shell: a line editor in front of a session.

mod complete;
mod highlight;

use std::borrow::Cow;
use std::io;
use std::path::PathBuf;

use rustyline::completion::{Completer, Pair};
use rustyline::error::ReadlineError;
use rustyline::highlight::{CmdKind, Highlighter};
use rustyline::hint::Hinter;
use rustyline::history::FileHistory;
use rustyline::validate::{ValidationContext, ValidationResult, Validator};
use rustyline::{CompletionType, Config, Context, Editor};

use super::session::{Session, is_blank};
use super::terminal::{Palette, STRONG};
use super::{Outcome, Stop, cancel, commands, output};
use crate::{Database, Error, ErrorKind, is_complete};

/// Entries of history kept between runs.
const HISTORY: usize = 2000;

/// Reads and runs what the user types until they leave.
pub fn converse(mut session: Session) -> Outcome {
    let broken = |cause: ReadlineError| {
        Error::new(ErrorKind::Io, format!("cannot use the terminal: {cause}"))
    };
    let palette = Palette::of(&io::stdout());
    let config = Config::builder().max_history_size(HISTORY).map_err(broken)?;
    let config = config.completion_type(CompletionType::List).history_ignore_space(true).build();
    let mut editor = Editor::<Assistant, FileHistory>::with_config(config).map_err(broken)?;
    // History is a convenience: the shell works on without it.
    let history = history_file();
    history.iter().for_each(|file| drop(editor.load_history(file)));

    output::note(concat!(
        "voxyard ",
        env!("CARGO_PKG_VERSION"),
        ". Enter .help for hints, .quit to leave."
    ));
    loop {
        cancel::at_prompt();
        editor.set_helper(Some(Assistant { database: session.database.clone(), palette }));
        let prompt = if session.database.in_transaction() { "voxyard*> " } else { "voxyard> " };
        let entry = match editor.readline(&(prompt, palette.paint(STRONG, prompt))) {
            Ok(entry) => entry,
            Err(ReadlineError::Interrupted) => continue,
            Err(ReadlineError::Eof) => break,
            Err(cause) => return Err(broken(cause).into()),
        };
        if editor.add_history_entry(entry.trim_end()).unwrap_or(false) {
            history.iter().for_each(|file| drop(editor.append_history(file)));
        }
        match session.read_text("query", &entry) {
            Ok(()) => {}
            Err(Stop::Failed(error)) => output::report(&error),
            Err(Stop::Quit) => break,
        }
    }
    if session.database.in_transaction() {
        output::warn("the open transaction was rolled back");
    }
    Ok(())
}

fn history_file() -> Option<PathBuf> {
    let chosen = std::env::var_os("VOXYARD_HISTORY").map(PathBuf::from);
    chosen.or_else(|| Some(std::env::home_dir()?.join(".voxyard_history")))
}

struct Assistant {
    database: Database,
    palette: Palette,
}

impl rustyline::Helper for Assistant {}

impl Hinter for Assistant {
    type Hint = String;
}

impl Validator for Assistant {
    /// Enter runs a finished entry, and otherwise starts its next line.
    fn validate(&self, context: &mut ValidationContext) -> rustyline::Result<ValidationResult> {
        // What follows the last dot command decides; a paste may hold several of both.
        let mut statements = String::new();
        for line in context.input().split_inclusive('\n') {
            if commands::is_command(line) && (is_blank(&statements) || is_complete(&statements)) {
                statements.clear();
            } else {
                statements.push_str(line);
            }
        }
        let finished = is_blank(&statements) || is_complete(&statements);
        Ok(if finished { ValidationResult::Valid(None) } else { ValidationResult::Incomplete })
    }
}

impl Highlighter for Assistant {
    fn highlight<'l>(&self, line: &'l str, _: usize) -> Cow<'l, str> {
        highlight::colored(line, self.palette).into()
    }

    fn highlight_char(&self, _: &str, _: usize, kind: CmdKind) -> bool {
        self.palette.color && kind != CmdKind::MoveCursor
    }
}

impl Completer for Assistant {
    type Candidate = Pair;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &Context<'_>,
    ) -> rustyline::Result<(usize, Vec<Pair>)> {
        complete::candidates(&self.database, line, cursor)
    }
}
