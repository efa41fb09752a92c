//! Arrow's arrays as values.

use arrow_array::cast::AsArray;
use arrow_array::types::{
    Float32Type, Float64Type, Int8Type, Int16Type, Int32Type, Int64Type, UInt8Type, UInt16Type,
    UInt32Type, UInt64Type,
};
use arrow_array::{Array, ArrayRef, ArrowPrimitiveType, RecordBatchReader};
use arrow_schema::{ArrowError, DataType};
use voxyard::{Bounds, Column, Point, Record, Value};

type Values = Result<Vec<Value>, ArrowError>;

pub fn columns(batches: impl RecordBatchReader) -> Result<Vec<(String, Column)>, ArrowError> {
    let schema = batches.schema();
    let mut columns: Vec<_> = schema.fields().iter().map(|it| (it.name(), Vec::new())).collect();
    for batch in batches {
        for ((name, column), array) in columns.iter_mut().zip(batch?.columns()) {
            column.extend(values(array).map_err(|cause| match cause {
                ArrowError::CastError(why) => ArrowError::CastError(format!("`{name}`: {why}")),
                other => other,
            })?);
        }
    }
    // Collecting packs vectors into a matrix, whose rows can be positions.
    Ok(columns.into_iter().map(|(name, it)| (name.clone(), Column::from_iter(it))).collect())
}

fn values(array: &dyn Array) -> Values {
    let blob = |bytes: Option<&[u8]>| bytes.map_or(Value::Null, |it| Value::Blob(it.into()));
    Ok(match array.data_type() {
        DataType::Null => vec![Value::Null; array.len()],
        DataType::Boolean => array.as_boolean().iter().map(Value::from).collect(),
        DataType::Int8 => numbers::<Int8Type, i64>(array),
        DataType::Int16 => numbers::<Int16Type, i64>(array),
        DataType::Int32 => numbers::<Int32Type, i64>(array),
        DataType::Int64 => numbers::<Int64Type, i64>(array),
        DataType::UInt8 => numbers::<UInt8Type, i64>(array),
        DataType::UInt16 => numbers::<UInt16Type, i64>(array),
        DataType::UInt32 => numbers::<UInt32Type, i64>(array),
        DataType::UInt64 => {
            let integers = array.as_primitive::<UInt64Type>().iter();
            let too_large = |_| ArrowError::CastError("a whole number must fit in 64 bits".into());
            let signed = integers.map(|it| it.map(i64::try_from).transpose().map(Value::from));
            signed.collect::<Result<_, _>>().map_err(too_large)?
        }
        DataType::Float32 => numbers::<Float32Type, f64>(array),
        DataType::Float64 => numbers::<Float64Type, f64>(array),
        DataType::Utf8 => array.as_string::<i32>().iter().map(Value::from).collect(),
        DataType::LargeUtf8 => array.as_string::<i64>().iter().map(Value::from).collect(),
        DataType::Utf8View => array.as_string_view().iter().map(Value::from).collect(),
        DataType::Binary => array.as_binary::<i32>().iter().map(blob).collect(),
        DataType::LargeBinary => array.as_binary::<i64>().iter().map(blob).collect(),
        DataType::BinaryView => array.as_binary_view().iter().map(blob).collect(),
        DataType::List(_) => lists(array.as_list::<i32>().iter())?,
        DataType::LargeList(_) => lists(array.as_list::<i64>().iter())?,
        DataType::FixedSizeList(..) => lists(array.as_fixed_size_list().iter())?,
        DataType::Struct(fields) => {
            let members = array.as_struct().columns().iter().map(|member| values(member));
            let members = members.collect::<Result<Vec<_>, _>>()?;
            let names = || fields.iter().map(|field| field.name().as_str());
            let record = |row: usize| names().zip(members.iter().map(move |it| it[row].clone()));
            each_valid(array, |row| geometry_or_record(record(row).collect()))
        }
        DataType::Dictionary(..) => {
            let dictionary = array.as_any_dictionary();
            let (keys, entries) = (values(dictionary.keys())?, values(dictionary.values())?);
            let entry = |row: usize| entries.get(keys[row].get::<usize>().ok()?).cloned();
            each_valid(array, |row| entry(row).into())
        }
        other => return Err(ArrowError::CastError(format!("Arrow's {other} cannot be stored"))),
    })
}

fn numbers<T, Wide>(array: &dyn Array) -> Vec<Value>
where
    T: ArrowPrimitiveType,
    Wide: From<T::Native> + Into<Value>,
{
    array.as_primitive::<T>().iter().map(|number| number.map(Wide::from).into()).collect()
}

fn each_valid(array: &dyn Array, value: impl Fn(usize) -> Value) -> Vec<Value> {
    (0..array.len()).map(|row| array.is_valid(row).then(|| value(row)).into()).collect()
}

/// A list of reals is a vector, as an array of NumPy's is.
fn lists(lists: impl Iterator<Item = Option<ArrayRef>>) -> Values {
    let list = |items: Option<ArrayRef>| {
        let Some(items) = items else { return Ok(Value::Null) };
        let items = values(&items)?;
        let real = |item: &Value| if let Value::Real(real) = item { Some(*real) } else { None };
        let vector = items.iter().map(real).collect::<Option<_>>().filter(|_| !items.is_empty());
        Ok(vector.map_or_else(|| items.into(), Value::Vector))
    };
    lists.map(list).collect()
}

fn geometry_or_record(record: Record) -> Value {
    let entries: Vec<_> = record.iter().collect();
    match entries[..] {
        [("x", &Value::Real(x)), ("y", &Value::Real(y))] => Point::new(x, y, 0.0).into(),
        [("x", &Value::Real(x)), ("y", &Value::Real(y)), ("z", &Value::Real(z))] => {
            Point::new(x, y, z).into()
        }
        [("low", &Value::Point(low)), ("high", &Value::Point(high))] => {
            Bounds::new(low, high).into()
        }
        _ => record.into(),
    }
}
