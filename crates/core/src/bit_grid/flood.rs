//! Flood fill, a word at a time.

use super::BitGrid;
use crate::bit_string::{BitString, WORD};

impl BitGrid {
    /// Adds every cell that can be reached from the set by steps between cells that share an
    /// edge, entering only cells of `open`.
    ///
    /// Only the edge of the flood is worked on, so a winding maze takes linear time too.
    ///
    /// ```
    /// use gridwalk_core::Grid;
    ///
    /// let map = Grid::from_rows([*b"S.#.", *b"#..#"]).unwrap();
    /// let mut reached = map.bits(|&it| it == b'S');
    /// reached.flood(&map.bits(|&it| it != b'#'));
    /// assert_eq!(reached.count(), 4);
    /// ```
    ///
    /// # Panics
    ///
    /// If the two sets differ in size.
    #[track_caller]
    pub fn flood(&mut self, open: &Self) {
        self.assert_same_size(open);
        let cols = self.size.cols.max(1);
        let first_column = BitString::repeating(self.bits.len(), cols, 0..1);
        let (first_column, open) = (first_column.words(), open.bits.words());
        let reached = self.bits.words_mut();
        let (first_column, open) = (&first_column[..reached.len()], &open[..reached.len()]);
        // Cells that have been reached but not yet spread from, each with the place of its word.
        let mut worklist: Vec<_> =
            reached.iter().copied().enumerate().filter(|it| it.1 != 0).collect();
        while let Some((at, cells)) = worklist.pop() {
            let cells = fill_rows(cells, open[at] & !reached[at], first_column[at]);
            reached[at] |= cells;
            let mut offer = |at: usize, cells: u64| {
                let Some(open) = open.get(at) else { return };
                let new = cells & open & !reached[at];
                if new != 0 {
                    worklist.push((at, new));
                    reached[at] |= new;
                }
            };
            if cells >> (WORD - 1) != 0 {
                offer(at + 1, first_column.get(at + 1).map_or(0, |first| !first & 1));
            }
            if cells & !first_column[at] & 1 != 0 {
                offer(at.wrapping_sub(1), 1 << (WORD - 1));
            }
            // A row further on or back, the cells of one word fall into two.
            let (words, bits) = (cols / WORD, cols % WORD);
            offer(at + words, cells << bits);
            offer(at + words + 1, cells >> 1 >> (WORD - 1 - bits));
            offer(at.wrapping_sub(words), cells >> bits);
            offer(at.wrapping_sub(words + 1), cells << 1 << (WORD - 1 - bits));
        }
    }
}

/// Extends `cells` left and right through `open`, within one word and without changing row.
///
/// This is a Kogge-Stone fill: each round crosses twice as many open cells as the one before.
#[inline]
fn fill_rows(mut cells: u64, open: u64, first_column: u64) -> u64 {
    let (mut eastwards, mut westwards) = (open & !first_column, open & !(first_column >> 1));
    for step in [1, 2, 4, 8, 16, 32] {
        let grown = cells | (cells << step & eastwards) | (cells >> step & westwards);
        if grown == cells {
            break;
        }
        cells = grown;
        eastwards &= eastwards << step;
        westwards &= westwards >> step;
    }
    cells
}
