//! Values as one plain struct, which serves context, rows, arguments and results alike.

use std::any::Any;
use std::ffi::{c_char, c_void};
use std::ptr;

use voxyard::{Bounds, Error, ErrorKind, Line, Point, Polygon, Record, Result, Type, Value};

use crate::boundary::{invalid, slice, terminated, text};
use crate::error::c_string;

/// The type of a value: one of the `VOXYARD_TYPE_` codes, which say what fields hold it.
pub type voxyard_type = i32;

/// No value.
pub const VOXYARD_TYPE_NULL: voxyard_type = 0;
/// `integer` is 0 or 1.
pub const VOXYARD_TYPE_BOOL: voxyard_type = 1;
/// `integer`.
pub const VOXYARD_TYPE_INTEGER: voxyard_type = 2;
/// `real`. NaN counts as NULL.
pub const VOXYARD_TYPE_REAL: voxyard_type = 3;
/// `data` has `length` bytes of UTF-8. In a value from voxyard, a NUL follows them.
pub const VOXYARD_TYPE_TEXT: voxyard_type = 4;
/// `data` has `length` bytes.
pub const VOXYARD_TYPE_BLOB: voxyard_type = 5;
/// `point`.
pub const VOXYARD_TYPE_POINT: voxyard_type = 6;
/// `data` has two `voxyard_point`s, the low corner and the high one, and `length` is 2.
pub const VOXYARD_TYPE_BOX: voxyard_type = 7;
/// `data` has `length` `voxyard_point`s. One whose x is NaN comes before each further part.
pub const VOXYARD_TYPE_LINE: voxyard_type = 8;
/// `data` has `length` `voxyard_point`s. One whose x is NaN comes before each hole, and two such
/// before each further part.
pub const VOXYARD_TYPE_POLYGON: voxyard_type = 9;
/// `data` has `length` `voxyard_value`s.
pub const VOXYARD_TYPE_LIST: voxyard_type = 10;
/// `data` has `length` `voxyard_field`s.
pub const VOXYARD_TYPE_RECORD: voxyard_type = 11;
/// `data` has `length` doubles.
pub const VOXYARD_TYPE_VECTOR: voxyard_type = 12;
/// Only from voxyard: `integer` is its id, and `length` is 1 if it is stored and so has one.
pub const VOXYARD_TYPE_SHIP: voxyard_type = 13;
/// Only in a signature: a point, a box, a line or a polygon.
pub const VOXYARD_TYPE_GEOMETRY: voxyard_type = 14;
/// Only in a signature: any value.
pub const VOXYARD_TYPE_ANY: voxyard_type = 15;

/// As deep as the database lets values nest. A list that holds itself ends here.
const MAX_NESTING: usize = 100;

/// A place in space.
#[repr(C)]
#[derive(Clone, Copy, Default)]
#[expect(missing_docs, reason = "the axes need none")]
pub struct voxyard_point {
    pub x: f64,
    pub y: f64,
    pub z: f64,
}

const GAP: voxyard_point = voxyard_point { x: f64::NAN, y: f64::NAN, z: f64::NAN };

impl From<Point> for voxyard_point {
    fn from(Point { x, y, z }: Point) -> Self {
        Self { x, y, z }
    }
}

impl From<voxyard_point> for Point {
    fn from(voxyard_point { x, y, z }: voxyard_point) -> Self {
        Self { x, y, z }
    }
}

/// Anything that an expression can give. All zeros is NULL. It does not own its `data`.
#[repr(C)]
#[derive(Clone, Copy, Default)]
#[expect(missing_docs, reason = "the codes of the types describe the fields")]
pub struct voxyard_value {
    pub r#type: voxyard_type,
    pub integer: i64,
    pub real: f64,
    pub point: voxyard_point,
    pub data: *const c_void,
    pub length: usize,
}

/// One entry of a record.
#[repr(C)]
pub struct voxyard_field {
    /// Its key.
    pub name: *const c_char,
    /// Its value.
    pub value: voxyard_value,
}

/// A truth value, which is false for 0.
#[unsafe(no_mangle)]
pub extern "C" fn voxyard_value_bool(truth: i32) -> voxyard_value {
    voxyard_value { integer: (truth != 0).into(), ..voxyard_value::of(VOXYARD_TYPE_BOOL) }
}

