//! A priority queue for keys that are seldom below the last one taken: a radix heap in base 64.
//!
//! An entry waits on the level of the highest digit in which its key differs from the last key
//! taken, in the bucket for that digit. Small steps stay on level 0, which is a plain bucket
//! queue, and a step of any size is moved down at most once for each digit that it has.
//!
//! The buckets are linked lists in one array, so a short search makes few allocations.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::mem;

const DIGIT_BITS: u32 = 6;
const BUCKETS: usize = 1 << DIGIT_BITS;
/// The entries that there is room for at first.
const FIRST_NODES: usize = 32;
/// Ends a bucket's list.
const END: usize = usize::MAX;

#[derive(Debug)]
pub(super) struct Queue<T> {
    /// The last key taken. No key in a bucket is below it.
    floor: u64,
    /// Level 0. It is kept apart so that small steps need no allocation or logarithm.
    lowest: Level,
    upper: Vec<Level>,
    /// One bit for each of the upper levels that is not empty.
    upper_occupied: u32,
    nodes: Vec<Node<T>>,
    /// The list of nodes that can be used again. It ends at `nodes.len()`.
    free: usize,
    /// Items whose keys were below the floor. They are taken first, least item first.
    below_floor: BinaryHeap<Reverse<T>>,
}

#[derive(Clone, Debug)]
struct Level {
    /// One bit for each bucket that is not empty.
    occupied: u64,
    heads: [usize; BUCKETS],
}

impl Level {
    const EMPTY: Self = Self { occupied: 0, heads: [END; BUCKETS] };

    /// Makes `node` the head of the bucket for the last digit of `digits`, and gives the old head.
    #[inline(always)]
    fn link(&mut self, digits: u64, node: usize) -> usize {
        let digit = (digits & 0xff) as usize % BUCKETS;
        self.occupied |= 1 << digit;
        mem::replace(&mut self.heads[digit], node)
    }

    #[inline(always)]
    fn first_digit(&self) -> usize {
        self.occupied.trailing_zeros() as usize % BUCKETS
    }
}

#[derive(Clone, Copy, Debug)]
struct Node<T> {
    key: u64,
    item: T,
    next: usize,
}

impl<T: Copy + Ord> Queue<T> {
    pub fn new() -> Self {
        let (upper, nodes, below_floor) = Default::default();
        Self {
            floor: 0,
            lowest: Level::EMPTY,
            upper,
            upper_occupied: 0,
            nodes,
            free: 0,
            below_floor,
        }
    }

    /// Empties the queue, and makes room for a short search.
    pub fn reset(&mut self) {
        (self.floor, self.upper_occupied, self.free) = (0, 0, 0);
        if self.lowest.occupied != 0 {
            self.lowest = Level::EMPTY;
        }
        self.upper.clear();
        self.below_floor.clear();
        self.nodes.clear();
        self.nodes.reserve(FIRST_NODES);
    }

    #[inline(always)]
    pub fn push(&mut self, key: u64, item: T) {
        if key < self.floor {
            return self.push_below_floor(item);
        }
        let index = self.free;
        let node = Node { key, item, next: self.link(key, index) };
        self.free = match self.nodes.get_mut(index) {
            Some(free) => mem::replace(free, node).next,
            None => self.add_node(node.key, node.item, node.next),
        };
    }

    /// Takes an item with the least key: of those, the one that was last put in its bucket.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<T> {
        if !self.below_floor.is_empty() {
            return self.pop_below_floor();
        }
        let index = loop {
            if self.lowest.occupied != 0 {
                let digit = self.lowest.first_digit();
                let index = self.lowest.heads[digit];
                self.lowest.heads[digit] = self.nodes[index].next;
                if self.nodes[index].next == END {
                    self.lowest.occupied &= self.lowest.occupied - 1;
                }
                break index;
            }
            let height = self.upper_occupied.trailing_zeros();
            let level = self.upper.get_mut(height as usize)?;
            let head = mem::replace(&mut level.heads[level.first_digit()], END);
            level.occupied &= level.occupied - 1;
            self.upper_occupied ^= u32::from(level.occupied == 0) << height;
            if self.nodes[head].next == END {
                break head;
            }
            self.move_down(head, (height + 1) * DIGIT_BITS);
        };
        let node = &mut self.nodes[index];
        (self.floor, self.free, node.next) = (node.key, index, self.free);
        Some(node.item)
    }

    /// Spreads a bucket, whose keys differ only in their lowest `bits`, over the levels below.
    #[inline(always)]
    fn move_down(&mut self, mut index: usize, bits: u32) {
        self.floor = self.nodes[index].key >> bits << bits;
        while let Some(&Node { key, next, .. }) = self.nodes.get(index) {
            self.nodes[index].next = self.link(key, index);
            index = next;
        }
    }

    /// Makes a node the head of the bucket for its key, and gives the old head.
    #[inline(always)]
    fn link(&mut self, key: u64, index: usize) -> usize {
        let difference = key ^ self.floor;
        if difference < BUCKETS as u64 {
            return self.lowest.link(key, index);
        }
        let height = difference.ilog2() / DIGIT_BITS;
        if self.upper.len() < height as usize {
            self.add_levels(height as usize);
        }
        self.upper_occupied |= 1 << (height - 1);
        self.upper[height as usize - 1].link(key >> (height * DIGIT_BITS), index)
    }

    #[cold]
    fn add_levels(&mut self, count: usize) {
        self.upper.reserve_exact(count - self.upper.len());
        self.upper.resize(count, Level::EMPTY);
    }

    #[cold]
    fn add_node(&mut self, key: u64, item: T, next: usize) -> usize {
        self.nodes.push(Node { key, item, next });
        self.nodes.len()
    }

    #[cold]
    fn push_below_floor(&mut self, item: T) {
        self.below_floor.push(Reverse(item));
    }

    #[cold]
    fn pop_below_floor(&mut self) -> Option<T> {
        self.below_floor.pop().map(|Reverse(item)| item)
    }
}
