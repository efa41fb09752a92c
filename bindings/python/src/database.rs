//! An open database, as `voxyard.Connection` uses it.

use std::path::PathBuf;
use std::time::Duration;

use parking_lot::Mutex;
use pyo3::prelude::*;
use pyo3::types::{PyCapsule, PyDict};
use voxyard::{Column, Error, ErrorKind, Event, Options, Script};

use crate::arrays::to_column;
use crate::errors::{exception, invalid, of_statement};
use crate::evaluators::Declaration;
use crate::rows::Rows;
use crate::values::to_record;
use crate::{arrow, signals};

/// The keywords of `voxyard.connect`.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
struct Settings {
    read_only: bool,
    files: bool,
    seed: Option<u64>,
    threads: Option<usize>,
    timeout: Option<f64>,
    lock_wait: f64,
}

impl Settings {
    fn options(self) -> PyResult<Options> {
        let duration = |seconds: f64| {
            Duration::try_from_secs_f64(seconds)
                .map_err(|_| invalid(format!("{seconds:?} is not a number of seconds")))
        };
        let mut options = Options::new().read_only(self.read_only).files(self.files);
        options = self.seed.into_iter().fold(options, Options::seed);
        options = self.threads.into_iter().fold(options, Options::threads);
        options =
            self.timeout.map(duration).transpose()?.into_iter().fold(options, Options::timeout);
        Ok(options.lock_wait(duration(self.lock_wait)?))
    }
}

enum State {
    Open(voxyard::Database),
    Closed,
    /// Inherited through a fork, and of use only to the parent.
    Abandoned,
}

#[pyclass(frozen, module = "voxyard._native")]
pub struct Database {
    /// This is locked only with the GIL held, and never while the database works.
    state: Mutex<State>,
    /// A weak reference to the `Connection`.
    connection: Py<PyAny>,
}

impl Database {
    /// Does `work` without the GIL, until it ends or Ctrl-C is pressed.
    fn run<T: Send>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&voxyard::Database) -> voxyard::Result<T> + Send,
    ) -> PyResult<T> {
        let database = self.open().map_err(exception)?;
        let interrupt = database.interrupt_handle();
        let outcome = signals::interruptibly(py, &interrupt, move || work(&database))?;
        // Before any other Python code runs, which the `KeyboardInterrupt` would land in.
        py.check_signals().and(of_statement(py, outcome))
    }

    fn open(&self) -> voxyard::Result<voxyard::Database> {
        let refusal = |message| Error::new(ErrorKind::Invalid, message);
        match &*self.state.lock() {
            State::Open(database) => Ok(database.clone()),
            State::Closed => Err(refusal("the connection is closed")),
            State::Abandoned => Err(refusal("the connection belongs to the parent process")
                .with_hint("call voxyard.connect in the worker")),
        }
    }

    fn insert_all(&self, py: Python<'_>, table: &str, all: Vec<(String, Column)>) -> PyResult<()> {
        self.run(py, |database| database.insert_columns(table, all))
    }
}

#[pymethods]
impl Database {
    #[new]
    fn new(
        py: Python<'_>,
        path: Option<PathBuf>,
        settings: Settings,
        connection: Py<PyAny>,
    ) -> PyResult<Self> {
        let options = settings.options()?;
        let database = py.detach(|| match path {
            Some(path) => options.open(path),
            None => options.in_memory(),
        });
        Ok(Self { state: Mutex::new(State::Open(database.map_err(exception)?)), connection })
    }

    /// Runs statements, and gives the last result set and all the warnings.
    fn execute(
        &self,
        py: Python<'_>,
        text: &str,
        context: &Bound<'_, PyDict>,
    ) -> PyResult<(Rows, Vec<String>)> {
        let script = Script::new(text).context(&to_record(context)?);
        let (mut rows, mut warnings) = (voxyard::Rows::default(), Vec::new());
        self.run(py, |database| {
            database.run_script(script, |event| {
                match event {
                    Event::Rows(latest) => rows = latest,
                    Event::Warning(warning) => warnings.push(warning.to_owned()),
                    _ => {}
                }
                Ok(())
            })
        })?;
        Ok((Rows { rows, connection: self.connection.clone_ref(py) }, warnings))
    }

    fn insert(
        &self,
        py: Python<'_>,
        table: &str,
        columns: Vec<(String, Bound<'_, PyAny>)>,
    ) -> PyResult<()> {
        let column = |(name, items): (String, Bound<'_, PyAny>)| {
            let noted = |cause: &PyErr| _ = cause.add_note(py, format!("in the column `{name}`"));
            let column = to_column(&items).inspect_err(noted)?;
            Ok((name, column))
        };
        self.insert_all(py, table, columns.into_iter().map(column).collect::<PyResult<_>>()?)
    }

    fn insert_arrow(&self, table: &str, stream: &Bound<'_, PyCapsule>) -> PyResult<()> {
        self.insert_all(stream.py(), table, arrow::import(stream)?)
    }

    fn r#move(
        &self,
        collection: &str,
        ids: &Bound<'_, PyAny>,
        geometries: &Bound<'_, PyAny>,
    ) -> PyResult<()> {
        let (py, ids, geometries) = (ids.py(), to_column(ids)?, to_column(geometries)?);
        self.run(py, |database| database.move_columns(collection, &ids, &geometries))
    }

    fn register(
        &self,
        py: Python<'_>,
        declaration: Declaration,
        function: Py<PyAny>,
    ) -> PyResult<()> {
        let evaluator = declaration.evaluator(function, self.connection.clone_ref(py))?;
        self.run(py, |database| database.register(evaluator))
    }

    fn in_transaction(&self, py: Python<'_>) -> PyResult<bool> {
        let database = self.open().map_err(exception)?;
        Ok(py.detach(move || database.in_transaction()))
    }

    fn interrupt(&self) {
        if let Ok(database) = self.open() {
            database.interrupt_handle().cancel();
        }
    }

    fn close(&self, py: Python<'_>) {
        let state = std::mem::replace(&mut *self.state.lock(), State::Closed);
        py.detach(|| drop(state));
    }

    /// Gives the database up without closing it, which could write to the parent's file.
    fn abandon(&self) {
        std::mem::forget(std::mem::replace(&mut *self.state.lock(), State::Abandoned));
    }
}
