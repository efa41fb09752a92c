//! The choices that Tab lists under the entry until the next key.
//!
//! They are drawn as a hint, since the editor's own list is overdrawn by an entry of several lines.

use rustyline::completion::Pair;
use rustyline::hint::Hint;
use unicode_width::UnicodeWidthStr;

use crate::shell::terminal::{self, Size};

/// Lines of choices; one more counts the rest.
const LINES: usize = 6;

const GUTTER: usize = 2;

pub struct Menu(String);

impl Menu {
    /// `None` if there is nothing to choose between.
    pub fn of(candidates: &[Pair]) -> Option<Self> {
        candidates.get(1)?;
        let names = candidates.iter().map(|candidate| candidate.display.as_str());
        let width = names.map(str::width).max()? + GUTTER;
        let across = (terminal::size().unwrap_or(Size::USUAL).width / width).max(1);
        let mut text = String::new();
        for line in candidates.chunks(across).take(LINES) {
            text.truncate(text.trim_end().len());
            text.push('\n');
            for Pair { display, .. } in line {
                text += &format!("{display}{}", " ".repeat(width - display.width()));
            }
        }
        text.truncate(text.trim_end().len());
        if let Some(rest @ 1..) = candidates.len().checked_sub(across * LINES) {
            text += &format!("\nand {rest} more");
        }
        Some(Self(text))
    }
}

impl Hint for Menu {
    fn display(&self) -> &str {
        &self.0
    }

    fn completion(&self) -> Option<&str> {
        None
    }
}

/// What every candidate starts with, ignoring case, if that takes `typed` any further.
pub fn shared_start(candidates: &[Pair], typed: &str) -> String {
    let shared =
        candidates.iter().map(|candidate| candidate.replacement.as_str()).reduce(|a, b| {
            let same = a.chars().zip(b.chars()).take_while(|(a, b)| a.eq_ignore_ascii_case(b));
            &a[..same.map(|(character, _)| character.len_utf8()).sum()]
        });
    shared
        .filter(|shared| candidates.len() == 1 || shared.len() > typed.len())
        .unwrap_or(typed)
        .to_owned()
}
