//! Distances and paths between points, and finding the ground.

use std::sync::Arc;

use super::{Setting, bulk, for_agent, not_negative};
use crate::error::Result;
use crate::evaluators::{Call, Cost, Evaluator, Job, Resources};
use crate::extensions::tactics::world::{Resumable, Scene, Walk, ground};
use crate::geometry::Point;
use crate::value::{Type, Value};

/// The options that a question takes, and how a scene answers it.
pub struct Question<T> {
    pub options: &'static [&'static str],
    pub ask: fn(&Scene, Walk) -> Result<Resumable<T>>,
}

pub const DISTANCE: Question<f64> = Question { options: &["agent"], ask: Scene::distance };
pub const PATH: Question<Option<Vec<Point>>> =
    Question { options: &["agent", "partial"], ask: Scene::path };
pub const REACH: Question<bool> = Question { options: &["agent"], ask: Scene::reachable };

impl<T: Into<Value> + 'static> Question<T> {
    /// Asks about `walk`, with the options at `place` if there are any.
    pub fn start(
        &self,
        call: &Call<'_>,
        scene: &Scene,
        mut walk: Walk,
        place: usize,
    ) -> Result<Box<dyn Job>> {
        if call.arguments.len() <= place {
            return Ok(Box::new((self.ask)(scene, walk)?));
        }
        let options = call.options(place, self.options)?;
        walk.partial = options.get("partial")?.unwrap_or(false);
        Ok(Box::new((self.ask)(for_agent(scene, &options)?, walk)?))
    }
}

pub fn all() -> Vec<Evaluator> {
    use Setting::{Chosen, Ship};
    let with_options = |evaluator: Evaluator| evaluator.takes("options", Type::Record);
    let distance = || {
        bounded(between(Chosen, "walkingDistance", DISTANCE))
            .capped(capped_distance())
            .in_bulk(bulk::distances)
            .gives(Type::Real)
    };
    vec![
        distance()
            .one_to_many(short_walks)
            .help("The length of the shortest walk, or infinity. Calls that share an end share one search.")
            .example("CREATE WORLD 'w' AS '.....'; USE WORLD 'w'; SELECT walkingDistance(point(0, 0), point(4, 0))", "4.0"),
        between(Ship, "walkingDistance", DISTANCE)
            .gives(Type::Real)
            .help("The same, inside a ship.")
            .example(aboard!("walkingDistance(s, doors[2], doors[3]) = distance(doors[2], doors[3])"), "true"),
        with_options(distance())
            .help("The same, with `{agent}`.")
            .example("CREATE WORLD 'w' AS '..'; USE WORLD 'w'; SELECT walkingDistance(point(0, 0), point(1, 0), {})", "1.0"),
        between(Chosen, "isReachable", REACH)
            .gives(Type::Bool)
            .help("Whether there is a walk from `a` to `b`.")
            .example("CREATE WORLD 'w' AS '.W.@.'; USE WORLD 'w'; SELECT isReachable(point(0, 0), point(2, 0))", "false"),
        between(Ship, "isReachable", REACH)
            .gives(Type::Bool)
            .help("The same, inside a ship.")
            .example(aboard!("isReachable(s, doors[1], doors[2])"), "true"),
        with_options(between(Chosen, "isReachable", REACH))
            .gives(Type::Bool)
            .help("The same, with `{agent}`.")
            .example("CREATE WORLD 'w' AS '..'; USE WORLD 'w'; SELECT isReachable(point(0, 0), point(1, 0), {})", "true"),
        between(Chosen, "walkingPath", PATH)
            .gives(Type::List)
            .help("The points of a shortest walk, ends included, or NULL.")
            .example(
                "CREATE WORLD 'w' AS '..'; USE WORLD 'w'; SELECT walkingPath(point(0, 0), point(1, 0))",
                "[point(0, 0, 0), point(1, 0, 0)]",
            ),
        between(Ship, "walkingPath", PATH)
            .gives(Type::List)
            .help("The same, inside a ship.")
            .example(aboard!("walkingPath(s, doors[1], doors[2])[-1] = doors[2]"), "true"),
        snap(Chosen)
            .help("The ground below `p`, or else the nearest within `radius`, or NULL.")
            .example("CREATE WORLD 'w' AS '.@@'; USE WORLD 'w'; SELECT snap(point(1, 0), 3)", "point(0, 0, 0)"),
        snap(Ship)
            .help("The same, inside a ship.")
            .example(aboard!("distance(snap(s, doors[1]), doors[1]) = 0"), "true"),
        with_options(Evaluator::job("snap", snap_within).takes("p", Type::Geometry).takes("radius", Type::Real))
            .needs::<Scene>()
            .gives(Type::Point)
            .help("With `{height, from, agent}`, the nearest ground within `radius` across and `height` up or down that can be walked to `from` a point.")
            .example("CREATE WORLD 'w' AS '.@.'; USE WORLD 'w'; SELECT snap(point(2, 0), 3, {from: point(0, 0)})", "point(0, 0, 0)"),
    ]
}

