//! Reading a result set.

use std::collections::BTreeMap;
use std::ffi::{CString, c_char};
use std::ptr;
use std::sync::OnceLock;

use parking_lot::Mutex;
use voxyard::{Error, Point, Result, Rows, Value};

use crate::boundary::{Handle, free_handle, guard, handle, invalid, new_handle, output};
use crate::error::{c_string, voxyard_error, voxyard_status};
use crate::value::{Arena, voxyard_point, voxyard_value};

/// The rows that a statement gave. They never change, and need nothing else to stay alive. Rows
/// and columns count from 0.
pub struct voxyard_rows {
    rows: Rows,
    names: OnceLock<Vec<CString>>,
    lent: Mutex<Lent>,
}

/// The values that have been read and point to memory, so that reading them again takes no more.
#[derive(Default)]
struct Lent {
    arena: Arena,
    by_cell: BTreeMap<(usize, usize), voxyard_value>,
}

impl Handle for voxyard_rows {
    const TAG: [u8; 8] = *b"voxyardR";
}

impl voxyard_rows {
    pub(crate) fn new(rows: Rows) -> *mut Self {
        new_handle(Self { rows, names: OnceLock::new(), lent: Mutex::default() })
    }

    fn cell(&self, row: usize, column: usize) -> Result<&Value> {
        self.rows.get_row(row).and_then(|values| values.get(column)).ok_or_else(|| {
            let (rows, columns) = (self.rows.len(), self.rows.columns().len());
            invalid(format!(
                "row {row}, column {column} is outside {rows} rows of {columns} columns"
            ))
        })
    }

    fn lend(&self, row: usize, column: usize, value: &Value) -> voxyard_value {
        let Lent { arena, by_cell } = &mut *self.lent.lock();
        if let Some(known) = by_cell.get(&(row, column)) {
            return *known;
        }
        let lent = arena.lend(value);
        if !lent.data.is_null() {
            by_cell.insert((row, column), lent);
        }
        lent
    }
}

/// Runs a statement, and stores its rows unless they are not wanted.
pub(crate) unsafe fn give_rows(
    rows: *mut *mut voxyard_rows,
    run: impl FnOnce() -> Result<Rows>,
) -> Result<()> {
    if rows.is_null() {
        return run().map(drop);
    }
    let rows = unsafe { output(rows, "rows") }?;
    *rows = voxyard_rows::new(run()?);
    Ok(())
}

/// Stores what `convert` makes of one cell.
unsafe fn read<T: Default>(
    rows: *const voxyard_rows,
    (row, column): (usize, usize),
    value: *mut T,
    error: *mut *mut voxyard_error,
    convert: impl FnOnce(&voxyard_rows, &Value) -> Result<T>,
) -> voxyard_status {
    unsafe {
        guard(error, || {
            let (value, rows) = (output(value, "value")?, handle(rows)?);
            *value = convert(rows, rows.cell(row, column)?).map_err(|cause| {
                let name = &rows.rows.columns()[column];
                Error::new(cause.kind(), format!("`{name}` of row {row}: {}", cause.message()))
            })?;
            Ok(())
        })
    }
}

/// The number of rows.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn voxyard_rows_count(rows: *const voxyard_rows) -> usize {
    unsafe { handle(rows) }.map_or(0, |it| it.rows.len())
}

/// The number of columns.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn voxyard_rows_column_count(rows: *const voxyard_rows) -> usize {
    unsafe { handle(rows) }.map_or(0, |it| it.rows.columns().len())
}

/// A column's name, which lasts as long as the rows, or NULL if there is no such column.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn voxyard_rows_column_name(
    rows: *const voxyard_rows,
    column: usize,
) -> *const c_char {
    let Ok(voxyard_rows { rows, names, .. }) = (unsafe { handle(rows) }) else {
        return ptr::null();
    };
    let names = names.get_or_init(|| rows.columns().iter().map(|name| c_string(name)).collect());
    names.get(column).map_or(ptr::null(), |name| name.as_ptr())
}

/// Reads a value of any type, or NULL. Its `data` lasts as long as the rows.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn voxyard_rows_value(
    rows: *const voxyard_rows,
    row: usize,
    column: usize,
    value: *mut voxyard_value,
    error: *mut *mut voxyard_error,
) -> voxyard_status {
    unsafe { read(rows, (row, column), value, error, |rows, it| Ok(rows.lend(row, column, it))) }
}

/// Reads a whole number or a truth value. Anything else, NULL included, is an error.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn voxyard_rows_integer(
    rows: *const voxyard_rows,
    row: usize,
    column: usize,
    value: *mut i64,
    error: *mut *mut voxyard_error,
) -> voxyard_status {
    unsafe { read(rows, (row, column), value, error, |_, it| it.get()) }
}

/// Reads any number. Anything else, NULL included, is an error.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn voxyard_rows_real(
    rows: *const voxyard_rows,
    row: usize,
    column: usize,
    value: *mut f64,
    error: *mut *mut voxyard_error,
) -> voxyard_status {
    unsafe { read(rows, (row, column), value, error, |_, it| it.get()) }
}

/// Reads a point, or the centre of a shape. Anything else, NULL included, is an error.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn voxyard_rows_point(
    rows: *const voxyard_rows,
    row: usize,
    column: usize,
    value: *mut voxyard_point,
    error: *mut *mut voxyard_error,
) -> voxyard_status {
    unsafe { read(rows, (row, column), value, error, |_, it| Ok(it.get::<Point>()?.into())) }
}

/// Reads text, which ends with a NUL and lasts as long as the rows. Anything else, NULL included,
/// is an error.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn voxyard_rows_text(
    rows: *const voxyard_rows,
    row: usize,
    column: usize,
    value: *mut *const c_char,
    error: *mut *mut voxyard_error,
) -> voxyard_status {
    let lend = |rows: &voxyard_rows, it: &Value| {
        it.get::<&str>().map(|_| rows.lend(row, column, it).data.cast())
    };
    unsafe { read(rows, (row, column), value, error, lend) }
}

/// Frees rows, and all that was read from them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn voxyard_rows_free(rows: *mut voxyard_rows) {
    unsafe { free_handle(rows) }
}
