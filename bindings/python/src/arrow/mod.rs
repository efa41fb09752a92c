//! Tables to and from any library that speaks Arrow's PyCapsule interface.

mod reading;
mod writing;

use std::ffi::CStr;

use arrow_array::RecordBatchIterator;
use arrow_array::ffi_stream::{FFI_ArrowArrayStream, RecordBatchStreamReader};
use arrow_schema::ArrowError;
use pyo3::prelude::*;
use pyo3::types::PyCapsule;
use voxyard::{Column, Rows};

use crate::errors::mismatch;

const STREAM: &CStr = c"arrow_array_stream";

pub fn export<'py>(py: Python<'py>, rows: &Rows) -> PyResult<Bound<'py, PyCapsule>> {
    let batch = py.detach(|| writing::batch(rows)).map_err(refusal)?;
    let batches = RecordBatchIterator::new([Ok(batch.clone())], batch.schema());
    PyCapsule::new_with_value(py, FFI_ArrowArrayStream::new(Box::new(batches)), STREAM)
}

#[expect(unsafe_code, reason = "the stream is a C struct")]
pub fn import(capsule: &Bound<'_, PyCapsule>) -> PyResult<Vec<(String, Column)>> {
    let pointer = capsule.pointer_checked(Some(STREAM))?;
    // SAFETY: a capsule of this name holds a stream, and its consumer moves that out.
    let stream = unsafe { FFI_ArrowArrayStream::from_raw(pointer.cast().as_ptr()) };
    let read = || reading::columns(RecordBatchStreamReader::try_new(stream)?);
    capsule.py().detach(read).map_err(refusal)
}

fn refusal(cause: ArrowError) -> PyErr {
    mismatch(match cause {
        ArrowError::CastError(message) => message,
        other => other.to_string(),
    })
}
