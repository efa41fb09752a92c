//! An open database, and the one way by which typed, piped and stored scripts run on it.

use std::io::{self, BufRead, Read};
use std::path::Path;
use std::time::Instant;

use super::arguments::{Connection, ScriptArgument};
use super::output::{self, Format, Progress};
use super::settings::UnusedSettings;
use super::{Outcome, cancel, commands, invalid};
use voxyard::{Database, Draft, Error, ErrorKind, Event, Result, Rows, Script, decode_text};

/// Rows of a table that a terminal shows until `.maxrows` says otherwise.
const USUAL_ROWS: usize = 40;

/// How the name of a built-in script begins.
pub const BUILT_IN: &str = "voxyard:";

/// Files may `.read` each other this deep, which stops one that reads itself.
const MAX_READ_DEPTH: usize = 25;

pub struct Session {
    pub database: Database,
    pub connection: Connection,
    pub format: Format,
    pub most_rows: usize,
    pub timer: bool,
    /// The last result, which `.show` draws.
    pub last: Option<Rows>,
    pub unused_settings: UnusedSettings,
    read_depth: usize,
}

impl Session {
    pub fn open(path: Option<&Path>, connection: Connection) -> Result<Self> {
        let database = connection.open(path)?;
        Ok(Self {
            unused_settings: UnusedSettings::among(connection.settings(), &database),
            database,
            connection,
            format: Format::default(),
            most_rows: USUAL_ROWS,
            timer: false,
            last: None,
            read_depth: 0,
        })
    }

    /// Looks for the settings in `source` before it runs, and says whether that told all.
    pub fn look_ahead(&mut self, source: &ScriptArgument) -> bool {
        let (name, text) = match source {
            ScriptArgument::Text(text) => ("query".into(), Some(text.clone())),
            ScriptArgument::File(path) => {
                // A pipe can be read only once.
                let saved = path.is_file().then(|| voxyard::read_file(path, u64::MAX).ok());
                let saved =
                    saved.flatten().map(|bytes| decode_text(&bytes, None).text.into_owned());
                (path.to_string_lossy(), running_built_in(path).or(saved))
            }
        };
        let Some(text) = text else { return false };
        self.unused_settings.look_in(&self.database, &Script::new(&text).named(&name));
        !text.lines().any(commands::is_command)
    }

    pub fn read_file(&mut self, path: &Path) -> Outcome {
        if self.read_depth == MAX_READ_DEPTH {
            let message = format!("files .read each other more than {MAX_READ_DEPTH} deep");
            return Err(Error::new(ErrorKind::Limit, message).into());
        }
        if let Some(statement) = running_built_in(path) {
            return self.run(Script::new(&statement));
        }
        let bytes = voxyard::read_file(path, u64::MAX)?;
        self.read_depth += 1;
        let outcome = self.read_saved(&path.to_string_lossy(), &bytes);
        self.read_depth -= 1;
        outcome
    }

    /// Runs a whole script as an editor has saved it.
    fn read_saved(&mut self, name: &str, bytes: &[u8]) -> Outcome {
        let script = decode_text(bytes, None);
        if let Some(warning) = script.warning(name) {
            output::warn(&warning);
        }
        self.read_text(name, &script.with_line_feeds())
    }

    pub fn read_text(&mut self, name: &str, text: &str) -> Outcome {
        self.read_lines(name, text.split_inclusive('\n').map(|line| Ok(line.to_owned())))
    }

    /// Runs standard input as it arrives, so that another program can hold a dialogue.
    pub fn read_input(&mut self) -> Outcome {
        let failed = |cause: io::Error| {
            Error::new(ErrorKind::Io, format!("cannot read standard input: {cause}"))
        };
        let mut input = io::stdin().lock();
        let mut first = Vec::new();
        input.read_until(b'\n', &mut first).map_err(failed)?;
        // UTF-16 cannot be cut into lines at a byte.
        if !decode_text(&first, None).encoding.is_ascii_compatible() || !first.ends_with(b"\n") {
            input.read_to_end(&mut first).map_err(failed)?;
            return self.read_saved("stdin", &first);
        }
        first.pop();
        let lines = std::iter::once(Ok(first)).chain(input.split(b'\n'));
        let mut warned = None;
        let decoded = lines.map(|line| {
            let bytes = line.map_err(failed)?;
            let line = decode_text(&bytes, None);
            if let Some(warning) = line.warning("stdin").filter(|new| warned.as_ref() != Some(new))
            {
                output::warn(warned.insert(warning));
            }
            Ok(line.text.into_owned() + "\n")
        });
        self.read_lines("stdin", decoded)
    }

    /// Runs each statement once its last line is there, and each dot command between statements.
    fn read_lines(&mut self, name: &str, lines: impl Iterator<Item = Result<String>>) -> Outcome {
        let (mut draft, mut first_line) = (Draft::default(), 1);
        for (number, line) in (1..).zip(lines) {
            let line = line?;
            if draft.is_blank() && commands::is_command(&line) {
                commands::run(self, &line)?;
            } else {
                draft.push_line(&line);
                if !draft.is_complete() {
                    continue;
                }
                self.run(Script::new(draft.text()).named(name).first_line(first_line))?;
            }
            (draft, first_line) = (Draft::default(), number + 1);
        }
        if draft.is_blank() {
            return Ok(());
        }
        self.run(Script::new(draft.text().trim_end()).named(name).first_line(first_line))
    }

    /// Runs a script and prints what comes of it.
    pub fn run(&mut self, script: Script<'_>) -> Outcome {
        self.unused_settings.look_in(&self.database, &script);
        let started = Instant::now();
        let mut progress = Progress::start();
        let mut printed = Ok(());
        let ran = cancel::watching(self.database.interrupt_handle(), || {
            self.database.run_script(script, |event| {
                match event {
                    Event::Rows(rows) => {
                        printed =
                            progress.around(|| output::rows(&rows, self.format, self.most_rows));
                        self.last = Some(rows);
                    }
                    Event::Warning(warning) => progress.around(|| output::warn(warning)),
                    Event::Progress { task, done, total, .. } => progress.show(task, done, total),
                    _ => {}
                }
                if printed.is_ok() { Ok(()) } else { Err(invalid("the output is closed")) }
            })
        });
        drop(progress);
        printed?;
        ran?;
        if self.timer {
            output::note(&format!("Time: {:.3?}", started.elapsed()));
        }
        Ok(())
    }

    /// The rows of one of the shell's own queries.
    pub fn fetch<T: serde::de::DeserializeOwned>(
        &self,
        query: &str,
        context: &impl serde::Serialize,
    ) -> Result<Vec<T>> {
        cancel::watching(self.database.interrupt_handle(), || {
            self.database.prepare(query)?.fetch(context)
        })
    }
}

/// The statement that runs the built-in script at `path`, if that names one.
fn running_built_in(path: &Path) -> Option<String> {
    let name = path.to_str().filter(|name| name.starts_with(BUILT_IN))?;
    Some(format!("RUN '{}'", name.replace('\'', "''")))
}
