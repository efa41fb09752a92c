//! Grammars and the tile library.
//!
//! - `grammars (id, name, source, modules)` holds each grammar's text. It starts with a copy of the
//!   built-in ones, and is made before a grown ship is stored, so that the ship breeds the same
//!   whatever a later release brings.
//! - `tiles` is a collection with `grammar` and `name`: a row for each tile, with its box.
//! - `voxyard_shared_tiles (name, grid, drawing)` holds the commands of tiles made from
//!   blueprints. Their rows in `tiles` have no grammar.
//!
//! What always holds: every text compiles, and `modules` and `tiles` describe it.

use std::sync::LazyLock;

use rusqlite::{Connection, params};

use super::SHIPS;
use crate::engine::extension::Extension;
use crate::error::Result;
use crate::extensions::ships::Ships;
use crate::extensions::ships::catalogue::{Catalogue, GridSize};
use crate::extensions::ships::growth::{Grammar, SharedTile, ShipClass};
use crate::extensions::ships::lattice::CellBox;
use crate::extensions::ships::library::{BUILT_IN, Library};
use crate::store::codec::{decode, encode};
use crate::store::{Store, TableSet, collection};
use crate::value::{Row, Type, Value};

/// What to revise when the library has changed, or the catalogue that it was compiled with.
pub const TOPIC: &str = "grammars";

/// What the tables say about a grammar, besides its text.
#[derive(Clone)]
pub struct Outline {
    modules: Value,
    tiles: Vec<(String, CellBox)>,
}

impl Outline {
    pub fn of(grammar: &dyn Grammar) -> Result<Self> {
        let tiles = grammar.tiles()?.into_iter().map(|(name, cells)| (name.to_owned(), cells));
        Ok(Self { modules: grammar.modules().into(), tiles: tiles.collect() })
    }
}

static BUILT_IN_OUTLINES: LazyLock<[Result<Outline>; BUILT_IN.len()]> = LazyLock::new(|| {
    BUILT_IN.map(|(name, text)| {
        Outline::of(&ShipClass::compile(name, name, text, &Catalogue::default(), &[])?)
    })
});

pub const GRAMMARS: TableSet =
    TableSet { extension: Ships::NAME, names: &["grammars", "tiles"], create };

fn create(connection: &Connection) -> Result<()> {
    connection.execute_batch(
        "CREATE TABLE grammars (
             id INTEGER PRIMARY KEY,
             name TEXT NOT NULL UNIQUE COLLATE NOCASE,
             source TEXT NOT NULL,
             modules LIST NOT NULL
         );
         CREATE TABLE voxyard_shared_tiles (
             name TEXT PRIMARY KEY,
             grid TEXT NOT NULL,
             drawing TEXT NOT NULL
         );",
    )?;
    collection::create(
        connection,
        "tiles",
        &["grammar TEXT COLLATE NOCASE", "name TEXT NOT NULL"],
    )?;
    for ((name, text), outline) in BUILT_IN.into_iter().zip(BUILT_IN_OUTLINES.clone()) {
        write_grammar(connection, name, text, &outline?)?;
    }
    Ok(())
}

fn write_grammar(connection: &Connection, name: &str, text: &str, outline: &Outline) -> Result<()> {
    let sql = "INSERT INTO grammars (name, source, modules) VALUES (?1, ?2, ?3)
               ON CONFLICT (name) DO UPDATE SET source = ?2, modules = ?3";
    connection.execute(sql, params![name, text, encode(outline.modules.clone(), None)?])?;
    connection.execute("DELETE FROM tiles WHERE grammar = ?1", [name])?;
    outline
        .tiles
        .iter()
        .try_for_each(|(tile, cells)| write_tile(connection, Some(name), tile, *cells))
}

fn write_tile(
    connection: &Connection,
    grammar: Option<&str>,
    name: &str,
    cells: CellBox,
) -> Result<()> {
    let [x, y, z, shape] = collection::encoded(&cells.to_bounds().into())?;
    let sql = "INSERT INTO tiles (x, y, z, shape, grammar, name) VALUES (?1, ?2, ?3, ?4, ?5, ?6)";
    connection.prepare_cached(sql)?.execute(params![x, y, z, shape, grammar, name])?;
    Ok(())
}

