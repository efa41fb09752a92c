//! A quality-diversity archive: the best few of what it has been offered, in each bin of a space.
//!
//! It sees only scores, never the things scored. It notes every bin that it changes, so that its
//! owner can store the difference and nothing else: see [`Archive::take_changes`].

mod admission;
mod bin;
mod front;
mod grid;
mod novelty;
mod space;
mod tree;
mod voronoi;

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

pub use admission::{Candidate, NO_BIN, Verdict};
use bin::Bin;
pub use bin::{Contest, Member, Rules, Score, Threshold};
pub use grid::{Axis, Grid, MAX_AXES, MAX_DEPTH};
pub use novelty::Novelty;
pub use space::{Behaviour, BinId, Space};
pub use voronoi::Voronoi;

use super::{maths, pareto};
use crate::error::Result;

/// The best fitness of a bin without a feasible member. Every fitness is finite.
const EMPTY: f64 = f64::NEG_INFINITY;

/// How far an archive has run.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Clock {
    /// Offers so far, which is also the number of the next generation.
    pub generations: u64,
    /// Candidates so far.
    pub evaluations: u64,
}

/// How good an archive is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Summary {
    /// The share of the space in bins with a feasible member.
    pub coverage: f64,
    pub best: Option<f64>,
    /// The sum of each bin's best feasible fitness, or of the hypervolume of its front.
    pub qd_score: f64,
}

/// What has changed in an archive. A member that moved or changed is both removed and added.
#[derive(Debug, Default)]
pub struct Changes {
    /// The space as it was, if it is another now.
    pub former_space: Option<Space>,
    pub removed: Vec<(BinId, Member)>,
    pub added: Vec<(BinId, Member)>,
    pub thresholds: Vec<(BinId, Option<f64>)>,
}

#[derive(Debug)]
pub struct Archive {
    space: Space,
    rules: Rules,
    clock: Clock,
    /// Indexed by number, so the first is unused.
    bins: Vec<Bin>,
    /// The bin of each stored member, as of the last [`Archive::take_changes`].
    homes: FxHashMap<i64, BinId>,
    /// Each bin's best feasible fitness, as of the last [`Archive::refresh_bests`]. Every generation
    /// needs them, and reading the bins themselves would miss the cache for each.
    bests: Vec<f64>,
    /// Likewise the hypervolume of each front. Empty unless bins keep fronts.
    volumes: Vec<f64>,
    former_space: Option<Space>,
    former_bins: BTreeMap<BinId, Bin>,
}

impl Archive {
    pub fn new(space: Space, rules: Rules) -> Self {
        Self::load(space, rules, Clock::default(), [], [])
    }

    /// An archive as it was stored. Thresholds of bins that do not exist are ignored.
    pub fn load(
        space: Space,
        rules: Rules,
        clock: Clock,
        members: impl IntoIterator<Item = Member>,
        thresholds: impl IntoIterator<Item = (BinId, f64)>,
    ) -> Self {
        let mut bins = vec![Bin::default(); space.last() as usize + 1];
        let mut homes = FxHashMap::default();
        for member in members {
            let bin = space.locate(&member.score.behaviour);
            homes.extend(member.row.map(|row| (row, bin)));
            bins[bin as usize].insert(member);
        }
        for (bin, threshold) in thresholds.into_iter().filter(|(bin, _)| space.is_leaf(*bin)) {
            bins[bin as usize].threshold = Some(threshold);
        }
        let bests = bins.iter().map(|bin| bin.best().unwrap_or(EMPTY)).collect();
        let volumes = rules.reference().map_or_else(Vec::new, |reference| {
            bins.iter().map(|bin| pareto::hypervolume(bin.objectives(), reference)).collect()
        });
        Self {
            space,
            rules,
            clock,
            bins,
            homes,
            bests,
            volumes,
            former_space: None,
            former_bins: BTreeMap::new(),
        }
    }

