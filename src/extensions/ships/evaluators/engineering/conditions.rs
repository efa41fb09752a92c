//! The argument by which a query says where a ship is, what it carries and how the server is set.
//!
//! Every evaluator knows every key, so that one record serves them all.

use crate::error::{Result, error};
use crate::evaluators::{Call, Options};
use crate::extensions::ships::catalogue::Item;
use crate::extensions::ships::engineering::survival::Multipliers;
use crate::extensions::ships::engineering::{Conditions, Environment, PLANETS};
use crate::extensions::ships::evaluators::choose;
use crate::extensions::ships::model::Ship;
use crate::value::{Record, Value};

const KEYS: [&str; 8] =
    ["environment", "gravity", "air", "load", "uranium", "assembler", "refinery", "inventory"];

pub fn environment_named(name: &str) -> Result<Environment> {
    let general = [("space", Environment::SPACE), ("planet", Environment::PLANET)];
    choose("environment", name, &[&general[..], &PLANETS].concat())
}

/// The option `key`, which is a quantity.
pub fn amount(options: &Options, key: &str) -> Result<Option<f64>> {
    match options.get::<f64>(key)? {
        Some(amount) if !(0.0..f64::INFINITY).contains(&amount) => {
            Err(error!(Invalid, "{key} must be finite and 0 or more, not {amount}"))
        }
        amount => Ok(amount),
    }
}

pub struct Given(Options);

impl Given {
    /// The argument at `place`: a record, or only the environment as text or the gravity as a number.
    pub fn at(call: &Call, place: usize) -> Result<Self> {
        let only = |key, value| Options::new(Record::from_iter([(key, value)]), &KEYS);
        Ok(Self(match call.get::<Value>(place)? {
            name @ Value::Text(_) => only("environment", name),
            gravity @ (Value::Integer(_) | Value::Real(_)) => only("gravity", gravity),
            _ => call.options(place, &KEYS),
        }?))
    }

    fn amount(&self, key: &str) -> Result<Option<f64>> {
        amount(&self.0, key)
    }

    /// The environment, if one is named or described.
    pub fn environment(&self) -> Result<Option<Environment>> {
        let named = self.0.get::<&str>("environment")?.map(environment_named).transpose()?;
        let (gravity, air) = (self.amount("gravity")?, self.amount("air")?);
        if gravity.is_none() && air.is_none() {
            return Ok(named);
        }
        let usual = named.unwrap_or(match gravity {
            Some(0.0) => Environment::SPACE,
            _ => Environment { is_breathable: false, ..Environment::PLANET },
        });
        let (gravity, air) = (gravity.unwrap_or(usual.gravity), air.unwrap_or(usual.air));
        Ok(Some(Environment { gravity, air, ..usual }))
    }

    /// Kilograms, given as such or as the item that fills the cargo containers. The game divides a
    /// load's mass by the inventory multiplier, so that makes no difference here.
    pub fn load(&self, ship: &Ship) -> Result<f64> {
        let Some(Value::Text(name)) = self.0.get::<Value>("load")? else {
            return Ok(self.amount("load")?.unwrap_or(0.0));
        };
        let density = Item::named(&name)?.density().ok_or_else(|| {
            error!(Invalid, "the mass of `{name}` is unknown")
                .with_hint("give the load in kilograms")
        })?;
        Ok(ship.cargo() * density)
    }

    pub fn conditions(&self, ship: &Ship, usual: Environment) -> Result<Conditions> {
        Ok(Conditions { environment: self.environment()?.unwrap_or(usual), load: self.load(ship)? })
    }

    /// Kilograms in the reactors.
    pub fn uranium(&self) -> Result<f64> {
        Ok(self.amount("uranium")?.unwrap_or(1.0))
    }

    pub fn multipliers(&self) -> Result<Multipliers> {
        let multiplier = |key| match self.amount(key)? {
            Some(0.0) => Err(error!(Invalid, "{key} must be above 0")),
            given => Ok(given.unwrap_or(1.0)),
        };
        Ok(Multipliers {
            assembler: multiplier("assembler")?,
            refinery: multiplier("refinery")?,
            inventory: multiplier("inventory")?,
        })
    }
}