pub fn library(store: &Store, catalogue: Catalogue) -> Result<Library> {
    let store = store.for_reading(&GRAMMARS)?;
    let mut grammars = store.connection.prepare("SELECT name, source FROM grammars ORDER BY id")?;
    let grammars = grammars.query_map([], |row| row.try_into())?;
    let sql = "SELECT name, grid, drawing FROM voxyard_shared_tiles ORDER BY name";
    let mut shared = store.connection.prepare(sql)?;
    let shared = shared.query_map([], |row| {
        let (name, grid, drawing): (String, String, String) = row.try_into()?;
        Ok(SharedTile { name, grid: GridSize::named(&grid).unwrap_or(GridSize::Large), drawing })
    })?;
    let mut grammars: Vec<(String, String)> = grammars.collect::<Result<_, _>>()?;
    // The copy may have been taken by a release that had fewer classes.
    for (name, text) in BUILT_IN {
        if !grammars.iter().any(|(known, _)| known.eq_ignore_ascii_case(name)) {
            grammars.push((name.to_owned(), text.to_owned()));
        }
    }
    Ok(Library::new(grammars, shared.collect::<Result<_, _>>()?, catalogue))
}

/// Stores a grammar, in place of any of that name.
pub fn put_grammar(store: &Store, name: &str, text: &str, outline: &Outline) -> Result<()> {
    write_grammar(&store.for_writing(&GRAMMARS)?.connection, name, text, outline)?;
    library_changed(store)
}

/// A grammar's row, with the columns in the table's order.
pub fn grammar_row(store: &Store, name: &str) -> Result<Row> {
    let sql = "SELECT id, name, source, modules FROM grammars WHERE name = ?1";
    store.connection.query_row_and_then(sql, [name], |row| {
        (0..4).map(|column| decode(row.get_ref(column)?, Type::Any, None)).collect()
    })
}

pub fn remove_grammar(store: &Store, name: &str) -> Result<()> {
    let store = store.for_writing(&GRAMMARS)?;
    store.connection.execute("DELETE FROM grammars WHERE name = ?1", [name])?;
    store.connection.execute("DELETE FROM tiles WHERE grammar = ?1", [name])?;
    library_changed(store)
}

/// Stores a tile that takes `cells`, in place of any of that name.
pub fn put_shared_tile(store: &Store, tile: &SharedTile, cells: CellBox) -> Result<()> {
    remove_shared_tile(store, &tile.name)?;
    let sql = "INSERT INTO voxyard_shared_tiles VALUES (?1, ?2, ?3)";
    store.connection.execute(sql, params![tile.name, tile.grid.name(), tile.drawing])?;
    write_tile(&store.connection, None, &tile.name, cells)
}

pub fn remove_shared_tile(store: &Store, name: &str) -> Result<()> {
    let store = store.for_writing(&GRAMMARS)?;
    store.connection.execute("DELETE FROM voxyard_shared_tiles WHERE name = ?1", [name])?;
    store.connection.execute("DELETE FROM tiles WHERE grammar IS NULL AND name = ?1", [name])?;
    library_changed(store)
}

/// Whether any stored ship grew from this grammar.
pub fn grammar_is_used(store: &Store, name: &str) -> Result<bool> {
    let sql = "SELECT EXISTS (SELECT 1 FROM ships WHERE grammar = ?1 COLLATE NOCASE)";
    Ok(store.for_reading(&SHIPS)?.connection.query_row(sql, [name], |row| row.get(0))?)
}

/// A sentence for each tile that has lost its grammar or its commands.
pub fn check(store: &Store) -> Result<Vec<String>> {
    store.texts(
        "SELECT format('tile %s belongs to the missing grammar %s', name, grammar) FROM tiles
             WHERE grammar NOT IN (SELECT name FROM grammars)
             UNION ALL
             SELECT format('tile %s has no commands', name) FROM tiles
             WHERE grammar IS NULL AND name NOT IN (SELECT name FROM voxyard_shared_tiles)",
        [],
    )
}

fn library_changed(store: &Store) -> Result<()> {
    store.touch("tiles");
    store.revise(TOPIC)
}
