//! An array of words that costs time and memory only where it is used.
//!
//! A flat array is the fastest table, but clearing one takes as long as the space is large. So a
//! table starts as short pages, found by hashing, and turns flat once it has enough pages for
//! that to pay.

use super::interner::Interner;
use crate::bit_string::{WORD, ones};

/// The words on a page.
const PAGE: usize = 16;
/// The words that there is room for at first.
const FIRST_WORDS: usize = 7 * PAGE;
/// The most pages that the cache of recent ones holds.
const MOST_CACHED: usize = 1 << 12;
/// A table of fewer words than this is flat from the start.
const SMALL: usize = 1 << 10;
/// A table of this many words or more turns flat only when that would not take much more memory.
const HUGE: usize = 1 << 25;

/// Words that are 0 until they are set.
#[derive(Debug)]
pub(super) struct Table {
    /// `None` if the indices come in order from 0, and have no known end.
    len: Option<usize>,
    /// Empty while the pages are in use.
    flat: Vec<u64>,
    pages: Vec<[u64; PAGE]>,
    /// The place in `pages` of each page that has been made.
    places: Interner<usize>,
    /// The number and place of pages that were used lately: a direct-mapped cache of `places`.
    recent: Vec<(usize, usize)>,
    /// How far to shift a hash to get a slot of `recent`.
    cache_shift: u32,
}

impl Table {
    pub const fn new() -> Self {
        Self {
            len: None,
            flat: Vec::new(),
            pages: Vec::new(),
            places: Interner::new(),
            recent: Vec::new(),
            cache_shift: 0,
        }
    }

    /// Sets every word to 0, and changes their number.
    pub fn reset(&mut self, len: Option<usize>) {
        self.len = len;
        self.flat.clear();
        self.pages.clear();
        self.places.clear();
        self.recent.clear();
    }

    #[inline(always)]
    pub fn get(&self, index: usize) -> u64 {
        self.flat.get(index).copied().unwrap_or_else(|| self.get_paged(index))
    }

    #[inline(never)]
    fn get_paged(&self, index: usize) -> u64 {
        self.places.get(&(index / PAGE)).map_or(0, |place| self.pages[place][index % PAGE])
    }

    #[inline(always)]
    pub fn entry(&mut self, index: usize) -> &mut u64 {
        if index < self.flat.len() {
            return &mut self.flat[index];
        }
        match self.recent.get(self.cache_slot(index / PAGE)) {
            Some(&(page, place)) if page == index / PAGE => &mut self.pages[place][index % PAGE],
            _ => self.uncached_entry(index),
        }
    }

    /// Treats the table as a string of bits, sets one, and tells whether it was clear.
    #[inline(always)]
    pub fn set_bit(&mut self, index: usize) -> bool {
        let (word, bit) = (self.entry(index / WORD), 1 << (index % WORD));
        let was_clear = *word & bit == 0;
        if was_clear {
            *word |= bit;
        }
        was_clear
    }

    /// Sets every bit to 0, and changes their number.
    pub fn reset_bits(&mut self, len: Option<usize>) {
        self.reset(len.map(|len| len.div_ceil(WORD)));
    }

    /// The bits that are set, in order.
    pub fn bits(&self) -> impl Iterator<Item = usize> {
        self.iter().flat_map(|(index, word)| ones(word).map(move |place| index * WORD + place))
    }

    /// Each word that is not 0, with its index, in order of index.
    pub fn iter(&self) -> impl Iterator<Item = (usize, u64)> {
        let mut pages: Vec<_> = self.places.keys().iter().zip(&self.pages).collect();
        pages.sort_unstable_by_key(|&(number, _)| number);
        let in_pages = pages.into_iter().flat_map(|(number, words)| {
            words.iter().enumerate().map(move |(at, word)| (number * PAGE + at, word))
        });
        let all = self.flat.iter().enumerate().chain(in_pages);
        all.filter(|&(_, &word)| word != 0).map(|(index, &word)| (index, word))
    }

    /// Fibonacci hashing, which spreads evenly spaced pages well.
    #[inline(always)]
    #[expect(clippy::cast_possible_truncation, reason = "the shift leaves only a few bits")]
    fn cache_slot(&self, page: usize) -> usize {
        const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
        (page as u64).wrapping_mul(GOLDEN_RATIO).wrapping_shr(self.cache_shift) as usize
    }

    /// Finds or makes room for a word, by adding a page or by turning the table flat.
    #[cold]
    #[inline(never)]
    fn uncached_entry(&mut self, index: usize) -> &mut u64 {
        let Some(len) = self.len else {
            self.flat.resize(index + index / 2 + FIRST_WORDS, 0);
            return &mut self.flat[index];
        };
        let most_pages = match len {
            ..SMALL => 0,
            SMALL..HUGE => len / PAGE / 64,
            _ => len / PAGE / 4,
        };
        if self.pages.len() >= most_pages {
            self.flatten(len.next_multiple_of(PAGE));
            return &mut self.flat[index];
        }
        let place = self.places.intern(index / PAGE);
        if place == self.pages.len() {
            self.pages.reserve(if place == 0 { FIRST_WORDS / PAGE } else { 1 });
            self.pages.push([0; PAGE]);
        }
        // The cache is kept mostly empty, so that few pages compete for a slot.
        if self.recent.len() <= 4 * place && self.recent.len() < MOST_CACHED {
            self.recent = vec![(usize::MAX, 0); (8 * self.recent.len()).clamp(64, MOST_CACHED)];
            self.cache_shift = u64::BITS - self.recent.len().ilog2();
        }
        let slot = self.cache_slot(index / PAGE);
        self.recent[slot] = (index / PAGE, place);
        &mut self.pages[place][index % PAGE]
    }

    #[cold]
    fn flatten(&mut self, len: usize) {
        if self.flat.capacity() < len {
            // Unlike `resize`, this leaves fresh memory untouched until it is used.
            self.flat = vec![0; len];
        }
        self.flat.resize(len, 0);
        for (&number, page) in self.places.keys().iter().zip(&self.pages) {
            self.flat.as_chunks_mut().0[number] = *page;
        }
        (self.pages, self.places) = (Vec::new(), Interner::new());
    }
}
