//! A value for each node of a world, at the cost of the parts that are touched.
//!
//! There is a page for each slot of each tile. Even the table of pages spans only a window of the
//! world, which grows as it must, so a short search is small however large the world is.

use super::floors::{Node, TILE, TILE_AREA};

/// Reads as the default until written.
#[derive(Default)]
pub struct Paged<T> {
    /// The window, in tiles.
    origin: [usize; 2],
    size: [usize; 2],
    /// Row after row, and slot after slot.
    pages: Vec<Option<Box<[T; TILE_AREA]>>>,
}

impl<T: Copy + Default> Paged<T> {
    #[inline(always)]
    fn place(&self, node: Node) -> Option<usize> {
        let [u, v] =
            [0, 1].map(|axis| (node.column()[axis] / TILE).wrapping_sub(self.origin[axis]));
        (u < self.size[0] && v < self.size[1])
            .then(|| (node.slot() * self.size[1] + v) * self.size[0] + u)
    }

    #[inline(always)]
    pub fn get(&self, node: Node) -> T {
        let page = self.place(node).and_then(|place| self.pages.get(place)?.as_ref());
        page.map_or_else(T::default, |page| page[node.within_tile()])
    }

    #[inline(always)]
    pub fn slot(&mut self, node: Node) -> &mut T {
        let place =
            self.place(node).filter(|&place| matches!(self.pages.get(place), Some(Some(_))));
        let place = place.unwrap_or_else(|| self.add_page(node));
        &mut self.pages[place].as_mut().expect("the page has been made")[node.within_tile()]
    }

    #[cold]
    fn add_page(&mut self, node: Node) -> usize {
        let place = loop {
            match self.place(node) {
                Some(place) => break place,
                None => self.widen(node.column().map(|at| at / TILE)),
            }
        };
        self.pages.resize(self.pages.len().max(place + 1), None);
        self.pages[place] = Some(Box::new([T::default(); TILE_AREA]));
        place
    }

    /// Takes `tile` into the window, with room to spare.
    fn widen(&mut self, tile: [usize; 2]) {
        let Self { origin, size, pages } = std::mem::take(self);
        for axis in 0..2 {
            let (at, spare) = (tile[axis], size[axis] / 2 + 1);
            let (start, end) = (origin[axis], origin[axis] + size[axis]);
            let low = if pages.is_empty() || at < start { at.saturating_sub(spare) } else { start };
            let high = if at >= end { at + spare + 1 } else { end };
            (self.origin[axis], self.size[axis]) = (low, high - low);
        }
        for (old, page) in pages.into_iter().enumerate().filter(|(_, page)| page.is_some()) {
            let (u, v) = (old % size[0] + origin[0], old / size[0] % size[1] + origin[1]);
            let node = Node::new(u * TILE, v * TILE, old / (size[0] * size[1]));
            let place = self.place(node).expect("the window has only grown");
            self.pages.resize(place + 1, None);
            self.pages[place] = page;
        }
    }
}
