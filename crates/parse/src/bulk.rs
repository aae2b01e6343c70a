//! The fast path: reading many cells at once, where the text repeats one layout.
//!
//! Most files write every row in the same way. So once the row parser has accepted one row, it is
//! enough to check that the text after it repeats that row, with cells in the same places and the
//! same characters between them. The fast path never rejects anything: it stops at the first
//! difference, and the row parser goes on from there.

use fearless_simd::{Level, dispatch};

use crate::char_set::{CharSet, WIDEST};

/// The most bytes that are checked at once, so that they are still in the cache when copied.
const BATCH: usize = 128 << 10;
/// A copy may run up to this many cells past the end of a row. The worst case is a row of 17 cells,
/// which is copied as 64.
pub(crate) const OVERRUN: usize = 48;

/// Where the cells lie in a text, in bytes from the first of them.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Layout {
    pub rows: usize,
    pub cols: usize,
    /// The distance from one row to the next.
    pub pitch: usize,
    /// The distance from one cell of a row to the next.
    pub stride: usize,
}

impl Layout {
    pub fn row(cols: usize, stride: usize) -> Self {
        Self { rows: 1, cols, pitch: 0, stride }
    }

    /// Keeps only as many rows as repeat the valid row that `text` starts with.
    pub fn limit_to_repeats(self, text: &[u8], cell_chars: CharSet) -> Self {
        let Self { pitch, .. } = self;
        // A scan is not worth starting for a few bytes, or for rows that are plainly uneven.
        if text.len() < pitch + WIDEST || text.get(2 * pitch - 1) != text.get(pitch - 1) {
            return Self { rows: 0, ..self };
        }
        let batch = &text[..text.len().min(BATCH).min(pitch.saturating_mul(self.rows + 2))];
        // A row counts only if the first byte after it matches too, since a CR that ends one row
        // may be the first half of a CRLF in another.
        let matching = (cell_chars.periodic_len(Level::new(), batch, pitch) - 1) / pitch;
        Self { rows: matching.saturating_sub(1), ..self }
    }

    /// Appends the `value` of each cell, where the stride is 1.
    #[inline]
    pub fn copy_packed<T: Default>(self, text: &[u8], value: impl Fn(u8) -> T, cells: &mut Vec<T>) {
        self.copy_chunks(text, |[byte]| value(byte), cells);
    }

    /// Appends the `value` of each cell, at any stride.
    pub fn copy<T: Default>(self, text: &[u8], value: impl Fn(u8) -> T, cells: &mut Vec<T>) {
        // The compiler vectorises a stride best when it is loaded as one integer of that width.
        let low_byte = |number: u32| value((number & 0xff) as u8);
        let span = self.rows.saturating_sub(1) * self.pitch + self.cols * self.stride;
        match (self.stride, span <= text.len()) {
            (2, true) => {
                self.copy_chunks(text, |it| low_byte(u16::from_le_bytes(it).into()), cells);
            }
            (3, true) => self.copy_chunks(text, |[byte, _, _]| value(byte), cells),
            (4, true) => self.copy_chunks(text, |it| low_byte(u32::from_le_bytes(it)), cells),
            (stride, _) => (0..self.rows).for_each(|row| {
                let row = text[row * self.pitch..].iter().step_by(stride).take(self.cols);
                cells.extend(row.map(|&byte| value(byte)));
            }),
        }
    }

    #[inline]
    fn copy_chunks<T: Default, const STRIDE: usize>(
        mut self,
        text: &[u8],
        value: impl Fn([u8; STRIDE]) -> T,
        cells: &mut Vec<T>,
    ) {
        if self.pitch == self.cols * STRIDE {
            self = Self::row(self.rows * self.cols, STRIDE);
        }
        let (start, count) = (cells.len(), self.rows * self.cols);
        // For one short row, choosing the vector instructions would cost more than the copy.
        if let (1, ..=32) = (self.rows, count) {
            let from = text.as_chunks().0;
            cells.extend(from[..from.len().min(32)].iter().map(|&bytes| value(bytes)));
        } else {
            cells.resize_with(start + count + OVERRUN, T::default);
            dispatch!(Level::new(), _ => self.fill(text, &value, &mut cells[start..]));
        }
        cells.truncate(start + count);
    }

    /// Converting a few bytes too many is faster than a tail of single cells. The next row
    /// overwrites them.
    #[inline(always)]
    fn fill<T, const STRIDE: usize>(
        self,
        text: &[u8],
        value: &impl Fn([u8; STRIDE]) -> T,
        cells: &mut [T],
    ) {
        for row in 0..self.rows {
            let from = text[row * self.pitch..].as_chunks::<STRIDE>().0;
            let to = &mut cells[row * self.cols..];
            // A narrow row is copied as one vector of 16 or 64 cells.
            let is_done = match self.cols {
                ..=16 => convert_exactly::<16, _, _>(to, from, value),
                17..=64 => convert_exactly::<64, _, _>(to, from, value),
                _ => false,
            };
            if !is_done {
                convert(&mut to[..self.cols.next_multiple_of(16)], from, value);
            }
        }
    }
}

/// Converts `N` cells if there are so many. With a known length, the loop has no scalar tail.
#[inline(always)]
fn convert_exactly<const N: usize, T, B: Copy>(
    to: &mut [T],
    from: &[B],
    value: &impl Fn(B) -> T,
) -> bool {
    let (Some(to), Some(&from)) = (to.first_chunk_mut::<N>(), from.first_chunk::<N>()) else {
        return false;
    };
    convert(to, &from, value);
    true
}

/// The compiler turns this loop into vector instructions, if `value` allows.
#[inline(always)]
fn convert<T, B: Copy>(to: &mut [T], from: &[B], value: &impl Fn(B) -> T) {
    for (cell, &bytes) in to.iter_mut().zip(from) {
        *cell = value(bytes);
    }
}
