//! Where an agent can stand, and the steps between those places.
//!
//! Columns are kept in square tiles, so a changed world shares all but the tiles that changed. In a
//! tile every column has the same number of slots, filled from the lowest floor up. The steps out
//! of a tile's floors are worked out when a search first comes there.

use std::ops::Range;
use std::sync::{Arc, OnceLock};

use smallvec::SmallVec;

use super::voxels::{Build, Index, Voxels, columns};
use crate::error::{Result, error};
use crate::extensions::tactics::world::Terrain;
use crate::interrupt;

/// The cost of a straight step. With [`DIAGONAL`] it makes the fraction nearest √2 that is good to
/// the last bit of an `f64`. Whole costs add up alike in any order, so a distance does not depend
/// on which search found it.
pub const STRAIGHT: u64 = 225_058_681;
pub const DIAGONAL: u64 = 318_281_039;

/// Columns along a tile's edge, and in a tile.
pub const TILE: usize = 16;
pub const TILE_AREA: usize = TILE * TILE;

/// The straight directions, and then the diagonal that follows each.
pub const DIRECTIONS: [[isize; 2]; 8] =
    [[1, 0], [0, 1], [-1, 0], [0, -1], [1, 1], [-1, 1], [-1, -1], [1, -1]];

/// Slots in a world, at up to seven bytes each.
const MAX_SLOTS: usize = 1 << 26;

/// The ceiling of a floor under the open sky.
const SKY: u16 = u16::MAX;

/// A floor's column and slot, in sixteen bits each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Node(pub u64);

impl Node {
    pub fn new(u: usize, v: usize, slot: usize) -> Self {
        Self((slot as u64) << 32 | (v as u64) << 16 | u as u64)
    }

    #[inline]
    pub fn column(self) -> [usize; 2] {
        [self.0 as u16, (self.0 >> 16) as u16].map(usize::from)
    }

    #[inline]
    pub fn slot(self) -> usize {
        (self.0 >> 32) as usize
    }

    /// Its column's place in its tile.
    #[inline]
    pub fn within_tile(self) -> usize {
        let [u, v] = self.column();
        v % TILE * TILE + u % TILE
    }

    /// The same slot of a neighbouring column, which must be in the world.
    #[inline]
    fn beside(self, [du, dv]: [isize; 2]) -> Self {
        Self(self.0.wrapping_add_signed(((dv << 16) + du) as i64))
    }
}

/// The free cells above one footing. An empty slot has none.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Floor {
    level: u16,
    ceiling: u16,
}

/// The steps from a floor, as a bit for each of the [`DIRECTIONS`].
#[derive(Clone, Copy, Default)]
struct Exits {
    /// Those whose one step leads to the same slot at the same level, as nearly all do.
    level: u8,
    uneven: u8,
    /// Whether it can climb within its own column.
    has_rungs: bool,
}

#[derive(Default)]
struct Tile {
    /// Slot after slot.
    floors: Box<[Floor]>,
    /// They depend on the columns around the tile too.
    exits: OnceLock<Box<[Exits]>>,
}

#[derive(Clone)]
pub struct Floors {
    tiles: Vec<Arc<[Arc<Tile>]>>,
    size: [usize; 2],
    slots: usize,
    /// The headroom that an agent needs, and the most that it climbs in a step, in cells.
    height: usize,
    pub step: usize,
    /// For each rise, the costs of a straight step, a diagonal one and a rung.
    climbs: Arc<[[u64; 3]]>,
}

