//! Finding the pairs of rows that are near each other.

use rstar::RTree;
use rstar::primitives::GeomWithData;

use super::{Clustering, Measure};
use crate::error::{Result, error};
use crate::interrupt::Interrupt;

/// Near pairs in one clustering. Each costs about 70 bytes, so this is a third of a gigabyte.
pub const MAX_NEAR_PAIRS: usize = 5_000_000;

/// Beyond this a coordinate's square, which the index computes, would overflow.
const MAX_COORDINATE: f64 = 1e150;

/// Pairs measured in one call: enough to keep every thread busy.
const BATCH: usize = 4096;

/// Two rows within reach of each other, `low < high`.
pub struct Pair {
    pub low: usize,
    pub high: usize,
    pub distance: f64,
}

/// Every pair within reach, sorted by `low`, then `high`.
pub fn near(
    clustering: &Clustering<'_>,
    measure: Option<&mut Measure<'_>>,
    interrupt: &Interrupt,
) -> Result<Vec<Pair>> {
    let mut coordinates = clustering.positions.iter().flat_map(|position| position.to_array());
    if let Some(bad) = coordinates.find(|c| c.is_nan() || c.abs() > MAX_COORDINATE) {
        return Err(error!(Invalid, "cannot cluster by a position with the coordinate {bad:e}"));
    }
    // An index that splits along a constant axis wastes a third of its levels.
    let mut pairs = if clustering.positions.windows(2).all(|two| two[0].z == two[1].z) {
        in_a_straight_line::<2>(clustering, interrupt)?
    } else {
        in_a_straight_line::<3>(clustering, interrupt)?
    };
    if let Some(measure) = measure {
        for batch in pairs.chunks_mut(BATCH) {
            interrupt.check()?;
            let rows: Vec<_> = batch.iter().map(|pair| (pair.low, pair.high)).collect();
            for (pair, distance) in batch.iter_mut().zip(measure(&rows)?) {
                pair.distance = distance;
            }
        }
        pairs.retain(|pair| pair.distance <= clustering.reach(pair.low, pair.high));
    }
    Ok(pairs)
}

fn in_a_straight_line<const AXES: usize>(
    clustering: &Clustering<'_>,
    interrupt: &Interrupt,
) -> Result<Vec<Pair>> {
    let positions = clustering.positions;
    let key =
        |row: usize| -> [f64; AXES] { std::array::from_fn(|axis| positions[row].to_array()[axis]) };
    let entries = (0..positions.len()).map(|row| GeomWithData::new(key(row), row));
    let index = RTree::bulk_load(entries.collect());
    // The index compares squares, which round differently: ask for a little more, then recheck.
    let probe = ((clustering.radius + clustering.margin()) * (1.0 + 1e-9)).powi(2);

    let mut pairs = Vec::new();
    for low in 0..positions.len() {
        if low % 256 == 0 {
            interrupt.check()?;
        }
        let first = pairs.len();
        for high in index.locate_within_distance(key(low), probe).map(|entry| entry.data) {
            let distance = positions[low].distance(positions[high]);
            if low < high && distance <= clustering.reach(low, high) {
                pairs.push(Pair { low, high, distance });
            }
        }
        if pairs.len() > MAX_NEAR_PAIRS {
            return Err(error!(Limit, "more than {MAX_NEAR_PAIRS} pairs of rows are within reach")
                .with_hint("lower WITHIN, or cluster fewer rows"));
        }
        pairs[first..].sort_unstable_by_key(|pair| pair.high);
    }
    Ok(pairs)
}
