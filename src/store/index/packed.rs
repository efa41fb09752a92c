//! Values in eight bytes, so that a row of a usual collection fills one cache line.
//!
//! A real is its own bits. Since a value is never NaN, the NaNs are free to hold a tag and 48 bits:
//! NULL, a truth value, a whole number that fits, or the place of any other value in a [`Heap`].

use crate::value::Value;

const PAYLOAD_BITS: u32 = 48;
const PAYLOAD: u64 = (1 << PAYLOAD_BITS) - 1;

const NULL: u64 = 0xFFF9;
const BOOL: u64 = 0xFFFA;
const INTEGER: u64 = 0xFFFB;
const HEAPED: u64 = 0xFFFC;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Packed(u64);

impl Packed {
    pub const NULL: Self = Self::tagged(NULL, 0);

    const fn tagged(tag: u64, payload: u64) -> Self {
        Self(tag << PAYLOAD_BITS | payload & PAYLOAD)
    }

    #[inline(always)]
    pub fn of_real(real: f64) -> Option<Self> {
        (!real.is_nan()).then_some(Self(real.to_bits()))
    }

    /// None unless it fits.
    #[inline(always)]
    pub fn of_whole(whole: i64) -> Option<Self> {
        Some(Self::tagged(INTEGER, whole.cast_unsigned())).filter(|it| it.payload() == whole)
    }

    #[inline]
    fn tag(self) -> u64 {
        self.0 >> PAYLOAD_BITS
    }

    #[inline]
    fn payload(self) -> i64 {
        self.0.cast_signed() << (64 - PAYLOAD_BITS) >> (64 - PAYLOAD_BITS)
    }

    /// NaN unless this is a real.
    #[inline]
    pub fn real(self) -> f64 {
        f64::from_bits(self.0)
    }

    /// The number that this is, exactly, or NaN for NULL. None for anything on the heap.
    #[inline(always)]
    pub fn number(self) -> Option<f64> {
        let is_whole = matches!(self.tag(), BOOL | INTEGER);
        let bits =
            std::hint::select_unpredictable(is_whole, (self.payload() as f64).to_bits(), self.0);
        (self.tag() != HEAPED).then_some(f64::from_bits(bits))
    }

    /// Whether [`Self::real`] says all about it, with NaN for NULL.
    #[inline(always)]
    pub fn is_real_or_null(self) -> bool {
        self.tag() <= NULL
    }

    #[inline(always)]
    pub fn is_integer_or_null(self) -> bool {
        (self.tag() == INTEGER) | (self.tag() == NULL)
    }

    #[inline(always)]
    pub fn integer(self) -> Option<i64> {
        (self.tag() == INTEGER).then_some(self.payload())
    }
}

/// The values that do not fit in a [`Packed`].
#[derive(Clone, Default)]
pub struct Heap {
    values: Vec<Value>,
    free: Vec<usize>,
}

impl Heap {
    #[inline]
    pub fn pack(&mut self, value: Value) -> Packed {
        match value {
            Value::Null => Packed::NULL,
            Value::Bool(truth) => Packed::tagged(BOOL, truth.into()),
            Value::Integer(integer) if let Some(packed) = Packed::of_whole(integer) => packed,
            Value::Real(real) if let Some(packed) = Packed::of_real(real) => packed,
            other => {
                let place = self.free.pop().unwrap_or(self.values.len());
                self.values.resize(self.values.len().max(place + 1), Value::Null);
                self.values[place] = other;
                Packed::tagged(HEAPED, place as u64)
            }
        }
    }

    /// Frees what `packed` holds here. It must not be used again.
    #[inline]
    pub fn release(&mut self, packed: Packed) {
        if packed.tag() == HEAPED {
            self.values[packed.payload() as usize] = Value::Null;
            self.free.push(packed.payload() as usize);
        }
    }

    #[inline]
    pub fn find(&self, packed: Packed) -> Option<&Value> {
        (packed.tag() == HEAPED).then(|| &self.values[packed.payload() as usize])
    }

    #[inline]
    pub fn unpack(&self, packed: Packed) -> Value {
        match packed.tag() {
            NULL => Value::Null,
            BOOL => Value::Bool(packed.payload() != 0),
            INTEGER => Value::Integer(packed.payload()),
            HEAPED => self.values[packed.payload() as usize].clone(),
            _ => Value::Real(packed.real()),
        }
    }
}
