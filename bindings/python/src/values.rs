//! Single values, to and from Python's objects.

use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyBytes, PyDict, PyFloat, PyInt, PyList, PyString, PyTuple};
use voxyard::{Bounds, Line, Point, Polygon, Record, Type, Value};

use crate::errors::{exception, invalid, mismatch};
use crate::{arrays, imported};

/// As deep as the database lets values nest. A list that holds itself ends here.
const MAX_NESTING: usize = 100;

/// A value that stays as it is on its way to a later query: a ship, or a column of candidates.
#[pyclass(frozen, eq, module = "voxyard._native")]
#[derive(PartialEq)]
pub struct Handle(pub Value);

#[pymethods]
impl Handle {
    #[getter]
    fn ship_id(&self) -> Option<i64> {
        if let Value::Ship(ship) = &self.0 { ship.id() } else { None }
    }
}

/// `value` as an object. `connection` is a weak reference, through which a ship draws itself.
pub fn to_object<'py>(
    value: &Value,
    connection: &Bound<'py, PyAny>,
) -> PyResult<Bound<'py, PyAny>> {
    let (py, part) = (connection.py(), |value| to_object(value, connection));
    let triples = |corners: &Vec<Point>| corners.iter().map(triple).collect::<Vec<_>>();
    match value {
        Value::Null => Ok(py.None().into_bound(py)),
        Value::Bool(truth) => truth.into_bound_py_any(py),
        Value::Integer(integer) => integer.into_bound_py_any(py),
        Value::Real(real) => real.into_bound_py_any(py),
        Value::Text(text) => (**text).into_bound_py_any(py),
        Value::Blob(bytes) => Ok(PyBytes::new(py, bytes).into_any()),
        Value::Point(point) => imported!(py, "voxyard._geometry", "Point")?.call1(triple(point)),
        Value::Box(bounds) => {
            let [low, high] = [bounds.low, bounds.high].map(|it| to_object(&it.into(), connection));
            imported!(py, "voxyard._geometry", "Box")?.call1((low?, high?))
        }
        Value::Line(line) => {
            let parts = PyTuple::new(py, line.parts().iter().map(triples))?;
            imported!(py, "voxyard._geometry", "Line")?.call1(parts)
        }
        Value::Polygon(polygon) => {
            let rings = |part: &Vec<_>| part.iter().map(triples).collect::<Vec<_>>();
            let parts: Vec<_> = polygon.parts().iter().map(rings).collect();
            imported!(py, "voxyard._geometry", "Polygon")?.call_method1("from_parts", (parts,))
        }
        Value::List(items) => {
            items.iter().map(part).collect::<PyResult<Vec<_>>>()?.into_bound_py_any(py)
        }
        Value::Record(record) => {
            let entries = PyDict::new(py);
            record.iter().try_for_each(|(key, value)| entries.set_item(key, part(value)?))?;
            Ok(entries.into_any())
        }
        Value::Vector(numbers) => arrays::filled(py, numbers.len(), "float64", numbers),
        Value::Ship(_) => {
            let handle = Handle(value.clone());
            imported!(py, "voxyard._ship", "Ship")?.call1((handle, connection.call0()?))
        }
        other => Err(mismatch(format!("Python has no type for {other}"))),
    }
}

fn triple(point: &Point) -> (f64, f64, f64) {
    (point.x, point.y, point.z)
}

pub fn to_value(object: &Bound<'_, PyAny>) -> PyResult<Value> {
    nested_value(object, 0)
}

pub fn to_record(entries: &Bound<'_, PyDict>) -> PyResult<Record> {
    nested_record(entries, 0)
}

