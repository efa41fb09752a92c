//! To be described.

pub fn run() {}
