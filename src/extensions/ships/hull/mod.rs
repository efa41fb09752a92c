//! Wrapping a ship in armour, and painting it.
//!
//! [`hull`] surveys the ship, fills a set of cells with cubes, erodes it, takes out what must stay
//! clear, smooths the steps, hollows the inside and drops whatever is not attached. Each stage up
//! to smoothing is a few passes over rows of bits, and none depends on the order of cells, so a
//! symmetric ship gets a symmetric hull.

mod attach;
mod fill;
mod forms;
mod material;
mod morphology;
mod paint;
mod smooth;
mod survey;
#[cfg(test)]
mod tests;

pub use paint::{Scheme, Stripes, base_color, paint};
pub use survey::Surroundings;

use self::forms::{BOX, Form};
use self::material::Material;
use self::morphology::{eroded, intersection, union};
use self::smooth::Smoother;
use self::survey::Survey;
use super::catalogue::{Catalogue, Category};
use super::lattice::{Axis, BitGrid, Cell, CellBox, Direction, Orientation};
use super::model::{Block, Color, Grid, Ship};
use super::solids::Outline;
use crate::error::{Result, error};
use crate::interrupt;

/// The most cells in the box around a ship: 256 each way, which takes about 100 MB to smooth.
const BOX_LIMIT: u64 = 1 << 24;
/// The most cells along one side of that box, which keeps the convex hull's products in range.
const SIDE_LIMIT: i32 = 4096;
/// The most blocks that a hull may add: ten times the largest blueprint known.
const BLOCK_LIMIT: u64 = 1_000_000;
/// Empty cells around the ship: one of skin, one of slopes, one of tips, and two to look at.
const MARGIN: i32 = 5;
/// The same without smoothing: one of skin, and one that stays empty.
const ROUGH_MARGIN: i32 = 2;
/// A short ship gets shorter bays, so that its hull still follows it.
const FEWEST_BAYS: i32 = 5;

/// The outline that a hull follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// The convex hull.
    Convex,
    /// The ship's own outline, with gaps bridged and inside corners filled.
    Close,
    /// The ship's own outline: smoothing alone.
    Trim,
}

/// Which blocks get a layer of armour, wherever the outline runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cover {
    None,
    Machinery,
    All,
}

/// How to make a hull. Lengths are in cells.
#[derive(Clone, Debug)]
pub struct Options {
    pub style: Style,
    /// `light`, `heavy`, or the name of the filling block.
    pub block: String,
    pub cover: Cover,
    /// How far a close hull fills inside corners.
    pub reach: u32,
    /// Layers to wear off the filling.
    pub erode: u32,
    /// The thickness of a hollow shell, or 0 for a solid hull.
    pub hollow: u32,
    pub smooth: bool,
    /// The length over which smoothing keeps the filling's section the same.
    pub bay: u32,
    /// Whether smoothing uses the 2×1 shapes.
    pub long_slopes: bool,
    pub half_slopes: bool,
    /// Without one, the hull carries on the colours of the ship's armour.
    pub color: Option<Color>,
}

impl Options {
    pub fn new(style: Style) -> Self {
        Self {
            style,
            block: "light".to_owned(),
            cover: if style == Style::Close { Cover::Machinery } else { Cover::None },
            reach: 2,
            erode: 0,
            hollow: 0,
            smooth: true,
            bay: if style == Style::Convex { 8 } else { 0 },
            long_slopes: true,
            half_slopes: true,
            color: None,
        }
    }
}

/// `ship` without the blocks that a hull added.
pub fn bare(ship: &Ship) -> Ship {
    let grid = ship.main();
    let own = grid.blocks().iter().filter(|block| !block.is_hull());
    ship.with_main(grid.with_blocks(grid.palette().clone(), own.copied().collect()))
}

/// `ship` with a hull around its main grid, in place of any that it had.
pub fn hull(ship: &Ship, options: &Options, catalogue: &Catalogue) -> Result<Ship> {
    let grid = ship.main();
    if grid.blocks().iter().any(Block::is_hull) {
        return hull(&bare(ship), options, catalogue);
    }
    let material = Material::named(&options.block, grid.size(), catalogue)?;
    if grid.blocks().is_empty() {
        return Ok(bare(ship));
    }
    let axes = axes_by_length(grid);
    let survey = Survey::new(ship, frame(grid.bounds(), axes[0], options)?);

    let anchors = attach::anchors(&survey, material.cube());
    interrupt::check()?;
    let solid = filling(&survey, axes[0], options).flood(&anchors);
    let hollowed = (options.hollow > 0)
        .then(|| attach::hollowed(&solid, &survey.bulk, &anchors, options.hollow));
    interrupt::check()?;
    let cubes = hollowed.as_ref().unwrap_or(&solid);
    let count = cubes.count();
    if count > BLOCK_LIMIT {
        return Err(error!(Limit, "this hull takes {count} blocks, and the most is {BLOCK_LIMIT}")
            .with_hint("try {hollow: 1} or {style: 'close'}"));
    }

    let base = options.color.unwrap_or_else(|| paint::base_color(grid));
    let mut shapes = Vec::new();
    if options.smooth {
        let smoother = smoothed(&survey, &solid, axes, options);
        interrupt::check()?;
        let held = attach::held_shapes(&smoother, &survey, cubes, &material);
        let color =
            |at, form| options.color.or_else(|| color_beneath(&smoother, &survey, cubes, at, form));
        shapes
            .extend(held.into_iter().map(|(at, form)| (at, form, color(at, form).unwrap_or(base))));
    }

    let mut palette = grid.palette().clone();
    let mut kinds = [None; forms::SHAPES.len()];
    let mut block = |shape: usize, at, orientation, color| {
        let kind = *kinds[shape].get_or_insert_with(|| palette.intern(&material.0[shape]));
        Block { color, tile: Block::HULL, ..Block::new(kind, at, orientation) }
    };
    let mut blocks = Vec::with_capacity(grid.blocks().len() + count as usize + shapes.len());
    blocks.extend_from_slice(grid.blocks());
    morphology::for_each_run(cubes, |first, length| {
        let cube = block(BOX, first, Orientation::IDENTITY, base);
        blocks
            .extend((first.x..first.x + length).map(|x| Block { at: Cell { x, ..first }, ..cube }));
    });
    blocks.extend(
        shapes.into_iter().map(|(at, form, color)| block(form.shape, at, form.orientation, color)),
    );
    Ok(ship.with_main(grid.with_blocks(palette, blocks)))
}