/// A whole number.
#[unsafe(no_mangle)]
pub extern "C" fn voxyard_value_integer(integer: i64) -> voxyard_value {
    voxyard_value { integer, ..voxyard_value::of(VOXYARD_TYPE_INTEGER) }
}

/// A real number.
#[unsafe(no_mangle)]
pub extern "C" fn voxyard_value_real(real: f64) -> voxyard_value {
    voxyard_value { real, ..voxyard_value::of(VOXYARD_TYPE_REAL) }
}

/// A point.
#[unsafe(no_mangle)]
pub extern "C" fn voxyard_value_point(x: f64, y: f64, z: f64) -> voxyard_value {
    voxyard_value { point: voxyard_point { x, y, z }, ..voxyard_value::of(VOXYARD_TYPE_POINT) }
}

/// Text, which the value points to and does not copy.
#[unsafe(no_mangle)]
pub extern "C" fn voxyard_value_text(text: *const c_char, length: usize) -> voxyard_value {
    voxyard_value { data: text.cast(), length, ..voxyard_value::of(VOXYARD_TYPE_TEXT) }
}

fn no_such_type(code: voxyard_type, place: &str) -> Error {
    Error::new(ErrorKind::Type, format!("{place} cannot have the type {code}"))
}

/// The type of a parameter or a result.
pub(crate) fn declared(code: voxyard_type) -> Result<Type> {
    Ok(match code {
        VOXYARD_TYPE_BOOL => Type::Bool,
        VOXYARD_TYPE_INTEGER => Type::Integer,
        VOXYARD_TYPE_REAL => Type::Real,
        VOXYARD_TYPE_TEXT => Type::Text,
        VOXYARD_TYPE_BLOB => Type::Blob,
        VOXYARD_TYPE_POINT => Type::Point,
        VOXYARD_TYPE_BOX => Type::Box,
        VOXYARD_TYPE_LINE => Type::Line,
        VOXYARD_TYPE_POLYGON => Type::Polygon,
        VOXYARD_TYPE_LIST => Type::List,
        VOXYARD_TYPE_RECORD => Type::Record,
        VOXYARD_TYPE_VECTOR => Type::Vector,
        VOXYARD_TYPE_SHIP => Type::Object,
        VOXYARD_TYPE_GEOMETRY => Type::Geometry,
        VOXYARD_TYPE_ANY => Type::Any,
        _ => return Err(no_such_type(code, "a parameter or a result")),
    })
}

