//! The examples in the README and under `docs/`.
//!
//! A page's `sql` blocks run in order on one new database with seed 1, in a scratch folder that
//! holds a copy of `tests/pages/PAGE/`, if there is one. A block marked `sql,error` must fail, and
//! one marked `sql,ignore` is only a sketch of syntax.

use std::fs;
use std::path::Path;

use voxyard::{Options, Script};

use super::scratch::{alone, files, inside, project};

macro_rules! pages {
    ($($page:ident)*) => {
        $(#[test]
        fn $page() {
            let path = project(concat!("docs/", stringify!($page), ".md"));
            alone(concat!(module_path!(), "::", stringify!($page)), || run(&path));
        })*

        #[test]
        fn others() {
            let is_named = |path: &Path| [$(stringify!($page)),*].contains(&name(path).as_str());
            alone(concat!(module_path!(), "::others"), || {
                let pages = files(&project("docs"), "md");
                pages.iter().filter(|path| !is_named(path)).for_each(|path| run(path));
            });
        }
    };
}

pages!(blueprints embedding evolution grammars hulls language tactics);

#[test]
fn readme() {
    alone(concat!(module_path!(), "::readme"), || run(&project("README.md")));
}

struct Example {
    first_line: usize,
    text: String,
    must_fail: bool,
}

fn examples(page: &str) -> Vec<Example> {
    let mut lines = page.lines().zip(1..);
    let mut examples = Vec::new();
    while let Some((line, number)) = lines.next() {
        let Some(tag) = line.trim().strip_prefix("```") else { continue };
        let body = lines.by_ref().take_while(|(line, _)| line.trim() != "```");
        let text = body.flat_map(|(line, _)| [line, "\n"]).collect();
        match tag {
            "sql" | "sql,error" => {
                examples.push(Example { first_line: number + 1, text, must_fail: tag != "sql" });
            }
            "sql,ignore" => {}
            _ => assert!(!tag.starts_with("sql"), "line {number}: unknown tag `{tag}`"),
        }
    }
    examples
}

fn name(page: &Path) -> String {
    page.file_stem().unwrap().to_string_lossy().to_lowercase()
}

fn run(page: &Path) {
    let file = page.file_name().unwrap().to_string_lossy();
    let examples = examples(&fs::read_to_string(page).unwrap());
    let faults: Vec<_> = inside(&project("tests/pages").join(name(page)), || {
        let database = Options::new().seed(1).in_memory().unwrap();
        let fault = |Example { first_line, text, must_fail }: &Example| {
            let script = Script::new(text).named(&file).first_line(*first_line);
            match (database.run_script(script, |_| Ok(())), must_fail) {
                (Ok(()), true) => Some(format!("{file}:{first_line}: this should have failed")),
                (Err(error), false) => Some(error.report(false)),
                _ => None,
            }
        };
        examples.iter().filter_map(fault).collect()
    });
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
