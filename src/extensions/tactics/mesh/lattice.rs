//! The plane in which a navigation mesh is laid out, in whole numbers.
//!
//! Every question of left and right is answered exactly, so two searches can never disagree about
//! whether a line clears a corner.

use std::ops::RangeInclusive;

use crate::error::{Result, error};
use crate::extensions::tactics::world::Agent;
use crate::geometry::{Bounds, Point, Up};

/// Units of a [`Spot`] in the edge of a cell.
pub const CELL: i32 = 1 << 10;

/// Cells along a tile.
pub const TILE_CELLS: i32 = 48;

pub const TILE: i32 = TILE_CELLS * CELL;

/// Cells along a level, and layers up it. Recast counts both in 16 bits.
const MAX_SIDE: f64 = 65_000.0;

/// Cells under a level, which take about ten seconds to build on one core.
pub const MAX_CELLS: f64 = (1u64 << 26) as f64;

/// Recast counts headroom in 8 bits, and distance from a wall in half cells.
const MAX_HEADROOM: f64 = 255.0;
const MAX_RADIUS: f64 = 100.0;

/// A length in whole units, so that a sum does not depend on the order of its terms.
pub type Cost = i64;

/// Units of a [`Cost`] in the edge of a cell.
const COSTS_IN_CELL: f64 = (1 << 26) as f64;

/// Costs stop growing here, which leaves room to add three of them.
pub const MAX_COST: Cost = 1 << 61;

/// A place seen from above.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spot(pub i32, pub i32);

impl Spot {
    /// Above 0 if `c` lies to the left of the line from here through `b`, and 0 if it is on it.
    #[inline(always)]
    pub fn turn(self, b: Self, c: Self) -> i64 {
        i64::from(b.0 - self.0) * i64::from(c.1 - self.1)
            - i64::from(b.1 - self.1) * i64::from(c.0 - self.0)
    }

    /// The dot product of the ways from here to `b` and to `c`.
    pub fn dot(self, b: Self, c: Self) -> i64 {
        i64::from(b.0 - self.0) * i64::from(c.0 - self.0)
            + i64::from(b.1 - self.1) * i64::from(c.1 - self.1)
    }

    pub fn distance(self, other: Self) -> f64 {
        (self.dot(other, other) as f64).sqrt()
    }

    pub fn towards(self, other: Self, share: f64) -> Self {
        let between = |a: i32, b: i32| a + (f64::from(b - a) * share).round() as i32;
        Self(between(self.0, other.0), between(self.1, other.1))
    }

    pub fn min(self, other: Self) -> Self {
        Self(self.0.min(other.0), self.1.min(other.1))
    }

    pub fn max(self, other: Self) -> Self {
        Self(self.0.max(other.0), self.1.max(other.1))
    }
}

/// What a navigation mesh is built for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Profile {
    pub agent: Agent,
    /// The steepest ground, in degrees.
    pub slope: f64,
    /// The edge of the cells in which the level is sampled.
    pub cell: f64,
}

/// How one profile divides a level into tiles, cells and layers.
#[derive(Clone, Copy)]
pub struct Lattice {
    pub profile: Profile,
    pub up: Up,
    /// Where spots and layers start, with the height last.
    pub origin: [f64; 3],
    pub tiles: [i32; 2],
    /// The height of a layer.
    pub layer: f64,
    /// The agent's radius in cells, and its height and step in layers.
    pub radius: u16,
    pub headroom: u16,
    pub climb: u16,
    spots_in_unit: f64,
    costs_in_unit: f64,
}

