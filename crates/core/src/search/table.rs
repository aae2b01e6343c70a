//! The best way found to each state.
//!
//! An array is the fastest table, but filling one costs as much as the space is large. So each
//! search starts in a hash map, and moves to the array once it has reached enough states to pay.

use rustc_hash::FxHashMap;

/// The array is used from when one state in this many has been reached.
const WORTH_AN_ARRAY: usize = 32;

#[derive(Clone, Copy, Debug)]
pub(super) struct Way {
    pub cost: u64,
    /// The state before this one. A start is its own parent.
    pub parent: usize,
}

const UNREACHED: Way = Way { cost: u64::MAX, parent: 0 };

#[derive(Debug)]
pub(super) struct Table {
    states: usize,
    sparse: FxHashMap<usize, Way>,
    /// Empty while `sparse` is in use.
    dense: Vec<Way>,
}

impl Table {
    pub fn new(states: usize) -> Self {
        Self { states, sparse: FxHashMap::default(), dense: Vec::new() }
    }

    pub fn clear(&mut self) {
        self.sparse.clear();
        self.dense.clear();
    }

    #[inline]
    pub fn get(&self, index: usize) -> Option<Way> {
        let way = self.dense.get(index).or_else(|| self.sparse.get(&index));
        way.copied().filter(|way| way.cost != UNREACHED.cost)
    }

    /// The way to `index`, which costs `u64::MAX` if there is none yet.
    #[inline]
    pub fn entry(&mut self, index: usize) -> &mut Way {
        if index < self.dense.len() { &mut self.dense[index] } else { self.sparse_entry(index) }
    }

    fn sparse_entry(&mut self, index: usize) -> &mut Way {
        if self.sparse.len() < self.states / WORTH_AN_ARRAY {
            return self.sparse.entry(index).or_insert(UNREACHED);
        }
        self.dense.resize(self.states, UNREACHED);
        for (index, way) in self.sparse.drain() {
            self.dense[index] = way;
        }
        &mut self.dense[index]
    }

    /// Each reached state with its cost, in order of index.
    pub fn costs(&self) -> impl Iterator<Item = (usize, u64)> {
        let mut sparse: Vec<_> =
            self.sparse.iter().map(|(&index, way)| (index, way.cost)).collect();
        sparse.sort_unstable();
        let dense = self.dense.iter().map(|way| way.cost).enumerate();
        dense.chain(sparse).filter(|&(_, cost)| cost != UNREACHED.cost)
    }
}
