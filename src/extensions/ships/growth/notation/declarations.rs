//! Reads a grammar file's declarations into a program.

use rustc_hash::FxHashMap;

use super::formulas::Names;
use super::{Pair, Parts, Rule, integer, parse, span};
use crate::error::{Result, Span, error};
use crate::extensions::ships::catalogue::{Catalogue, GridSize};
use crate::extensions::ships::growth::SharedTile;
use crate::extensions::ships::growth::formula::Numbers;
use crate::extensions::ships::growth::program::{self, Parameter, Program, Tile};
use crate::extensions::ships::growth::stock::Stock;
use crate::extensions::ships::model::Kind;

/// The most values in the state: a tile notes those that it reads in one word.
const MOST_STATE: usize = 64;

/// The most rules and tiles in a grammar, which keeps checking them quick.
const MOST_DECLARATIONS: usize = 2_000;

/// What a name in a rule or a command stands for.
#[derive(Clone, Copy)]
pub enum Declared {
    Rule { index: usize, inputs: usize },
    Tile(usize),
}

/// What is known while the bodies of rules and tiles are read.
pub struct Reader<'t> {
    pub catalogue: &'t Catalogue,
    pub stock: Stock,
    pub aliases: Vec<(&'t str, Kind)>,
    pub declared: FxHashMap<&'t str, Declared>,
    pub names: Names<'t>,
    pub tiles: Vec<Tile>,
    /// The tiles called by the one being read.
    pub calls: Vec<usize>,
    /// The items read so far.
    pub items: usize,
}

/// A tile whose commands are still to be read: the names of its parameters, and its drawing.
type Pending<'t> = (Vec<&'t str>, Pair<'t>);

/// Reads a grammar. A shared tile joins it if it has the same grid and its name is free.
pub fn read_grammar(text: &str, catalogue: &Catalogue, shared: &[SharedTile]) -> Result<Program> {
    let declarations: Vec<_> = parse(Rule::file, text)?.into_inner().collect();
    let all = |wanted: &'static [Rule]| {
        declarations.iter().filter(move |pair| wanted.contains(&pair.as_rule())).cloned()
    };
    if let Some(extra) = declarations.get(MOST_DECLARATIONS + 1) {
        return Err(
            error!(Limit, "a grammar has at most {MOST_DECLARATIONS} declarations").at(span(extra))
        );
    }
    let (grid, is_for_survival) = grid(all(&[Rule::grid]))?;
    let mut reader = Reader::new(grid, catalogue);
    let state = reader.state(all(&[Rule::state]).flat_map(Pair::into_inner))?;
    all(&[Rule::alias]).try_for_each(|alias| reader.alias(alias))?;

    let tiles = all(&[Rule::tile, Rule::part]).map(|tile| reader.declare_tile(tile));
    let mut drawings = tiles.collect::<Result<Vec<_>>>()?;
    let rules: Vec<_> = all(&[Rule::module, Rule::production]).collect();
    for (index, rule) in rules.iter().enumerate() {
        let mut parts = Parts::of(rule.clone());
        let name = parts.take();
        let inputs = parts.take_if(Rule::inputs).map_or(0, |inputs| inputs.into_inner().len());
        reader.declare(&name, Declared::Rule { index, inputs })?;
    }
    let own_tiles = reader.tiles.len();
    for tile in shared {
        if tile.grid == reader.stock.grid && !reader.declared.contains_key(tile.name.as_str()) {
            reader.declared.insert(&tile.name, Declared::Tile(reader.tiles.len()));
            drawings.push(reader.declare_listed(&tile.name, &tile.drawing)?);
        }
    }
    reader.draw_tiles(drawings)?;

    let is_module = |index: &usize| rules[*index].as_rule() == Rule::module;
    let modules: Vec<_> = (0..rules.len()).filter(is_module).collect();
    if modules.is_empty() {
        return Err(error!(Invalid, "the grammar has no module")
            .with_hint("say what a ship is made of, as in `module body = hall{2..5}`")
            .at(Span::default()));
    }
    let rules = rules.into_iter().map(|rule| reader.rule(rule)).collect::<Result<Vec<_>>>()?;
    check_endings(&rules)?;
    let (stock, tiles) = (reader.stock, reader.tiles);
    Ok(Program { stock, state, rules, modules, tiles, own_tiles, is_for_survival })
}

