//! The rules of one move.

use std::hint::cold_path;

use gridwalk_core::{Dir, Grid, Pos};

use crate::{Die, Game};

/// Everything that the rest of a game depends on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct State {
    pub pos: Pos,
    pub heading: Dir,
    pub die: Die,
}

impl State {
    pub fn first(game: &Game) -> Self {
        Self { pos: Pos::ORIGIN, heading: Dir::East, die: game.judge().die() }
    }

    /// The direction of the next move: the heading, or its reverse at the edge of the board.
    #[inline]
    pub fn course(self, board: &Grid<u8>) -> Dir {
        if board.size().contains(self.pos.step(self.heading)) {
            return self.heading;
        }
        cold_path();
        self.heading.reverse()
    }

    /// The state after one move and the turn that follows it.
    #[inline(always)]
    pub fn next(self, board: &Grid<u8>) -> Self {
        let course = self.course(board);
        let (pos, die) = (self.pos.step(course), self.die.tipped(course));
        // Clockwise if the bottom face is greater than the digit, counter-clockwise if it is less.
        let heading = course.turned(die.bottom().cmp(&board[pos]) as i8);
        Self { pos, heading, die }
    }
}

/// The score for landing on a cell.
#[inline]
pub(crate) fn score(digit: u8, region_size: usize) -> u64 {
    u64::from(digit) * region_size as u64
}
