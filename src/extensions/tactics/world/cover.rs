//! Places beside something that stops sight, found by casting rays from the edges of the ground.

use std::f64::consts::FRAC_PI_4;
use std::sync::Arc;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::{Agent, Backend, Border, Hit, Places, ground};
use crate::geometry::{Bounds, Point, Up};

/// A place to stand, and one direction from which it is shielded.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cover {
    pub position: Point,
    /// The unit vector towards the obstacle, and so towards the threats that it stops.
    pub direction: Point,
    /// Whether it hides someone standing, and not only someone crouching.
    pub tall: bool,
    /// How far above the position it stops sight, up to twice the agent's height.
    pub height: f64,
    /// The unit normal of the obstacle's face.
    pub normal: Point,
    /// The nearest places, to the left and to the right, from which one looks past it.
    pub leans: [Option<Point>; 2],
}

/// The cover in `region`: for each direction, the first in every cube of edge `spacing`, not
/// counting one that is across a wall or on another level.
pub fn find(world: Arc<dyn Backend>, region: Bounds, spacing: f64) -> Places<Cover> {
    let survey = Survey::new(Arc::clone(&world), spacing);
    let origin = world.measures().map_or(Point::default(), |measures| measures.bounds.low);
    let mut taken = FxHashMap::<[i64; 4], SmallVec<[Point; 1]>>::default();
    Box::new(world.borders(region, spacing).filter_map(move |border| {
        let hit = survey.look(border, survey.crouch)?;
        if survey.cube > survey.grain {
            let [u, v, w] = ((border.position - origin) / survey.cube).to_array().map(f64::floor);
            let [across, along, _] = survey.up.upright(border.outward);
            let sector = (along.atan2(across) / FRAC_PI_4).round().rem_euclid(8.0);
            let others = taken.entry([u, v, w, sector].map(|part| part as i64)).or_default();
            if others.iter().any(|&other| survey.are_neighbours(other, border.position)) {
                return None;
            }
            others.push(border.position);
        }
        Some(survey.measure(border, hit))
    }))
}

struct Survey {
    world: Arc<dyn Backend>,
    up: Up,
    agent: Agent,
    grain: f64,
    /// The spacing, in whole grains.
    cube: f64,
    /// The heights of the eye.
    crouch: f64,
    stand: f64,
    /// How far a wall may recede for each unit that it rises.
    slant: f64,
}

impl Survey {
    fn new(world: Arc<dyn Backend>, spacing: f64) -> Self {
        let (up, agent, grain) = (world.up(), world.agent(), ground::grain(world.measures()));
        let cube = (spacing / grain).round().max(1.0) * grain;
        let (mut crouch, mut stand, mut slant) = (agent.crouch, agent.eye, 0.0);
        if world.has_slopes() {
            // With an eye of 0 the caller adds the heights, but cover must still hide a person.
            if stand == 0.0 {
                stand = agent.height * Agent::PERSON.eye / Agent::PERSON.height;
                crouch = if crouch == 0.0 { stand / 2.0 } else { crouch };
            }
            // A lower ray would start in the cell that the floor lies in.
            (crouch, stand, slant) = (crouch.max(0.6 * grain), stand.max(0.6 * grain), 1.0);
        }
        Self { world, up, agent, grain, cube, crouch, stand, slant }
    }

    /// What stands close in front of someone at `border` whose eye is at `height`.
    fn look(&self, Border { position, outward }: Border, height: f64) -> Option<Hit> {
        let eye = position + self.up.by(height);
        let reach = self.agent.radius + self.grain * (1.25 + self.slant) + self.slant * height;
        self.world.raycast(eye, eye + outward * reach).filter(|hit| hit.point != eye)
    }

    fn are_neighbours(&self, a: Point, b: Point) -> bool {
        let eye = self.up.by(self.crouch);
        self.up.height(a - b).abs() <= self.agent.step
            && (!self.world.has_slopes() || self.world.raycast(a + eye, b + eye).is_none())
    }

    fn measure(&self, border: Border, hit: Hit) -> Cover {
        let (Border { position, outward }, most) =
            (border, self.stand.max(2.0 * self.agent.height));
        let roof =
            self.world.raycast(position + self.up.by(self.crouch), position + self.up.by(most));
        let room =
            roof.map_or(most, |roof| self.up.height(roof.point - position) - self.grain / 64.0);
        let stand = self.stand.min(room).max(self.crouch);
        let tall = self.look(border, stand).is_some();
        let height =
            if tall { self.top(border, stand, room) } else { self.top(border, self.crouch, stand) };
        let left = self.up.by(1.0).cross(outward);
        let eye = if tall { stand } else { self.crouch };
        let leans = [left, -left].map(|side| self.lean(border, side, eye));
        // A host tells where a ray ends, but not what it meets there.
        let normal = if self.world.measures().is_some() {
            Some(hit.normal)
        } else {
            self.face(border, left)
        };
        Cover {
            position,
            direction: outward,
            tall,
            height,
            normal: normal.unwrap_or(-outward),
            leans,
        }
    }

    /// The height, from `hidden` up to `most`, at which the obstacle first lets sight pass.
    fn top(&self, border: Border, mut hidden: f64, most: f64) -> f64 {
        let rung = self.grain.max(most / 16.0);
        let mut seen = loop {
            let next = (hidden + rung).min(most);
            match self.look(border, next) {
                Some(_) if next < most => hidden = next,
                Some(_) => return most.max(hidden),
                None => break next,
            }
        };
        for _ in 0..5 {
            let middle = (hidden + seen) / 2.0;
            *if self.look(border, middle).is_some() { &mut hidden } else { &mut seen } = middle;
        }
        seen
    }

    /// The nearest ground to one `side` from which nothing stands close in front. It may be as far as
    /// the next cover, so that no edge is lost to the spacing.
    fn lean(
        &self,
        Border { position, outward }: Border,
        side: Point,
        height: f64,
    ) -> Option<Point> {
        let reach = self.cube.min(self.agent.height) + self.agent.radius + self.slant * self.grain;
        let (eye, rise) = (self.up.by(height), self.up.by(self.agent.step));
        let strides = (1..=(reach / self.grain).round().clamp(1.0, 64.0) as u32).map(f64::from);
        let mut places = strides.map(|strides| position + side * (strides * self.grain));
        let place =
            places.find(|&position| self.look(Border { position, outward }, height).is_none())?;
        let floor = self.world.floors(Bounds::new(place - rise, place + rise)).pop()?;
        self.world.raycast(position + eye, floor + eye).is_none().then_some(floor)
    }

    /// The normal of the obstacle, from three rays close together.
    fn face(&self, Border { position, outward }: Border, left: Point) -> Option<Point> {
        let gap = self.grain / 8.0;
        let hit =
            |shift: Point| self.look(Border { position: position + shift, outward }, self.crouch);
        let first = hit(Point::default())?.point;
        let normal = (hit(self.up.by(-gap))?.point - first).cross(hit(left * gap)?.point - first);
        (normal.length() > 0.0).then(|| normal * (-normal.dot(outward).signum() / normal.length()))
    }
}
