//! The statements of tactics: worlds, their layers and influence maps.

use super::{Existing, Expr, ExtensionStatement, Name, Query};
use crate::error::Span;

#[derive(Clone, Debug)]
pub enum Statement {
    /// `USE WORLD world [WITH options]`
    UseWorld {
        world: Expr,
        options: Option<Expr>,
    },
    /// `CREATE WORLD name AS text`
    CreateWorld {
        existing: Existing,
        name: Expr,
        text: Expr,
    },
    /// `ALTER WORLD SET region TO terrain`; no terrain is DEFAULT.
    AlterWorld {
        region: Expr,
        terrain: Option<Expr>,
    },
    DropWorld {
        if_exists: bool,
        name: Expr,
    },
    CreateLayer {
        existing: Existing,
        definition: Box<Layer>,
    },
    DropLayer {
        if_exists: bool,
        kind: LayerKind,
        name: Name,
    },
    CreateInfluence {
        existing: Existing,
        definition: Box<Influence>,
    },
    /// `ALTER INFLUENCE name ADVANCE time`
    Advance {
        name: Name,
        time: Expr,
    },
    DropInfluence {
        if_exists: bool,
        name: Name,
    },
}

impl ExtensionStatement for Statement {
    fn extension(&self) -> &'static str {
        "Tactics"
    }

    fn writes(&self) -> bool {
        !matches!(self, Self::UseWorld { .. })
    }
}

/// What the rows of a layer are to the world.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LayerKind {
    Obstacles,
    Links,
    Areas,
}

impl LayerKind {
    pub const ALL: [Self; 3] = [Self::Obstacles, Self::Links, Self::Areas];

    /// The word after CREATE, in lower case.
    pub fn word(self) -> &'static str {
        &self.noun()["layer of ".len()..]
    }

    /// What messages call one.
    pub fn noun(self) -> &'static str {
        match self {
            Self::Obstacles => "layer of obstacles",
            Self::Links => "layer of links",
            Self::Areas => "layer of areas",
        }
    }
}

/// `CREATE OBSTACLES name FROM table …`, and its like.
#[derive(Clone, Debug)]
pub struct Layer {
    pub kind: LayerKind,
    pub name: Name,
    pub table: Name,
    /// Every clause of its kind, in a fixed order. One that is left out is NULL.
    pub clauses: Vec<Expr>,
    /// Yields each row's id, its geometry and then the clauses.
    pub rows: Query,
    /// The same query as text, to be stored.
    pub rows_text: String,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub struct Influence {
    pub name: Name,
    pub collection: Name,
    /// Yields each source's id, position, radius and strength.
    pub sources: Query,
    /// The same query as text, to be stored.
    pub sources_text: String,
    pub falloff: Option<Expr>,
    pub around_walls: bool,
    pub half_life: Option<Expr>,
    pub span: Span,
}