impl Floors {
    pub fn new(voxels: &Voxels, height: usize, step: usize) -> Result<Self> {
        let size = [voxels.size[0], voxels.size[1]];
        let row: Arc<[_]> = vec![Arc::default(); size[0].div_ceil(TILE)].into();
        let climb = |rise: u64| {
            let slanted = |flat: u64| (flat as f64).hypot((rise * STRAIGHT) as f64).ceil() as u64;
            [STRAIGHT, DIAGONAL, 0].map(|flat| if rise == 0 { flat } else { slanted(flat) })
        };
        let climbs = (0..=step.min(voxels.size[2]) as u64).map(climb).collect();
        let tiles = vec![row; size[1].div_ceil(TILE)];
        let mut floors = Self { tiles, size, slots: 0, height, step, climbs };
        floors.survey(voxels, 0..size[0], 0..size[1])?;
        Ok(floors)
    }

    /// Finds the floors of these columns afresh.
    pub fn survey(&mut self, voxels: &Voxels, us: Range<usize>, vs: Range<usize>) -> Result<()> {
        let tiles_beside = |cells: &Range<usize>, side: usize| {
            cells.start.saturating_sub(1) / TILE..(cells.end + 1).min(side).div_ceil(TILE)
        };
        let part = |cells: &Range<usize>, tile: usize| {
            cells.start.max(tile * TILE)..cells.end.min((tile + 1) * TILE)
        };
        let mut found = Vec::new();
        for (across, along) in
            columns(tiles_beside(&us, self.size[0]), tiles_beside(&vs, self.size[1]))
        {
            interrupt::check()?;
            let mut floors = self.tiles[along][across].floors.to_vec();
            self.slots -= floors.len();
            for (u, v) in columns(part(&us, across), part(&vs, along)) {
                self.find_floors(voxels.column(u, v), voxels.build, &mut found);
                floors.resize(floors.len().max(found.len() * TILE_AREA), Floor::default());
                let slots =
                    floors.iter_mut().skip(Node::new(u, v, 0).within_tile()).step_by(TILE_AREA);
                slots.for_each(|slot| *slot = found.pop().unwrap_or_default());
            }
            self.slots += floors.len();
            if self.slots > MAX_SLOTS {
                let error =
                    error!(Limit, "the world has room for more than {MAX_SLOTS} places to stand");
                return Err(error.with_hint("choose a larger `cell`"));
            }
            let tile = Tile { floors: floors.into(), exits: OnceLock::new() };
            Arc::make_mut(&mut self.tiles[along])[across] = Arc::new(tile);
        }
        Ok(())
    }

    /// Leaves the floors of a column in `found`, highest first.
    fn find_floors(&self, column: &[Terrain], build: Build, found: &mut Vec<Floor>) {
        let mut ceiling = SKY;
        for (level, &terrain) in column.iter().enumerate().rev() {
            if !terrain.is_passable() {
                ceiling = level as u16;
                continue;
            }
            // A steep lip no higher than a step, such as a stair's edge, is walked over.
            let mut beneath = column[..level].iter().rev().take(self.step + 1);
            let footing = beneath.find(|&&below| below != Terrain::Steep);
            let stands = build == Build::Flat
                || terrain.is_deck()
                || footing.is_some_and(|&footing| footing == Terrain::Solid || footing.is_deck());
            if stands && usize::from(ceiling) >= level + self.height {
                found.push(Floor { level: level as u16, ceiling });
            }
        }
    }

    /// At least as many as there are floors.
    pub fn capacity(&self) -> usize {
        self.slots
    }

    #[inline]
    fn tile(&self, node: Node) -> &Tile {
        let [u, v] = node.column();
        &self.tiles[v / TILE][u / TILE]
    }

    #[inline]
    fn floor(&self, node: Node) -> Floor {
        self.tile(node).floors[node.slot() * TILE_AREA + node.within_tile()]
    }

    /// The floors of the column of `node`, lowest first.
    #[inline]
    fn stack(&self, node: Node) -> impl Iterator<Item = (Node, Floor)> + Clone {
        let ([u, v], floors) = (node.column(), &self.tile(node).floors);
        (0..).map_while(move |slot| {
            let floor = *floors.get(slot * TILE_AREA + node.within_tile())?;
            (floor.ceiling > 0).then_some((Node::new(u, v, slot), floor))
        })
    }

