//! voxyard's errors as Python's exceptions, and an evaluator's exception on its way through a query.

use std::cell::RefCell;

use pyo3::exceptions::PyException;
use pyo3::prelude::*;
use voxyard::{Error, ErrorKind};

use crate::imported;

thread_local! {
    /// What an evaluator has raised. Evaluators run on the thread of their statement.
    static RAISED: RefCell<Option<PyErr>> = const { RefCell::new(None) };
}

/// The subclass of `voxyard.Error` for this error.
pub fn exception(error: Error) -> PyErr {
    let place = error.place().map(|place| (&place.file, place.line, place.column));
    let parts =
        (format!("{:?}", error.kind()), error.report(false), error.message(), error.hint(), place);
    Python::attach(|py| {
        let made =
            imported!(py, "voxyard._errors", "from_parts").and_then(|make| make.call1(parts));
        made.map_or_else(|failure| failure, PyErr::from_value)
    })
}

pub fn mismatch(message: String) -> PyErr {
    exception(Error::new(ErrorKind::Type, message))
}

pub fn invalid(message: String) -> PyErr {
    exception(Error::new(ErrorKind::Invalid, message))
}

/// Fails the statement whose evaluator raised this, and keeps it for [`of_statement`].
pub fn in_evaluator(raised: PyErr) -> Error {
    let error = Error::new(ErrorKind::Evaluator, raised.to_string());
    RAISED.set(Some(raised));
    error
}

/// The outcome of a statement, with whatever its evaluator raised as the cause of a failure.
pub fn of_statement<T>(py: Python<'_>, outcome: voxyard::Result<T>) -> PyResult<T> {
    let raised = RAISED.take();
    outcome.map_err(|error| match raised {
        // `KeyboardInterrupt` and `SystemExit` are no faults of the evaluator's.
        Some(raised) if !raised.is_instance_of::<PyException>(py) => raised,
        Some(raised) => {
            let failure = exception(error);
            failure.set_cause(py, Some(raised));
            failure
        }
        None => exception(error),
    })
}
