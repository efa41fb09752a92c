//! What guards every function: the checks on its pointers, and the net beneath a panic.
//!
//! Each unsafe function here needs its pointers to be null, or as the header asks of the caller.

use std::any::type_name;
use std::ffi::{CStr, c_char, c_void};
use std::mem::MaybeUninit;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::ptr;
use std::time::Duration;

use voxyard::{Error, ErrorKind, Result};

use crate::error::{VOXYARD_ERROR_INTERNAL, VOXYARD_OK, status_of, voxyard_error, voxyard_status};

/// `cbindgen.toml` defines this for C.
const VOXYARD_TERMINATED: usize = usize::MAX;

pub fn invalid(message: impl Into<String>) -> Error {
    Error::new(ErrorKind::Invalid, message)
}

fn null(name: &str) -> Error {
    invalid(format!("`{name}` is NULL"))
}

/// Does a function's work, and turns its error or its panic into a status and a `voxyard_error`.
pub unsafe fn guard(
    error: *mut *mut voxyard_error,
    work: impl FnOnce() -> Result<()>,
) -> voxyard_status {
    let (status, cause) = match catch_unwind(AssertUnwindSafe(work)) {
        Ok(Ok(())) => return VOXYARD_OK,
        Ok(Err(cause)) => (status_of(cause.kind()), cause),
        Err(panic) => {
            let text = panic.downcast_ref::<String>().map(String::as_str);
            let text = text.or_else(|| panic.downcast_ref::<&str>().copied()).unwrap_or_default();
            (VOXYARD_ERROR_INTERNAL, invalid(format!("voxyard panicked: {text}")))
        }
    };
    if !error.is_null() {
        unsafe { error.write(voxyard_error::new(status, &cause)) };
    }
    status
}

/// A type that C holds by an opaque pointer.
pub trait Handle: Sized {
    /// What the pointer leads to first, which tells one type of handle from another.
    const TAG: [u8; 8];
}

#[repr(C)]
struct Tagged<T> {
    tag: [u8; 8],
    content: T,
}

pub fn new_handle<T: Handle>(content: T) -> *mut T {
    Box::into_raw(Box::new(Tagged { tag: T::TAG, content })).cast()
}

pub unsafe fn handle<'a, T: Handle>(pointer: *const T) -> Result<&'a T> {
    let name = || type_name::<T>().rsplit("::").next().unwrap_or_default();
    // SAFETY: every handle begins with its tag, and one with this tag is a `Tagged<T>`.
    unsafe {
        match pointer.cast::<[u8; 8]>().as_ref() {
            Some(tag) if *tag == T::TAG => Ok(&(*pointer.cast::<Tagged<T>>()).content),
            Some(_) => Err(Error::new(ErrorKind::Type, format!("that is no {}", name()))),
            None => Err(invalid(format!("the {} is NULL", name()))),
        }
    }
}

pub unsafe fn free_handle<T: Handle>(pointer: *mut T) {
    // SAFETY: a handle of this type came from `new_handle`, and the caller gives it up.
    unsafe {
        guard(ptr::null_mut(), || {
            handle(pointer)?;
            drop(Box::from_raw(pointer.cast::<Tagged<T>>()));
            Ok(())
        });
    }
}

/// A place for a result, which holds the type's default until there is one.
pub unsafe fn output<'a, T: Default>(pointer: *mut T, name: &str) -> Result<&'a mut T> {
    // SAFETY: the caller's promise. What the place holds is never read.
    let place = unsafe { pointer.cast::<MaybeUninit<T>>().as_mut() };
    Ok(place.ok_or_else(|| null(name))?.write(T::default()))
}

pub unsafe fn input<'a, T>(pointer: *const T, name: &str) -> Result<&'a T> {
    unsafe { pointer.as_ref() }.ok_or_else(|| null(name))
}

/// Refuses an array that no memory could hold, as when a length of -1 is taken as unsigned.
pub fn check_array(data: *const c_void, length: usize, stride: usize, name: &str) -> Result<()> {
    if length > 0 && data.is_null() {
        return Err(null(name));
    }
    let bytes = length.checked_mul(stride).filter(|bytes| isize::try_from(*bytes).is_ok());
    bytes.map(drop).ok_or_else(|| invalid(format!("`{name}` cannot be {length} items long")))
}

pub unsafe fn slice<'a, T>(data: *const T, length: usize, name: &str) -> Result<&'a [T]> {
    check_array(data.cast(), length, size_of::<T>(), name)?;
    match length {
        0 => Ok(&[]),
        _ if !data.is_aligned() => Err(invalid(format!("`{name}` is not aligned"))),
        _ => Ok(unsafe { std::slice::from_raw_parts(data, length) }),
    }
}

pub unsafe fn text<'a>(data: *const c_char, length: usize, name: &str) -> Result<&'a str> {
    let bytes = unsafe {
        match length {
            VOXYARD_TERMINATED if data.is_null() => return Err(null(name)),
            VOXYARD_TERMINATED => CStr::from_ptr(data).to_bytes(),
            _ => slice(data.cast(), length, name)?,
        }
    };
    str::from_utf8(bytes).map_err(|cause| invalid(format!("`{name}` is not UTF-8: {cause}")))
}

pub unsafe fn terminated<'a>(data: *const c_char, name: &str) -> Result<&'a str> {
    unsafe { text(data, VOXYARD_TERMINATED, name) }
}

pub fn duration(seconds: f64, name: &str) -> Result<Duration> {
    match Duration::try_from_secs_f64(seconds) {
        Ok(duration) => Ok(duration),
        Err(_) if seconds > 0.0 => Ok(Duration::MAX),
        Err(_) => Err(invalid(format!("`{name}` must be 0 seconds or more, not {seconds}"))),
    }
}

pub fn check_flags(flags: u32, known: u32) -> Result<()> {
    match flags & !known {
        0 => Ok(()),
        unknown => Err(invalid(format!("the flags {unknown:#x} mean nothing here"))),
    }
}

/// The pointer that a game gives with its callbacks, which is released when they are dropped.
pub struct UserData {
    pub pointer: *mut c_void,
    pub release: Option<unsafe extern "C" fn(*mut c_void)>,
}

// SAFETY: the header says on which threads each callback is called, and the game allows for that.
unsafe impl Send for UserData {}
// SAFETY: as above.
unsafe impl Sync for UserData {}

impl Drop for UserData {
    fn drop(&mut self) {
        // SAFETY: the game gave this function for this pointer, and nothing uses that afterwards.
        self.release.inspect(|release| unsafe { release(self.pointer) });
    }
}
