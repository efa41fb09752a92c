//! Answering a lookup for a batch of outer rows.
//!
//! An index offers candidates for many outer rows, and the conditions are then tested on all of
//! those pairs at once. Where only the first few matches of each row are wanted, a row whose
//! candidates fall short asks again for four times as many.

use std::collections::VecDeque;
use std::sync::Arc;

use super::Run;
use super::batch::{BATCH, Columns, Source, all_rows};
use super::candidates::{Leaders, Searched};
use super::evaluate::{Arguments, Arrays, Frame};
use super::probes::Probes;
use super::scan::MOST_PROBED;
use super::temporary::{SEARCHES_PER_TREE, TemporaryIndex};
use crate::engine::plan::{Lookup, StoredIndex};
use crate::error::Result;
use crate::store::index::Slot;

/// A temporary index takes as long to build as this many candidates for each of its rows take to drop.
const CANDIDATES_PER_ROW: usize = 4;
/// Any index offers about this many candidates in vain for each outer row.
const UNAVOIDABLE_CANDIDATES: usize = 24;

/// What a statement has learnt about one of its lookups.
#[derive(Clone, Default)]
pub struct Experience {
    temporary: Option<Arc<TemporaryIndex>>,
    /// Candidates from the stored index that a temporary one might not have offered.
    waste: usize,
}

/// A lookup under way for one batch of outer rows.
pub struct Probing {
    lookup: Arc<Lookup>,
    outer: Arrays,
    count: u32,
    limit: usize,
    probes: Probes,
    /// The probes that have been answered.
    done: usize,
}

/// Pairs of an outer row and a row that it matches, in the order of both.
pub struct Matches {
    found: Columns,
    pub outer_rows: Vec<u32>,
    pub slots: Vec<Slot>,
    /// The outer rows before this one have no more matches to come.
    pub settled: u32,
}

impl Probing {
    pub fn new(run: &Run<'_>, lookup: &Arc<Lookup>, outer: Arrays, count: usize) -> Result<Self> {
        let frame = Frame { outer: Source::Arrays(&outer), ..run.frame(&[], &[]) };
        let limit = lookup.limit.as_ref().map_or(Ok(usize::MAX), |it| frame.value(it)?.get())?;
        let has_none =
            limit == 0 || lookup.stored.is_none() && run.temporary(lookup)?.rows.is_empty();
        let mut rows = all_rows(if has_none { 0 } else { count });
        frame.filter(&lookup.outer_conditions, &mut rows)?;
        let probes = Probes::new(frame, lookup, rows)?;
        Ok(Self { lookup: Arc::clone(lookup), outer, count: count as u32, limit, probes, done: 0 })
    }

    pub fn is_done(&self) -> bool {
        self.done == self.probes.rows.len()
    }

    /// The matches of the next outer rows: about a batch of them.
    pub fn next(&mut self, run: &Run<'_>) -> Result<Matches> {
        let since = run.clock();
        let mut matches = Matches {
            found: Columns::Arrays(Arc::default()),
            outer_rows: Vec::new(),
            slots: Vec::new(),
            settled: self.count,
        };
        while !self.is_done() {
            if self.probes.sought(self.done).iter().all(Option::is_none) {
                self.done += 1;
                continue;
            }
            let (searched, most_probes) = self.index(run)?;
            matches.found = searched.columns();
            if let Some(answered) = self.search(run, &searched, most_probes, &mut matches)? {
                self.done += answered;
                break;
            }
        }
        matches.settled = self.probes.rows.get(self.done).map_or(self.count, |next| *next);
        run.count_rows(self.lookup.step, 0, matches.slots.len(), since);
        Ok(matches)
    }

    /// The lookup's outputs for each pair.
    pub fn outputs(&self, run: &Run<'_>, matches: &Matches) -> Result<Arrays> {
        let rows = all_rows(matches.slots.len());
        self.over_pairs(run, &matches.found, &matches.outer_rows, &matches.slots, |frame| {
            Ok(frame.project(&self.lookup.outputs, &rows)?)
        })
    }

