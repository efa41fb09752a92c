//! `voxyard._native`: the half of the Python package that runs queries and converts values.
//!
//! Everything that a user calls is in `package/voxyard`, and `_native.pyi` there gives the types of
//! this module. The GIL is released whenever the database works, and taken again for an evaluator.

mod arrays;
mod arrow;
mod database;
mod errors;
mod evaluators;
mod rows;
mod signals;
mod values;

use pyo3::prelude::*;

#[pymodule]
mod _native {
    use std::ffi::OsString;
    use std::io::Write;

    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::{database::Database, rows::Rows, values::Handle};

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    /// glibc gives free memory back to the system once there is twice as much as the largest block
    /// that it has freed. A generation's arrays would cross that line and be paged in anew every
    /// time, so one larger block is freed first. It is never written, and so takes no memory.
    #[pymodule_init]
    fn raise_trim_threshold(_module: &Bound<'_, PyModule>) -> PyResult<()> {
        std::hint::black_box(Vec::<u8>::with_capacity(8 << 20));
        Ok(())
    }

    /// Runs the `voxyard` command, and gives its exit status.
    #[pyfunction]
    fn main(py: Python<'_>, command_line: Vec<OsString>) -> u8 {
        let status = py.detach(|| voxyard::shell::main(command_line));
        // Only a program whose `main` is Rust's does this by itself.
        std::io::stdout().flush().ok();
        status
    }
}

/// Something that a Python module defines, which is imported at its first use.
macro_rules! imported {
    ($py:expr, $module:literal, $name:literal) => {{
        static ITEM: pyo3::sync::PyOnceLock<Py<PyAny>> = pyo3::sync::PyOnceLock::new();
        ITEM.import($py, $module, $name)
    }};
}
use imported;
