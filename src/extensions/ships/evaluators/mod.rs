//! The evaluators that measure, grow, wrap and draw ships.

mod editing;
mod engineering;
mod growth;
pub mod hull;
mod outfitting;
mod pcgsepy;
mod shape;

use super::model::Ship;
use crate::error::{Error, Result};
use crate::evaluators::{Call, Cost, Evaluator};
use crate::value::{Type, Value};

pub fn all() -> Vec<Evaluator> {
    let groups = [
        shape::all(),
        engineering::all(),
        editing::all(),
        outfitting::all(),
        growth::all(),
        hull::all(),
        pcgsepy::all().into(),
    ];
    groups.into_iter().flatten().collect()
}

/// An evaluator whose first argument is a ship.
fn of_ship<T: Into<Value>>(
    name: &'static str,
    gives: Type,
    body: impl Fn(&Ship, &Call) -> Result<T> + Send + Sync + 'static,
) -> Evaluator {
    Evaluator::scalar(name, move |call| body(call.get::<&Ship>(0)?, call).map(T::into))
        .takes("s", Type::Object)
        .gives(gives)
        .cost(Cost::Moderate)
        .group("Measuring ships")
}

/// An evaluator of a ship alone.
fn measure<T: Into<Value> + 'static>(
    name: &'static str,
    gives: Type,
    body: fn(&Ship) -> T,
) -> Evaluator {
    of_ship(name, gives, move |ship, _| Ok(body(ship)))
}

/// The second argument, if given, which names one of `choices`.
fn choice<T: Copy>(call: &Call, what: &str, choices: &[(&str, T)]) -> Result<Option<T>> {
    call.get::<Option<&str>>(1)?.map(|name| choose(what, name, choices)).transpose()
}

/// The one of `choices` that is called `name`, in any case; `what` says what they all are.
pub fn choose<T: Copy>(what: &str, name: &str, choices: &[(&str, T)]) -> Result<T> {
    // The game spells it one way, and the manual the other.
    let name = if name.eq_ignore_ascii_case("armour") { "armor" } else { name };
    let found = choices.iter().find(|(known, _)| known.eq_ignore_ascii_case(name));
    found.map(|&(_, choice)| choice).ok_or_else(|| {
        let names: Vec<_> = choices.iter().map(|(name, _)| format!("'{name}'")).collect();
        Error::unknown(what, name, &names).with_hint(format!("use one of {}", names.join(", ")))
    })
}
