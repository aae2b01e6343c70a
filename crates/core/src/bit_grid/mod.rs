//! A set of cells, stored as one bit for each cell of a grid.
//!
//! The rows follow each other in one string of bits with no gaps, so a narrow grid fills its
//! vectors as well as a wide one, and a move in any direction is one shift of the whole string.

mod flood;
mod moves;
mod neighbours;
mod operators;
#[cfg(test)]
mod tests;

use std::fmt;
use std::hash::{Hash, Hasher};

use fearless_simd::{Level, dispatch};
use moves::Scratch;

use crate::bit_string::{BitString, WORD, ones};
use crate::{Grid, Pos, Size, Space};

/// A set of the cells of a grid, with operations that work on hundreds of cells at once.
///
/// Use it when every cell follows the same rule at each tick: moving obstacles, the places that
/// can be reached in so many steps, or a cellular automaton.
///
/// | To | Use |
/// | --- | --- |
/// | Make one | [`new`](Self::new), [`Grid::bits`], [`extend`](Extend::extend) |
/// | Combine two | `&`, `\|`, `^`, `-` and `!`, or `&=`, `\|=`, `^=` and `-=` |
/// | Move every cell | [`shift`](Self::shift), [`wrap`](Self::wrap) |
/// | Grow the set | [`spread`](Self::spread), [`spread8`](Self::spread8), [`flood`](Self::flood) |
/// | Count neighbours | [`with_neighbours`](Self::with_neighbours) |
///
/// It can have any size. Testing or changing one cell takes constant time, and all else takes time
/// linear in the size, however few cells are in the set. It takes one bit a cell, or three once it
/// has been moved. Combining sets of different sizes panics.
///
/// ```
/// use gridwalk_core::{Dir, Grid, Pos};
///
/// let map = Grid::from_rows([*b"S.>", *b"..."]).unwrap();
/// let (mut reached, mut wind) = (map.bits(|&it| it == b'S'), map.bits(|&it| it == b'>'));
/// wind.wrap(Dir::East);
/// reached.spread();
/// reached -= &wind;
/// assert_eq!(reached.to_string(), ".#.\n#..");
/// assert!(reached.contains(Pos::new(1, 0)));
/// ```
pub struct BitGrid {
    size: Size,
    bits: BitString,
    level: Level,
    scratch: Scratch,
}

impl BitGrid {
    /// An empty set of the cells of a grid of this size.
    pub fn new(size: Size) -> Self {
        Self::from_bits(size, BitString::zeros(size.cells()), Level::new())
    }

    fn from_bits(size: Size, bits: BitString, level: Level) -> Self {
        Self { size, bits, level, scratch: Scratch::default() }
    }

    fn from_grid<T>(grid: &Grid<T>, mut test: impl FnMut(&T) -> bool, level: Level) -> Self {
        let cells = grid.cells();
        let bits =
            dispatch!(level, simd => BitString::from_pairs(simd, cells, cells, |it, _| test(it)));
        Self::from_bits(grid.size(), bits, level)
    }

    /// How many rows and columns the grid has.
    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    /// Whether `pos` is in the set. No position outside the grid is.
    #[inline]
    pub fn contains(&self, pos: Pos) -> bool {
        self.size.index(pos).is_some_and(|index| self.bits.get(index))
    }

    /// Adds `pos` to the set, and tells whether it is new.
    ///
    /// # Panics
    ///
    /// If `pos` is outside the grid.
    #[inline]
    #[track_caller]
    pub fn insert(&mut self, pos: Pos) -> bool {
        !self.bits.replace(self.size.index_inside(pos), true)
    }

    /// Takes `pos` out of the set, and tells whether it was there.
    #[inline]
    pub fn remove(&mut self, pos: Pos) -> bool {
        self.size.index(pos).is_some_and(|index| self.bits.replace(index, false))
    }

    /// Empties the set.
    pub fn clear(&mut self) {
        self.bits.words_mut().fill(0);
    }

    /// How many cells are in the set.
    pub fn count(&self) -> usize {
        let words = self.bits.words();
        dispatch!(self.level, _ => count_ones(words))
    }

    /// Whether no cell is in the set.
    pub fn is_empty(&self) -> bool {
        self.bits.words().iter().all(|&word| word == 0)
    }

    /// The cells in the set, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = Pos> + Clone {
        self.bits.words().iter().enumerate().flat_map(move |(number, &word)| {
            ones(word).map(move |place| self.size.state(number * WORD + place))
        })
    }

    /// A grid that is `true` on the cells in the set.
    pub fn to_grid(&self) -> Grid<bool> {
        Grid::from_fn(self.size, |pos| self.contains(pos))
    }

    #[inline]
    #[track_caller]
    fn assert_same_size(&self, other: &Self) {
        let (ours, theirs) = (self.size, other.size);
        assert!(ours == theirs, "a {ours} bit grid cannot be combined with a {theirs} one");
    }
}

#[inline(always)]
fn count_ones(words: &[u64]) -> usize {
    let mut count = 0;
    for word in words {
        count += word.count_ones() as usize;
    }
    count
}

impl<T> Grid<T> {
    /// The set of the cells that pass `test`.
    pub fn bits(&self, test: impl FnMut(&T) -> bool) -> BitGrid {
        BitGrid::from_grid(self, test, Level::new())
    }
}

/// Inserts each position, and panics on one outside the grid.
impl Extend<Pos> for BitGrid {
    #[inline]
    fn extend<I: IntoIterator<Item = Pos>>(&mut self, positions: I) {
        positions.into_iter().for_each(|pos| _ = self.insert(pos));
    }
}

impl Clone for BitGrid {
    fn clone(&self) -> Self {
        Self::from_bits(self.size, self.bits.clone(), self.level)
    }
}

impl PartialEq for BitGrid {
    fn eq(&self, other: &Self) -> bool {
        self.size == other.size && self.bits == other.bits
    }
}

impl Eq for BitGrid {}

impl Hash for BitGrid {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.bits.words().hash(hasher);
    }
}

/// Writes one line for each row, with `#` for a cell in the set and `.` for any other.
impl fmt::Display for BitGrid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_grid().fmt(f)
    }
}

impl fmt::Debug for BitGrid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "BitGrid {} [\n{self}\n]", self.size)
    }
}
