//! Mirror images. A block cannot be reflected, only turned, or swapped for a twin of the other hand.

use std::cmp::Ordering;
use std::sync::Arc;

use super::Report;
use super::motion::{Motion, UNKNOWN_SIZE};
use crate::error::Result;
use crate::extensions::ships::catalogue::{BlockDef, Catalogue, Mount, Port};
use crate::extensions::ships::lattice::{Axis, Cell, CellBox, Direction, Transform};
use crate::extensions::ships::model::{Grid, Ship};
use crate::geometry::{Bounds, Point};

/// The area of mounts, in faces of a cell, that an image may lack. The game's figures are rounded.
const MOUNT_TOLERANCE: f64 = 0.01;

/// A plane across an axis, through the centres of cells or between them.
#[derive(Clone, Copy)]
pub struct Plane {
    pub axis: Axis,
    /// Twice its coordinate: the sum of any cell's and its image's.
    pub doubled: i32,
}

impl Plane {
    /// The plane that halves the box around a grid's blocks.
    pub fn halving(grid: &Grid, axis: Axis) -> Self {
        Self { axis, doubled: grid.bounds().low[axis] + grid.bounds().high[axis] }
    }

    /// The side on which all of `cells` lie, unless the plane cuts them.
    pub fn side_of(self, cells: CellBox) -> Option<Direction> {
        let side = |cell: Cell| (2 * cell[self.axis]).cmp(&self.doubled);
        match (side(cells.low), side(cells.high)) {
            (Ordering::Greater, _) => Some(self.axis.positive()),
            (_, Ordering::Less) => Some(self.axis.positive().opposite()),
            _ => None,
        }
    }

    #[inline]
    pub fn image(self, mut cell: Cell) -> Cell {
        cell[self.axis] = self.doubled - cell[self.axis];
        cell
    }

    /// Whether `cells` are their own image.
    pub fn halves(self, cells: CellBox) -> bool {
        cells.low[self.axis] + cells.high[self.axis] == self.doubled
    }
}

pub fn mirror(
    ship: &Ship,
    plane: Plane,
    catalogue: &Catalogue,
    report: &mut Report,
) -> Result<Ship> {
    let image = image(ship, plane, catalogue)?;
    report_lopsided(&image, catalogue, report);
    report.loosened(ship, &image);
    Ok(image)
}

/// The nearest that there is to a mirror image. Its blocks are in the order of the ship's.
pub fn image(ship: &Ship, plane: Plane, catalogue: &Catalogue) -> Result<Ship> {
    let shift = plane.axis.positive().step() * plane.doubled;
    let reflected = Motion { turn: Transform::reflection(plane.axis), shift }.ship(ship)?;
    let grids = reflected.grids().iter().map(|grid| grid.with_twins(|kind| twin(kind, catalogue)));
    Ok(reflected.with_grids(grids.map(Arc::new)))
}

/// Warns of each block of an image that is not the true image of the block that it came from.
pub fn report_lopsided(image: &Ship, catalogue: &Catalogue, report: &mut Report) {
    report.kinds(image, |kind| {
        if !kind.known {
            return Some(format!("{UNKNOWN_SIZE} or has a left and a right"));
        }
        let Some(twin) = twin(kind, catalogue) else {
            return Some("has no mirror image, since its twin does not match it".to_owned());
        };
        let lopsided = match (mounts_match(kind, &twin), ports_match(kind, &twin)) {
            (true, true) => return None,
            (true, false) => "conveyor ports",
            (false, true) => "mounts",
            (false, false) => "mounts and conveyor ports",
        };
        Some(format!("has no mirror image, so its {lopsided} lie elsewhere"))
    });
}

/// The kind that stands for `kind` in an image: mostly itself. Twins are a pair that name each
/// other and have one size, so that a second mirror undoes the first.
fn twin(kind: &Arc<BlockDef>, catalogue: &Catalogue) -> Option<Arc<BlockDef>> {
    let named = |kind: &Arc<BlockDef>| match kind.type_id.as_str() {
        "Wheel" => other_wheel(kind, catalogue).unwrap_or_else(|| Arc::clone(kind)),
        _ => catalogue.mirror_twin(kind),
    };
    let twin = named(kind);
    let is_pair = named(&twin).is(kind) && (twin.size, twin.mirror) == (kind.size, kind.mirror);
    is_pair.then_some(twin)
}

/// The wheel for the other side. The game's definitions name few of them, and some wrongly.
fn other_wheel(wheel: &BlockDef, catalogue: &Catalogue) -> Option<Arc<BlockDef>> {
    ["mirrored", "Mirrored"].into_iter().find_map(|suffix| {
        let plain = wheel.subtype.strip_suffix(suffix).map(str::to_owned);
        catalogue.find(&wheel.type_id, &plain.unwrap_or(format!("{}{suffix}", wheel.subtype)))
    })
}

/// Where a point of a block's own box lies once the block is reflected about its centre.
fn reflected(kind: &BlockDef, point: Point) -> Point {
    let centre = kind.size.to_point() / 2.0;
    kind.mirror.point(point - centre) + centre
}

/// Whether the mounts of `twin` cover the image of each of those of `kind`.
fn mounts_match(kind: &BlockDef, twin: &BlockDef) -> bool {
    let uncovered = |mount: &Mount| {
        let image = Bounds::new(reflected(kind, mount.low), reflected(kind, mount.high));
        let face = kind.mirror.direction(mount.face);
        let area_within = |low: Point, high: Point| -> f64 {
            let sides = (image.high.zip(high, f64::min) - image.low.zip(low, f64::max)).to_array();
            face.axis().others().map(|axis| sides[axis as usize].max(0.0)).iter().product()
        };
        let facing = twin.mounts.iter().filter(|other| other.face == face);
        let covered: f64 = facing.map(|other| area_within(other.low, other.high)).sum();
        (area_within(image.low, image.high) - covered).max(0.0)
    };
    kind.mounts.iter().map(uncovered).sum::<f64>() <= MOUNT_TOLERANCE
}

/// Whether `twin` has the image of each conveyor port of `kind`.
fn ports_match(kind: &BlockDef, twin: &BlockDef) -> bool {
    let corner = kind.mirror.cell_box(CellBox::sized(Cell::ZERO, kind.size)).low;
    kind.workings.ports.iter().all(|port| {
        let (cell, face) = (kind.mirror.cell(port.cell) - corner, kind.mirror.direction(port.face));
        twin.workings.ports.contains(&Port { cell, face, ..*port })
    })
}
