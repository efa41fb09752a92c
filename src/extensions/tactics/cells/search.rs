//! A search outwards from one root, which can pause, and go on towards another target.
//!
//! It is A* while it has had few targets. Whatever it has settled stays right when the target
//! changes; only the frontier is sorted anew. After several targets it gives up aiming and spreads
//! evenly, as Dijkstra's search does, so that many distances cost one search.

use std::task::Poll;

use super::floors::{Floors, Node};
use super::frontier::Frontier;
use super::paged::Paged;
use crate::error::Result;
use crate::extensions::tactics::world::{BURST, ready};

/// Targets aimed at before the search spreads evenly.
const AIMS: u32 = 8;

/// Costs stop growing here, which leaves room to add an estimate and a flag.
pub const MAX_COST: u64 = 1 << 61;

/// The extra cost of each floor, as a multiple of the distance walked on it, where it is known.
pub type Tolls = Paged<Option<f32>>;

/// Adds the toll of a floor, and of any others that it likes.
pub type FindToll<'a> = &'a dyn Fn(Node, &mut Tolls) -> Result<Poll<()>>;

/// How far a burst of work has come.
#[derive(Clone, Copy)]
pub enum Progress {
    /// The least cost, or `None` if that is above the limit or there is no way.
    Done(Option<u64>),
    Unfinished,
}

/// What is known of a node: 0 if nothing, or else its cost so far and whether that is final.
#[derive(Clone, Copy, Default)]
struct Mark(u64);

impl Mark {
    fn new(cost: u64) -> Self {
        Self((cost + 1) << 1)
    }

    fn cost(self) -> u64 {
        (self.0 >> 1).wrapping_sub(1)
    }

    fn settled(self) -> Option<u64> {
        (self.0 & 1 == 1).then(|| self.cost())
    }
}

pub struct Search {
    marks: Paged<Mark>,
    tolls: Tolls,
    frontier: Frontier,
    /// The targets that it has had, or that were served without it.
    aims: u32,
}

impl Search {
    pub fn new(root: Node) -> Self {
        let mut marks = Paged::default();
        *marks.slot(root) = Mark::new(0);
        let frontier = Frontier::new(Some(root.column()), vec![(root, 0)]);
        Self { marks, tolls: Paged::default(), frontier, aims: 0 }
    }

    /// The least cost from the root to `node`, if that is known.
    #[inline]
    pub fn settled(&self, node: Node) -> Option<u64> {
        self.marks.get(node).settled()
    }

    /// Notes that so many targets have come, and says whether they are now too many to aim at.
    pub fn expect(&mut self, targets: u32) -> bool {
        self.aims = self.aims.saturating_add(targets);
        self.aims > AIMS
    }

    /// Works a little towards `target`. Every call on one search must bring the same floors and tolls.
    pub fn burst(
        &mut self,
        floors: &Floors,
        target: Node,
        limit: u64,
        find_toll: Option<FindToll<'_>>,
    ) -> Result<Poll<Progress>> {
        if self.settled(target).is_none() {
            self.aim_at(target.column());
        }
        for _ in 0..BURST {
            if let Some(cost) = self.settled(target) {
                return Ok(Poll::Ready(Progress::Done(Some(cost).filter(|&cost| cost <= limit))));
            }
            let Some(node) = self.frontier.peek(limit) else {
                return Ok(Poll::Ready(Progress::Done(None)));
            };
            match find_toll {
                _ if self.settled(node).is_some() => self.frontier.pop(),
                Some(find_toll) => ready!(self.settle_weighted(floors, node, find_toll)),
                None => self.settle(floors, node),
            }
        }
        Ok(Poll::Ready(Progress::Unfinished))
    }

    fn aim_at(&mut self, target: [usize; 2]) {
        if self.frontier.aim().is_none_or(|aim| aim == target) {
            return;
        }
        let aim = (!self.expect(1)).then_some(target);
        let marked = self.frontier.nodes().map(|node| (node, self.marks.get(node)));
        let open = marked.filter(|(_, mark)| mark.settled().is_none());
        self.frontier = Frontier::new(aim, open.map(|(node, mark)| (node, mark.cost())).collect());
    }

    /// Takes `node` off the frontier, and gives its cost, which is now final.
    #[inline]
    fn close(&mut self, node: Node) -> u64 {
        self.frontier.pop();
        let mark = self.marks.slot(node);
        mark.0 |= 1;
        mark.cost()
    }

    #[inline(always)]
    fn offer(&mut self, node: Node, cost: u64) {
        let mark = self.marks.slot(node);
        if cost < mark.cost() {
            *mark = Mark::new(cost);
            self.frontier.push(node, cost);
        }
    }

    /// Offers the neighbours of `node` a way through it.
    #[inline]
    fn settle(&mut self, floors: &Floors, node: Node) {
        let cost = self.close(node);
        floors.steps(
            node,
            #[inline(always)]
            |next, step| self.offer(next, cost + step),
        );
    }

    fn settle_weighted(
        &mut self,
        floors: &Floors,
        node: Node,
        find_toll: FindToll<'_>,
    ) -> Result<Poll<()>> {
        // Finding a toll may pause, so that comes before anything changes.
        let mut toll = |node| -> Result<Poll<f32>> {
            loop {
                match self.tolls.get(node) {
                    Some(toll) => break Ok(Poll::Ready(toll)),
                    None => ready!(find_toll(node, &mut self.tolls)),
                }
            }
        };
        let (here, mut steps) = (ready!(toll(node)), floors.step_list(node));
        for (next, step) in &mut steps {
            *step = weigh(*step, [here, ready!(toll(*next))]);
        }
        let cost = self.close(node);
        steps.iter().for_each(|&(next, step)| self.offer(next, (cost + step).min(MAX_COST)));
        Ok(Poll::Ready(()))
    }

    /// The node before a settled one on its way from the root; `None` at the root.
    pub fn towards_root(&self, floors: &Floors, node: Node) -> Option<Node> {
        let cost = self.marks.get(node).cost();
        let leads_here = |&(before, step): &(Node, u64)| {
            let tolls = [before, node].map(|end| self.tolls.get(end).unwrap_or(0.0));
            self.settled(before).is_some_and(|earlier| earlier + weigh(step, tolls) == cost)
        };
        floors.step_list(node).into_iter().find(leads_here).map(|(before, _)| before)
    }
}

/// A step's cost with the mean toll of its two ends, which is capped so that sums stay exact.
#[inline]
fn weigh(step: u64, tolls: [f32; 2]) -> u64 {
    let [a, b] = tolls.map(|toll| f64::from(toll).min(1e6));
    step + ((step as i64 as f64 * (a + b) / 2.0) as i64 as u64).min(MAX_COST)
}
