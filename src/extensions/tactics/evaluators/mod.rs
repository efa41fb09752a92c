//! Evaluators of sight, walking, influence and cover.

/// An example about a frigate `s` and its two `doors`, which face each other across a deck.
macro_rules! aboard {
    ($value:literal) => {
        concat!(
            "SELECT ",
            $value,
            " FROM (SELECT s, blockPositions(s, 'door') AS doors FROM (SELECT grow('frigate') AS s))"
        )
    };
}

mod bearings;
mod bulk;
mod choosing;
mod influence;
mod maps;
mod places;
mod sight;
mod walking;

use std::borrow::Cow;
use std::sync::Arc;
use std::task::Poll;

pub use influence::Influences;
pub use places::ObstacleRows;

use super::interiors::{self, ShipInteriors};
use super::world::{Budget, Resumable, Scene};
use crate::error::{Result, error};
use crate::evaluators::{Call, Evaluator, Job, Options, Resource, Slice};
use crate::interrupt::Interrupt;
use crate::value::{FromValue, Type, Value};

pub fn all() -> Vec<Evaluator> {
    let groups =
        [sight::all, walking::all, influence::all, places::all, bearings::all, choosing::all];
    let all = groups.into_iter().flat_map(|all| all()).map(|evaluator| evaluator.group("Tactics"));
    all.chain(maps::all().into_iter().map(|evaluator| evaluator.group("Maps as values"))).collect()
}

/// The world or the influence maps, without the searches that earlier statements have left in them.
pub fn afresh(resource: &Resource) -> Option<Resource> {
    match resource.downcast_ref::<Scene>() {
        Some(scene) => Some(Arc::new(scene.afresh())),
        None => Some(Arc::new(resource.downcast_ref::<Influences>()?.afresh())),
    }
}

/// Where an evaluator finds its world.
#[derive(Clone, Copy)]
enum Setting {
    /// The one that `USE WORLD` chose.
    Chosen,
    /// The inside of the ship that is its first argument.
    Ship,
    /// The grid map whose text is its first argument.
    Map,
}

impl Setting {
    /// Declares what this setting needs. It comes before the other parameters.
    fn declare(self, evaluator: Evaluator) -> Evaluator {
        match self {
            Self::Chosen => evaluator.needs::<Scene>(),
            Self::Ship => evaluator.takes("s", Type::Object).needs::<ShipInteriors>(),
            Self::Map => evaluator.takes("map", Type::Text),
        }
    }

    #[inline]
    fn scene<'a>(self, call: &Call<'a>) -> Result<Cow<'a, Scene>> {
        match self {
            Self::Chosen => call.resource().map(Cow::Borrowed),
            // An argument of unknown type is bound as a ship, and may turn out to be a map.
            _ if let Value::Text(map) = &call.arguments[0] => maps::scene(map).map(Cow::Owned),
            Self::Ship => interiors::scene(*call.resource()?, call.get(0)?).map(Cow::Owned),
            Self::Map => maps::scene(&call.get::<&str>(0)?.into()).map(Cow::Owned),
        }
    }

    /// Where the argument stands that would be at `place` without a ship or a map.
    fn place(self, place: usize) -> usize {
        place + usize::from(!matches!(self, Self::Chosen))
    }

    fn get<'a, T: FromValue<'a>>(self, call: &Call<'a>, place: usize) -> Result<T> {
        call.get(self.place(place))
    }
}

/// The scene as the agent meets it that `options` name, if they name one.
fn for_agent<'a>(scene: &'a Scene, options: &Options) -> Result<&'a Scene> {
    options.get("agent")?.map_or(Ok(scene), |name| scene.for_agent(name))
}

impl<T: Into<Value> + 'static> Job for Resumable<T> {
    fn resume(&mut self, slice: Option<&Slice>, interrupt: &Interrupt) -> Result<Option<Value>> {
        Ok(match Resumable::resume(self, Budget { slice, interrupt })? {
            Poll::Ready(answer) => Some(answer.into()),
            Poll::Pending => None,
        })
    }
}

/// `number`, if it is finite and 0 or more.
pub fn not_negative(what: &str, number: f64) -> Result<f64> {
    if number >= 0.0 && number.is_finite() {
        return Ok(number);
    }
    Err(error!(Invalid, "{what} must be finite and 0 or more, not {number}"))
}

fn spacing(spacing: f64) -> Result<f64> {
    if spacing > 0.0 && spacing.is_finite() {
        return Ok(spacing);
    }
    Err(error!(Invalid, "the spacing must be finite and above 0, not {spacing}"))
}