    fn over_pairs<T>(
        &self,
        run: &Run<'_>,
        found: &Columns,
        outer_rows: &[u32],
        slots: &[Slot],
        work: impl FnOnce(Frame<'_>) -> T,
    ) -> T {
        let (found, outer) = (found.source(), Source::Arrays(&self.outer));
        // The pairs of each outer row stand together. If all are one row's, its values are constants.
        let sole = outer_rows.first().filter(|first| outer_rows.last() == Some(first));
        let row: Option<Arguments> =
            sole.map(|row| self.outer.iter().map(|array| array.get(*row as usize)).collect());
        let outer = row.as_deref().map_or(Source::Picked(&outer, outer_rows), Source::Row);
        work(Frame { run, inputs: Source::Picked(&found, slots), outer })
    }

    /// The index for the next probes, and how many of them it is good for.
    fn index(&self, run: &Run<'_>) -> Result<(Searched, usize)> {
        let (lookup, store, left) =
            (&self.lookup, run.task.store, self.probes.rows.len() - self.done);
        let (Some(StoredIndex { table, columns }), None) =
            (&lookup.stored, run.experience(lookup).temporary)
        else {
            return Ok((Searched::Temporary(run.temporary(lookup)?), left));
        };
        let stored = |index, probes| Ok((Searched::Stored(index, Arc::clone(columns)), probes));
        if let Some(index) = store.index(table)? {
            return stored(index, left);
        }
        if let [Some(next)] = self.probes.sought(self.done)
            && next.is_confined
            && let Some(part) = store.probe(table, &next.region, MOST_PROBED, left as i64)?
        {
            run.note(lookup.step, "the R*Tree was asked");
            return stored(Arc::new(part), 1);
        }
        if left > SEARCHES_PER_TREE {
            return stored(store.build_index(table)?, left);
        }
        // So few probes may need no tree at all.
        run.note(lookup.step, "the table was read");
        store.note_copy(table)?;
        Ok((Searched::Temporary(run.temporary(lookup)?), left))
    }

    /// Finds the matches of up to `most_probes`, and says of how many. None if it has given up on
    /// the stored index.
    fn search(
        &self,
        run: &Run<'_>,
        searched: &Searched,
        most_probes: usize,
        matches: &mut Matches,
    ) -> Result<Option<usize>> {
        let (lookup, probes) = (&*self.lookup, &self.probes);
        let own =
            if matches!(searched, Searched::Stored(..)) { &lookup.own_conditions[..] } else { &[] };
        // One more than are wanted, since a row that is joined to its own table often drops itself.
        let at_first = self.limit.saturating_add((own.len() + lookup.pair_conditions.len()).min(1));
        let mut asks: VecDeque<(usize, usize)> =
            (self.done..self.done + most_probes).map(|it| (it, at_first)).collect();
        let (mut leaders, mut found, mut answered) = (Leaders::default(), Vec::new(), None);
        while !asks.is_empty() {
            run.task.interrupt.check()?;
            let (mut outer_rows, mut slots, mut asked) = (Vec::new(), Vec::new(), Vec::new());
            leaders.offered = 0;
            // A row with many candidates gets a batch to itself, in which its values are constants.
            while slots.len() < if asked.len() == 1 { BATCH / 4 } else { BATCH }
                && leaders.offered < 64 * BATCH
                && let Some((probe, most)) = asks.pop_front()
            {
                let first = slots.len();
                leaders.find(searched, (probes, probe), most, &mut slots);
                asked.push((probe, most, slots.len() - first));
                outer_rows.resize(slots.len(), probes.rows[probe]);
            }
            if answered.is_none() {
                // The probes that did not fit wait for the next call.
                (answered, asks) = (Some(asked.len()), VecDeque::new());
            }
            let mut passed = all_rows(slots.len());
            self.over_pairs(run, &matches.found, &outer_rows, &slots, |frame| {
                frame.filter(own, &mut passed)?;
                frame.filter(&lookup.pair_conditions, &mut passed)
            })?;
            run.count_rows(lookup.step, leaders.offered, 0, None);
            let avoidable =
                leaders.offered.saturating_sub(passed.len() + UNAVOIDABLE_CANDIDATES * asked.len());
            if run.gives_up_on(lookup, searched, avoidable)? {
                return Ok(None);
            }
            let (mut rest, mut end) = (&passed[..], 0);
            for (probe, most, candidates) in asked {
                end += candidates as u32;
                let own_pairs;
                (own_pairs, rest) =
                    rest.split_at(rest.iter().take_while(|pair| **pair < end).count());
                if own_pairs.len() < self.limit && candidates == most {
                    asks.push_back((probe, most.saturating_mul(4)));
                } else {
                    let kept = own_pairs.iter().take(self.limit);
                    found.extend(kept.map(|pair| (probes.rows[probe], slots[*pair as usize])));
                }
            }
        }
        found.sort_by_key(|(row, _)| *row);
        (matches.outer_rows, matches.slots) = found.into_iter().unzip();
        Ok(answered)
    }
}

impl Run<'_> {
    fn experience(&self, lookup: &Lookup) -> Experience {
        self.with_experience(lookup, |experience| experience.clone())
    }

    fn with_experience<T>(&self, lookup: &Lookup, work: impl FnOnce(&mut Experience) -> T) -> T {
        work(self.state.lookups.borrow_mut().entry(std::ptr::from_ref(lookup).addr()).or_default())
    }

    /// The lookup's temporary index, which is built once in a run.
    pub(super) fn temporary(&self, lookup: &Lookup) -> Result<Arc<TemporaryIndex>> {
        if let Some(index) = self.experience(lookup).temporary {
            return Ok(index);
        }
        let index = Arc::new(TemporaryIndex::build(self, lookup)?);
        Ok(self.with_experience(lookup, |it| Arc::clone(it.temporary.insert(index))))
    }

    /// A stored index knows nothing of keys, of the rows' own conditions, or of rows on one spot. A
    /// temporary one takes over once that has cost as much as building it does.
    fn gives_up_on(&self, lookup: &Lookup, searched: &Searched, avoidable: usize) -> Result<bool> {
        let could_do_better = !lookup.ways[0].own_keys.is_empty()
            || !lookup.own_conditions.is_empty()
            || lookup.limit.is_some();
        let (Some(stored), Searched::Stored(..), true) =
            (&lookup.stored, searched, could_do_better && avoidable > 0)
        else {
            return Ok(false);
        };
        let waste = self.with_experience(lookup, |experience| {
            experience.waste += avoidable;
            experience.waste
        });
        let rows = match searched {
            Searched::Stored(index, _) if self.task.store.has_index(&stored.table)? => index.len(),
            _ => usize::MAX,
        };
        if waste / CANDIDATES_PER_ROW <= rows {
            return Ok(false);
        }
        self.note(lookup.step, "a temporary index took over");
        self.temporary(lookup).map(|_| true)
    }
}
