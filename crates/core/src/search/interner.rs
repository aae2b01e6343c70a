//! A hash table that numbers its keys in the order in which they arrive.

use std::hash::{BuildHasher, Hash};

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

/// Every number fits in this many bits.
pub(super) const NUMBER_BITS: u32 = 32;
/// With fewer keys than this, memory is cheap and the table grows fourfold at a time.
const FEW_KEYS: usize = 1 << 16;

/// Gives each distinct key a number, counting from 0.
#[derive(Debug)]
pub(super) struct Interner<K> {
    keys: Vec<K>,
    numbers: HashTable<u32>,
}

impl<K> Interner<K> {
    pub const fn new() -> Self {
        Self { keys: Vec::new(), numbers: HashTable::new() }
    }

    /// Forgets every key. The hash table is freed, as a large one would slow a short search.
    pub fn clear(&mut self) {
        self.keys.clear();
        self.numbers = HashTable::new();
    }

    /// The keys, in order of number.
    #[inline]
    pub fn keys(&self) -> &[K] {
        &self.keys
    }
}

impl<K: Eq + Hash> Interner<K> {
    /// The number of `key`, if it has one.
    #[inline]
    pub fn get(&self, key: &K) -> Option<usize> {
        self.find(hash(key), key)
    }

    /// The number of `key`, which gets the next one if it is new.
    #[inline(always)]
    pub fn intern(&mut self, key: K) -> usize {
        let hash = hash(&key);
        if let Some(number) = self.find(hash, &key) {
            return number;
        }
        if self.numbers.len() == self.numbers.capacity() {
            self.grow();
        }
        let number = self.keys.len();
        self.keys.push(key);
        self.enter(hash, number);
        number
    }

    #[inline(always)]
    fn find(&self, hash: u64, key: &K) -> Option<usize> {
        self.numbers.find(hash, |&it| self.keys[it as usize] == *key).map(|&it| it as usize)
    }

    #[inline(always)]
    fn enter(&mut self, hash: u64, number: usize) {
        let number = u32::try_from(number).expect("a search cannot hash more than 2^32 states");
        self.numbers.insert_unique(hash, number, |&it| self::hash(&self.keys[it as usize]));
    }

    /// Builds a larger table from the keys in order, which is quicker than in the table's order.
    #[cold]
    fn grow(&mut self) {
        let count = self.keys.len();
        self.numbers = HashTable::new();
        self.numbers =
            HashTable::with_capacity(if count < FEW_KEYS { 4 } else { 2 } * count.max(7));
        self.keys.reserve_exact(self.numbers.capacity() - count);
        for number in 0..count {
            self.enter(hash(&self.keys[number]), number);
        }
    }
}

#[inline(always)]
fn hash(key: &impl Hash) -> u64 {
    FxBuildHasher.hash_one(key)
}
