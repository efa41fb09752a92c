//! What can be walked to in a straight line.
//!
//! A line counts as clear if it stays clear when it is nudged to one side or the other. So it may
//! graze corners on its left or on its right, but not on both. The rule reads the same from either
//! end, and every function here follows it exactly.

use std::sync::Arc;

use super::lattice::{Spot, TILE};
use super::locate::Place;
use super::navmesh::{NavMesh, Node};
use super::patch::{Id, sides};
use super::search::{Step, Ways};

/// The steps from a node to the others that it sees.
#[derive(Clone)]
pub struct View {
    pub steps: Arc<[Step]>,
    /// A rectangle round the tiles that it looked into.
    low: Spot,
    high: Spot,
}

impl View {
    /// Whether it could depend on the tile that starts at `start`.
    pub fn may_reach(&self, start: Spot) -> bool {
        start == start.max(self.low).min(self.high)
    }
}

/// The rays between two others, each given by a spot that it passes through.
#[derive(Clone, Copy)]
pub struct Cone {
    pub right: Spot,
    pub left: Spot,
}

impl Cone {
    /// Every direction.
    fn all_round(root: Spot) -> Self {
        Self { right: root, left: root }
    }

    #[inline]
    pub fn holds(self, root: Spot, spot: Spot) -> bool {
        (root.turn(self.right, spot) >= 0) & (root.turn(self.left, spot) <= 0)
    }
}

/// A cone that enters a polygon.
#[derive(Clone, Copy)]
pub struct Window {
    pub polygon: Id,
    pub cone: Cone,
    /// The right end of the edge by which it enters.
    entry: Spot,
}

/// What one look round has found.
#[derive(Default)]
pub struct Sweep {
    pub windows: Vec<Window>,
    /// The nodes in sight. One may be there twice.
    pub seen: Vec<Id>,
}

impl NavMesh {
    /// Whether one can walk straight from one place to the other.
    #[inline]
    pub fn is_straight(&self, from: &Place, to: &Place) -> bool {
        let mut grazes = false;
        self.walks(from, to, 0, &mut grazes) || grazes && self.walks(from, to, 1, &mut grazes)
    }

