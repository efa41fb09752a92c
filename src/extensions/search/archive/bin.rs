//! One bin: its members in order of rank, and the rules for how many stay.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::Clock;
use super::novelty::Novelty;
use super::space::Behaviour;
use crate::extensions::search::pareto::MAX_OBJECTIVES;

/// How an archive admits, keeps and retires members.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rules {
    /// The feasible members that a bin keeps.
    pub keep: usize,
    /// The infeasible members that a bin keeps.
    pub keep_infeasible: usize,
    /// The most times that a bin of the grid may be halved.
    pub deepest: u8,
    /// Whether a full bin splits to make room for a feasible candidate.
    pub split_when_crowded: bool,
    /// The generations that a member stays.
    pub lifespan: Option<u64>,
    pub threshold: Option<Threshold>,
    pub contest: Contest,
}

/// How feasible candidates compete. Infeasible ones always do so by fitness, within their bins.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Contest {
    /// A bin keeps its fittest.
    Fitness,
    /// A bin keeps a Pareto front, whose hypervolume is measured from `reference`.
    Pareto {
        objectives: usize,
        reference: [f64; MAX_OBJECTIVES],
    },
    Novelty(Novelty),
}

impl Rules {
    pub(super) fn places(&self, feasible: bool) -> usize {
        match self.contest {
            _ if !feasible => self.keep_infeasible,
            Contest::Novelty(_) => usize::MAX,
            _ => self.keep,
        }
    }

    /// Where hypervolumes are measured from, if bins keep fronts.
    pub(super) fn reference(&self) -> Option<&[f64]> {
        match &self.contest {
            Contest::Pareto { objectives, reference } => Some(&reference[..*objectives]),
            _ => None,
        }
    }

    /// Whether this population of a bin is a Pareto front.
    fn keeps_front(&self, feasible: bool) -> bool {
        feasible && self.reference().is_some()
    }
}

/// CMA-MAE's measure of improvement: a bar in each bin that creeps up to what clears it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Threshold {
    /// Where every bar starts.
    pub start: f64,
    /// The share of the way that a bar moves towards each candidate above it, 0 to 1.
    pub rate: f64,
}

/// What an archive knows of a candidate. No number is minus zero, and all are finite unless it
/// [has no place](Self::has_place).
#[derive(Clone, Debug, PartialEq)]
pub struct Score {
    pub behaviour: Behaviour,
    pub fitness: f64,
    /// Empty unless it is feasible and bins keep fronts.
    pub objectives: Box<[f64]>,
    /// The hard constraints that it breaks.
    pub violations: u32,
}

impl Score {
    pub fn feasible(&self) -> bool {
        self.violations == 0
    }

    /// An infeasible candidate may lack a measure, which is then NaN. It can be no member.
    pub fn has_place(&self) -> bool {
        self.feasible() || !self.behaviour.iter().any(|measure| measure.is_nan())
    }

    /// Feasible before infeasible, then fitter first.
    fn rank(&self, other: &Self) -> Ordering {
        other.feasible().cmp(&self.feasible()).then(other.fitness.total_cmp(&self.fitness))
    }
}

/// A row that an archive keeps.
#[derive(Clone, Debug, PartialEq)]
pub struct Member {
    /// Its id in its own table. A winner has none until it is stored.
    pub row: Option<i64>,
    pub score: Score,
    /// Which of the archive's evaluations it was, from 1. The earlier wins a tie.
    pub serial: u64,
    /// The generation that admitted it.
    pub born: u64,
    /// A hash of its content, by which an exact copy is known.
    pub fingerprint: u64,
    pub pinned: bool,
    /// Whether an archive stored its row, and so may delete it.
    pub made: bool,
}

impl Member {
    /// This member in an archive that has run only as far as `clock`, where it must still be
    /// older than every candidate to come.
    pub fn backdated(self, clock: Clock) -> Self {
        let born = self.born.min(clock.generations.saturating_sub(1));
        Self { born, serial: self.serial.min(clock.evaluations), ..self }
    }

    /// By score, then older first.
    fn rank(&self, other: &Self) -> Ordering {
        self.score.rank(&other.score).then((self.serial, self.row).cmp(&(other.serial, other.row)))
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Bin {
    /// In order of [`Member::rank`].
    pub members: Vec<Member>,
    /// Its bar, once that has moved from [`Threshold::start`].
    pub threshold: Option<f64>,
}

impl Bin {
    /// The feasible members, or the infeasible ones, best first.
    pub fn population(&self, feasible: bool) -> &[Member] {
        let boundary = self.members.partition_point(|member| member.score.feasible());
        if feasible { &self.members[..boundary] } else { &self.members[boundary..] }
    }

    /// The highest feasible fitness.
    pub fn best(&self) -> Option<f64> {
        let first = self.members.first().filter(|member| member.score.feasible());
        first.map(|member| member.score.fitness)
    }

    /// The members with just this score.
    pub fn scoring<'a>(&'a self, score: &'a Score) -> impl Iterator<Item = &'a Member> {
        let first = self.members.partition_point(|held| held.score.rank(score).is_lt());
        let tied = self.members[first..].iter().take_while(|held| held.score.rank(score).is_eq());
        tied.filter(move |held| held.score == *score)
    }

    pub fn place_of(&self, score: &Score, serial: u64) -> Option<usize> {
        let order = |held: &Member| held.score.rank(score).then(held.serial.cmp(&serial));
        self.members.binary_search_by(order).ok()
    }

    /// Whether a newcomer would be among those that stay, or at least on the front.
    pub fn has_place_for(&self, score: &Score, rules: &Rules) -> bool {
        if rules.keeps_front(score.feasible()) {
            return !self.covers(score);
        }
        let last_place = rules.places(score.feasible()).checked_sub(1);
        last_place.is_some_and(|last| {
            let holder = self.population(score.feasible()).get(last);
            holder.is_none_or(|holder| score.fitness > holder.score.fitness)
        })
    }

    /// The members that `other` lacks, or holds in another state.
    pub fn without<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = &'a Member> {
        self.members.iter().filter(|member| {
            let place = other.members.binary_search_by(|held| held.rank(member));
            !place.is_ok_and(|place| other.members[place] == **member)
        })
    }

    pub fn insert(&mut self, member: Member) {
        let place = self.members.partition_point(|held| held.rank(&member).is_lt());
        self.members.insert(place, member);
    }

    /// Adds a member that it [has a place for](Self::has_place_for), and drops whom that displaces.
    pub fn admit(&mut self, member: Member, rules: &Rules) {
        let feasible = member.score.feasible();
        if rules.keeps_front(feasible) {
            return self.join_front(member, rules.keep);
        }
        self.insert(member);
        self.trim_population(feasible, rules);
    }

    /// Drops those who rank below their population's places, unless they are pinned.
    pub fn trim(&mut self, rules: &Rules) {
        match rules.keeps_front(true) {
            true => self.trim_front(rules.keep),
            false => self.trim_population(true, rules),
        }
        self.trim_population(false, rules);
    }

    fn trim_population(&mut self, feasible: bool, rules: &Rules) {
        let start = if feasible { 0 } else { self.population(true).len() };
        let end = start + self.population(feasible).len();
        let surplus = end.min(start.saturating_add(rules.places(feasible)))..end;
        self.members.extract_if(surplus, |member| !member.pinned).for_each(drop);
    }
}
