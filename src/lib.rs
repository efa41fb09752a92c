//! An embedded spatial-query database.

mod engine;
mod error;
mod evaluators;
mod formats;
mod geometry;
mod interrupt;
mod language;
mod search;
mod ship;
mod store;
mod value;
mod world;

#[cfg(feature = "studio")]
pub mod studio;

pub use engine::{Database, Event, Options, Query, Rows, Script, Search};
pub use error::{Error, ErrorKind, Place, Result};
pub use evaluators::{Arguments, Cost, Evaluator, Function, Outcome, StatefulFunction};
pub use formats::text::decode as decode_text;
pub use geometry::shape::Polygon;
pub use geometry::{Bounds, Point};
pub use interrupt::Interrupt;
pub use language::{Draft, is_complete, keywords};
pub use value::{FromValue, Record, ShipRef, Value};
pub use world::{Up, World};
