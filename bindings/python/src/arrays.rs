//! Columns, to and from NumPy's arrays. Their numbers are copied through the buffer protocol.

use pyo3::buffer::{Element, PyBuffer, PyUntypedBuffer};
use pyo3::prelude::*;
use pyo3::types::PyList;
use voxyard::{Column, Matrix, Type, Value};

use crate::errors::exception;
use crate::imported;
use crate::values::{common_type, to_object, to_value};

/// A new array of this shape, whose `dtype` must be that of `T`.
pub fn filled<'py, T: Element>(
    py: Python<'py>,
    shape: impl IntoPyObject<'py>,
    dtype: &str,
    items: &[T],
) -> PyResult<Bound<'py, PyAny>> {
    let array = imported!(py, "numpy", "empty")?.call1((shape, dtype))?;
    PyBuffer::get(&array)?.copy_from_slice(py, items)?;
    Ok(array)
}

fn truths(py: Python<'_>, truths: impl Iterator<Item = bool>) -> PyResult<Bound<'_, PyAny>> {
    let bytes: Vec<u8> = truths.map(u8::from).collect();
    filled(py, bytes.len(), "uint8", &bytes)?.call_method1("view", ("bool",))
}

/// A column as an array: of two dimensions for points and vectors, masked for whole numbers and
/// truth values with NULLs among them, and of objects for whatever NumPy has no type.
pub fn to_array<'py>(
    column: &Column,
    expected: Type,
    connection: &Bound<'py, PyAny>,
) -> PyResult<Bound<'py, PyAny>> {
    let (py, rows) = (connection.py(), column.len());
    match column {
        Column::Bools(items) => truths(py, items.iter().copied()),
        Column::Integers(items) => filled(py, rows, "int64", items),
        Column::Reals(items) => filled(py, rows, "float64", items),
        Column::Points(points) => {
            let numbers: Vec<f64> = points.iter().flat_map(|it| [it.x, it.y, it.z]).collect();
            filled(py, (rows, 3), "float64", &numbers)
        }
        Column::Vectors(matrix) => filled(py, (rows, matrix.width()), "float64", matrix.as_slice()),
        Column::Values(values) => loose_array(values, expected, connection),
        other => loose_array(&Vec::from_iter(other.iter()), expected, connection),
    }
}

fn loose_array<'py>(
    values: &[Value],
    expected: Type,
    connection: &Bound<'py, PyAny>,
) -> PyResult<Bound<'py, PyAny>> {
    let py = connection.py();
    let masked = |array| {
        let mask = truths(py, values.iter().map(Value::is_null))?;
        imported!(py, "numpy.ma", "MaskedArray")?.call1((array, mask))
    };
    match common_type(values, expected) {
        Type::Bool => masked(truths(py, values.iter().map(|it| *it == Value::Bool(true)))?),
        Type::Integer => {
            let integer = |it: &Value| if let Value::Integer(integer) = it { *integer } else { 0 };
            masked(filled(py, values.len(), "int64", &Vec::from_iter(values.iter().map(integer)))?)
        }
        Type::Real => {
            let real = |it: &Value| if it.is_null() { None } else { it.get().ok() };
            let reals: Vec<f64> = values.iter().map(|it| real(it).unwrap_or(f64::NAN)).collect();
            filled(py, reals.len(), "float64", &reals)
        }
        _ => object_array(values.iter(), connection),
    }
}

pub fn object_array<'py, 'a>(
    values: impl Iterator<Item = &'a Value>,
    connection: &Bound<'py, PyAny>,
) -> PyResult<Bound<'py, PyAny>> {
    let objects = values.map(|value| to_object(value, connection)).collect::<PyResult<Vec<_>>>()?;
    let count = objects.len();
    imported!(connection.py(), "numpy", "fromiter")?.call1((objects, "object", count))
}

/// An array, a series or a sequence as a column.
pub fn to_column(items: &Bound<'_, PyAny>) -> PyResult<Column> {
    let py = items.py();
    let items = imported!(py, "voxyard._conversion", "plain_column")?.call1((items,))?;
    if let Ok(objects) = items.cast::<PyList>() {
        return objects.iter().map(|it| to_value(&it)).collect::<PyResult<_>>().map(Column::Values);
    }
    let buffer = PyUntypedBuffer::get(&items)?;
    if let Ok(integers) = buffer.as_typed::<i64>() {
        return integers.to_vec(py).map(Column::Integers);
    }
    let reals = buffer.as_typed::<f64>()?.to_vec(py)?;
    match *buffer.shape() {
        [_, width] => Matrix::new(width, reals).map(Column::Vectors).map_err(exception),
        _ => Ok(Column::Reals(reals)),
    }
}

/// An array of reals as a vector or, if it has two dimensions, as a list of them.
pub fn to_vectors(array: &Bound<'_, PyAny>) -> PyResult<Value> {
    Ok(match to_column(array)? {
        Column::Reals(numbers) => Value::Vector(numbers.into()),
        rows => Value::List(rows.iter().collect()),
    })
}
