//! The order in which rows come nearest first.

use super::tree::Slot;

/// A row by its distance, and then by what settles ties. The two are one number, which is compared
/// without a branch.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ranked {
    pub rank: i128,
    pub slot: Slot,
}

impl Ranked {
    /// The bits of a distance order as it does, since it is never negative.
    #[inline(always)]
    pub fn new(distance: f64, order: i64, slot: Slot) -> Self {
        let order = (order ^ i64::MIN).cast_unsigned();
        Self { rank: i128::from(distance.to_bits()) << 64 | i128::from(order), slot }
    }

    #[inline(always)]
    pub fn distance(self) -> f64 {
        f64::from_bits((self.rank >> 64) as u64)
    }

    #[inline(always)]
    pub fn order(self) -> i64 {
        self.rank as i64 ^ i64::MIN
    }
}
