//! Stretches of text that repeat one layout, which are checked and read many bytes at a time.
//!
//! The loops here work on arrays of a fixed length and have no branches inside, so the compiler
//! turns them into vector instructions.

/// The bytes that one step of a check takes.
const BLOCK: usize = 32;
/// The cells that one step of a copy takes.
const LANES: usize = 16;

/// The index of the first of `bytes` that `is_wanted`.
#[inline]
pub(crate) fn position(bytes: &[u8], is_wanted: impl Fn(u8) -> bool) -> Option<usize> {
    let has_none = |block: &&[u8; BLOCK]| !block.iter().fold(false, |any, &it| any | is_wanted(it));
    let start = BLOCK * bytes.as_chunks().0.iter().take_while(has_none).count();
    Some(start + bytes[start..].iter().position(|&byte| is_wanted(byte))?)
}

/// The length of a prefix of `bytes` in which each byte is like the one `period` before it: the
/// same, or a cell just as that one is.
///
/// That is all of `bytes` if it can be, and otherwise may fall a little short of the longest.
#[inline]
pub(crate) fn repeating(bytes: &[u8], period: usize, is_cell: impl Fn(u8) -> bool) -> usize {
    let Some(later) = bytes.get(period..) else { return bytes.len() };
    let agree = |earlier: &[u8], later: &[u8]| {
        let is_like = |(&a, &b): (&u8, &u8)| (a == b) | (is_cell(a) & is_cell(b));
        earlier.iter().zip(later).fold(true, |all, pair| all & is_like(pair))
    };
    let (blocks, tail) = later.as_chunks::<BLOCK>();
    let mut pairs = bytes.as_chunks::<BLOCK>().0.iter().zip(blocks);
    if let Some(bad) = pairs.position(|(earlier, later)| !agree(earlier, later)) {
        return period + bad * BLOCK;
    }
    // One block that overlaps the one before is quicker than a tail of single bytes.
    let is_whole = match (bytes[..later.len()].last_chunk::<BLOCK>(), later.last_chunk::<BLOCK>()) {
        (Some(earlier), Some(later)) => agree(earlier, later),
        _ => agree(bytes, later),
    };
    if is_whole { bytes.len() } else { bytes.len() - tail.len() }
}

/// Where cells lie in a text, in bytes from the first of them.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Lattice {
    pub rows: usize,
    pub cols: usize,
    /// From one row to the next.
    pub pitch: usize,
    /// From one cell of a row to the next.
    pub stride: usize,
}

impl Lattice {
    /// One row.
    pub fn row(cols: usize, stride: usize) -> Self {
        Self { rows: 1, cols, pitch: 0, stride }
    }

    /// Room for up to `cells` cells, and for the excess that [`read`](Self::read) takes back.
    pub fn buffer<T>(cells: usize) -> Vec<T> {
        Vec::with_capacity(cells + 2 * LANES)
    }

    /// Appends the `value` of each cell. It is also called on bytes after a row, to no effect.
    #[inline]
    pub fn read<T>(self, bytes: &[u8], value: impl Fn(u8) -> T, cells: &mut Vec<T>) {
        // Each usual stride gets a loop of its own, which loads whole numbers of that width.
        let has_whole_strides =
            self.rows.saturating_sub(1) * self.pitch + self.cols * self.stride <= bytes.len();
        match (self.stride, has_whole_strides) {
            (1, true) => self.read_by(bytes, |[byte]| value(byte), cells),
            (2, true) => {
                self.read_by(bytes, |pair| value(low_byte(u16::from_le_bytes(pair))), cells);
            }
            (3, true) => self.read_by(bytes, |[byte, _, _]| value(byte), cells),
            (4, true) => {
                self.read_by(bytes, |four| value(low_byte(u32::from_le_bytes(four))), cells);
            }
            (stride, _) => (0..self.rows).for_each(|row| {
                let row = bytes[row * self.pitch..].iter().step_by(stride).take(self.cols);
                cells.extend(row.map(|&byte| value(byte)));
            }),
        }
    }

    #[inline(never)]
    fn read_by<T, const STRIDE: usize>(
        mut self,
        bytes: &[u8],
        value: impl Fn([u8; STRIDE]) -> T,
        cells: &mut Vec<T>,
    ) {
        if self.pitch == self.cols * STRIDE {
            self = Self::row(self.rows * self.cols, STRIDE);
        }
        for row in 0..self.rows {
            let (strides, end) = (bytes[row * self.pitch..].as_chunks().0, cells.len() + self.cols);
            // Reading on to the end of a vector is quicker than a tail of single cells.
            match strides.first_chunk::<LANES>() {
                Some(vector) if self.cols <= LANES => {
                    cells.extend(vector.iter().map(|&it| value(it)));
                }
                _ => {
                    let count = self.cols.next_multiple_of(2 * LANES).min(strides.len());
                    cells.extend(strides[..count].iter().map(|&it| value(it)));
                }
            }
            cells.truncate(end);
        }
    }
}

#[inline]
fn low_byte(number: impl Into<u32>) -> u8 {
    (number.into() & 0xff) as u8
}
