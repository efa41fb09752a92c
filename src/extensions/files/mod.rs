//! IMPORT and EXPORT of rows as CSV, JSON and GeoJSON.

mod content;
mod export;
mod frame;
mod geojson;
mod import;
mod mapping;
mod new_rows;
mod remarks;
mod result_types;
mod row_file;
mod shapes;
mod source;
mod syntax;
mod well_known;

pub use export::{write_csv, write_json};
use row_file::ENDINGS;

use crate::engine::extension::{ExportFormat, Extension, Setup};

/// Files of rows: `IMPORT` and `EXPORT` of CSV, TSV, JSON and GeoJSON.
#[derive(Clone, Copy, Debug)]
pub struct Files;

impl Extension for Files {
    const NAME: &'static str = "Files";

    fn install(setup: &mut Setup) {
        setup.import_format(&ENDINGS.map(|(ending, _)| ending), import::rows);
        setup.import_fallback(import::rows);
        setup.row_reader(import::snapshot);

        setup.export_format(ExportFormat::of_rows("csv", export::csv));
        setup.export_format(ExportFormat::of_rows("tsv", export::tsv));
        setup.export_format(ExportFormat::of_rows("json", export::json));
        setup.export_format(ExportFormat::of_rows("jsonl", export::json_lines));
        setup.export_format(ExportFormat::of_rows("geojson", geojson::collection));
        setup.export_format(ExportFormat::of_rows("geojsonl", geojson::lines));
        setup.export_format(ExportFormat::of_rows("geojsons", geojson::sequence));
    }
}
