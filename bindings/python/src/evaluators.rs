//! Python's functions as evaluators.

use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict, PyTuple};
use voxyard::{BatchCall, Column, Cost, Evaluator, Record, RowCall, Signature, Type, Value};

use crate::arrays::{filled, to_array, to_column};
use crate::errors::{in_evaluator, invalid};
use crate::values::{to_object, to_value};

/// What `voxyard._evaluators.Declaration` holds, apart from the function.
#[derive(FromPyObject)]
pub struct Declaration {
    name: String,
    /// Each one's name and type, and whether it takes NULL.
    parameters: Vec<(String, String, bool)>,
    variadic: bool,
    returns: String,
    batch: bool,
    cost: String,
    random: bool,
    impure: bool,
    lower_bound: Option<String>,
    help: String,
}

impl Declaration {
    /// The evaluator that calls `function`. `connection` is a weak reference.
    pub fn evaluator(self, function: Py<PyAny>, connection: Py<PyAny>) -> PyResult<Evaluator> {
        let mut signature = Signature::new(type_named(&self.returns)?);
        for (name, ty, is_nullable) in self.parameters {
            let takes = if is_nullable { Signature::takes_nullable } else { Signature::takes };
            signature = takes(signature, name, type_named(&ty)?);
        }
        if self.variadic {
            signature = signature.variadic();
        }
        let function = Function { function, connection, is_random: self.random };
        let evaluator = if self.batch {
            Evaluator::by_batch(self.name, signature, move |call| {
                Python::attach(|py| function.on_batch(py, call).map_err(in_evaluator))
            })
        } else {
            Evaluator::by_row(self.name, signature, move |call| {
                Python::attach(|py| function.on_row(py, &call).map_err(in_evaluator))
            })
        };
        // Other threads would only queue for the GIL, and would not see the caller's thread-locals.
        let mut evaluator =
            evaluator.on_calling_thread().cost(cost_named(&self.cost)?).help(self.help);
        if self.random {
            evaluator = evaluator.random();
        }
        if self.impure {
            evaluator = evaluator.impure();
        }
        Ok(self.lower_bound.into_iter().fold(evaluator, Evaluator::lower_bound))
    }
}

fn type_named(name: &str) -> PyResult<Type> {
    use Type::*;
    let types = [
        Any, Bool, Integer, Real, Text, Blob, Point, Box, Line, Polygon, Geometry, List, Record,
        Vector, Object,
    ];
    types.into_iter().find(|ty| ty.name() == name).ok_or_else(|| invalid(format!("no type {name}")))
}

fn cost_named(name: &str) -> PyResult<Cost> {
    match name {
        "cheap" => Ok(Cost::Cheap),
        "moderate" => Ok(Cost::Moderate),
        "expensive" => Ok(Cost::Expensive),
        _ => Err(invalid(format!("a cost is 'cheap', 'moderate' or 'expensive', not '{name}'"))),
    }
}

struct Function {
    function: Py<PyAny>,
    connection: Py<PyAny>,
    is_random: bool,
}

impl Function {
    fn on_row(&self, py: Python<'_>, call: &RowCall<'_>) -> PyResult<Value> {
        let arguments = call.arguments.iter().map(|it| to_object(it, self.connection.bind(py)));
        let seed = || Ok(call.seed.into_pyobject(py)?.into_any());
        to_value(&self.call(py, arguments, seed)?)
    }

    fn on_batch(&self, py: Python<'_>, call: BatchCall) -> PyResult<Column> {
        let BatchCall { columns, seeds, .. } = call;
        let array = |column| to_array(&packed(column), Type::Any, self.connection.bind(py));
        let seed = || filled(py, seeds.len(), "uint64", &seeds);
        let results = self.call(py, columns.into_iter().map(array), seed)?;
        results.cast().map_or_else(|_| to_column(&results), |it| records(it, seeds.len()))
    }

    fn call<'py>(
        &self,
        py: Python<'py>,
        arguments: impl Iterator<Item = PyResult<Bound<'py, PyAny>>>,
        seed: impl FnOnce() -> PyResult<Bound<'py, PyAny>>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let arguments = PyTuple::new(py, arguments.collect::<PyResult<Vec<_>>>()?)?;
        let keywords = self.is_random.then(|| [("seed", seed()?)].into_py_dict(py)).transpose()?;
        self.function.bind(py).call(arguments, keywords.as_ref())
    }
}

/// Lists of numbers, such as `[x, y]`, are as good as vectors.
fn packed(column: Column) -> Column {
    let vector = |list: Value| list.get::<Vec<f64>>().ok().map(|it| Value::Vector(it.into()));
    if let Column::Values(_) = column
        && let Some(matrix @ Column::Vectors(_)) = column.iter().map(vector).collect()
    {
        return matrix;
    }
    column
}

/// Named columns as one column of records.
fn records(columns: &Bound<'_, PyDict>, rows: usize) -> PyResult<Column> {
    let mut named = Vec::new();
    for (name, items) in columns.copy()? {
        let (name, column) = (name.extract::<String>()?, to_column(&items)?);
        if column.len() != rows {
            return Err(invalid(format!("`{name}` has {} results for {rows} calls", column.len())));
        }
        named.push((std::sync::Arc::<str>::from(name), column));
    }
    let entries = |row| named.iter().map(move |(name, it)| (name.clone(), it.get(row).into()));
    Ok(Column::Values((0..rows).map(|row| Record::from_iter(entries(row)).into()).collect()))
}
