//! A grammar in voxyard's own notation.

use std::sync::Arc;

use rand::Rng;

use super::genome::{self, Gene};
use super::notation::{self, GENOME};
use super::program::Program;
use super::tiles::{Halt, Layout, Stamps};
use super::{Grammar, SharedTile, Wishes, rules};
use crate::error::{Error, ErrorKind, Result, clip, error};
use crate::extensions::ships::catalogue::Catalogue;
use crate::extensions::ships::lattice::{Cell, CellBox};
use crate::extensions::ships::model::Ship;

/// A class of ships, as a grammar file describes it.
#[derive(Debug)]
pub struct ShipClass {
    name: Arc<str>,
    /// What errors call the text: its file, or else its name.
    label: String,
    text: String,
    catalogue: Catalogue,
    program: Program,
    stamps: Stamps,
}

impl ShipClass {
    /// Reads a grammar. Errors give their line in `text`, which they call `label`.
    pub fn compile(
        name: &str,
        label: &str,
        text: &str,
        catalogue: &Catalogue,
        shared: &[SharedTile],
    ) -> Result<Self> {
        let program = notation::read_grammar(text, catalogue, shared);
        Ok(Self {
            program: program.map_err(|error| error.in_text(label, text))?,
            name: name.into(),
            label: label.to_owned(),
            text: text.to_owned(),
            catalogue: catalogue.clone(),
            stamps: Stamps::default(),
        })
    }

    fn layout(&self) -> Layout<'_> {
        Layout::new(&self.program, &self.stamps)
    }

    fn locate(&self, error: Error) -> Error {
        error.in_text(&self.label, &self.text)
    }

    fn finish(&self, layout: &Layout, genome: Option<&str>) -> Result<Ship> {
        let mut ship = layout.assemble()?;
        ship.details.grammar = Some(Arc::clone(&self.name));
        ship.details.genome =
            Some(genome.map_or_else(|| genome::spell(&self.program, layout.genes()), Into::into));
        Ok(ship)
    }

    /// The genes of a parent. It may have grown from an earlier text of this grammar, so what
    /// this text lacks is left out.
    fn inherit(&self, genome: &str) -> Result<Vec<Gene>> {
        if notation::is_low_level(genome) {
            return Err(error!(Invalid, "a ship grown from a low-level string cannot be bred"));
        }
        notation::salvage_genome(genome, &self.program)
            .map_err(|error| error.in_text(GENOME, genome))
    }

    /// The ship of the first layout that `breed` fills, or else of `genes`, or else a new one.
    fn offspring(
        &self,
        genes: &[Gene],
        wishes: &Wishes,
        random: &mut dyn Rng,
        breed: impl FnOnce(&mut Layout, &mut dyn Rng) -> Result<bool>,
    ) -> Result<Ship> {
        let mut layout = self.layout();
        if !breed(&mut layout, random).map_err(|error| self.locate(error))? {
            layout = self.layout();
            if layout.extend(genes).is_err() || layout.is_empty() {
                return self.derive(wishes, random);
            }
        }
        self.finish(&layout, None)
    }

    fn read_low_level(&self, text: &str) -> Result<Ship> {
        let program = notation::read_drawing(text, self.program.stock.grid, &self.catalogue)?;
        let stamps = Stamps::default();
        let mut layout = Layout::new(&program, &stamps);
        let gene = Gene::Tile { tile: 0, arguments: Default::default() };
        layout.push(gene).map_err(|halt| halt.into_error(&program))?;
        self.finish(&layout, Some(text))
    }

    fn read_high_level(&self, text: &str) -> Result<Ship> {
        let mut layout = self.layout();
        for (gene, span) in notation::read_genome(text, &self.program)? {
            layout.push(gene).map_err(|halt| match halt {
                Halt::Fault(error) => self.locate(error),
                Halt::Unmet { span: need, .. } => {
                    error!(Invalid, "{}", halt.describe(&self.program))
                        .with_hint(format!("the grammar says `{}`", clip(need.of(&self.text))))
                        .at(span)
                }
                halt => Error::new(halt.kind(), halt.describe(&self.program)).at(span),
            })?;
        }
        self.finish(&layout, Some(text))
    }
}

impl Grammar for ShipClass {
    fn modules(&self) -> Vec<&str> {
        self.program.modules.iter().map(|&rule| self.program.rules[rule].name.as_str()).collect()
    }

    fn is_for_survival(&self) -> bool {
        self.program.is_for_survival
    }

    fn tiles(&self) -> Result<Vec<(&str, CellBox)>> {
        let own = &self.program.tiles[..self.program.own_tiles];
        let tiles = own.iter().enumerate().filter(|(_, tile)| !tile.is_part);
        let measured = tiles.map(|(index, tile)| {
            let mut layout = self.layout();
            let arguments = tile.parameters.iter().map(|one| *one.limits.start()).collect();
            match layout.push(Gene::Tile { tile: index, arguments }) {
                // Out of its place a tile may well fail, but it must not run away.
                Err(Halt::Fault(error)) if error.kind() == ErrorKind::Limit => {
                    Err(self.locate(error))
                }
                _ => Ok((&*tile.name, layout.bounds().unwrap_or(CellBox::at(Cell::ZERO)))),
            }
        });
        measured.collect()
    }

    fn read(&self, genome: &str) -> Result<Ship> {
        let low = notation::is_low_level(genome);
        let ship = if low { self.read_low_level(genome) } else { self.read_high_level(genome) };
        ship.map_err(|error| error.in_text(GENOME, genome))
    }

    fn derive(&self, wishes: &Wishes, random: &mut dyn Rng) -> Result<Ship> {
        let mut layout = self.layout();
        rules::derive(&mut layout, wishes, random).map_err(|error| self.locate(error))?;
        self.finish(&layout, None)
    }

    fn mutate(&self, genome: &str, wishes: &Wishes, random: &mut dyn Rng) -> Result<Ship> {
        let genes = self.inherit(genome)?;
        self.offspring(&genes, wishes, random, |layout, random| {
            rules::mutate(layout, &genes, wishes, random)
        })
    }

    fn crossover(&self, genomes: [&str; 2], wishes: &Wishes, random: &mut dyn Rng) -> Result<Ship> {
        let (first, second) = (self.inherit(genomes[0])?, self.inherit(genomes[1])?);
        self.offspring(&first, wishes, random, |layout, random| {
            rules::crossover(layout, [&first, &second], wishes, random)
        })
    }
}
