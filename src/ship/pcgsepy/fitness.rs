//! PCGSEPy's fitness and its soft constraint.
//!
//! `survey.csv` holds the figures that PCGSEPy (GoodAI, MIT licence) measured on 246 Steam Workshop
//! ships. Each column is a sample of its own: a row is not one ship.

use std::f64::consts::TAU;
use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use crate::geometry::lattice::{Axis, BitGrid, Direction};
use crate::ship::catalogue::Category;
use crate::ship::model::{Block, Grid};

/// The name of each part, with the bandwidth of its density and that density's peak.
pub const PARTS: [(&str, f64, f64); 4] = [
    ("box_filling", 0.059_248_522_798_583_14, 2.386_622_639_811_706_7),
    ("functional_blocks", 0.033_522_836_455_667_43, 3.549_555_691_743_013_3),
    ("major_medium", 0.250_159_947_758_548_9, 0.761_658_205_097_518_7),
    ("major_minimum", 0.412_172_192_053_812_9, 0.392_221_474_137_443_24),
];
/// The most cells in the box of a ship that is compared with its mirror image bit by bit.
const DENSE_LIMIT: u64 = 1 << 27;

static SURVEY: LazyLock<Vec<Vec<f64>>> = LazyLock::new(|| {
    let rows = include_str!("survey.csv").lines().skip(1);
    rows.map(|row| row.split(',').filter_map(|figure| figure.parse().ok()).collect()).collect()
});

/// How common the grid's value is on the Workshop, from 0 to 1, for each of [`PARTS`].
pub fn fitness_parts(grid: &Grid) -> [f64; 4] {
    let (mut cells, mut functional) = (0, 0);
    for run in grid.blocks().chunk_by(|a, b| a.kind == b.kind) {
        let category = grid.definition(&run[0]).category;
        let taken = run.len() * if category == Category::Thruster { 2 } else { 1 };
        cells += taken;
        functional +=
            if matches!(category, Category::Armor | Category::Window) { 0 } else { taken };
    }
    let mut size = grid.bounds().size().to_array();
    size.sort_unstable();
    let [least, middle, most] = size.map(f64::from);
    let share = functional as f64 / cells.max(1) as f64;
    let values = [cells as f64 / (least * middle * most), share, most / middle, most / least];
    std::array::from_fn(|part| {
        let (_, bandwidth, peak) = PARTS[part];
        let bell = |row: &Vec<f64>| (-((values[part] - row[part]) / bandwidth).powi(2) / 2.0).exp();
        SURVEY.iter().map(bell).sum::<f64>() / (SURVEY.len() as f64 * bandwidth * TAU.sqrt() * peak)
    })
}

/// Whether the kinds of block under the hull match their own mirror image along some axis. As in
/// PCGSEPy, a thruster also takes the next cell in +z, whichever way it faces.
pub fn is_symmetric(grid: &Grid) -> bool {
    let own = || grid.blocks().iter().filter(|block| !block.is_hull());
    let bounds = grid.bounds();
    let behind = |block: &Block| {
        let thruster = grid.definition(block).category == Category::Thruster;
        Some(block.at + Direction::Backward).filter(|&cell| thruster && bounds.contains(cell))
    };
    let mut axes = Axis::ALL.to_vec();
    if bounds.volume() <= DENSE_LIMIT {
        // Few ships get past this, and it spares them the map of kinds.
        let mut taken = BitGrid::new(bounds);
        for block in own() {
            taken.insert(block.at);
            behind(block).map(|cell| taken.insert(cell));
        }
        axes.retain(|&axis| taken == taken.mirrored(axis));
    }
    if axes.is_empty() {
        return false;
    }
    let cells = own().flat_map(|block| {
        [Some(block.at), behind(block)].into_iter().flatten().map(|cell| (cell, block.kind))
    });
    let kinds: FxHashMap<_, _> = cells.collect();
    axes.into_iter().any(|axis| {
        kinds.iter().all(|(&cell, kind)| {
            let mut image = cell;
            image[axis] = bounds.low[axis] + bounds.high[axis] - cell[axis];
            kinds.get(&image) == Some(kind)
        })
    })
}
