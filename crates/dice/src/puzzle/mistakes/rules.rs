//! The puzzle's rules, stated plainly, with a parameter for each way to misread them.

use std::cmp::Ordering;

use gridwalk_core::{Dir, Grid, Pos};

use crate::{Die, Game};

/// How the die moves and scores.
#[derive(Clone, Copy)]
pub struct Rules {
    pub die: Die,
    pub moves: u64,
    /// The way that the die tips when it moves in each [`Dir`].
    pub tips: [Dir; 4],
    pub bounce: Bounce,
    /// The face that is compared with the digit.
    pub face: fn(Die) -> u8,
    /// The quarter turns clockwise if that face is less than the digit, equal to it, or greater.
    pub turns: [i8; 3],
    /// Whether cells that meet only at a corner are in one region.
    pub joins_corners: bool,
    /// Whether a move scores the cell that it leaves, and not the one that it lands on.
    pub scores_cell_left: bool,
    pub score: fn(Landing) -> u64,
}

/// What the die does when the edge is straight ahead.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bounce {
    /// It turns round, and moves.
    TurnsRound,
    /// It moves backwards, and keeps its heading.
    KeepsHeading,
    /// It turns round and moves, but goes back to its old heading if no turn follows.
    ForgetsUnlessItTurns,
    /// It turns round and moves, but tips towards the edge.
    TipsForwards,
    /// It turns round, and that uses up the move.
    LosesMove,
    /// It turns right until it can move.
    TurnsRight,
}

/// What a score can be made of.
#[derive(Clone, Copy)]
pub struct Landing {
    pub digit: u64,
    /// The number of cells in the digit's region.
    pub region: u64,
    /// The die's bottom face.
    pub bottom: u64,
}

/// Where one move ends, and what it scores.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Move {
    pub to: Pos,
    pub score: u64,
}

impl Rules {
    /// The puzzle's own rules.
    pub fn new(game: &Game) -> Self {
        Self {
            die: game.judge().die(),
            moves: game.moves(),
            tips: Dir::ALL,
            bounce: Bounce::TurnsRound,
            face: Die::bottom,
            turns: [-1, 0, 1],
            joins_corners: false,
            scores_cell_left: false,
            score: |it| it.digit * it.region,
        }
    }

    /// Makes every move. The board's sides are at least 2, so there is always room to go back.
    pub fn play(&self, board: &Grid<u8>) -> Vec<Move> {
        let (mut pos, mut heading, mut die) = (Pos::ORIGIN, Dir::East, self.die);
        let roll = |_| {
            let is_open = |dir| board.size().contains(pos.step(dir));
            let (ahead, back, right) = (heading, heading.reverse(), heading.right());
            let (way, tip);
            (way, tip, heading) = match self.bounce {
                _ if is_open(heading) => (heading, heading, heading),
                Bounce::TurnsRight if is_open(right) => (right, right, right),
                Bounce::TurnsRound | Bounce::ForgetsUnlessItTurns | Bounce::TurnsRight => {
                    (back, back, back)
                }
                Bounce::KeepsHeading => (back, back, heading),
                Bounce::TipsForwards => (back, heading, back),
                Bounce::LosesMove => {
                    heading = back;
                    return Move { to: pos, score: 0 };
                }
            };
            let from = pos;
            (pos, die) = (pos.step(way), die.tipped(self.tips[tip as usize]));
            let turn = match (self.face)(die).cmp(&board[pos]) {
                Ordering::Less => self.turns[0],
                Ordering::Equal => self.turns[1],
                Ordering::Greater => self.turns[2],
            };
            let forgets = turn == 0 && self.bounce == Bounce::ForgetsUnlessItTurns;
            heading = if forgets { ahead } else { heading.turned(turn) };
            let scored = if self.scores_cell_left { from } else { pos };
            let (digit, region) = (board[scored].into(), self.region_size(board, scored));
            let score = (self.score)(Landing { digit, region, bottom: die.bottom().into() });
            Move { to: pos, score }
        };
        (0..self.moves).map(roll).collect()
    }

    fn region_size(&self, board: &Grid<u8>, start: Pos) -> u64 {
        let mut unseen = board.map(|&digit| digit == board[start]);
        let (mut pending, mut size) = (vec![start], 0);
        while let Some(pos) = pending.pop() {
            if unseen.get_mut(pos).is_some_and(std::mem::take) {
                size += 1;
                pending.extend(pos.neighbours());
                if self.joins_corners {
                    pending.extend(Dir::ALL.map(|dir| pos.step(dir).step(dir.right())));
                }
            }
        }
        size
    }
}
