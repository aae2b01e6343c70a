//! A priority queue for keys that never fall: a radix heap in base 64.
//!
//! An entry waits on the level of the highest digit in which its key differs from the last key
//! taken, in the bucket for that digit. Small steps stay on level 0, which is a plain bucket
//! queue, and a step of any size is moved down at most once for each digit that it has.

const DIGIT_BITS: u32 = 6;
const BUCKETS: usize = 1 << DIGIT_BITS;

#[derive(Debug)]
pub(super) struct Queue<T> {
    /// No waiting key is less than this.
    floor: u64,
    levels: Vec<Level<T>>,
}

#[derive(Debug)]
struct Level<T> {
    /// One bit for each bucket that is not empty.
    occupied: u64,
    buckets: [Vec<(u64, T)>; BUCKETS],
}

impl<T> Queue<T> {
    pub fn new() -> Self {
        Self { floor: 0, levels: Vec::new() }
    }

    pub fn clear(&mut self) {
        self.floor = 0;
        for level in self.levels.iter_mut().filter(|level| level.occupied != 0) {
            level.occupied = 0;
            level.buckets.iter_mut().for_each(Vec::clear);
        }
    }

    /// A key below the last one taken counts as equal to it.
    #[inline]
    pub fn push(&mut self, key: u64, item: T) {
        let key = key.max(self.floor);
        let height = ((key ^ self.floor) | 1).ilog2() / DIGIT_BITS;
        let digit = ((key >> (height * DIGIT_BITS)) & 0xff) as usize % BUCKETS;
        if self.levels.len() <= height as usize {
            self.grow(height as usize + 1);
        }
        let level = &mut self.levels[height as usize];
        level.occupied |= 1 << digit;
        level.buckets[digit].push((key, item));
    }

    /// Takes an item with the least key.
    #[inline]
    pub fn pop(&mut self) -> Option<T> {
        if self.levels.first()?.occupied == 0 {
            self.refill()?;
        }
        let level = &mut self.levels[0];
        let digit = level.occupied.trailing_zeros() as usize % BUCKETS;
        let (key, item) = level.buckets[digit].pop()?;
        level.occupied ^= u64::from(level.buckets[digit].is_empty()) << digit;
        self.floor = key;
        Some(item)
    }

    /// Spreads the bucket with the least keys over the levels below it.
    fn refill(&mut self) -> Option<()> {
        let height = self.levels.iter().position(|level| level.occupied != 0)?;
        let level = &mut self.levels[height];
        let digit = level.occupied.trailing_zeros() as usize;
        level.occupied ^= 1 << digit;
        let mut bucket = std::mem::take(&mut level.buckets[digit]);
        self.floor = bucket.iter().map(|&(key, _)| key).min()?;
        for (key, item) in bucket.drain(..) {
            self.push(key, item);
        }
        self.levels[height].buckets[digit] = bucket;
        Some(())
    }

    #[cold]
    fn grow(&mut self, levels: usize) {
        let empty = || Level { occupied: 0, buckets: [const { Vec::new() }; BUCKETS] };
        self.levels.resize_with(levels, empty);
    }
}
