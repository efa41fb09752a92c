//! Connected regions, flooded as far as questions about them require.
//!
//! A question floods from both of its ends, always the smaller flood first. So a place that is shut
//! off is known for one in the time that it takes to fill it, however large the world outside is.

use std::collections::VecDeque;

use super::floors::{Floors, Node};
use super::paged::Paged;
use crate::extensions::tactics::world::BURST;

struct Flood {
    /// The flood that it has run into, or itself.
    joined: usize,
    size: usize,
    /// Empty once it fills its region.
    frontier: VecDeque<Node>,
}

#[derive(Default)]
pub struct Regions {
    /// The number of the flood that came first, from 1.
    labels: Paged<u32>,
    floods: Vec<Flood>,
}

impl Regions {
    /// Works a little, and says whether the two are connected if that is then known.
    pub fn connect(&mut self, floors: &Floors, ends: [Node; 2]) -> Option<bool> {
        for _ in 0..BURST {
            let [a, b] = ends.map(|end| self.flood_at(end));
            if a == b || self.floods[a].frontier.is_empty() || self.floods[b].frontier.is_empty() {
                return Some(a == b);
            }
            self.extend(floors, if self.floods[a].size <= self.floods[b].size { a } else { b });
        }
        None
    }

    /// The flood that holds `node`, which is a new one if none has come there.
    fn flood_at(&mut self, node: Node) -> usize {
        let label = self.labels.slot(node);
        if *label == 0 {
            self.floods.push(Flood { joined: self.floods.len(), size: 1, frontier: [node].into() });
            *label = self.floods.len() as u32;
        }
        let first = *label as usize - 1;
        self.leader(first)
    }

    fn leader(&self, mut flood: usize) -> usize {
        while self.floods[flood].joined != flood {
            flood = self.floods[flood].joined;
        }
        flood
    }

    fn extend(&mut self, floors: &Floors, mut flood: usize) {
        let Some(node) = self.floods[flood].frontier.pop_front() else { return };
        floors.steps(node, |next, _| match self.labels.slot(next) {
            label @ 0 => {
                *label = flood as u32 + 1;
                self.floods[flood].size += 1;
                self.floods[flood].frontier.push_back(next);
            }
            &mut label if label as usize == flood + 1 => {}
            &mut label => flood = self.join(flood, self.leader(label as usize - 1)),
        });
    }

    /// The smaller goes into the larger, which keeps the way to a leader short.
    fn join(&mut self, a: usize, b: usize) -> usize {
        let (larger, smaller) =
            if self.floods[a].size >= self.floods[b].size { (a, b) } else { (b, a) };
        if larger != smaller {
            let frontier = std::mem::take(&mut self.floods[smaller].frontier);
            self.floods[smaller].joined = larger;
            self.floods[larger].size += self.floods[smaller].size;
            self.floods[larger].frontier.extend(frontier);
        }
        larger
    }
}
