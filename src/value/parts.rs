//! Reading and replacing the parts of a value.

use std::sync::Arc;

use super::{Record, Value};
use crate::error::{Result, error};
use crate::geometry::{Bounds, Point};

/// `whole.name`, if there is such a part.
pub fn key(whole: &Value, name: &str) -> Option<Value> {
    if let Value::Record(record) = whole {
        return record.get(name).cloned();
    }
    let shape = whole.as_shape()?;
    Some(match name {
        "x" | "X" => shape.centre().x.into(),
        "y" | "Y" => shape.centre().y.into(),
        "z" | "Z" => shape.centre().z.into(),
        "low" => shape.bounds().low.into(),
        "high" => shape.bounds().high.into(),
        _ => return None,
    })
}

/// `whole` with `part` under `keys`. Records on the way are made if they are missing.
pub fn with_key(whole: &Value, keys: &[Arc<str>], part: Value) -> Result<Value> {
    let Some((name, deeper)) = keys.split_first() else { return Ok(part) };
    let part = with_key(&key(whole, name).unwrap_or_default(), deeper, part)?;
    let axis = ["x", "y", "z"].iter().position(|axis| name.eq_ignore_ascii_case(axis));
    Ok(match (whole, axis, &**name) {
        (Value::Null, ..) => Record::default().with(name, part).into(),
        (Value::Record(record), ..) => record.with(name, part).into(),
        (Value::Point(point), Some(axis), _) => {
            let mut coordinates = point.to_array();
            coordinates[axis] = part.get()?;
            Point::from(coordinates).into()
        }
        (Value::Box(bounds), _, "low") => Bounds::new(part.get()?, bounds.high).into(),
        (Value::Box(bounds), _, "high") => Bounds::new(bounds.low, part.get()?).into(),
        _ => return Err(error!(Type, "cannot set `{name}` of {}", whole.describe())),
    })
}

/// `whole[place]`. Places count from 1, and from -1 at the end.
#[inline]
pub fn item(whole: &Value, place: &Value) -> Result<Value> {
    let among = |length: usize| -> Result<Option<usize>> {
        let place: i64 = place.get()?;
        let from_start = if place < 0 { length as i64 + place } else { place - 1 };
        Ok(usize::try_from(from_start).ok().filter(|place| *place < length))
    };
    Ok(match whole {
        _ if whole.is_null() || place.is_null() => Value::Null,
        Value::Record(_) => key(whole, place.get()?).unwrap_or_default(),
        Value::List(items) => {
            among(items.len())?.map(|place| items[place].clone()).unwrap_or_default()
        }
        Value::Vector(numbers) => among(numbers.len())?.map(|place| numbers[place]).into(),
        _ => return Err(error!(Type, "{} has no items", whole.describe())),
    })
}
