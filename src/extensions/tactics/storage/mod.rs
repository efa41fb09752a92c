//! Stored worlds, their layers, and influence maps.

pub mod influences;
pub mod layers;
pub mod worlds;
