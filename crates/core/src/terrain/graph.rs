//! A terrain's rules as flat arrays of bytes, which no longer depend on the type of its cells.

use std::borrow::Cow;

use crate::{Pos, Size};

/// The ways to move on a [`Terrain`](crate::Terrain).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Moves {
    /// A step north, east, south or west.
    Four,
    /// Those, or a diagonal step, which may pass between two walls.
    Eight,
    /// A straight run of `min` to `max` steps, with a quarter turn between one run and the next.
    ///
    /// A route ends only where a run does. A run has at least 1 step, and fewer than 2²⁶.
    Runs {
        /// The fewest steps in a run.
        min: usize,
        /// The most steps in a run.
        max: usize,
    },
}

/// The steps as (rows down, columns right): first in the order of `Dir::ALL`, then the diagonals.
/// A step is named by its index here.
pub(super) const STEPS: [(isize, isize); 8] =
    [(-1, 0), (0, 1), (1, 0), (0, -1), (-1, 1), (1, 1), (1, -1), (-1, -1)];

/// The barriers of a cell that no step may enter.
pub(super) const WALL: u8 = u8::MAX;

/// Cells are numbered in reading order.
#[derive(Clone, Debug)]
pub(super) struct Graph<'a> {
    pub size: Size,
    pub moves: Moves,
    /// The cost of entering each cell, unless that is always 1.
    pub costs: Option<Cow<'a, [u8]>>,
    /// For each cell, a bit for each step that may not enter it, unless all may.
    pub barriers: Option<Vec<u8>>,
    /// Whether a cell can be barred to some steps and open to others.
    pub is_directed: bool,
}

impl Graph<'_> {
    pub fn new(size: Size, moves: Moves) -> Self {
        let moves = match moves {
            Moves::Runs { min, max } => {
                let longest_line = size.rows.max(size.cols).max(1);
                Moves::Runs { min: min.clamp(1, longest_line), max: max.min(longest_line - 1) }
            }
            steps => steps,
        };
        Self { size, moves, costs: None, barriers: None, is_directed: false }
    }

    pub fn add_walls<T>(&mut self, cells: &[T], is_wall: impl Fn(&T) -> bool) {
        let walls = cells.iter().map(|cell| if is_wall(cell) { WALL } else { 0 });
        match &mut self.barriers {
            Some(barriers) => barriers.iter_mut().zip(walls).for_each(|(old, new)| *old |= new),
            None => self.barriers = Some(walls.collect()),
        }
    }

    /// Pairs the cells as one long row, which vectorises at any width. That also pairs cells on
    /// opposite edges, but no search takes such a step.
    pub fn add_rule<T>(&mut self, cells: &[T], is_allowed: impl Fn(&T, &T) -> bool) {
        self.is_directed = true;
        for step in 0..self.steps() {
            let offset = self.offset(step);
            let gap = offset.unsigned_abs().min(cells.len());
            let (from, to) = if offset < 0 { (gap, 0) } else { (0, gap) };
            let barriers = self.barriers.get_or_insert_with(|| vec![0; cells.len()]);
            let pairs = cells[from..].iter().zip(&cells[to..]);
            for (barred, (from, to)) in barriers[to..].iter_mut().zip(pairs) {
                *barred |= if is_allowed(from, to) { 0 } else { 1 << step };
            }
        }
    }

    /// The same graph with its rows as columns. It must not be directed.
    pub fn transposed(&self) -> Graph<'static> {
        let Size { rows, cols } = self.size;
        let flip = |cells: &[u8]| {
            let mut flipped = Vec::with_capacity(cells.len());
            for col in 0..cols {
                flipped.extend(cells[col..].iter().step_by(cols));
            }
            flipped
        };
        Graph {
            size: Size::new(cols, rows),
            moves: self.moves,
            costs: self.costs.as_deref().map(|costs| flip(costs).into()),
            barriers: self.barriers.as_deref().map(flip),
            is_directed: false,
        }
    }

    /// How many of [`STEPS`] are in use.
    pub fn steps(&self) -> usize {
        if self.moves == Moves::Eight { 8 } else { 4 }
    }

    /// How many labels a cell has. With runs it has one for each axis that a run can arrive along.
    pub fn planes(&self) -> usize {
        if matches!(self.moves, Moves::Runs { .. }) { 2 } else { 1 }
    }

    /// What `step` adds to a cell's number.
    #[inline]
    pub fn offset(&self, step: usize) -> isize {
        let (down, right) = STEPS[step];
        down * self.size.cols.cast_signed() + right
    }

    #[inline]
    pub fn index(&self, pos: Pos) -> Option<usize> {
        self.size.contains(pos).then(|| pos.row * self.size.cols + pos.col)
    }

    #[inline]
    pub fn pos(&self, cell: usize) -> Pos {
        Pos::new(cell / self.size.cols, cell % self.size.cols)
    }

    #[inline]
    pub fn cost(&self, cell: usize) -> u8 {
        self.costs.as_ref().map_or(1, |costs| costs[cell])
    }

    #[inline(always)]
    pub fn greatest_cost(&self) -> u8 {
        self.costs.as_ref().map_or(1, |costs| costs.iter().fold(0, |most, &cost| most.max(cost)))
    }

    #[inline]
    pub fn is_barred(&self, cell: usize, step: usize) -> bool {
        self.barriers.as_ref().is_some_and(|barriers| barriers[cell] >> step & 1 != 0)
    }
}
