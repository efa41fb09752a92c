//! Novelty search with local competition: a candidate that lies far from the members joins them,
//! and any other may take the place of the nearest. Bins play no part in that.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::admission::{Candidate, Outcome, Verdict};
use super::tree::{Neighbour, Tree};
use super::{Archive, BinId, Member};
use crate::error::Result;
use crate::interrupt::Interrupt;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Novelty {
    /// The least novelty that earns a place of its own.
    pub threshold: f64,
    /// How many of the nearest members a candidate is compared with.
    pub neighbours: usize,
}

/// A feasible candidate among the feasible members, as the generation began.
#[derive(Clone, Copy, Debug)]
pub struct Surroundings {
    /// The mean distance to its neighbours, which is infinite if there are none.
    pub novelty: f64,
    /// How many of them are less fit.
    pub competition: u32,
    /// The seat of the nearest, which it must win unless it is novel enough.
    contested: Option<usize>,
}

/// Whoever holds a member's place at the moment.
#[derive(Clone, Copy)]
struct Holder {
    bin: BinId,
    serial: u64,
    row: Option<i64>,
    /// The fitness to beat, which for a pinned member none can.
    bar: f64,
}

/// The places that this generation's candidates contest.
#[derive(Default)]
pub(super) struct Seats(FxHashMap<usize, Holder>);

impl Archive {
    /// Judges each feasible candidate by the members nearest to it.
    pub(super) fn survey(
        &self,
        Novelty { threshold, neighbours }: Novelty,
        candidates: &[Candidate],
        verdicts: &mut [Verdict],
        interrupt: &Interrupt,
    ) -> Result<Seats> {
        let by_bin = (0..).zip(&self.bins).flat_map(|(id, bin)| {
            bin.population(true).iter().map(move |member| (member.serial, member.row, id, member))
        });
        let mut members: Vec<(u64, Option<i64>, BinId, &Member)> = by_bin.collect();
        members.sort_unstable_by_key(|&(serial, row, ..)| (serial, row));
        let places = members.iter().flat_map(|(.., member)| member.score.behaviour.iter().copied());
        let tree = Tree::new(self.space.dimensions(), &places.collect::<Vec<_>>());
        let mut found = vec![Neighbour::NONE; neighbours.min(members.len())];
        let mut seats = Seats::default();
        for (Candidate { score, .. }, verdict) in candidates.iter().zip(verdicts) {
            interrupt.check()?;
            if !score.feasible() {
                continue;
            }
            let mut novelty = f64::INFINITY;
            if !found.is_empty() {
                tree.nearest(&score.behaviour, &mut found);
                let distances = found.iter().map(|it| it.squared_distance.sqrt());
                novelty = distances.sum::<f64>() / found.len() as f64;
            }
            let beaten =
                found.iter().filter(|it| members[it.index].3.score.fitness < score.fitness);
            let contested = (novelty < threshold).then(|| found[0].index);
            verdict.surroundings =
                Some(Surroundings { novelty, competition: beaten.count() as u32, contested });
            (verdict.outcome, verdict.improvement) = (Outcome::New, score.fitness);
            if let Some(seat) = contested {
                let (serial, row, bin, nearest) = members[seat];
                let bar = if nearest.pinned { f64::INFINITY } else { nearest.score.fitness };
                seats.0.insert(seat, Holder { bin, serial, row, bar });
                verdict.outcome = Outcome::Kept;
                verdict.improvement = score.fitness - nearest.score.fitness;
            }
        }
        Ok(seats)
    }

    /// Whether a candidate needs no seat, or wins the one that it contests, whose holder then goes.
    pub(super) fn contest(
        &mut self,
        seats: &mut Seats,
        one: &Candidate,
        verdict: &Verdict,
    ) -> bool {
        let contested = verdict.surroundings.and_then(|it| it.contested);
        let Some(holder) = contested.and_then(|seat| seats.0.get_mut(&seat)) else { return true };
        let wins = one.score.fitness > holder.bar;
        if wins {
            let (bin, serial, bar) = (verdict.bin, verdict.serial, one.score.fitness);
            let loser = std::mem::replace(holder, Holder { bin, serial, row: one.row, bar });
            self.edit(loser.bin)
                .members
                .retain(|it| (it.serial, it.row) != (loser.serial, loser.row));
        }
        wins
    }
}
