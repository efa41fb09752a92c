//! Distances and paths, each by the cheapest search that can give it.

use std::sync::Arc;
use std::task::Poll;

use parking_lot::Mutex;
use smallvec::{SmallVec, smallvec};

use super::VoxelWorld;
use super::floors::{Floors, Node, STRAIGHT, least_cost};
use super::jumps::{Bitmap, Jumps};
use super::paged::Paged;
use super::regions::Regions;
use super::search::{FindToll, MAX_COST, Progress, Search, Tolls};
use super::search_cache::SearchCache;
use super::voxels::columns;
use crate::error::Result;
use crate::extensions::tactics::world::{BURST, Budget, Danger, Resumable, Spread, Walk, ready};
use crate::geometry::Point;

/// Nodes that all kept searches could cover together, at eight bytes each.
const NODE_BUDGET: usize = 1 << 24;

/// Bursts of a search for each one spent on asking whether its goal is shut off.
const BURSTS_PER_FLOOD: usize = 8;

/// Tolls are found for a square of columns with this edge at a time.
const TOLL_BLOCK: usize = 8;

/// So many goals at once are sooner served by one even search than by a direct line each.
const MANY_GOALS: usize = 32;

/// All that walking depends on, and what has been learnt about it.
pub struct Walking {
    pub floors: Floors,
    /// Only a grid map has one.
    pub bitmap: Option<Bitmap>,
    searches: SearchCache,
    regions: Mutex<Regions>,
}

impl Walking {
    pub fn new(floors: Floors, bitmap: Option<Bitmap>) -> Arc<Self> {
        Arc::new(Self {
            floors,
            bitmap,
            searches: SearchCache::default(),
            regions: Mutex::default(),
        })
    }
}

/// A search for the way between two floors, seen through to its end.
struct Pursuit {
    ends: [Node; 2],
    bursts: usize,
}

impl Pursuit {
    fn new(ends: [Node; 2]) -> Self {
        Self { ends, bursts: 0 }
    }

    /// Repeats `burst`. A search from outside would fill the world before it gave up on a goal that is
    /// shut in, so the regions are flooded a little meanwhile.
    fn run(
        &mut self,
        Walking { floors, regions, .. }: &Walking,
        budget: Budget<'_>,
        burst: &mut dyn FnMut() -> Result<Poll<Progress>>,
    ) -> Result<Poll<Option<u64>>> {
        loop {
            if let Progress::Done(cost) = ready!(burst()) {
                return Ok(Poll::Ready(cost));
            }
            self.bursts += 1;
            if self.bursts % BURSTS_PER_FLOOD == 2
                && regions.try_lock().and_then(|mut it| it.connect(floors, self.ends))
                    == Some(false)
            {
                return Ok(Poll::Ready(None));
            }
            if budget.is_due()? {
                return Ok(Poll::Pending);
            }
        }
    }
}

impl VoxelWorld {
    fn length(&self, cost: u64) -> f64 {
        cost as f64 / STRAIGHT as f64 * self.voxels().cell
    }

    /// A cost that is at least that of this length.
    fn cost_of(&self, length: f64) -> u64 {
        ((length / self.voxels().cell * STRAIGHT as f64 * (1.0 + 1e-12)).ceil() as u64)
            .min(MAX_COST)
    }

    fn find_tolls(
        &self,
        danger: &Danger,
        node: Node,
        known: &mut Tolls,
        budget: Budget<'_>,
    ) -> Result<Poll<()>> {
        let [us, vs] = [0, 1].map(|axis| {
            let first = node.column()[axis] / TOLL_BLOCK * TOLL_BLOCK;
            first..(first + TOLL_BLOCK).min(self.voxels().size[axis])
        });
        let block = columns(us, vs).filter_map(|(u, v)| self.graph().at(u, v).nth(node.slot()));
        let block: SmallVec<[Node; 64]> = block.collect();
        let points: SmallVec<[Point; 64]> = block.iter().map(|&node| self.position(node)).collect();
        let mut tolls: SmallVec<[f64; 64]> = smallvec![0.0; block.len()];
        ready!(danger.tolls(&points, &mut tolls, budget));
        block.into_iter().zip(tolls).for_each(|(node, toll)| *known.slot(node) = Some(toll as f32));
        Ok(Poll::Ready(()))
    }

