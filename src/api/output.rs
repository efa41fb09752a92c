//! A result set as text.

use std::io::{self, Write};

use crate::extensions::files;
use crate::value::Rows;

impl Rows {
    /// Writes one line of JSON: an array with an object a row.
    pub fn write_json(&self, out: impl Write) -> io::Result<()> {
        files::write_json(self, out)
    }

    /// Writes a header and the rows as CSV, in a form that `IMPORT` reads back.
    pub fn write_csv(&self, out: impl Write) -> io::Result<()> {
        files::write_csv(self, out)
    }
}
