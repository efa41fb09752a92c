//! Finding places for a kind of block: under the armour, in a room or on the outside.

use std::sync::Arc;

use super::routing::steps;
use super::safety::{AISLE, BURIED, CAVITY, FLOOR, Ground, HULL, OUTDOORS, SKIN, SLOPE};
use super::yard::{CUBE, KEPT, Part, SHAPED, WALKED, Yard};
use crate::extensions::ships::catalogue::{BlockDef, Category};
use crate::extensions::ships::lattice::Direction::{Backward, Down, Forward, Right, Up};
use crate::extensions::ships::lattice::{Axis, Cell, CellBox, Direction, Orientation};
use crate::interrupt;

/// Places that one search may find and fail to pipe, before it gives up.
const PATIENCE: usize = 12;
/// How much farther from its anchor a block goes to stand on a cube and not on a slope, in cells.
const SLOPE_DETOUR: i32 = 6;

/// A place in a ship's box as its pilot sees it: to the right, up and backward, each from -100 to
/// 100.
pub type Anchor = [i32; 3];

/// The sort of place that a block wants. Directions are the pilot's.
#[derive(Clone, Copy, PartialEq)]
pub enum Site {
    /// As well hidden as can be.
    Hold(Anchor),
    /// On the floor of a room.
    Cabin,
    Ceiling,
    /// In the wall of a room, looking in.
    Wall,
    Outside(Berth),
}

/// A place on the outside.
#[derive(Clone, Copy, PartialEq)]
pub struct Berth {
    /// The side of the block that must have a clear view, and the way that it looks.
    pub side: Direction,
    pub way: Direction,
    /// Whether it is sunk into the armour, or stands on it.
    pub is_sunk: bool,
    pub anchor: Anchor,
}

impl Site {
    pub const MIDSHIPS: Self = Self::Hold([0, 0, 0]);
    pub const AFT: Self = Self::Hold([0, 0, 60]);

    pub const fn sunk(way: Direction, anchor: Anchor) -> Self {
        Self::Outside(Berth { side: Forward, way, is_sunk: true, anchor })
    }

    pub const fn standing(side: Direction, way: Direction, anchor: Anchor) -> Self {
        Self::Outside(Berth { side, way, is_sunk: false, anchor })
    }

    /// Where such a block belongs. With `facing`, it goes on the outside and looks that way.
    pub fn for_kind(kind: &BlockDef, facing: Option<Direction>) -> Self {
        let sunk = |usual| Self::sunk(facing.unwrap_or(usual), [0; 3]);
        let standing = |side, usual| Self::standing(side, facing.unwrap_or(usual), [0; 3]);
        match (kind.category, kind.type_id.as_str()) {
            (Category::Thruster, _) => sunk(Backward),
            (Category::Weapon, name) if name.contains("Turret") => standing(Up, Up),
            (_, "RadioAntenna" | "LaserAntenna" | "Beacon" | "WindTurbine") => standing(Up, Up),
            (_, "LandingGear") => standing(Down, Down),
            (_, "ShipConnector" | "Collector") => sunk(Down),
            (_, "Parachute") => {
                Self::Outside(Berth { side: Up, way: Up, is_sunk: true, anchor: [0; 3] })
            }
            (_, "SolarPanel" | "OxygenFarm") => standing(Forward, Up),
            (_, "CameraBlock") => standing(Forward, Forward),
            (Category::Weapon | Category::Tool | Category::Cockpit, _) | (_, "ReflectorLight") => {
                sunk(Forward)
            }
            (Category::Light, _) if facing.is_some() => standing(Forward, Up),
            _ if facing.is_some() => sunk(Up),
            (Category::Light, _) => Self::Ceiling,
            (_, "AirVent") => Self::Wall,
            (Category::Seat, _) | (_, "MedicalRoom" | "SurvivalKit" | "CryoChamber") => Self::Cabin,
            _ => Self::MIDSHIPS,
        }
    }
}

/// A search for places, and how it stands.
pub struct Search {
    wanted: usize,
    pub placed: usize,
    patience: usize,
}

impl Search {
    pub fn new(wanted: usize) -> Self {
        Self { wanted, placed: 0, patience: PATIENCE }
    }

    pub fn is_over(&self) -> bool {
        self.placed >= self.wanted || self.patience == 0 || interrupt::is_raised()
    }
}

