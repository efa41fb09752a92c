//! Values as Arrow's arrays.

use std::sync::Arc;

use arrow_array::{
    ArrayRef, BooleanArray, Float64Array, Int64Array, LargeBinaryArray, LargeListArray,
    LargeStringArray, NullArray, RecordBatch, RecordBatchOptions, StructArray,
};
use arrow_buffer::{NullBuffer, OffsetBuffer};
use arrow_schema::{ArrowError, Field, Fields, Schema};
use voxyard::{Point, Record, Rows, Type, Value};

use crate::values::common_type;

pub fn batch(rows: &Rows) -> Result<RecordBatch, ArrowError> {
    let column = |(place, ty): (usize, &Type)| {
        array(&Vec::from_iter(rows.iter().map(|row| row[place].clone())), *ty)
    };
    let arrays = rows.types().iter().enumerate().map(column).collect::<Result<Vec<_>, _>>()?;
    let schema = Schema::new(fields(rows.columns(), &arrays));
    let length = RecordBatchOptions::new().with_row_count(Some(rows.len()));
    RecordBatch::try_new_with_options(schema.into(), arrays, &length)
}

fn fields(names: &[impl AsRef<str>], arrays: &[ArrayRef]) -> Fields {
    let types = arrays.iter().map(|array| array.data_type().clone());
    names.iter().zip(types).map(|(name, ty)| Field::new(name.as_ref(), ty, true)).collect()
}

fn array(values: &[Value], expected: Type) -> Result<ArrayRef, ArrowError> {
    let present = || values.iter().map(|value| (!value.is_null()).then_some(value));
    let nulls = || Some(NullBuffer::from_iter(present().map(|value| value.is_some())));
    Ok(match common_type(values, expected) {
        Type::Bool => Arc::new(BooleanArray::from_iter(present().map(|it| it?.get::<bool>().ok()))),
        Type::Integer => Arc::new(Int64Array::from_iter(present().map(|it| it?.get::<i64>().ok()))),
        Type::Real => Arc::new(Float64Array::from_iter(present().map(|it| it?.get::<f64>().ok()))),
        Type::Blob => {
            Arc::new(LargeBinaryArray::from_iter(present().map(|it| it?.get::<&[u8]>().ok())))
        }
        Type::Object => {
            let id = |value: &Value| if let Value::Ship(ship) = value { ship.id() } else { None };
            Arc::new(Int64Array::from_iter(values.iter().map(id)))
        }
        Type::List | Type::Vector | Type::Line | Type::Polygon => {
            let lists: Vec<Vec<Value>> = values.iter().map(items).collect();
            let offsets = OffsetBuffer::from_lengths(lists.iter().map(Vec::len));
            let item_type = if expected == Type::Vector { Type::Real } else { Type::Any };
            let items = array(&lists.concat(), item_type)?;
            let field = Field::new_list_field(items.data_type().clone(), true);
            Arc::new(LargeListArray::try_new(field.into(), offsets, items, nulls())?)
        }
        Type::Record | Type::Point | Type::Box => {
            let records: Vec<Record> = values.iter().map(record).collect();
            // Collecting keeps each key once, in the order in which they first appear.
            let keys = records.iter().flat_map(Record::iter).map(|(key, _)| (key, Value::Null));
            let keys = Record::from_iter(keys);
            let keys: Vec<&str> = keys.iter().map(|(key, _)| key).collect();
            let member = |key: &&str| {
                let values = records.iter().map(|it| it.get(key).cloned().unwrap_or_default());
                array(&Vec::from_iter(values), Type::Any)
            };
            let members = keys.iter().map(member).collect::<Result<Vec<_>, _>>()?;
            let fields = fields(&keys, &members);
            Arc::new(StructArray::try_new_with_length(fields, members, nulls(), values.len())?)
        }
        ty if ty != Type::Text && values.iter().all(Value::is_null) => {
            Arc::new(NullArray::new(values.len()))
        }
        // Text, and a mixture of types as it would be printed.
        _ => Arc::new(LargeStringArray::from_iter(present().map(|it| it.map(Value::to_string)))),
    })
}

fn items(value: &Value) -> Vec<Value> {
    match value {
        Value::Null => Vec::new(),
        Value::Line(line) => line.parts().iter().cloned().map(Value::from).collect(),
        Value::Polygon(polygon) => polygon.parts().iter().cloned().map(Value::from).collect(),
        list => list.get().unwrap_or_default(),
    }
}

fn record(value: &Value) -> Record {
    match value {
        &Value::Point(Point { x, y, z }) => {
            Record::from_iter([("x", x.into()), ("y", y.into()), ("z", z.into())])
        }
        Value::Box(it) => Record::from_iter([("low", it.low.into()), ("high", it.high.into())]),
        Value::Record(record) => record.clone(),
        _ => Record::default(),
    }
}
