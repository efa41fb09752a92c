//! Tiled's XML, read into the shape that the same map has as JSON.

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use super::document::{Json, MAX_VALUES};
use crate::error::{Result, Span, error};
use crate::interrupt;

/// As deep as JSON may nest, at two levels for each element.
const MAX_DEPTH: usize = 64;

pub fn parse(text: &str) -> Result<Json> {
    // Each corner of a polygon becomes an object, which is as large as four values.
    let outlines = text.split("points").skip(1).filter_map(|rest| rest.split('<').next());
    let corners: usize = outlines.map(|outline| outline.split_whitespace().count()).sum();
    if memchr::memchr2_iter(b'<', b'=', text.as_bytes()).count() + 4 * corners > MAX_VALUES {
        return Err(error!(Limit, "its XML has more than {MAX_VALUES} values"));
    }
    let (mut reader, mut open) = (Reader::from_str(text), Vec::<(String, Json)>::new());
    loop {
        interrupt::check()?;
        let place = text.floor_char_boundary(reader.buffer_position() as usize);
        let fault = |message: &dyn std::fmt::Display| {
            error!(Format, "{message}").at(Span::new(place, place))
        };
        let closed = match reader.read_event().map_err(|cause| fault(&cause))? {
            Event::Start(_) if open.len() == MAX_DEPTH => {
                return Err(fault(&"elements nest too deeply"));
            }
            Event::Start(tag) => {
                open.push(element(&tag).map_err(|cause| fault(&cause))?);
                None
            }
            Event::Empty(tag) => Some(element(&tag).map_err(|cause| fault(&cause))?),
            Event::End(_) => open.pop(),
            Event::Text(content) if !content.trim().is_empty() => {
                if let Some((_, element)) = open.last_mut() {
                    element["data"] = Json::from(&*content);
                }
                None
            }
            Event::Eof => return Err(fault(&"the XML ends too soon")),
            _ => None,
        };
        match (closed, open.last_mut()) {
            (Some((name, child)), Some((parent_name, parent))) => {
                adopt(parent_name, parent, &name, child)
            }
            (Some((_, root)), None) => return Ok(root),
            (None, _) => {}
        }
    }
}

fn element(tag: &BytesStart<'_>) -> Result<(String, Json), quick_xml::Error> {
    let mut object = Json::Object(serde_json::Map::new());
    for attribute in tag.attributes() {
        let attribute = attribute?;
        let (key, text) =
            (attribute.key.into_inner(), quick_xml::escape::unescape(&attribute.value)?);
        object[key] = match &*text {
            _ if key == "name" => Json::from(&*text),
            "true" | "false" => Json::from(text == "true"),
            _ if let Ok(whole) = text.parse::<i64>() => Json::from(whole),
            _ => text.parse::<f64>().map_or_else(|_| Json::from(&*text), Json::from),
        };
    }
    Ok((tag.name().into_inner().to_owned(), object))
}

fn adopt(parent_name: &str, parent: &mut Json, name: &str, mut child: Json) {
    let list = match (parent_name, name) {
        ("data" | "chunk", "tile") => {
            child = child["gid"].take();
            "data"
        }
        (_, "data" | "properties") => {
            for key in ["data", "encoding", "compression", "chunks", "properties"] {
                if !child[key].is_null() {
                    parent[key] = child[key].take();
                }
            }
            return;
        }
        ("tile", "objectgroup") | (_, "ellipse") => return parent[name] = child,
        (_, "polygon" | "polyline") => {
            let corner = |pair: &str| {
                let (x, y) = pair.split_once(',').unwrap_or_default();
                let mut corner = Json::Null;
                (corner["x"], corner["y"]) =
                    (x.parse::<f64>().ok().into(), y.parse::<f64>().ok().into());
                corner
            };
            let pairs = child["points"].as_str().unwrap_or_default().split_whitespace();
            return parent[name] = pairs.map(corner).collect();
        }
        (_, "layer" | "objectgroup" | "group") => "layers",
        (_, "tileset") => "tilesets",
        (_, "tile") => "tiles",
        (_, "chunk") => "chunks",
        (_, "object") => "objects",
        (_, "property") => "properties",
        _ => return,
    };
    match &mut parent[list] {
        Json::Array(items) => items.push(child),
        other => *other = Json::Array(vec![child]),
    }
}
