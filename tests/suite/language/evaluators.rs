//! Every evaluator explains itself, its example holds, and the reference page is the registry's.

use std::fmt::Write;

use serde::Deserialize;
use voxyard::{Database, Options};

use super::scratch::{compare, project};
use crate::support::Expect;

#[derive(Deserialize)]
struct Entry {
    signature: String,
    kind: String,
    returns: String,
    cost: String,
    pure: bool,
    topic: String,
    help: String,
    example: Option<String>,
    result: Option<String>,
}

fn entries() -> Vec<Entry> {
    Database::in_memory().unwrap().all("SELECT * FROM evaluators")
}

#[test]
fn each_has_help_and_an_example_that_gives_its_result() {
    let fault = |Entry { signature, help, example, result, .. }: Entry| {
        let (name, _) = signature.split_once('(').unwrap();
        let Some(example) = example.filter(|query| query.contains(name) && help.ends_with('.'))
        else {
            return Some(format!(
                "{signature} needs a sentence of help, and an example of its use"
            ));
        };
        let actual = match Options::new().seed(1).in_memory().unwrap().execute(&example) {
            Ok(rows) => rows.iter().next().map_or("no row".to_owned(), |row| row[0].to_string()),
            Err(error) => error.to_string(),
        };
        let stated = result.unwrap_or_default();
        (actual != stated).then(|| format!("{example}\n  gives {actual}\n  and not {stated}"))
    };
    let faults: Vec<_> = entries().into_iter().filter_map(fault).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

const INTRODUCTION: &str = "\
# Evaluators

Every function that a query can call. Names ignore letter case, and arguments in square brackets
may be left out. Unless its entry says otherwise, an evaluator gives NULL if a required argument is
NULL. Each example runs on a new database with seed 1, and shows the first value of its result.

An evaluator is cheap unless it is marked *moderate* (some microseconds) or *expensive* (a hundred or
more). The planner calls those as seldom as it can, and once for the same arguments unless they are
*impure*, as random draws are.

This page is made from the table `evaluators` by `UPDATE_EXPECT=1 cargo test reference_page`.
";

#[test]
fn the_reference_page_is_current() {
    let entries = entries();
    let mut topics: Vec<&str> = Vec::new();
    for entry in &entries {
        if !topics.contains(&entry.topic.as_str()) {
            topics.push(&entry.topic);
        }
    }
    let link = |topic: &&str| format!("[{topic}](#{})", topic.to_lowercase().replace(' ', "-"));
    let contents: Vec<_> = topics.iter().map(link).collect();
    let mut page = format!("{INTRODUCTION}\n{}\n", contents.join(" · "));
    for topic in topics {
        write!(page, "\n## {topic}\n\n| Evaluator | Gives | Example |\n|---|---|---|\n").unwrap();
        page.extend(entries.iter().filter(|entry| entry.topic == topic).map(table_row));
    }
    if let Err(difference) = compare(&project("docs/evaluators.md"), &page) {
        panic!("{difference}");
    }
}

fn table_row(entry: &Entry) -> String {
    let Entry { signature, kind, returns, cost, help, .. } = entry;
    let marks = [
        (kind != "scalar").then_some(kind.as_str()),
        (cost != "cheap").then_some(cost),
        (!entry.pure).then_some("impure"),
    ];
    let marks: String = marks.into_iter().flatten().map(|mark| format!(" *{mark}*")).collect();
    let code = |text: &Option<String>| {
        let words: Vec<_> = text.iter().flat_map(|text| text.split_whitespace()).collect();
        format!("`{}`", words.join(" "))
    };
    let cells = [
        format!("`{signature}` → {returns}{marks}"),
        help.replace('*', "\\*"),
        format!("{} → {}", code(&entry.example), code(&entry.result)),
    ];
    format!("| {} |\n", cells.map(|cell| cell.replace('|', "\\|")).join(" | "))
}
