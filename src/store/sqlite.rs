//! Names and text into SQL, and SQLite's failures into our errors.

use rusqlite::ErrorCode;

use crate::error::{Error, error};
use crate::value::MAX_VALUE_BYTES;

/// `name` as an SQL identifier.
pub fn quote(name: &str) -> String {
    format!("\"{}\"", name.replace('"', "\"\""))
}

/// `text` as an SQL literal.
pub fn quote_text(text: &str) -> String {
    format!("'{}'", text.replace('\'', "''"))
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
