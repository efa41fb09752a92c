//! Maps from the Tiled editor, as the text of a grid map.
//!
//! Tiled has no notion of a wall, so walls are found as games find them: by a layer's name, or by a
//! property or a collision shape on a tile. It is read here because the `tiled` crate reads only
//! the XML form, and brings a second XML parser.

use std::io::Read;

use rustc_hash::FxHashMap;

use super::document::{self, Beside, Json, base64, count, expected, items};
use super::tmx;
use crate::error::{Error, Result, clip, error};
use crate::extensions::tactics::cells::Voxels;
use crate::interrupt;

/// The letters of a grid map, in the order in which they cover each other.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Fill {
    Open,
    Water,
    Solid,
}

/// What names a layer, a class or a true property of each kind, in any case.
const SOLID: [&str; 9] = [
    "wall",
    "walls",
    "solid",
    "collision",
    "collisions",
    "collides",
    "obstacle",
    "obstacles",
    "blocked",
];
const WATER: [&str; 1] = ["water"];

/// The bits of a tile's number that say how it is flipped.
const FLIPS: u32 = 0xf << 28;

/// Cells that are looked at, in all layers and shapes together.
const MAX_WORK: usize = 1 << 28;

/// The names that an import gives in place of the usual ones.
#[derive(Default)]
pub struct Names {
    pub walls: Option<Vec<String>>,
    pub water: Option<Vec<String>>,
}

impl Names {
    fn fill(&self, name: &str) -> Fill {
        let is_among = |given: &Option<Vec<String>>, usual: &[&str]| match given {
            Some(given) => given.iter().any(|it| it.eq_ignore_ascii_case(name)),
            None => usual.iter().any(|it| it.eq_ignore_ascii_case(name)),
        };
        match (is_among(&self.walls, &SOLID), is_among(&self.water, &WATER)) {
            (true, _) => Fill::Solid,
            (_, true) => Fill::Water,
            _ => Fill::Open,
        }
    }
}

fn most(a: Fill, b: Fill) -> Fill {
    if b > a { b } else { a }
}

pub fn parse(text: &str) -> Result<Json> {
    if text.trim_start().starts_with('<') { tmx::parse(text) } else { document::parse(text) }
}

pub fn read(map: &Json, names: &Names, beside: Beside<'_>) -> Result<String> {
    if map["orientation"] != "orthogonal" && map["orientation"] != "isometric" {
        return Err(expected("orientation", "'orthogonal' or 'isometric'", &map["orientation"]));
    }
    let mut grid = Grid {
        map,
        names,
        seen: Vec::new(),
        tiles: FxHashMap::default(),
        width: 0,
        cells: Vec::new(),
        work: 0,
    };
    for tileset in items(&map["tilesets"]) {
        grid.add_tileset(tileset, beside)?;
    }
    let mut layers = Vec::new();
    grid.gather(map, Fill::Open, [0.0; 2], &mut layers);
    let layer_names = || layers.iter().filter_map(|layer| layer.json["name"].as_str());
    for name in names.walls.iter().chain(&names.water).flatten() {
        if !grid.seen.iter().any(|seen| seen.eq_ignore_ascii_case(name)) {
            return Err(Error::unknown("layer, class or property", name, layer_names()));
        }
    }
    if names.walls.is_none()
        && grid.tiles.is_empty()
        && layers.iter().all(|it| it.fill == Fill::Open)
        && grid.seen.iter().all(|it| names.fill(it) == Fill::Open)
    {
        let known = clip(&layer_names().take(20).collect::<Vec<_>>().join(", "));
        return Err(error!(Invalid, "nothing in the map is marked as a wall").with_hint(format!(
            "name its walls with WITH {{walls: 'layer'}}; the layers are {known}"
        )));
    }

    let (mut width, mut height) = (count(map, "width", None)?, count(map, "height", None)?);
    for chunk in layers.iter().flat_map(|layer| items(&layer.json["chunks"])) {
        let end = |start, length| {
            Ok::<_, Error>(count(chunk, start, None)? + count(chunk, length, None)?)
        };
        let ends = end("x", "width").and_then(|x| Ok((x, end("y", "height")?)));
        let (x, y) = ends.map_err(|cause| {
            cause.with_hint("a grid starts at 0, 0: move the map there, or give it a fixed size")
        })?;
        (width, height) = (width.max(x), height.max(y));
    }
    if width == 0 || height == 0 {
        return Err(error!(Format, "the map has no cells"));
    }
    Voxels::flat(width, height)?;
    (grid.width, grid.cells) = (width, vec![Fill::Open; width * height]);
    for layer in &layers {
        let name = clip(layer.json["name"].as_str().unwrap_or_default());
        grid.add_layer(layer).map_err(|cause| cause.context(format_args!("layer '{name}'")))?;
    }

    let mut text = format!("type octile\nheight {height}\nwidth {width}\nmap\n");
    for row in grid.cells.chunks(width) {
        text.extend(row.iter().map(|&fill| ['.', 'W', '@'][fill as usize]).chain(['\n']));
    }
    Ok(text)
}

