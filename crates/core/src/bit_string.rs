//! A flat string of bits that can be read as vectors from any bit on.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{u8x64, u64x8};

/// The bits in a word.
pub(crate) const WORD: usize = 64;
/// The words in a block, which is what one vector operation handles.
const BLOCK: usize = 8;

pub(crate) type Block = [u64; BLOCK];

/// A fixed number of bits, lowest first.
///
/// The words are padded to whole blocks and have zero words before and after them, so a block can
/// be read from anywhere without a test for the ends.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(crate) struct BitString {
    len: usize,
    padded: Vec<u64>,
}

impl BitString {
    pub fn zeros(len: usize) -> Self {
        let words = len.div_ceil(WORD).next_multiple_of(BLOCK);
        Self { len, padded: vec![0; BLOCK + words + BLOCK + 1] }
    }

    /// A bit for each of `left`: `test(&left[i], &right[i])`, or 0 past the end of `right`.
    #[inline(always)]
    pub fn from_pairs<S: Simd, T>(
        simd: S,
        left: &[T],
        right: &[T],
        mut test: impl FnMut(&T, &T) -> bool,
    ) -> Self {
        let mut bits = Self::zeros(left.len());
        let (left, left_rest) = left[..right.len()].as_chunks::<WORD>();
        let (right, right_rest) = right.as_chunks::<WORD>();
        for ((word, left), right) in bits.words_mut().iter_mut().zip(left).zip(right) {
            *word = pack(simd, left, right, &mut test);
        }
        if !right_rest.is_empty() {
            bits.words_mut()[right.len()] = pack(simd, left_rest, right_rest, &mut test);
        }
        bits
    }

    /// The bits that are set in these `places` of every `period`, which is not 0.
    pub fn repeating(len: usize, period: usize, places: Range<usize>) -> Self {
        let mut bits = Self::zeros(len);
        // After `period` words the pattern is aligned to a word again, and can be copied.
        for start in (0..len).step_by(period).take(WORD) {
            bits.set_range(start + places.start..len.min(start + places.end));
        }
        let (words, mut done) = (bits.words_mut(), period);
        while done < words.len() {
            words.copy_within(..done.min(words.len() - done), done);
            done *= 2;
        }
        bits.clear_padding();
        bits
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.len
    }

    #[inline]
    pub fn words(&self) -> &[u64] {
        &self.padded[BLOCK..][..self.len.div_ceil(WORD)]
    }

    /// The caller must leave the bits past the end of the string clear.
    #[inline]
    pub fn words_mut(&mut self) -> &mut [u64] {
        &mut self.padded[BLOCK..][..self.len.div_ceil(WORD)]
    }

    #[inline]
    pub fn blocks(&self) -> &[Block] {
        self.padded[BLOCK..self.padded.len() - BLOCK - 1].as_chunks().0
    }

    /// The caller must leave the bits past the end of the string clear.
    #[inline]
    pub fn blocks_mut(&mut self) -> &mut [Block] {
        let end = self.padded.len() - BLOCK - 1;
        self.padded[BLOCK..end].as_chunks_mut().0
    }

    #[inline]
    pub fn get(&self, index: usize) -> bool {
        self.padded[BLOCK + index / WORD] >> (index % WORD) & 1 != 0
    }

    /// The word that starts at any bit of the string.
    #[inline(always)]
    pub fn word_from(&self, index: usize) -> u64 {
        let (at, shift) = (BLOCK + index / WORD, index % WORD);
        self.padded[at] >> shift | self.padded[at + 1] << 1 << (WORD - 1 - shift)
    }

    /// Sets a bit to `value`, and gives what it was.
    #[inline]
    pub fn replace(&mut self, index: usize, value: bool) -> bool {
        let (word, bit) = (&mut self.padded[BLOCK + index / WORD], 1 << (index % WORD));
        let was = *word & bit != 0;
        *word = if value { *word | bit } else { *word & !bit };
        was
    }

    fn set_range(&mut self, Range { mut start, end }: Range<usize>) {
        while start < end {
            let count = (end - start).min(WORD - start % WORD);
            self.words_mut()[start / WORD] |= u64::MAX >> (WORD - count) << (start % WORD);
            start += count;
        }
    }

    /// The same bits as seen from bit `start` on. Outside the string they are 0.
    #[inline(always)]
    pub fn view(&self, start: isize) -> View<'_> {
        let first_word = BLOCK.wrapping_add_signed(start >> WORD.ilog2());
        let shift = u32::from(start.to_le_bytes()[0]) % u64::BITS;
        View { padded: &self.padded, first_word, shift }
    }

    /// Replaces each block with what `change` makes of its number and its old value.
    #[inline(always)]
    pub fn update<S: Simd>(&mut self, simd: S, change: impl Fn(usize, u64x8<S>) -> u64x8<S>) {
        for (number, block) in self.blocks_mut().iter_mut().enumerate() {
            change(number, u64x8::load_array_ref(simd, block)).store_array(block);
        }
        self.clear_padding();
    }

    #[inline(always)]
    fn clear_padding(&mut self) {
        let end = BLOCK + self.len / WORD;
        self.padded[end] &= (1 << (self.len % WORD)) - 1;
        self.padded[end + 1..][..BLOCK].fill(0);
    }
}

/// A [`BitString`] that has been moved along by some bits.
#[derive(Clone, Copy)]
pub(crate) struct View<'a> {
    padded: &'a [u64],
    first_word: usize,
    shift: u32,
}

impl View<'_> {
    pub const ZEROS: Self = Self { padded: &[0; BLOCK + 1], first_word: 0, shift: 0 };

    #[inline(always)]
    pub fn block<S: Simd>(self, simd: S, number: usize) -> u64x8<S> {
        // A place before the start has wrapped round, so it too lands on the zeros at the end.
        let first = self.first_word.wrapping_add(number * BLOCK).min(self.padded.len() - BLOCK - 1);
        let words = &self.padded[first..][..=BLOCK];
        let low = u64x8::from_slice(simd, &words[..BLOCK]);
        let high = u64x8::from_slice(simd, &words[1..]);
        (low >> self.shift) | ((high + high) << (u64::BITS - 1 - self.shift))
    }
}

/// The places of the bits that are set in `word`, lowest first.
#[inline(always)]
pub(crate) fn ones(mut word: u64) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let place = (word != 0).then(|| word.trailing_zeros() as usize)?;
        word &= word - 1;
        Some(place)
    })
}

/// Tests up to a word's worth of pairs. The compiler vectorises this if `test` has no branch.
#[inline(always)]
fn pack<S: Simd, T>(
    simd: S,
    left: &[T],
    right: &[T],
    test: &mut impl FnMut(&T, &T) -> bool,
) -> u64 {
    let mut flags = [0; WORD];
    for ((flag, left), right) in flags.iter_mut().zip(left).zip(right) {
        *flag = if test(left, right) { u8::MAX } else { 0 };
    }
    u8x64::load_array(simd, flags).simd_eq(u8::MAX).to_bitmask()
}