/// Reads a low-level string, as a program of one tile.
pub fn read_drawing(text: &str, grid: GridSize, catalogue: &Catalogue) -> Result<Program> {
    let mut reader = Reader::new(grid, catalogue);
    let drawing = reader.declare_listed("ship", text)?;
    reader.draw_tiles(vec![drawing])?;
    let (stock, tiles) = (reader.stock, reader.tiles);
    Ok(Program {
        stock,
        state: Numbers::new(),
        rules: Vec::new(),
        modules: Vec::new(),
        tiles,
        own_tiles: 1,
        is_for_survival: false,
    })
}

/// The size of the blocks, and whether the ships are for survival.
fn grid<'t>(mut declarations: impl Iterator<Item = Pair<'t>>) -> Result<(GridSize, bool)> {
    let Some(first) = declarations.next() else { return Ok((GridSize::Large, false)) };
    if let Some(second) = declarations.next() {
        return Err(error!(Invalid, "the grid is given twice").at(span(&second)));
    }
    let sizes = [("large", GridSize::Large), ("small", GridSize::Small)];
    let mut parts = Parts::of(first);
    let size = super::look_up("grid", &parts.take(), &sizes)?;
    let modes = [("survival", true), ("creative", false)];
    let mode = parts.take_if(Rule::name).map(|mode| super::look_up("game mode", &mode, &modes));
    Ok((size, mode.transpose()?.unwrap_or(false)))
}

fn taken(name: &Pair) -> crate::Error {
    error!(Name, "`{}` is declared twice", name.as_str()).at(span(name))
}

impl<'t> Reader<'t> {
    fn new(grid: GridSize, catalogue: &'t Catalogue) -> Self {
        Self {
            catalogue,
            stock: Stock::new(grid, catalogue),
            aliases: Vec::new(),
            declared: FxHashMap::default(),
            names: Names::default(),
            tiles: Vec::new(),
            calls: Vec::new(),
            items: 0,
        }
    }

    fn state(&mut self, initials: impl Iterator<Item = Pair<'t>>) -> Result<Numbers> {
        let mut values = Numbers::new();
        for initial in initials {
            let mut parts = Parts::of(initial);
            let name = parts.take();
            if self.names.state.contains(&name.as_str()) {
                return Err(taken(&name));
            }
            if values.len() == MOST_STATE {
                return Err(
                    error!(Limit, "the state has at most {MOST_STATE} values").at(span(&name))
                );
            }
            self.names.state.push(name.as_str());
            values.push(integer(&parts.take())?);
        }
        Ok(values)
    }

    fn alias(&mut self, alias: Pair<'t>) -> Result<()> {
        let mut parts = Parts::of(alias);
        let name = parts.take();
        if self.aliases.iter().any(|(known, _)| *known == name.as_str()) {
            return Err(taken(&name));
        }
        let kind = self.block(&parts.take())?;
        self.aliases.push((name.as_str(), kind));
        Ok(())
    }

    fn declare(&mut self, name: &Pair<'t>, meaning: Declared) -> Result<()> {
        self.declared.insert(name.as_str(), meaning).map_or(Ok(()), |_| Err(taken(name)))
    }

