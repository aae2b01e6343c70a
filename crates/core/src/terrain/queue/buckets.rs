//! A bucket queue, as in Dial's algorithm.

use std::collections::BTreeMap;
use std::mem;

const MOST_BUCKETS: usize = 1024;
/// How many items the empty buckets may keep room for, between them.
const MOST_SPARE_ITEMS: usize = 1 << 15;

/// Items by cost. No item may cost less than those last taken.
pub(super) struct Buckets<T> {
    /// The cost of the items last taken.
    floor: u64,
    /// A bucket for each cost from the floor up, by its low bits.
    ring: Vec<Vec<T>>,
    in_ring: usize,
    /// Items that were too far above the floor for the ring.
    beyond: BTreeMap<u64, Vec<T>>,
}

impl<T> Buckets<T> {
    /// A queue that is quickest for items up to `usual_step` above those last taken.
    pub fn new(usual_step: usize) -> Self {
        let buckets = (usual_step.min(MOST_BUCKETS - 1) + 1).next_power_of_two();
        let ring = (0..buckets).map(|_| Vec::new()).collect();
        Self { floor: 0, ring, in_ring: 0, beyond: BTreeMap::new() }
    }

    #[inline(always)]
    pub fn push(&mut self, cost: u64, item: T) {
        if cost - self.floor < self.ring.len() as u64 {
            self.bucket(cost).push(item);
            self.in_ring += 1;
        } else {
            self.push_beyond(cost, item);
        }
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.in_ring == 0 && self.beyond.is_empty()
    }

    /// Takes an empty queue on to `cost`, as if items of that cost had been taken last.
    pub fn restart_at(&mut self, cost: u64) {
        self.floor = cost;
    }

    #[cold]
    fn push_beyond(&mut self, cost: u64, item: T) {
        self.beyond.entry(cost).or_default().push(item);
    }

    /// Replaces `batch` with some of the cheapest items, and returns their cost.
    #[inline]
    pub fn take_cheapest(&mut self, batch: &mut Vec<T>) -> Option<u64> {
        let next_beyond = self.beyond.first_key_value().map(|(&cost, _)| cost);
        while self.in_ring > 0 && Some(self.floor) != next_beyond {
            let cost = self.floor;
            if !self.bucket(cost).is_empty() {
                batch.clear();
                // Its allocation goes to the emptied bucket, so all would grow to the largest.
                if batch.capacity() * self.ring.len() > MOST_SPARE_ITEMS {
                    *batch = Vec::new();
                }
                mem::swap(batch, self.bucket(cost));
                self.in_ring -= batch.len();
                return Some(cost);
            }
            self.floor += 1;
        }
        (self.floor, *batch) = self.beyond.pop_first()?;
        Some(self.floor)
    }

    #[inline(always)]
    #[expect(clippy::cast_possible_truncation, reason = "only the low bits are wanted")]
    fn bucket(&mut self, cost: u64) -> &mut Vec<T> {
        let last = self.ring.len() - 1;
        &mut self.ring[cost as usize & last]
    }
}
