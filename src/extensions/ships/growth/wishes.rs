//! What a caller may ask of growing and breeding, and the search for a wanted size.

use rand::Rng;

use super::Grammar;
use crate::error::Result;
use crate::extensions::ships::lattice::Cell;
use crate::extensions::ships::model::Ship;
use crate::interrupt::Interrupt;

/// A ship within this share of the wanted number of blocks is near enough.
const SIZE_TOLERANCE: f64 = 0.1;

/// Ships drawn in search of a wanted size, and mutations of the nearest tried after that.
const SIZE_DRAWS: usize = 6;
const SIZE_STEPS: usize = 40;

/// Children tried in search of a wanted size.
const SIZE_CHILDREN: usize = 4;

/// A kind of change to a genome.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mutation {
    /// Moves one argument of one tile.
    Parameter,
    /// Adds a part, or grows one again.
    Structure,
    /// Takes a part away.
    Deletion,
}

impl Mutation {
    pub const ALL: [Self; 3] = [Self::Parameter, Self::Structure, Self::Deletion];

    pub fn name(self) -> &'static str {
        ["parameter", "structure", "deletion"][self as usize]
    }
}

/// The options of `grow`, `mutate` and `crossover`.
#[derive(Clone, Debug)]
pub struct Wishes {
    /// Positions in [`Grammar::modules`] of those that breeding leaves alone.
    pub frozen: Vec<usize>,
    pub kinds: Vec<Mutation>,
    /// About how many blocks the ship should have.
    pub blocks: Option<f64>,
    pub most_pcu: Option<f64>,
    /// The largest size, in cells.
    pub hangar: Option<Cell>,
    /// The share of a genome to rewrite, for grammars that mutate that way.
    pub rate: Option<f64>,
    /// What rules read as `planet`.
    pub planet: bool,
}

impl Default for Wishes {
    fn default() -> Self {
        Self {
            frozen: Vec::new(),
            kinds: Mutation::ALL.to_vec(),
            blocks: None,
            most_pcu: None,
            hangar: None,
            rate: None,
            planet: false,
        }
    }
}

impl Wishes {
    /// A random ship, as near the wanted size as a short search finds.
    pub fn grow(
        &self,
        grammar: &dyn Grammar,
        random: &mut dyn Rng,
        interrupt: &Interrupt,
    ) -> Result<Ship> {
        let first = grammar.derive(self, random)?;
        let drawn =
            self.improve(first, SIZE_DRAWS - 1, interrupt, |_| grammar.derive(self, random))?;
        self.improve(drawn, SIZE_STEPS, interrupt, |nearest| {
            grammar.mutate(nearest.details.genome.as_deref().unwrap_or_default(), self, random)
        })
    }

    /// The first of a few children that has the wanted size, or else the nearest.
    pub fn breed(
        &self,
        mut child: impl FnMut() -> Result<Ship>,
        interrupt: &Interrupt,
    ) -> Result<Ship> {
        self.improve(child()?, SIZE_CHILDREN - 1, interrupt, |_| child())
    }

    /// How far a ship is from the wanted size and beyond the limits, as a sum of shares of them.
    fn miss(&self, ship: &Ship) -> f64 {
        let excess = |figure: f64, most: f64| (figure / most - 1.0).max(0.0);
        let off = |wanted: f64| (ship.main().blocks().len() as f64 / wanted - 1.0).abs();
        let size = ship.main().bounds().size().to_point();
        let overhang = |hangar: Cell| size.zip(hangar.to_point(), excess).to_array().iter().sum();
        self.blocks.map_or(0.0, |wanted| (off(wanted) - SIZE_TOLERANCE).max(0.0))
            + self.most_pcu.map_or(0.0, |most| excess(ship.pcu() as f64, most.max(1.0)))
            + self.hangar.map_or(0.0, overhang)
    }

    fn improve(
        &self,
        mut nearest: Ship,
        tries: usize,
        interrupt: &Interrupt,
        mut next: impl FnMut(&Ship) -> Result<Ship>,
    ) -> Result<Ship> {
        let miss = |ship: &Ship| self.miss(ship);
        for _ in 0..tries {
            if miss(&nearest) == 0.0 {
                break;
            }
            interrupt.check()?;
            let other = next(&nearest)?;
            if miss(&other) <= miss(&nearest) {
                nearest = other;
            }
        }
        Ok(nearest)
    }
}
