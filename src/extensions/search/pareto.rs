//! Comparing by several objectives at once, of which more is always better.

use crate::interrupt::until_raised;

/// The work of a hypervolume can grow with the points to the power of this.
pub const MAX_OBJECTIVES: usize = 6;

/// Whether `a` is at least as good as `b` in every objective.
pub fn covers(a: &[f64], b: &[f64]) -> bool {
    a.iter().zip(b).all(|(a, b)| a >= b)
}

pub fn dominates(a: &[f64], b: &[f64]) -> bool {
    covers(a, b) && a != b
}

/// NSGA-II's crowding distance of each point: the gaps between its two neighbours along each
/// objective, as shares of that one's range. The points at either end have an infinite one.
pub fn crowding(points: &[&[f64]]) -> Vec<f64> {
    let mut distances = vec![0.0; points.len()];
    for objective in 0..points.first().map_or(0, |point| point.len()) {
        let at = |index: usize| points[index][objective];
        let mut order: Vec<usize> = (0..points.len()).collect();
        order.sort_by(|a, b| at(*a).total_cmp(&at(*b)));
        let (least, most) = (order[0], order[order.len() - 1]);
        let range = at(most) - at(least);
        for three in order.windows(3).filter(|_| range.is_normal()) {
            distances[three[1]] += (at(three[2]) - at(three[0])) / range;
        }
        (distances[least], distances[most]) = (f64::INFINITY, f64::INFINITY);
    }
    distances
}

/// The indexes of `points` in NSGA-II's order: front by front, and in each the least crowded first.
pub fn order(points: &[&[f64]]) -> Vec<usize> {
    // In this order, whatever dominates a point comes before it.
    let mut descending: Vec<usize> = (0..points.len()).collect();
    descending
        .sort_by(|a, b| points[*b].partial_cmp(points[*a]).unwrap_or(std::cmp::Ordering::Equal));
    let mut fronts: Vec<Vec<usize>> = Vec::new();
    for index in until_raised(descending) {
        let is_beaten_in =
            |front: &Vec<usize>| front.iter().any(|it| dominates(points[*it], points[index]));
        let first_open = fronts.partition_point(is_beaten_in);
        fronts.resize_with(fronts.len().max(first_open + 1), Vec::new);
        fronts[first_open].push(index);
    }
    let by_crowding = |mut front: Vec<usize>| {
        front.sort_unstable();
        let distances = crowding(&front.iter().map(|it| points[*it]).collect::<Vec<_>>());
        let mut ranked: Vec<(f64, usize)> = distances.into_iter().zip(front).collect();
        ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
        ranked.into_iter().map(|(_, index)| index)
    };
    fronts.into_iter().flat_map(by_crowding).collect()
}

/// How far a point lies above the reference in each objective. Those that there are not count as 1.
type Corner = [f64; MAX_OBJECTIVES];

fn corner(point: &[f64], reference: &[f64]) -> Corner {
    std::array::from_fn(|it| point.get(it).map_or(1.0, |x| (x - reference[it]).max(0.0)))
}

/// The volume that lies above `reference` and that some point dominates.
pub fn hypervolume<'a>(points: impl Iterator<Item = &'a [f64]>, reference: &[f64]) -> f64 {
    union(points.map(|point| corner(point, reference)).collect(), reference.len())
}

/// What `point` would add to the hypervolume of `others`.
pub fn gain<'a>(point: &[f64], others: impl Iterator<Item = &'a [f64]>, reference: &[f64]) -> f64 {
    let others: Vec<Corner> = others.map(|other| corner(other, reference)).collect();
    exclusive(&corner(point, reference), &others, reference.len())
}

/// The volume of the union of the boxes up to `corners`, in their first `dimensions`. This is the
/// method of While, Bradstreet and Barone: each box adds what the taller ones leave of its base.
fn union(mut corners: Vec<Corner>, dimensions: usize) -> f64 {
    let last = dimensions - 1;
    corners.sort_by(|a, b| b[last].total_cmp(&a[last]));
    let (mut volume, mut taller, mut widest) = (0.0, Vec::new(), 0.0);
    for corner in until_raised(corners) {
        let base = match dimensions {
            1 => return corner[0],
            2 => (corner[0] - widest).max(0.0),
            _ => exclusive(&corner, &taller, last),
        };
        if base > 0.0 && corner[last] > 0.0 {
            volume += base * corner[last];
            widest = corner[0];
            taller.push(corner);
        }
    }
    volume
}

fn exclusive(corner: &Corner, others: &[Corner], dimensions: usize) -> f64 {
    if others.iter().any(|other| covers(&other[..dimensions], corner)) {
        return 0.0;
    }
    let shared = others.iter().map(|other| std::array::from_fn(|it| other[it].min(corner[it])));
    (corner[..dimensions].iter().product::<f64>() - union(shared.collect(), dimensions)).max(0.0)
}
