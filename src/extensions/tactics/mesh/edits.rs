//! `ALTER WORLD` in a world without cells: each box that is filled stands there as an obstacle.

use std::sync::Arc;

use crate::extensions::tactics::world::{Agent, Blocking, Change, Obstacle, Obstacles, Update};
use crate::geometry::{Bounds, Shape, Up};

/// The obstacles of `update`, and what is left of each box that its edits have filled.
pub fn with_obstacles(update: &Update<'_>, up: Up, agent: Agent) -> Arc<Obstacles> {
    let mut filled: Vec<(Bounds, Blocking)> = Vec::new();
    for &Change { region, terrain } in update.edits {
        let rest = |(bounds, blocking)| outside(bounds, region).map(move |part| (part, blocking));
        filled = filled.into_iter().flat_map(rest).collect();
        let terrain = terrain.filter(|terrain| !terrain.is_passable());
        filled.extend(terrain.map(|it| (region, Blocking { feet: true, sight: it.is_opaque() })));
    }
    let mut all = Arc::clone(update.obstacles);
    if !filled.is_empty() {
        let prism = |&(bounds, blocking): &(Bounds, Blocking)| {
            Obstacle::new(Shape::Box(bounds), blocking, up, None, agent.height)
        };
        Arc::make_mut(&mut all).exchange(&[], filled.iter().map(prism).collect());
    }
    all
}

/// The parts of `bounds` that lie outside `hole`, as up to six boxes.
fn outside(bounds: Bounds, hole: Bounds) -> impl Iterator<Item = Bounds> {
    // A hole that only touches the box would leave slivers of it.
    let [whole, shared] = [bounds, bounds.overlap(&hole)].map(|it| (it.high - it.low).to_array());
    if !bounds.intersects(&hole) || (0..3).any(|axis| shared[axis] <= 0.0 && whole[axis] > 0.0) {
        return vec![bounds].into_iter();
    }
    let (mut rest, mut parts) = ([bounds.low, bounds.high].map(|it| it.to_array()), Vec::new());
    for axis in 0..3 {
        for (side, face) in
            [hole.low, hole.high].map(|it| it.to_array()[axis]).into_iter().enumerate()
        {
            if [rest[0][axis] < face, rest[1][axis] > face][side] {
                let mut part = rest;
                (part[1 - side][axis], rest[side][axis]) = (face, face);
                parts.push(Bounds::new(part[0].into(), part[1].into()));
            }
        }
    }
    parts.into_iter()
}
