//! Cheapest walks, where some ground costs more than its length.
//!
//! If the shortest walk pays no toll, nothing is cheaper. Otherwise a search over [`Samples`] finds
//! a route, which is pulled straight wherever that costs no more. The cheaper of the two is taken.

use std::cell::RefCell;
use std::collections::hash_map::Entry;
use std::sync::Arc;
use std::task::Poll;

use rustc_hash::FxHashMap;

use super::lattice::MAX_COST;
use super::locate::Place;
use super::navmesh::NavMesh;
use super::patch::Id;
use super::samples::Samples;
use super::search::{Goal, Marks, Search, Ways};
use super::tolls::Tolls;
use super::walks::Walks;
use crate::error::Result;
use crate::extensions::tactics::world::{Budget, ready};
use crate::geometry::Point;

/// How much dearer than the shortest walk a route over samples may be, and yet win when straight.
const ZIGZAG: f64 = 1.05;

/// Legs whose price is kept, at 56 bytes each.
const MAX_LEGS: usize = 1 << 16;

#[derive(Clone)]
pub struct Priced {
    pub points: Vec<Point>,
    pub cost: f64,
    /// Whether nothing can be cheaper.
    is_free: bool,
}

/// A place on a route, and what the route has cost when it gets there.
type Stop = (Place, f64);

/// The cheapest walks from one place.
pub struct Weighing {
    root: Place,
    walks: Walks,
    samples: Samples,
    search: Option<Search>,
    legs: Legs,
}

/// What legs cost beyond their length. Walks from one place have most of theirs in common.
#[derive(Default)]
struct Legs(RefCell<FxHashMap<[[u64; 3]; 2], f64>>);

impl Weighing {
    pub fn new(mesh: Arc<NavMesh>, tolls: Tolls, root: Place) -> Self {
        let walks = Walks::new(root, Ways::FORWARD, f64::INFINITY);
        Self {
            root,
            walks,
            samples: Samples::new(mesh, tolls),
            search: None,
            legs: Legs::default(),
        }
    }

    /// `shortest` starts empty, and holds the caller's progress across a pause.
    pub fn cheapest(
        &mut self,
        goal: &Place,
        shortest: &mut Option<Priced>,
        budget: Budget<'_>,
    ) -> Result<Poll<Option<Priced>>> {
        if shortest.is_none() {
            *shortest = ready!(self.shortest(goal, budget));
        }
        if let Some(known) = shortest.as_ref().filter(|known| !known.is_free)
            && let Some(other) = ready!(self.detour(goal, known.cost, budget))
            && other.cost < known.cost
        {
            *shortest = Some(other);
        }
        let tidy = |it: Priced| Priced { cost: (it.cost * 1e6).round() / 1e6, ..it };
        Ok(Poll::Ready(shortest.take().map(tidy)))
    }

    fn shortest(&mut self, goal: &Place, budget: Budget<'_>) -> Result<Poll<Option<Priced>>> {
        let Samples { mesh, tolls, .. } = &self.samples;
        let Some(route) = ready!(self.walks.route(mesh, goal, budget)) else {
            return Ok(Poll::Ready(None));
        };
        let (pricer, mut extra) = (Pricer { mesh, tolls, legs: &self.legs, budget }, 0.0);
        for leg in route.bends.windows(2) {
            if !mesh.links.is_taken(mesh, leg[0].1, leg[1].1) {
                extra += pricer.extra(leg[0].0, leg[1].0)?;
            }
        }
        let cost = route.length + extra;
        Ok(Poll::Ready(Some(Priced { points: route.points(), cost, is_free: extra == 0.0 })))
    }