fn nested_value(object: &Bound<'_, PyAny>, depth: usize) -> PyResult<Value> {
    let py = object.py();
    Ok(if depth > MAX_NESTING {
        return Err(invalid(format!("a value may nest {MAX_NESTING} deep")));
    } else if object.is_none() {
        Value::Null
    } else if let Ok(real) = object.cast::<PyFloat>() {
        real.value().into()
    } else if let Ok(truth) = object.cast::<PyBool>() {
        truth.is_true().into()
    } else if object.is_instance_of::<PyInt>() {
        let too_large = |_| invalid("a whole number must fit in 64 bits".into());
        Value::Integer(object.extract().map_err(too_large)?)
    } else if let Ok(text) = object.cast::<PyString>() {
        to_text(text)?.into()
    } else if let Ok(bytes) = object.cast::<PyBytes>() {
        Value::Blob(bytes.as_bytes().into())
    } else if let Some(geometry) = to_geometry(object)? {
        geometry
    } else if object.is_instance_of::<PyList>() || object.is_instance_of::<PyTuple>() {
        let items = object.try_iter()?.map(|item| nested_value(&item?, depth + 1));
        Value::List(items.collect::<PyResult<_>>()?)
    } else if let Ok(entries) = object.cast::<PyDict>() {
        nested_record(entries, depth + 1)?.into()
    } else if object.is_instance(imported!(py, "voxyard._ship", "Ship")?)? {
        nested_value(&object.getattr("_handle")?, depth)?
    } else if let Ok(handle) = object.cast::<Handle>() {
        handle.get().0.clone()
    } else {
        let plain = imported!(py, "voxyard._conversion", "plain")?.call1((object,))?;
        if plain.is_instance(imported!(py, "numpy", "ndarray")?)? {
            arrays::to_vectors(&plain)?
        } else {
            nested_value(&plain, depth + 1)?
        }
    })
}

fn nested_record(entries: &Bound<'_, PyDict>, depth: usize) -> PyResult<Record> {
    // Converting a value can run Python code, which could change the original.
    let entry = |(key, value): (Bound<'_, PyAny>, Bound<'_, PyAny>)| {
        let not_text = |_| mismatch(format!("the key {key:?} of a record is not text"));
        let key = to_text(key.cast().map_err(not_text)?)?;
        Ok((key.to_owned(), nested_value(&value, depth)?))
    };
    entries.copy()?.iter().map(entry).collect()
}

fn to_text<'a>(text: &'a Bound<'_, PyString>) -> PyResult<&'a str> {
    text.to_str().map_err(|cause| invalid(format!("text must be Unicode: {cause}")))
}

fn to_geometry(object: &Bound<'_, PyAny>) -> PyResult<Option<Value>> {
    let py = object.py();
    let point = |(x, y, z)| Point::new(x, y, z);
    let points = |corners: Vec<_>| corners.into_iter().map(point).collect::<Vec<_>>();
    let rings = |rings: Vec<_>| rings.into_iter().map(points).collect::<Vec<_>>();
    let not_numbers = |_| mismatch(format!("the coordinates of {object} are not all numbers"));
    Ok(Some(if object.is_instance(imported!(py, "voxyard._geometry", "Point")?)? {
        point(object.extract().map_err(not_numbers)?).into()
    } else if !object.is_instance(imported!(py, "voxyard._geometry", "Shape")?)? {
        return Ok(None);
    } else if object.is_instance(imported!(py, "voxyard._geometry", "Box")?)? {
        let corner = |name| object.getattr(name)?.extract().map(point);
        Bounds::new(corner("low")?, corner("high")?).into()
    } else if object.is_instance(imported!(py, "voxyard._geometry", "Line")?)? {
        Line::from_parts(rings(object.getattr("parts")?.extract()?)).map_err(exception)?.into()
    } else {
        let parts: Vec<_> = object.getattr("parts")?.extract()?;
        Polygon::from_parts(parts.into_iter().map(rings).collect()).map_err(exception)?.into()
    }))
}

/// The one type that holds all of these values, or else [`Type::Any`]. If there are only NULLs, it
/// is the type that was `expected`.
pub fn common_type<'a>(values: impl IntoIterator<Item = &'a Value>, expected: Type) -> Type {
    let types = values.into_iter().filter(|value| !value.is_null()).map(Value::ty);
    let common = types.reduce(|a, b| match (a, b) {
        _ if a == b => a,
        (Type::Integer | Type::Real, Type::Integer | Type::Real) => Type::Real,
        (Type::List | Type::Vector, Type::List | Type::Vector) => Type::List,
        _ => Type::Any,
    });
    common.unwrap_or(if expected == Type::Number { Type::Real } else { expected })
}
