//! One generation: the old retire, then candidates compete for places in the order offered.

use std::collections::BTreeMap;

use rustc_hash::FxHashSet;

use super::novelty::{Seats, Surroundings};
use super::{Archive, BinId, Contest, EMPTY, Member, Score};
use crate::error::Result;
use crate::extensions::search::pareto;
use crate::interrupt::Interrupt;

#[derive(Clone, Debug)]
pub struct Candidate {
    /// Its id, if it is stored already.
    pub row: Option<i64>,
    pub score: Score,
}

/// What became of a candidate by the end of its generation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// Kept, in a bin that had no member of its population before this generation; or
    /// kept for its novelty.
    New,
    Kept,
    Rejected,
    /// Turned away as a member already, or as an exact copy of one.
    Duplicate,
}

impl Outcome {
    pub fn is_member(self) -> bool {
        matches!(self, Self::New | Self::Kept)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::New => "new",
            Self::Kept => "kept",
            Self::Rejected => "rejected",
            Self::Duplicate => "duplicate",
        }
    }
}

pub const NO_BIN: BinId = 0;

#[derive(Clone, Copy, Debug)]
pub struct Verdict {
    /// [`NO_BIN`] for a candidate that has no place.
    pub bin: BinId,
    pub outcome: Outcome,
    /// Its fitness less its bin's threshold or, failing that, the best of its population there,
    /// as the generation began; in an empty bin, its whole fitness. On a front it is the gain in
    /// hypervolume, and by novelty the rival is the nearest member.
    pub improvement: f64,
    pub surroundings: Option<Surroundings>,
    pub(super) serial: u64,
}

impl Archive {
    /// Runs one generation. `fingerprint` hashes a candidate's content, given its index, and is
    /// asked only about the few that matter. After an error the archive must be discarded.
    pub fn offer(
        &mut self,
        candidates: &[Candidate],
        fingerprint: impl Fn(usize) -> Result<u64>,
        interrupt: &Interrupt,
    ) -> Result<Vec<Verdict>> {
        self.retire();
        self.refresh_bests();
        let serials = self.clock.evaluations + 1..;
        let mut verdicts: Vec<Verdict> = serials
            .zip(candidates)
            .map(|(serial, one)| self.appraise(serial, &one.score))
            .collect();
        self.raise_thresholds(candidates, &verdicts);
        let mut seats = match self.rules.contest {
            Contest::Novelty(novelty) => {
                self.survey(novelty, candidates, &mut verdicts, interrupt)?
            }
            _ => Seats::default(),
        };

        let mut offered = FxHashSet::default();
        for (index, (candidate, verdict)) in candidates.iter().zip(&mut verdicts).enumerate() {
            if index % 1024 == 0 {
                interrupt.check()?;
            }
            let known = |row| self.homes.contains_key(&row) || !offered.insert(row);
            if candidate.row.is_some_and(known) {
                verdict.outcome = Outcome::Duplicate;
            } else if verdict.bin != NO_BIN {
                let refusal = self.admit(candidate, verdict, &mut seats, || fingerprint(index))?;
                verdict.outcome = refusal.unwrap_or(verdict.outcome);
            }
        }
        // Later candidates may have split an earlier one's bin, or taken its place.
        for (candidate, verdict) in candidates.iter().zip(&mut verdicts) {
            if verdict.bin != NO_BIN && !self.space.is_leaf(verdict.bin) {
                verdict.bin = self.space.locate(&candidate.score.behaviour);
            }
            let bin = &self.bins[verdict.bin as usize];
            if verdict.outcome.is_member()
                && bin.place_of(&candidate.score, verdict.serial).is_none()
            {
                verdict.outcome = Outcome::Rejected;
            }
        }
        self.clock.generations += 1;
        self.clock.evaluations += candidates.len() as u64;
        Ok(verdicts)
    }

    /// Records the row that a winner of the last offer is stored as, and whether an archive made it.
    pub fn stored(&mut self, winner: &Verdict, score: &Score, row: i64, made: bool) {
        let bin = self.edit(winner.bin);
        if let Some(place) = bin.place_of(score, winner.serial) {
            (bin.members[place].row, bin.members[place].made) = (Some(row), made);
        }
    }

    fn retire(&mut self) {
        let Some(lifespan) = self.rules.lifespan else { return };
        let now = self.clock.generations;
        let stays = |member: &Member| member.pinned || now.saturating_sub(member.born) < lifespan;
        for bin in 1..=self.space.last() {
            if !self.bins[bin as usize].members.iter().all(stays) {
                let members = &mut self.edit(bin).members;
                let retired: Vec<Member> = members.extract_if(.., |one| !stays(one)).collect();
                // Forgotten at once, so that this very generation may offer them again.
                for row in retired.iter().filter_map(|member| member.row) {
                    self.homes.remove(&row);
                }
            }
        }
    }

