//! Finding the pairs of rows that are near each other.

use rstar::RTree;
use rstar::primitives::GeomWithData;

use super::Clustering;
use crate::error::{Result, error};
use crate::geometry::Point;
use crate::interrupt::Interrupt;

/// Near pairs in one clustering. Each costs about 70 bytes, so this is a third of a gigabyte.
const MAX_NEAR_PAIRS: usize = 5_000_000;

/// Beyond this a coordinate's square, which the index computes, would overflow.
const MAX_COORDINATE: f64 = 1e150;

/// rstar packs this many in a tenth of a second, and cannot be interrupted meanwhile.
const ROWS_PER_TREE: usize = 1 << 18;

type Entry<const AXES: usize> = GeomWithData<[f64; AXES], usize>;

/// Two rows within reach of each other, `low < high`.
pub struct Pair {
    pub low: usize,
    pub high: usize,
    pub distance: f64,
}

enum Trees {
    /// An index that splits along a constant axis wastes a third of its levels.
    Flat(Vec<RTree<Entry<2>>>),
    Solid(Vec<RTree<Entry<3>>>),
}

/// The search for every pair within reach. It offers candidates, and is told their distances.
pub struct NearPairs {
    trees: Trees,
    slack: f64,
    /// The row whose candidates come next.
    next: usize,
    /// Sorted by `low`, then `high`.
    pub(super) found: Vec<Pair>,
}

impl NearPairs {
    /// `slack` is the most by which the distance falls short of the straight line. With infinity
    /// every pair is a candidate.
    pub fn new(clustering: &Clustering<'_>, slack: f64, interrupt: &Interrupt) -> Result<Self> {
        for (clause, length) in [("WITHIN", clustering.radius), ("MARGIN", clustering.margin())] {
            if length < 0.0 || length.is_nan() {
                return Err(error!(
                    Invalid,
                    "{clause} needs a distance of 0 or more, not {length}"
                ));
            }
        }
        let positions = clustering.positions;
        let mut coordinates = positions.iter().flat_map(|position| position.to_array());
        if let Some(bad) = coordinates.find(|c| c.is_nan() || c.abs() > MAX_COORDINATE) {
            return Err(error!(
                Invalid,
                "cannot cluster by a position with the coordinate {bad:e}"
            ));
        }
        let trees = match positions.windows(2).all(|two| two[0].z == two[1].z) {
            true => Trees::Flat(trees(entries(positions), ROWS_PER_TREE, interrupt)?),
            false => Trees::Solid(trees(entries(positions), ROWS_PER_TREE, interrupt)?),
        };
        Ok(Self { trees, slack, next: 0, found: Vec::new() })
    }

    /// The next pairs that may be within reach, about as many as are `wanted`, or `None` at the end.
    /// They come sorted, the lower row first.
    pub fn candidates(
        &mut self,
        clustering: &Clustering<'_>,
        wanted: usize,
    ) -> Option<Vec<(usize, usize)>> {
        // The index compares squares, which round differently: ask for a little more, then recheck.
        let generous = |reach: f64| (reach + self.slack) * (1.0 + 1e-9);
        let (positions, probe) =
            (clustering.positions, generous(clustering.longest_reach()).powi(2));
        let (rows, mut pairs) = (self.next..positions.len().min(self.next + wanted), Vec::new());
        for low in rows.clone() {
            let first = pairs.len();
            let mut offer = |high: usize| {
                if low < high
                    && positions[low].distance(positions[high])
                        <= generous(clustering.reach(low, high))
                {
                    pairs.push((low, high));
                }
            };
            match &self.trees {
                Trees::Flat(trees) => around(trees, positions[low], probe).for_each(&mut offer),
                Trees::Solid(trees) => around(trees, positions[low], probe).for_each(&mut offer),
            }
            pairs[first..].sort_unstable();
            self.next = low + 1;
            if pairs.len() >= wanted {
                break;
            }
        }
        (!rows.is_empty()).then_some(pairs)
    }

    /// Takes the distances of the latest candidates. NaN and infinity mean "not near".
    pub fn measured(
        &mut self,
        clustering: &Clustering<'_>,
        pairs: &[(usize, usize)],
        distances: &[f64],
    ) -> Result<()> {
        let measured = pairs.iter().zip(distances).map(|(&(low, high), &distance)| Pair {
            low,
            high,
            distance,
        });
        self.found.extend(measured.filter(|it| it.distance <= clustering.reach(it.low, it.high)));
        if self.found.len() > MAX_NEAR_PAIRS {
            return Err(error!(Limit, "more than {MAX_NEAR_PAIRS} pairs of rows are within reach")
                .with_hint("lower WITHIN, or cluster fewer rows"));
        }
        Ok(())
    }
}

fn key<const AXES: usize>(position: Point) -> [f64; AXES] {
    std::array::from_fn(|axis| position.to_array()[axis])
}

fn entries<const AXES: usize>(positions: &[Point]) -> Vec<Entry<AXES>> {
    positions
        .iter()
        .enumerate()
        .map(|(row, &position)| GeomWithData::new(key(position), row))
        .collect()
}

fn around<const AXES: usize>(
    trees: &[RTree<Entry<AXES>>],
    centre: Point,
    squared_reach: f64,
) -> impl Iterator<Item = usize> {
    let near =
        trees.iter().flat_map(move |tree| tree.locate_within_distance(key(centre), squared_reach));
    near.map(|entry| entry.data)
}

/// Trees of at most `most` entries each, side by side along the first axis.
pub(super) fn trees<const AXES: usize>(
    mut entries: Vec<Entry<AXES>>,
    most: usize,
    interrupt: &Interrupt,
) -> Result<Vec<RTree<Entry<AXES>>>> {
    interrupt.check()?;
    if entries.len() <= most {
        return Ok(vec![RTree::bulk_load(entries)]);
    }
    let half = entries.len() / 2;
    entries.select_nth_unstable_by(half, |a, b| a.geom()[0].total_cmp(&b.geom()[0]));
    let mut upper = trees(entries.split_off(half), most, interrupt)?;
    upper.extend(trees(entries, most, interrupt)?);
    Ok(upper)
}
