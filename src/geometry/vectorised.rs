//! Choosing vector instructions at run time, so that a build for any x86-64 still has them.

use multiversion::multiversion;

/// Runs `kernel` as compiled for the best instructions that this processor has. Only code that is
/// inlined into it gains, so mark the closure `#[inline(always)]`.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
pub fn vectorised<T, Kernel: FnOnce() -> T>(kernel: Kernel) -> T {
    kernel()
}
