//! GLB, the binary container of glTF: a header, a chunk of JSON and a chunk of data.
//!
//! A level that did not come as text is stored as the plainest such file, with one mesh in it.

use super::MAX_LEVEL_BYTES;
use crate::error::{Result, error};

pub const MAGIC: &[u8] = b"glTF";

const JSON: &[u8] = b"JSON";
const DATA: &[u8] = b"BIN\0";

/// Triangles in a level.
pub const MAX_TRIANGLES: usize = 1 << 22;

/// The JSON, and the data if there is any.
pub fn chunks(file: &[u8]) -> Result<(&str, Option<&[u8]>)> {
    let cut_short = || error!(Format, "the GLB file is cut short");
    let number = |at: usize| {
        let bytes = file.get(at..).and_then(<[u8]>::first_chunk).ok_or_else(cut_short);
        bytes.map(|&bytes| u32::from_le_bytes(bytes) as usize)
    };
    let (version, end) = (number(4)?, number(8)?);
    if version != 2 {
        return Err(error!(Format, "this is version {version} of GLB, and only version 2 is read"));
    }
    let (mut json, mut data, mut at) = (None, None, 12);
    while at < end {
        let length = number(at)?;
        let content =
            file.get(at + 8..).and_then(|rest| rest.get(..length)).ok_or_else(cut_short)?;
        match &file[at + 4..at + 8] {
            JSON => json = json.or(Some(content)),
            DATA => data = data.or(Some(content)),
            _ => {}
        }
        at += 8 + length;
    }
    let json = json.ok_or_else(|| error!(Format, "the GLB file has no JSON chunk"))?;
    let json = str::from_utf8(json).map_err(|_| error!(Format, "its JSON is not UTF-8"))?;
    Ok((json.trim_end_matches('\0'), data))
}

/// A file of these triangles, each of which gives the places of three `vertices`.
pub fn write(vertices: &[[f32; 3]], triangles: &[[u32; 3]]) -> Result<Vec<u8>> {
    let (count, corners) = (vertices.len(), triangles.len() * 3);
    let (offset, length) = (count * 12, count * 12 + corners * 4);
    if triangles.len() > MAX_TRIANGLES || length > MAX_LEVEL_BYTES - 1024 {
        return Err(error!(
            Limit,
            "a level may have {MAX_TRIANGLES} triangles, in {} MB",
            MAX_LEVEL_BYTES >> 20
        ));
    }
    if triangles.is_empty() {
        return Err(error!(Invalid, "the level has no triangles"));
    }
    for (place, triangle) in triangles.iter().enumerate() {
        for &corner in triangle {
            let Some(vertex) = vertices.get(corner as usize) else {
                return Err(error!(
                    Invalid,
                    "triangle {place} names vertex {corner}, but there are only {count}"
                ));
            };
            if !vertex.iter().all(|coordinate| coordinate.is_finite()) {
                return Err(error!(Invalid, "vertex {corner} is not finite"));
            }
        }
    }

    let mut json = format!(
        r#"{{"asset": {{"version": "2.0"}}, "nodes": [{{"mesh": 0}}],
        "meshes": [{{"primitives": [{{"attributes": {{"POSITION": 0}}, "indices": 1}}]}}],
        "accessors": [
            {{"bufferView": 0, "componentType": 5126, "type": "VEC3", "count": {count}}},
            {{"bufferView": 0, "byteOffset": {offset}, "componentType": 5125, "type": "SCALAR", "count": {corners}}}],
        "bufferViews": [{{"buffer": 0, "byteLength": {length}}}], "buffers": [{{"byteLength": {length}}}]}}"#
    );
    json += &" ".repeat(json.len().next_multiple_of(4) - json.len());
    let number = |number: usize| (number as u32).to_le_bytes();
    let header = [MAGIC, &number(2), &number(28 + json.len() + length), &number(json.len()), JSON];
    let mut file = [&header.concat(), json.as_bytes(), &number(length), DATA].concat();
    file.extend(vertices.as_flattened().iter().flat_map(|coordinate| coordinate.to_le_bytes()));
    file.extend(triangles.as_flattened().iter().flat_map(|corner| corner.to_le_bytes()));
    Ok(file)
}
