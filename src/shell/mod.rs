//! The `voxyard` command: scripts, the interactive shell, `evolve` and `serve`.
//!
//! Results go to standard output and everything else to standard error. The exit status is 0 for
//! success, 1 for a failed statement, 2 for wrong flags and 130 for Ctrl-C.

mod arguments;
mod cancel;
mod commands;
mod editor;
mod evolve;
mod help;
mod input;
mod output;
mod session;
mod settings;
mod show;
mod table;
mod terminal;
mod tokens;

use std::ffi::OsString;
use std::io::{self, IsTerminal};

use self::arguments::{Arguments, Command, ScriptArgument, Scripts};
use self::session::Session;
use self::settings::UnusedSettings;
use crate::{Error, ErrorKind};

/// Why the command ends before its input does.
enum Stop {
    Failed(Error),
    /// The user asked to leave, or whoever read the output has.
    Quit,
}

type Outcome<T = ()> = Result<T, Stop>;

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

/// A failure to write results.
impl From<io::Error> for Stop {
    fn from(cause: io::Error) -> Self {
        match cause.kind() {
            io::ErrorKind::BrokenPipe => Self::Quit,
            _ => Error::new(ErrorKind::Io, format!("cannot write the results: {cause}")).into(),
        }
    }
}

fn invalid(message: impl Into<String>) -> Error {
    Error::new(ErrorKind::Invalid, message)
}

/// Runs a command line, whose first word is the program's name, and gives the exit status.
///
/// This takes over the process: it handles Ctrl-C, and exits by itself on `--help` or a wrong flag.
pub fn main(command_line: Vec<OsString>) -> u8 {
    let (arguments, sources) = Arguments::read(command_line);
    let outcome = match arguments.command {
        None => run_scripts(arguments.scripts, &sources),
        Some(Command::Evolve(wishes)) => evolve::run(wishes),
        #[cfg(feature = "studio")]
        Some(Command::Serve(serve)) => run_studio(serve),
        Some(Command::Completions { shell }) => output::text(&arguments::completions(shell)),
    };
    match outcome {
        Ok(()) | Err(Stop::Quit) => 0,
        Err(Stop::Failed(error)) => {
            output::report(&error);
            if cancel::is_pressed() { cancel::STATUS } else { 1 }
        }
    }
}

fn run_scripts(scripts: Scripts, sources: &[ScriptArgument]) -> Outcome {
    let mut session = Session::open(scripts.database.as_deref(), scripts.connection())?;
    session.format = scripts.format;
    let is_typed = sources.is_empty() && io::stdin().is_terminal();
    if is_typed {
        session.unused_settings = UnusedSettings::default();
    }
    // A long run should not start on a misspelt setting without a word.
    let is_foreseen = !sources.is_empty() && !session.unused_settings.is_empty();
    if is_foreseen && sources.iter().all(|source| session.look_ahead(source)) {
        session.unused_settings.warn("the script");
    }
    match sources {
        [] if is_typed => editor::converse(&mut session),
        [] => session.read_input(),
        _ => sources.iter().try_for_each(|source| match source {
            ScriptArgument::Text(text) => session.read_text("query", text),
            ScriptArgument::File(path) => session.read_file(path),
        }),
    }?;
    session.unused_settings.warn("the script");
    if session.database.in_transaction() {
        output::warn("the open transaction was rolled back");
    }
    Ok(())
}

#[cfg(feature = "studio")]
fn run_studio(serve: arguments::Serve) -> Outcome {
    use crate::studio::Studio;

    let database = serve.connection().open(serve.database.as_deref())?;
    let studio = match serve.port {
        Some(port) => Studio::start(database, port)?,
        None => Studio::start(database.clone(), arguments::USUAL_PORT)
            .or_else(|_| Studio::start(database, 0))?,
    };
    let pressed = cancel::expect_press();
    output::text(&format!("{}\n", studio.url()))?;
    output::note("Open this address in a browser. Ctrl-C stops the studio.");
    if serve.database.is_none() {
        output::note("The database is in memory; `voxyard serve fleet.db` keeps your work.");
    }
    pressed.recv().ok();
    Ok(())
}