    /// Goes on with `search` until it has the cost of the second end of `pursuit`.
    fn reach(
        &self,
        search: &mut Search,
        pursuit: &mut Pursuit,
        (danger, limit): (Option<&Danger>, u64),
        budget: Budget<'_>,
    ) -> Result<Poll<Option<u64>>> {
        let find = danger.map(|danger| {
            move |node, known: &mut Tolls| self.find_tolls(danger, node, known, budget)
        });
        let (find, target) = (find.as_ref().map(|find| find as FindToll<'_>), pursuit.ends[1]);
        pursuit.run(self.walking(), budget, &mut || search.burst(self.graph(), target, limit, find))
    }

    fn jump(
        &self,
        jumps: &mut Jumps,
        pursuit: &mut Pursuit,
        limit: u64,
        budget: Budget<'_>,
    ) -> Result<Poll<Option<u64>>> {
        let map = self.walking().bitmap.as_ref().expect("only a grid map is searched by jumps");
        pursuit.run(self.walking(), budget, &mut || Ok(Poll::Ready(jumps.burst(map, limit))))
    }

    /// The cost of the cheapest walk, from a search that other calls share.
    pub(super) fn cost(
        self: Arc<Self>,
        Walk { from, to, danger, limit, .. }: Walk,
    ) -> Resumable<Option<f64>> {
        let Some((a, b)) = self.node(from).zip(self.node(to)) else {
            return Resumable::at_once(|| None);
        };
        if danger.is_none() && self.graph().is_direct(a, b) {
            let length = self.length(least_cost(a.column(), b.column()));
            return Resumable::at_once(move || Some(length));
        }
        let weighted = danger.as_ref().map(|danger| danger.map.memo::<SearchCache>());
        let weight = danger.as_ref().map_or(0.0, |danger| danger.weight);
        let capacity = self.kept_searches().min((NODE_BUDGET / self.graph().capacity()).max(2));
        let searches = weighted.as_deref().unwrap_or(&self.walking().searches);
        let (search, target) = searches.between([a, b], weight, capacity);
        let root = if target == a { b } else { a };
        let mut pursuit = Pursuit::new([root, target]);
        // The last digits of a weighted cost are rounded away below.
        let limit = self.cost_of(limit + 1e-6);

        // A few walks to one place are found sooner by jumps, and many by the search that they share.
        let is_one_of_few = || search.try_lock().is_some_and(|mut search| !search.expect(1));
        if danger.is_none() && self.walking().bitmap.is_some() && is_one_of_few() {
            let mut jumps = Jumps::new(root.column(), target.column());
            return Resumable::new(move |budget| {
                let cost = ready!(self.jump(&mut jumps, &mut pursuit, limit, budget));
                Ok(Poll::Ready(cost.map(|cost| self.length(cost))))
            });
        }
        Resumable::new(move |budget| {
            let mut search = ready!(budget.lock(&search));
            let cost =
                ready!(self.reach(&mut search, &mut pursuit, (danger.as_ref(), limit), budget));
            // Each toll was rounded to a whole cost, so the last digits of their sum are noise.
            let tidy =
                |length: f64| if weight > 0.0 { (length * 1e6).round() / 1e6 } else { length };
            Ok(Poll::Ready(cost.map(|cost| tidy(self.length(cost)))))
        })
    }

    pub(super) fn spread_to(
        &self,
        Spread { root, limit, memo }: &mut Spread,
        goals: &[Point],
        lengths: &mut [f64],
        budget: Budget<'_>,
    ) -> Result<Poll<()>> {
        lengths.fill(f64::INFINITY);
        let Some(root) = self.node(*root) else { return Ok(Poll::Ready(())) };
        let (floors, most) = (self.graph(), self.cost_of(*limit));
        for (&goal, length) in goals.iter().zip(lengths) {
            let Some(goal) = self.node(goal) else { continue };
            let least = least_cost(root.column(), goal.column());
            let cost = if least > most {
                None
            } else if goals.len() < MANY_GOALS && floors.is_direct(root, goal) {
                Some(least)
            } else {
                let search = memo.get_or_insert_with(|| Box::new(Search::new(root)));
                let search: &mut Search =
                    search.downcast_mut().expect("a spread stays in one kind of world");
                if goals.len() >= MANY_GOALS {
                    search.expect(u32::MAX);
                }
                loop {
                    match ready!(search.burst(floors, goal, most, None)) {
                        Progress::Done(cost) => break cost,
                        Progress::Unfinished if budget.is_due()? => return Ok(Poll::Pending),
                        Progress::Unfinished => {}
                    }
                }
            };
            *length =
                cost.map(|cost| self.length(cost)).filter(|it| it <= limit).unwrap_or(*length);
        }
        Ok(Poll::Ready(()))
    }

    /// The floors of the cheapest walk. It has a search of its own, because the choice among equally
    /// good walks must not depend on what was asked before.
    fn route(
        self: Arc<Self>,
        [start, goal]: [Node; 2],
        danger: Option<Danger>,
    ) -> Resumable<Option<Vec<Point>>> {
        let mut pursuit = Pursuit::new([goal, start]);
        if danger.is_none() && self.walking().bitmap.is_some() {
            let mut jumps = Jumps::new(goal.column(), start.column());
            return Resumable::new(move |budget| {
                let found = ready!(self.jump(&mut jumps, &mut pursuit, MAX_COST, budget));
                let centre = |[u, v]: [usize; 2]| self.voxels().centre([u, v, 0]);
                Ok(Poll::Ready(found.map(|_| jumps.way_back().into_iter().map(centre).collect())))
            });
        }
        let (mut search, mut points, mut next) = (Search::new(goal), Vec::new(), Some(start));
        Resumable::new(move |budget| {
            if ready!(self.reach(&mut search, &mut pursuit, (danger.as_ref(), MAX_COST), budget))
                .is_none()
            {
                return Ok(Poll::Ready(None));
            }
            while let Some(node) = next {
                points.push(self.position(node));
                next = search.towards_root(self.graph(), node);
                if points.len() % BURST == 0 && budget.is_due()? {
                    return Ok(Poll::Pending);
                }
            }
            Ok(Poll::Ready(Some(std::mem::take(&mut points))))
        })
    }

    /// Every cell of a walk.
    pub(super) fn way(
        self: Arc<Self>,
        Walk { from, to, danger, partial, .. }: Walk,
    ) -> Resumable<Option<Vec<Point>>> {
        let Some(start) = self.node(from) else { return Resumable::at_once(|| None) };
        let mut route = match self.node(to) {
            Some(goal) => Arc::clone(&self).route([start, goal], danger.clone()),
            None => Resumable::at_once(|| None),
        };
        if !partial {
            return route;
        }
        let (mut nearest, mut has_failed) = (Arc::clone(&self).nearest_reachable(start, to), false);
        Resumable::new(move |budget| {
            loop {
                if has_failed {
                    let end = ready!(nearest.resume(budget));
                    route = Arc::clone(&self).route([start, end], danger.clone());
                }
                has_failed = false;
                match ready!(route.resume(budget)) {
                    None => has_failed = true,
                    way => return Ok(Poll::Ready(way)),
                }
            }
        })
    }

    /// Of the floors that can be walked to from `start`, the one nearest to `point`.
    fn nearest_reachable(self: Arc<Self>, start: Node, point: Point) -> Resumable<Node> {
        let (mut seen, mut waiting) = (Paged::<u32>::default(), vec![start]);
        let mut nearest = (f64::INFINITY, start.0);
        Resumable::new(move |budget| {
            loop {
                for _ in 0..BURST {
                    let Some(node) = waiting.pop() else { return Ok(Poll::Ready(Node(nearest.1))) };
                    let candidate = (self.position(node).distance(point), node.0);
                    nearest = if candidate < nearest { candidate } else { nearest };
                    let steps = self.graph().step_list(node).into_iter().map(|(next, _)| next);
                    waiting
                        .extend(steps.filter(|&next| std::mem::replace(seen.slot(next), 1) == 0));
                }
                if budget.is_due()? {
                    return Ok(Poll::Pending);
                }
            }
        })
    }

    pub(super) fn connection(self: Arc<Self>, a: Point, b: Point) -> Resumable<bool> {
        let Some((a, b)) = self.node(a).zip(self.node(b)) else {
            return Resumable::at_once(|| false);
        };
        Resumable::new(move |budget| {
            let mut regions = ready!(budget.lock(&self.walking().regions));
            loop {
                if let Some(is_connected) = regions.connect(self.graph(), [a, b]) {
                    return Ok(Poll::Ready(is_connected));
                }
                if budget.is_due()? {
                    return Ok(Poll::Pending);
                }
            }
        })
    }
}
