//! What became of the candidates of one offer, as RETURNING sees it.

use rustc_hash::FxHashMap;

use super::member_table::MemberTable;
use super::offered::Offered;
use crate::engine::extension::Context;
use crate::error::Result;
use crate::extensions::search::archive::{Candidate, NO_BIN, Score, Verdict};
use crate::value::{Array, Row, Type, Value};

/// What RETURNING knows of each candidate, beside its own columns.
pub const VERDICT: [(&str, Type); 10] = [
    ("candidate", Type::Integer),
    ("member", Type::Integer),
    ("parents", Type::List),
    ("bin", Type::Integer),
    ("behaviour", Type::Vector),
    ("fitness", Type::Real),
    ("feasible", Type::Bool),
    ("violations", Type::Integer),
    ("improvement", Type::Real),
    ("outcome", Type::Text),
];

/// What it also knows in an archive by novelty, and in one of fronts.
pub const NOVELTY: [(&str, Type); 2] = [("novelty", Type::Real), ("competition", Type::Integer)];
pub const FRONT: [(&str, Type); 1] = [("objectives", Type::Vector)];

pub struct Generation<'a> {
    pub offered: Offered<'a>,
    pub candidates: Vec<Candidate>,
    pub verdicts: Vec<Verdict>,
    /// Of the candidates that are stored by now.
    pub ids: Vec<Option<i64>>,
}

impl Generation<'_> {
    /// The candidates' columns, then those of [`VERDICT`] and the `extras`. There must be a candidate.
    pub fn returned(
        &self,
        context: &Context<'_>,
        source: &MemberTable,
        extras: &[(&str, Type)],
    ) -> Result<Vec<Array>> {
        let members = self.ids.iter().zip(&self.verdicts);
        let members = members.map(|(id, verdict)| id.filter(|_| verdict.outcome.is_member()));
        let verdict: [Array; VERDICT.len()] = [
            (1..=self.ids.len()).map(Value::from).collect(),
            members.map(Value::from).collect(),
            self.parents()?,
            self.of_verdicts(|it| Some(it.bin).filter(|bin| *bin != NO_BIN)),
            self.behaviours(),
            self.of_scores(|it| it.fitness),
            self.of_scores(Score::feasible),
            self.of_scores(|it| it.violations),
            self.of_verdicts(|it| it.improvement),
            self.outcomes(),
        ];
        let extras = extras.iter().map(|(name, _)| match *name {
            "novelty" => self.of_verdicts(|it| it.surroundings.map(|it| it.novelty)),
            "competition" => self.of_verdicts(|it| it.surroundings.map(|it| it.competition)),
            _ => {
                self.of_scores(|it| it.feasible().then(|| Value::Vector(it.objectives[..].into())))
            }
        });
        Ok(self.own_columns(context, source)?.into_iter().chain(verdict).chain(extras).collect())
    }

    fn own_columns(&self, context: &Context<'_>, source: &MemberTable) -> Result<Vec<Array>> {
        let (table, mut columns) = (&source.table, self.offered.columns.clone());
        let ids = self.ids.iter().enumerate();
        // Storing fills in the columns of an object, and those that are generated from the id.
        if source.objects.is_none() && !table.columns.iter().any(|it| it.generated) {
            let key = &mut columns[source.key];
            *key = ids.map(|(index, id)| id.map_or_else(|| key.get(index), Value::from)).collect();
            return Ok(columns);
        }
        let row = |(index, id): (usize, &Option<i64>)| -> Result<Row> {
            let (mut row, width) = (self.offered.row(index), table.columns.len());
            if let (None, Some(id)) = (self.candidates[index].row, *id) {
                row.splice(..width, source.row(context.store, id)?.into_iter().take(width));
            }
            Ok(row)
        };
        Ok(Array::columns_of(ids.map(row).collect::<Result<_>>()?, columns.len()))
    }

    fn parents(&self) -> Result<Array> {
        let none = Value::List([].into());
        let list = |index| match self.offered.parents(index)? {
            parents if parents.is_empty() => Ok(none.clone()),
            parents => Ok(parents.into_vec().into()),
        };
        (0..self.ids.len()).map(list).collect()
    }

    fn behaviours(&self) -> Array {
        let numbers = self.candidates.iter().flat_map(|it| &it.score.behaviour).copied();
        match self.candidates[0].score.behaviour.len() {
            0 => Array::Constant(Value::Vector([].into())),
            width => Array::of_vectors(width, numbers.collect()),
        }
    }

    fn outcomes(&self) -> Array {
        let mut names = FxHashMap::<_, Value>::default();
        self.of_verdicts(|Verdict { outcome, .. }| {
            names.entry(*outcome).or_insert_with(|| outcome.name().into()).clone()
        })
    }

    fn of_scores<T: Into<Value>>(&self, value: impl Fn(&Score) -> T) -> Array {
        self.candidates.iter().map(|candidate| value(&candidate.score).into()).collect()
    }

    fn of_verdicts<T: Into<Value>>(&self, mut value: impl FnMut(&Verdict) -> T) -> Array {
        self.verdicts.iter().map(|verdict| value(verdict).into()).collect()
    }
}
