//! Space Engineers blueprints (`bp.sbc`), prefabs and block definitions.
//!
//! A ship that is read keeps its whole document. Writing it copies that text and patches only what
//! differs from the ship, so whatever this module does not understand comes out as it went in.

mod container;
mod definitions;
mod fresh;
mod names;
mod outline;
mod patch;
mod read;
mod xml;

pub use container::{FILE_LIMIT, Zip, is_zip, pack, unwrap_text};
pub use definitions::Definitions;
pub use names::FolderNames;
pub use read::{BLOCK_LIMIT, check_limits, read};

use crate::error::{Result, error};
use crate::ship::model::Ship;

/// The names of a blueprint folder's files.
pub const BLUEPRINT_FILE: &str = "bp.sbc";
pub const THUMBNAIL_FILE: &str = "thumb.png";

/// Binary copies that the game makes, and loads in preference to `bp.sbc`.
pub const BINARY_COPIES: [&str; 2] = ["bp.sbcB5", "bp.sbcPB"];

/// The text of a `bp.sbc`.
pub struct Written {
    pub xml: String,
    /// New blocks that were left out because their cells were taken.
    pub crowded_out: usize,
}

/// Writes `ship` as a blueprint called `name`. `document` is the text that it was read from, if any.
pub fn write(ship: &Ship, name: &str, document: Option<&str>) -> Result<Written> {
    if ship.grids().iter().all(|grid| grid.blocks().is_empty()) {
        return Err(error!(
            Invalid,
            "the ship `{name}` has no blocks, so the game could not load it"
        ));
    }
    match document {
        Some(document) => patch::write(ship, name, document),
        None => Ok(fresh::write(ship.main(), name)),
    }
}
