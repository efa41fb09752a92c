//! A parsed script, and finding the scripts that it runs.

use std::cell::RefCell;
use std::path::Path;
use std::sync::Arc;

use parking_lot::Mutex;
use rustc_hash::FxHashMap;

use super::Unit;
use crate::engine::session::Task;
use crate::error::{Error, Result, Span};
use crate::io::files;
use crate::io::text::decode;
use crate::language::MAX_LENGTH;
use crate::language::split::{self, Part, Template};
use crate::value::Record;

/// Begins the name of a script from `queries/`, which are all built in.
const BUILT_IN: &str = "voxyard:";
static QUERIES: include_dir::Dir<'_> = include_dir::include_dir!("$CARGO_MANIFEST_DIR/queries");

/// Scripts that a connection keeps parsed, and the longest that is worth keeping.
const MAX_TEXTS: usize = 64;
const MAX_KEPT_LENGTH: usize = 64 << 10;
const MAX_TEMPLATES: usize = 1024;
const MAX_KEPT_TEMPLATE: usize = 4 << 10;

pub struct Parsed {
    /// A path, or a label such as `query`.
    pub name: String,
    first_line: usize,
    pub text: String,
    pub pieces: Vec<Piece>,
}

/// A [part](split) of a script.
pub struct Piece {
    /// Where it begins in the script's text.
    pub start: usize,
    pub unit: Arc<Unit>,
    /// The values of the unit's `$.` names, if it is a template.
    literals: Option<Record>,
}

impl Parsed {
    /// The script as the connection has parsed it before, with its plans, or else parsed now.
    pub fn cached(task: &Task<'_>, name: &str, text: &str, first_line: usize) -> Result<Arc<Self>> {
        let cache = task.session.state.get::<Mutex<ScriptCache>>();
        let cache = &mut *cache.lock();
        let is_same = |known: &&Arc<Self>| known.name == name && known.first_line == first_line;
        if let Some(known) = cache.scripts.get(text).filter(is_same) {
            return Ok(Arc::clone(known));
        }
        let pieces =
            cache.pieces(task, text).map_err(|cause| cause.in_lines(name, text, first_line))?;
        let (name, text) = (name.to_owned(), text.to_owned());
        let parsed = Arc::new(Self { name, first_line, text, pieces });
        cache.keep(&parsed);
        Ok(parsed)
    }

