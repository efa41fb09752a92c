//! To be described.

pub fn all() -> Vec<super::Evaluator> {
    Vec::new()
}