struct Layer<'a> {
    json: &'a Json,
    /// What its own marks, and those of the groups that it is in, make of all that it holds.
    fill: Fill,
    /// In pixels.
    offset: [f64; 2],
}

struct Grid<'a> {
    map: &'a Json,
    names: &'a Names,
    /// Every name, class and true property that marks something.
    seen: Vec<String>,
    /// The tiles that are not open, by number.
    tiles: FxHashMap<u32, Fill>,
    width: usize,
    cells: Vec<Fill>,
    work: usize,
}

impl<'a> Grid<'a> {
    /// What the name, the class and the properties of a layer, a tile or an object make of it.
    fn marks(&mut self, thing: &Json) -> Fill {
        let properties = items(&thing["properties"]).iter().filter(|it| it["value"] == true);
        let words = ["name", "class", "type"].iter().map(|&key| &thing[key]);
        let mut fill = Fill::Open;
        for word in words.chain(properties.map(|it| &it["name"])).filter_map(Json::as_str) {
            let own = self.names.fill(word);
            if own != Fill::Open && !self.seen.iter().any(|seen| seen.eq_ignore_ascii_case(word)) {
                self.seen.push(word.to_owned());
            }
            fill = most(fill, own);
        }
        fill
    }

    fn add_tileset(&mut self, tileset: &Json, beside: Beside<'_>) -> Result<()> {
        let read = |file: &str| {
            let bytes = beside(file)?;
            let text = crate::io::text::decode(&bytes, None).text;
            parse(&text).map_err(|cause| cause.in_text(file, &text))
        };
        let (first, own) =
            (count(tileset, "firstgid", None)?, tileset["source"].as_str().map(read).transpose()?);
        for tile in items(&own.as_ref().unwrap_or(tileset)["tiles"]) {
            let has_shape =
                self.names.walls.is_none() && !items(&tile["objectgroup"]["objects"]).is_empty();
            let fill = match self.marks(tile) {
                Fill::Open if has_shape => Fill::Solid,
                Fill::Open => continue,
                fill => fill,
            };
            self.tiles.insert((first + count(tile, "id", None)?) as u32, fill);
        }
        Ok(())
    }

    fn gather(
        &mut self,
        group: &'a Json,
        fill: Fill,
        offset: [f64; 2],
        layers: &mut Vec<Layer<'a>>,
    ) {
        for json in items(&group["layers"]) {
            let offset = [offset[0] + number(json, "offsetx"), offset[1] + number(json, "offsety")];
            let fill = most(fill, self.marks(json));
            items(&json["objects"]).iter().for_each(|object| _ = self.marks(object));
            layers.push(Layer { json, fill, offset });
            self.gather(json, fill, offset, layers);
        }
    }

    fn spend(&mut self, cells: usize) -> Result<()> {
        self.work = self.work.saturating_add(cells);
        if self.work > MAX_WORK {
            return Err(error!(
                Limit,
                "the map's layers and shapes cover more than {MAX_WORK} cells"
            ));
        }
        interrupt::check()
    }

    fn add_layer(&mut self, layer: &Layer<'_>) -> Result<()> {
        let whole = Some(layer.json).filter(|it| !it["data"].is_null());
        for piece in items(&layer.json["chunks"]).iter().chain(whole) {
            let (left, top) = (count(piece, "x", Some(0))?, count(piece, "y", Some(0))?);
            let (width, height) = (count(piece, "width", None)?, count(piece, "height", None)?);
            if left + width > self.width || top + height > self.cells.len() / self.width {
                return Err(error!(Format, "it is larger than the map"));
            }
            self.spend(width * height)?;
            for (place, tile) in
                tiles(layer.json, &piece["data"], width * height)?.into_iter().enumerate()
            {
                if tile & !FLIPS != 0 {
                    let cell =
                        &mut self.cells[left + place % width + (top + place / width) * self.width];
                    let own = self.tiles.get(&(tile & !FLIPS)).copied().unwrap_or(Fill::Open);
                    *cell = most(*cell, most(layer.fill, own));
                }
            }
        }
        for object in items(&layer.json["objects"]) {
            let tile = self.tiles.get(&(count(object, "gid", Some(0))? as u32 & !FLIPS)).copied();
            let fill = most(most(layer.fill, tile.unwrap_or(Fill::Open)), self.marks(object));
            if fill != Fill::Open {
                self.add_object(object, layer.offset, fill)?;
            }
        }
        Ok(())
    }

