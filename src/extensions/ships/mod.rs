//! Space Engineers ships: their blocks, growing and measuring them, blueprints and pictures.

mod blueprint;
mod catalogue;
mod edits;
mod engineering;
mod evaluators;
mod export;
mod grammars;
mod growth;
mod hull;
mod import;
mod interior;
mod lattice;
mod library;
mod likeness;
mod loading;
mod measures;
mod members;
mod mesh;
mod model;
mod outfit;
mod pcgsepy;
mod picture;
mod solids;
mod storage;
mod tables;

use std::sync::Arc;

use storage::SHIPS;
use storage::grammars::GRAMMARS;

use super::search::ObjectMembers;
use super::tactics::ShipInteriors;
use crate::engine::extension::{ExportFormat, Extension, FOLDER, Setup};

/// Space Engineers ships: the block catalogue, grammars, hulls, blueprints and pictures.
///
/// With [`Tactics`](super::Tactics) a ship can be a world, and with [`Search`](super::Search) the
/// member of an archive.
#[derive(Clone, Copy, Debug)]
pub struct Ships;

impl Extension for Ships {
    const NAME: &'static str = "Ships";

    fn install(setup: &mut Setup) {
        setup.evaluators([interior::block_positions()]);
        setup.evaluators(evaluators::all());

        setup.object_loader(&loading::Loader);
        setup.resource(loading::catalogue);
        setup.resource(grammars::library);
        setup.resource(|context| storage::likeness(context.store).map(Arc::new));
        setup.provide::<ShipInteriors>(&interior::Decks);
        setup.provide::<ObjectMembers>(&members::ShipMembers);

        setup.stored_table("ships", &SHIPS, |store| {
            Ok(tables::ships(store)?.imported_by(import::ships))
        });
        setup.stored_table("exemplars", &SHIPS, tables::exemplars);
        setup.stored_table("grammars", &GRAMMARS, |store| {
            Ok(tables::grammars(store)?.imported_by(import::grammar))
        });
        setup.stored_table("tiles", &GRAMMARS, |store| {
            Ok(tables::tiles(store)?.imported_by(import::tile))
        });
        setup.table("catalogue", || tables::catalogue().imported_by(import::definitions));
        setup.table("placements", tables::placements);
        setup.unreserved_table("terminal_blocks", tables::terminal_blocks);
        setup.unreserved_table("conveyors", tables::conveyors);
        setup.table("voxels", tables::voxels);

        setup.import_hint(&["sbc", "sbb", "zip"], "a blueprint goes INTO ships");
        setup.import_hint(&["grammar"], "a grammar goes INTO grammars");
        setup.import_hint(&[FOLDER], "a folder goes INTO ships, or INTO grammars");

        let blueprints = ExportFormat::of_objects("blueprint", export::blueprints);
        setup.export_format(blueprints.also_called(&["sbc"]).implied_by(&["zip", ""]));
        setup.export_format(ExportFormat::of_objects("png", export::portraits));
        setup.export_format(ExportFormat::of_objects("glb", export::glb));
        setup.export_format(ExportFormat::of_objects("vox", export::vox));

        setup.check(&SHIPS, |context| storage::check(context.store, context.interrupt));
        setup.check(&GRAMMARS, |context| storage::grammars::check(context.store));
    }
}
