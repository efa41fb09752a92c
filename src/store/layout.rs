//! From the values that a statement assigns to the columns that SQLite stores.

use std::sync::Arc;

use super::collection::{self, FREE_KEYS, SHAPE, X};
use super::table::Table;
use crate::error::{Error, Result, error};
use crate::geometry::Point;
use crate::value::{MAX_NESTING, Record, Row, Type, Value};

/// What a name in an INSERT or a SET stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Column(usize),
    Geometry,
    /// `x`, `y` or `z` of a point.
    Coordinate(usize),
    /// The free-form keys, and every declared field that is not assigned by its own name.
    Metadata,
}

impl Table {
    /// The names of the columns that `*` gives, with their types.
    pub fn visible_columns(&self) -> Vec<(&str, Type)> {
        let own = [("id", Type::Integer), ("geometry", Type::Geometry), ("metadata", Type::Record)];
        let (own, skipped) =
            if self.is_collection { (&own[..], FREE_KEYS + 1) } else { (&own[..0], 0) };
        let others = self.columns[skipped..].iter().filter(|column| !column.hidden);
        own.iter().copied().chain(others.map(|column| (&*column.name, column.ty))).collect()
    }

    pub fn find_target(&self, name: &str) -> Option<Target> {
        match (self.is_collection, self.find(name)) {
            (true, _) if collection::is_geometry_name(name) => Some(Target::Geometry),
            (true, Some(place @ X..SHAPE)) => Some(Target::Coordinate(place - X)),
            (true, Some(SHAPE)) => None,
            (true, Some(FREE_KEYS)) => Some(Target::Metadata),
            (false, None) if name.eq_ignore_ascii_case("rowid") => self.key.map(Target::Column),
            (_, place) => place.map(Target::Column),
        }
    }

    /// What `name` stands for, if that can be written.
    pub fn target(&self, name: &str) -> Result<Target> {
        match self.find_target(name) {
            Some(Target::Column(place)) if self.columns[place].generated => {
                Err(error!(Invalid, "`{name}` is computed, and cannot be written"))
            }
            Some(target) => Ok(target),
            None => {
                let error = Error::unknown(
                    "column",
                    name,
                    self.visible_columns().iter().map(|column| column.0),
                );
                Err(match error.hint() {
                    None if self.is_collection => {
                        error.with_hint(format!("a free-form key is `metadata.{name}`"))
                    }
                    _ => error,
                })
            }
        }
    }

    pub fn type_of(&self, target: Target) -> Type {
        match target {
            Target::Column(place) => self.columns[place].ty,
            Target::Geometry => Type::Geometry,
            Target::Coordinate(_) => Type::Real,
            Target::Metadata => Type::Record,
        }
    }
}

/// How a row of assigned values spreads over a table's stored columns.
#[derive(Debug)]
pub struct Layout {
    pub table: Arc<Table>,
    targets: Vec<Target>,
    /// The declared fields that take their values out of the metadata.
    implied: Vec<usize>,
    /// Those of them that have a DEFAULT.
    pub defaulted: Vec<usize>,
    /// The places of the columns written.
    pub written: Vec<usize>,
}

impl PartialEq for Layout {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Layout {
    pub fn new(table: &Arc<Table>, names: &[String]) -> Result<Self> {
        let (mut targets, mut written) = (Vec::new(), Vec::new());
        for name in names {
            let target = table.target(name)?;
            if targets.contains(&target) {
                return Err(error!(Name, "`{name}` is assigned twice"));
            }
            match target {
                Target::Column(place) => written.push(place),
                Target::Geometry | Target::Coordinate(_) => written.extend(X..=SHAPE),
                Target::Metadata => written.push(FREE_KEYS),
            }
            targets.push(target);
        }
        let implied = table.fields().filter(|(place, field)| {
            targets.contains(&Target::Metadata) && !written.contains(place) && !field.generated
        });
        let implied: Vec<usize> = implied.map(|(place, _)| place).collect();
        written.extend(&implied);
        written.sort_unstable();
        written.dedup();
        let has_default = |place: &usize| table.columns[*place].default.is_some();
        let defaulted = implied.iter().copied().filter(has_default).collect();
        Ok(Self { table: Arc::clone(table), targets, implied, defaulted, written })
    }

