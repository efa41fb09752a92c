//! An embedded spatial-query database: things with a place are rows, facts about them are
//! evaluators, and choosing is a query.
//!
//! ```
//! use voxyard::{Database, Point};
//!
//! let database = Database::in_memory()?;
//! database.execute(
//!     "CREATE COLLECTION cover (height REAL);
//!      INSERT INTO cover (position, height) VALUES (point(1, 0), 0.5), (point(3, 4), 1.5)",
//! )?;
//! database.set("here", &Point::new(0.0, 0.0, 0.0))?;
//! let nearest = database.prepare(
//!     "SELECT position FROM cover c WHERE height > 1 ORDER BY distance(c, $.here) LIMIT 1",
//! )?;
//! assert_eq!(nearest.fetch::<Point>(&())?, [Point::new(3.0, 4.0, 0.0)]);
//! # Ok::<(), voxyard::Error>(())
//! ```
//!
//! Open a [`Database`], with [`Options`] if need be. [`Database::prepare`] gives a [`Query`], which
//! takes its `$.` values from any `Serialize` type and gives [`Rows`] that read into any
//! `Deserialize` type. [`Query::start`] spreads it over frames as a [`Search`]. A game lends its own
//! subsystems to queries as an [`Evaluator`] or a [`World`].
//!
//! Beneath those typed calls lie ones for a host that learns its types at run time, such as a
//! binding for another language: [`Query::run_values`], [`Query::check`], [`Evaluator::by_row`],
//! [`Evaluator::by_batch`], [`Database::insert_columns`] and [`Rows::column`].
//!
//! Worlds, ships, archives and files of rows are [`extensions`]. [`Options::new`] has them all, and
//! a program that starts from [`Options::bare`] links only those that it names.
//!
//! The manual is in the repository's `docs` folder: `language.md` for the queries, `embedding.md`
//! for this API, and `architecture.md` for how one becomes the other.
//!
//! # Features
//!
//! Both are on by default. `cli` builds the `voxyard` command, and `studio` adds the module that
//! serves the web page. A game needs neither.

mod api;
mod engine;
mod error;
mod evaluators;
pub mod extensions;
mod geometry;
mod interrupt;
mod io;
mod language;
mod store;
mod value;

// For the `voxyard` command, which the Python package also installs, and no promise to anyone else.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod shell;
#[cfg(feature = "studio")]
pub mod studio;

pub use api::{Database, Description, Options, Query, Script, Search};
pub use engine::event::Event;
pub use error::{Error, ErrorKind, Place, Result};
pub use evaluators::{
    Arguments, BatchCall, Cost, Evaluator, Function, Outcome, RowCall, Signature, StatefulFunction,
};
pub use extensions::tactics::World;
pub use geometry::{Bounds, Line, Point, Polygon, Up};
pub use interrupt::Interrupt;
pub use value::{Column, FromValue, Matrix, Record, Rows, ShipRef, Type, Value};
// For the `voxyard` command, and no promise to anyone else.
#[doc(hidden)]
pub use {
    io::{files::read as read_file, live::outside_sqlite, text::decode as decode_text},
    language::{Draft, keywords},
};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../docs/embedding.md")]
struct Manual;
