//! The shortest paths over a set of polygons, by polyanya. The benchmark uses this too.

use polyanya::{Mesh, Polygon, Vertex};
use voxyard::Point;

pub struct Optimum(Mesh);

impl Optimum {
    /// Each polygon gives the places of its `vertices`, in the order that turns from x towards z.
    pub fn new(vertices: &[Point], polygons: &[Vec<u32>]) -> Self {
        // For each vertex, its polygons with the vertices that come after it and before it there.
        let mut fans = vec![Vec::new(); vertices.len()];
        for (corners, polygon) in polygons.iter().zip(0..) {
            for (place, &corner) in corners.iter().enumerate() {
                let beside = |by: usize| corners[(place + by) % corners.len()] as usize;
                fans[corner as usize].push((polygon, beside(1), beside(corners.len() - 1)));
            }
        }
        let vertex = |(at, mut fan): (&Point, Vec<(u32, usize, usize)>)| {
            let angle = |other: usize| (vertices[other].z - at.z).atan2(vertices[other].x - at.x);
            fan.sort_by(|a, b| angle(a.1).total_cmp(&angle(b.1)));
            let mut around = Vec::new();
            for (place, &(polygon, _, before)) in fan.iter().enumerate() {
                around.push(polygon);
                around.extend((fan[(place + 1) % fan.len()].1 != before).then_some(u32::MAX));
            }
            Vertex::new([at.x as f32, at.z as f32].into(), around)
        };
        let outlines = polygons.iter().map(|corners| Polygon::new(corners.clone(), false));
        let mesh = Mesh::new(vertices.iter().zip(fans).map(vertex).collect(), outlines.collect());
        let mut mesh = mesh.unwrap();
        mesh.layers[0].set_heights(vertices.iter().map(|at| at.y as f32).collect()).unwrap();
        Self(mesh)
    }

    /// As seen from above.
    pub fn length(&self, from: Point, to: Point) -> Option<f64> {
        let on_mesh = |at: Point| {
            self.0.get_closest_point_at_height(glam::vec2(at.x as f32, at.z as f32), at.y as f32)
        };
        Some(self.0.path(on_mesh(from)?, on_mesh(to)?)?.length.into())
    }
}

/// The length of a path as seen from above.
pub fn flat_length(path: &[Point]) -> f64 {
    path.windows(2).map(|leg| (leg[1].x - leg[0].x).hypot(leg[1].z - leg[0].z)).sum()
}