impl Lattice {
    pub fn new(bounds: Bounds, up: Up, profile: Profile) -> Result<Self> {
        let Profile { agent, cell, .. } = profile;
        let whole = |count: f64| (count - 1e-6).ceil().max(0.0);
        // A step is a whole number of layers, so that one of just that height is always climbed.
        let climb = whole(agent.step.min(agent.height) / cell * 1.5).max(1.0);
        let layer = (agent.step.min(agent.height) / climb).max(cell / 8.0);
        let (radius, headroom) = (whole(agent.radius / cell), whole(agent.height / layer).max(1.0));

        let [width, depth, height] = up.upright(bounds.high - bounds.low);
        let [across, along] = [width, depth].map(|side| (side / cell).floor() + 1.0);
        let hint = "choose larger cells, as in USE WORLD … WITH {cell: 1}";
        if across.max(along).max(height / layer) > MAX_SIDE || across * along > MAX_CELLS {
            let size = format!("{width:.5?} by {depth:.5?}, and {height:.5?} high");
            let size = size.replace(".00000", "");
            return Err(error!(Limit, "the level is too large for cells of {cell}: it is {size}")
                .with_hint(hint));
        }
        if radius > MAX_RADIUS || headroom > MAX_HEADROOM {
            let Agent { radius, height, .. } = agent;
            return Err(error!(
                Limit,
                "an agent of radius {radius} and height {height} is too large for cells of {cell}"
            )
            .with_hint(hint));
        }

        let [x, y, bottom] = up.upright(bounds.low);
        Ok(Self {
            profile,
            up,
            // Floors at round heights then lie within a layer, not between two.
            origin: [x, y, bottom - layer * 0.45],
            tiles: [across, along].map(|cells| (cells / f64::from(TILE_CELLS)).ceil() as i32),
            layer,
            radius: radius as u16,
            headroom: headroom as u16,
            climb: climb as u16,
            spots_in_unit: f64::from(CELL) / cell,
            costs_in_unit: COSTS_IN_CELL / cell,
        })
    }

    /// The spot under `point`. One far outside the level is brought closer.
    #[inline]
    pub fn spot(&self, point: Point) -> Spot {
        let [x, y, _] = self.up.upright(point);
        let whole = |length: f64| (self.spots(length) as i32).clamp(-(1 << 29), 1 << 29);
        Spot(whole(x - self.origin[0]), whole(y - self.origin[1]))
    }

    #[inline]
    pub fn spots(&self, length: f64) -> f64 {
        length * self.spots_in_unit
    }

    pub fn point(&self, spot: Spot, height: f64) -> Point {
        let along = |start: f64, spots: i32| tidy(start + f64::from(spots) / self.spots_in_unit);
        self.up.restore([along(self.origin[0], spot.0), along(self.origin[1], spot.1), height])
    }

    pub fn height_of_layer(&self, layer: u16) -> f64 {
        self.origin[2] + f64::from(layer) * self.layer
    }

    /// How far a point may be above or below a floor and still stand on it.
    pub fn leeway(&self) -> f64 {
        let Profile { agent, cell, .. } = self.profile;
        (agent.step.max(cell) + self.layer).min(agent.height / 2.0).max(self.layer)
    }

    /// How far the rim of the mesh may be from the wall that made it.
    pub fn rim(&self) -> f64 {
        (f64::from(self.radius) + 3.5) * self.profile.cell
    }

    /// The cost of a length. Rounding up keeps a straight line cheaper than any bend in it.
    #[inline]
    pub fn cost(&self, length: f64) -> Cost {
        ((length * self.costs_in_unit) as Cost).min(MAX_COST - 1) + 1
    }

    #[inline]
    pub fn length(&self, cost: Cost) -> f64 {
        // As `tidy`, but without a call, since no length is negative.
        (cost as f64 * (1e6 / self.costs_in_unit) + 0.5) as i64 as f64 / 1e6
    }

    pub fn tile_count(&self) -> usize {
        (self.tiles[0] * self.tiles[1]) as usize
    }

    #[inline]
    pub fn tile_at(&self, Spot(x, y): Spot) -> Option<usize> {
        let inside =
            (0..self.tiles[0] * TILE).contains(&x) && (0..self.tiles[1] * TILE).contains(&y);
        inside.then(|| (x / TILE + y / TILE * self.tiles[0]) as usize)
    }

    /// The lowest corner of a tile.
    pub fn start_of(&self, tile: usize) -> Spot {
        Spot(tile as i32 % self.tiles[0] * TILE, tile as i32 / self.tiles[0] * TILE)
    }

    /// The tiles that reach into a rectangle, in order.
    pub fn tiles_between(&self, low: Spot, high: Spot) -> impl Iterator<Item = usize> + use<> {
        let range = |low: i32, high: i32, count: i32| -> RangeInclusive<i32> {
            low.div_euclid(TILE).max(0)..=high.div_euclid(TILE).min(count - 1)
        };
        let (columns, width) = (range(low.0, high.0, self.tiles[0]), self.tiles[0]);
        let rows = range(low.1, high.1, self.tiles[1]);
        rows.flat_map(move |y| columns.clone().map(move |x| (x + y * width) as usize))
    }

    pub fn tiles_under(&self, region: Bounds) -> impl Iterator<Item = usize> + use<> {
        self.tiles_between(self.spot(region.low), self.spot(region.high))
    }
}

/// Drops the digits that only rounding put there.
#[inline]
fn tidy(number: f64) -> f64 {
    (number * 1e6).round() / 1e6
}
