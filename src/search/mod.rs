//! Archive geometry, sampling, clustering and models.

pub mod archive;
pub mod cluster;
pub mod models;
pub mod sampling;
pub mod variation;
