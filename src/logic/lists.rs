//! Many short lists in one allocation: the adjacency of a graph.

use std::ops::Index;

pub struct Lists<T> {
    items: Vec<T>,
    /// Where each list starts, and then where the last one ends.
    bounds: Vec<u32>,
}

impl<T> Default for Lists<T> {
    fn default() -> Self {
        Self::with_room(0, 0)
    }
}

impl<T> Lists<T> {
    pub fn with_room(lists: usize, items: usize) -> Self {
        let mut bounds = Vec::with_capacity(lists + 1);
        bounds.push(0);
        Self { items: Vec::with_capacity(items), bounds }
    }

    pub fn push(&mut self, list: impl IntoIterator<Item = T>) {
        self.push_with(|items| list.into_iter().for_each(|item| items.push(item)));
    }

    /// The same, for a list that `fill` appends item by item.
    pub fn push_with(&mut self, fill: impl FnOnce(&mut Vec<T>)) {
        fill(&mut self.items);
        self.bounds.push(self.items.len() as u32);
    }

    /// The lists as far as `last`, end to end.
    pub fn up_to(&self, last: usize) -> &[T] {
        self.bounds.get(last + 1).map_or(&self.items, |&end| &self.items[..end as usize])
    }

    /// The number of items in all the lists.
    pub fn total(&self) -> usize {
        self.items.len()
    }
}

impl<T: Copy + Default> Lists<T> {
    /// Sorts `(list, item)` pairs into `count` lists, keeping their order within each.
    pub fn grouping(count: usize, pairs: &[(u32, T)]) -> Self {
        let mut bounds = vec![0; count + 1];
        pairs.iter().for_each(|&(list, _)| bounds[list as usize] += 1);
        (0..count).for_each(|list| bounds[list + 1] += bounds[list]);
        let mut items = vec![T::default(); pairs.len()];
        for &(list, item) in pairs.iter().rev() {
            bounds[list as usize] -= 1;
            items[bounds[list as usize] as usize] = item;
        }
        Self { items, bounds }
    }
}

impl<T> Index<usize> for Lists<T> {
    type Output = [T];

    #[inline]
    fn index(&self, list: usize) -> &[T] {
        &self.items[self.bounds[list] as usize..self.bounds[list + 1] as usize]
    }
}