    /// Runs `work` on the statements of `piece`, and places any error in the script.
    pub fn within<T>(
        &self,
        piece: &Piece,
        task: &Task<'_>,
        work: impl FnOnce(&Task<'_>) -> Result<T>,
    ) -> Result<T> {
        let task = Task { text: &piece.unit.text, ..*task };
        let outcome = match &piece.literals {
            None => work(&task),
            Some(literals) => {
                let given = match task.given.borrow().entries() {
                    [] => literals.clone(),
                    others => others.iter().chain(literals.entries()).cloned().collect(),
                };
                work(&Task { given: &RefCell::new(given), ..task })
            }
        };
        let in_script = |span: Span| match piece
            .literals
            .as_ref()
            .and_then(|_| Template::at(&self.text, piece.start))
        {
            Some((template, _)) => template.in_script(piece.start, span),
            None => Span::new(piece.start + span.start, piece.start + span.end),
        };
        outcome.map_err(|cause| {
            cause.moved(in_script).in_lines(&self.name, &self.text, self.first_line)
        })
    }

    /// The script that `RUN path` means in the script `caller`: one beside that, or else in the
    /// working folder, or else a built-in one.
    pub fn run_by(task: &Task<'_>, caller: &str, path: &str) -> Result<Arc<Self>> {
        let parse = |name: &str, text: &str| Self::cached(task, name, text, 1);
        let built_in = |name: &str| {
            let text = QUERIES.get_file(name).and_then(include_dir::File::contents_utf8)?;
            Some(parse(&format!("{BUILT_IN}{name}"), text))
        };
        // The built-in scripts lie at most one folder deep, and run only those at the top.
        let among_built_in = caller.starts_with(BUILT_IN).then(|| path.trim_start_matches("../"));
        if let Some(name) = path.strip_prefix(BUILT_IN).or(among_built_in) {
            let files = QUERIES.files().chain(QUERIES.dirs().flat_map(include_dir::Dir::files));
            let known = files.map(|file| file.path().to_string_lossy());
            return built_in(name)
                .unwrap_or_else(|| Err(Error::unknown("built-in script", name, known)));
        }
        let written = task.path(path)?;
        let beside = Path::new(caller).parent().map(|folder| folder.join(&written));
        let found = beside.filter(|beside| beside.exists()).unwrap_or(written);
        if let Some(script) = (!found.exists()).then(|| built_in(path)).flatten() {
            return script;
        }
        let bytes = files::read(&found, MAX_LENGTH as u64)?;
        let (name, script) = (found.to_string_lossy(), decode(&bytes, None));
        script.warning(&name).iter().try_for_each(|warning| task.for_extension().warn(warning))?;
        parse(&name, &script.with_line_feeds())
    }
}

/// What a connection has run lately, so that running it again needs no parsing or planning.
#[derive(Default)]
struct ScriptCache {
    scripts: FxHashMap<String, Arc<Parsed>>,
    /// By their text. None for one that cannot stand in for its statements.
    templates: FxHashMap<String, Option<ParsedTemplate>>,
}

struct ParsedTemplate {
    unit: Arc<Unit>,
    names: Vec<Arc<str>>,
}

impl ScriptCache {
    /// A script of templates alone is parsed again as quickly as it is found.
    fn keep(&mut self, script: &Arc<Parsed>) {
        let is_written = |piece: &Piece| piece.literals.is_none();
        if script.text.len() <= MAX_KEPT_LENGTH && script.pieces.iter().any(is_written) {
            if self.scripts.len() == MAX_TEXTS {
                self.scripts.clear();
            }
            self.scripts.insert(script.text.clone(), Arc::clone(script));
        }
    }

    fn pieces(&mut self, task: &Task<'_>, text: &str) -> Result<Vec<Piece>> {
        let whole = || Ok(vec![Piece { start: 0, unit: Unit::parse(text)?, literals: None }]);
        if text.len() > MAX_LENGTH {
            return whole();
        }
        let mut pieces = Vec::new();
        for Part { span, template } in split::parts(text) {
            if !pieces.is_empty() {
                task.interrupt.check()?;
            }
            let (unit, literals) = match template.and_then(|template| self.instance(template)) {
                Some((unit, literals)) => (unit, Some(literals)),
                None => match Unit::parse(span.of(text)) {
                    Ok(unit) => (unit, None),
                    // Only the parser knows for sure where a statement ends.
                    Err(_) => return whole(),
                },
            };
            pieces.push(Piece { start: span.start, unit, literals });
        }
        Ok(pieces)
    }

    /// The parsed template, and the values of its names.
    fn instance(&mut self, template: Template) -> Option<(Arc<Unit>, Record)> {
        if template.text.len() > MAX_KEPT_TEMPLATE {
            return None;
        }
        if !self.templates.contains_key(&template.text) {
            if self.templates.len() == MAX_TEMPLATES {
                self.templates.clear();
            }
            let unit = Unit::parse(&template.text).ok();
            let unit = unit.filter(|unit| Template::is_faithful(&unit.statements));
            let names = template.names().map(Arc::from).collect();
            self.templates
                .insert(template.text.clone(), unit.map(|unit| ParsedTemplate { unit, names }));
        }
        let ParsedTemplate { unit, names } = self.templates[&template.text].as_ref()?;
        let values = template.literals.into_iter().map(|literal| literal.value);
        Some((Arc::clone(unit), Record::of_distinct(names.iter().cloned().zip(values))))
    }
}