impl<'a> Yard<'a> {
    /// Places up to `count` blocks, in mirrored pairs while two or more are wanted, and pipes them.
    /// Gives the number placed.
    pub fn place(&mut self, kind: &'a Arc<BlockDef>, site: Site, count: usize) -> usize {
        let mut search = Search::new(count);
        // A ship only gets fuller, so a search that has found nothing is not made again.
        let request = (kind.name(), site, count > 1);
        if count == 0 || self.refused.contains(&request) {
            return 0;
        }
        match site {
            Site::Hold(anchor) => self.stow(kind, anchor, &mut search),
            Site::Outside(berth) => self.berth(kind, berth, &mut search),
            Site::Cabin | Site::Ceiling | Site::Wall => {
                let mut cells: Vec<_> = self.rooms.concat();
                let middle = self.anchored([0; 3]);
                // The sides of a room come first, so that its middle stays free.
                let across = self.pilot.direction(Right).axis();
                cells.sort_by_key(|&cell| (-(cell - middle)[across].abs(), steps(cell, middle)));
                self.furnish(kind, site, &cells, &mut search);
            }
        }
        self.refused.extend((search.placed == 0).then_some(request));
        search.placed
    }

    /// Brings the sum of a `figure` up to what is `wanted`, with the first of `names` while much of
    /// one is lacking and then with the next. Says whether there was room.
    pub fn make_up(
        &mut self,
        wanted: f64,
        names: &[&str],
        site: Site,
        figure: impl Fn(&BlockDef) -> f64,
    ) -> bool {
        const MOST: f64 = 200.0;
        const WORTH_ONE: f64 = 0.35;
        for (number, name) in names.iter().enumerate() {
            let kind = self.kind(name);
            let lacking = (wanted - self.sum(&figure)) / figure(kind);
            let count = if number + 1 == names.len() {
                lacking.ceil()
            } else {
                (lacking + 1.0 - WORTH_ONE).floor()
            };
            self.place(kind, site, count.clamp(0.0, MOST) as usize);
        }
        self.sum(&figure) >= wanted
    }

    /// Builds `part`, with its mirror image if the search wants two more, and pipes them. The
    /// `outlook` of each is kept clear from then on.
    pub fn install(
        &mut self,
        part: Part<'a>,
        grounds: Ground,
        outlook: Option<Direction>,
        search: &mut Search,
    ) -> bool {
        if !self.offers(part.cells(), grounds) {
            return false;
        }
        let image = self.image(part).filter(|_| search.wanted > search.placed + 1);
        let mirrored = |way: Direction| match self.plane {
            Some(plane) if plane.axis == way.axis() => way.opposite(),
            _ => way,
        };
        let pair = [Some((part, outlook)), image.map(|image| (image, outlook.map(mirrored)))];
        let first = self.parts.len();
        let is_installed = self.attempt(|yard| {
            let is_built = pair.into_iter().flatten().all(|(part, outlook)| {
                let lane = outlook.map(|way| yard.lane(part.cells(), way));
                let is_built = lane
                    .is_none_or(|lane| lane.cells().all(|it| yard.spot(it).is_empty()))
                    && yard.fit(part, grounds);
                lane.into_iter().filter(|_| is_built).for_each(|lane| yard.mark(lane, KEPT));
                is_built
            });
            is_built && {
                let is_piped = (first..yard.parts.len()).all(|index| yard.connect(index));
                search.patience -= usize::from(!is_piped && search.patience > 0);
                is_piped
            }
        });
        search.placed += usize::from(is_installed) * pair.iter().flatten().count();
        is_installed
    }

    /// The cells from one side of `cells` out to where no flame reaches and no block stands.
    fn lane(&self, cells: CellBox, way: Direction) -> CellBox {
        const LONGEST_FLAME: i32 = 8;
        let length = height(self.tally.bounds, way) - height(cells, way);
        cells.beyond(way, length.max(LONGEST_FLAME))
    }

    pub fn anchored(&self, anchor: Anchor) -> Cell {
        let (bounds, shares) =
            (self.ship.main().bounds(), self.pilot.transform().cell(anchor.into()));
        let offset =
            (bounds.size() - Cell::ONE).zip(shares, |side, share| side * (share + 100) / 200);
        bounds.low + offset
    }

