//! The serializer that makes a [`Value`].

use std::borrow::Cow;
use std::sync::Arc;

use serde::ser::{self, Serialize};
use smallvec::SmallVec;

use super::{Fault, intact};
use crate::geometry::{Bounds, Point};
use crate::value::{MAX_NESTING, Record, Value};

type Written<T = Value> = Result<T, Fault>;

#[derive(Clone, Copy)]
pub(super) struct Writer {
    /// Lists and records around the value being written. A context is at 0.
    depth: usize,
}

impl Writer {
    pub const CONTEXT: Self = Self { depth: 0 };
    pub const VALUE: Self = Self { depth: 1 };

    fn inner(self) -> Written<Self> {
        if self.depth > MAX_NESTING {
            return Err(Fault::new(format!("nested more than {MAX_NESTING} deep")));
        }
        Ok(Self { depth: self.depth + 1 })
    }

    fn items(self, name: Name) -> Written<Items> {
        Ok(Items { writer: self.inner()?, name, items: SmallVec::new() })
    }

    fn fields(self, name: Name) -> Written<Fields> {
        Ok(Fields { writer: self.inner()?, name, fields: SmallVec::new() })
    }
}

/// What Rust calls the compound being written.
#[derive(Clone, Copy)]
enum Name {
    None,
    Type(&'static str),
    Variant(&'static str),
}

impl Name {
    fn wrap(self, value: Value) -> Value {
        match self {
            Self::Variant(variant) => Record::of_distinct([(variant.into(), value)]).into(),
            _ => value,
        }
    }
}

macro_rules! lossless {
    ($($method:ident: $rust:ty => $wide:ty,)*) => {$(
        fn $method(self, value: $rust) -> Written {
            Ok(<$wide>::from(value).into())
        }
    )*};
}

macro_rules! checked {
    ($($method:ident: $rust:ty,)*) => {$(
        fn $method(self, value: $rust) -> Written {
            let fault = |_| Fault::new(format!("{value} does not fit a signed 64-bit integer"));
            i64::try_from(value).map(Value::Integer).map_err(fault)
        }
    )*};
}

impl ser::Serializer for Writer {
    type Ok = Value;
    type Error = Fault;
    type SerializeSeq = Items;
    type SerializeTuple = Items;
    type SerializeTupleStruct = Items;
    type SerializeTupleVariant = Items;
    type SerializeMap = Fields;
    type SerializeStruct = Fields;
    type SerializeStructVariant = Fields;

    lossless! {
        serialize_bool: bool => bool,
        serialize_i8: i8 => i64,
        serialize_i16: i16 => i64,
        serialize_i32: i32 => i64,
        serialize_i64: i64 => i64,
        serialize_u8: u8 => i64,
        serialize_u16: u16 => i64,
        serialize_u32: u32 => i64,
        serialize_char: char => String,
        serialize_str: &str => &str,
    }

    checked! {
        serialize_u64: u64,
        serialize_i128: i128,
        serialize_u128: u128,
    }

    fn serialize_f32(self, real: f32) -> Written {
        self.serialize_f64(real.into())
    }

    /// NaN is refused rather than made NULL, which would hide a broken coordinate.
    fn serialize_f64(self, real: f64) -> Written {
        if real.is_nan() { Err(Fault::new("NaN is not a number")) } else { Ok(Value::Real(real)) }
    }

    fn serialize_bytes(self, bytes: &[u8]) -> Written {
        Ok(Value::Blob(bytes.into()))
    }

    fn serialize_none(self) -> Written {
        Ok(Value::Null)
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Written {
        value.serialize(self)
    }

    fn serialize_unit(self) -> Written {
        Ok(Value::Null)
    }

    fn serialize_unit_struct(self, _: &'static str) -> Written {
        Ok(Value::Null)
    }

    fn serialize_unit_variant(self, _: &'static str, _: u32, variant: &'static str) -> Written {
        Ok(variant.into())
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(
        self,
        name: &'static str,
        value: &T,
    ) -> Written {
        let handed = if name == intact::NAME { intact::take() } else { None };
        handed.map_or_else(|| value.serialize(self), Ok)
    }

    fn serialize_newtype_variant<T: Serialize + ?Sized>(
        self,
        _: &'static str,
        _: u32,
        variant: &'static str,
        value: &T,
    ) -> Written {
        let value = value.serialize(self.inner()?).map_err(|fault| fault.under(variant))?;
        Ok(Name::Variant(variant).wrap(value))
    }

    fn serialize_seq(self, _: Option<usize>) -> Written<Items> {
        self.items(Name::None)
    }

    fn serialize_tuple(self, _: usize) -> Written<Items> {
        self.items(Name::None)
    }

    fn serialize_tuple_struct(self, name: &'static str, _: usize) -> Written<Items> {
        self.items(Name::Type(name))
    }

    fn serialize_tuple_variant(
        self,
        _: &'static str,
        _: u32,
        variant: &'static str,
        _: usize,
    ) -> Written<Items> {
        self.items(Name::Variant(variant))
    }

    fn serialize_map(self, _: Option<usize>) -> Written<Fields> {
        self.fields(Name::None)
    }

    fn serialize_struct(self, name: &'static str, _: usize) -> Written<Fields> {
        self.fields(Name::Type(name))
    }

    fn serialize_struct_variant(
        self,
        _: &'static str,
        _: u32,
        variant: &'static str,
        _: usize,
    ) -> Written<Fields> {
        self.fields(Name::Variant(variant))
    }
}

pub(super) struct Items {
    writer: Writer,
    name: Name,
    items: SmallVec<[Value; 4]>,
}

impl Items {
    fn push<T: Serialize + ?Sized>(&mut self, item: &T) -> Written<()> {
        let item = item.serialize(self.writer).map_err(|fault| fault.at(self.items.len()))?;
        self.items.push(item);
        Ok(())
    }

    fn finish(self) -> Written {
        // Whole numbers make a point only in a type named like `IVec3`: `Rgb(u8, u8, u8)` is none.
        if let Name::Type(name) = self.name
            && (self.items.iter().all(|item| matches!(item, Value::Real(_)))
                || name.contains("Vec"))
            && let [x, y, rest @ ..] = &self.items[..]
            && rest.len() <= 1
            && let Some(point) = point(x, y, rest.first())
        {
            return point;
        }
        Ok(self.name.wrap(Value::List(self.items.into_iter().collect())))
    }
}

pub(super) struct Fields {
    writer: Writer,
    name: Name,
    /// Keys stay borrowed until the end, so that a point allocates nothing.
    fields: SmallVec<[(Cow<'static, str>, Value); 4]>,
}

impl Fields {
    fn push<T: Serialize + ?Sized>(&mut self, key: Cow<'static, str>, value: &T) -> Written<()> {
        let value = value.serialize(self.writer).map_err(|fault| fault.under(&key))?;
        self.fields.push((key, value));
        Ok(())
    }

    fn geometry(&self) -> Option<Written> {
        let field =
            |key| self.fields.iter().find(|(known, _)| known == key).map(|(_, value)| value);
        match (self.fields.len(), field("low"), field("high")) {
            (2, Some(Value::Point(low)), Some(Value::Point(high))) => {
                Some(Ok(Bounds::new(*low, *high).into()))
            }
            (2, ..) => point(field("x")?, field("y")?, None),
            (3, ..) => point(field("x")?, field("y")?, Some(field("z")?)),
            _ => None,
        }
    }

    fn finish(self) -> Written {
        let is_context = self.writer.depth == Writer::VALUE.depth;
        let value = match if is_context { None } else { self.geometry() } {
            Some(geometry) => geometry?,
            None => {
                let fields = self.fields.into_iter().map(|(key, value)| (Arc::from(key), value));
                Value::Record(match self.name {
                    Name::None => fields.collect(),
                    _ => Record::of_distinct(fields),
                })
            }
        };
        Ok(self.name.wrap(value))
    }
}

/// The point with these coordinates, if they are all numbers.
fn point(x: &Value, y: &Value, z: Option<&Value>) -> Option<Written> {
    let number = |value: &Value| value.as_real().filter(|_| !matches!(value, Value::Bool(_)));
    let point = Point::new(number(x)?, number(y)?, z.map_or(Some(0.0), number)?);
    Some(if point.to_array().iter().all(|coordinate| coordinate.is_finite()) {
        Ok(point.into())
    } else {
        Err(Fault::new(format!("{} is not finite", Value::Point(point))))
    })
}

macro_rules! compound {
    ($($trait:ident for $builder:ident: $method:ident($($key:ident)?);)*) => {$(
        impl ser::$trait for $builder {
            type Ok = Value;
            type Error = Fault;

            fn $method<T: Serialize + ?Sized>(&mut self, $($key: &'static str,)? value: &T) -> Written<()> {
                self.push($($key.into(),)? value)
            }

            fn end(self) -> Written {
                self.finish()
            }
        }
    )*};
}

compound! {
    SerializeSeq for Items: serialize_element();
    SerializeTuple for Items: serialize_element();
    SerializeTupleStruct for Items: serialize_field();
    SerializeTupleVariant for Items: serialize_field();
    SerializeStruct for Fields: serialize_field(key);
    SerializeStructVariant for Fields: serialize_field(key);
}

impl ser::SerializeMap for Fields {
    type Ok = Value;
    type Error = Fault;

    fn serialize_key<T: Serialize + ?Sized>(&mut self, key: &T) -> Written<()> {
        match key.serialize(self.writer)? {
            key @ (Value::Text(_) | Value::Integer(_) | Value::Bool(_)) => {
                self.push(key.to_string().into(), &())
            }
            other => Err(Fault::new(format!("{} cannot be a key", other.describe()))),
        }
    }

    fn serialize_value<T: Serialize + ?Sized>(&mut self, value: &T) -> Written<()> {
        let (key, _) =
            self.fields.pop().ok_or_else(|| Fault::new("a value came before its key"))?;
        self.push(key, value)
    }

    fn end(self) -> Written {
        self.finish()
    }
}
