//! The ways to make any grid puzzle's input simpler.

use std::cmp::Reverse;
use std::iter::successors;
use std::ops::Range;

use gridwalk_core::{Grid, Pos, Size};
use gridwalk_puzzle::generate::Draft;

/// A band of one width is cut at about this many places along a side.
const PLACES: usize = 12;
/// A grid is blanked in no more pieces than this.
const MOST_PIECES: usize = 256;
/// Every value of a number up to this is tried.
const SMALL_NUMBER: u64 = 16;

/// One step towards a simpler draft. The result may not be a valid input.
#[derive(Clone, Debug)]
pub(super) enum Edit {
    /// Lower one of the numbers to this value.
    Lower { number: usize, value: u64 },
    /// Take these rows out of every grid, and these columns out of one.
    Cut { grid: usize, rows: Range<usize>, cols: Range<usize> },
    /// Give these cells of one grid, in reading order, the plainest value.
    Blank { grid: usize, cells: Range<usize> },
}

impl Edit {
    /// Every edit worth trying, those that gain most first.
    pub fn all(draft: &Draft) -> Vec<Self> {
        let sizes = || draft.grids.iter().map(Grid::size).enumerate();
        let mut cuts: Vec<_> = sizes().flat_map(|(grid, size)| cuts(grid, size)).collect();
        cuts.sort_by_key(|cut| Reverse(cut.cells_cut(draft)));
        let blanks = sizes().flat_map(|(grid, size)| blanks(grid, size.cells()));
        let numbers = draft.numbers.iter().enumerate().flat_map(|(number, &value)| {
            lower_values(value).map(move |value| Self::Lower { number, value })
        });
        numbers.chain(cuts).chain(blanks).collect()
    }

    pub fn apply(&self, draft: &Draft) -> Draft {
        let mut draft = draft.clone();
        match self {
            Self::Lower { number, value } => draft.numbers[*number] = *value,
            Self::Cut { grid: chosen, rows, cols } => {
                for (index, grid) in draft.grids.iter_mut().enumerate() {
                    *grid = without(grid, rows, if index == *chosen { cols } else { &(0..0) });
                }
                let (last, cols) =
                    (draft.grids[0].size().last(), if *chosen == 0 { cols } else { &(0..0) });
                for Pos { row, col } in &mut draft.marks {
                    *row = close_up(*row, rows).min(last.row);
                    *col = close_up(*col, cols).min(last.col);
                }
            }
            Self::Blank { grid, cells } => {
                let grid = &mut draft.grids[*grid];
                for pos in grid.size().positions().take(cells.end).skip(cells.start) {
                    grid[pos] = draft.blank;
                }
            }
        }
        draft
    }

    fn cells_cut(&self, draft: &Draft) -> usize {
        let Self::Cut { grid, rows, cols } = self else { return 0 };
        let height = draft.grids[*grid].size().rows;
        draft.cells() / height * rows.len() + (height - rows.len()) * cols.len()
    }
}

/// The smallest few values, then half of `value`, three quarters, and so on up to one less.
fn lower_values(value: u64) -> impl Iterator<Item = u64> {
    let most = successors(Some(value / 2), |less| Some(less / 2)).take_while(|&less| less > 0);
    (1..value.min(SMALL_NUMBER + 1)).chain(most.map(move |less| value - less))
}

fn cuts(grid: usize, Size { rows, cols }: Size) -> Vec<Edit> {
    let mut pairs: Vec<_> = bands(cols).map(|cols| (0..0, cols)).collect();
    if grid == 0 {
        pairs.extend(bands(rows).map(|rows| (rows, 0..0)));
        // A grid that must stay square can only lose rows and columns together.
        pairs.extend(bands(rows.min(cols)).map(|band| (band.clone(), band)));
        if rows == cols && (2..=PLACES).contains(&rows) {
            let crossings = Size { rows, cols }.positions();
            pairs.extend(crossings.map(|Pos { row, col }| (row..row + 1, col..col + 1)));
        }
    }
    pairs.into_iter().map(|(rows, cols)| Edit::Cut { grid, rows, cols }).collect()
}

/// Stretches of a side that leave some of it, from the far end to the near.
fn bands(side: usize) -> impl Iterator<Item = Range<usize>> {
    halves(side - 1).flat_map(move |width| {
        let step = (width / 2).max(side.div_ceil(PLACES));
        (1..=side - width).rev().step_by(step).chain([0]).map(move |start| start..start + width)
    })
}

fn blanks(grid: usize, cells: usize) -> impl Iterator<Item = Edit> {
    halves(cells).take_while(move |length| cells / length <= MOST_PIECES).flat_map(move |length| {
        (0..cells)
            .step_by(length)
            .map(move |start| Edit::Blank { grid, cells: start..start + length })
    })
}

/// `whole`, half of it, half of that, and so on down to 1.
fn halves(whole: usize) -> impl Iterator<Item = usize> {
    successors((whole > 0).then_some(whole), |&part| (part > 1).then(|| part.div_ceil(2)))
}

fn without(grid: &Grid<u8>, rows: &Range<usize>, cols: &Range<usize>) -> Grid<u8> {
    let source = |at, gap: &Range<usize>| if at < gap.start { at } else { at + gap.len() };
    let size = Size::new(grid.size().rows - rows.len(), grid.size().cols - cols.len());
    Grid::from_fn(size, |Pos { row, col }| grid[Pos::new(source(row, rows), source(col, cols))])
}

/// Where the line `at` is once `gap` is gone. One inside it moves to the line that follows.
fn close_up(at: usize, gap: &Range<usize>) -> usize {
    at - (at.clamp(gap.start, gap.end) - gap.start)
}
