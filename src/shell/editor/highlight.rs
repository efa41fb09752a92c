//! Colour for what is being typed.

use clap::builder::styling::AnsiColor;

use crate::keywords;
use crate::shell::commands::is_command;
use crate::shell::terminal::{FAINT, Palette};
use crate::shell::tokens::{self, Kind};

pub fn colored(entry: &str, palette: Palette) -> String {
    if is_command(entry) {
        return entry.to_owned();
    }
    let is_keyword = |word: &str| keywords().any(|keyword| keyword.eq_ignore_ascii_case(word));
    let mut colored = String::new();
    let mut offset = 0;
    for token in tokens::of(entry) {
        let is_field = entry[..offset].ends_with('.');
        offset += token.text.len();
        let style = match token.kind {
            Kind::Word if !is_field && is_keyword(token.text) => {
                AnsiColor::Blue.on_default().bold()
            }
            Kind::Word if entry[offset..].starts_with('(') => AnsiColor::Cyan.on_default(),
            Kind::Text => AnsiColor::Green.on_default(),
            Kind::Number => AnsiColor::Yellow.on_default(),
            Kind::Context => AnsiColor::Magenta.on_default(),
            Kind::Comment => FAINT,
            Kind::Word | Kind::Space | Kind::Other => {
                colored.push_str(token.text);
                continue;
            }
        };
        colored.push_str(&palette.paint(style, token.text));
    }
    colored
}
