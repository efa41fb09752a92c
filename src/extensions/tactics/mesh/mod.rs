//! Worlds of triangles: sight by rays against the level, and walking on a navigation mesh.
//!
//! | stage | modules |
//! |---|---|
//! | sight | [`bvh`] arranges the triangles, and [`rays`] casts through them |
//! | building | [`build`] and [`regions`] make a [`patch`] of polygons for each tile of the [`lattice`], and [`stitch`] joins them into a [`navmesh`] |
//! | shortest walks | [`locate`] finds the ends, [`islands`] says whether they are joined, [`views`] finds the corners that see each other, and [`walks`] runs a [`search`] over those and the [`links`] |
//! | changes | [`rows`] reads links and areas, and [`edits`] makes obstacles of `ALTER WORLD` |
//! | making that quick | [`lookouts`], [`landmarks`], the [`atlas`], its [`chart`]s and the [`shelf`] of searches, none of which changes an answer |
//! | cheapest walks | [`weighing`] searches [`samples`] that are priced by [`tolls`] |
//!
//! [`MeshWorld`] puts these behind the interface that every world has.

mod atlas;
mod build;
mod bvh;
mod chart;
mod edits;
mod islands;
mod landmarks;
mod lattice;
mod links;
mod locate;
mod lookouts;
mod mesh_world;
mod navmesh;
mod patch;
mod rays;
mod regions;
mod rim;
mod rows;
mod samples;
mod search;
mod shelf;
mod stitch;
mod tolls;
mod views;
mod walks;
mod weighing;

pub use bvh::Bvh;
pub use lattice::Profile;
pub use mesh_world::{MeshWorld, Outline};
pub use rows::Furniture;
pub use search::Ways;