    fn detour(
        &mut self,
        goal: &Place,
        to_beat: f64,
        budget: Budget<'_>,
    ) -> Result<Poll<Option<Priced>>> {
        let (root, samples) = (self.root, &mut self.samples);
        let exits = ready!(samples.steps_from(goal, budget));
        let target = Goal { at: goal.at, exits: &exits };
        let search = match &mut self.search {
            Some(search) => search,
            unbegun => {
                let steps = ready!(samples.steps_from(&root, budget));
                unbegun.insert(Search::new(
                    samples,
                    Marks::sparse(),
                    &steps,
                    Ways::FORWARD,
                    MAX_COST,
                    &target,
                ))
            }
        };
        let lattice = samples.mesh.lattice;
        let Some((total, last)) =
            ready!(search.reach(samples, &target, lattice.cost(to_beat * ZIGZAG), budget))
        else {
            return Ok(Poll::Ready(None));
        };

        let (mesh, trail) = (&*samples.mesh, search.trail(last).collect::<Vec<_>>());
        let mut priced = Priced { points: vec![root.feet], cost: 0.0, is_free: false };
        let (mut stops, mut end) = (vec![(root, 0.0)], Id::NONE);
        let pricer = Pricer { mesh, tolls: &samples.tolls, legs: &self.legs, budget };
        pricer.extend(&mut priced, root.at)?;
        for &node in trail.iter().rev() {
            let sample = samples.all[node.0 as usize];
            let stop =
                (mesh.place(sample.polygon, sample.at), lattice.length(search.cost_to(node)));
            if mesh.links.step(mesh, end).is_some_and(|link| link.to == sample.end) {
                pricer.walk(&stops, &mut priced)?;
                priced.cost += stop.1 - stops[stops.len() - 1].1;
                priced.points.push(sample.at);
                stops.clear();
            }
            stops.push(stop);
            end = sample.end;
        }
        stops.push((*goal, lattice.length(total)));
        pricer.walk(&stops, &mut priced)?;
        pricer.extend(&mut priced, goal.feet)?;
        Ok(Poll::Ready(Some(priced)))
    }
}

/// Prices legs, and pulls a route straight wherever that costs no more.
struct Pricer<'a> {
    mesh: &'a NavMesh,
    tolls: &'a Tolls,
    legs: &'a Legs,
    budget: Budget<'a>,
}

impl Pricer<'_> {
    fn extra(&self, from: Point, to: Point) -> Result<f64> {
        let key = [from, to].map(|end| end.to_array().map(f64::to_bits));
        let mut legs = self.legs.0.borrow_mut();
        if legs.len() == MAX_LEGS {
            legs.clear();
        }
        Ok(match legs.entry(key) {
            Entry::Occupied(known) => *known.get(),
            Entry::Vacant(new) => {
                *new.insert(self.tolls.along(self.mesh, from, to, self.budget)?)
            }
        })
    }

    fn price(&self, from: Point, to: Point) -> Result<f64> {
        Ok(from.distance(to) + self.extra(from, to)?)
    }

    fn extend(&self, route: &mut Priced, to: Point) -> Result<()> {
        let from = route.points[route.points.len() - 1];
        if from != to {
            route.cost += self.price(from, to)?;
            route.points.push(to);
        }
        Ok(())
    }

    /// Adds to a route that has come to the first of `stops` the way to the last.
    fn walk(&self, stops: &[Stop], route: &mut Priced) -> Result<()> {
        let mut kept = vec![(stops[0].0, 0.0)];
        self.simplify(stops, &mut kept)?;
        route.cost += kept[kept.len() - 1].1;
        route.points.extend(kept[1..].iter().map(|(place, _)| place.at));
        route.points.dedup();
        Ok(())
    }

    /// The price of going straight, if that is possible and costs at most `most`.
    fn shortcut(&self, from: &Place, to: &Place, most: f64) -> Result<Option<f64>> {
        let price = self.mesh.is_straight(from, to).then(|| self.price(from.at, to.at));
        Ok(price.transpose()?.filter(|&price| price <= most + 1e-5))
    }

    /// Douglas and Peucker's splitting, after which each leg tries to swallow those before it.
    fn simplify(&self, stops: &[Stop], kept: &mut Vec<Stop>) -> Result<()> {
        let ((from, start), (to, end)) = (&stops[0], &stops[stops.len() - 1]);
        let aside = |&stop: &usize| from.spot.turn(to.spot, stops[stop].0.spot).abs();
        let price = match (1..stops.len() - 1).max_by_key(aside) {
            None => self.price(from.at, to.at)?,
            Some(_) if let Some(price) = self.shortcut(from, to, end - start)? => price,
            Some(farthest) => {
                // A straight run that is refused must still be halved, not peeled.
                let cut = if aside(&farthest) == 0 { stops.len() / 2 } else { farthest };
                self.simplify(&stops[..=cut], kept)?;
                return self.simplify(&stops[cut..], kept);
            }
        };
        let mut total = kept[kept.len() - 1].1 + price;
        while let [.., (before, so_far), _] = kept[..]
            && let Some(price) = self.shortcut(&before, to, total - so_far)?
        {
            total = so_far + price;
            kept.pop();
        }
        kept.push((*to, total));
        Ok(())
    }
}
