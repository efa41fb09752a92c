//! A grammar once it is read: every name resolved, every part with its place in the text.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::formula::{Formula, Interval, Numbers};
use super::stock::{Material, Stock};
use crate::error::Span;
use crate::extensions::ships::lattice::{Direction, Orientation, Transform};
use crate::extensions::ships::model::{Color, Kind};

/// Everything that a grammar file declares.
#[derive(Debug)]
pub struct Program {
    pub stock: Stock,
    /// The values that the turtle carries when it sets out.
    pub state: Numbers,
    /// Rules and modules, in the order written.
    pub rules: Vec<Rule>,
    /// The positions in `rules` of the modules.
    pub modules: Vec<usize>,
    /// Tiles and parts: the grammar's own, then those made from blueprints.
    pub tiles: Vec<Tile>,
    pub own_tiles: usize,
    pub is_for_survival: bool,
}

/// A rule or a module. Its locals are `planet`, then its inputs.
#[derive(Debug)]
pub struct Rule {
    pub name: String,
    pub span: Span,
    pub choices: Vec<Choice>,
}

/// One alternative of a rule, a group or a branch.
#[derive(Debug)]
pub struct Choice {
    pub weight: f64,
    pub guard: Option<Formula>,
    pub items: Vec<Item>,
}

/// A symbol, and how many times it comes.
#[derive(Debug)]
pub struct Item {
    /// Unique within the program.
    pub id: usize,
    pub span: Span,
    pub symbol: Symbol,
    /// Once, if absent.
    pub repeat: Option<Interval>,
    /// Whether it reads none of its rule's inputs, so that it can be grown again by itself.
    pub stands_alone: bool,
}

#[derive(Debug)]
pub enum Symbol {
    /// Arguments left out are drawn from the tile's own limits.
    Tile {
        tile: usize,
        arguments: Vec<Interval>,
    },
    Rule {
        rule: usize,
        arguments: Vec<Interval>,
    },
    Group(Vec<Choice>),
    Branch {
        mirrored: bool,
        choices: Vec<Choice>,
    },
}

/// A tile, or a part that only tiles may call. Its locals are its parameters, then its `let`s.
#[derive(Debug)]
pub struct Tile {
    pub name: Arc<str>,
    pub span: Span,
    pub is_part: bool,
    pub parameters: Vec<Parameter>,
    pub commands: Vec<Command>,
    /// A bit for each slot of the state that it reads, itself or through its calls.
    pub reads: u64,
}

#[derive(Clone, Debug)]
pub struct Parameter {
    pub name: String,
    pub limits: RangeInclusive<i32>,
}

#[derive(Debug)]
pub struct Command {
    pub action: Action,
    pub span: Span,
}

/// Cells along the turtle's right, up and backward.
pub type Region = Box<[Interval; 3]>;
pub type Offset = Box<[Formula; 3]>;

#[derive(Debug)]
pub enum Action {
    Fill { material: Material, region: Region, cuts: Vec<Cut>, color: Color, hollow: bool },
    Put { kind: Kind, region: Region, orientation: Orientation, color: Color },
    Room(Region),
    Clear(Region),
    Paint(Color, Region),
    Move(Offset),
    Turn(Transform),
    At(Offset, Vec<Command>),
    Mirror(Vec<Command>),
    Let(Formula),
    Set(usize, Formula),
    Need(Formula),
    If(Formula, Vec<Command>, Vec<Command>),
    For { values: Interval, step: Option<Formula>, body: Vec<Command> },
    Call(usize, Vec<Formula>),
}

/// A plane that takes off an edge or a corner of a box: for each face that meets there, how far
/// in from it the plane reaches.
pub type Cut = Vec<(Direction, Formula)>;
