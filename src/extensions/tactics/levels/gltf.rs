//! The triangles of a glTF scene, where its nodes put them. All else in the file is passed over.
//!
//! It is read here because the `gltf` crate, which reads materials and animations too, would add
//! more code to a game than the whole of the navigation mesh does.

use std::borrow::Cow;
use std::cell::OnceCell;

use super::document::{Beside, Json, base64, count, expected, items};
use super::glb::MAX_TRIANGLES;
use crate::error::{Result, clip, error};
use crate::geometry::Point;
use crate::interrupt;

/// Extensions without which a file's positions cannot be read.
const COMPRESSIONS: [&str; 3] =
    ["KHR_draco_mesh_compression", "EXT_meshopt_compression", "KHR_meshopt_compression"];

/// Vertices and corners that are read, counting each use of a mesh.
const MAX_READ: usize = 6 * MAX_TRIANGLES;

#[derive(Default)]
pub struct Mesh {
    pub vertices: Vec<[f32; 3]>,
    pub triangles: Vec<[u32; 3]>,
}

/// The images of the three axes, and then of the origin.
#[derive(Clone, Copy)]
struct Transform([Point; 4]);

impl Transform {
    const IDENTITY: [f64; 16] = [1., 0., 0., 0., 0., 1., 0., 0., 0., 0., 1., 0., 0., 0., 0., 1.];

    fn of_matrix(numbers: &[f64]) -> Self {
        Self([0, 4, 8, 12].map(|at| Point::new(numbers[at], numbers[at + 1], numbers[at + 2])))
    }

    /// Scales, then turns by a quaternion, then moves.
    fn of_parts(moved: &[f64], turn: &[f64], scale: &[f64]) -> Self {
        let [moved, axis] = [moved, turn].map(|it| Point::new(it[0], it[1], it[2]));
        // Files give quaternions to a few digits, so they are not quite of unit length.
        let norm = (axis.dot(axis) + turn[3] * turn[3]).max(f64::MIN_POSITIVE);
        let turned = |v: Point| v + axis.cross(axis.cross(v) + v * turn[3]) * (2.0 / norm);
        let axes = [[scale[0], 0.0, 0.0], [0.0, scale[1], 0.0], [0.0, 0.0, scale[2]]];
        let [x, y, z] = axes.map(|scaled| turned(scaled.into()));
        Self([x, y, z, moved])
    }

    fn of_node(node: &Json) -> Result<Self> {
        let numbers = |key: &str, usual: &[f64]| {
            let given: Option<Vec<f64>> = items(&node[key]).iter().map(Json::as_f64).collect();
            match given.filter(|given| given.len() == usual.len()) {
                None if node[key].is_null() => Ok(usual.to_vec()),
                given => given
                    .ok_or_else(|| expected(key, format!("{} numbers", usual.len()), &node[key])),
            }
        };
        let (moved, turn) =
            (numbers("translation", &[0.0; 3])?, numbers("rotation", &[0.0, 0.0, 0.0, 1.0])?);
        let parts = Self::of_parts(&moved, &turn, &numbers("scale", &[1.0; 3])?);
        Ok(Self::of_matrix(&numbers("matrix", &Self::IDENTITY)?).after(parts))
    }

    fn turn(self, Point { x, y, z }: Point) -> Point {
        self.0[0] * x + self.0[1] * y + self.0[2] * z
    }

    fn after(self, Self([x, y, z, origin]): Self) -> Self {
        Self([self.turn(x), self.turn(y), self.turn(z), self.turn(origin) + self.0[3]])
    }
}

