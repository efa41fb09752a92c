//! What fills a cell.

use super::Blocking;
use crate::error::{Error, Result};

/// What fills a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Terrain {
    Open,
    /// Stops feet and sight, and can be stood on.
    Solid,
    /// Stops feet, but not sight.
    Water,
    /// Solid, but too steep to stand on.
    Steep,
    /// Open, and with a footing of its own: a doorway, a passage, a ladder.
    Deck,
    /// Stops feet and sight, and is neither stood on nor stepped over.
    Obstacle,
    /// Stops sight, but not feet.
    Smoke,
    SmokyDeck,
}

impl Terrain {
    /// Those that a cell can be set to. The others come of obstacles.
    const SETTABLE: [Self; 5] = [Self::Open, Self::Solid, Self::Water, Self::Steep, Self::Deck];

    pub fn named(name: &str) -> Result<Self> {
        let known = Self::SETTABLE.into_iter().find(|it| it.name().eq_ignore_ascii_case(name));
        known.ok_or_else(|| {
            let names = Self::SETTABLE.map(Self::name).join(", ");
            Error::unknown("terrain", name, [""; 0]).with_hint(format!("a cell is one of {names}"))
        })
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Open => "open",
            Self::Solid => "solid",
            Self::Water => "water",
            Self::Steep => "steep",
            Self::Deck => "deck",
            Self::Obstacle => "obstacle",
            Self::Smoke | Self::SmokyDeck => "smoke",
        }
    }

    /// Whether it is a part of the level's own floors, walls and ceilings.
    #[inline]
    pub fn is_built(self) -> bool {
        matches!(self, Self::Solid | Self::Steep)
    }

    #[inline]
    pub fn is_opaque(self) -> bool {
        !matches!(self, Self::Open | Self::Water | Self::Deck)
    }

    #[inline]
    pub fn is_passable(self) -> bool {
        matches!(self, Self::Open | Self::Deck | Self::Smoke | Self::SmokyDeck)
    }

    #[inline]
    pub fn is_deck(self) -> bool {
        matches!(self, Self::Deck | Self::SmokyDeck)
    }

    /// This with an obstacle in it. The order of several makes no difference.
    pub fn under(self, Blocking { feet, sight }: Blocking) -> Self {
        match (feet || !self.is_passable(), sight || self.is_opaque()) {
            _ if self.is_built() => self,
            (true, true) => Self::Obstacle,
            (true, false) => Self::Water,
            (false, true) if self.is_deck() => Self::SmokyDeck,
            (false, true) => Self::Smoke,
            (false, false) => self,
        }
    }
}
