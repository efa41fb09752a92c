//! Growing ships from grammars, and breeding them.
//!
//! A grammar has two levels. Its [`rules`] arrange tiles into a [`genome`], and each of its
//! [`tiles`] is drawn from blocks by a turtle. A ship is made in three steps:
//!
//! 1. `rules::Derivation` expands the rules, one gene at a time.
//! 2. `tiles::Layout` places the stamp of each gene. If it collides, the derivation backs up.
//! 3. `tiles::assemble` merges the stamps into one grid.
//!
//! Only the first step draws random numbers, so one genome gives exactly one ship.

mod class;
mod formula;
mod genome;
mod notation;
mod pieces;
mod program;
mod rules;
mod stock;
mod tiles;
mod wishes;

use std::any::Any;
use std::fmt::Debug;

use rand::Rng;

pub use class::ShipClass;

pub use notation::{LONGEST_TEXT, SharedTile, low_level};
pub use wishes::{Mutation, Wishes};

use super::lattice::CellBox;
use super::model::{Color, Ship};
use crate::error::Result;

/// The colour of most of a grown ship's armour.
pub const BASE: Color = Color([0xc4, 0xc9, 0xcf]);
/// The colour of its markings.
pub const ACCENT: Color = Color([0xd9, 0x6b, 0x1e]);
/// The colour of its machinery, and of the armour around that.
pub const TRIM: Color = Color([0x3a, 0x3f, 0x47]);

/// A way to grow and breed ships. Each ship that it makes has `grammar` and `genome` set.
pub trait Grammar: Any + Debug + Send + Sync {
    /// The parts of a genome that can be frozen, in order.
    fn modules(&self) -> Vec<&str>;

    /// Whether its ships are meant to be outfitted, and then to be survivable.
    fn is_for_survival(&self) -> bool {
        false
    }

    /// Each tile's name, with the box that it takes at its smallest.
    fn tiles(&self) -> Result<Vec<(&str, CellBox)>>;

    /// The one ship that `genome` stands for.
    fn read(&self, genome: &str) -> Result<Ship>;

    /// A random ship.
    fn derive(&self, wishes: &Wishes, random: &mut dyn Rng) -> Result<Ship>;

    /// The ship after one change, or as it was if no change fits.
    fn mutate(&self, genome: &str, wishes: &Wishes, random: &mut dyn Rng) -> Result<Ship>;

    /// The first ship with a part of the second, or as it was if no part fits.
    fn crossover(&self, genomes: [&str; 2], wishes: &Wishes, random: &mut dyn Rng) -> Result<Ship>;
}