    /// The verdict on a candidate, supposing that it stays.
    fn appraise(&self, serial: u64, score: &Score) -> Verdict {
        let id = if score.has_place() { self.space.locate(&score.behaviour) } else { NO_BIN };
        let bin = &self.bins[id as usize];
        let leader = match score.feasible() {
            true => Some(self.bests[id as usize]).filter(|best| *best > EMPTY),
            false => bin.population(false).first().map(|leader| leader.score.fitness),
        };
        let bar = match self.rules.threshold {
            Some(threshold) if score.feasible() => bin.threshold.unwrap_or(threshold.start),
            _ => leader.unwrap_or(0.0),
        };
        let improvement = match self.rules.reference() {
            Some(reference) if score.feasible() => {
                pareto::gain(&score.objectives, bin.objectives(), reference)
            }
            _ => score.fitness - bar,
        };
        let outcome = match leader {
            _ if id == NO_BIN => Outcome::Rejected,
            Some(_) => Outcome::Kept,
            None => Outcome::New,
        };
        Verdict { bin: id, outcome, improvement, surroundings: None, serial }
    }

    /// Moves each bar as if all that cleared it had come one by one with their mean fitness,
    /// which makes the result independent of their order.
    fn raise_thresholds(&mut self, candidates: &[Candidate], verdicts: &[Verdict]) {
        let Some(threshold) = self.rules.threshold else { return };
        let mut cleared: BTreeMap<BinId, (i32, f64)> = BTreeMap::new();
        for (candidate, verdict) in candidates.iter().zip(verdicts) {
            if candidate.score.feasible() && verdict.improvement > 0.0 {
                let (count, total) = cleared.entry(verdict.bin).or_default();
                *count += 1;
                *total += candidate.score.fitness;
            }
        }
        for (bin, (count, total)) in cleared {
            let inertia = (1.0 - threshold.rate).powi(count);
            let bar = self.edit(bin).threshold.get_or_insert(threshold.start);
            *bar = inertia * *bar + (1.0 - inertia) * total / f64::from(count);
        }
    }

    /// Gives a candidate a place, or says why not.
    fn admit(
        &mut self,
        candidate @ Candidate { row, score }: &Candidate,
        verdict: &Verdict,
        seats: &mut Seats,
        fingerprint: impl Fn() -> Result<u64>,
    ) -> Result<Option<Outcome>> {
        let mut bin = verdict.bin;
        if self.is_plainly_beaten(bin, score) {
            return Ok(Some(Outcome::Rejected));
        }
        if !self.space.is_leaf(bin) {
            bin = self.space.locate(&score.behaviour);
        }
        let mut twins = self.bins[bin as usize].scoring(score).peekable();
        let known = twins.peek().map(|_| fingerprint()).transpose()?;
        if twins.any(|twin| Some(twin.fingerprint) == known) {
            return Ok(Some(Outcome::Duplicate));
        }
        drop(twins);
        while score.feasible() && self.is_crowded(bin) {
            self.split(bin)?;
            bin = self.space.locate(&score.behaviour);
        }
        let rules = self.rules;
        if !self.bins[bin as usize].has_place_for(score, &rules)
            || !self.contest(seats, candidate, verdict)
        {
            return Ok(Some(Outcome::Rejected));
        }
        let member = Member {
            row: *row,
            score: score.clone(),
            serial: verdict.serial,
            born: self.clock.generations,
            fingerprint: known.map_or_else(fingerprint, Ok)?,
            pinned: false,
            made: false,
        };
        self.edit(bin).admit(member, &rules);
        Ok(None)
    }

    /// Settles most candidates of a long run without reading their bins. A pinned member that
    /// has lost its place could be a candidate's twin, which is another verdict.
    fn is_plainly_beaten(&self, bin: BinId, score: &Score) -> bool {
        self.rules.keep == 1
            && matches!(self.rules.contest, Contest::Fitness)
            && !self.rules.split_when_crowded
            && score.feasible()
            && score.fitness < self.bests[bin as usize]
            && self.bins[bin as usize].members.len() == 1
    }

    fn is_crowded(&self, bin: BinId) -> bool {
        self.rules.split_when_crowded
            && self.bins[bin as usize].population(true).len() >= self.rules.keep
            && (self.space.grid())
                .is_some_and(|grid| grid.depth(bin) < self.rules.deepest && grid.can_split())
    }
}