    /// The declared names in alphabetical order, so that a suggestion is always the same.
    pub fn declared_names(&self) -> Vec<&'t str> {
        let mut names: Vec<_> = self.declared.keys().copied().collect();
        names.sort_unstable();
        names
    }

    fn add_tile(&mut self, name: &str, span: Span, is_part: bool, parameters: Vec<Parameter>) {
        let commands = Vec::new();
        self.tiles.push(Tile { name: name.into(), span, is_part, parameters, commands, reads: 0 });
    }

    fn declare_tile(&mut self, tile: Pair<'t>) -> Result<Pending<'t>> {
        let is_part = tile.as_rule() == Rule::part;
        let mut parts = Parts::of(tile);
        let name = parts.take();
        self.declare(&name, Declared::Tile(self.tiles.len()))?;
        let (mut names, mut parameters) = (Vec::new(), Vec::new());
        for parameter in parts.take().into_inner() {
            let place = span(&parameter);
            let (own_name, limits) = if is_part {
                (parameter, i32::MIN..=i32::MAX)
            } else {
                let mut parts = Parts::of(parameter);
                (parts.take(), integer(&parts.take())?..=integer(&parts.take())?)
            };
            if limits.is_empty() {
                return Err(error!(Invalid, "this range is empty").at(place));
            }
            if names.contains(&own_name.as_str()) {
                return Err(taken(&own_name));
            }
            names.push(own_name.as_str());
            parameters.push(Parameter { name: own_name.as_str().to_owned(), limits });
        }
        self.add_tile(name.as_str(), span(&name), is_part, parameters);
        Ok((names, parts.take()))
    }

    fn declare_listed(&mut self, name: &str, text: &'t str) -> Result<Pending<'t>> {
        self.add_tile(name, Span::default(), false, Vec::new());
        Ok((Vec::new(), Parts::of(parse(Rule::listed, text)?).take()))
    }

    fn draw_tiles(&mut self, drawings: Vec<Pending<'t>>) -> Result<()> {
        let mut calls = Vec::new();
        for (index, (parameters, drawing)) in drawings.into_iter().enumerate() {
            (self.names.locals, self.names.state_read) = (parameters, 0);
            self.tiles[index].commands = self.drawing(drawing)?;
            self.tiles[index].reads = self.names.state_read;
            calls.extend(self.calls.drain(..).map(|called| (index, called)));
        }
        // A tile reads whatever those that it calls read.
        let mut settled = false;
        while !std::mem::replace(&mut settled, true) {
            for &(caller, called) in &calls {
                let missing = self.tiles[called].reads & !self.tiles[caller].reads;
                self.tiles[caller].reads |= missing;
                settled &= missing == 0;
            }
        }
        Ok(())
    }
}

/// Refuses a rule that holds itself whichever choices are made.
fn check_endings(rules: &[program::Rule]) -> Result<()> {
    /// A rule that every one of `choices` is held up by, if they all are.
    fn obstacle(choices: &[program::Choice], ends: &[bool]) -> Option<usize> {
        let obstacles = choices.iter().filter(|choice| choice.weight > 0.0).map(|choice| {
            let certain = choice.items.iter().filter(|item| {
                let times = item.repeat.as_ref().map_or(Some(1..=1), |times| times.constant());
                times.is_some_and(|times| *times.start() > 0)
            });
            certain.into_iter().find_map(|item| match &item.symbol {
                program::Symbol::Tile { .. } => None,
                program::Symbol::Rule { rule, .. } => (!ends[*rule]).then_some(*rule),
                program::Symbol::Group(choices) | program::Symbol::Branch { choices, .. } => {
                    obstacle(choices, ends)
                }
            })
        });
        obstacles.reduce(Option::and).flatten()
    }

    let mut ends = vec![false; rules.len()];
    let mut settled = false;
    while !std::mem::replace(&mut settled, true) {
        for (index, rule) in rules.iter().enumerate() {
            if !ends[index] && obstacle(&rule.choices, &ends).is_none() {
                (ends[index], settled) = (true, false);
            }
        }
    }
    // Following what holds each rule up leads, in the end, to one that holds itself up.
    let first = ends.iter().position(|ends| !ends);
    let chain = std::iter::successors(first, |&rule| obstacle(&rules[rule].choices, &ends));
    chain.take(rules.len() + 1).last().map_or(Ok(()), |culprit| {
        Err(error!(Limit, "`{}` never stops expanding", rules[culprit].name)
            .with_hint("give it a choice that does not lead back to it")
            .at(rules[culprit].span))
    })
}
