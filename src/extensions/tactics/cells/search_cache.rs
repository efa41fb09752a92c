//! Recent searches, kept so that many distances to one place share one.

use std::collections::VecDeque;
use std::sync::Arc;

use parking_lot::Mutex;

use super::floors::Node;
use super::search::Search;

struct Kept {
    root: Node,
    /// The target that it was started for.
    first_target: Node,
    /// The bits of the weight given to an influence map.
    weight: u64,
    search: Arc<Mutex<Search>>,
}

/// The searches of one world, the latest used first.
#[derive(Default)]
pub struct SearchCache(Mutex<VecDeque<Kept>>);

impl SearchCache {
    /// A search rooted at one of the two nodes, and the other node. Up to `capacity` are kept.
    pub fn between(
        &self,
        [a, b]: [Node; 2],
        weight: f64,
        capacity: usize,
    ) -> (Arc<Mutex<Search>>, Node) {
        let weight = weight.to_bits();
        let mut kept = self.0.lock();
        let found =
            kept.iter().position(|kept| kept.weight == weight && [a, b].contains(&kept.root));
        let entry = found.and_then(|place| kept.remove(place)).unwrap_or_else(|| {
            // Either argument may be the goal. The one that has come up before is the better bet.
            let repeats = kept.iter().any(|kept| kept.first_target == a);
            let (root, first_target) = if repeats { (a, b) } else { (b, a) };
            Kept { root, first_target, weight, search: Arc::new(Mutex::new(Search::new(root))) }
        });
        let answer = (Arc::clone(&entry.search), if entry.root == a { b } else { a });
        kept.push_front(entry);
        kept.truncate(capacity);
        answer
    }
}
