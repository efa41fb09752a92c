//! Dot commands, which speak to the shell rather than to the database.

use std::path::{Path, PathBuf};

use clap::ValueEnum;
use serde_json::json;

use super::output::{self, Format};
use super::session::Session;
use super::terminal::harmless;
use super::{Outcome, Stop, help, invalid, show};
use crate::{Error, ErrorKind, Result, Script};

pub struct Command {
    pub name: &'static str,
    pub argument: &'static str,
    pub help: &'static str,
    run: fn(&mut Session, &str) -> Outcome,
}

pub const COMMANDS: [Command; 10] = [
    Command {
        name: ".help",
        argument: "[NAME]",
        help: "This list, or what an evaluator does",
        run: help::print,
    },
    Command {
        name: ".tables",
        argument: "[PATTERN]",
        help: "List tables, collections, views and archives",
        run: tables,
    },
    Command {
        name: ".schema",
        argument: "[PATTERN]",
        help: "Show how they are defined",
        run: schema,
    },
    Command {
        name: ".show",
        argument: "[SHIP|ARCHIVE|world]",
        help: "Draw a ship, an archive's heat map, or the last result",
        run: show::draw,
    },
    Command {
        name: ".mode",
        argument: "table|csv|json|line",
        help: "Choose how results are printed",
        run: mode,
    },
    Command {
        name: ".maxrows",
        argument: "N",
        help: "Cut longer tables to this many rows",
        run: most_rows,
    },
    Command {
        name: ".timer",
        argument: "on|off",
        help: "Print how long each statement takes",
        run: timer,
    },
    Command { name: ".read", argument: "FILE", help: "Run a script", run: read },
    Command {
        name: ".open",
        argument: "[FILE]",
        help: "Switch to another database, or to a new one in memory",
        run: open,
    },
    Command {
        name: ".quit",
        argument: "",
        help: "Leave; so do .exit and Ctrl-D",
        run: |_, _| Err(Stop::Quit),
    },
];

/// Commands of the `sqlite3` shell whose work the language does.
const STATEMENTS_INSTEAD: [(&str, &str); 5] = [
    (".import", "IMPORT 'rows.csv' INTO name;"),
    (".once", "EXPORT (SELECT …) TO 'rows.csv';"),
    (".output", "EXPORT (SELECT …) TO 'rows.csv';"),
    (".backup", "BACKUP TO 'copy.db';"),
    (".save", "BACKUP TO 'copy.db';"),
];

pub fn is_command(line: &str) -> bool {
    line.trim_start().strip_prefix('.').is_some_and(|name| name.starts_with(char::is_alphabetic))
}

/// Runs the command on `line`. Any unambiguous start of a name will do.
pub fn run(session: &mut Session, line: &str) -> Outcome {
    let line = line.trim().trim_end_matches(';');
    let (name, argument) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    let name = if name == ".exit" { ".quit" } else { name };
    let matching: Vec<_> =
        COMMANDS.iter().filter(|command| command.name.starts_with(name)).collect();
    let [command] = matching[..] else {
        if let [first, second, ..] = matching[..] {
            let message = format!("`{}` may be {} or {}", harmless(name), first.name, second.name);
            return Err(Error::new(ErrorKind::Name, message).into());
        }
        let error = Error::new(ErrorKind::Name, format!("unknown command `{}`", harmless(name)));
        let hint = STATEMENTS_INSTEAD.iter().find(|(habit, _)| *habit == name).map_or_else(
            || ".help lists the commands".to_owned(),
            |(_, statement)| format!("a statement does that here: {statement}"),
        );
        return Err(error.with_hint(hint).into());
    };
    (command.run)(session, unquoted(argument.trim()))
}

fn unquoted(text: &str) -> &str {
    let within = |quote| text.strip_prefix(quote)?.strip_suffix(quote);
    within('\'').or_else(|| within('"')).unwrap_or(text)
}

fn pattern(argument: &str) -> serde_json::Value {
    json!({"pattern": if argument.is_empty() { "%" } else { argument }})
}

fn tables(session: &mut Session, argument: &str) -> Outcome {
    let query = "SELECT name, kind FROM tables WHERE name LIKE $.pattern
                 ORDER BY kind <> 'built-in', name";
    session.run(Script::new(query).context(&pattern(argument)))
}

/// Without a pattern, only what the user has defined. A built-in table shows its columns.
fn schema(session: &mut Session, argument: &str) -> Outcome {
    let query = "SELECT name, definition FROM tables WHERE name LIKE $.pattern ORDER BY name";
    let found: Vec<(String, Option<String>)> = session.fetch(query, &pattern(argument))?;
    if found.is_empty() && !argument.is_empty() {
        let error =
            Error::new(ErrorKind::Name, format!("no table is like `{}`", harmless(argument)));
        return Err(error.with_hint(".tables lists them").into());
    }
    for (name, definition) in found {
        let text = match definition {
            Some(definition) => format!("{};\n", definition.trim_end_matches(';')),
            None if argument.is_empty() => continue,
            None => {
                let query = "SELECT '  ' || name || ' ' || upper(type) FROM columns WHERE table_name = $.name";
                let columns: Vec<String> = session.fetch(query, &json!({"name": name}))?;
                format!("-- built in\n{name} (\n{}\n)\n", columns.join(",\n"))
            }
        };
        output::text(&harmless(&text))?;
    }
    Ok(())
}

fn mode(session: &mut Session, argument: &str) -> Outcome {
    session.format = Format::from_str(argument, true)
        .map_err(|_| invalid(".mode takes table, csv, json or line"))?;
    Ok(())
}

fn most_rows(session: &mut Session, argument: &str) -> Outcome {
    session.most_rows = argument.parse().map_err(|_| invalid(".maxrows takes a whole number"))?;
    Ok(())
}

fn timer(session: &mut Session, argument: &str) -> Outcome {
    session.timer = match argument.to_ascii_lowercase().as_str() {
        "on" => true,
        "off" => false,
        _ => return Err(invalid(".timer takes on or off").into()),
    };
    Ok(())
}

fn read(session: &mut Session, argument: &str) -> Outcome {
    if argument.is_empty() {
        return Err(invalid(".read takes the name of a file").into());
    }
    session.read_file(&permitted(session, argument)?)
}

fn open(session: &mut Session, argument: &str) -> Outcome {
    if session.database.in_transaction() {
        return Err(invalid("a transaction is open").with_hint("COMMIT or ROLLBACK first").into());
    }
    let path = (!argument.is_empty()).then(|| permitted(session, argument)).transpose()?;
    session.database = session.connection.open(path.as_deref())?;
    session.last = None;
    Ok(())
}

/// The file that a command names. `--no-files` binds commands too, as a script may hold them.
fn permitted(session: &Session, name: &str) -> Result<PathBuf> {
    if !session.connection.files {
        return Err(Error::new(ErrorKind::Denied, "--no-files forbids commands that name a file"));
    }
    Ok(match (Path::new(name).strip_prefix("~"), std::env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => name.into(),
    })
}
