//! Sources that lie outside the database: files of rows, and the tables of attached databases.
//!
//! Their columns are known only once they have been read, so that is done here, and the plan is
//! good for one run.

use super::Binder;
use crate::engine::extension::{Input, Relation, Snapshot};
use crate::error::{Result, Span, error};
use crate::io::files;
use crate::language::ast::{self, FromItemKind, Name};
use crate::value::{Record, Value};

/// What reads a file whose path is computed, or that needs options.
const READ_FILE: &str = "read_file";

impl Binder<'_> {
    /// The source and what a query calls it, if it lies outside.
    pub(super) fn outside(&mut self, source: &ast::FromItem) -> Result<Option<(Relation, Name)>> {
        let read = match &source.kind {
            FromItemKind::Attached(database, table) => {
                let engine = self.task.for_extension().engine;
                engine.attached_table(database, table).map(|rows| (rows, table.text.clone()))
            }
            FromItemKind::File(path) => self.files(&path.text, &Record::default()),
            FromItemKind::Function(name, args)
                if name.is(READ_FILE) && self.task.registry.find(READ_FILE).is_empty() =>
            {
                self.read_file(args, source.span)
            }
            _ => return Ok(None),
        };
        let (snapshot, name) = read.map_err(|cause| cause.at(source.span))?;
        self.info.reads_outside = true;
        Ok(Some((snapshot.into_relation(&name), Name::new(name, source.span))))
    }

    fn read_file(&self, args: &[ast::Expr], span: Span) -> Result<(Snapshot, String)> {
        let (path, options) = match args {
            [path] => (path, None),
            [path, options] => (path, Some(options)),
            _ => {
                return Err(error!(Type, "{READ_FILE} takes a path, and may take options").at(span));
            }
        };
        let value = |expr| self.task.for_extension().engine.value(expr);
        let options = options.map_or(Ok(Value::Record(Record::default())), value)?;
        self.files(value(path)?.get().map_err(|cause| cause.at(path.span))?, &options.get()?)
    }

    /// The rows of all the files that match `pattern`, and its last part up to the first dot.
    fn files(&self, pattern: &str, options: &Record) -> Result<(Snapshot, String)> {
        let (context, pattern) = (self.task.for_extension(), self.task.path(pattern)?);
        let read = self.task.session.installed.row_reader()?;
        let snapshot = Snapshot::of_files(&files::matching(&pattern)?, &mut |path| {
            read(&context, &Input::Path(path.to_owned()), options)
        })?;
        Ok((snapshot, pattern.file_prefix().unwrap_or_default().to_string_lossy().into_owned()))
    }
}
