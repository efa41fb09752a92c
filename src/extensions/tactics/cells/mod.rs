//! Worlds of cells: grid maps, voxelised levels and ships.
//!
//! [`voxels`] holds what fills each cell, and [`floors`] where an agent can stand among them. A walk
//! is found by the first of these that applies: a direct line, [jump point search](jumps) on a grid
//! map, or a [search](search) that later calls can share. All give the same length to the last bit.

mod boxes;
mod floors;
mod frontier;
mod hollows;
mod jumps;
mod paged;
mod painting;
mod plan;
mod regions;
mod search;
mod search_cache;
mod sight;
#[cfg(test)]
mod tests;
mod voxel_world;
mod voxelise;
mod voxels;
mod walks;

pub use voxel_world::VoxelWorld;
pub use voxelise::voxelise;
pub use voxels::Voxels;
