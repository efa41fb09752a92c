//! Whole batches of rays, and of distances on a mesh. One of those takes about as long as the engine
//! would spend on looking for an equal call.

use std::borrow::Cow;

use super::{for_agent, sight};
use crate::error::Result;
use crate::evaluators::Call;
use crate::extensions::tactics::mesh::{MeshWorld, Ways};
use crate::extensions::tactics::world::{Budget, Scene};
use crate::geometry::Point;
use crate::value::{Array, Value};

/// The two ends in each row, if they are all points and any options are the same for all.
fn ends(arguments: &[Array], rows: usize) -> Option<[Cow<'_, [Point]>; 2]> {
    let points = |place: usize| match &arguments[place] {
        Array::Points(points) => Some(points.into()),
        &Array::Constant(Value::Point(point)) => Some(vec![point; rows].into()),
        _ => None,
    };
    arguments[2..].iter().all(Array::is_constant).then(|| Some([points(0)?, points(1)?]))?
}

pub fn are_visible(call: &Call<'_>, arguments: &[Array], rows: usize) -> Result<Option<Array>> {
    let Some([from, to]) = ends(arguments, rows) else { return Ok(None) };
    let (scene, heights) = sight::viewer(call, call.resource()?, 2)?;
    let world = scene.world()?;
    let look = |(&from, &to)| Some(world.is_visible(from, to, heights));
    Ok(match scene.of_kind::<MeshWorld>() {
        Some(mesh) => Some(Array::Truths(mesh.are_visible(&from, &to, heights))),
        // A host's rays may be slow, and it may count on each being cast once.
        None if scene.is_hosted() => None,
        None => Some(Array::Truths(from.iter().zip(&*to).map(look).collect())),
    })
}

pub fn distances(call: &Call<'_>, arguments: &[Array], rows: usize) -> Result<Option<Array>> {
    distances_up_to(f64::INFINITY, call, arguments, rows)
}

/// The same, after a first argument that is the limit.
pub fn capped_distances(
    call: &Call<'_>,
    arguments: &[Array],
    rows: usize,
) -> Result<Option<Array>> {
    match arguments[0].is_constant() {
        true => distances_up_to(call.get(0)?, call, &arguments[1..], rows),
        false => Ok(None),
    }
}

/// Only walks that all share an end are measured here. Others are better spread over threads.
fn distances_up_to(
    limit: f64,
    call: &Call<'_>,
    arguments: &[Array],
    rows: usize,
) -> Result<Option<Array>> {
    let Some([from, to]) = ends(arguments, rows) else { return Ok(None) };
    let options = call.options(call.arguments.len() - arguments.len() + 2, &["agent"])?;
    let scene: &Scene = for_agent(call.resource()?, &options)?;
    let Some(world) = scene.of_kind::<MeshWorld>() else { return Ok(None) };
    let is_one = |points: &[Point]| points.iter().all(|&point| point == points[0]);
    let (root, way, others) = match () {
        _ if is_one(&from) => (from[0], Ways::FORWARD, to),
        _ if is_one(&to) => (to[0], Ways::BACKWARD, from),
        _ => return Ok(None),
    };
    let budget = Budget::unlimited(call.interrupt);
    Ok(Some(Array::Reals(world.distances(root, way, &others, limit, budget)?)))
}