    /// The floors of a column, lowest first.
    pub fn at(&self, u: usize, v: usize) -> impl Iterator<Item = Node> {
        self.stack(Node::new(u, v, 0)).map(|(node, _)| node)
    }

    /// The floor on which something in `cell` would land.
    #[inline]
    pub fn beneath(&self, [u, v, w]: Index) -> Option<Node> {
        let lower = self.stack(Node::new(u, v, 0)).take_while(|(_, it)| usize::from(it.level) <= w);
        lower.last().filter(|(_, floor)| w < floor.ceiling.into()).map(|(node, _)| node)
    }

    pub fn level(&self, node: Node) -> usize {
        self.floor(node).level.into()
    }

    /// The lowest free cell of a floor.
    #[inline]
    pub fn cell(&self, node: Node) -> Index {
        let [u, v] = node.column();
        [u, v, self.level(node)]
    }

    #[inline]
    fn joins(&self, a: Floor, b: Floor) -> bool {
        usize::from(a.ceiling.min(b.ceiling)) >= usize::from(a.level.max(b.level)) + self.height
            && usize::from(a.level.abs_diff(b.level)) <= self.step
    }

    /// The floors in the column of `beside` that can be stepped to from `here`.
    #[inline]
    fn joined(&self, here: Floor, beside: Node) -> impl Iterator<Item = (Node, Floor)> + Clone {
        self.stack(beside).filter(move |&(_, there)| self.joins(here, there))
    }

    /// Whether a diagonal step cuts no corner: the way round either side must be open too.
    fn goes_round(&self, node: Node, [du, dv]: [isize; 2], here: Floor, there: Floor) -> bool {
        let is_open =
            |side| self.joined(here, node.beside(side)).any(|(_, via)| self.joins(via, there));
        is_open([du, 0]) && is_open([0, dv])
    }

    #[inline]
    fn exits(&self, node: Node) -> Exits {
        let tile = self.tile(node);
        let exits = tile.exits.get_or_init(|| self.find_exits(tile, node));
        exits[node.slot() * TILE_AREA + node.within_tile()]
    }

    #[cold]
    fn find_exits(&self, tile: &Tile, inside: Node) -> Box<[Exits]> {
        let [left, near] = inside.column().map(|at| at / TILE * TILE);
        let of_slot = |(place, &floor): (usize, &Floor)| match floor.ceiling {
            0 => Exits::default(),
            _ => self.exits_of(
                Node::new(left + place % TILE, near + place / TILE % TILE, place / TILE_AREA),
                floor,
            ),
        };
        tile.floors.iter().enumerate().map(of_slot).collect()
    }

    fn exits_of(&self, node: Node, here: Floor) -> Exits {
        let ([u, v], mut exits) = (node.column(), Exits::default());
        for (place, direction @ [du, dv]) in DIRECTIONS.into_iter().enumerate() {
            if u.wrapping_add_signed(du) >= self.size[0]
                || v.wrapping_add_signed(dv) >= self.size[1]
            {
                continue;
            }
            let (beside, sides) =
                (node.beside(direction), 1 << (place % 4) | 1 << ((place + 1) % 4));
            let mut steps = self.joined(here, beside).filter(|&(_, there)| {
                // Level floors that all join this one have the headroom to join each other.
                place < 4
                    || there.level == here.level && exits.level & sides == sides
                    || self.goes_round(node, direction, here, there)
            });
            match (steps.next(), steps.next()) {
                (None, _) => {}
                (Some((next, there)), None) if next == beside && there.level == here.level => {
                    exits.level |= 1 << place;
                }
                _ => exits.uneven |= 1 << place,
            }
        }
        exits.has_rungs = self.joined(here, node).any(|(next, _)| next != node);
        exits
    }