    fn is_implied(&self, column: usize) -> bool {
        self.implied.contains(&column)
    }

    /// Checks the assigned values, and gives a whole stored row with NULL in the other columns.
    pub fn spread(&self, assigned: impl IntoIterator<Item = Value>) -> Result<Row> {
        self.spread_new(assigned, &mut Vec::new())
    }

    /// The same for a new row. `omitted` gets the fields that are to take their defaults: those
    /// that the metadata leaves out, and those that cannot hold the NULL that it gives them.
    pub fn spread_new(
        &self,
        assigned: impl IntoIterator<Item = Value>,
        omitted: &mut Vec<usize>,
    ) -> Result<Row> {
        let mut stored: Row = self.table.columns.iter().map(|_| Value::Null).collect();
        omitted.clone_from(&self.defaulted);
        let (mut geometry, mut coordinates) = (None, [0.0; 3]);
        for (target, value) in self.targets.iter().zip(assigned) {
            match *target {
                Target::Column(place) => stored[place] = self.admit(place, value)?,
                Target::Geometry => geometry = Some(value),
                Target::Coordinate(axis) => {
                    coordinates[axis] = value.get().map_err(|cause| self.blame(X + axis, cause))?;
                }
                Target::Metadata => self.spread_metadata(&value, &mut stored, omitted)?,
            }
        }
        if self.table.is_collection && self.written.contains(&X) {
            let geometry = geometry.unwrap_or(Point::from(coordinates).into());
            let columns = collection::spread(&geometry)
                .map_err(|cause| cause.context(format_args!("{}.geometry", self.table.name)))?;
            stored[X..=SHAPE].iter_mut().zip(columns).for_each(|(cell, value)| *cell = value);
        }
        Ok(stored)
    }

    fn spread_metadata(
        &self,
        metadata: &Value,
        stored: &mut Row,
        omitted: &mut Vec<usize>,
    ) -> Result<()> {
        let metadata: Option<Record> =
            metadata.get().map_err(|cause| self.blame(FREE_KEYS, cause))?;
        let mut free = Vec::new();
        for (key, value) in metadata.iter().flat_map(Record::entries) {
            match self.table.fields().find(|(_, field)| field.name == *key) {
                Some((place, field)) if self.is_implied(place) => {
                    stored[place] = self.admit(place, value.clone())?;
                    omitted.retain(|other| *other != place || value.is_null() && field.not_null);
                }
                Some(_) => {}
                None if value.is_null() => {}
                None => {
                    fits_json(value, 1)
                        .map_err(|cause| self.blame(FREE_KEYS, cause.context(key)))?;
                    free.push((Arc::clone(key), value.clone()));
                }
            }
        }
        if !free.is_empty() {
            stored[FREE_KEYS] = Value::Record(Record::of_distinct(free)).to_json().into();
        }
        Ok(())
    }

    fn admit(&self, place: usize, value: Value) -> Result<Value> {
        value.coerce(self.table.columns[place].ty).map_err(|cause| self.blame(place, cause))
    }

    fn blame(&self, place: usize, cause: Error) -> Error {
        cause.context(format_args!("{}.{}", self.table.name, self.table.columns[place].name))
    }
}

/// Refuses what would not read back from JSON as it was written.
fn fits_json(value: &Value, depth: usize) -> Result<()> {
    match value {
        _ if depth + 3 > MAX_NESTING => {
            Err(error!(Limit, "it nests more than {} deep", MAX_NESTING - 3))
        }
        Value::Blob(_) | Value::Ship(_) => {
            Err(error!(Type, "a free-form key cannot hold {}", value.describe()))
        }
        Value::List(items) => items.iter().try_for_each(|item| fits_json(item, depth + 1)),
        Value::Record(record) => record.iter().try_for_each(|(_, item)| fits_json(item, depth + 1)),
        _ if value.ty().is_geometry() => collection::spread(value).map(drop),
        _ => Ok(()),
    }
}
