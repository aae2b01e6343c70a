//! An array that costs memory only where it is used.

use std::iter;

/// An array of default values, allocated `PAGE` at a time when they are first asked for.
#[derive(Debug)]
pub(super) struct Paged<T, const PAGE: usize>(Vec<Option<Box<[T; PAGE]>>>);

impl<T: Copy + Default, const PAGE: usize> Paged<T, PAGE> {
    pub fn new(len: usize) -> Self {
        Self(iter::repeat_with(|| None).take(len.div_ceil(PAGE)).collect())
    }

    #[inline]
    pub fn at(&mut self, index: usize) -> &mut T {
        &mut self.0[index / PAGE].get_or_insert_with(blank_page)[index % PAGE]
    }
}

#[cold]
#[expect(clippy::unnecessary_box_returns, reason = "keeps the allocation out of callers' loops")]
fn blank_page<T: Copy + Default, const PAGE: usize>() -> Box<[T; PAGE]> {
    Box::new([T::default(); PAGE])
}
