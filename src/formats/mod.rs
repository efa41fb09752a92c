//! File formats: bytes in, bytes out.

pub mod blueprint;
pub mod levels;
pub mod mesh;
pub mod picture;
pub mod tabular;
pub mod text;
