//! Hulls, paint, pictures, models, and the same work as PCGSEPy.

mod models;
mod paint;
mod pcgsepy;
mod pictures;
mod wrapping;

use voxyard::Database;

use crate::support::{Expect, database};

/// A database whose ship 1 has a large-grid armour cube at each of `cells`, and nothing else.
fn ship_of(cells: impl IntoIterator<Item = [i32; 3]>) -> Database {
    let rows =
        cells.into_iter().map(|[x, y, z]| format!("(1, {x}, {y}, {z}, 'LargeBlockArmorBlock')"));
    let database = database("INSERT INTO ships SELECT grow('frigate'); DELETE FROM voxels");
    let rows = rows.collect::<Vec<_>>().join(", ");
    database.ok(&format!("INSERT INTO voxels (ship, x, y, z, subtype) VALUES {rows}"));
    database
}

/// The cells of a box that has its low corner at zero.
fn solid([width, height, depth]: [i32; 3]) -> impl Iterator<Item = [i32; 3]> {
    (0..width * height * depth).map(move |n| [n % width, n / width % height, n / width / height])
}
