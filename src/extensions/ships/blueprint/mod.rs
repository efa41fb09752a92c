//! Space Engineers blueprints (`bp.sbc`), prefabs and block definitions.
//!
//! A ship that is read keeps its whole document. Writing it copies that text and patches only what
//! differs from the ship, so whatever this module does not understand comes out as it went in.
//!
//! Names, groups and the blocks of a second ship have no place in the model. To add those, an edit
//! first [`rewrite`]s the document to show the ship as it is, and then changes that text.

mod commission;
mod container;
mod definitions;
mod diff;
mod folder;
mod fresh;
mod graft;
mod groups;
mod links;
mod mirrored;
mod names;
mod outline;
mod packs;
mod patch;
mod read;
mod rewrite;
mod settings;
mod splice;
mod terminal;
mod xml;

pub use commission::commission;
pub use container::{FILE_LIMIT, Zip, is_zip, pack, unwrap_text};
pub use definitions::{Additions, Definitions};
pub use folder::Folder;
pub use graft::Graft;
pub use links::{can_link, links};
pub use names::FolderNames;
pub use read::{BLOCK_LIMIT, check_limits, read};
pub use rewrite::rewrite;
pub use settings::{Filter, Settings};
pub use terminal::{Label, labels, relabel};

/// The file of a blueprint's folder that holds the ship.
pub const BLUEPRINT_FILE: &str = "bp.sbc";

/// Binary copies that the game makes, and loads in preference to `bp.sbc`.
pub const BINARY_COPIES: [&str; 2] = ["bp.sbcB5", "bp.sbcPB"];

/// A block that a ship's document holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct BlockId {
    /// The position of its grid in the ship.
    pub grid: usize,
    pub element: u32,
}