/// `data` is the binary chunk of a GLB file.
pub fn read(root: &Json, data: Option<&[u8]>, beside: Beside<'_>) -> Result<Mesh> {
    if !root["asset"]["version"].as_str().is_some_and(|version| version.starts_with("2.")) {
        return Err(expected("asset.version", "'2.0'", &root["asset"]["version"]));
    }
    let mut required = items(&root["extensionsRequired"]).iter().filter_map(Json::as_str);
    if let Some(name) = required.find(|name| COMPRESSIONS.contains(name)) {
        return Err(error!(Format, "its meshes are compressed with {name}")
            .with_hint("export the level without compression"));
    }
    let buffers = items(&root["buffers"]).iter().map(|_| OnceCell::new()).collect();
    let mut reader = Reader { root, data, beside, buffers, mesh: Mesh::default(), read: 0 };

    let origin = Transform::of_matrix(&Transform::IDENTITY);
    let mut waiting: Vec<_> =
        reader.roots()?.into_iter().rev().map(|node| (node, origin)).collect();
    let mut is_placed = vec![false; items(&root["nodes"]).len()];
    while let Some((number, parent)) = waiting.pop() {
        let node = reader.part("nodes", number)?;
        let mut place = || {
            if std::mem::replace(&mut is_placed[number], true) {
                return Err(error!(Format, "it is in the scene twice, or is its own ancestor"));
            }
            let transform = parent.after(Transform::of_node(node)?);
            waiting.extend(numbers(node, "children")?.into_iter().rev().map(|it| (it, transform)));
            reader.add_node(node, transform)
        };
        place().map_err(|cause| cause.context(format_args!("node {number}")))?;
    }
    if reader.mesh.triangles.is_empty() {
        return Err(error!(Format, "its scene has no triangles"));
    }
    Ok(reader.mesh)
}

fn numbers(object: &Json, key: &str) -> Result<Vec<usize>> {
    let number = |it: &Json| {
        it.as_u64().map(|it| it as usize).ok_or_else(|| expected(key, "whole numbers", it))
    };
    items(&object[key]).iter().map(number).collect()
}

struct Reader<'a> {
    root: &'a Json,
    data: Option<&'a [u8]>,
    beside: Beside<'a>,
    /// Each is loaded when it is first needed, so those that hold only textures may be missing.
    buffers: Vec<OnceCell<Cow<'a, [u8]>>>,
    mesh: Mesh,
    read: usize,
}

