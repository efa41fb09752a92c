//! Saved games: a database as bytes, and back.

use std::ffi::c_void;
use std::ptr;

use crate::boundary::{Handle, free_handle, guard, handle, new_handle, output, slice};
use crate::database::{connection, voxyard_database};
use crate::error::{voxyard_error, voxyard_status};

/// The bytes of a saved database.
pub struct voxyard_saved(Vec<u8>);

impl Handle for voxyard_saved {
    const TAG: [u8; 8] = *b"voxyardB";
}

/// Gives the whole database as the bytes of a database file, with its place among the random draws.
/// The `$.` values, the game's evaluators and the choice of world are not in them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn voxyard_save(
    database: *const voxyard_database,
    saved: *mut *mut voxyard_saved,
    error: *mut *mut voxyard_error,
) -> voxyard_status {
    unsafe {
        guard(error, || {
            let saved = output(saved, "saved")?;
            *saved = new_handle(voxyard_saved(connection(database)?.save()?));
            Ok(())
        })
    }
}

/// The first byte. They last until the handle is freed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn voxyard_saved_data(saved: *const voxyard_saved) -> *const c_void {
    unsafe { handle(saved) }.map_or(ptr::null(), |saved| saved.0.as_ptr().cast())
}

/// How many bytes there are.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn voxyard_saved_length(saved: *const voxyard_saved) -> usize {
    unsafe { handle(saved) }.map_or(0, |saved| saved.0.len())
}

/// Frees the bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn voxyard_saved_free(saved: *mut voxyard_saved) {
    unsafe { free_handle(saved) }
}

/// Replaces all that a database in memory holds with bytes that `voxyard_save` once gave. Queries,
/// evaluators, `$.` values and the choice of world stay. Unsound bytes change nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn voxyard_restore(
    database: *const voxyard_database,
    data: *const c_void,
    length: usize,
    error: *mut *mut voxyard_error,
) -> voxyard_status {
    unsafe { guard(error, || connection(database)?.restore(slice(data.cast(), length, "data")?)) }
}
