//! IMPORT and EXPORT of rows as CSV and JSON.

mod geojson;
mod import;
mod mapping;
mod results;
mod source;

pub use results::{distinct, write_csv, write_json};

use super::domain::{Domain, Export, Import};
use super::{Task, files};
use crate::error::Result;
use crate::evaluators::Options;

pub struct Tabular;

impl Domain for Tabular {
    fn import(&self, task: &Task<'_>, import: &Import<'_>) -> Result<bool> {
        import::execute(task, import).map(|()| true)
    }

    fn export(&self, _: &Task<'_>, export: &Export) -> Result<bool> {
        let is_csv = export.format == "csv";
        if !is_csv && export.format != "json" {
            return Ok(false);
        }
        Options::new(export.options.clone(), &[])?;
        let (columns, rows) = (export.rows.columns(), export.rows.as_slice());
        files::write_atomically(&export.path, export.overwrite, |out| match is_csv {
            true => write_csv(columns, rows, out),
            false => write_json(columns, rows, out),
        })?;
        Ok(true)
    }
}