    /// Fills the cells that a shape's outline passes through, and those whose middles it holds.
    fn add_object(&mut self, object: &Json, offset: [f64; 2], fill: Fill) -> Result<()> {
        let (width, height) = (number(object, "width"), number(object, "height"));
        let is_closed = object["polyline"].is_null();
        let drawn = items(&object[if is_closed { "polygon" } else { "polyline" }]);
        let mut corners: Vec<[f64; 2]> = match () {
            _ if !drawn.is_empty() => {
                drawn.iter().map(|it| [number(it, "x"), number(it, "y")]).collect()
            }
            _ if !object["ellipse"].is_null() => {
                let turns =
                    (0..32).map(|step| (f64::from(step) * std::f64::consts::PI / 16.0).sin_cos());
                turns
                    .map(|(sin, cos)| [width * (1.0 + cos) / 2.0, height * (1.0 + sin) / 2.0])
                    .collect()
            }
            // A tile stands on its place, and any other shape hangs from it.
            _ => {
                let height = if object["gid"].is_null() { height } else { -height };
                vec![[0.0, 0.0], [width, 0.0], [width, height], [0.0, height]]
            }
        };
        let down = count(self.map, "tileheight", None)?.max(1) as f64;
        let across = match self.map["orientation"] == "isometric" {
            true => down,
            false => count(self.map, "tilewidth", None)?.max(1) as f64,
        };
        let (sin, cos) = number(object, "rotation").to_radians().sin_cos();
        let (left, top) = (number(object, "x") + offset[0], number(object, "y") + offset[1]);
        for [x, y] in &mut corners {
            (*x, *y) = ((left + *x * cos - *y * sin) / across, (top + *x * sin + *y * cos) / down);
        }
        corners.extend(corners.first().copied().filter(|_| is_closed));

        let range = |axis: usize, cells: usize| {
            let ends = |pick: fn(f64, f64) -> f64| {
                corners.iter().map(|it| it[axis]).reduce(pick).unwrap_or(0.0)
            };
            (ends(f64::min) as usize).min(cells)..((ends(f64::max) + 1.0) as usize).min(cells)
        };
        let (columns, rows) = (range(0, self.width), range(1, self.cells.len() / self.width));
        self.spend((columns.len() * rows.len()).saturating_mul(corners.len()))?;
        for (x, y) in rows.flat_map(|y| columns.clone().map(move |x| (x, y))) {
            if covers(&corners, is_closed, [x as f64 + 0.5, y as f64 + 0.5]) {
                self.cells[x + y * self.width] = most(self.cells[x + y * self.width], fill);
            }
        }
        Ok(())
    }
}

/// Whether an outline holds the `middle` of a cell, or comes well into that cell.
fn covers(outline: &[[f64; 2]], is_closed: bool, [x, y]: [f64; 2]) -> bool {
    // Shapes drawn by eye stray a pixel or two into their neighbours. A line has no other cells.
    let reach = if is_closed { 0.35 } else { 0.5 };
    let mut is_inside = false;
    for edge in outline.windows(2) {
        let [(ax, ay), (bx, by)] = [edge[0], edge[1]].map(|it| (it[0] - x, it[1] - y));
        let side = ax * by - ay * bx;
        let is_near = ax.min(bx).max(ay.min(by)) <= reach && ax.max(bx).min(ay.max(by)) > -reach;
        if is_near && side.abs() <= reach * ((bx - ax).abs() + (by - ay).abs()) {
            return true;
        }
        is_inside ^= (ay > 0.0) != (by > 0.0) && (side > 0.0) == (by > ay);
    }
    is_inside && is_closed
}

fn number(object: &Json, key: &str) -> f64 {
    object[key].as_f64().unwrap_or(0.0)
}

/// The numbers of the `wanted` tiles in `data`, which is encoded as `layer` says.
fn tiles(layer: &Json, data: &Json, wanted: usize) -> Result<Vec<u32>> {
    let not_a_tile = || error!(Format, "its data holds something that is not a tile's number");
    let tiles: Vec<u32> = match data {
        Json::String(text) if layer["encoding"] == "base64" => {
            let (packed, mut bytes) = (base64(text)?, Vec::new());
            let source: Box<dyn Read> = match layer["compression"].as_str() {
                None | Some("") => Box::new(&packed[..]),
                Some("zlib") => Box::new(flate2::bufread::ZlibDecoder::new(&packed[..])),
                Some("gzip") => Box::new(flate2::bufread::GzDecoder::new(&packed[..])),
                Some(other) => {
                    return Err(error!(Format, "it is compressed with {}", clip(other)).with_hint(
                        "in the map's properties, choose CSV, zlib or gzip as the layer format",
                    ));
                }
            };
            let unpacked = source.take(4 * wanted as u64 + 4).read_to_end(&mut bytes);
            unpacked.map_err(|cause| error!(Format, "its data is damaged: {cause}"))?;
            bytes.as_chunks().0.iter().map(|&tile| u32::from_le_bytes(tile)).collect()
        }
        Json::String(text) => {
            let words = text.split(',').map(str::trim).filter(|word| !word.is_empty());
            words.map(|word| word.parse().map_err(|_| not_a_tile())).collect::<Result<_>>()?
        }
        _ => {
            let tile =
                |it: &Json| if it.is_null() { Some(0) } else { it.as_u64()?.try_into().ok() };
            items(data).iter().map(|it| tile(it).ok_or_else(not_a_tile)).collect::<Result<_>>()?
        }
    };
    if tiles.len() != wanted {
        return Err(error!(
            Format,
            "its data does not hold the {wanted} tiles that its size needs"
        ));
    }
    Ok(tiles)
}
