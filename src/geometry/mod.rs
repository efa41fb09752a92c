//! Points, boxes, lines and polygons in continuous space, and the clustering of points.

mod bounds;
pub mod cluster;
mod edges;
mod line;
mod plane;
mod point;
mod polygon;
mod prepared;
mod raster;
mod segment;
mod shape;
mod up;
mod validity;
mod vectorised;
pub mod wkt;

pub use bounds::{Bounds, greater, lesser};
pub use line::Line;
pub use point::Point;
pub use polygon::Polygon;
pub use shape::Shape;
pub use up::Up;
pub use vectorised::{each_passing, prefetch, vectorised};
