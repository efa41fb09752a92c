//! Ships: the block catalogue, growth, hulls and engineering.

pub mod catalogue;
pub mod engineering;
pub mod growth;
pub mod hull;
pub mod measures;
pub mod model;
pub mod pcgsepy;
pub mod solids;
