//! Hulls, paint, pictures, models, and the same work as PCGSEPy.

mod models;
mod paint;
mod pcgsepy;
mod pictures;
mod wrapping;

use voxyard::Database;

use crate::support::database;

/// A database whose ship 1 has a large-grid armour cube at each of `cells`, and nothing else.
fn ship_of(cells: impl IntoIterator<Item = [i32; 3]>) -> Database {
    let block = |[x, y, z]: [i32; 3]| {
        format!(
            r#"<MyObjectBuilder_CubeBlock><SubtypeName>LargeBlockArmorBlock</SubtypeName>
               <Min x="{x}" y="{y}" z="{z}"/></MyObjectBuilder_CubeBlock>"#
        )
    };
    let blocks: String = cells.into_iter().map(block).collect();
    database(&format!(
        "IMPORT CAST('<Definitions><ShipBlueprints><ShipBlueprint><CubeGrids><CubeGrid>
           <GridSizeEnum>Large</GridSizeEnum><CubeBlocks>{blocks}</CubeBlocks>
         </CubeGrid></CubeGrids></ShipBlueprint></ShipBlueprints></Definitions>' AS BLOB) INTO ships"
    ))
}

/// The cells of a box that has its low corner at zero.
fn solid([width, height, depth]: [i32; 3]) -> impl Iterator<Item = [i32; 3]> {
    (0..width * height * depth).map(move |n| [n % width, n / width % height, n / width / height])
}
