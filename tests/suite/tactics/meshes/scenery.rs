//! Levels made of quadrilaterals, with y up. The benchmark uses this too.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

#[derive(Clone, Default)]
pub struct Scenery {
    pub vertices: Vec<[f32; 3]>,
    pub triangles: Vec<[u32; 3]>,
}

impl Scenery {
    /// A square of level ground.
    pub fn field(side: f32) -> Self {
        Self::default().quad([
            [0.0, 0.0, 0.0],
            [0.0, 0.0, side],
            [side, 0.0, side],
            [side, 0.0, 0.0],
        ])
    }

    /// A field strewn with turned boxes, one to 75 square units.
    pub fn town(seed: u64, side: f32) -> Self {
        let (mut town, mut rng) = (Self::field(side), ChaCha8Rng::seed_from_u64(seed));
        for _ in 0..(side * side / 75.0) as u32 {
            let [x, z] = [(); 2].map(|()| rng.random_range(5.0..side - 5.0));
            let [width, depth] = [(); 2].map(|()| rng.random_range(0.5..3.0f32));
            let (sin, cos) = rng.random_range(0.0..3.0f32).sin_cos();
            let corners = [[-width, -depth], [-width, depth], [width, depth], [width, -depth]];
            let turned = corners.map(|[u, v]| [x + u * cos - v * sin, z + u * sin + v * cos]);
            town = town.prism(turned, 0.0, rng.random_range(1.3..6.0));
        }
        town
    }

    pub fn quad(mut self, corners: [[f32; 3]; 4]) -> Self {
        let first = self.vertices.len() as u32;
        self.vertices.extend(corners);
        self.triangles.extend([[first, first + 1, first + 2], [first, first + 2, first + 3]]);
        self
    }

    /// Four walls and a roof.
    pub fn prism(self, outline: [[f32; 2]; 4], bottom: f32, top: f32) -> Self {
        let at = |corner: usize, y| [outline[corner % 4][0], y, outline[corner % 4][1]];
        let wall = |n| [at(n, bottom), at(n + 1, bottom), at(n + 1, top), at(n, top)];
        (0..4).map(wall).fold(self.quad([0, 1, 2, 3].map(|corner| at(corner, top))), Self::quad)
    }
}
