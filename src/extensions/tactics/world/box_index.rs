//! Things that are found by their boxes, and that come and go.

use smallvec::SmallVec;

use crate::geometry::Bounds;
use crate::store::index::{Item, Slot, Tree};

#[derive(Clone)]
pub struct BoxIndex<T> {
    slots: Vec<Option<(Bounds, T)>>,
    free: Vec<Slot>,
    tree: Tree,
}

impl<T> Default for BoxIndex<T> {
    fn default() -> Self {
        Self { slots: Vec::new(), free: Vec::new(), tree: load(&[]) }
    }
}

fn item(slot: Slot, bounds: Bounds) -> Item {
    Item { slot, id: 0, bounds }
}

fn load(items: &[Item]) -> Tree {
    Tree::load(items.iter().copied())
}

fn slots_in(tree: &Tree, region: &Bounds) -> SmallVec<[Slot; 16]> {
    let mut found = SmallVec::new();
    tree.each_in(region, &mut |item| found.push(item.slot));
    found
}

impl<T> BoxIndex<T> {
    pub fn is_empty(&self) -> bool {
        self.slots.len() == self.free.len()
    }

    pub fn get(&self, slot: Slot) -> &T {
        &self.slots[slot as usize].as_ref().expect("a slot is held until it is given back").1
    }

    pub fn get_mut(&mut self, slot: Slot) -> &mut T {
        &mut self.slots[slot as usize].as_mut().expect("a slot is held until it is given back").1
    }

    pub fn all_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.slots.iter_mut().flatten().map(|(_, thing)| thing)
    }

    /// The slots whose boxes meet `region`, in no fixed order.
    pub fn near(&self, region: Bounds) -> SmallVec<[Slot; 16]> {
        slots_in(&self.tree, &region)
    }

    /// Empties the slots that are `gone`, and gives a slot for each thing that is `new`.
    pub fn exchange(&mut self, gone: &[Slot], new: Vec<(Bounds, T)>) -> Vec<Slot> {
        // Moving an entry costs some ten times as much as loading it in bulk.
        let is_wholesale = 8 * (gone.len() + new.len()) > self.slots.len();
        for &slot in gone {
            if let Some((bounds, _)) = self.slots[slot as usize].take().filter(|_| !is_wholesale) {
                self.tree.remove(item(slot, bounds));
            }
            self.free.push(slot);
        }
        let mut taken = Vec::with_capacity(new.len());
        for (bounds, thing) in new {
            let slot = self.free.pop().unwrap_or_else(|| {
                self.slots.push(None);
                self.slots.len() as Slot - 1
            });
            self.slots[slot as usize] = Some((bounds, thing));
            if !is_wholesale {
                self.tree.insert(item(slot, bounds));
            }
            taken.push(slot);
        }
        if is_wholesale {
            let held = self.slots.iter().zip(0..);
            let items = held.filter_map(|(held, slot)| Some(item(slot, held.as_ref()?.0)));
            self.tree = load(&items.collect::<Vec<_>>());
        }
        taken
    }
}
