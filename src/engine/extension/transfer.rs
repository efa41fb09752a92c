//! IMPORT and EXPORT, as a file format is handed them.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::sync::Arc;

use encoding_rs::Encoding;

use super::{Context, Snapshot, Spool};
use crate::error::{Error, Result, error};
use crate::evaluators::Options;
use crate::io::{files, text};
use crate::language::ast::Name;
use crate::store::delivery::{Delivery, Replace};
use crate::value::{Record, Row, Value};

pub type Importer = fn(&Context<'_>, &Import<'_>) -> Result<()>;
/// Reads a file, with these options, for a query that names it in FROM.
pub type RowReader = fn(&Context<'_>, &Input, &Record) -> Result<Snapshot>;
pub type Exporter = fn(&Context<'_>, &Export) -> Result<()>;

/// The ending of a folder, among those of files.
pub const FOLDER: &str = "/";

pub struct Import<'a> {
    pub source: Input,
    pub target: &'a Name,
    /// What follows AS.
    pub name: Option<String>,
    pub options: Record,
}

impl Import<'_> {
    /// What its option `encoding` states.
    pub fn encoding(&self) -> Result<Option<&'static Encoding>> {
        let name = self.options.get("encoding").map_or(Ok(None), Value::get::<Option<&str>>);
        name.map_err(|cause| cause.context("option `encoding`"))?.map(text::encoding).transpose()
    }

    /// The text in the `bytes` of a `file` that it reads, with a warning if that is in doubt.
    pub fn decode<'b>(
        &self,
        context: &Context<'_>,
        file: &str,
        bytes: &'b [u8],
    ) -> Result<Cow<'b, str>> {
        let decoded = text::decode(bytes, self.encoding()?);
        decoded.import_warning(file).iter().try_for_each(|warning| context.warn(warning))?;
        Ok(decoded.text)
    }
}

/// What an IMPORT reads.
#[derive(Clone)]
pub enum Input {
    Path(PathBuf),
    Bytes(Arc<[u8]>),
}

impl Input {
    /// What a message calls it.
    pub fn label(&self) -> String {
        match self {
            Self::Path(path) => path.display().to_string(),
            Self::Bytes(_) => "the blob".to_owned(),
        }
    }

    /// The path's extension in lower case, or the one before `.gz`, or [`FOLDER`].
    pub fn ending(&self) -> Option<String> {
        match self {
            Self::Path(path) if path.is_dir() => Some(FOLDER.to_owned()),
            Self::Path(path) => {
                let name = path.file_name()?.to_string_lossy().to_ascii_lowercase();
                Some(name.strip_suffix(".gz").unwrap_or(&name).rsplit_once('.')?.1.to_owned())
            }
            Self::Bytes(_) => None,
        }
    }

    /// Its content, unless that is more than `most` bytes.
    pub fn read(&self, most: u64) -> Result<Cow<'_, [u8]>> {
        match self {
            Self::Path(path) => files::read(path, most).map(Cow::Owned),
            Self::Bytes(bytes) if bytes.len() as u64 > most => {
                Err(files::too_large(&self.label(), most))
            }
            Self::Bytes(bytes) => Ok(Cow::Borrowed(bytes)),
        }
    }
}

pub struct Export {
    pub rows: Spool,
    /// Each row's object, if the query gives objects.
    pub objects: Option<Vec<Value>>,
    pub path: PathBuf,
    /// In lower case: what FORMAT says, or else the path's extension.
    pub format: String,
    pub options: Record,
    pub overwrite: bool,
}

impl Export {
    /// Which files it may replace, given its option `sync`.
    pub fn replace_mode(&self, options: &Options) -> Result<Replace> {
        match (self.overwrite, options.get("sync")?.unwrap_or(false)) {
            (true, true) => Err(error!(
                Invalid,
                "OVERWRITE replaces any file and sync only its own; choose one"
            )),
            (true, false) => Ok(Replace::Anything),
            (false, true) => Ok(Replace::Own),
            (false, false) => Ok(Replace::Nothing),
        }
    }

    /// Writes the one file that `write` makes of the rows, as they are read.
    pub fn write_rows(
        &self,
        context: &Context<'_>,
        write: impl FnOnce(&mut dyn Iterator<Item = Row>, &mut BufWriter<&File>) -> io::Result<()>,
    ) -> Result<()> {
        files::create_atomically(&self.path, self.overwrite, |draft| {
            let (mut out, mut reading) = (BufWriter::new(draft.as_file()), Ok(()));
            let rows = self.rows.read(context.interrupt);
            let mut rows = rows.map_while(|row| row.map_err(|cause| reading = Err(cause)).ok());
            let writing = write(&mut rows, &mut out).and_then(|()| out.flush());
            drop(rows);
            reading.and(writing.map_err(|cause| Error::io("write", &self.path, &cause)))
        })
    }

    /// Writes the one file that `draw` makes of the rows. It takes the `known` options and `sync`.
    pub fn write_drawing(
        &self,
        context: &Context<'_>,
        known: &[&str],
        draw: impl FnOnce(&Options) -> Result<Vec<u8>>,
    ) -> Result<()> {
        let options = Options::new(self.options.clone(), &[known, &["sync"]].concat())?;
        let replace = self.replace_mode(&options)?;
        if self.rows.is_empty() {
            return Err(error!(Invalid, "the query gives no rows, so there is nothing to draw"));
        }
        let warnings = Delivery::file(context.store, &self.path, &draw(&options)?, &[], replace)?;
        warnings.iter().try_for_each(|warning| context.warn(warning))
    }
}

/// A way to write a result. Two formats may share a name if only one of them is of objects.
pub struct ExportFormat {
    pub(super) name: &'static str,
    aliases: &'static [&'static str],
    /// None for a format of rows.
    object_endings: Option<&'static [&'static str]>,
    pub(super) write: Exporter,
}

impl ExportFormat {
    /// `name` is what FORMAT calls it, and the extension of a path that means it.
    pub fn of_rows(name: &'static str, write: Exporter) -> Self {
        Self { name, aliases: &[], object_endings: None, write }
    }

    pub fn of_objects(name: &'static str, write: Exporter) -> Self {
        Self { object_endings: Some(&[]), ..Self::of_rows(name, write) }
    }

    pub fn also_called(self, aliases: &'static [&'static str]) -> Self {
        Self { aliases, ..self }
    }

    /// Further extensions, which mean this format only if the query gives objects.
    pub fn implied_by(self, endings: &'static [&'static str]) -> Self {
        Self { object_endings: Some(endings), ..self }
    }

    pub(super) fn is_meant_by(&self, export: &Export) -> bool {
        let implied = self.object_endings.filter(|_| export.objects.is_some()).unwrap_or_default();
        [&[self.name], self.aliases, implied].concat().contains(&export.format.as_str())
    }

    pub(super) fn suits(&self, export: &Export) -> bool {
        self.object_endings.is_some() == export.objects.is_some()
    }
}
