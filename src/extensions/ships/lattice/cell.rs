//! A cell of the lattice, or a step between two.

use std::fmt;
use std::ops::{Add, AddAssign, Index, IndexMut, Mul, Neg, Sub};

use serde::{Deserialize, Serialize};

use super::{Axis, Direction};
use crate::geometry::Point;

/// A cell, an offset or an extent. Cells order by x, then y, then z.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Cell {
    pub x: i32,
    pub y: i32,
    pub z: i32,
}

impl Cell {
    pub const ZERO: Self = Self::splat(0);
    pub const ONE: Self = Self::splat(1);

    /// The largest coordinate, either way. Any sum or difference of two still fits in an `i32`,
    /// with room for a block's own extent.
    pub const REACH: i32 = 1_000_000_000;

    #[inline]
    pub const fn new(x: i32, y: i32, z: i32) -> Self {
        Self { x, y, z }
    }

    #[inline]
    pub const fn splat(coordinate: i32) -> Self {
        Self::new(coordinate, coordinate, coordinate)
    }

    #[inline]
    pub fn map(self, f: impl Fn(i32) -> i32) -> Self {
        Self::new(f(self.x), f(self.y), f(self.z))
    }

    /// Combines the two cells axis by axis.
    #[inline]
    pub fn zip(self, other: Self, f: impl Fn(i32, i32) -> i32) -> Self {
        Self::new(f(self.x, other.x), f(self.y, other.y), f(self.z, other.z))
    }

    #[inline]
    pub fn to_array(self) -> [i32; 3] {
        [self.x, self.y, self.z]
    }

    /// The cell's centre: whole numbers are cell centres.
    pub fn to_point(self) -> Point {
        self.to_array().map(f64::from).into()
    }

    pub fn is_within_reach(self) -> bool {
        self.to_array().iter().all(|coordinate| (-Self::REACH..=Self::REACH).contains(coordinate))
    }
}

impl From<[i32; 3]> for Cell {
    #[inline]
    fn from([x, y, z]: [i32; 3]) -> Self {
        Self::new(x, y, z)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {}, {})", self.x, self.y, self.z)
    }
}

impl Index<Axis> for Cell {
    type Output = i32;
    #[inline]
    fn index(&self, axis: Axis) -> &i32 {
        [&self.x, &self.y, &self.z][axis as usize]
    }
}

impl IndexMut<Axis> for Cell {
    #[inline]
    fn index_mut(&mut self, axis: Axis) -> &mut i32 {
        match axis {
            Axis::X => &mut self.x,
            Axis::Y => &mut self.y,
            Axis::Z => &mut self.z,
        }
    }
}

impl Add for Cell {
    type Output = Self;
    #[inline]
    fn add(self, other: Self) -> Self {
        self.zip(other, i32::add)
    }
}

impl Add<Direction> for Cell {
    type Output = Self;
    #[inline]
    fn add(self, direction: Direction) -> Self {
        self + direction.step()
    }
}

impl AddAssign for Cell {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Cell {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        self.zip(other, i32::sub)
    }
}

impl Mul<i32> for Cell {
    type Output = Self;
    #[inline]
    fn mul(self, factor: i32) -> Self {
        self.map(|coordinate| coordinate * factor)
    }
}

impl Neg for Cell {
    type Output = Self;
    #[inline]
    fn neg(self) -> Self {
        self.map(i32::neg)
    }
}
