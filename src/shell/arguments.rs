//! The command line's flags.

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::{ArgMatches, Args, CommandFactory, FromArgMatches, Parser, Subcommand};

use super::output::Format;
use crate::{Database, Options, Result};

/// Tried first, so that the browser finds the sandbox as it was left. It spells VOXY on a keypad.
#[cfg(feature = "studio")]
pub const USUAL_PORT: u16 = 8699;

const EXAMPLES: &str = "\
Examples:
  voxyard fleet.db                                open the shell on a database
  voxyard -c \"SELECT distance(point(0, 0), point(3, 4))\"
  voxyard game.db --set id=7 -f cover.vql --format json
  voxyard evolve --grammar fighter                evolve ships into ./fleet
  voxyard serve fleet.db                          see and steer them in a browser";

/// A spatial-query database for tactical queries, ship evolution and quality-diversity search.
///
/// Runs each -c and -f in the order given. With neither, it runs standard input, or starts the
/// shell if that is a terminal.
#[derive(Parser)]
#[command(name = "voxyard", version, after_help = EXAMPLES, max_term_width = 100)]
#[command(args_conflicts_with_subcommands = true, disable_help_subcommand = true)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub scripts: Scripts,
}

#[derive(Subcommand)]
pub enum Command {
    /// Evolve a fleet of ships and export them as blueprints
    #[command(after_help = super::evolve::settings_help())]
    Evolve(Evolve),
    /// Start the studio, to be opened in a browser
    #[cfg(feature = "studio")]
    Serve(Serve),
    /// Print a script that completes these flags in your shell
    Completions {
        /// The shell to write it for
        shell: clap_complete::Shell,
    },
}

#[derive(Args)]
pub struct Scripts {
    /// The database file, created if missing [default: in memory]
    #[arg(value_name = "DB")]
    pub database: Option<PathBuf>,
    /// Run these statements
    #[arg(short = 'c', value_name = "TEXT", allow_hyphen_values = true)]
    texts: Vec<String>,
    /// Run the statements in this file
    #[arg(short = 'f', value_name = "FILE")]
    files: Vec<PathBuf>,
    /// How to print results
    #[arg(long, value_enum, default_value_t)]
    pub format: Format,
    #[command(flatten)]
    run: Run,
    /// Refuse to change the database
    #[arg(long)]
    readonly: bool,
    /// Refuse statements that read or write files
    #[arg(long)]
    no_files: bool,
    /// Stop any statement that runs longer than this
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
}

#[derive(Args)]
pub struct Evolve {
    /// The database that keeps the fleet; a second run carries on from it
    #[arg(long, value_name = "FILE", default_value = "fleet.db")]
    pub db: PathBuf,
    /// The folder for blueprints and pictures [default: fleet]
    #[arg(long, value_name = "DIR")]
    pub out: Option<String>,
    /// The class of ship: frigate, freighter, fighter, miner, a stored grammar, or a grammar's file
    #[arg(long, value_name = "NAME|FILE")]
    pub grammar: Option<String>,
    /// How many more generations to run
    #[arg(long, value_name = "N")]
    pub generations: Option<u32>,
    #[command(flatten)]
    run: Run,
}

#[cfg(feature = "studio")]
#[derive(Args)]
pub struct Serve {
    /// The database file, created if missing [default: in memory]
    #[arg(value_name = "DB")]
    pub database: Option<PathBuf>,
    /// The port on 127.0.0.1; 0 takes any that is free [default: 8699, or any if that is taken]
    #[arg(long, value_name = "N")]
    pub port: Option<u16>,
    #[command(flatten)]
    run: Run,
}