    /// The poses in which a block's own `side` looks that `way`, the most upright first.
    pub fn poses(&self, side: Direction, way: Direction) -> Vec<Orientation> {
        let mut poses: Vec<_> = Orientation::all().filter(|it| it.direction(side) == way).collect();
        poses.sort_by_key(|it| (it.forward() != self.pilot.forward(), it.up() != self.pilot.up()));
        poses
    }

    /// Whether a block in `cells` would leave the ship lopsided to the eye.
    fn is_off_centre(&self, cells: CellBox, search: &Search) -> bool {
        self.plane.is_some_and(|plane| {
            let is_paired = search.wanted > search.placed + 1 && plane.side_of(cells).is_some();
            !is_paired && !plane.halves(cells)
        })
    }

    fn stow(&mut self, kind: &'a Arc<BlockDef>, anchor: Anchor, search: &mut Search) {
        let target = self.anchored(anchor);
        let mut cells = self.body.clone();
        cells.retain(|&cell| self.spot(cell).has(CUBE) || self.spot(cell).is_empty());
        cells.sort_by_cached_key(|&cell| steps(cell, target));
        let turns = [
            (Forward, Up),
            (Backward, Up),
            (Right, Up),
            (Up, Backward),
            (Forward, Down),
            (Forward, Right),
        ];
        let turns = turns.into_iter().filter_map(|(forward, up)| Orientation::new(forward, up));
        let turns: Vec<_> = turns.map(|turn| self.pilot * turn).collect();
        let hidden = CAVITY | BURIED;
        let tiers = [
            (hidden, false),
            (hidden | SKIN, true),
            (hidden | FLOOR, false),
            (HULL, true),
            (HULL, false),
        ];
        for (grounds, must_balance) in tiers {
            for &cell in &cells {
                if search.is_over() {
                    return;
                }
                if self.ground(cell) & grounds == 0 {
                    continue;
                }
                for &turn in &turns {
                    let at = cell - (turn.extent(kind.size) - Cell::ONE).map(|side| side / 2);
                    let part = Part::new(kind, at, turn, self.color);
                    if !(must_balance && self.is_off_centre(part.cells(), search))
                        && self.install(part, grounds, None, search)
                    {
                        break;
                    }
                }
            }
        }
        for way in [Right, Up, Down] {
            self.berth(kind, Berth { side: Up, way, is_sunk: false, anchor }, search);
        }
    }

    /// Places blocks of a room's `site` at the first of `cells` that will take them.
    pub fn furnish(
        &mut self,
        kind: &'a Arc<BlockDef>,
        site: Site,
        cells: &[Cell],
        search: &mut Search,
    ) {
        let [up, down] = [Up, Down].map(|way| self.pilot.direction(way));
        let (turns, tiers) = match site {
            Site::Ceiling => (self.poses(Forward, down)[..1].to_vec(), &[FLOOR | AISLE][..]),
            Site::Wall => {
                let ways = Direction::ALL.into_iter().filter(|&way| way != up).chain([up]);
                (
                    ways.map(|way| self.poses(Forward, way)[0]).collect(),
                    &[BURIED, BURIED | SKIN][..],
                )
            }
            _ => (self.poses(Up, up), &[FLOOR, FLOOR | BURIED | CAVITY][..]),
        };
        for (&grounds, &cell) in
            tiers.iter().flat_map(|tier| cells.iter().map(move |it| (tier, it)))
        {
            for &turn in &turns {
                let is_wall = matches!(site, Site::Wall);
                let at = if is_wall { cell + turn.forward().opposite() } else { cell };
                let part = Part::new(kind, at, turn, self.color);
                // It is used from the front.
                let front = part.cells().beyond(turn.forward(), 1);
                let is_usable = matches!(site, Site::Ceiling)
                    || front.cells().any(|cell| self.spot(cell).has(WALKED));
                if search.is_over() {
                    return;
                }
                let start = self.checkpoint();
                if is_usable && !matches!(site, Site::Ceiling) {
                    let used = front.cells().filter(|&cell| self.spot(cell).has(WALKED));
                    for cell in used.collect::<Vec<_>>() {
                        self.mark(CellBox::at(cell), KEPT);
                    }
                }
                if !(is_usable && self.install(part, grounds, None, search)) {
                    self.roll_back(start);
                }
            }
        }
    }

