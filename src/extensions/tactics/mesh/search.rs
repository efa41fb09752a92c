//! A search outwards from one place, which can pause, and go on towards another goal.
//!
//! It is A* while it has had few goals, and then spreads evenly as Dijkstra's search does. Costs
//! are whole numbers and ties go by position, so neither a cost nor a route depends on what the
//! search was asked before.

use std::cmp::Ordering;
use std::collections::BinaryHeap;
use std::sync::Arc;
use std::task::Poll;

use rustc_hash::FxHashMap;

use super::landmarks::Bearings;
use super::lattice::{Cost, MAX_COST};
use super::patch::Id;
use crate::error::Result;
use crate::extensions::tactics::world::{Budget, ready};
use crate::geometry::Point;

/// Nodes that a search takes between two looks at its budget.
const BURST: usize = 32;

/// The searches that may take a step: those that run as the walk does, or from its end back.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Ways(u8);

impl Ways {
    pub const FORWARD: Self = Self(1);
    pub const BACKWARD: Self = Self(2);
    pub const BOTH: Self = Self(3);
}

#[derive(Clone, Copy)]
pub struct Step {
    pub to: Id,
    pub cost: Cost,
    pub ways: Ways,
}

/// A goal, and the last steps that lead to it.
pub struct Goal<'a> {
    pub at: Point,
    pub exits: &'a [Step],
}

/// What a search heads for.
pub struct Aim {
    pub at: Point,
    pub bearings: Option<Bearings>,
}

pub trait Graph {
    /// Goals aimed at before a search spreads evenly.
    const AIMS: u32;

    fn position(&self, node: Id) -> Point;

    fn aim(&self, goal: &Goal<'_>) -> Aim {
        Aim { at: goal.at, bearings: None }
    }

    /// No more than the cost from `node` to the aim. A step lowers it by no more than its cost.
    fn estimate(&self, node: Id, aim: &Aim) -> Cost;

    /// Finds the steps from a node, if that is work that may pause.
    fn prepare(&mut self, _node: Id, _budget: Budget<'_>) -> Result<Poll<()>> {
        Ok(Poll::Ready(()))
    }

    /// The steps from the node last prepared.
    fn steps(&self, node: Id) -> &[Step];
}

#[derive(Clone, Copy)]
struct Mark {
    cost: Cost,
    before: Id,
    is_settled: bool,
    /// Whether the present goal is one step away.
    is_exit: bool,
}

impl Mark {
    const UNSEEN: Self =
        Self { cost: MAX_COST, before: Id::NONE, is_settled: false, is_exit: false };
}

/// What is known of each node.
pub struct Marks {
    /// Where each tile's marks start, if every node has one from the outset.
    firsts: Option<Arc<[u32]>>,
    places: FxHashMap<Id, u32>,
    marks: Vec<Mark>,
}

impl Marks {
    /// Quick, but as large as the mesh.
    pub fn dense(firsts: &Arc<[u32]>) -> Self {
        let marks = vec![Mark::UNSEEN; firsts[firsts.len() - 1] as usize];
        Self { firsts: Some(Arc::clone(firsts)), places: FxHashMap::default(), marks }
    }

    /// As large as the search.
    pub fn sparse() -> Self {
        Self { firsts: None, places: FxHashMap::default(), marks: Vec::new() }
    }

    #[inline(always)]
    fn get(&self, node: Id) -> &Mark {
        match &self.firsts {
            Some(firsts) => &self.marks[firsts[node.tile()] as usize + node.within()],
            None => self.places.get(&node).map_or(&Mark::UNSEEN, |&at| &self.marks[at as usize]),
        }
    }

    #[inline(always)]
    fn get_mut(&mut self, node: Id) -> &mut Mark {
        let place = match &self.firsts {
            Some(firsts) => firsts[node.tile()] as usize + node.within(),
            None => self.sparse_place(node),
        };
        &mut self.marks[place]
    }

    fn sparse_place(&mut self, node: Id) -> usize {
        *self.places.entry(node).or_insert_with(|| {
            self.marks.push(Mark::UNSEEN);
            self.marks.len() as u32 - 1
        }) as usize
    }
}

/// A node on the frontier, with the least that a walk through it can cost. The least is greatest.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Waiting {
    pub least: Cost,
    pub node: Id,
}

impl Ord for Waiting {
    fn cmp(&self, other: &Self) -> Ordering {
        other.least.cmp(&self.least)
    }
}

impl PartialOrd for Waiting {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// The cost of a whole walk, and the last node on it.
pub type Arrival = (Cost, Id);

pub struct Search {
    marks: Marks,
    frontier: BinaryHeap<Waiting>,
    way: Ways,
    /// No goal will be asked for beyond this.
    horizon: Cost,
    aim: Option<Aim>,
    aims: u32,
}

impl Search {
    /// A search whose first `steps` lead from its root, and which heads for `goal`.
    pub fn new(
        graph: &impl Graph,
        marks: Marks,
        steps: &[Step],
        way: Ways,
        horizon: Cost,
        goal: &Goal<'_>,
    ) -> Self {
        let frontier = BinaryHeap::with_capacity(steps.len() * 2 + 16);
        let mut search = Self { marks, frontier, way, horizon, aim: None, aims: 0 };
        search.aim_at(graph, goal);
        search.offer(graph, Id::NONE, 0, steps);
        search
    }

