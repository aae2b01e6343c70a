//! The rules of one move.

use std::cmp::Ordering;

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
    pub fn course(self, board: &Grid<u8>) -> Dir {
        let is_clear = board.size().contains(self.pos.step(self.heading));
        if is_clear { self.heading } else { self.heading.reverse() }
    }

    /// The state after one move and the turn that follows it.
    pub fn next(self, board: &Grid<u8>) -> Self {
        let course = self.course(board);
        let (pos, die) = (self.pos.step(course), self.die.tipped(course));
        let heading = match die.bottom().cmp(&board[pos]) {
            Ordering::Greater => course.right(),
            Ordering::Less => course.left(),
            Ordering::Equal => course,
        };
        Self { pos, heading, die }
    }
}
