//! The moves, scores and repeats behind an answer, as plain data.
//!
//! ```
//! use gridwalk_dice::Game;
//!
//! let game: Game = "2 2 1000000\n1 1\n1 2\n".parse()?;
//! let explanation = game.explain();
//! assert_eq!(explanation.scores.cells(), [3, 3, 3, 2]);
//! assert_eq!(explanation.rolls[0].bottom, 3);
//!
//! let laps = explanation.laps.unwrap();
//! let total = laps.lead_in.score + u128::from(laps.count) * laps.lap.score + laps.rest.score;
//! assert_eq!(total, explanation.answer);
//! # Ok::<(), gridwalk_dice::ParseError>(())
//! ```

use gridwalk_core::{Cycle, Dir, Grid, Pos};

use crate::Game;
use crate::rules::State;

/// The most moves that an [`Explanation`] lists.
pub const MAX_ROLLS: usize = 10_000;

/// How the total score of a [`Game`] is made up.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Explanation {
    /// The total, as [`Game::total_score`] gives it.
    pub answer: u128,
    /// What each cell scores.
    pub scores: Grid<u64>,
    /// The first moves, [`MAX_ROLLS`] at most. [`Game::rolls`] gives them all.
    pub rolls: Vec<Roll>,
    /// Whether the game has more moves than that.
    pub truncated: bool,
    /// How the moves repeat, if the game is long enough for that.
    pub laps: Option<Laps>,
}

/// One move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Roll {
    /// Whether the edge of the board first reversed the heading.
    pub bounced: bool,
    /// The direction in which the die tipped.
    pub course: Dir,
    /// The cell that it landed on.
    pub to: Pos,
    /// The face that then lay on the board.
    pub bottom: u8,
    /// The heading after the turn.
    pub heading: Dir,
    /// What the move scored.
    pub score: u64,
    /// The score of the game up to and including this move.
    pub total: u128,
}

/// A game divided into the moves before it repeats, whole repeats (laps), and the moves left over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Laps {
    /// The moves before the first lap.
    pub lead_in: Stretch,
    /// One lap, which ends with the cell, faces and heading that it began with.
    pub lap: Stretch,
    /// How many whole laps there are, at least 1.
    pub count: u64,
    /// The moves after the last whole lap.
    pub rest: Stretch,
}

/// A number of consecutive moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Stretch {
    /// How many there are.
    pub moves: u64,
    /// What they score together.
    pub score: u128,
}

impl Game {
    /// Scores the whole board, lists the first moves, and finds how the later ones repeat.
    ///
    /// It takes 8 bytes a cell, and time linear in the cells and in the [`cycle`](Self::cycle).
    pub fn explain(&self) -> Explanation {
        let scores = self.score_board();
        let total_after = |moves| self.total_after(moves, |pos| scores[pos]);
        Explanation {
            answer: total_after(self.moves),
            rolls: self.rolls_scored_by(|pos| scores[pos]).take(MAX_ROLLS).collect(),
            truncated: self.moves > MAX_ROLLS as u64,
            laps: self.laps(total_after),
            scores,
        }
    }

    /// All K moves, each computed when the iterator reaches it.
    pub fn rolls(&self) -> impl Iterator<Item = Roll> {
        self.rolls_scored_by(self.lazy_scores())
    }

    fn rolls_scored_by(&self, mut score_at: impl FnMut(Pos) -> u64) -> impl Iterator<Item = Roll> {
        let (mut state, mut total) = (State::first(self), 0);
        (0..self.moves).map(move |_| {
            let course = state.course(&self.board);
            let bounced = course != state.heading;
            state = state.next(&self.board);
            let State { pos: to, heading, die } = state;
            let score = score_at(to);
            total += u128::from(score);
            Roll { bounced, course, to, bottom: die.bottom(), heading, score, total }
        })
    }

    fn laps(&self, after: impl Fn(u64) -> u128) -> Option<Laps> {
        let Cycle { start, length } = self.cycle();
        if self.moves <= start + length {
            return None;
        }
        let (count, rest) = ((self.moves - start) / length, (self.moves - start) % length);
        let lead_in = Stretch { moves: start, score: after(start) };
        let stretch = |moves| Stretch { moves, score: after(start + moves) - lead_in.score };
        Some(Laps { lead_in, lap: stretch(length), count, rest: stretch(rest) })
    }
}
