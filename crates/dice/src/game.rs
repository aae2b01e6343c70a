//! A game: the puzzle's input, and its total score.

use gridwalk_core::{Cycle, Grid, Pos, Regions, Size};
use gridwalk_parse::Cause;
use gridwalk_parse::limits::MAX_CELLS;

use crate::Die;
use crate::rules::{State, score};

/// The largest number of moves, K: 10^18.
pub const MAX_MOVES: u64 = 1_000_000_000_000_000_000;

pub(crate) const TOO_MANY_MOVES: Cause = Cause::Limit { what: "K", limit: "10^18 moves" };

/// Whose version of the problem a game follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Judge {
    /// Problem 23288: the header is `N M K`, and the die is [`Die::STANDARD`].
    Baekjoon,
    /// The header is `N K`, the board is square, and the die is [`Die::MIRRORED`].
    CodeTree,
}

impl Judge {
    /// The die as it lies before the first move.
    pub const fn die(self) -> Die {
        match self {
            Self::Baekjoon => Die::STANDARD,
            Self::CodeTree => Die::MIRRORED,
        }
    }
}

/// A board of digits, and how many moves a die makes on it.
///
/// Parse one from text, or build one with [`new`](Self::new). It displays as its file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub(crate) board: Grid<u8>,
    pub(crate) moves: u64,
    pub(crate) judge: Judge,
}

/// Why [`Game::new`] refused its arguments.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GameError {
    /// The board has one row or column, so the die could bounce off it.
    #[error("the board needs at least 2 rows and 2 columns")]
    TooNarrow,
    /// The judge is [`Judge::CodeTree`], and the board is not square.
    #[error("CodeTree's board must be square")]
    NotSquare,
    /// The board has more than 25,000,000 cells.
    #[error("{}", Cause::TOO_MANY_CELLS)]
    TooManyCells,
    /// There are more than [`MAX_MOVES`].
    #[error("{TOO_MANY_MOVES}")]
    TooManyMoves,
    /// A cell holds this number, which is above 9.
    #[error("{0} is not a digit 0–9")]
    NotADigit(u8),
}

impl Game {
    /// Takes a board of digits from 0 to 9, and checks them in time linear in their number.
    ///
    /// # Errors
    ///
    /// If the board has a single row or column or a cell above 9, if `judge` needs it square and
    /// it is not, or if a limit is passed.
    pub fn new(board: Grid<u8>, moves: u64, judge: Judge) -> Result<Self, GameError> {
        Self::check_bounds(board.size(), moves, judge)?;
        match board.cells().iter().copied().max() {
            Some(digit @ 10..) => Err(GameError::NotADigit(digit)),
            _ => Ok(Self { board, moves, judge }),
        }
    }

    /// The checks of [`new`](Self::new) that need only the board's size.
    pub(crate) fn check_bounds(size: Size, moves: u64, judge: Judge) -> Result<(), GameError> {
        if size.rows.min(size.cols) < 2 {
            Err(GameError::TooNarrow)
        } else if judge == Judge::CodeTree && size.rows != size.cols {
            Err(GameError::NotSquare)
        } else if size.cells() > MAX_CELLS {
            Err(GameError::TooManyCells)
        } else if moves > MAX_MOVES {
            Err(GameError::TooManyMoves)
        } else {
            Ok(())
        }
    }

    /// The digit on each cell.
    pub fn board(&self) -> &Grid<u8> {
        &self.board
    }

    /// N and M, the size of the board.
    pub fn size(&self) -> Size {
        self.board.size()
    }

    /// K, the number of moves.
    pub fn moves(&self) -> u64 {
        self.moves
    }

    /// Whose version of the problem this is.
    pub fn judge(&self) -> Judge {
        self.judge
    }

    /// What each cell scores: its digit times the size of its region. Takes time linear in the
    /// cells.
    pub fn score_board(&self) -> Grid<u64> {
        Regions::new(&self.board).map(|&digit, size| score(digit, size))
    }

    /// The sum of the scores of all the moves.
    ///
    /// Repeats of the [`cycle`](Self::cycle) are multiplied out, so the time is linear in the moves
    /// up to the end of its first lap, and in the size of the regions that the die lands on.
    pub fn total_score(&self) -> u128 {
        self.total_after(self.moves, self.lazy_scores())
    }

    /// Each cell's score, with a region measured only when one of its cells is asked about.
    #[inline(always)]
    pub(crate) fn lazy_scores(&self) -> impl FnMut(Pos) -> u64 {
        let mut regions = Regions::new(&self.board);
        #[inline(always)]
        move |pos| score(self.board[pos], regions.size_at(pos))
    }

    /// The sum of the scores of the first `moves` moves.
    #[inline]
    pub(crate) fn total_after(&self, moves: u64, mut score_at: impl FnMut(Pos) -> u64) -> u128 {
        Cycle::sum(
            State::first(self),
            moves,
            #[inline(always)]
            |state| {
                let state = state.next(&self.board);
                (state, score_at(state.pos))
            },
        )
    }

    /// When the moves would start to repeat if the game never ended, and how many moves there are
    /// in one repeat, or lap. It takes time linear in those two numbers.
    pub fn cycle(&self) -> Cycle {
        Cycle::find(State::first(self), |state| state.next(&self.board))
    }
}
