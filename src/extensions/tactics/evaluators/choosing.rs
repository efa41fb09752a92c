//! Choosing a place with some variety, and choosing where to search.

use std::collections::VecDeque;

use super::{for_agent, not_negative, spacing};
use crate::error::{Result, error};
use crate::evaluators::{Accumulator, Call, Cost, Evaluator, Options};
use crate::extensions::tactics::world::Scene;
use crate::extensions::tactics::world::search_map::{Lookout, Place, Step};
use crate::geometry::Point;
use crate::value::{Record, Type, Value};

/// The field of view of a unit that has a facing and says no more.
const USUAL_VIEW_DEGREES: f64 = 90.0;

pub fn all() -> Vec<Evaluator> {
    vec![
        Evaluator::aggregate("oneOfBest", || Box::new(OneOfBest::default()))
            .takes("x", Type::Any)
            .takes("score", Type::Real)
            .takes("share", Type::Real)
            .gives_like(&[0])
            .random()
            .help("The x of a row drawn evenly from that share of the rows which have the highest scores.")
            .example("SELECT oneOfBest(value, value, 0.1) > 90 FROM series(1, 100)", "true"),
        Evaluator::scalar("searchMap", search_map)
            .takes("known", Type::Any)
            .may_take("options", Type::Record)
            .gives(Type::List)
            .cost(Cost::Expensive)
            .needs::<Scene>()
            .help(
                "Where a target may be, as a list of `{position, chance, lead}`. `known` is where it was last seen, \
                 or the list from the call before. The options are `{spread, seenBy, spacing, agent}`.",
            )
            .example("CREATE WORLD 'w' AS '...@.'; USE WORLD 'w'; SELECT length(searchMap(point(0, 0), {spread: 9}))", "3"),
    ]
}

#[derive(Default)]
struct OneOfBest {
    /// Each row's score, its random key and its value.
    rows: VecDeque<(f64, u64, Value)>,
    share: f64,
}

impl Accumulator for OneOfBest {
    fn add(&mut self, arguments: &[Value]) -> Result<()> {
        self.share = arguments[2].get()?;
        if !(0.0..=1.0).contains(&self.share) {
            return Err(error!(Invalid, "the share must lie between 0 and 1, not {}", self.share));
        }
        let key = arguments[3].get::<i64>()?.cast_unsigned();
        self.rows.push_back((arguments[1].get()?, key, arguments[0].clone()));
        Ok(())
    }

    fn remove(&mut self, _: &[Value]) -> Result<()> {
        self.rows.pop_front();
        Ok(())
    }

    /// The row with the least key is an even draw. Rows that tie with the last of the share are in it.
    fn value(&self) -> Result<Value> {
        let mut scores: Vec<f64> = self.rows.iter().map(|row| -row.0).collect();
        scores.sort_unstable_by(f64::total_cmp);
        let count = ((scores.len() as f64 * self.share - 1e-9).ceil() as usize).max(1);
        let Some(least) = scores.get(count - 1).map(|score| -score) else { return Ok(Value::Null) };
        let best = self.rows.iter().filter(|row| row.0 >= least);
        Ok(best.min_by_key(|row| row.1).map(|row| row.2.clone()).unwrap_or_default())
    }
}

fn search_map(call: &Call<'_>) -> Result<Vec<Record>> {
    let options = call.options(1, &["spread", "seenBy", "spacing", "agent"])?;
    let places = match call.arguments[0].as_shape() {
        Some(seen) => vec![Place { position: seen.centre(), chance: 1.0, lead: 0.0 }],
        None => call.get::<Vec<Record>>(0)?.iter().map(place).collect::<Result<_>>()?,
    };
    let lookouts = options.get::<Vec<Value>>("seenBy")?.unwrap_or_default();
    let lookouts = lookouts.iter().map(lookout).collect::<Result<Vec<_>>>();
    let step = Step {
        scene: for_agent(call.resource()?, &options)?,
        spacing: spacing(options.get("spacing")?.unwrap_or(1.0))?,
        distance: not_negative("option `spread`", options.get("spread")?.unwrap_or(0.0))?,
        lookouts: &lookouts.map_err(|cause| cause.context("option `seenBy`"))?,
        interrupt: call.interrupt,
    };
    let record = |Place { position, chance, lead }| {
        Record::from_iter([
            ("position", position.into()),
            ("chance", chance.into()),
            ("lead", Value::from(lead)),
        ])
    };
    Ok(step.apply(&places)?.into_iter().map(record).collect())
}

fn position(options: &Options) -> Result<Point> {
    options.get("position")?.ok_or_else(|| error!(Invalid, "a record here needs a `position`"))
}

fn place(record: &Record) -> Result<Place> {
    let keys = Options::new(record.clone(), &["position", "chance", "lead"])?;
    let chance = not_negative("a chance", keys.get("chance")?.unwrap_or(1.0))?.min(1e100);
    let lead = not_negative("a lead", keys.get("lead")?.unwrap_or(0.0))?;
    Ok(Place { position: position(&keys)?, chance, lead })
}

fn lookout(unit: &Value) -> Result<Lookout> {
    if let Some(shape) = unit.as_shape() {
        return Ok(Lookout { position: shape.centre(), range: f64::INFINITY, view: None });
    }
    let keys = Options::new(unit.get()?, &["position", "facing", "degrees", "range"])?;
    let (range, degrees) = (keys.get("range")?.unwrap_or(f64::INFINITY), keys.get("degrees")?);
    let view = keys.get("facing")?.map(|facing| (facing, degrees.unwrap_or(USUAL_VIEW_DEGREES)));
    Ok(Lookout { position: position(&keys)?, range, view })
}
