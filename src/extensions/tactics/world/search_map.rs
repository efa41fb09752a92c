//! Search maps, also called occupancy maps: where a target may be, since it was last seen.
//!
//! A map is a set of places on a lattice over the ground. It grows as far as the target could have
//! walked, and its chances diffuse among its places. A place that a unit sees is taken out, and
//! nothing spreads through it while it is watched.

use std::collections::VecDeque;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::{Scene, ground};
use crate::error::{Result, error};
use crate::geometry::{Bounds, Point};
use crate::interrupt::Interrupt;

/// More would take a second for each step.
const MAX_PLACES: usize = 100_000;

/// A neighbour may be this many times the spacing away on foot, so that the map finds doorways that
/// lie between its places.
const DETOUR: f64 = 2.5;

/// Rounds of diffusion in one step. After so many the chances are nearly even.
const MAX_ROUNDS: f64 = 256.0;

#[derive(Clone, Copy, Debug)]
pub struct Place {
    pub position: Point,
    pub chance: f64,
    /// How far beyond this place the target may have walked.
    pub lead: f64,
}

/// A unit that searches.
pub struct Lookout {
    pub position: Point,
    pub range: f64,
    /// The way that it faces and its field of view in degrees, unless it sees all round.
    pub view: Option<(Point, f64)>,
}

pub struct Step<'a> {
    pub scene: &'a Scene,
    pub spacing: f64,
    /// How far the target may have walked since the step before.
    pub distance: f64,
    pub lookouts: &'a [Lookout],
    pub interrupt: &'a Interrupt,
}

/// A place that a step has looked at.
struct Site {
    place: Place,
    /// Whether the target may be there.
    is_reached: bool,
    is_watched: bool,
    /// The sites next to it and how far they are, once that has been asked.
    neighbours: Option<Vec<(usize, f64)>>,
}

#[derive(Default)]
struct Sites {
    all: Vec<Site>,
    by_position: FxHashMap<[i64; 3], usize>,
}

impl Step<'_> {
    /// The map after this step. Its chances add up to 1, unless every place has been cleared.
    pub fn apply(&self, places: &[Place]) -> Result<Vec<Place>> {
        let (mut sites, mut queue) = (Sites::default(), VecDeque::new());
        for place in places {
            let at = self.site(&mut sites, place.position)?;
            let site = &mut sites.all[at];
            // What is watched now was open to the target until now, so it still spreads from there.
            site.is_reached = true;
            site.place.chance += place.chance;
            site.place.lead = site.place.lead.max(place.lead + self.distance);
            queue.push_back(at);
        }
        while let Some(at) = queue.pop_front().filter(|_| self.distance > 0.0) {
            let lead = sites.all[at].place.lead;
            for (next, length) in self.neighbours(&mut sites, at)? {
                let site = &mut sites.all[next];
                let is_sooner = !site.is_reached || lead - length > site.place.lead;
                if length <= lead && is_sooner && !site.is_watched {
                    (site.is_reached, site.place.lead) = (true, lead - length);
                    queue.push_back(next);
                }
            }
        }
        self.diffuse(&mut sites.all)?;

        let hidden = sites.all.iter().filter(|site| site.is_reached && !site.is_watched);
        // Cleared ground is entered again at a walk, however long the target has waited beside it.
        let is_ahead =
            |&(next, _): &(usize, f64)| !sites.all[next].is_reached && !sites.all[next].is_watched;
        let waiting = |site: &Site| match &site.neighbours {
            Some(neighbours) if !neighbours.iter().any(is_ahead) => {
                Place { lead: 0.0, ..site.place }
            }
            _ => site.place,
        };
        let mut places: Vec<Place> = hidden.map(waiting).collect();
        // However unlikely a place has become, it is where the target is once the rest are cleared.
        places.iter_mut().for_each(|place| place.chance = place.chance.max(1e-12));
        let total: f64 = places.iter().map(|place| place.chance).sum();
        places.iter_mut().for_each(|place| place.chance /= total);
        Ok(places)
    }

    fn site(&self, sites: &mut Sites, position: Point) -> Result<usize> {
        let key = position.to_array().map(|at| (at / self.spacing * 16.0).round() as i64);
        let at = *sites.by_position.entry(key).or_insert(sites.all.len());
        if at == MAX_PLACES {
            return Err(error!(Limit, "a search map has at most {MAX_PLACES} places")
                .with_hint("give it a wider spacing"));
        }
        if at == sites.all.len() {
            let (place, is_watched) =
                (Place { position, chance: 0.0, lead: 0.0 }, self.is_watched(position)?);
            sites.all.push(Site { place, is_reached: false, is_watched, neighbours: None });
        }
        Ok(at)
    }

    fn is_watched(&self, position: Point) -> Result<bool> {
        let world = self.scene.world()?;
        Ok(self.lookouts.iter().any(|lookout| {
            let is_ahead = |(facing, degrees)| {
                ground::is_in_view(world.up(), position - lookout.position, facing, degrees)
            };
            lookout.position.distance(position) <= lookout.range
                && lookout.view.is_none_or(is_ahead)
                && world.is_visible(lookout.position, position, [world.agent().eye; 2])
        }))
    }

    fn neighbours(&self, sites: &mut Sites, at: usize) -> Result<Vec<(usize, f64)>> {
        if let Some(known) = &sites.all[at].neighbours {
            return Ok(known.clone());
        }
        let (world, position) = (self.scene.world()?, sites.all[at].place.position);
        let (reach, limit) = (1.25 * self.spacing, DETOUR * self.spacing);
        let reach = world.up().restore([reach, reach, reach + world.agent().step]);
        let around = Bounds::new(position - reach, position + reach);
        let goals: Vec<Point> = ground::spaced(Arc::clone(world), around, self.spacing).collect();
        let lengths =
            self.scene.distances(position, goals.clone(), limit)?.finish(self.interrupt)?;
        let mut neighbours = Vec::new();
        for (goal, length) in goals.into_iter().zip(lengths).filter(|(_, length)| *length <= limit)
        {
            neighbours.extend(Some((self.site(sites, goal)?, length)).filter(|it| it.0 != at));
        }
        self.interrupt.check()?;
        Ok(sites.all[at].neighbours.insert(neighbours).clone())
    }

    /// Each spacing that the target walks moves up to half of a place's chance to its neighbours.
    fn diffuse(&self, sites: &mut [Site]) -> Result<()> {
        let strides = (self.distance / self.spacing).min(MAX_ROUNDS);
        let rate = strides / strides.ceil() / 16.0;
        for _ in 0..strides.ceil() as usize {
            self.interrupt.check()?;
            let mut gains = vec![0.0; sites.len()];
            for (at, site) in sites.iter().enumerate().filter(|(_, site)| site.is_reached) {
                let neighbours = site.neighbours.as_deref().unwrap_or_default();
                let flow = site.place.chance * rate * (8.0 / neighbours.len() as f64).min(1.0);
                for &(next, _) in neighbours.iter().filter(|(next, _)| sites[*next].is_reached) {
                    gains[at] -= flow;
                    gains[next] += flow;
                }
            }
            sites.iter_mut().zip(gains).for_each(|(site, gain)| site.place.chance += gain);
        }
        Ok(())
    }
}
