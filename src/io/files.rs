//! Paths that users write, and reading and writing whole files.
//!
//! Every file that is not opened by SQLite is opened here, so that none is a [live](super::live)
//! database's.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use glob::MatchOptions;
use tempfile::{NamedTempFile, TempPath};

use super::live::outside_sqlite;
use crate::error::{Error, Result, error};
use crate::interrupt;

/// `text` as a path, with a leading `~` or `%APPDATA%` expanded.
pub fn expand(text: &str) -> Result<PathBuf> {
    if text.is_empty() {
        return Err(error!(Invalid, "the path is empty"));
    }
    let (first, rest) = text.split_once(['/', '\\']).unwrap_or((text, ""));
    let folder = match first.to_ascii_uppercase().as_str() {
        "~" => dirs::home_dir(),
        "%APPDATA%" => std::env::var_os("APPDATA").map(PathBuf::from).or_else(dirs::config_dir),
        _ => return Ok(text.into()),
    };
    let mut path = folder.ok_or_else(|| error!(Io, "this system has no folder for `{first}`"))?;
    // Paths are copied from guides for Windows, so either slash separates here.
    path.extend(rest.split(['/', '\\']).filter(|part| !part.is_empty()));
    Ok(path)
}

/// The files that `pattern` names, in order. It may hold the wildcards `*`, `**`, `?` and `[a-z]`,
/// unless a file has that very name.
pub fn matching(pattern: &Path) -> Result<Vec<PathBuf>> {
    let text = pattern.to_string_lossy();
    if pattern.exists() || !text.contains(['*', '?', '[']) {
        return Ok(vec![pattern.to_owned()]);
    }
    let as_in_a_shell = MatchOptions { require_literal_leading_dot: true, ..MatchOptions::new() };
    let found = glob::glob_with(&text, as_in_a_shell)
        .map_err(|cause| error!(Invalid, "{text} is no pattern: {}", cause.msg))?;
    let mut paths = Vec::new();
    for path in found {
        interrupt::check()?;
        let path = path.map_err(|cause| Error::io("read", cause.path(), cause.error()))?;
        paths.extend(path.is_file().then_some(path));
    }
    if paths.is_empty() { Err(error!(Io, "no file matches {text}")) } else { Ok(paths) }
}

/// The content of a file of at most `most` bytes.
pub fn read(path: &Path, most: u64) -> Result<Vec<u8>> {
    let failed = |cause: io::Error| Error::io("read", path, &cause);
    let refusal = || too_large(&path.display().to_string(), most);
    outside_sqlite("read", path, || {
        #[expect(clippy::disallowed_methods)]
        let file = File::open(path).map_err(failed)?;
        let length = file.metadata().map_err(failed)?.len();
        if length > most {
            return Err(refusal());
        }
        // A pipe or a device has no length to go by.
        let mut bytes = Vec::with_capacity(length as usize);
        file.take(most.saturating_add(1)).read_to_end(&mut bytes).map_err(failed)?;
        if bytes.len() as u64 > most { Err(refusal()) } else { Ok(bytes) }
    })?
}

pub fn too_large(label: &str, most: u64) -> Error {
    error!(Limit, "{label} is larger than {} MiB", most.div_ceil(1 << 20))
}

/// Lets `fill` complete a draft beside `path`, and then moves the draft there. So the file appears
/// whole or not at all.
pub fn create_atomically(
    path: &Path,
    overwrite: bool,
    fill: impl FnOnce(&NamedTempFile) -> Result<()>,
) -> Result<()> {
    let draft = draft_for(path, overwrite)?;
    let filled = fill(&draft);
    interrupt::check().and(filled)?;
    draft.as_file().sync_all().map_err(|cause| Error::io("write", path, &cause))?;
    place(draft.into_temp_path(), path, overwrite)
}

/// A new, empty file beside `path`, unless it could not be [placed](place) there.
pub fn draft_for(path: &Path, overwrite: bool) -> Result<NamedTempFile> {
    let exists = outside_sqlite("write", path, || path.symlink_metadata().is_ok())?;
    if exists && !overwrite {
        return Err(exists_already(path));
    }
    let folder = folder_of(path);
    // Created as any file is, since a temporary one would be readable by its owner alone.
    #[expect(clippy::disallowed_methods)]
    let create = |draft: &Path| File::create_new(draft);
    fs::create_dir_all(folder)
        .and_then(|()| tempfile::Builder::new().prefix(".voxyard-").make_in(folder, create))
        .map_err(|cause| Error::io("write", path, &cause))
}

/// Gives a finished draft the name `path`.
#[expect(clippy::disallowed_methods)]
pub fn place(draft: TempPath, path: &Path, overwrite: bool) -> Result<()> {
    let rename = || if overwrite { draft.persist(path) } else { draft.persist_noclobber(path) };
    outside_sqlite("write", path, rename)?
        .map_err(|refusal| Error::io("write", path, &refusal.error))
}

/// Removes a file, if it is there.
#[expect(clippy::disallowed_methods)]
pub fn remove(path: &Path) -> Result<()> {
    match outside_sqlite("remove", path, || fs::remove_file(path))? {
        Err(cause) if cause.kind() != io::ErrorKind::NotFound => {
            Err(Error::io("remove", path, &cause))
        }
        _ => Ok(()),
    }
}

pub fn exists_already(path: &Path) -> Error {
    error!(Io, "{} exists already", path.display()).with_hint("add OVERWRITE to replace it")
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| *folder != "").unwrap_or(Path::new("."))
}
