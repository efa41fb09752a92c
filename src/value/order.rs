//! How values compare, hash and count as true.

use std::cmp::Ordering;
use std::hash::{Hash, Hasher};

use super::Value;
use crate::geometry::Point;

impl Value {
    /// SQLite's total order: NULL, numbers by value, text by bytes, blobs; then our own kinds.
    #[inline]
    pub(crate) fn order(&self, other: &Self) -> Ordering {
        match (self, other) {
            (Self::Integer(a), Self::Integer(b)) => a.cmp(b),
            (Self::Real(a), Self::Real(b)) => order_reals(*a, *b),
            _ => self.order_mixed(other),
        }
    }

    fn order_mixed(&self, other: &Self) -> Ordering {
        match (self, other) {
            (Self::Bool(a), _) => Self::Integer((*a).into()).order(other),
            (_, Self::Bool(b)) => self.order(&Self::Integer((*b).into())),
            (Self::Integer(a), Self::Real(b)) => order_exactly(*a, *b),
            (Self::Real(a), Self::Integer(b)) => order_exactly(*b, *a).reverse(),
            (Self::Text(a), Self::Text(b)) => a.cmp(b),
            (Self::Blob(a), Self::Blob(b)) => a.cmp(b),
            (Self::Point(a), Self::Point(b)) => order_points(a, b),
            (Self::Box(a), Self::Box(b)) => {
                order_points(&a.low, &b.low).then(order_points(&a.high, &b.high))
            }
            (Self::Polygon(a), Self::Polygon(b)) => {
                order_by(a.parts(), b.parts(), |a, b| order_paths(a, b))
            }
            (Self::Line(a), Self::Line(b)) => order_paths(a.parts(), b.parts()),
            (Self::List(a), Self::List(b)) => order_by(a, b, Self::order),
            (Self::Vector(a), Self::Vector(b)) => order_by(a, b, |a, b| order_reals(*a, *b)),
            (Self::List(items), Self::Vector(numbers)) => {
                order_by(items, numbers, |item, number| item.order(&Self::Real(*number)))
            }
            (Self::Vector(_), Self::List(_)) => other.order(self).reverse(),
            (Self::Record(a), Self::Record(b)) => {
                order_by(&a.sorted(), &b.sorted(), |a, b| a.0.cmp(b.0).then_with(|| a.1.order(b.1)))
            }
            (Self::Ship(a), Self::Ship(b)) => a.identity().cmp(&b.identity()),
            _ => self.rank().cmp(&other.rank()),
        }
    }

    /// Whether it holds as a condition. As in SQLite, text counts as the number that it begins with.
    #[inline]
    pub(crate) fn truth(&self) -> Option<bool> {
        match self {
            Self::Null => None,
            Self::Bool(truth) => Some(*truth),
            Self::Text(text) => Some(leading_number(text.as_bytes()) != 0.0),
            Self::Blob(bytes) => Some(leading_number(bytes) != 0.0),
            other => Some(other.as_real().is_some_and(|number| number != 0.0)),
        }
    }

    /// Values of different ranks are never equal, and comparing them is likely a mistake.
    #[inline]
    pub(crate) fn rank(&self) -> u8 {
        match self {
            Self::Null => 0,
            Self::Bool(_) | Self::Integer(_) | Self::Real(_) => 1,
            Self::Text(_) => 2,
            Self::Blob(_) => 3,
            Self::Point(_) => 4,
            Self::Box(_) => 5,
            Self::Polygon(_) => 6,
            Self::List(_) | Self::Vector(_) => 7,
            Self::Record(_) => 8,
            Self::Ship(_) => 9,
            Self::Line(_) => 10,
        }
    }
}

// Random streams are keyed by this, so it is the same on every run for all but unstored objects.
impl Hash for Value {
    #[inline(always)]
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u8(self.rank());
        match self {
            Self::Integer(integer) => state.write_i64(*integer),
            other => other.hash_content(state),
        }
    }
}

impl Value {
    fn hash_content<H: Hasher>(&self, state: &mut H) {
        // Adding zero turns minus zero into zero, which it equals.
        let bits = |real: f64| (real + 0.0).to_bits();
        match self {
            Self::Null => {}
            Self::Bool(truth) => state.write_i64((*truth).into()),
            Self::Integer(integer) => state.write_i64(*integer),
            Self::Real(real) => state.write_u64(bits(*real)),
            Self::Text(text) => state.write(text.as_bytes()),
            Self::Blob(bytes) => state.write(bytes),
            Self::Point(point) => point.to_array().iter().for_each(|c| state.write_u64(bits(*c))),
            Self::Box(bounds) => [bounds.low, bounds.high].map(Self::Point).hash(state),
            Self::Line(line) => Self::from(line.bounds()).hash(state),
            Self::Polygon(polygon) => Self::from(polygon.bounds()).hash(state),
            Self::List(items) => items.hash(state),
            Self::Record(record) => {
                let first = record.iter().min_by_key(|(key, _)| *key);
                first.hash(state);
            }
            // A weighted sum has no chain of multiplications to wait for, and vectors are long.
            Self::Vector(numbers) => {
                // The weights are the odd numbers in turn, which running sums give by adding alone.
                let (mut sum, mut weighted) = (0_u64, 0_u64);
                for number in numbers.iter().rev() {
                    weighted = weighted.wrapping_add(sum);
                    sum = sum.wrapping_add(bits(*number).swap_bytes());
                }
                state.write_u64(weighted.wrapping_mul(2).wrapping_add(sum));
            }
            Self::Ship(object) => object.identity().hash(state),
        }
    }
}

/// The decimal number at the start of `text`, or 0. The word `inf` counts if it stands alone.
fn leading_number(text: &[u8]) -> f64 {
    let text = &text[text.iter().take_while(|byte| matches!(byte, b' ' | b'\t'..=b'\r')).count()..];
    let after = |from: usize, marks: &[u8]| {
        from + usize::from(text.get(from).is_some_and(|byte| marks.contains(byte)))
    };
    let after_digits =
        |from: usize| from + text[from..].iter().take_while(|byte| byte.is_ascii_digit()).count();
    if text[after(0, b"+-")..].eq_ignore_ascii_case(b"inf") {
        return f64::INFINITY;
    }
    let mantissa = after_digits(after(after_digits(after(0, b"+-")), b"."));
    let exponent = after_digits(after(after(mantissa, b"eE"), b"+-"));
    let read = |end: usize| std::str::from_utf8(&text[..end]).ok()?.parse().ok();
    read(exponent).or_else(|| read(mantissa)).unwrap_or(0.0)
}

fn order_reals(a: f64, b: f64) -> Ordering {
    a.partial_cmp(&b).unwrap_or(Ordering::Equal)
}

/// Past 2^53 an integer rounds on its way to a real, so a tie is settled the other way round.
fn order_exactly(integer: i64, real: f64) -> Ordering {
    order_reals(integer as f64, real).then_with(|| i128::from(integer).cmp(&(real as i128)))
}

fn order_points(a: &Point, b: &Point) -> Ordering {
    order_by(&a.to_array(), &b.to_array(), |a, b| order_reals(*a, *b))
}

fn order_paths(a: &[Vec<Point>], b: &[Vec<Point>]) -> Ordering {
    order_by(a, b, |a, b| order_by(a, b, order_points))
}

fn order_by<A, B>(a: &[A], b: &[B], order: impl Fn(&A, &B) -> Ordering) -> Ordering {
    let difference = a.iter().zip(b).map(|(a, b)| order(a, b)).find(|order| order.is_ne());
    difference.unwrap_or(a.len().cmp(&b.len()))
}
