//! Worlds, sight, paths, influence and cover.

mod cells;
mod evaluators;
mod interiors;
mod levels;
mod mesh;
mod statements;
mod storage;
mod world;

use std::sync::Arc;

pub use cells::Voxels;
pub use interiors::{Interiors, ShipInteriors};
pub(crate) use levels::glb;
pub use statements::choice::use_host_world;
use statements::{choice, influences, layers, live_influences, worlds};
use storage::influences::INFLUENCES;
use storage::worlds::WORLDS;
pub use world::{Agent, Terrain, World};

use crate::engine::extension::{Extension, Setup};

/// Worlds and what can be asked of them: sight, walking, influence maps and cover.
#[derive(Clone, Copy, Debug)]
pub struct Tactics;

impl Extension for Tactics {
    const NAME: &'static str = "Tactics";

    fn install(setup: &mut Setup) {
        setup.evaluators(evaluators::all());
        setup.statements(statements::execute);

        setup.resource(|context| choice::scene(context).map(Arc::new));
        setup.resource(|context| Ok(Arc::new(choice::up(context))));
        setup.resource(|context| Ok(Arc::new(choice::chosen_options(context))));
        setup.resource(|context| choice::level_faces(context).map(Arc::new));
        setup.resource(|context| choice::obstacle_rows(context).map(Arc::new));
        setup.resource(live_influences::current);
        setup.isolation(evaluators::afresh);
        setup.on_connect(choice::inherit);

        setup.stored_table("worlds", &WORLDS, |_| Ok(worlds::table().imported_by(worlds::import)));
        setup.stored_table("influences", &INFLUENCES, |_| Ok(influences::table()));
        setup.unreserved_table("world_layers", layers::table);
        setup.import_hint(&["map", "obj", "gltf", "glb", "tmx", "tmj"], "a level goes INTO worlds");

        setup.definitions(influences::definitions);
        setup.definitions(layers::definitions);
        setup.check(&WORLDS, worlds::check);
        setup.check(&INFLUENCES, influences::check);
    }
}
