//! Errors as values.

use std::ffi::{CString, c_char};

use voxyard::{Error, ErrorKind};

/// `VOXYARD_OK`, or one of the `VOXYARD_ERROR_` codes.
pub type voxyard_status = i32;

/// Success.
pub const VOXYARD_OK: voxyard_status = 0;
/// A statement does not parse.
pub const VOXYARD_ERROR_SYNTAX: voxyard_status = 1;
/// A name is unknown, ambiguous or already taken.
pub const VOXYARD_ERROR_NAME: voxyard_status = 2;
/// A value or a handle has the wrong type.
pub const VOXYARD_ERROR_TYPE: voxyard_status = 3;
/// A value or a request makes no sense, or a pointer is NULL.
pub const VOXYARD_ERROR_INVALID: voxyard_status = 4;
/// A write would break a constraint.
pub const VOXYARD_ERROR_CONSTRAINT: voxyard_status = 5;
/// One of the game's evaluators failed.
pub const VOXYARD_ERROR_EVALUATOR: voxyard_status = 6;
/// A file's content is not what its format requires.
pub const VOXYARD_ERROR_FORMAT: voxyard_status = 7;
/// A file could not be read or written.
pub const VOXYARD_ERROR_IO: voxyard_status = 8;
/// Input goes past a stated limit.
pub const VOXYARD_ERROR_LIMIT: voxyard_status = 9;
/// The database is read-only, or may not touch files.
pub const VOXYARD_ERROR_DENIED: voxyard_status = 10;
/// Another connection held the write lock for too long.
pub const VOXYARD_ERROR_BUSY: voxyard_status = 11;
/// The statement was cancelled or ran out of time.
pub const VOXYARD_ERROR_INTERRUPTED: voxyard_status = 12;
/// The database is damaged, foreign or too new.
pub const VOXYARD_ERROR_STORAGE: voxyard_status = 13;
/// A bug in voxyard.
pub const VOXYARD_ERROR_INTERNAL: voxyard_status = 14;

pub(crate) fn status_of(kind: ErrorKind) -> voxyard_status {
    match kind {
        ErrorKind::Syntax => VOXYARD_ERROR_SYNTAX,
        ErrorKind::Name => VOXYARD_ERROR_NAME,
        ErrorKind::Type => VOXYARD_ERROR_TYPE,
        ErrorKind::Invalid => VOXYARD_ERROR_INVALID,
        ErrorKind::Constraint => VOXYARD_ERROR_CONSTRAINT,
        ErrorKind::Evaluator => VOXYARD_ERROR_EVALUATOR,
        ErrorKind::Format => VOXYARD_ERROR_FORMAT,
        ErrorKind::Io => VOXYARD_ERROR_IO,
        ErrorKind::Limit => VOXYARD_ERROR_LIMIT,
        ErrorKind::Denied => VOXYARD_ERROR_DENIED,
        ErrorKind::Busy => VOXYARD_ERROR_BUSY,
        ErrorKind::Interrupted => VOXYARD_ERROR_INTERRUPTED,
        ErrorKind::Storage => VOXYARD_ERROR_STORAGE,
        _ => VOXYARD_ERROR_INTERNAL,
    }
}

/// Why a call failed, and where. It owns its strings, none of which is NULL.
#[repr(C)]
pub struct voxyard_error {
    /// What the call gave.
    pub status: voxyard_status,
    /// The cause alone.
    pub message: *const c_char,
    /// What might be done about it, or "".
    pub hint: *const c_char,
    /// The file in which the fault lies, a label such as "query", or "" if it lies in no text.
    pub file: *const c_char,
    /// The line there, counted from 1, or 0.
    pub line: usize,
    /// The character within that line, counted from 1, or 0.
    pub column: usize,
    /// All of that over several lines, with the fault underlined.
    pub report: *const c_char,
}

impl voxyard_error {
    pub(crate) fn new(status: voxyard_status, error: &Error) -> *mut Self {
        let (owned, place) = (|text: &str| c_string(text).into_raw().cast_const(), error.place());
        Box::into_raw(Box::new(Self {
            status,
            message: owned(error.message()),
            hint: owned(error.hint().unwrap_or_default()),
            file: owned(place.map_or("", |place| &place.file)),
            line: place.map_or(0, |place| place.line),
            column: place.map_or(0, |place| place.column),
            report: owned(&error.report(false)),
        }))
    }
}

/// `text`, with a mark in place of any NUL that would cut it short.
pub(crate) fn c_string(text: &str) -> CString {
    CString::new(text.replace('\0', "\u{fffd}")).unwrap_or_default()
}

/// Frees an error and its strings.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn voxyard_error_free(error: *mut voxyard_error) {
    if error.is_null() {
        return;
    }
    // SAFETY: `voxyard_error::new` made it and its strings, and the caller gives it up.
    unsafe {
        let error = Box::from_raw(error);
        for text in [error.message, error.hint, error.file, error.report] {
            drop(CString::from_raw(text.cast_mut()));
        }
    }
}
