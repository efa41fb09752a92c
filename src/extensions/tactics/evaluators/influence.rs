//! Influence at a point, and walks that go round it.

use std::sync::Arc;

use super::not_negative;
use super::walking::{DISTANCE, PATH, Question, bounded, path_with_options};
use crate::error::{Error, Result};
use crate::evaluators::{Call, Cost, Evaluator};
use crate::extensions::tactics::world::{Danger, Influence, Scene, Walk};
use crate::value::{Type, Value};

/// A database's influence maps. One that cannot be built fails only the calls that use it.
#[derive(Clone, Default)]
pub struct Influences(pub Vec<(String, Result<Arc<Influence>>)>);

impl Influences {
    pub fn afresh(&self) -> Self {
        let afresh = |map: Arc<Influence>| Arc::new(map.afresh());
        Self(self.0.iter().map(|(name, map)| (name.clone(), map.clone().map(afresh))).collect())
    }

    pub fn named(&self, name: &str) -> Result<Arc<Influence>> {
        match self.0.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)) {
            Some((_, map)) => map.clone(),
            None => {
                Err(Error::unknown("influence map", name, self.0.iter().map(|(known, _)| known)))
            }
        }
    }
}

/// An example in a corridor with a cat at its left end.
macro_rules! with_a_cat {
    ($query:literal) => {
        concat!(
            "CREATE WORLD 'w' AS '...'; USE WORLD 'w'; CREATE COLLECTION cats; ",
            "INSERT INTO cats (geometry) VALUES (point(0, 0)); ",
            "CREATE INFLUENCE fear FROM cats RADIUS 2; ",
            $query
        )
    };
}

pub fn all() -> Vec<Evaluator> {
    let influence = |call: &Call<'_>| -> Result<Box<dyn super::Job>> {
        Ok(Box::new(call.resource::<Influences>()?.named(call.get(0)?)?.sample(call.get(1)?)))
    };
    vec![
        Evaluator::job("influence", influence)
            .takes_name("map", Influence::KIND)
            .takes("p", Type::Geometry)
            .gives(Type::Real)
            .cost(Cost::Moderate)
            .needs::<Influences>()
            .help("How strongly an influence map is felt at `p`. A map can also be called by its name.")
            .example(with_a_cat!("SELECT influence('fear', point(1, 0))"), "0.5"),
        bounded(weighted("walkingCost", DISTANCE))
            .gives(Type::Real)
            .help("The cost of the cheapest walk, where a unit of distance costs 1 + weight × influence.")
            .example(with_a_cat!("SELECT walkingCost(point(0, 0), point(2, 0), 'fear', 10)"), "12.0"),
        weighted("walkingPath", PATH)
            .gives(Type::List)
            .help("The points of the walk that `walkingCost` measures, or NULL.")
            .example(with_a_cat!("SELECT walkingPath(point(0, 0), point(2, 0), 'fear')[2]"), "point(1, 0, 0)"),
        bounded(cost_of_areas())
            .help("The same, where only areas make ground dearer, with `{agent}`.")
            .example("CREATE WORLD 'w' AS '...'; USE WORLD 'w'; SELECT walkingCost(point(0, 0), point(2, 0))", "2.0"),
        path_with_options(),
    ]
}

fn cost_of_areas() -> Evaluator {
    Evaluator::job("walkingCost", |call| {
        let walk = Walk { is_weighed: true, ..Walk::between(call.get(0)?, call.get(1)?) };
        DISTANCE.start(call, call.resource()?, walk, 2)
    })
    .takes("a", Type::Geometry)
    .takes("b", Type::Geometry)
    .may_take("options", Type::Record)
    .gives(Type::Real)
    .needs::<Scene>()
}

fn weighted<T: Into<Value> + 'static>(name: &'static str, question: Question<T>) -> Evaluator {
    Evaluator::job(name, move |call| {
        let map = call.resource::<Influences>()?.named(call.get(2)?)?;
        let weight = not_negative("the weight", call.get::<Option<f64>>(3)?.unwrap_or(1.0))?;
        let walk = Walk::between(call.get(0)?, call.get(1)?);
        question.start(
            call,
            call.resource()?,
            Walk { danger: Some(Danger { map, weight }), is_weighed: true, ..walk },
            4,
        )
    })
    .takes("a", Type::Geometry)
    .takes("b", Type::Geometry)
    .takes_name("map", Influence::KIND)
    .may_take("weight", Type::Real)
    .may_take("options", Type::Record)
    .needs::<Scene>()
    .needs::<Influences>()
}