    /// The cells that are seen from one side and can be built on: armour, the nearest to `anchor`
    /// first, and then flat machinery. Nearness counts for less along the ship, or across its ends,
    /// so that blocks line up in banks.
    pub fn surface(&self, way: Direction, anchor: Anchor) -> Vec<Cell> {
        let (bounds, axis) = (self.tally.bounds, way.axis());
        let [u, v] = axis.others();
        let mut tops: Vec<Option<Cell>> =
            vec![None; (bounds.size()[u] * bounds.size()[v]) as usize];
        let mut raise = |cell: Cell| {
            let offset = cell - bounds.low;
            let top = &mut tops[(offset[u] * bounds.size()[v] + offset[v]) as usize];
            if top.is_none_or(|top| (cell[axis] > top[axis]) == way.is_positive()) {
                *top = Some(cell);
            }
        };
        for (_, part) in self.standing() {
            match part.pose.extent {
                Cell::ONE => raise(part.block.at),
                _ => part.side(way).cells().for_each(&mut raise),
            }
        }
        let [across, along] = [Right, Forward].map(|side| self.pilot.direction(side).axis());
        let row = if axis == along { across } else { along };
        let target = self.anchored(anchor);
        let mut cells: Vec<_> = tops.into_iter().flatten().collect();
        let is_armor = |cell| self.spot(cell).has(CUBE | SHAPED);
        cells.retain(|&cell| is_armor(cell) || self.seals(cell, way));
        cells.sort_by_cached_key(|&cell| {
            let weight = |other: Axis| if other == row || other == axis { 1 } else { 3 };
            let distance: i32 =
                Axis::ALL.map(|it| weight(it) * (cell - target)[it].abs()).iter().sum();
            (!is_armor(cell), distance + SLOPE_DETOUR * i32::from(self.spot(cell).has(SHAPED)))
        });
        cells
    }

    fn berth(&mut self, kind: &'a Arc<BlockDef>, berth: Berth, search: &mut Search) {
        if search.is_over() {
            return;
        }
        let way = self.pilot.direction(berth.way);
        let (turn, surface) = (self.poses(berth.side, way)[0], self.surface(way, berth.anchor));
        let extent = turn.extent(kind.size);
        let depth = extent[way.axis()];
        let flush = CAVITY | BURIED | SKIN;
        // How far it stands out, and on what.
        let tiers = match berth.is_sunk {
            true => vec![
                (0, flush),
                (0, flush | SLOPE),
                (depth / 2, HULL),
                (depth - 1, HULL),
                (depth, HULL),
            ],
            false => vec![(depth, OUTDOORS), (depth, OUTDOORS | SLOPE)],
        };
        for must_balance in [true, false] {
            for &(proud, grounds) in &tiers {
                for &top in &surface {
                    if search.is_over() {
                        return;
                    }
                    let part = Part::new(
                        kind,
                        behind(top + way.step() * proud, way, extent),
                        turn,
                        self.color,
                    );
                    let is_fit = !(must_balance && self.is_off_centre(part.cells(), search));
                    if is_fit && self.install(part, grounds, Some(way), search) && !berth.is_sunk {
                        self.keep_around(part, way);
                    }
                }
            }
        }
    }

    /// Keeps clear the space in which a turret, and its image, turn.
    fn keep_around(&mut self, part: Part<'a>, way: Direction) {
        if part.kind.category == Category::Weapon {
            for turret in [Some(part), self.image(part)].into_iter().flatten() {
                let around = turret.surroundings().filter(|(_, side)| side.axis() != way.axis());
                around.for_each(|(cell, _)| self.mark(CellBox::at(cell), KEPT));
            }
        }
    }
}

/// How far `cells` reach in a direction.
pub fn height(cells: CellBox, way: Direction) -> i32 {
    if way.is_positive() { cells.high[way.axis()] } else { -cells.low[way.axis()] }
}

/// The low corner of a block of `extent` whose side toward `way` has `front` in its middle.
pub fn behind(front: Cell, way: Direction, extent: Cell) -> Cell {
    let (mut low, axis) = (front - (extent - Cell::ONE).map(|side| side / 2), way.axis());
    low[axis] = front[axis] - if way.is_positive() { extent[axis] - 1 } else { 0 };
    low
}