    /// Follows a line from polygon to polygon. A vertex is on its left if it turns by `least_left`.
    fn walks(&self, from: &Place, to: &Place, least_left: i64, grazes: &mut bool) -> bool {
        let mut polygon = from.polygon;
        'polygons: while polygon != to.polygon {
            let edges = self.edges(polygon);
            let mut before = &edges[edges.len() - 1];
            let mut was_left = from.spot.turn(to.spot, before.start) >= least_left;
            for edge in edges {
                let turn = from.spot.turn(to.spot, edge.start);
                *grazes |= turn == 0;
                if turn >= least_left && !was_left {
                    // A goal that lies short of this edge is on another floor.
                    if before.beyond == Id::NONE || before.start.turn(edge.start, to.spot) >= 0 {
                        *grazes |= from.spot.turn(to.spot, before.start) == 0;
                        return false;
                    }
                    polygon = before.beyond;
                    continue 'polygons;
                }
                (before, was_left) = (edge, turn >= least_left);
            }
            return false;
        }
        true
    }

    /// Looks all round from `root`, as far as `reach`, but not where a walk could not go round it.
    pub fn sweep(&self, root: &Node, reach: i32) -> Sweep {
        let mut sweep = Sweep { windows: Vec::with_capacity(128), seen: Vec::with_capacity(64) };
        let at_vertex = self.edges(root.polygon).iter().position(|edge| edge.start == root.spot);
        let fan = at_vertex.and_then(|place| self.fan(root.polygon, place)).map(|(fan, _)| fan);
        for &(polygon, _) in fan.as_deref().unwrap_or(&[(root.polygon, 0)]) {
            sweep.windows.push(Window {
                polygon,
                cone: Cone::all_round(root.spot),
                entry: root.spot,
            });
        }
        let (spot, fan_size) = (root.spot, sweep.windows.len());
        let (low, high) =
            (Spot(spot.0 - reach, spot.1 - reach), Spot(spot.0 + reach, spot.1 + reach));

        let mut next = 0;
        while let Some(&Window { polygon, cone, entry }) = sweep.windows.get(next) {
            next += 1;
            let mut pass = |beyond: Id, a: Spot, b: Spot, cone: Cone| {
                let (from, to) = (a.min(b).max(low), a.max(b).min(high));
                let is_wanted = root.is_tangent(cone.right) || root.is_tangent(cone.left);
                if beyond == Id::NONE || from.0 > to.0 || from.1 > to.1 || !is_wanted {
                    return;
                }
                // A cone that a vertex in open ground has split becomes one again.
                match sweep.windows[next..].last_mut() {
                    Some(last)
                        if (last.polygon, last.entry, last.cone.left)
                            == (beyond, a, cone.right) =>
                    {
                        last.cone.left = cone.left;
                    }
                    _ => sweep.windows.push(Window { polygon: beyond, cone, entry: a }),
                }
            };
            let edges = self.edges(polygon);
            if next <= fan_size {
                for (edge, end) in sides(edges) {
                    sweep.seen.extend(Some(edge.corner).filter(|&corner| corner != Id::NONE));
                    if spot.turn(edge.start, end) > 0 {
                        pass(edge.beyond, edge.start, end, Cone { right: edge.start, left: end });
                    }
                }
            } else if let Some(first) = edges.iter().position(|edge| edge.start == entry) {
                let (mut before, mut right) = (&edges[first], cone.right);
                for edge in edges[first + 1..].iter().chain(&edges[..first]) {
                    let past_right = spot.turn(cone.right, edge.start);
                    let past_left = spot.turn(cone.left, edge.start);
                    if edge.corner != Id::NONE && past_right >= 0 && past_left <= 0 {
                        sweep.seen.push(edge.corner);
                    }
                    if past_right > 0 && spot.turn(right, cone.left) > 0 {
                        let left = if past_left < 0 { edge.start } else { cone.left };
                        pass(before.beyond, before.start, edge.start, Cone { right, left });
                        right = left;
                    }
                    if past_left > 0 {
                        break;
                    }
                    before = edge;
                }
            }
            let ends = self.links.ends_on(polygon).iter();
            sweep.seen.extend(ends.filter(|&&end| cone.holds(spot, self.node(end).spot)));
        }
        sweep
    }

    /// What a node sees, found when it is first wanted.
    #[inline]
    pub fn view(&self, node: Id) -> &View {
        let look = || self.view_in(node, &self.sweep(self.node(node), i32::MAX / 2));
        self.views[self.number(node)].get_or_init(look)
    }

    pub fn view_in(&self, id: Id, sweep: &Sweep) -> View {
        let node = self.node(id);
        let mut steps: Vec<Step> = Vec::with_capacity(sweep.seen.len());
        for &to in &sweep.seen {
            let other = self.node(to);
            let is_taut = node.is_tangent(other.spot) && other.is_tangent(node.spot);
            if to != id && is_taut && steps.iter().rev().take(4).all(|step| step.to != to) {
                let cost = self.lattice.cost(node.at.distance(other.at));
                steps.push(Step { to, cost, ways: Ways::BOTH });
            }
        }
        steps.extend(self.links.step(self, id));

        let (mut low, mut high) = (node.spot, node.spot);
        for window in &sweep.windows {
            (low, high) = (low.min(window.entry), high.max(window.entry));
        }
        // An entry may lie on either side of the tile that it leads into.
        let low = Spot(low.0 - TILE, low.1 - TILE);
        View { steps: steps.into(), low, high }
    }

    /// Adds a step from `place` to each node that it sees and could go round, within `reach`.
    pub fn steps_from(&self, place: &Place, reach: f64, steps: &mut Vec<Step>) {
        steps.reserve(32);
        let mut add = |to: Id| {
            let (node, distance) = (self.node(to), self.node(to).at.distance(place.at));
            // A search may outlive its mesh, and only the nodes within its reach keep their names.
            if node.is_tangent(place.spot) && distance <= reach {
                let cost = self.lattice.cost(distance);
                steps.push(Step { to, cost, ways: Ways::BOTH });
            }
        };
        match self.lookouts.get() {
            Some(lookouts) => lookouts.over(place, add),
            None => {
                let reach = (self.lattice.spots(reach) + 1e3).min(1e9) as i32;
                let sweep = self.sweep(&Node::at(place), reach);
                sweep.seen.iter().copied().for_each(&mut add);
                self.survey_some(sweep.windows.len());
            }
        }
    }
}
