//! The integers that vector kernels count in, and memory to load vectors of them from.
//!
//! This is shared with the puzzle crates' own kernels, and is not a stable API.

use std::ops::{Deref, DerefMut};

use fearless_simd::SimdIntElement;
use fearless_simd::prelude::*;

const CACHE_LINE: usize = 64;

/// An unsigned integer that fills one lane of a vector.
pub trait Lane: SimdIntElement + Into<u64> {
    /// The widest vector of these that the instruction set `S` has.
    type Vector<S: Simd>: SimdInt<S, Element = Self>;
    const ZERO: Self;
    const MAX: Self;

    /// The nearest lane to `value`.
    #[inline(always)]
    fn saturating_from(value: u64) -> Self {
        Self::try_from(value).unwrap_or(Self::MAX)
    }

    #[inline(always)]
    fn load<S: Simd>(simd: S, lanes: &[Self], at: usize) -> Self::Vector<S> {
        Self::Vector::from_slice(simd, &lanes[at..at + Self::Vector::<S>::LEN])
    }

    #[inline(always)]
    fn store<S: Simd>(vector: Self::Vector<S>, lanes: &mut [Self], at: usize) {
        vector.store_slice(&mut lanes[at..at + Self::Vector::<S>::LEN]);
    }
}

impl Lane for u8 {
    type Vector<S: Simd> = S::u8s;
    const ZERO: Self = 0;
    const MAX: Self = Self::MAX;
}

impl Lane for u16 {
    type Vector<S: Simd> = S::u16s;
    const ZERO: Self = 0;
    const MAX: Self = Self::MAX;
}

/// Lanes that start on a cache line, so that no whole vector of them straddles two.
#[derive(Debug)]
pub struct Aligned<T> {
    padded: Vec<T>,
    start: usize,
}

impl<T: Lane> Aligned<T> {
    pub fn zeros(len: usize) -> Self {
        Self::filled(len, T::ZERO)
    }

    #[inline]
    pub fn filled(len: usize, value: T) -> Self {
        let mut padded = vec![value; CACHE_LINE + len];
        let start = padded.as_ptr().align_offset(CACHE_LINE).min(CACHE_LINE);
        padded.truncate(start + len);
        Self { padded, start }
    }
}

impl<T> Deref for Aligned<T> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        &self.padded[self.start..]
    }
}

impl<T> DerefMut for Aligned<T> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.padded[self.start..]
    }
}
