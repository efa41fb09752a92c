//! Jump point search, for grid maps.
//!
//! Of the many equally short ways between two cells it follows only those that take their diagonal
//! steps first. Such a way turns only just past the corner of a wall, so the search leaps from corner
//! to corner, and reads 63 cells at a time from a bitmap as it does. A long diagonal goes back into
//! the queue now and then, so that a short walk does not sweep a large open map.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::Range;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::floors::{DIAGONAL, STRAIGHT, least_cost};
use super::search::Progress;
use super::voxels::{Voxels, columns};

/// Steps along a diagonal before it goes back into the queue.
const STRIDE: usize = 24;

/// Entries taken from the queue in one burst, which is some ten microseconds.
const BURST: usize = 8;

/// A column, or a direction.
type Spot = [i32; 2];

/// The open cells of a map, a bit each, as rows and again as columns.
#[derive(Clone)]
pub struct Bitmap {
    /// For each axis, the lines along it. A shut line lies on either side of the map, and a shut
    /// word at either end of a line.
    lines: [Vec<Arc<[u64]>>; 2],
}

impl Bitmap {
    pub fn new(voxels: &Voxels) -> Self {
        let shut = |axis: usize| {
            vec![vec![0; voxels.size[axis] / 64 + 4].into(); voxels.size[1 - axis] + 2]
        };
        let mut bitmap = Self { lines: [0, 1].map(shut) };
        bitmap.survey(voxels, 0..voxels.size[0], 0..voxels.size[1]);
        bitmap
    }

    /// Reads these cells afresh.
    pub fn survey(&mut self, voxels: &Voxels, us: Range<usize>, vs: Range<usize>) {
        let [rows, files] = &mut self.lines;
        let [mut rows, mut files] =
            [&mut rows[vs.start + 1..=vs.end], &mut files[us.start + 1..=us.end]]
                .map(|lines| lines.iter_mut().map(Arc::make_mut).collect::<Vec<_>>());
        for (u, v) in columns(us.clone(), vs.clone()) {
            let is_open = u64::from(voxels.at([u, v, 0]).is_passable());
            for (line, at) in [(&mut rows[v - vs.start], u), (&mut files[u - us.start], v)] {
                line[at / 64 + 1] = line[at / 64 + 1] & !(1 << (at % 64)) | is_open << (at % 64);
            }
        }
    }

    #[inline]
    fn is_open(&self, [u, v]: Spot) -> bool {
        word(&self.lines[0][(v + 1) as usize], u) & 1 == 1
    }

    /// How many steps from `spot` along an axis the next corner or the goal lies, unless a wall
    /// comes first.
    #[inline]
    fn leap(&self, spot: Spot, axis: usize, sign: i32, goal: Spot) -> Option<i32> {
        let lines = &self.lines[axis][spot[1 - axis] as usize..][..3];
        let mut steps = 0;
        let (steps, is_corner) = loop {
            let at = spot[axis] + steps * sign;
            let [left, own, right] =
                [0, 1, 2].map(|line| word(&lines[line], if sign > 0 { at } else { at - 63 }));
            // A corner has an open cell beside it whose neighbour behind is shut.
            let (stops, first) = if sign > 0 {
                let stops = (left & !(left << 1) | right & !(right << 1) | !own) & !1;
                (stops, stops.trailing_zeros())
            } else {
                let stops = (left & !(left >> 1) | right & !(right >> 1) | !own) & !(1 << 63);
                (stops, stops.leading_zeros())
            };
            if stops != 0 {
                break (
                    steps + first as i32,
                    own >> if sign > 0 { first } else { 63 - first } & 1 == 1,
                );
            }
            steps += 63;
        };
        let to_goal = (goal[axis] - spot[axis]) * sign;
        let meets_goal = goal[1 - axis] == spot[1 - axis] && (1..steps).contains(&to_goal);
        if meets_goal { Some(to_goal) } else { is_corner.then_some(steps) }
    }
}

/// The 64 cells of a line from `first` on.
#[inline]
fn word(line: &[u64], first: i32) -> u64 {
    let bit = (first + 64) as usize;
    ((u128::from(line[bit / 64 + 1]) << 64 | u128::from(line[bit / 64])) >> (bit % 64)) as u64
}

/// Work that waits in the queue. The least is done first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Entry {
    total: u64,
    /// Of equal totals, the one that has come farthest.
    cost: Reverse<u64>,
    spot: Spot,
    /// Straight if it has come to a corner, diagonal if it is on its way, and none at the start.
    heading: Spot,
    /// The corner that it comes from.
    corner: Spot,
}

/// A search between two open cells.
pub struct Jumps {
    goal: Spot,
    queue: BinaryHeap<Reverse<Entry>>,
    /// For each corner, the least cost so far and the corner before it.
    corners: FxHashMap<Spot, (u64, Spot)>,
}

