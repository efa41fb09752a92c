//! The nodes that a search has come to but not yet settled.
//!
//! A search that aims at a target needs them in exact order, from a heap. One that spreads evenly
//! does not: no step costs less than a straight one, so all the nodes within that much of the
//! cheapest are final, in any order. They wait in buckets, and only the far ones in the heap.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use super::floors::{Node, STRAIGHT, least_cost};

const MAX_BUCKETS: u64 = 32;

/// Ordered by estimated total, then by the estimate still to go.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Entry(Reverse<u128>);

impl Entry {
    fn new(node: Node, cost: u64, rest: u64) -> Self {
        let coarse = u128::from(rest >> 28);
        Self(Reverse(u128::from(cost + rest) << 64 | coarse << 48 | u128::from(node.0)))
    }

    fn total(self) -> u64 {
        (self.0.0 >> 64) as u64
    }

    fn node(self) -> Node {
        Node(self.0.0 as u64 & ((1 << 48) - 1))
    }
}

pub struct Frontier {
    /// The target's column.
    aim: Option<[usize; 2]>,
    heap: BinaryHeap<Entry>,
    buckets: VecDeque<Vec<Node>>,
    /// The number of straight steps that the costs of the first bucket begin at.
    first: u64,
}

impl Frontier {
    pub fn new(aim: Option<[usize; 2]>, nodes: Vec<(Node, u64)>) -> Self {
        let rest = |node: Node| aim.map_or(0, |aim| least_cost(node.column(), aim));
        let heap =
            nodes.into_iter().map(|(node, cost)| Entry::new(node, cost, rest(node))).collect();
        Self { aim, heap, buckets: VecDeque::new(), first: 0 }
    }

    pub fn aim(&self) -> Option<[usize; 2]> {
        self.aim
    }

    /// A node may come more than once.
    pub fn nodes(&self) -> impl Iterator<Item = Node> {
        self.heap.iter().map(|entry| entry.node()).chain(self.buckets.iter().flatten().copied())
    }

    #[inline]
    pub fn push(&mut self, node: Node, cost: u64) {
        match (self.aim, cost / STRAIGHT - self.first) {
            (Some(aim), _) => {
                self.heap.push(Entry::new(node, cost, least_cost(node.column(), aim)))
            }
            (None, MAX_BUCKETS..) => self.heap.push(Entry::new(node, cost, 0)),
            (None, ahead) => self.bucket(ahead as usize).push(node),
        }
    }

    #[inline]
    fn bucket(&mut self, ahead: usize) -> &mut Vec<Node> {
        while self.buckets.len() <= ahead {
            self.buckets.push_back(Vec::new());
        }
        &mut self.buckets[ahead]
    }

    /// A node whose cost is final, unless every way through the frontier costs more than `limit`.
    #[inline]
    pub fn peek(&mut self, limit: u64) -> Option<Node> {
        if self.aim.is_some() {
            return self.heap.peek().filter(|next| next.total() <= limit).map(|next| next.node());
        }
        while self.bucket(0).is_empty() {
            self.next_bucket()?;
        }
        self.buckets[0].last().copied().filter(|_| self.first * STRAIGHT <= limit)
    }

    /// Removes the node that was peeked at.
    #[inline]
    pub fn pop(&mut self) {
        match self.aim {
            Some(_) => _ = self.heap.pop(),
            None => _ = self.buckets[0].pop(),
        }
    }

    #[inline(never)]
    fn next_bucket(&mut self) -> Option<()> {
        if self.buckets.iter().all(Vec::is_empty) {
            self.first = self.heap.peek()?.total() / STRAIGHT;
        } else {
            self.buckets.rotate_left(1);
            self.first += 1;
        }
        while let Some(next) =
            self.heap.peek().copied().filter(|it| it.total() / STRAIGHT <= self.first)
        {
            self.heap.pop();
            self.buckets[0].push(next.node());
        }
        Some(())
    }
}
