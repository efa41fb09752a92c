//! `.help`: the commands, and the evaluators from the database's own registry.

use std::io;

use serde::Deserialize;
use serde_json::json;

use super::commands::{COMMANDS, Command};
use super::session::Session;
use super::terminal::{FAINT, Palette, STRONG, harmless};
use super::{Outcome, output};
use crate::{Error, ErrorKind};

const ADVICE: &str = "
Statements end with a semicolon and may span lines. Tab completes names; Ctrl-C cancels.
`.help distance` explains an evaluator, and `.help thrust` or any other word searches them.
";

#[derive(Deserialize)]
struct EvaluatorHelp {
    name: String,
    signature: String,
    help: Option<String>,
    example: Option<String>,
}

pub fn print(session: &mut Session, topic: &str) -> Outcome {
    let palette = Palette::of(&io::stdout());
    let line = |command: &Command| {
        let name = palette.paint(STRONG, format!("{:9}", command.name));
        format!("{name}{:22}{}\n", command.argument, command.help)
    };
    if topic.is_empty() {
        return output::text(&(COMMANDS.iter().map(line).collect::<String>() + ADVICE));
    }
    if let Some(command) =
        COMMANDS.iter().find(|command| command.name[1..] == *topic.trim_start_matches('.'))
    {
        return output::text(&line(command));
    }

    let topic = topic.trim_end_matches(['(', ')']);
    let query = "SELECT name, signature, help, example FROM evaluators
                 WHERE name LIKE $.pattern OR help LIKE $.pattern ORDER BY name";
    let mut entries: Vec<EvaluatorHelp> =
        session.fetch(query, &json!({"pattern": format!("%{topic}%")}))?;
    let is_meant = |entry: &EvaluatorHelp| entry.name.eq_ignore_ascii_case(topic);
    if entries.iter().any(is_meant) {
        entries.retain(is_meant);
    }
    if entries.is_empty() {
        let error =
            Error::new(ErrorKind::Name, format!("no evaluator mentions `{}`", harmless(topic)));
        return Err(error.with_hint("`SELECT signature FROM evaluators;` lists them all").into());
    }
    let described = entries.iter().map(|entry| {
        let help = entry.help.iter().map(|help| harmless(help));
        let example = entry.example.iter().map(|example| palette.paint(FAINT, harmless(example)));
        let details: String = help
            .chain(example)
            .filter(|line| !line.is_empty())
            .map(|line| format!("    {line}\n"))
            .collect();
        format!("{}\n{details}", palette.paint(STRONG, harmless(&entry.signature)))
    });
    output::text(&described.collect::<Vec<_>>().join("\n"))
}
