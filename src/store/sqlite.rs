//! Speaking to SQLite: names and text into SQL, its switches, and its failures into our errors.

use rusqlite::config::DbConfig;
use rusqlite::{Connection, ErrorCode};

use crate::error::{Error, Result, error};
use crate::value::MAX_VALUE_BYTES;

/// `name` as an SQL identifier.
pub fn quote(name: &str) -> String {
    format!("\"{}\"", name.replace('"', "\"\""))
}

/// `text` as an SQL literal.
pub fn quote_text(text: &str) -> String {
    format!("'{}'", text.replace('\'', "''"))
}

/// The SQL of each column of a CREATE TABLE, and then of each constraint, spaces and all.
pub fn table_members(sql: &str) -> Vec<&str> {
    const ENCLOSURES: [(&str, &str); 6] =
        [("'", "'"), ("\"", "\""), ("`", "`"), ("[", "]"), ("--", "\n"), ("/*", "*/")];
    let (mut members, mut depth, mut start, mut place) = (Vec::new(), 0, 0, 0);
    while let Some(next) = sql[place..].chars().next() {
        let enclosure = ENCLOSURES.iter().find(|(open, _)| sql[place..].starts_with(open));
        if let Some((open, close)) = enclosure {
            place += open.len();
            place = sql[place..].find(close).map_or(sql.len(), |end| place + end + close.len());
            continue;
        }
        if depth == 1 && matches!(next, ',' | ')') {
            members.push(&sql[start..place]);
        }
        place += next.len_utf8();
        if matches!((depth, next), (0, '(') | (1, ',')) {
            start = place;
        }
        depth += i32::from(next == '(') - i32::from(next == ')');
    }
    members
}

/// Does `work` without one of the safeguards that a connection always has.
pub(super) fn with_switch_off<T>(
    connection: &Connection,
    switch: DbConfig,
    work: impl FnOnce() -> Result<T>,
) -> Result<T> {
    connection.set_db_config(switch, false)?;
    let outcome = work();
    connection.set_db_config(switch, true)?;
    outcome
}

#[doc(hidden)]
impl From<rusqlite::Error> for Error {
    fn from(failure: rusqlite::Error) -> Self {
        // An input error quotes the SQL, which is generated and would mean nothing to the user.
        let (code, message) = match failure {
            rusqlite::Error::SqlInputError { error, msg, .. } => (Some(error.code), msg),
            other => (other.sqlite_error_code(), other.to_string()),
        };
        let is_limit = ["too many", "too large", "at most", "stack overflow", "ecursion limit"]
            .iter()
            .any(|words| message.contains(words));
        match code {
            Some(ErrorCode::ConstraintViolation) => error!(Constraint, "{message}"),
            Some(ErrorCode::TypeMismatch) => error!(Type, "an id must be a whole number"),
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => {
                error!(Busy, "another connection is writing to the database").with_hint(
                    "try again; in a transaction, roll back and start with a plain BEGIN",
                )
            }
            Some(ErrorCode::OperationInterrupted) => {
                error!(Interrupted, "the statement was cancelled")
            }
            Some(ErrorCode::ReadOnly) => error!(Denied, "the database is read-only"),
            Some(ErrorCode::DiskFull) => error!(Io, "cannot write the database: the disk is full"),
            Some(ErrorCode::CannotOpen) => error!(Io, "{message}"),
            Some(ErrorCode::SystemIoFailure) => {
                error!(Io, "cannot write or read the database").with_hint("the disk may be full")
            }
            Some(ErrorCode::TooBig) => {
                error!(Limit, "the value is too large: it may take {} MiB", MAX_VALUE_BYTES >> 20)
            }
            Some(ErrorCode::NotADatabase) => error!(Storage, "the file is not a voxyard database"),
            Some(ErrorCode::DatabaseCorrupt) => error!(Storage, "the database file is damaged"),
            _ if is_limit => error!(Limit, "the statement is too complex: {message}"),
            Some(ErrorCode::Unknown) => error!(Invalid, "{message}"),
            _ => error!(Storage, "{message}"),
        }
    }
}
