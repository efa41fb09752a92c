//! Asking more of the processor than a portable build would.

use multiversion::multiversion;

/// Runs `kernel` as compiled for the best instructions that this processor has. Only code that is
/// inlined into it gains, so mark the closure `#[inline(always)]`.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
pub fn vectorised<T, Kernel: FnOnce() -> T>(kernel: Kernel) -> T {
    kernel()
}

/// Visits the `items` that pass `test`, in order. Noting them as bits first spares a branch for each
/// that could not be predicted.
#[inline(always)]
pub fn each_passing<T>(items: &[T], test: impl Fn(&T) -> bool, mut visit: impl FnMut(&T)) {
    for items in items.chunks(u64::BITS as usize) {
        let mut passed = items.iter().rfold(0, |bits, item| bits << 1 | u64::from(test(item)));
        while passed != 0 {
            visit(&items[passed.trailing_zeros() as usize]);
            passed &= passed - 1;
        }
    }
}

/// Starts loading `items` into the cache, without waiting for them.
#[inline]
pub fn prefetch<T>(items: &[T]) {
    const CACHE_LINE: usize = 64;
    let before = items.as_ptr().addr() % CACHE_LINE;
    let first_line = items.as_ptr().cast::<i8>().wrapping_sub(before);
    for offset in (0..before + size_of_val(items)).step_by(CACHE_LINE) {
        let _line = first_line.wrapping_add(offset);
        #[cfg(target_arch = "x86_64")]
        #[allow(unsafe_code)]
        // SAFETY: every x86-64 has SSE, and a prefetch neither reads nor faults.
        unsafe {
            use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
            _mm_prefetch::<_MM_HINT_T0>(_line);
        }
    }
}
