//! Finding places to stand, in any world.

use std::sync::Arc;
use std::task::Poll;

use super::{Backend, Measures, Places, Resumable, ready};
use crate::error::{Result, error};
use crate::geometry::{Bounds, Point, Up};
use crate::interrupt::until_raised;

/// The four level directions, in the order of [`Up::upright`].
pub const SIDES: [[f64; 2]; 4] = [[1.0, 0.0], [0.0, 1.0], [-1.0, 0.0], [0.0, -1.0]];

/// How closely a host's world is sampled, in units that are taken for metres.
const HOST_GRAIN: f64 = 0.25;

/// Upright lines that one call may sample. So many take many seconds, so more is surely a slip.
const MAX_LINES: f64 = 1e8;

/// The finest detail of a world.
pub fn grain(measures: Option<Measures>) -> f64 {
    measures.map_or(HOST_GRAIN, |measures| measures.cell)
}

/// The part of `region` that lies over the world.
fn clipped(up: Up, measures: Option<Measures>, region: Bounds) -> Bounds {
    measures.map_or(region, |measures| region.overlap(&up.shaft(measures.bounds)))
}

/// Refuses a region that would take too long to sample at `spacing`.
pub fn check_region(world: &dyn Backend, region: Bounds, spacing: f64) -> Result<()> {
    let Bounds { low, high } = clipped(world.up(), world.measures(), region);
    let [across, along, height] = world.up().upright((high - low) / spacing);
    if world.measures().is_none() && !(across + along + height).is_finite() {
        return Err(error!(Invalid, "the host's own world has no known bounds")
            .with_hint("give the box to look in"));
    }
    if (across.max(0.0) + 1.0) * (along.max(0.0) + 1.0) > MAX_LINES {
        return Err(error!(Limit, "more than {MAX_LINES} places would be looked at")
            .with_hint("give a smaller box, or a wider spacing"));
    }
    Ok(())
}

/// Upright lines through `region`, at the multiples of `spacing`. They are the same wherever the
/// region lies, so a unit that moves keeps its candidates.
pub fn lattice(up: Up, measures: Option<Measures>, region: Bounds, spacing: f64) -> Places<Bounds> {
    /// A line that misses the region by this share of the spacing has only been rounded out.
    const ROUNDING: f64 = 1e-9;
    let Bounds { low, high } = clipped(up, measures, region);
    let [low, high] = [low, high].map(|corner| up.upright(corner));
    let [us, vs] = [0, 1].map(|axis| {
        let (first, last) = (low[axis] / spacing - ROUNDING, high[axis] / spacing + ROUNDING);
        first.ceil() as i64..=last.floor() as i64
    });
    let spots = until_raised(vs).flat_map(move |v| us.clone().map(move |u| [u, v]));
    Box::new(spots.map(move |spot| {
        let [u, v] = spot.map(|count| count as f64 * spacing);
        Bounds { low: up.restore([u, v, low[2]]), high: up.restore([u, v, high[2]]) }
    }))
}

/// The places to stand in `region`, on a lattice of `spacing`.
pub fn spaced(world: Arc<dyn Backend>, region: Bounds, spacing: f64) -> Places<Point> {
    let lines = lattice(world.up(), world.measures(), region, spacing);
    Box::new(lines.flat_map(move |line| world.floors(line)))
}

/// The ground nearest to `point` that lies within `radius` as seen from above and within `height`
/// up or down, and that can be walked to from `origin` if there is one.
pub fn nearest(
    world: Arc<dyn Backend>,
    point: Point,
    [radius, height]: [f64; 2],
    origin: Option<Point>,
) -> Result<Resumable<Option<Point>>> {
    let (up, grain) = (world.up(), grain(world.measures()));
    let around = move |radius| {
        let reach = up.restore([radius, radius, height]);
        Bounds::new(point - reach, point + reach)
    };
    check_region(&*world, around(radius), grain)?;
    let radius = world.measures().map_or(radius, |Measures { bounds, .. }| {
        radius.min(up.flat_distance(point, bounds.centre()) + bounds.low.distance(bounds.high))
    });
    // Every place nearer than `tried` has been queued, and the nearest is last.
    let (mut tried, mut queue) = (0.0f64, Vec::new());
    let mut walk: Option<Resumable<bool>> = None;
    Ok(Resumable::new(move |budget| {
        loop {
            if let Some(&place) = queue.last() {
                let Some(origin) = origin else { return Ok(Poll::Ready(Some(place))) };
                let start = || Arc::clone(&world).reachable(origin, place);
                if ready!(walk.get_or_insert_with(start).resume(budget)) {
                    return Ok(Poll::Ready(Some(place)));
                }
                (walk, _) = (None, queue.pop());
            } else if tried > radius.hypot(height) {
                return Ok(Poll::Ready(None));
            } else {
                let reach = (2.0 * tried).max(2.0 * grain);
                queue.extend(Arc::clone(&world).ground(around(reach.min(radius))));
                queue.extend(world.floors(around(0.0)));
                queue.retain(|&place| {
                    (tried..reach).contains(&place.distance(point))
                        && up.flat_distance(place, point) <= radius
                        && up.height(place - point).abs() <= height
                });
                queue.sort_by(|a, b| b.distance(point).total_cmp(&a.distance(point)));
                tried = reach;
            }
            if budget.is_due()? {
                return Ok(Poll::Pending);
            }
        }
    }))
}

/// Whether, seen from above, `offset` lies in a field of view that is so many `degrees` wide.
pub fn is_in_view(up: Up, offset: Point, facing: Point, degrees: f64) -> bool {
    let [offset, facing] = [offset, facing].map(|vector| up.at_height(vector, 0.0));
    // Adding nought turns the -0 of a zero offset into +0, whose angle is none.
    let angle = offset.cross(facing).length().atan2(offset.dot(facing) + 0.0);
    angle.to_degrees() <= degrees / 2.0 + 1e-9
}
