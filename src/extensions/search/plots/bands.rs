//! Summing up the points of a curve that share an x, as runs with several seeds do.

use super::draw::Mark;
use crate::error::{Error, Result};
use crate::extensions::search::maths;
use crate::geometry::Point;

#[derive(Clone, Copy)]
pub enum Band {
    /// The mean, and one standard deviation either side.
    Deviation,
    /// The mean, and one standard error either side.
    Error,
    /// The median, between the quartiles.
    Quartiles,
    /// The mean, between the least and the greatest.
    Range,
}

impl Band {
    const NAMES: [(&str, Self); 4] = [
        ("deviation", Self::Deviation),
        ("error", Self::Error),
        ("quartiles", Self::Quartiles),
        ("range", Self::Range),
    ];

    pub fn named(name: &str) -> Result<Self> {
        let found = Self::NAMES.iter().find(|(known, _)| known.eq_ignore_ascii_case(name));
        found.map(|(_, band)| *band).ok_or_else(|| {
            let names = Self::NAMES.map(|(name, _)| name);
            Error::unknown("band", name, names)
                .with_hint(format!("the bands are {}", names.join(", ")))
        })
    }

    /// The mark for `points`, which have one x.
    pub fn mark(self, points: &[Point]) -> Mark {
        let mut heights: Vec<f64> = points.iter().map(|point| point.y).collect();
        heights.sort_by(f64::total_cmp);
        let quantile = |share: f64| {
            let place = share * (heights.len() - 1) as f64;
            let (below, above) = (heights[place as usize], heights[place.ceil() as usize]);
            below + place.fract() * (above - below)
        };
        let (mean, deviation) =
            (maths::mean(&heights), maths::variance(&heights, 1).max(0.0).sqrt());
        let about_mean = |reach: f64| (mean, [mean - reach, mean + reach]);
        let (y, band) = match self {
            Self::Deviation => about_mean(deviation),
            Self::Error => about_mean(deviation / (heights.len() as f64).sqrt()),
            Self::Quartiles => (quantile(0.5), [quantile(0.25), quantile(0.75)]),
            Self::Range => (mean, [quantile(0.0), quantile(1.0)]),
        };
        Mark { at: Point { y, ..points[0] }, band }
    }
}
