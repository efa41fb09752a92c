//! A result set, in each of the forms that `voxyard.Result` offers.

use pyo3::exceptions::PyIndexError;
use pyo3::prelude::*;
use pyo3::types::{PyCapsule, PyTuple};
use voxyard::{Column, Type, Value};

use crate::arrays::{object_array, to_array};
use crate::arrow;
use crate::values::{Handle, to_object};

#[pyclass(frozen, module = "voxyard._native")]
pub struct Rows {
    pub rows: voxyard::Rows,
    /// A weak reference to the `Connection`.
    pub connection: Py<PyAny>,
}

impl Rows {
    fn between(&self, start: usize, stop: usize) -> impl Iterator<Item = &[Value]> {
        (start..stop).map_while(|place| self.rows.get_row(place))
    }
}

#[pymethods]
impl Rows {
    #[getter]
    fn columns(&self) -> Vec<String> {
        self.rows.columns().to_vec()
    }

    #[getter]
    fn types(&self) -> Vec<&'static str> {
        self.rows.types().iter().map(|ty| ty.name()).collect()
    }

    fn __len__(&self) -> usize {
        self.rows.len()
    }

    fn tuples<'py>(
        &self,
        py: Python<'py>,
        start: usize,
        stop: usize,
    ) -> PyResult<Vec<Bound<'py, PyTuple>>> {
        let tuple = |row: &[Value]| {
            py.check_signals()?;
            let objects = row.iter().map(|value| to_object(value, self.connection.bind(py)));
            PyTuple::new(py, objects.collect::<PyResult<Vec<_>>>()?)
        };
        self.between(start, stop).map(tuple).collect()
    }

    /// The values as the shell prints them.
    fn texts(&self, start: usize, stop: usize) -> Vec<Vec<String>> {
        self.between(start, stop).map(|row| row.iter().map(Value::to_string).collect()).collect()
    }

    /// One column. If it is to be `flat`, points and vectors are objects in one dimension.
    fn array<'py>(&self, py: Python<'py>, place: usize, flat: bool) -> PyResult<Bound<'py, PyAny>> {
        let connection = self.connection.bind(py);
        let column = self.rows.column(place).ok_or_else(|| PyIndexError::new_err(place))?;
        let ty = self.rows.types()[place];
        match column {
            Column::Points(_) | Column::Vectors(_) if flat => {
                object_array(self.rows.iter().map(|row| &row[place]), connection)
            }
            // A collection's geometries are most often points, so none at all have their shape.
            none if none.is_empty() && !flat && ty == Type::Geometry => {
                to_array(&Column::Points(Vec::new()), ty, connection)
            }
            column => to_array(&column, ty, connection),
        }
    }

    /// Each column as one list.
    fn lists(&self) -> Vec<Handle> {
        let list = |place: usize| self.rows.iter().map(|row| row[place].clone()).collect();
        (0..self.rows.columns().len()).map(|place| Handle(Value::List(list(place)))).collect()
    }

    fn arrow_stream<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyCapsule>> {
        arrow::export(py, &self.rows)
    }
}
