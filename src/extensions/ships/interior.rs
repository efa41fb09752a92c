//! A ship as a world. Coordinates are the cells of its main grid, and y is up.

use super::catalogue::{Category, GridSize};
use super::engineering::{Passage, passage};
use super::lattice::CellBox;
use super::model::Ship;
use crate::error::{Error, Result};
use crate::evaluators::{Call, Cost, Evaluator};
use crate::extensions::tactics::{Agent, Interiors, Terrain, Voxels};
use crate::geometry::{Bounds, Up};
use crate::value::{Object, Type, Value};

pub struct Decks;

impl Interiors for Decks {
    fn table(&self) -> &'static str {
        "ships"
    }

    /// The cells of the main grid, and one more on every side.
    fn cells(&self, ship: &dyn Object) -> Result<(Voxels, Agent)> {
        let grid = Ship::of(ship).main();
        let centres = |cells: CellBox| Bounds::new(cells.low.to_point(), cells.high.to_point());
        let mut voxels = Voxels::blocks(centres(grid.bounds().grown(1)), Up::Y)?;
        let terrains = grid.palette().definitions().iter().map(|block| match passage(block) {
            None => Terrain::Solid,
            Some(Passage::Open) => Terrain::Open,
            Some(Passage::Floored) => Terrain::Deck,
        });
        let terrains: Vec<_> = terrains.collect();
        for block in grid.blocks() {
            voxels.fill(centres(grid.cells(block)), terrains[usize::from(block.kind.0)]);
        }
        let agent = match grid.size() {
            GridSize::Large => Agent::slim(1.0, 1.0, 0.0),
            GridSize::Small => Agent::slim(4.0, 1.0, 3.0),
        };
        Ok((voxels, agent))
    }

    fn are_alike(&self, a: &dyn Object, b: &dyn Object) -> bool {
        let [a, b] = [a, b].map(|ship| Ship::of(ship).main());
        a.blocks() == b.blocks()
            && a.blocks().iter().all(|block| a.definition(block).is(b.definition(block)))
    }
}

/// Finds the places in a ship to walk between.
pub fn block_positions() -> Evaluator {
    Evaluator::scalar("blockPositions", corners)
        .takes("s", Type::Object)
        .takes("category", Type::Text)
        .gives(Type::List)
        .group("Tactics")
        .cost(Cost::Moderate)
        .help("The low corner of each block of a category in the main grid, such as each door.")
        .example("SELECT blockPositions(grow('frigate'), 'cockpit')[1] IS NOT NULL", "true")
}

fn corners(call: &Call<'_>) -> Result<Value> {
    let (grid, name) = (call.get::<&Ship>(0)?.main(), call.get(1)?);
    let known = || grid.palette().definitions().iter().map(|block| block.category.name());
    let category =
        Category::named(name).ok_or_else(|| Error::unknown("category", name, known()))?;
    let blocks = grid.blocks().iter().filter(|block| grid.definition(block).category == category);
    let mut corners: Vec<_> = blocks.map(|block| grid.cells(block).low).collect();
    corners.sort_unstable();
    Ok(Value::List(corners.into_iter().map(|corner| corner.to_point().into()).collect()))
}
