//! Points, boxes and polygons in continuous space, and cells on the integer lattice.

mod bounds;
pub mod lattice;
mod point;
pub mod shape;
mod vectorised;

pub use bounds::Bounds;
pub use point::Point;
pub use vectorised::{prefetch, vectorised};
