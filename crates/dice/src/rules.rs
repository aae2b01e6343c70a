//! The rules of one move.

use std::hint::cold_path;

use gridwalk_core::{Dir, Grid, Pos};

use crate::{Die, Game};

/// All that decides the rest of a game.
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

    /// The way that the next move goes: along the heading, or back from the edge.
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
        // Clockwise if the bottom face is the greater, the other way if the digit is.
        let heading = course.turned(die.bottom().cmp(&board[pos]) as i8);
        Self { pos, heading, die }
    }
}

/// What landing on a cell scores.
#[inline]
pub(crate) fn score(digit: u8, region_size: usize) -> u64 {
    u64::from(digit) * region_size as u64
}