/// The flags that every way of running shares.
#[derive(Args, Clone)]
struct Run {
    /// Set $.NAME to the value of an expression: --set id=7, --set "name='Rex'"
    #[arg(long = "set", value_name = "NAME=EXPR", value_parser = setting)]
    settings: Vec<(String, String)>,
    /// Set the database's random seed
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Threads for expensive evaluators [default: one a core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
}

/// A script named on the command line.
pub enum ScriptArgument {
    Text(String),
    File(PathBuf),
}

/// How to open a database. The shell's `.open` uses it again.
pub struct Connection {
    run: Run,
    options: Options,
    /// Whether a script may name files, in statements or in dot commands.
    pub files: bool,
}

impl Arguments {
    /// The flags of a command line and its scripts in order. Exits on `--help` or a wrong flag.
    pub fn read(command_line: Vec<OsString>) -> (Self, Vec<ScriptArgument>) {
        let matches = Self::command().get_matches_from(command_line);
        let arguments = Self::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
        if let Some(mistake) = arguments.scripts.database.as_deref().and_then(mistake_in) {
            Self::command().error(clap::error::ErrorKind::InvalidValue, mistake).exit();
        }
        let sources = arguments.scripts.sources(&matches);
        (arguments, sources)
    }
}

impl Scripts {
    fn sources(&self, matches: &ArgMatches) -> Vec<ScriptArgument> {
        let places = |flag| matches.indices_of(flag).into_iter().flatten();
        let texts = places("texts").zip(self.texts.iter().cloned().map(ScriptArgument::Text));
        let files = places("files").zip(self.files.iter().cloned().map(ScriptArgument::File));
        let mut sources: Vec<_> = texts.chain(files).collect();
        sources.sort_by_key(|(place, _)| *place);
        sources.into_iter().map(|(_, source)| source).collect()
    }

    pub fn connection(&self) -> Connection {
        let mut options = Options::new().read_only(self.readonly).files(!self.no_files);
        if let Some(timeout) = self.timeout {
            options = options.timeout(timeout);
        }
        Connection { run: self.run.clone(), options, files: !self.no_files }
    }
}

impl Evolve {
    pub fn connection(&self) -> Connection {
        Connection::plain(&self.run)
    }
}

#[cfg(feature = "studio")]
impl Serve {
    pub fn connection(&self) -> Connection {
        Connection::plain(&self.run)
    }
}

impl Connection {
    fn plain(run: &Run) -> Self {
        Self { run: run.clone(), options: Options::new(), files: true }
    }

    /// Opens the file, or a database in memory, and applies each `--set`.
    pub fn open(&self, path: Option<&Path>) -> Result<Database> {
        let mut options = self.options.clone();
        if let Some(seed) = self.run.seed {
            options = options.seed(seed);
        }
        if let Some(threads) = self.run.threads {
            options = options.threads(threads.get());
        }
        let database = match path {
            Some(path) if path != Path::new(":memory:") => options.open(path)?,
            _ => options.in_memory()?,
        };
        for (name, expression) in &self.run.settings {
            database.set_expression(name, expression).map_err(|error| {
                // A command shell eats one pair of quotes, so text often arrives bare.
                if expression.contains(['\'', '(']) {
                    return error;
                }
                error.with_hint(format!(
                    "text needs quotes of its own: --set \"{name}='{expression}'\""
                ))
            })?;
        }
        Ok(database)
    }

    /// The name and the expression of each `--set`.
    pub fn settings(&self) -> &[(String, String)] {
        &self.run.settings
    }
}

/// Why `database` is probably not meant as a database's name.
fn mistake_in(database: &Path) -> Option<String> {
    let name = database.display();
    if database.extension().is_some_and(|extension| extension == "vql") {
        return Some(format!("{name} is a script; run it with `voxyard -f {name}`"));
    }
    let command = Arguments::command();
    if command.find_subcommand(database).is_some() {
        return Some(format!("`{name}` comes before its flags: `voxyard {name} ...`"));
    }
    let word = database.to_str().filter(|_| !database.exists())?;
    let first_word = word.split_once(' ').map_or("", |(first, _)| first);
    if ["SELECT", "INSERT", "CREATE", "IMPORT", "RUN"].contains(&&*first_word.to_uppercase()) {
        return Some("statements follow -c, as in `voxyard -c \"SELECT 1\"`".to_owned());
    }
    let commands = command.get_subcommands().map(clap::Command::get_name).chain(["--help"]);
    let mut near = commands.filter(|it| strsim::osa_distance(word, it.trim_matches('-')) <= 1);
    near.next().map(|meant| format!("did you mean `voxyard {meant}`? A new database is `./{name}`"))
}

pub fn completions(shell: clap_complete::Shell) -> String {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "voxyard", &mut script);
    String::from_utf8_lossy(&script).into_owned()
}

fn setting(text: &str) -> Result<(String, String), &'static str> {
    let (name, expression) = text.split_once('=').unwrap_or_default();
    let name = name.trim().trim_start_matches("$.");
    if name.is_empty() || !name.chars().all(|c| c.is_alphanumeric() || "_.".contains(c)) {
        return Err("expected NAME=EXPR, such as id=7");
    }
    Ok((name.to_owned(), expression.to_owned()))
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.filter(|duration| !duration.is_zero()).ok_or("expected seconds above 0, such as 2.5")
}