    pub fn space(&self) -> &Space {
        &self.space
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn clock(&self) -> Clock {
        self.clock
    }

    /// Whether `row` was a member at the last [`Archive::take_changes`].
    pub fn holds(&self, row: i64) -> bool {
        self.homes.contains_key(&row)
    }

    /// Every member, by bin and then by rank.
    pub fn members(&self) -> impl Iterator<Item = &Member> {
        self.bins.iter().flat_map(|bin| &bin.members)
    }

    /// The thresholds that have moved.
    pub fn thresholds(&self) -> impl Iterator<Item = (BinId, f64)> {
        (0..).zip(&self.bins).filter_map(|(id, bin)| Some((id, bin.threshold?)))
    }

    pub fn summary(&mut self) -> Summary {
        self.refresh_bests();
        let filled = (0..).zip(&self.bests).filter(|(_, best)| **best > EMPTY);
        let coverage = self.space.share(filled.map(|(id, _)| id));
        let best = Some(maths::greatest(&self.bests)).filter(|best| *best > EMPTY);
        let scores = if self.volumes.is_empty() { &self.bests } else { &self.volumes };
        let qd_score = maths::sum_of(scores, |score| if score > EMPTY { score } else { 0.0 });
        Summary { coverage, best, qd_score }
    }

    fn refresh_bests(&mut self) {
        let reference = self.rules.reference();
        self.bests.resize(self.bins.len(), EMPTY);
        self.volumes.resize(reference.map_or(0, |_| self.bins.len()), 0.0);
        for id in self.former_bins.keys().map(|&id| id as usize).filter(|&id| id < self.bins.len())
        {
            self.bests[id] = self.bins[id].best().unwrap_or(EMPTY);
            if let Some(reference) = reference {
                self.volumes[id] = pareto::hypervolume(self.bins[id].objectives(), reference);
            }
        }
    }

    /// Replaces `bin` by its halves, which share out its members and inherit its threshold.
    pub fn split(&mut self, bin: BinId) -> Result<()> {
        self.former_space.get_or_insert_with(|| self.space.clone());
        let first_half = self.space.last() + 1;
        self.space.split(bin, self.rules.deepest)?;
        self.bins.resize_with(self.space.last() as usize + 1, Bin::default);
        let Bin { members, threshold } = std::mem::take(self.edit(bin));
        for half in first_half..=self.space.last() {
            self.edit(half).threshold = threshold;
        }
        for member in members {
            self.edit(self.space.locate(&member.score.behaviour)).insert(member);
        }
        Ok(())
    }

    /// Pins the member stored as `row`, or frees it, which evicts it if only the pin kept it.
    pub fn pin(&mut self, row: i64, pinned: bool) {
        let Some(&home) = self.homes.get(&row) else { return };
        let rules = self.rules;
        let bin = self.edit(home);
        for member in bin.members.iter_mut().filter(|member| member.row == Some(row)) {
            member.pinned = pinned;
        }
        bin.trim(&rules);
    }

    /// Removes the member stored as `row`, pinned or not.
    pub fn evict(&mut self, row: i64) {
        if let Some(&home) = self.homes.get(&row) {
            self.edit(home).members.retain(|member| member.row != Some(row));
        }
    }

    /// Takes on the whole state of `other`, less any members that its rules have no place for.
    pub fn replace(&mut self, other: Self) {
        let Self { space, rules, clock, bins, .. } = other;
        let former_space = std::mem::replace(&mut self.space, space);
        self.former_space.get_or_insert(former_space);
        let mut former = std::mem::replace(&mut self.bins, bins).into_iter();
        for id in 0..former.len().max(self.bins.len()) {
            let was = former.next().unwrap_or_default();
            if was != Bin::default() || self.bins.get(id).is_some_and(|bin| *bin != was) {
                self.former_bins.entry(id as BinId).or_insert(was);
            }
        }
        self.bins.iter_mut().for_each(|bin| bin.trim(&rules));
        (self.rules, self.clock) = (rules, clock);
    }

    /// The difference since the last call. Winners must have been [stored](Self::stored) first.
    pub fn take_changes(&mut self) -> Changes {
        self.refresh_bests();
        let former_space = self.former_space.take().filter(|former| *former != self.space);
        let mut changes = Changes { former_space, ..Changes::default() };
        let gone = Bin::default();
        for (id, was) in std::mem::take(&mut self.former_bins) {
            let now = self.bins.get(id as usize).unwrap_or(&gone);
            changes.removed.extend(was.without(now).map(|member| (id, member.clone())));
            changes.added.extend(now.without(&was).map(|member| (id, member.clone())));
            if now.threshold != was.threshold {
                changes.thresholds.push((id, now.threshold));
            }
        }
        for row in changes.removed.iter().filter_map(|(_, member)| member.row) {
            self.homes.remove(&row);
        }
        let added = changes.added.iter().filter_map(|(bin, member)| Some((member.row?, *bin)));
        self.homes.extend(added);
        changes
    }

    /// A bin about to change.
    fn edit(&mut self, id: BinId) -> &mut Bin {
        let bin = &mut self.bins[id as usize];
        self.former_bins.entry(id).or_insert_with(|| bin.clone());
        bin
    }
}