    /// Whether there is a step from `node` in one of the [`DIRECTIONS`].
    pub fn has_exit(&self, node: Node, direction: usize) -> bool {
        let exits = self.exits(node);
        (exits.level | exits.uneven) >> direction & 1 == 1
    }

    /// Calls `visit` with every step from `node` and its cost. Each can also be taken backwards,
    /// at the same cost, and none costs less than [`STRAIGHT`].
    #[inline(always)]
    pub fn steps(&self, node: Node, mut visit: impl FnMut(Node, u64)) {
        let exits = self.exits(node);
        for (place, direction) in DIRECTIONS.into_iter().enumerate() {
            if exits.level >> place & 1 == 1 {
                visit(node.beside(direction), if place < 4 { STRAIGHT } else { DIAGONAL });
            }
        }
        if exits.uneven != 0 || exits.has_rungs {
            self.uneven_steps(node, exits, &mut visit);
        }
    }

    #[inline(never)]
    fn uneven_steps(&self, node: Node, exits: Exits, visit: &mut dyn FnMut(Node, u64)) {
        let here = self.floor(node);
        let costs = |there: Floor| self.climbs[usize::from(here.level.abs_diff(there.level))];
        for place in (0..8).filter(|place| exits.uneven >> place & 1 == 1) {
            let joined = self.joined(here, node.beside(DIRECTIONS[place]));
            let is_known = place < 4 || joined.clone().nth(1).is_none();
            for (next, there) in joined {
                if is_known || self.goes_round(node, DIRECTIONS[place], here, there) {
                    visit(next, costs(there)[place / 4]);
                }
            }
        }
        if exits.has_rungs {
            let rungs = self.joined(here, node).filter(|&(next, _)| next != node);
            rungs.for_each(|(next, there)| visit(next, costs(there)[2]));
        }
    }

    /// The same steps, as a list.
    pub fn step_list(&self, node: Node) -> SmallVec<[(Node, u64); 10]> {
        let mut steps = SmallVec::new();
        self.steps(node, |next, cost| steps.push((next, cost)));
        steps
    }

    /// Whether a level walk of the [least cost](least_cost) is plain to see. It is looked for from
    /// either end, by taking the diagonal whenever that is open.
    pub fn is_direct(&self, a: Node, b: Node) -> bool {
        a.slot() == b.slot()
            && self.level(a) == self.level(b)
            && (self.leads_to(a, b) || self.leads_to(b, a))
    }

    fn leads_to(&self, mut node: Node, goal: Node) -> bool {
        let [du, dv] =
            [0, 1].map(|axis| goal.column()[axis] as isize - node.column()[axis] as isize);
        let slanted = [du, dv].map(|offset| if offset < 0 { -1 } else { 1 });
        let straight = if du.abs() > dv.abs() { [slanted[0], 0] } else { [0, slanted[1]] };
        let bit = |way| DIRECTIONS.iter().position(|&it| it == way).map_or(0, |place| 1u8 << place);
        let (slanted_bit, straight_bit) = (bit(slanted), bit(straight));
        let (mut slants, mut straights) = (du.abs().min(dv.abs()), du.abs().abs_diff(dv.abs()));
        while slants > 0 || straights > 0 {
            let open = self.exits(node).level;
            if slants > 0 && open & slanted_bit != 0 {
                (node, slants) = (node.beside(slanted), slants - 1);
            } else if straights > 0 && open & straight_bit != 0 {
                (node, straights) = (node.beside(straight), straights - 1);
            } else {
                return false;
            }
        }
        true
    }
}

/// The cost between two columns with nothing in the way, which no walk can beat.
#[inline]
pub fn least_cost(a: [usize; 2], b: [usize; 2]) -> u64 {
    let (du, dv) = (a[0].abs_diff(b[0]) as u64, a[1].abs_diff(b[1]) as u64);
    du.min(dv) * DIAGONAL + du.abs_diff(dv) * STRAIGHT
}