impl Jumps {
    pub fn new(start: [usize; 2], goal: [usize; 2]) -> Self {
        let [start, goal] = [start, goal].map(|column| column.map(|at| at as i32));
        let mut jumps = Self { goal, queue: BinaryHeap::new(), corners: FxHashMap::default() };
        jumps.arrive(start, [0, 0], 0, start);
        jumps
    }

    /// Works a little. Every call must bring the same map.
    pub fn burst(&mut self, map: &Bitmap, limit: u64) -> Progress {
        for _ in 0..BURST {
            let Some(Reverse(entry)) = self.queue.pop().filter(|next| next.0.total <= limit) else {
                return Progress::Done(None);
            };
            let Entry { cost: Reverse(cost), spot, heading, corner, .. } = entry;
            match heading {
                [-1 | 1, -1 | 1] => self.slant(map, spot, heading, cost, corner),
                _ if self.corners[&spot].0 < cost => {}
                _ if spot == self.goal => return Progress::Done(Some(cost)),
                _ => self.turn(map, spot, heading, cost),
            }
        }
        Progress::Unfinished
    }

    /// Goes on from a corner in every direction that cannot be reached as well without it.
    fn turn(&mut self, map: &Bitmap, spot @ [u, v]: Spot, heading @ [du, dv]: Spot, cost: u64) {
        if heading == [0, 0] {
            for [du, dv] in [[1, 0], [0, 1], [-1, 0], [0, -1]] {
                self.straight(map, spot, [du, dv], cost, spot);
                self.slant(map, spot, [du - dv, du + dv], cost, spot);
            }
            return;
        }
        self.straight(map, spot, heading, cost, spot);
        for side @ [su, sv] in [[dv, du], [-dv, -du]] {
            if map.is_open([u + su, v + sv]) && !map.is_open([u + su - du, v + sv - dv]) {
                self.straight(map, spot, side, cost, spot);
                self.slant(map, spot, [du + su, dv + sv], cost, spot);
            }
        }
    }

    #[inline]
    fn straight(
        &mut self,
        map: &Bitmap,
        spot: Spot,
        heading @ [du, dv]: Spot,
        cost: u64,
        corner: Spot,
    ) {
        if let Some(steps) = map.leap(spot, usize::from(du == 0), du + dv, self.goal) {
            let end = [spot[0] + du * steps, spot[1] + dv * steps];
            self.arrive(end, heading, cost + steps as u64 * STRAIGHT, corner);
        }
    }

    /// Follows a diagonal, and looks along both of its sides from each cell.
    fn slant(
        &mut self,
        map: &Bitmap,
        mut spot: Spot,
        heading @ [du, dv]: Spot,
        mut cost: u64,
        corner: Spot,
    ) {
        for _ in 0..STRIDE {
            let [u, v] = spot;
            if !(map.is_open([u + du, v])
                && map.is_open([u, v + dv])
                && map.is_open([u + du, v + dv]))
            {
                return;
            }
            (spot, cost) = ([u + du, v + dv], cost + DIAGONAL);
            if spot == self.goal {
                return self.arrive(spot, [du, 0], cost, corner);
            }
            self.straight(map, spot, [du, 0], cost, corner);
            self.straight(map, spot, [0, dv], cost, corner);
        }
        self.enqueue(spot, heading, cost, corner);
    }

    #[inline(never)]
    fn arrive(&mut self, spot: Spot, heading: Spot, cost: u64, corner: Spot) {
        let known = self.corners.entry(spot).or_insert((u64::MAX, corner));
        if cost < known.0 {
            *known = (cost, corner);
            self.enqueue(spot, heading, cost, corner);
        }
    }

    fn enqueue(&mut self, spot: Spot, heading: Spot, cost: u64, corner: Spot) {
        let total = cost + least_cost(spot.map(|at| at as usize), self.goal.map(|at| at as usize));
        self.queue.push(Reverse(Entry { total, cost: Reverse(cost), spot, heading, corner }));
    }

    /// Every cell of the way that was found, from the goal back to the start.
    pub fn way_back(&self) -> Vec<[usize; 2]> {
        let (mut way, mut spot) = (vec![self.goal], self.goal);
        while let Some(&(1.., corner)) = self.corners.get(&spot) {
            while spot != corner {
                // The diagonal steps came first, so they are undone last.
                let left = [0, 1].map(|axis| corner[axis] - spot[axis]);
                let most = left[0].abs().max(left[1].abs());
                spot = [0, 1].map(|axis| spot[axis] + left[axis] / most);
                way.push(spot);
            }
        }
        way.into_iter().map(|spot| spot.map(|at| at as usize)).collect()
    }
}
