//! A bin whose feasible members are a Pareto front.

use super::bin::{Bin, Member, Score};
use crate::extensions::search::pareto::{self, covers};

impl Bin {
    pub(super) fn objectives(&self) -> impl Iterator<Item = &[f64]> {
        self.population(true).iter().map(|member| &*member.score.objectives)
    }

    /// Whether some member is as good as a feasible `score` in every objective.
    pub(super) fn covers(&self, score: &Score) -> bool {
        self.objectives().any(|held| covers(held, &score.objectives))
    }

    /// Adds a feasible member that nothing [covers](Self::covers).
    pub(super) fn join_front(&mut self, member: Member, keep: usize) {
        self.members.retain(|held| held.pinned || !beats(&member, held));
        self.insert(member);
        self.thin(keep);
    }

    /// Drops the members that are not on the front, unless they are pinned, and then thins it.
    pub(super) fn trim_front(&mut self, keep: usize) {
        let stays = Vec::from_iter(self.members.iter().map(|it| it.pinned || !self.is_beaten(it)));
        let mut stays = stays.into_iter();
        self.members.retain(|_| stays.next() == Some(true));
        self.thin(keep);
    }

    fn is_beaten(&self, member: &Member) -> bool {
        self.population(true).iter().any(|other| beats(other, member))
    }

    /// Drops the most crowded of the front, and of equals the youngest, until it has no more than
    /// `keep` or all of it is pinned.
    fn thin(&mut self, keep: usize) {
        while self.population(true).len() > keep {
            let members = self.population(true).iter().enumerate();
            let mut front =
                Vec::from_iter(members.filter(|(_, it)| !(it.pinned && self.is_beaten(it))));
            front.sort_by_key(|(_, member)| (member.serial, member.row));
            let points = Vec::from_iter(front.iter().map(|(_, it)| &*it.score.objectives));
            let free =
                front.iter().zip(pareto::crowding(&points)).filter(|((_, it), _)| !it.pinned);
            match free.rev().min_by(|a, b| a.1.total_cmp(&b.1)) {
                Some((&(place, _), _)) if front.len() > keep => self.members.remove(place),
                _ => return,
            };
        }
    }
}

/// Whether `a` dominates `b`, or ties with it and is older. Only feasible members compete.
fn beats(a: &Member, b: &Member) -> bool {
    let (own, other) = (&a.score.objectives, &b.score.objectives);
    b.score.feasible()
        && covers(own, other)
        && (own != other || (a.serial, a.row) < (b.serial, b.row))
}
