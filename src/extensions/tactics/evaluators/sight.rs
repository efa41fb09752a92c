//! Lines of sight, rays, and room to stand.

use super::{Setting, bulk, for_agent, not_negative};
use crate::error::{Result, error};
use crate::evaluators::{Call, Cost, Evaluator, Options};
use crate::extensions::tactics::world::{Agent, Scene};
use crate::geometry::{Bounds, Point};
use crate::value::{Type, Value};

/// An example on a level floor, across which a wall 1 high stands at x = 2.
macro_rules! by_a_low_wall {
    ($value:literal) => {
        concat!(
            "CREATE WORLD 'w' AS replace('v 0 0 0;v 4 0 0;v 4 0 4;v 0 0 4;f 1 2 3 4;",
            "v 2 0 0;v 2 1 0;v 2 1 4;v 2 0 4;f 5 6 7 8', ';', char(10)); USE WORLD 'w'; SELECT ",
            $value
        )
    };
}

pub fn all() -> Vec<Evaluator> {
    vec![
        is_visible(Setting::Chosen)
            .in_bulk(bulk::are_visible)
            .help("Whether someone at `a` can see someone at `b`, in the world in use.")
            .example("CREATE WORLD 'w' AS '.W.@.'; USE WORLD 'w'; SELECT isVisible(point(0, 0), point(2, 0))", "true"),
        is_visible(Setting::Ship)
            .may_take("options", Type::Record)
            .help("The same, inside a ship.")
            .example(aboard!("isVisible(s, doors[2], doors[3])"), "true"),
        is_visible(Setting::Chosen)
            .in_bulk(bulk::are_visible)
            .takes("options", Type::Record)
            .help("The same, with `{from, to, agent}`. The line's height above each end is a number, 'eye' or 'crouch'.")
            .example(by_a_low_wall!("isVisible(point(0, 0, 2), point(2.5, 0, 2), {to: 'crouch'})"), "false"),
        in_the_world(Evaluator::scalar("raycast", raycast))
            .takes("a", Type::Geometry)
            .takes("b", Type::Geometry)
            .gives(Type::Point)
            .help("The first point that stops sight on the straight line between the exact points, or NULL.")
            .example("CREATE WORLD 'w' AS '..@.'; USE WORLD 'w'; SELECT raycast(point(0, 0), point(3, 0))", "point(1.5, 0, 0)"),
        in_the_world(Evaluator::scalar("isClear", |call| Ok(call.resource::<Scene>()?.world()?.is_clear(call.get(0)?))))
            .takes("space", Type::Geometry)
            .gives(Type::Bool)
            .help("Whether nothing that stops feet reaches into the box around a shape.")
            .example("CREATE WORLD 'w' AS '..W'; USE WORLD 'w'; SELECT isClear(box(point(0, 0), point(2, 0)))", "false"),
        in_the_world(Evaluator::scalar("hasRoom", has_room))
            .takes("p", Type::Geometry)
            .takes("radius", Type::Real)
            .may_take("height", Type::Real)
            .gives(Type::Bool)
            .help("Whether a box that reaches `radius` to each side of `p` is clear, from a step above it up to `height`.")
            .example(by_a_low_wall!("hasRoom(point(1, 0, 2), 0.5)"), "true"),
    ]
}

fn in_the_world(evaluator: Evaluator) -> Evaluator {
    evaluator.needs::<Scene>().cost(Cost::Moderate)
}

pub(super) fn is_visible(setting: Setting) -> Evaluator {
    let body = move |call: &Call<'_>| {
        let scene = setting.scene(call)?;
        let (scene, heights) = viewer(call, &scene, setting.place(2))?;
        Ok(scene.world()?.is_visible(setting.get(call, 0)?, setting.get(call, 1)?, heights))
    };
    (setting.declare(Evaluator::scalar("isVisible", body)))
        .takes("a", Type::Geometry)
        .takes("b", Type::Geometry)
        .gives(Type::Bool)
        .cost(Cost::Moderate)
}

/// The scene of whoever looks, and the line's height above each end, by the options at `place`.
pub fn viewer<'a>(
    call: &Call<'_>,
    scene: &'a Scene,
    place: usize,
) -> Result<(&'a Scene, [f64; 2])> {
    if call.arguments.len() <= place {
        return Ok((scene, [scene.world()?.agent().eye; 2]));
    }
    let options = call.options(place, &["from", "to", "agent"])?;
    let scene = for_agent(scene, &options)?;
    let agent = scene.world()?.agent();
    Ok((scene, [height(&options, "from", agent)?, height(&options, "to", agent)?]))
}

fn height(options: &Options, key: &str, agent: Agent) -> Result<f64> {
    match options.get::<Value>(key)? {
        None => Ok(agent.eye),
        Some(Value::Text(stance)) if stance.eq_ignore_ascii_case("eye") => Ok(agent.eye),
        Some(Value::Text(stance)) if stance.eq_ignore_ascii_case("crouch") => Ok(agent.crouch),
        Some(height) => (height.as_real().filter(|it| (0.0..f64::INFINITY).contains(it)))
            .ok_or_else(|| {
                let found = height.describe();
                error!(
                    Invalid,
                    "option `{key}` must be a height of 0 or more, 'eye' or 'crouch', not {found}"
                )
            }),
    }
}

fn raycast(call: &Call<'_>) -> Result<Option<Point>> {
    Ok(call.resource::<Scene>()?.world()?.raycast(call.get(0)?, call.get(1)?).map(|hit| hit.point))
}

fn has_room(call: &Call<'_>) -> Result<bool> {
    let (world, feet) = (call.resource::<Scene>()?.world()?, call.get::<Point>(0)?);
    let (up, agent, radius) =
        (world.up(), world.agent(), not_negative("the radius", call.get(1)?)?);
    let height = not_negative("the height", call.get::<Option<f64>>(2)?.unwrap_or(agent.height))?;
    // In a ship one stands at the centre of a cell, half a cell above the floor.
    let (bottom, top) = match world.measures().filter(|_| !world.has_slopes()) {
        Some(measures) => (0.0, (height - measures.cell).max(0.0)),
        None => (agent.step.min(height), height),
    };
    let [low, high] =
        [[-radius, -radius, bottom], [radius, radius, top]].map(|it| feet + up.restore(it));
    Ok(world.is_clear(Bounds::new(low, high)))
}
