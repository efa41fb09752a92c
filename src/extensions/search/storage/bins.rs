//! The stored bins, and the R*Tree of those of grids, kept in step with an archive's space.

use rusqlite::{Connection, ToSql, params};

use super::vector;
use crate::error::Result;
use crate::extensions::search::archive::{Behaviour, BinId, Grid, MAX_AXES, Space, Voronoi};
use crate::geometry::{Bounds, Point, Polygon};
use crate::interrupt::Interrupt;
use crate::store::codec::encode;
use crate::value::Value;

/// Makes the bins of `archive`, which are those of `former`, into those of `space`.
pub fn write(
    connection: &Connection,
    archive: i64,
    former: Option<&Space>,
    space: &Space,
    interrupt: &Interrupt,
) -> Result<()> {
    let grid = match space {
        Space::Grid(grid) => grid,
        Space::Voronoi(_) if former == Some(space) => return Ok(()),
        Space::Voronoi(cells) => {
            clear(connection, archive)?;
            return (1..=cells.last()).try_for_each(|bin| {
                interrupt.check()?;
                insert(connection, archive, bin, Extent::of_cell(cells, bin))
            });
        }
    };
    let kept = (former.and_then(Space::grid))
        .filter(|was| was.axes() == grid.axes() && grid.splits().starts_with(was.splits()));
    if kept.is_none() {
        clear(connection, archive)?;
    }
    let known_splits = kept.map_or(0, |kept| kept.splits().len());
    for (step, &bin) in (0..).zip(grid.splits()).skip(known_splits) {
        let sql = "INSERT OR REPLACE INTO voxyard_splits VALUES (?1, ?2, ?3)";
        connection.prepare_cached(sql)?.execute(params![archive, step, bin])?;
        for table in ["voxyard_bins", "voxyard_bin_tree"] {
            let sql = format!("DELETE FROM {table} WHERE entry = ?1");
            connection.prepare_cached(&sql)?.execute([entry(archive, bin)])?;
        }
    }
    let first_new = kept.map_or(0, Grid::last) + 1;
    (first_new..=space.last()).filter(|&bin| space.is_leaf(bin)).try_for_each(|bin| {
        interrupt.check()?;
        insert(connection, archive, bin, Extent::in_grid(grid, bin))
    })
}

pub fn clear(connection: &Connection, archive: i64) -> Result<()> {
    for sql in [
        "DELETE FROM voxyard_bin_tree WHERE entry IN (SELECT entry FROM voxyard_bins WHERE archive = ?1)",
        "DELETE FROM voxyard_bins WHERE archive = ?1",
        "DELETE FROM voxyard_splits WHERE archive = ?1",
    ] {
        connection.prepare_cached(sql)?.execute([archive])?;
    }
    Ok(())
}

fn entry(archive: i64, bin: BinId) -> i64 {
    archive << BinId::BITS | i64::from(bin)
}

/// Where a bin lies.
struct Extent {
    geometry: Value,
    low: Behaviour,
    high: Behaviour,
    centre: Behaviour,
    /// Only a bin of a grid has one.
    depth: Option<u8>,
}

impl Extent {
    fn in_grid(grid: &Grid, bin: BinId) -> Self {
        let [low, high] = grid.corners(bin);
        let centre = low.iter().zip(&high).map(|(low, high)| low.midpoint(*high)).collect();
        let geometry = Bounds::new(point(&low), point(&high)).into();
        Self { geometry, low, high, centre, depth: Some(grid.depth(bin)) }
    }

    /// A cell of more than two axes is shown by its centre alone.
    fn of_cell(cells: &Voronoi, bin: BinId) -> Self {
        let centre = Behaviour::from(cells.centre(bin));
        let (mut low, mut high) = (centre.clone(), centre.clone());
        let outline = cells.outline(bin).unwrap_or_default();
        for corner in &outline {
            low.iter_mut().zip(corner).for_each(|(low, x)| *low = low.min(*x));
            high.iter_mut().zip(corner).for_each(|(high, x)| *high = high.max(*x));
        }
        let bounds = Bounds::new(point(&low), point(&high)).into();
        let geometry = match centre.len() {
            1 => bounds,
            2 => Polygon::new(outline.iter().map(|it| point(it)).collect())
                .map_or(bounds, Value::from),
            _ => point(&centre).into(),
        };
        Self { geometry, low, high, centre, depth: None }
    }
}

fn point(place: &[f64]) -> Point {
    Point::from([0, 1, 2].map(|axis| place.get(axis).copied().unwrap_or(0.0)))
}

fn insert(connection: &Connection, archive: i64, bin: BinId, extent: Extent) -> Result<()> {
    let Extent { geometry, low, high, centre, depth } = extent;
    let values = [encode(geometry, None)?, vector(&low)?, vector(&high)?, vector(&centre)?];
    // A missing axis spans 0 to 1: the R*Tree sorts boxes by volume, which must not be nothing.
    let sides: [Option<f64>; 2 * MAX_AXES] = std::array::from_fn(|side| {
        depth.map(|_| [&low, &high][side % 2].get(side / 2).copied().unwrap_or((side % 2) as f64))
    });

    let entry = entry(archive, bin);
    let mut row: Vec<&dyn ToSql> = vec![&entry];
    row.extend(sides.iter().map(|side| side as &dyn ToSql));
    if depth.is_some() {
        let sql = "INSERT INTO voxyard_bin_tree VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
        connection.prepare_cached(sql)?.execute(&*row)?;
    }
    let depth = depth.unwrap_or(0);
    row.splice(1..1, [&archive as &dyn ToSql, &bin, &depth]);
    row.extend(values.iter().map(|value| value as &dyn ToSql));
    let sql =
        "INSERT INTO voxyard_bins VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
    connection.prepare_cached(sql)?.execute(&*row)?;
    Ok(())
}
