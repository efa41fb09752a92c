//! What the readers of glTF and of Tiled's maps share: JSON, and the files that a level names.

use std::fmt::Display;

use base64::Engine;
use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};
pub use serde_json::Value as Json;

use crate::error::{Error, Result, Span, clip, error};

/// Values in one document. Each takes about 80 bytes once it is read.
pub const MAX_VALUES: usize = 1 << 23;

/// Reads a file that a level names, by its path from the level's folder.
pub type Beside<'a> = &'a dyn Fn(&str) -> Result<Vec<u8>>;

pub fn parse(text: &str) -> Result<Json> {
    if memchr::memchr2_iter(b',', b'[', text.as_bytes()).count() > MAX_VALUES {
        return Err(error!(Limit, "its JSON has more than {MAX_VALUES} values"));
    }
    serde_json::from_str(text).map_err(|cause| {
        let lines = text.split_inclusive('\n').take(cause.line().saturating_sub(1));
        let place = lines.map(str::len).sum::<usize>() + cause.column().saturating_sub(1);
        let (place, message) = (text.floor_char_boundary(place), cause.to_string());
        let message = message.split(" at line ").next().unwrap_or_default();
        error!(Format, "this is not JSON: {message}").at(Span::new(place, place))
    })
}

/// The items of a list that may be left out.
pub fn items(list: &Json) -> &[Json] {
    list.as_array().map_or(&[], Vec::as_slice)
}

/// A member that counts something, or `usual` if it is left out.
pub fn count(object: &Json, key: &str, usual: Option<usize>) -> Result<usize> {
    let given = object[key].as_u64().and_then(|count| u32::try_from(count).ok());
    let found = given.map(|count| count as usize).or(usual.filter(|_| object[key].is_null()));
    found.ok_or_else(|| expected(key, "a whole number", &object[key]))
}

pub fn expected(key: &str, wanted: impl Display, found: &Json) -> Error {
    let found = match found {
        Json::Null => return error!(Format, "`{key}` is missing"),
        Json::Bool(truth) => truth.to_string(),
        Json::Number(number) => number.to_string(),
        Json::String(text) => format!("'{}'", clip(text)),
        Json::Array(items) => format!("a list of {}", items.len()),
        Json::Object(_) => "an object".to_owned(),
    };
    error!(Format, "`{key}` must be {wanted}, not {found}")
}

pub fn base64(text: &str) -> Result<Vec<u8>> {
    let lenient =
        GeneralPurposeConfig::new().with_decode_padding_mode(DecodePaddingMode::Indifferent);
    let digits: Vec<u8> = text.bytes().filter(|byte| !byte.is_ascii_whitespace()).collect();
    let decoded = GeneralPurpose::new(&base64::alphabet::STANDARD, lenient).decode(digits);
    decoded.map_err(|_| error!(Format, "its data is not base64"))
}
