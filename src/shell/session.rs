//! An open database, and the one way by which typed, piped and stored scripts run on it.

use std::path::Path;
use std::time::Instant;

use super::arguments::Connection;
use super::output::{self, Format, Progress};
use super::settings::UnusedSettings;
use super::{Outcome, cancel, invalid};
use crate::{Database, Event, Result, Rows, Script};

/// Rows of a table that a terminal shows until `.maxrows` says otherwise.
const USUAL_ROWS: usize = 40;

/// How the name of a built-in script begins.
pub const BUILT_IN: &str = "voxyard:";

pub struct Session {
    pub database: Database,
    pub connection: Connection,
    pub format: Format,
    pub most_rows: usize,
    pub timer: bool,
    /// The last result, which `.show` draws.
    pub last: Option<Rows>,
    pub unused_settings: UnusedSettings,
    /// How many files are being read, each by the one before.
    pub read_depth: usize,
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
