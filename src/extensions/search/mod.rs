//! Quality-diversity search: archives, variation, models and plots.
//!
//! The search loops themselves are not Rust, but the scripts in `queries/`.

mod archive;
mod clauses;
mod evaluators;
mod maths;
mod member_cache;
mod merge;
mod models;
mod offers;
mod pareto;
mod plots;
mod statements;
mod storage;
mod tables;
mod variation;

use std::sync::Arc;

pub use offers::objects::{ObjectMembers, ObjectTable};
use storage::ARCHIVES;
use storage::models::MODELS;

use crate::engine::extension::{ExportFormat, Extension, Setup};

/// Quality-diversity search: archives, variation of vectors, trained models, and plots.
#[derive(Clone, Copy, Debug)]
pub struct Search;

impl Extension for Search {
    const NAME: &'static str = "Search";

    fn install(setup: &mut Setup) {
        setup.evaluators(evaluators::all());
        setup.statements(statements::execute);
        setup.resource(|context| statements::models::all(context).map(Arc::new));

        setup.table_kind(tables::ARCHIVE);
        setup.table("archives", tables::archives);
        setup.stored_table("bins", &ARCHIVES, |_| tables::derived(storage::tables::bins()));
        setup.stored_table("neighbours", &ARCHIVES, |_| {
            tables::derived(storage::tables::neighbours())
        });
        setup.stored_table("progress", &ARCHIVES, |_| tables::derived(storage::tables::progress()));
        setup.stored_table("lineage", &ARCHIVES, |_| tables::derived(storage::tables::lineage()));
        setup.stored_table("models", &MODELS, |_| Ok(tables::models()));

        setup.import_hint(
            &["db"],
            "a database is merged INTO an archive, which must be created first",
        );
        setup.export_format(ExportFormat::of_rows("png", plots::export));

        setup.definitions(statements::definitions);
        setup.triggers(storage::needed_triggers);
        setup.check(&ARCHIVES, |context| storage::check_archives(context.store));
        setup.check(&MODELS, |context| storage::check_models(context.store));
    }
}
