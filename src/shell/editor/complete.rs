//! What Tab offers. Names are looked up at each press, so they are never stale.

use std::collections::BTreeSet;

use rustyline::completion::{FilenameCompleter, Pair};
use serde::de::DeserializeOwned;
use serde_json::json;

use crate::shell::commands::{COMMANDS, is_command};
use crate::shell::terminal::harmless;
use crate::shell::tokens::{self, Kind, is_word_part};
use crate::{Database, Value, keywords};

/// Rows of a table that are read to learn its metadata keys.
const SAMPLED_ROWS: usize = 500;

/// Words that a table's name follows.
const BEFORE_TABLE: [&str; 7] =
    ["FROM", "JOIN", "INTO", "UPDATE", "TABLE", "COLLECTION", "ARCHIVE"];

/// Where the word at the cursor starts, and what could stand in its place.
pub fn candidates(
    database: &Database,
    entry: &str,
    cursor: usize,
) -> rustyline::Result<(usize, Vec<Pair>)> {
    let names = Names { database, entry };
    let before = entry[..cursor].trim_end_matches(is_word_part);
    let typed = &entry[before.len()..cursor];
    let last = tokens::of(&entry[..cursor]).last().map(|token| token.kind);
    let previous = before.split_whitespace().last().unwrap_or_default();
    let command = entry.split_whitespace().next().filter(|_| is_command(entry));

    let words = match command {
        _ if before.trim_start() == "." => {
            COMMANDS.iter().map(|command| command.name[1..].to_owned()).collect()
        }
        Some(".read" | ".open") => return FilenameCompleter::new().complete_path(entry, cursor),
        Some(".help") => names.evaluators().collect(),
        Some(".mode") => owned(&["table", "csv", "json", "line"]),
        Some(".timer") => owned(&["on", "off"]),
        Some(_) => names.tables(),
        None if last == Some(Kind::Text) => {
            return FilenameCompleter::new().complete_path(entry, cursor);
        }
        None if matches!(last, Some(Kind::Comment | Kind::Context | Kind::Number)) => Vec::new(),
        None if before.ends_with('.') => names.fields(before),
        None if BEFORE_TABLE.iter().any(|word| word.eq_ignore_ascii_case(previous)) => {
            names.tables()
        }
        None => {
            let lower = typed.chars().any(char::is_lowercase);
            let keywords = keywords()
                .map(|word| if lower { word.to_lowercase() } else { word.to_uppercase() });
            let calls = names.evaluators().map(|name| name + "(");
            keywords.chain(calls).chain(names.tables()).chain(names.columns()).collect()
        }
    };
    let typed = typed.to_lowercase();
    let fitting: BTreeSet<_> =
        words.iter().filter(|word| word.to_lowercase().starts_with(&typed)).collect();
    let pair = |word: &String| Pair { display: harmless(word), replacement: harmless(word) };
    Ok((before.len(), fitting.into_iter().map(pair).collect()))
}

fn owned(words: &[&str]) -> Vec<String> {
    words.iter().map(|word| word.to_string()).collect()
}

/// The names that make sense in an entry.
struct Names<'a> {
    database: &'a Database,
    entry: &'a str,
}

impl Names<'_> {
    /// A failed look-up only means fewer suggestions.
    fn fetch<T: DeserializeOwned>(&self, query: &str, table: &str) -> Vec<T> {
        let rows =
            self.database.prepare(query).and_then(|query| query.fetch(&json!({"table": table})));
        rows.unwrap_or_default()
    }

    fn evaluators(&self) -> impl Iterator<Item = String> {
        self.fetch("SELECT name FROM evaluators", "").into_iter()
    }

    fn tables(&self) -> Vec<String> {
        self.fetch("SELECT name FROM tables", "")
    }

    /// The tables that the entry names, or all of them while it names none.
    fn tables_in_use(&self) -> Vec<String> {
        let is_named = |table: &String| {
            tokens::of(self.entry).any(|token| token.text.eq_ignore_ascii_case(table))
        };
        let (named, others): (Vec<_>, _) = self.tables().into_iter().partition(is_named);
        if named.is_empty() { others } else { named }
    }

    fn columns_of(&self, table: &str) -> Vec<String> {
        self.fetch("SELECT name FROM columns WHERE table_name = $.table", table)
    }

    fn columns(&self) -> Vec<String> {
        self.tables_in_use().iter().flat_map(|table| self.columns_of(table)).collect()
    }

    /// What may follow the path that `before` ends in, such as `p.metadata.`.
    fn fields(&self, before: &str) -> Vec<String> {
        let start = before.trim_end_matches(|c| is_word_part(c) || c == '.').len();
        let path: Vec<_> = before[start..].split_terminator('.').collect();
        match path.iter().position(|step| step.eq_ignore_ascii_case("metadata")) {
            Some(place) => self
                .tables_in_use()
                .iter()
                .flat_map(|table| self.keys(table, &path[place + 1..]))
                .collect(),
            None if matches!(path.last(), Some(&"geometry" | &"position")) => {
                owned(&["x", "y", "z"])
            }
            None => self.columns(),
        }
    }

    fn keys(&self, table: &str, path: &[&str]) -> Vec<String> {
        let query =
            format!("SELECT metadata FROM \"{}\" LIMIT {SAMPLED_ROWS}", table.replace('"', "\"\""));
        let inner = |value: &Value, key: &&str| match value {
            Value::Record(record) => record.get(key).cloned(),
            _ => None,
        };
        let reached = self
            .fetch::<Value>(&query, table)
            .into_iter()
            .filter_map(|metadata| path.iter().try_fold(metadata, |value, key| inner(&value, key)));
        let keys = reached.flat_map(|value| match value {
            Value::Record(record) => record.iter().map(|(key, _)| key.to_owned()).collect(),
            Value::Point(_) => owned(&["x", "y", "z"]),
            _ => Vec::new(),
        });
        keys.collect()
    }
}
