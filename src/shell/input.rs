//! Reading piped and stored scripts, which mix statements and dot commands.

use std::io::{self, BufRead, Read};
use std::path::Path;

use super::arguments::ScriptArgument;
use super::session::{BUILT_IN, Session};
use super::{Outcome, commands, output};
use crate::{Draft, Error, ErrorKind, Result, Script, decode_text};

/// Files may `.read` each other this deep, which stops one that reads itself.
const MAX_READ_DEPTH: usize = 25;

impl Session {
    /// Looks for the settings in `source` before it runs, and says whether that told all.
    pub fn look_ahead(&mut self, source: &ScriptArgument) -> bool {
        let (name, text) = match source {
            ScriptArgument::Text(text) => ("query".into(), Some(text.clone())),
            ScriptArgument::File(path) => {
                // A pipe can be read only once.
                let saved = path.is_file().then(|| crate::read_file(path, u64::MAX).ok());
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
        let bytes = crate::read_file(path, u64::MAX)?;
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
}

/// The statement that runs the built-in script at `path`, if that names one.
fn running_built_in(path: &Path) -> Option<String> {
    let name = path.to_str().filter(|name| name.starts_with(BUILT_IN))?;
    Some(format!("RUN '{}'", name.replace('\'', "''")))
}
