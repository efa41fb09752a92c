//! Pictures without a GPU: ships, sheets of ships, plots, and a canvas for anything else.

mod camera;
pub mod canvas;
pub mod plots;
mod render;
mod sheet;

pub use camera::View;
pub use render::{Shot, render};
pub use sheet::Sheet;

use crate::error::Result;
use crate::ship::model::Ship;

/// The `thumb.png` of a blueprint.
pub fn thumbnail(ship: &Ship) -> Result<Vec<u8>> {
    render(ship, Shot { size: [640, 360], ..Shot::default() }).png()
}
