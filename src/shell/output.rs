//! Results on standard output; progress, warnings and errors on standard error.

use std::io::{self, BufWriter, Write};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::terminal::{self, Palette, WARNING, harmless};
use super::{Outcome, table};
use crate::{Error, Rows};

/// Work that ends sooner than this never shows a bar, which would only flicker.
const BAR_DELAY: Duration = Duration::from_millis(150);

const BAR: &str = "{msg} {wide_bar:.cyan/black.bright} {pos}/{len} {elapsed}, {eta} left";

#[derive(Clone, Copy, Default, clap::ValueEnum)]
pub enum Format {
    #[default]
    Table,
    Csv,
    Json,
    Line,
}

/// Prints a result. On a terminal, a table is cut to `most_rows`.
pub fn rows(rows: &Rows, format: Format, most_rows: usize) -> Outcome {
    let mut out = BufWriter::new(io::stdout().lock());
    match format {
        Format::Table => {
            let room =
                terminal::size().map(|size| table::Room { width: size.width, rows: most_rows });
            out.write_all(table::boxed(rows, room).as_bytes())?;
        }
        Format::Line => out.write_all(table::lines(rows).as_bytes())?,
        Format::Csv => rows.write_csv(&mut out)?,
        Format::Json => rows.write_json(&mut out)?,
    }
    Ok(out.flush()?)
}

pub fn text(text: &str) -> Outcome {
    let mut out = io::stdout().lock();
    out.write_all(text.as_bytes())?;
    Ok(out.flush()?)
}

/// Writes a line to standard error. If that is closed there is nobody left to tell.
pub fn note(line: &str) {
    writeln!(io::stderr(), "{line}").ok();
}

pub fn warn(warning: &str) {
    note(&format!(
        "{} {}",
        Palette::of(&io::stderr()).paint(WARNING, "Warning:"),
        harmless(warning)
    ));
}

pub fn report(error: &Error) {
    note(error.report(Palette::of(&io::stderr()).color).trim_end());
}

/// The progress bar of one run. It draws only on a terminal, and leaves no trace.
pub struct Progress {
    started: Instant,
    bar: Option<ProgressBar>,
}

impl Progress {
    pub fn start() -> Self {
        Self { started: Instant::now(), bar: None }
    }

    pub fn show(&mut self, task: &str, done: u64, total: u64) {
        if done >= total {
            self.bar = None;
        } else if self.started.elapsed() >= BAR_DELAY {
            let bar = self.bar.get_or_insert_with(|| {
                let style = ProgressStyle::with_template(BAR).expect("the template is well formed");
                let bar = ProgressBar::new(total).with_style(style.progress_chars("━╸─"));
                bar.with_position(done).with_finish(ProgressFinish::AndClear)
            });
            bar.set_length(total);
            bar.set_message(harmless(task));
            bar.set_position(done);
        }
    }

    /// Lifts the bar while `print` writes.
    pub fn around<T>(&self, print: impl FnOnce() -> T) -> T {
        match &self.bar {
            Some(bar) => bar.suspend(print),
            None => print(),
        }
    }
}
