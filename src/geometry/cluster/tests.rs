use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::*;
use crate::interrupt::Interrupt;

/// Sums weights, and forbids a total of 4 so that some links are barred until a third squad joins.
struct Weights<'a>(&'a [f64]);

impl Scorer for Weights<'_> {
    type State = f64;

    fn single(&mut self, row: usize) -> Result<f64> {
        Ok(self.0[row])
    }

    fn merge(&mut self, a: &f64, b: &f64) -> Result<f64> {
        Ok(a + b)
    }

    fn score(&mut self, total: &f64) -> Result<Option<f64>> {
        Ok(Some(*total).filter(|&total| total != 4.0))
    }
}

fn squads(
    clustering: &Clustering<'_>,
    weights: &[f64],
    distance: impl Fn(usize, usize) -> f64,
) -> Vec<usize> {
    let mut near = NearPairs::new(clustering, 0.5, &Interrupt::new()).unwrap();
    while let Some(pairs) = near.candidates(clustering, 7) {
        let distances: Vec<f64> = pairs.iter().map(|&(a, b)| distance(a, b)).collect();
        near.measured(clustering, &pairs, &distances).unwrap();
    }
    let mut merging = Merging::new(&mut near);
    (0..).find_map(|_| merging.advance(clustering, &mut Weights(weights)).unwrap()).unwrap()
}

/// The rule as it is written: look at every two squads, every time.
fn by_the_rule(
    clustering: &Clustering<'_>,
    weights: &[f64],
    distance: impl Fn(usize, usize) -> f64,
) -> Vec<usize> {
    let mut squads: Vec<Vec<usize>> = (0..weights.len()).map(|row| vec![row]).collect();
    loop {
        let mut merges = Vec::new();
        for (i, a) in squads.iter().enumerate() {
            for (j, b) in squads.iter().enumerate().skip(i + 1) {
                let across = || a.iter().flat_map(|&a| b.iter().map(move |&b| (a, b)));
                let score: f64 = a.iter().chain(b).map(|&row| weights[row]).sum();
                let near = across().all(|(a, b)| distance(a, b) <= clustering.reach(a, b));
                if near && score <= clustering.cap && score != 4.0 {
                    let label = |row| clustering.label(row);
                    let kept = across().all(|(a, b)| label(a).is_some() && label(a) == label(b));
                    let spread = across().map(|(a, b)| distance(a, b)).fold(0.0, f64::max);
                    merges.push((!kept, -score, spread, i, j));
                }
            }
        }
        let Some((.., i, j)) = merges.into_iter().min_by(|a, b| a.partial_cmp(b).unwrap()) else {
            let squad_of = |row| squads.iter().find(|squad| squad.contains(&row)).unwrap()[0];
            return (0..weights.len()).map(squad_of).collect();
        };
        let absorbed = squads.remove(j);
        squads[i].extend(absorbed);
    }
}

#[test]
fn squads_follow_the_rule_on_grids_full_of_ties() {
    for seed in 0..240 {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let rows = rng.random_range(0..30);
        let mut whole = |below: u64| rng.random_range(0..below) as f64;
        let positions: Vec<_> =
            (0..rows).map(|_| Point::new(whole(6), whole(6), whole(1 + seed % 2))).collect();
        let weights: Vec<_> = (0..rows).map(|_| whole(1 + seed % 4)).collect();
        let labels: Vec<_> = (0..rows).map(|_| (whole(4) as usize).checked_sub(1)).collect();
        let clustering = Clustering {
            positions: &positions,
            radius: 1.0 + whole(4),
            cap: 3.0 + whole(6),
            keeping: (seed % 3 == 0).then_some(Keeping { labels: &labels, margin: 1.0 }),
        };
        let detour =
            |a: usize, b: usize| if seed % 5 == 0 { ((a + b) % 3) as f64 - 0.5 } else { 0.0 };
        let distance = |a: usize, b: usize| positions[a].distance(positions[b]) + detour(a, b);
        let found = squads(&clustering, &weights, distance);
        assert_eq!(found, by_the_rule(&clustering, &weights, distance), "seed {seed}");
    }
}

#[test]
fn kept_squads_hold_until_a_unit_moves_half_the_margin() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut scatter = |size: f64| Point::new(rng.random(), rng.random(), 0.0) * size;
    let before: Vec<_> = (0..400).map(|_| scatter(100.0)).collect();
    let after: Vec<_> = before.iter().map(|&position| position + scatter(0.7)).collect();
    let run = |positions: &[Point], keeping| {
        let clustering = Clustering { positions, radius: 10.0, cap: f64::INFINITY, keeping };
        squads(&clustering, &[0.0; 400], |a, b| positions[a].distance(positions[b]))
    };
    let squads = run(&before, None);
    let labels: Vec<_> = squads.iter().copied().map(Some).collect();
    assert_ne!(run(&after, None), squads);
    assert_eq!(run(&after, Some(Keeping { labels: &labels, margin: 2.0 })), squads);
}

#[test]
fn each_row_is_in_one_of_several_small_trees() {
    let entry = |row| rstar::primitives::GeomWithData::new([(row * 7 % 10) as f64, 0.0], row);
    let trees = pairs::trees((0..100).map(entry).collect(), 16, &Interrupt::new()).unwrap();
    let mut rows: Vec<usize> = trees.iter().flatten().map(|entry| entry.data).collect();
    rows.sort_unstable();
    assert!(rows.into_iter().eq(0..100) && trees.iter().all(|tree| tree.size() <= 16));
}
