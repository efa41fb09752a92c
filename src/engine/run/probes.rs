//! What each of a batch of outer rows asks of a lookup's index.

use super::evaluate::{Arguments, Frame};
use super::scan::place_of;
use crate::engine::plan::{Lookup, Way};
use crate::error::Result;
use crate::geometry::{Bounds, Shape};
use crate::value::Array;

/// They are numbered from 0.
pub struct Probes {
    /// The outer row of each.
    pub rows: Vec<u32>,
    ways: usize,
    /// Probe after probe, what it seeks in each way.
    sought: Vec<Option<Sought>>,
    /// NULL unless the nearest rows are wanted.
    targets: Array,
}

#[derive(Clone, Copy)]
pub struct Sought {
    pub digest: u64,
    pub region: Bounds,
    /// Whether a row must have a place to match.
    pub is_confined: bool,
}

impl Probes {
    pub fn new(frame: Frame<'_>, lookup: &Lookup, rows: Vec<u32>) -> Result<Self> {
        let (ways, mut targets) = (lookup.ways.len(), Array::NULL);
        if let Some(expr) = &lookup.target {
            targets = frame.project(std::slice::from_ref(expr), &rows)?.remove(0);
            let check = |probe| place_of(&targets.lend(probe)).map(drop);
            (0..rows.len()).try_for_each(check).map_err(|cause| cause.at(expr.span))?;
        }
        let mut probes = Self { sought: vec![None; rows.len() * ways], rows, ways, targets };
        for (number, way) in lookup.ways.iter().enumerate() {
            probes.seek(frame, number, way)?;
        }
        Ok(probes)
    }

    fn seek(&mut self, frame: Frame<'_>, number: usize, way: &Way) -> Result<()> {
        let mut asking = self.rows.clone();
        frame.filter(&way.outer_guards, &mut asking)?;
        let digests = frame.digests(&way.outer_keys, &way.null_matches, &asking)?;
        let mut operands = frame.project(&way.region.operands, &asking)?;
        let (is_confined, mut values, mut probe) = (way.region.is_bounded(), Arguments::new(), 0);
        for (place, (row, digest)) in asking.into_iter().zip(digests).enumerate() {
            while self.rows[probe] != row {
                probe += 1;
            }
            let region = match is_confined {
                true => {
                    values.clear();
                    values.extend(operands.iter_mut().map(|operand| operand.remove(place)));
                    way.region.bounds(&values)?
                }
                false => Some(Bounds::EVERYWHERE),
            };
            if let (Some(digest), Some(region)) = (digest, region) {
                self.sought[probe * self.ways + number] =
                    Some(Sought { digest, region, is_confined });
            }
        }
        Ok(())
    }

    /// None for a way in which it can match nothing.
    #[inline]
    pub fn sought(&self, probe: usize) -> &[Option<Sought>] {
        &self.sought[probe * self.ways..][..self.ways]
    }

    #[inline]
    pub fn target(&self, probe: usize) -> Option<Shape<'_>> {
        self.targets.shape(probe)
    }
}
