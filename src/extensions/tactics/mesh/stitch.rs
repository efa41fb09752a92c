//! Joining tiles to each other, and finding the corners round which walks bend.

use std::sync::Arc;

use smallvec::SmallVec;

use super::lattice::{CELL, Spot, TILE};
use super::navmesh::{NavMesh, Node, Tile};
use super::patch::{Edge, Id, sides};

/// The polygons that share a vertex, each with the place of its edge that starts there.
pub type Fan = SmallVec<[(Id, usize); 8]>;

impl NavMesh {
    /// Joins these tiles to their neighbours anew. They must include every tile whose patch has
    /// changed, and the eight round it.
    pub fn stitch(&mut self, tiles: &[usize]) {
        for &tile in tiles {
            self.tiles[tile] = Arc::new(self.joined(tile));
        }
        for &tile in tiles {
            self.tiles[tile] = Arc::new(self.cornered(tile));
        }
    }

    /// A tile whose edges along its sides are cut, so that each piece faces one polygon or none.
    fn joined(&self, tile: usize) -> Tile {
        let patch = Arc::clone(&self.tiles[tile].patch);
        let (mut firsts, mut edges) = (vec![0], Vec::new());
        for polygon in 0..patch.polygons.len() {
            for (&edge, end) in sides(patch.edges_of(polygon)) {
                edges.push(edge);
                let mut openings = self.openings(Id::new(tile, polygon), edge.start, end);
                let along = |spot| edge.start.dot(end, spot);
                while let Some(next) =
                    (0..openings.len()).min_by_key(|&n| along(openings[n].0.start))
                {
                    let (opening, rest) = openings.swap_remove(next);
                    let last = edges.len() - 1;
                    match along(opening.start) - along(edges[last].start) {
                        0 => edges[last].beyond = opening.beyond,
                        1.. => edges.push(opening),
                        _ => continue,
                    }
                    if rest.start == end {
                        break;
                    }
                    edges.push(rest);
                }
            }
            firsts.push(edges.len() as u32);
        }
        Tile { patch, firsts, edges, corners: Vec::new() }
    }

    /// Each stretch of an edge that meets a polygon of the next tile, and the wall that follows it.
    fn openings(&self, polygon: Id, start: Spot, end: Spot) -> SmallVec<[(Edge, Edge); 4]> {
        let mut openings = SmallVec::new();
        let is_on_side = |a: i32, b: i32| a == b && a % TILE == 0;
        if !is_on_side(start.0, end.0) && !is_on_side(start.1, end.1) {
            return openings;
        }
        // The middles of the cells to the left and the right of a stretch's lowest end.
        let left =
            Spot((start.1 - end.1).signum() * CELL / 2, (end.0 - start.0).signum() * CELL / 2);
        let beside = |low: Spot, side: i32| {
            Spot(low.0 + left.1.abs() + left.0 * side, low.1 + left.0.abs() + left.1 * side)
        };
        let Some(tile) = self.lattice.tile_at(beside(start.min(end), -1)) else { return openings };
        let (patch, along) = (&self.tiles[tile].patch, |spot| start.dot(end, spot));
        for number in 0..patch.polygons.len() {
            let (theirs, beyond) = (patch.edges_of(number), Id::new(tile, number));
            for (last, first) in theirs.iter().zip(theirs.iter().cycle().skip(1)) {
                if start.turn(end, first.start) != 0 || start.turn(end, last.start) != 0 {
                    continue;
                }
                let from = if along(first.start) > 0 { first.start } else { start };
                let to = if along(last.start) < along(end) { last.start } else { end };
                let rise = || {
                    self.rough_height(polygon, beside(from.min(to), 1))
                        - self.rough_height(beyond, beside(from.min(to), -1))
                };
                // A level floor's height is exact, and so up to a layer below its cells' tops.
                let step = f64::from(self.lattice.climb + 1) * self.lattice.layer;
                if along(from) < along(to) && rise().abs() < step * 0.999 {
                    let opening = Edge { start: from, beyond, ..*first };
                    openings.push((opening, Edge { start: to, beyond: Id::NONE, ..*last }));
                }
            }
        }
        openings
    }

    /// A tile with its corners marked. A corner on a side belongs to the first tile that has it.
    fn cornered(&self, tile: usize) -> Tile {
        let Tile { patch, firsts, edges, .. } = &*self.tiles[tile];
        let (mut edges, mut corners) = (edges.clone(), vec![None; patch.heights.len()]);
        for (number, range) in firsts.windows(2).enumerate() {
            let polygon = Id::new(tile, number);
            for (place, edge) in edges[range[0] as usize..range[1] as usize].iter_mut().enumerate()
            {
                let Some((fan, walls)) = self.fan(polygon, place) else { continue };
                let (spot, turn) = (edge.start, walls[0].turn(edge.start, walls[1]));
                let is_slit = turn == 0 && spot.dot(walls[0], walls[1]) > 0;
                if turn < 0 || is_slit {
                    let vertices = fan.iter().map(|&(id, place)| self.edges(id)[place].vertex);
                    edge.corner = vertices.fold(edge.vertex, Id::min);
                    if edge.corner.tile() == tile {
                        let at = self.lattice.point(spot, patch.heights[edge.corner.within()]);
                        corners[edge.corner.within()] = Some(Node { spot, at, polygon, walls });
                    }
                }
            }
        }
        Tile { patch: Arc::clone(patch), firsts: firsts.clone(), edges, corners }
    }

    /// The fan at the start of an edge, with the far ends of the wall that arrives there and of
    /// the one that leaves. Gives `None` in open ground.
    pub fn fan(&self, polygon: Id, place: usize) -> Option<(Fan, [Spot; 2])> {
        let spot = self.edges(polygon)[place].start;
        let (mut fan, mut walls) = (Fan::from_slice(&[(polygon, place)]), [spot; 2]);
        for leaving in [false, true] {
            let (mut polygon, mut place) = fan[0];
            loop {
                let edges = self.edges(polygon);
                let other =
                    (if leaving { place + 1 } else { place + edges.len() - 1 }) % edges.len();
                polygon = edges[if leaving { place } else { other }].beyond;
                if polygon == Id::NONE {
                    walls[usize::from(leaving)] = edges[other].start;
                    break;
                }
                place = self.edges(polygon).iter().position(|edge| edge.start == spot)?;
                if fan.contains(&(polygon, place)) {
                    return None;
                }
                fan.push((polygon, place));
            }
        }
        Some((fan, walls))
    }
}
