//! Places along the edge of the mesh, where cover may be.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::lattice::Spot;
use super::navmesh::NavMesh;
use super::patch::{Id, sides};
use crate::extensions::tactics::world::{Border, Places};
use crate::geometry::Bounds;
use crate::interrupt::until_raised;

/// A piece of ground with more polygons than this is not taken for the inside of a solid.
const MAX_SEALED_POLYGONS: usize = 64;

impl NavMesh {
    /// The places in `region`, at most `spacing` apart, that are not inside a closed solid.
    pub fn borders(self: Arc<Self>, region: Bounds, spacing: f64) -> Places<Border> {
        let (spacing, mut sealed) = (spacing.max(self.lattice.profile.cell), FxHashMap::default());
        Box::new(until_raised(self.lattice.tiles_under(region)).flat_map(move |tile| {
            let open =
                self.polygons_of(tile).filter(|&polygon| !self.is_sealed(polygon, &mut sealed));
            let mut borders: Vec<Border> = open.flat_map(|it| self.rim(it, spacing)).collect();
            borders.retain(|border| region.contains(&Bounds::at(border.position)));
            borders
        }))
    }

    fn rim(&self, polygon: Id, spacing: f64) -> Vec<Border> {
        let (lattice, mut borders) = (&self.lattice, Vec::new());
        for (wall, end) in sides(self.edges(polygon)).filter(|(edge, _)| edge.beyond == Id::NONE) {
            let (start, length) = (wall.start, wall.start.distance(end));
            let [x, y] = [end.1 - start.1, start.0 - end.0].map(|part| f64::from(part) / length);
            let parts = (length / lattice.spots(spacing)).ceil().max(1.0);
            borders.extend((0..parts as u32).map(|part| {
                let spot =
                    self.inwards(polygon, start.towards(end, (f64::from(part) + 0.5) / parts));
                let position = self.on_floor(polygon, lattice.point(spot, 0.0));
                Border { position, outward: lattice.up.restore([x, y, 0.0]) }
            }));
        }
        borders
    }

    /// Whether a polygon lies on a small piece of ground that is roofed and walled all round. Only
    /// a level's faces are solid, so every wide pillar has such a floor in it.
    fn is_sealed(&self, polygon: Id, known: &mut FxHashMap<Id, bool>) -> bool {
        if let Some(&is_sealed) = known.get(&polygon) {
            return is_sealed;
        }
        let (mut piece, mut next) = (vec![polygon], 0);
        while next < piece.len() && piece.len() <= MAX_SEALED_POLYGONS {
            for edge in self.edges(piece[next]) {
                if edge.beyond != Id::NONE && !piece.contains(&edge.beyond) {
                    piece.push(edge.beyond);
                }
            }
            next += 1;
        }
        let (lattice, level) = (&self.lattice, &*self.level);
        let low =
            piece.iter().map(|&it| self.polygon(it).low).fold(Spot(i32::MAX, i32::MAX), Spot::min);
        let high = piece.iter().map(|&it| self.polygon(it).high).fold(low, Spot::max);
        let is_small =
            low.distance(high) * 2.0 < Spot(0, 0).distance(lattice.spot(level.bounds.high));
        let is_shut_in = |Border { position, outward }: &Border| {
            let eye = *position + lattice.up.by(lattice.profile.agent.height * 0.75);
            let sky = lattice.up.at_height(eye, lattice.up.height(level.bounds.high) + 1.0);
            level.blocks(eye, sky) && level.blocks(eye, eye + *outward * (3.0 * lattice.rim()))
        };
        let is_sealed = next == piece.len()
            && is_small
            && piece.iter().all(|&polygon| {
                self.links.ends_on(polygon).is_empty()
                    && self.rim(polygon, lattice.rim()).iter().all(is_shut_in)
            });
        known.extend(piece.into_iter().map(|polygon| (polygon, is_sealed)));
        is_sealed
    }
}