/// The axis that the cockpit faces along, then the longer ones. Of equal axes z comes before x,
/// and x before y.
fn axes_by_length(grid: &Grid) -> [Axis; 3] {
    let ahead = grid.helm().map(|helm| helm.orientation.forward().axis());
    let mut axes = [Axis::Z, Axis::X, Axis::Y];
    axes.sort_by_key(|&axis| (Some(axis) != ahead, -grid.bounds().size()[axis]));
    axes
}

/// The box that the stages work in.
fn frame(bounds: CellBox, length: Axis, options: &Options) -> Result<CellBox> {
    let Cell { x, y, z } = bounds.size();
    let reach = if options.style == Style::Close { options.reach } else { 0 };
    let margin = if options.smooth { MARGIN } else { ROUGH_MARGIN };
    let frame = (x.max(y).max(z) <= SIDE_LIMIT)
        .then(|| fill::room_to_close(bounds, length, reach).grown(margin));
    frame.filter(|frame| frame.volume() <= BOX_LIMIT).ok_or_else(|| {
        error!(Limit, "a ship of {x} × {y} × {z} cells is too large for a hull").with_hint(format!(
            "its box, with a margin, may hold {BOX_LIMIT} cells and be {SIDE_LIMIT} long"
        ))
    })
}

/// The cells that get a cube, if they are attached.
fn filling(survey: &Survey, length: Axis, options: &Options) -> BitGrid {
    let skin = (options.cover != Cover::None).then(|| survey.skin(options.cover == Cover::All));
    let covered =
        |cells: &BitGrid| skin.as_ref().map_or_else(|| cells.clone(), |skin| union(cells, skin));
    let mut cubes = match options.style {
        Style::Convex => covered(&fill::convex(&survey.body)),
        Style::Close => fill::close(&covered(&survey.bulk), length, options.reach),
        Style::Trim => covered(&survey.bulk),
    };
    if options.erode > 0 {
        let spared = intersection(&cubes, &survey.skin(true));
        cubes = (0..options.erode).fold(cubes, |cubes, _| eroded(&cubes, &Direction::ALL));
        cubes.union_with(&spared);
    }
    let length_of_bay = (options.bay as i32).min(survey.grid.bounds().size()[length] / FEWEST_BAYS);
    if options.smooth && length_of_bay > 1 {
        cubes = covered(&fill::lofted(&cubes, length, length_of_bay));
    }
    cubes.intersect_with(&survey.free);
    if options.smooth && !cubes.is_empty() {
        fill::even_out(&mut cubes, &survey.occupied);
        fill::drop_overhangs(&mut cubes, survey);
        fill::notch_edges(&mut cubes, &survey.occupied);
        fill::notch_ends(&mut cubes, survey);
    }
    cubes
}

fn smoothed<'a>(
    survey: &'a Survey,
    cubes: &'a BitGrid,
    axes: [Axis; 3],
    options: &Options,
) -> Smoother<'a> {
    let mut smoother = Smoother::new(survey, cubes);
    if options.long_slopes {
        axes.into_iter().for_each(|axis| smoother.stretch(axis, axis == axes[0]));
    }
    if options.half_slopes {
        smoother.halve();
    }
    smoother
}

/// The colour of the ship's own armour that a shape rests on, if it is all of one colour and the
/// shape does not also rest on the hull's `cubes`.
fn color_beneath(
    smoother: &Smoother,
    survey: &Survey,
    cubes: &BitGrid,
    at: Cell,
    form: &Form,
) -> Option<Color> {
    let backs = Direction::ALL.into_iter().filter(|&side| form.solid.side(side) != Outline::NONE);
    if backs.clone().any(|side| cubes.contains(at + side)) {
        return None;
    }
    let own = backs.filter_map(|side| smoother.spots()[smoother.place(at + side)?].own);
    let armor = own.filter(|block| survey.grid.definition(block).category == Category::Armor);
    let mut colors = armor.map(|block| block.color);
    colors.next().filter(|&first| colors.all(|color| color == first))
}
