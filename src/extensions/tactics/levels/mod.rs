//! Levels: grid maps from Moving AI and Tiled, and triangles from OBJ and glTF.
//!
//! A map or an OBJ file is stored as it was given. The others may lie in several files, so a Tiled
//! map is stored as a grid map, and a glTF scene as a [`glb`] file of its triangles alone.

mod document;
pub mod glb;
mod gltf;
mod map;
mod obj;
mod tiled;
mod tmx;

use std::borrow::Cow;

pub use document::Beside;
pub use tiled::Names;

use super::cells::Voxels;
use super::world::Triangle;
use crate::error::{Error, Result, Span, error};
use crate::geometry::Point;

/// Bytes in a level's file, which is stored whole.
pub const MAX_LEVEL_BYTES: usize = 256 << 20;

/// The forms in which a level is stored.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Map,
    Obj,
    Gltf,
}

impl Format {
    pub const ALL: [Self; 3] = [Self::Map, Self::Obj, Self::Gltf];

    pub fn name(self) -> &'static str {
        ["map", "obj", "gltf"][self as usize]
    }
}

/// A level as it is stored, which has been found sound.
pub struct Source<'a> {
    pub format: Format,
    pub bytes: Cow<'a, [u8]>,
}

/// Where a level comes from.
pub struct File<'a> {
    /// What errors call it.
    pub label: &'a str,
    pub beside: Beside<'a>,
    /// What marks the walls, if it is a Tiled map.
    pub names: Names,
}

impl File<'_> {
    pub fn read_glb(&self, bytes: &[u8]) -> Result<Source<'static>> {
        let read = || {
            let (json, data) = glb::chunks(bytes)?;
            self.gltf(
                &document::parse(json).map_err(|cause| cause.in_text(self.label, json))?,
                data,
            )
        };
        read().map_err(|cause| cause.context(self.label))
    }

    /// Reads any other level. The file's extension tells OBJ from a map, or else the content does.
    pub fn read_text<'a>(&self, text: &'a str) -> Result<Source<'a>> {
        if text.len() > MAX_LEVEL_BYTES {
            return Err(error!(
                Limit,
                "{} is larger than {} MB",
                self.label,
                MAX_LEVEL_BYTES >> 20
            ));
        }
        let format = match self.label.rsplit_once('.').map(|(_, end)| end.to_ascii_lowercase()) {
            _ if text.trim_start().starts_with(['{', '<']) => return self.read_document(text),
            Some(end) if end == "glb" => {
                return Err(error!(Format, "{} is not a GLB file", self.label));
            }
            Some(end) if end == "obj" => Format::Obj,
            Some(end) if end == "map" => Format::Map,
            _ if lines(text).any(|line| line.starts_with("v ") || line.starts_with("v\t")) => {
                Format::Obj
            }
            _ => Format::Map,
        };
        self.refuse_names()?;
        Level::read(format, self.label, text.as_bytes())?;
        Ok(Source { format, bytes: text.as_bytes().into() })
    }

    fn read_document(&self, text: &str) -> Result<Source<'static>> {
        let root = tiled::parse(text).map_err(|cause| cause.in_text(self.label, text))?;
        let source = match () {
            _ if !root["asset"].is_null() => self.gltf(&root, None),
            _ if !root["orientation"].is_null() => tiled::read(&root, &self.names, self.beside)
                .map(|text| Source { format: Format::Map, bytes: text.into_bytes().into() }),
            _ => Err(error!(Format, "this is neither glTF nor a Tiled map")),
        };
        source.map_err(|cause| cause.context(self.label))
    }

    fn gltf(&self, root: &document::Json, data: Option<&[u8]>) -> Result<Source<'static>> {
        self.refuse_names()?;
        let gltf::Mesh { vertices, triangles } = gltf::read(root, data, self.beside)?;
        Ok(Source { format: Format::Gltf, bytes: glb::write(&vertices, &triangles)?.into() })
    }

    fn refuse_names(&self) -> Result<()> {
        match self.names {
            Names { walls: None, water: None } => Ok(()),
            _ => Err(error!(Invalid, "options `walls` and `water` are only for Tiled maps")),
        }
    }
}

/// For a level that is not a file, and so has none beside it.
pub fn nothing_beside(name: &str) -> Result<Vec<u8>> {
    Err(error!(Invalid, "it needs the file `{}`", crate::error::clip(name))
        .with_hint("IMPORT it from its folder, or export it as one file"))
}

/// What a stored level describes.
pub enum Level {
    Map(Voxels),
    Mesh(Vec<Triangle>),
}

impl Level {
    /// `file` is what errors call it.
    pub fn read(format: Format, file: &str, bytes: &[u8]) -> Result<Self> {
        if format == Format::Gltf {
            let (json, data) = glb::chunks(bytes)?;
            let mesh = gltf::read(&document::parse(json)?, data, &nothing_beside)?;
            let corner = |vertex: u32| Point::from(mesh.vertices[vertex as usize].map(f64::from));
            return Ok(Self::Mesh(mesh.triangles.iter().map(|it| it.map(corner)).collect()));
        }
        let text = str::from_utf8(bytes).map_err(|_| error!(Format, "{file} is not UTF-8"))?;
        if lines(text).next().is_none() {
            return Err(error!(Format, "{file} is empty"));
        }
        let level = match format {
            Format::Obj => obj::read(text).map(Self::Mesh),
            _ => map::read(text).map(Self::Map),
        };
        level.map_err(|cause| cause.at(Span::default()).in_text(file, text))
    }
}

/// The lines that are not blank, trimmed, with any kind of line ending.
fn lines(text: &str) -> impl Iterator<Item = &str> {
    let blank = |c: char| c.is_whitespace() || c == '\u{1a}';
    text.split(['\n', '\r'])
        .map(move |line| line.trim_matches(blank))
        .filter(|line| !line.is_empty())
}

/// A format error that blames `part`, which is a slice of `text`.
fn fault(text: &str, part: &str, message: impl std::fmt::Display) -> Error {
    let start = part.as_ptr().addr() - text.as_ptr().addr();
    error!(Format, "{message}").at(Span::new(start, start + part.len()))
}
