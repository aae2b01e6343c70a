//! A priority queue for keys that seldom fall: a radix heap in base 64.
//!
//! An entry waits on the level of the highest digit in which its key differs from the last key
//! taken, in the bucket for that digit. Small steps stay on level 0, which is a plain bucket
//! queue, and a step of any size is moved down at most once for each digit that it has.
//!
//! The buckets are lists threaded through one array, so a short search makes few allocations.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::{iter, mem};

const DIGIT_BITS: usize = 6;
const BUCKETS: usize = 1 << DIGIT_BITS;
/// The entries that there is room for at first.
pub(super) const FIRST_NODES: usize = 32;
/// Ends a list.
const END: usize = usize::MAX;

#[derive(Debug)]
pub(super) struct Queue<T> {
    /// Every key in a bucket is above this.
    floor: u64,
    /// Kept apart from the levels above it, so that small steps need no allocation or logarithm.
    ground: Level,
    upper: Vec<Level>,
    nodes: Vec<Node<T>>,
    /// The list of nodes whose key is the floor.
    due: usize,
    /// The list of nodes that can be used again.
    spare: usize,
    /// Items whose keys were below the floor. They go first, in their own order.
    overdue: BinaryHeap<Reverse<T>>,
}

#[derive(Clone, Debug)]
struct Level {
    /// One bit for each bucket that is not empty.
    occupied: u64,
    heads: [usize; BUCKETS],
}

const EMPTY: Level = Level { occupied: 0, heads: [END; BUCKETS] };

#[derive(Clone, Copy, Debug)]
struct Node<T> {
    key: u64,
    item: T,
    next: usize,
}

impl<T: Copy + Ord> Queue<T> {
    pub fn new() -> Self {
        let (upper, nodes, overdue) = Default::default();
        Self { floor: 0, ground: EMPTY, upper, nodes, due: END, spare: END, overdue }
    }

    /// Empties the queue, and makes room for a short search.
    pub fn reset(&mut self) {
        (self.floor, self.due, self.spare) = (0, END, END);
        if self.ground.occupied != 0 {
            self.ground = EMPTY;
        }
        self.upper.clear();
        self.overdue.clear();
        self.nodes.clear();
        self.nodes.reserve(FIRST_NODES);
    }

    #[inline(always)]
    pub fn push(&mut self, key: u64, item: T) {
        if key < self.floor {
            return self.overdue.push(Reverse(item));
        }
        let (mut index, node) = (self.spare, Node { key, item, next: END });
        if let Some(spare) = self.nodes.get_mut(index) {
            self.spare = mem::replace(spare, node).next;
        } else {
            index = self.nodes.len();
            self.nodes.push(node);
        }
        self.file(index);
    }

    /// Takes an item with the least key: of those, the one that was last put in its bucket.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<T> {
        if !self.overdue.is_empty() {
            return self.overdue.pop().map(|Reverse(item)| item);
        }
        if !self.has_tie() {
            self.raise_floor()?;
        }
        let node = &mut self.nodes[self.due];
        (self.due, self.spare, node.next) = (node.next, self.due, self.spare);
        Some(node.item)
    }

    /// Whether an item is waiting with the key that was last taken.
    #[inline(always)]
    pub fn has_tie(&self) -> bool {
        self.due != END
    }

    /// Makes the least key due, and spreads the rest of its bucket over the levels below.
    #[inline(always)]
    fn raise_floor(&mut self) -> Option<()> {
        let is_ground = self.ground.occupied != 0;
        let level = if is_ground {
            &mut self.ground
        } else {
            self.upper.iter_mut().find(|it| it.occupied != 0)?
        };
        let digit = level.occupied.trailing_zeros() as usize % BUCKETS;
        level.occupied &= level.occupied - 1;
        let mut head = mem::replace(&mut level.heads[digit], END);
        let Node { key, next, .. } = self.nodes[head];
        if is_ground || next == END {
            (self.floor, self.due) = (key, head);
            return Some(());
        }
        let list = iter::successors(self.nodes.get(next), |node| self.nodes.get(node.next));
        self.floor = list.fold(key, |least, node| least.min(node.key));
        while let Some(&Node { next, .. }) = self.nodes.get(head) {
            self.file(head);
            head = next;
        }
        Some(())
    }

    /// Puts a node into the list for its key.
    #[inline(always)]
    fn file(&mut self, index: usize) {
        let node = &mut self.nodes[index];
        let (level, digits) = match node.key ^ self.floor {
            0 => return node.next = mem::replace(&mut self.due, index),
            difference if difference < BUCKETS as u64 => (&mut self.ground, node.key),
            difference => {
                let height = difference.ilog2() as usize / DIGIT_BITS;
                if self.upper.len() < height {
                    grow(&mut self.upper, height);
                }
                (&mut self.upper[height - 1], node.key >> (height * DIGIT_BITS))
            }
        };
        let digit = (digits & 0xff) as usize % BUCKETS;
        node.next = mem::replace(&mut level.heads[digit], index);
        level.occupied |= 1 << digit;
    }
}

#[cold]
fn grow(levels: &mut Vec<Level>, height: usize) {
    levels.reserve_exact(height - levels.len());
    levels.resize(height, EMPTY);
}
