//! Writing many rows straight from the game's arrays.

use std::ffi::{c_char, c_void};

use voxyard::{Column, Error, ErrorKind, Point, Result, Value};

use crate::boundary::{check_array, guard, slice, terminated};
use crate::database::{connection, voxyard_database};
use crate::error::{voxyard_error, voxyard_status};
use crate::value::voxyard_value;

/// What an array holds: one of the `VOXYARD_ELEMENT_` codes.
pub type voxyard_element = i32;

/// A byte that is 0 for false, such as a `bool`.
pub const VOXYARD_ELEMENT_BOOL: voxyard_element = 1;
/// An `int32_t`.
pub const VOXYARD_ELEMENT_INT32: voxyard_element = 2;
/// A `uint32_t`.
pub const VOXYARD_ELEMENT_UINT32: voxyard_element = 3;
/// An `int64_t`.
pub const VOXYARD_ELEMENT_INT64: voxyard_element = 4;
/// A `float`. NaN counts as NULL.
pub const VOXYARD_ELEMENT_FLOAT: voxyard_element = 5;
/// A `double`. NaN counts as NULL.
pub const VOXYARD_ELEMENT_DOUBLE: voxyard_element = 6;
/// A point of two `float`s.
pub const VOXYARD_ELEMENT_FLOAT2: voxyard_element = 7;
/// A point of three `float`s.
pub const VOXYARD_ELEMENT_FLOAT3: voxyard_element = 8;
/// A point of two `double`s.
pub const VOXYARD_ELEMENT_DOUBLE2: voxyard_element = 9;
/// A point of three `double`s, such as a `voxyard_point`.
pub const VOXYARD_ELEMENT_DOUBLE3: voxyard_element = 10;
/// A pointer to text that ends with a NUL, or NULL.
pub const VOXYARD_ELEMENT_TEXT: voxyard_element = 11;
/// A `voxyard_value`.
pub const VOXYARD_ELEMENT_VALUE: voxyard_element = 12;

/// An element for each row, such as one field of each struct in an array.
#[repr(C)]
pub struct voxyard_array {
    /// What each is.
    pub element: voxyard_element,
    /// The first.
    pub data: *const c_void,
    /// The bytes from the start of one to the start of the next, or 0 if they are packed.
    pub stride: usize,
}

/// The values for one column.
#[repr(C)]
pub struct voxyard_column {
    /// The column's name.
    pub name: *const c_char,
    /// Its values.
    pub values: voxyard_array,
}

impl voxyard_array {
    unsafe fn column(&self, rows: usize, name: &str) -> Result<Column> {
        let within =
            |cause: Error| Error::new(cause.kind(), format!("`{name}`: {}", cause.message()));
        let text = |text: *const c_char| match text.is_null() {
            true => Ok(Value::Null),
            false => unsafe { terminated(text, name) }.map(Value::from),
        };
        let value = |value: voxyard_value| unsafe { value.read() }.map_err(within);
        let widened2 = |it: [f32; 2]| Point::from(it.map(f64::from));
        let widened3 = |it: [f32; 3]| Point::from(it.map(f64::from));
        macro_rules! each {
            ($convert:expr) => {
                unsafe { self.elements(rows, name) }?.map($convert).collect::<Vec<_>>().into()
            };
        }
        Ok(match self.element {
            VOXYARD_ELEMENT_BOOL => each!(|byte: u8| byte != 0),
            VOXYARD_ELEMENT_INT32 => each!(|it: i32| i64::from(it)),
            VOXYARD_ELEMENT_UINT32 => each!(|it: u32| i64::from(it)),
            VOXYARD_ELEMENT_INT64 => each!(|it: i64| it),
            VOXYARD_ELEMENT_FLOAT => each!(|it: f32| f64::from(it)),
            VOXYARD_ELEMENT_DOUBLE => each!(|it: f64| it),
            VOXYARD_ELEMENT_FLOAT2 => each!(widened2),
            VOXYARD_ELEMENT_FLOAT3 => each!(widened3),
            VOXYARD_ELEMENT_DOUBLE2 => each!(|it: [f64; 2]| Point::from(it)),
            VOXYARD_ELEMENT_DOUBLE3 => each!(|it: [f64; 3]| Point::from(it)),
            VOXYARD_ELEMENT_TEXT => {
                unsafe { self.elements(rows, name) }?.map(text).collect::<Result<_>>()?
            }
            VOXYARD_ELEMENT_VALUE => {
                unsafe { self.elements(rows, name) }?.map(value).collect::<Result<_>>()?
            }
            code => {
                return Err(within(Error::new(ErrorKind::Type, format!("{code} is no element"))));
            }
        })
    }

    unsafe fn elements<T>(&self, rows: usize, name: &str) -> Result<impl Iterator<Item = T>> {
        let (data, stride) =
            (self.data, if self.stride == 0 { size_of::<T>() } else { self.stride });
        check_array(data, rows, stride, name)?;
        // A packed struct's fields may lie anywhere.
        Ok((0..rows)
            .map(move |row| unsafe { data.byte_add(row * stride).cast::<T>().read_unaligned() }))
    }
}

/// Inserts all of `row_count` rows, or none. In a collection, "position", "geometry" or "x", "y"
/// and "z" give the geometry, and columns that it lacks become metadata.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn voxyard_insert(
    database: *const voxyard_database,
    table: *const c_char,
    columns: *const voxyard_column,
    column_count: usize,
    row_count: usize,
    error: *mut *mut voxyard_error,
) -> voxyard_status {
    unsafe {
        guard(error, || {
            let (database, table) = (connection(database)?, terminated(table, "table")?);
            let columns = slice(columns, column_count, "columns")?.iter().map(|column| {
                let name = terminated(column.name, "name")?;
                Ok((name, column.values.column(row_count, name)?))
            });
            database.insert_columns(table, columns.collect::<Result<Vec<_>>>()?)
        })
    }
}

/// Gives all of `row_count` rows of a collection new geometries, or none. An id that is no row's is
/// passed over.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn voxyard_move(
    database: *const voxyard_database,
    collection: *const c_char,
    ids: voxyard_array,
    geometries: voxyard_array,
    row_count: usize,
    error: *mut *mut voxyard_error,
) -> voxyard_status {
    unsafe {
        guard(error, || {
            connection(database)?.move_columns(
                terminated(collection, "collection")?,
                &ids.column(row_count, "ids")?,
                &geometries.column(row_count, "geometries")?,
            )
        })
    }
}