    /// The cheapest way to `goal`, unless it is above `limit`.
    pub fn reach(
        &mut self,
        graph: &mut impl Graph,
        goal: &Goal<'_>,
        limit: Cost,
        budget: Budget<'_>,
    ) -> Result<Poll<Option<Arrival>>> {
        let (exits, mut best) = (goal.exits, (limit.min(MAX_COST - 1), Id::NONE));
        exits.iter().for_each(|exit| self.arrive(graph, exit, &mut best));
        let is_open = |search: &Self, best: Arrival| {
            search.frontier.peek().is_some_and(|next| next.least <= best.0)
        };
        if self.aim.as_ref().is_some_and(|aim| aim.at != goal.at) {
            self.aim_at(graph, goal);
        }
        if is_open(self, best) {
            exits.iter().for_each(|exit| self.marks.get_mut(exit.to).is_exit = true);
            let progress = self.advance(graph, exits, &mut best, budget);
            exits.iter().for_each(|exit| self.marks.get_mut(exit.to).is_exit = false);
            ready!(progress);
        }
        Ok(Poll::Ready(Some(best).filter(|best| best.1 != Id::NONE)))
    }

    fn advance(
        &mut self,
        graph: &mut impl Graph,
        exits: &[Step],
        best: &mut Arrival,
        budget: Budget<'_>,
    ) -> Result<Poll<()>> {
        let mut settled = 0;
        while let Some(&Waiting { least, node }) = self.frontier.peek()
            && least <= best.0
        {
            let mark = *self.marks.get(node);
            if mark.is_settled {
                self.frontier.pop();
                continue;
            }
            ready!(graph.prepare(node, budget));
            self.frontier.pop();
            self.marks.get_mut(node).is_settled = true;
            if mark.is_exit {
                let own = exits.iter().filter(|exit| exit.to == node);
                own.for_each(|exit| self.arrive(graph, exit, best));
            }
            self.offer(graph, node, mark.cost, graph.steps(node));
            settled += 1;
            if settled % BURST == 0 && budget.is_due()? {
                return Ok(Poll::Pending);
            }
        }
        Ok(Poll::Ready(()))
    }

    #[inline]
    fn arrive(&self, graph: &impl Graph, exit: &Step, best: &mut Arrival) {
        let cost = self.marks.get(exit.to).cost + exit.cost;
        if cost < best.0 || cost == best.0 && precedes(graph, exit.to, best.1) {
            *best = (cost, exit.to);
        }
    }

    /// Offers the neighbours of `from` a way through it.
    #[inline]
    fn offer(&mut self, graph: &impl Graph, from: Id, so_far: Cost, steps: &[Step]) {
        for step in steps {
            let (cost, known) = (so_far + step.cost, self.marks.get(step.to));
            if cost > known.cost || cost > self.horizon || step.ways.0 & self.way.0 == 0 {
                continue;
            }
            if cost < known.cost {
                let least = cost + self.estimate(graph, step.to);
                self.frontier.push(Waiting { least, node: step.to });
            } else if !precedes(graph, from, known.before) {
                continue;
            }
            let mark = self.marks.get_mut(step.to);
            (mark.cost, mark.before) = (cost, from);
        }
    }

    #[inline]
    fn estimate(&self, graph: &impl Graph, node: Id) -> Cost {
        let Some(aim) = &self.aim else { return 0 };
        graph.estimate(node, aim)
    }

    fn aim_at<G: Graph>(&mut self, graph: &G, goal: &Goal<'_>) {
        self.aims += 1;
        self.aim = (self.aims <= G::AIMS).then(|| graph.aim(goal));
        let mut entries = std::mem::take(&mut self.frontier).into_vec();
        entries.retain_mut(|Waiting { least, node }| {
            let mark = self.marks.get(*node);
            *least = mark.cost + self.estimate(graph, *node);
            !mark.is_settled
        });
        self.frontier = entries.into();
    }

    /// The nodes from `last` back towards the root.
    pub fn trail(&self, last: Id) -> impl Iterator<Item = Id> {
        let before = |&node: &Id| Some(self.marks.get(node).before).filter(|&id| id != Id::NONE);
        std::iter::successors(Some(last), before)
    }

    /// The cost of each node and the node before it, in the order of dense marks.
    pub fn into_tree(self) -> Vec<(Cost, Id)> {
        self.marks.marks.iter().map(|mark| (mark.cost, mark.before)).collect()
    }

    pub fn cost_to(&self, node: Id) -> Cost {
        self.marks.get(node).cost
    }
}

/// Which of two equally good nodes is taken.
#[cold]
fn precedes(graph: &impl Graph, a: Id, b: Id) -> bool {
    b == Id::NONE || a != Id::NONE && graph.position(a).to_array() < graph.position(b).to_array()
}