impl<'a> Reader<'a> {
    fn part(&self, list: &str, number: usize) -> Result<&'a Json> {
        let all = items(&self.root[list]);
        all.get(number).ok_or_else(|| {
            error!(Format, "there is no item {number} among the file's {} {list}", all.len())
        })
    }

    /// The nodes of the scene to show or, if there is no scene, those without a parent.
    fn roots(&self) -> Result<Vec<usize>> {
        if !items(&self.root["scenes"]).is_empty() {
            return numbers(self.part("scenes", count(self.root, "scene", Some(0))?)?, "nodes");
        }
        let nodes = items(&self.root["nodes"]);
        let mut is_root = vec![true; nodes.len()];
        for node in nodes {
            for child in numbers(node, "children")? {
                self.part("nodes", child)?;
                is_root[child] = false;
            }
        }
        Ok((0..nodes.len()).filter(|&node| is_root[node]).collect())
    }

    fn add_node(&mut self, node: &Json, transform: Transform) -> Result<()> {
        if node["mesh"].is_null() {
            return Ok(());
        }
        let primitives = items(&self.part("meshes", count(node, "mesh", None)?)?["primitives"]);
        for instance in
            self.instances(&node["extensions"]["EXT_mesh_gpu_instancing"]["attributes"])?
        {
            for primitive in primitives {
                self.spend(1)?;
                self.add_primitive(primitive, transform.after(instance))?;
            }
        }
        Ok(())
    }

    /// Where a node puts each copy of its mesh. Most have one, in their own place.
    fn instances(&mut self, attributes: &Json) -> Result<Vec<Transform>> {
        let mut column = |key, width| match attributes[key] {
            Json::Null => Ok(Vec::new()),
            _ => self.accessor(count(attributes, key, None)?, width),
        };
        let (moves, turns, scales) =
            (column("TRANSLATION", 3)?, column("ROTATION", 4)?, column("SCALE", 3)?);
        let copies = (moves.len() / 3).max(turns.len() / 4).max(scales.len() / 3).max(1);
        self.spend(copies * 4)?;
        let copy = |copy: usize| {
            let moved = moves.get(copy * 3..copy * 3 + 3).unwrap_or(&[0.0; 3]);
            let turn = turns.get(copy * 4..copy * 4 + 4).unwrap_or(&[0.0, 0.0, 0.0, 1.0]);
            Transform::of_parts(
                moved,
                turn,
                scales.get(copy * 3..copy * 3 + 3).unwrap_or(&[1.0; 3]),
            )
        };
        Ok((0..copies).map(copy).collect())
    }

    fn add_primitive(&mut self, primitive: &Json, transform: Transform) -> Result<()> {
        const TRIANGLES: usize = 4;
        const STRIP: usize = 5;
        const FAN: usize = 6;
        let (mode, attributes) =
            (count(primitive, "mode", Some(TRIANGLES))?, &primitive["attributes"]);
        if !(TRIANGLES..=FAN).contains(&mode) || attributes["POSITION"].is_null() {
            return Ok(());
        }
        let positions = self.accessor(count(attributes, "POSITION", None)?, 3)?;
        let (first, vertices) = (self.mesh.vertices.len(), positions.len() / 3);
        for &position in positions.as_chunks::<3>().0 {
            let vertex =
                (transform.turn(position.into()) + transform.0[3]).to_array().map(|it| it as f32);
            self.mesh.vertices.push(vertex);
        }
        let corners = match primitive["indices"] {
            Json::Null => (0..vertices).map(|vertex| vertex as f64).collect(),
            _ => self.accessor(count(primitive, "indices", None)?, 1)?,
        };
        if let Some(corner) = corners.iter().find(|corner| !(0.0..vertices as f64).contains(corner))
        {
            return Err(error!(Format, "there is no vertex {corner} among its mesh's {vertices}"));
        }
        let triangles =
            if mode == TRIANGLES { corners.len() / 3 } else { corners.len().saturating_sub(2) };
        if self.mesh.triangles.len() + triangles > MAX_TRIANGLES {
            return Err(error!(Limit, "the level has more than {MAX_TRIANGLES} triangles"));
        }
        for n in 0..triangles {
            let places = match mode {
                TRIANGLES => [3 * n, 3 * n + 1, 3 * n + 2],
                STRIP => [n, n + 1 + n % 2, n + 2 - n % 2],
                _ => [n + 1, n + 2, 0],
            };
            let triangle = places.map(|place| first + corners[place] as usize);
            if !triangle.iter().all(|&it| self.mesh.vertices[it].iter().all(|it| it.is_finite())) {
                return Err(error!(Format, "a corner of its mesh's triangle {n} is not finite"));
            }
            self.mesh.triangles.push(triangle.map(|vertex| vertex as u32));
        }
        Ok(())
    }

    /// Counts work before it is done, since a small file can ask for any amount.
    fn spend(&mut self, elements: usize) -> Result<()> {
        self.read = self.read.saturating_add(elements);
        if self.read > MAX_READ {
            return Err(error!(Limit, "the level has more than {MAX_READ} vertices and corners"));
        }
        interrupt::check()
    }

    /// The numbers of an accessor whose elements have `width` of them.
    fn accessor(&mut self, number: usize, width: usize) -> Result<Vec<f64>> {
        let accessor = self.part("accessors", number)?;
        let mut read = || {
            let shape = ["SCALAR", "VEC2", "VEC3", "VEC4"][width - 1];
            if accessor["type"] != shape {
                return Err(expected("type", format!("'{shape}'"), &accessor["type"]));
            }
            let elements = count(accessor, "count", None)?;
            self.spend(elements)?;
            let mut all = match accessor["bufferView"] {
                Json::Null => vec![0.0; elements * width],
                _ => self.elements(accessor, accessor, elements, width)?,
            };
            if let sparse @ Json::Object(_) = &accessor["sparse"] {
                let changed = count(sparse, "count", None)?.min(elements);
                let places = self.elements(&sparse["indices"], &sparse["indices"], changed, 1)?;
                let values = self.elements(&sparse["values"], accessor, changed, width)?;
                for (&place, value) in places.iter().zip(values.chunks(width)) {
                    let element = all.chunks_mut(width).nth(place as usize);
                    let element =
                        element.ok_or_else(|| error!(Format, "it has no element {place}"))?;
                    element.copy_from_slice(value);
                }
            }
            Ok(all)
        };
        read().map_err(|cause| cause.context(format_args!("accessor {number}")))
    }

    /// Numbers that lie where `source` says, and are of the kind that `kind` says.
    fn elements(
        &self,
        source: &Json,
        kind: &Json,
        elements: usize,
        width: usize,
    ) -> Result<Vec<f64>> {
        let (size, greatest, decode): (usize, f64, fn([u8; 4]) -> f64) =
            match count(kind, "componentType", None)? {
                5120 => (1, 127.0, |bytes| (bytes[0] as i8).into()),
                5121 => (1, 255.0, |bytes| bytes[0].into()),
                5122 => (2, 32_767.0, |bytes| i16::from_le_bytes([bytes[0], bytes[1]]).into()),
                5123 => (2, 65_535.0, |bytes| u32::from_le_bytes(bytes).into()),
                5125 => (4, 1.0, |bytes| u32::from_le_bytes(bytes).into()),
                5126 => (4, 1.0, |bytes| f32::from_le_bytes(bytes).into()),
                other => return Err(error!(Format, "{other} is not a `componentType`")),
            };
        let view = self.part("bufferViews", count(source, "bufferView", None)?)?;
        let (start, length) =
            (count(view, "byteOffset", Some(0))?, count(view, "byteLength", None)?);
        let (offset, stride) =
            (count(source, "byteOffset", Some(0))?, count(view, "byteStride", Some(0))?);
        let stride = if stride == 0 { size * width } else { stride };
        let needed = elements
            .checked_sub(1)
            .map_or(0, |last| last.saturating_mul(stride).saturating_add(size * width));
        let bytes =
            self.buffer(count(view, "buffer", None)?)?.get(start..).and_then(|it| it.get(..length));
        let bytes = bytes.and_then(|it| it.get(offset..)?.get(..needed));
        let bytes = bytes.ok_or_else(|| error!(Format, "it runs past the end of its data"))?;

        let is_normalized = kind["normalized"] == true;
        let number = |place: usize| {
            let (at, mut padded) = (place / width * stride + place % width * size, [0; 4]);
            padded[..size].copy_from_slice(&bytes[at..at + size]);
            if is_normalized { (decode(padded) / greatest).max(-1.0) } else { decode(padded) }
        };
        Ok((0..elements * width).map(number).collect())
    }

    fn buffer(&self, number: usize) -> Result<&[u8]> {
        let uri = &self.part("buffers", number)?["uri"];
        if let Some(loaded) = self.buffers[number].get() {
            return Ok(loaded);
        }
        let bytes = match (uri.as_str(), self.data) {
            (None, Some(data)) => Cow::Borrowed(data),
            (None, None) => return Err(expected("uri", "text", uri)),
            (Some(uri), _) if uri.starts_with("data:") => {
                base64(uri.split_once(',').map_or(uri, |(_, digits)| digits))?.into()
            }
            (Some(uri), _) if uri.contains("://") => {
                return Err(error!(Format, "its buffer `{}` is not a file beside it", clip(uri)));
            }
            (Some(uri), _) => {
                (self.beside)(&percent_encoding::percent_decode_str(uri).decode_utf8_lossy())?
                    .into()
            }
        };
        Ok(self.buffers[number].get_or_init(|| bytes))
    }
}