impl voxyard_value {
    fn of(r#type: voxyard_type) -> Self {
        Self { r#type, ..Self::default() }
    }

    fn pointing<T>(r#type: voxyard_type, items: &[T]) -> Self {
        let data = if items.is_empty() { ptr::null() } else { items.as_ptr().cast() };
        Self { data, length: items.len(), ..Self::of(r#type) }
    }

    /// A copy of the game's value, whose `data` must be as its type says.
    pub(crate) unsafe fn read(&self) -> Result<Value> {
        unsafe { self.read_nested(0) }
    }

    unsafe fn read_nested(&self, depth: usize) -> Result<Value> {
        if depth > MAX_NESTING {
            return Err(invalid(format!("a value may nest {MAX_NESTING} deep")));
        }
        unsafe {
            Ok(match self.r#type {
                VOXYARD_TYPE_NULL => Value::Null,
                VOXYARD_TYPE_BOOL => (self.integer != 0).into(),
                VOXYARD_TYPE_INTEGER => self.integer.into(),
                VOXYARD_TYPE_REAL => self.real.into(),
                VOXYARD_TYPE_TEXT => text(self.data.cast(), self.length, "data")?.into(),
                VOXYARD_TYPE_BLOB => Value::Blob(self.items()?.into()),
                VOXYARD_TYPE_POINT => Value::Point(self.point.into()),
                VOXYARD_TYPE_BOX => match *self.items::<voxyard_point>()? {
                    [low, high] => Bounds::new(low.into(), high.into()).into(),
                    _ => return Err(invalid(format!("a box has 2 corners, not {}", self.length))),
                },
                VOXYARD_TYPE_LINE => Line::from_parts(runs(self.items()?))?.into(),
                VOXYARD_TYPE_POLYGON => {
                    let parts = runs(self.items()?).split(Vec::is_empty).map(Vec::from).collect();
                    Polygon::from_parts(parts)?.into()
                }
                VOXYARD_TYPE_LIST => {
                    let items = self.items::<Self>()?.iter().map(|it| it.read_nested(depth + 1));
                    Value::List(items.collect::<Result<_>>()?)
                }
                VOXYARD_TYPE_RECORD => {
                    let entry = |voxyard_field { name, value }: &voxyard_field| {
                        Ok((terminated(*name, "name")?, value.read_nested(depth + 1)?))
                    };
                    self.items()?.iter().map(entry).collect::<Result<Record>>()?.into()
                }
                VOXYARD_TYPE_VECTOR => Value::Vector(self.items()?.into()),
                code => return Err(no_such_type(code, "a value from the game")),
            })
        }
    }

    unsafe fn items<T>(&self) -> Result<&[T]> {
        unsafe { slice(self.data.cast(), self.length, "data") }
    }
}

/// The runs of points between gaps.
fn runs(points: &[voxyard_point]) -> Vec<Vec<Point>> {
    let runs = points.split(|point| point.x.is_nan());
    runs.map(|run| run.iter().copied().map(Point::from).collect()).collect()
}

fn joined(runs: &[Vec<Point>]) -> Vec<voxyard_point> {
    let run = |run: &Vec<Point>| run.iter().copied().map(voxyard_point::from).collect::<Vec<_>>();
    runs.iter().map(run).collect::<Vec<_>>().join(&GAP)
}

/// The memory that values point to while the game reads them.
#[derive(Default)]
pub(crate) struct Arena(Vec<Box<dyn Any>>);

impl Arena {
    /// `value` for the game, which may read it for as long as both it and this arena last.
    pub fn lend(&mut self, value: &Value) -> voxyard_value {
        match value {
            Value::Bool(truth) => voxyard_value_bool((*truth).into()),
            Value::Integer(integer) => voxyard_value_integer(*integer),
            Value::Real(real) => voxyard_value_real(*real),
            Value::Text(text) => {
                let terminated = self.keep(VOXYARD_TYPE_TEXT, [text.as_bytes(), b"\0"].concat());
                voxyard_value { length: text.len(), ..terminated }
            }
            Value::Blob(bytes) => voxyard_value::pointing(VOXYARD_TYPE_BLOB, bytes),
            Value::Point(point) => voxyard_value_point(point.x, point.y, point.z),
            Value::Box(it) => self.keep(VOXYARD_TYPE_BOX, joined(&[vec![it.low, it.high]])),
            Value::Line(line) => self.keep(VOXYARD_TYPE_LINE, joined(line.parts())),
            Value::Polygon(polygon) => {
                self.keep(VOXYARD_TYPE_POLYGON, joined(&polygon.parts().join(&Vec::new())))
            }
            Value::List(items) => {
                let items = items.iter().map(|item| self.lend(item)).collect();
                self.keep(VOXYARD_TYPE_LIST, items)
            }
            Value::Record(record) => {
                let field = |(key, value)| voxyard_field {
                    name: self
                        .keep(VOXYARD_TYPE_TEXT, c_string(key).into_bytes_with_nul())
                        .data
                        .cast(),
                    value: self.lend(value),
                };
                let fields = record.iter().map(field).collect();
                self.keep(VOXYARD_TYPE_RECORD, fields)
            }
            Value::Vector(numbers) => voxyard_value::pointing(VOXYARD_TYPE_VECTOR, numbers),
            Value::Ship(ship) => voxyard_value {
                integer: ship.id().unwrap_or(0),
                length: ship.id().is_some().into(),
                ..voxyard_value::of(VOXYARD_TYPE_SHIP)
            },
            _ => voxyard_value::default(),
        }
    }

    fn keep<T: 'static>(&mut self, r#type: voxyard_type, items: Vec<T>) -> voxyard_value {
        let value = voxyard_value::pointing(r#type, &items);
        self.0.push(Box::new(items));
        value
    }
}