/// It comes after the signature that takes the name of an influence map in the same place.
pub fn path_with_options() -> Evaluator {
    between(Setting::Chosen, "walkingPath", PATH)
        .takes("options", Type::Record)
        .gives(Type::List)
        .help("The points of a shortest walk, with `{agent, partial}`. A partial walk ends as near to `b` as it can.")
        .example("CREATE WORLD 'w' AS '..@.'; USE WORLD 'w'; SELECT walkingPath(point(0, 0), point(3, 0), {partial: true})[-1]", "point(1, 0, 0)")
}

/// Declares that a walk is no shorter than the straight line, less what rounding to cells saves.
pub fn bounded(evaluator: Evaluator) -> Evaluator {
    let slack = Evaluator::scalar("walkingSlack", |call| Ok(call.resource::<Scene>()?.slack()));
    evaluator.lower_bound("distance").slack(slack.needs::<Scene>().gives(Type::Real))
}

fn short_walks(
    resources: &Resources,
    from: Point,
    goals: &[Point],
    limit: f64,
) -> Option<Box<dyn Job>> {
    let scene = resources.get::<Scene>().filter(|scene| !scene.is_hosted())?;
    Some(Box::new(scene.distances(from, goals.to_vec(), limit).ok()?.map(Arc::<[f64]>::from)))
}

pub(super) fn between<T: Into<Value> + 'static>(
    setting: Setting,
    name: &'static str,
    question: Question<T>,
) -> Evaluator {
    let evaluator = Evaluator::job(name, move |call| {
        let walk = Walk::between(setting.get(call, 0)?, setting.get(call, 1)?);
        question.start(call, &*setting.scene(call)?, walk, setting.place(2))
    });
    setting.declare(evaluator).takes("a", Type::Geometry).takes("b", Type::Geometry)
}

fn capped_distance() -> Evaluator {
    Evaluator::job("walkingDistance", |call| {
        let walk = Walk { limit: call.get(0)?, ..Walk::between(call.get(1)?, call.get(2)?) };
        DISTANCE.start(call, call.resource()?, walk, 3)
    })
    .takes("limit", Type::Real)
    .takes("a", Type::Geometry)
    .takes("b", Type::Geometry)
    .takes("options", Type::Record)
    .gives(Type::Real)
    .in_bulk(bulk::capped_distances)
}

pub(super) fn snap(setting: Setting) -> Evaluator {
    let body = move |call: &Call<'_>| {
        let radius =
            not_negative("the radius", setting.get::<Option<f64>>(call, 1)?.unwrap_or(0.0))?;
        Ok(setting.scene(call)?.world()?.snap(setting.get(call, 0)?, radius))
    };
    (setting.declare(Evaluator::scalar("snap", body)))
        .takes("p", Type::Geometry)
        .may_take("radius", Type::Real)
        .gives(Type::Point)
        .cost(Cost::Moderate)
}

fn snap_within(call: &Call<'_>) -> Result<Box<dyn Job>> {
    let (options, radius) =
        (call.options(2, &["height", "from", "agent"])?, not_negative("the radius", call.get(1)?)?);
    let world = Arc::clone(for_agent(call.resource()?, &options)?.world()?);
    let height = options.get("height")?.unwrap_or(radius.max(world.agent().height));
    let reach = [radius, not_negative("option `height`", height)?];
    Ok(Box::new(ground::nearest(world, call.get(0)?, reach, options.get("from")?)?))
}
