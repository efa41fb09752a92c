//! Merging squads, best first.
//!
//! A merged squad is a new entry at the end of the list, and a link's merge is proposed by the
//! later of its two squads. The queue holds only each squad's best proposal; when that turns out
//! to name a squad that is gone, the squad proposes again.

use std::cmp::Ordering;
use std::collections::BinaryHeap;
use std::mem::take;

use super::pairs::Pair;
use super::{Clustering, NearPairs, Scorer};
use crate::error::Result;

/// Rows, pairs or proposals that are dealt with in one call.
const BURST: usize = 32;

/// Another squad, every row of which is near every row of this one.
#[derive(Clone, Copy)]
struct Link {
    squad: usize,
    /// The longest distance across the two.
    spread: f64,
    /// Their merged score. NaN if they may not merge, or if the other squad is the one to propose.
    score: f64,
}

struct Squad<State> {
    first_row: usize,
    /// The earlier label that all its rows share.
    label: Option<usize>,
    state: State,
    /// Sorted by squad. A forbidden merge stays linked, since a third squad may make it possible.
    links: Vec<Link>,
    merged_into: Option<usize>,
}

/// A possible merge. The greatest goes first.
struct Proposal {
    reunites: bool,
    first_rows: (usize, usize),
    proposer: usize,
    link: Link,
}

impl Ord for Proposal {
    fn cmp(&self, other: &Self) -> Ordering {
        let order = |a: f64, b: f64| a.partial_cmp(&b).unwrap_or(Ordering::Equal);
        (self.reunites.cmp(&other.reunites))
            .then_with(|| order(self.link.score, other.link.score))
            .then_with(|| order(other.link.spread, self.link.spread))
            .then_with(|| other.first_rows.cmp(&self.first_rows))
    }
}

impl PartialOrd for Proposal {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Proposal {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Proposal {}

struct Merger<'a, S: Scorer> {
    scorer: &'a mut S,
    cap: f64,
    squads: &'a mut Vec<Squad<S::State>>,
}

/// The forming of squads, which goes on until nothing more may merge.
pub struct Merging<State> {
    squads: Vec<Squad<State>>,
    /// Those that are yet to be linked.
    pairs: std::vec::IntoIter<Pair>,
    /// How many rows have made their first proposal.
    proposed: usize,
    queue: BinaryHeap<Proposal>,
}

impl<State> Merging<State> {
    /// Takes over the pairs that `near` has found.
    pub fn new(near: &mut NearPairs) -> Self {
        let pairs = take(&mut near.found).into_iter();
        Self { squads: Vec::new(), pairs, proposed: 0, queue: BinaryHeap::new() }
    }

    /// Works a little. At the end it gives each row the first row of its squad.
    pub fn advance(
        &mut self,
        clustering: &Clustering<'_>,
        scorer: &mut impl Scorer<State = State>,
    ) -> Result<Option<Vec<usize>>> {
        let rows = clustering.positions.len();
        let mut merger = Merger { scorer, cap: clustering.cap, squads: &mut self.squads };
        for _ in 0..BURST {
            let row = merger.squads.len();
            if row < rows {
                let state = merger.scorer.single(row)?;
                merger.add(row, clustering.label(row), state);
            } else if let Some(pair) = self.pairs.next() {
                merger.link(pair.low, pair.high, pair.distance)?;
            } else if self.proposed < rows {
                self.pairs = Default::default();
                self.queue.extend(merger.propose(self.proposed));
                self.proposed += 1;
            } else if let Some(Proposal { proposer, link, .. }) = self.queue.pop() {
                let next = match (merger.stands(proposer), merger.stands(link.squad)) {
                    (true, true) => merger.merge(proposer, link.squad)?,
                    (true, false) => proposer,
                    (false, _) => continue,
                };
                self.queue.extend(merger.propose(next));
            } else {
                return Ok(Some(self.first_rows(rows)));
            }
        }
        Ok(None)
    }

    fn first_rows(&self, rows: usize) -> Vec<usize> {
        let mut labels = vec![0; self.squads.len()];
        for (at, squad) in self.squads.iter().enumerate().rev() {
            labels[at] = squad.merged_into.map_or(squad.first_row, |later| labels[later]);
        }
        labels.truncate(rows);
        labels
    }
}

impl<S: Scorer> Merger<'_, S> {
    fn add(&mut self, first_row: usize, label: Option<usize>, state: S::State) -> usize {
        self.squads.push(Squad { first_row, label, state, links: Vec::new(), merged_into: None });
        self.squads.len() - 1
    }

    fn stands(&self, squad: usize) -> bool {
        self.squads[squad].merged_into.is_none()
    }

    fn joint_state(&mut self, a: usize, b: usize) -> Result<S::State> {
        let (a, b) = (&self.squads[a], &self.squads[b]);
        let (first, second) = if a.first_row < b.first_row { (a, b) } else { (b, a) };
        self.scorer.merge(&first.state, &second.state)
    }

    fn joint_label(&self, a: usize, b: usize) -> Option<usize> {
        self.squads[a].label.filter(|&label| self.squads[b].label == Some(label))
    }

    fn link(&mut self, earlier: usize, later: usize, spread: f64) -> Result<()> {
        let state = self.joint_state(earlier, later)?;
        let score = self.scorer.score(&state)?.filter(|&score| score <= self.cap);
        let score = score.unwrap_or(f64::NAN);
        self.squads[later].links.push(Link { squad: earlier, spread, score });
        self.squads[earlier].links.push(Link { squad: later, spread, score: f64::NAN });
        Ok(())
    }

    fn propose(&self, proposer: usize) -> Option<Proposal> {
        let own = &self.squads[proposer];
        let open = own.links.iter().filter(|link| !link.score.is_nan() && self.stands(link.squad));
        open.map(|&link| {
            let rows = (own.first_row, self.squads[link.squad].first_row);
            Proposal {
                reunites: self.joint_label(proposer, link.squad).is_some(),
                first_rows: (rows.0.min(rows.1), rows.0.max(rows.1)),
                proposer,
                link,
            }
        })
        .max()
    }

    fn merge(&mut self, a: usize, b: usize) -> Result<usize> {
        let first_row = self.squads[a].first_row.min(self.squads[b].first_row);
        let state = self.joint_state(a, b)?;
        let merged = self.add(first_row, self.joint_label(a, b), state);
        let [ours, theirs] = [a, b].map(|half| {
            self.squads[half].merged_into = Some(merged);
            take(&mut self.squads[half].links)
        });
        let mut theirs = theirs.into_iter().peekable();
        for link in ours {
            while theirs.next_if(|other| other.squad < link.squad).is_some() {}
            if let Some(other) = theirs.next_if(|other| other.squad == link.squad)
                && self.stands(link.squad)
            {
                self.link(link.squad, merged, link.spread.max(other.spread))?;
            }
        }
        Ok(merged)
    }
}
