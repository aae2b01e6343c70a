//! Dice as the runner and the command see it.

mod cases;
mod story;

use gridwalk_core::Size;
use gridwalk_parse::{Opening, ParseError};
use gridwalk_puzzle::{Answer, Input, Puzzle, Question};

use crate::{Game, Judge};

/// The longest side in the original problem.
const OFFICIAL_SIDE: usize = 20;
/// The most moves in the original problem.
const OFFICIAL_MOVES: u64 = 1000;

/// The puzzle named `dice` or `dice-codetree`, by its judge.
#[derive(Clone, Copy, Debug)]
pub struct Dice(pub Judge);

impl Puzzle for Dice {
    fn name(&self) -> &'static str {
        match self.0 {
            Judge::Baekjoon => "dice",
            Judge::CodeTree => "dice-codetree",
        }
    }

    fn parts(&self) -> usize {
        1
    }

    fn recognises(&self, opening: &Opening<'_>) -> bool {
        opening.starts_with_numbers(match self.0 {
            Judge::Baekjoon => 3,
            Judge::CodeTree => 2,
        })
    }

    fn parse(&self, text: &str) -> Result<Box<dyn Input>, ParseError> {
        Ok(Box::new(Game::parse_as(self.0, text)?))
    }
}

impl Input for Game {
    fn size(&self) -> Size {
        self.size()
    }

    fn answers(&self, _: Question) -> Vec<Answer> {
        vec![Answer(Some(self.total_score()))]
    }

    fn check_official(&self) -> Result<(), String> {
        let size = self.size();
        if size.rows.max(size.cols) > OFFICIAL_SIDE {
            Err(format!("the board is {size}, and official sides are at most {OFFICIAL_SIDE}"))
        } else if !(1..=OFFICIAL_MOVES).contains(&self.moves) {
            Err(format!("K is {}, and officially from 1 to {OFFICIAL_MOVES}", self.moves))
        } else if self.board.cells().contains(&0) {
            Err("the board has a 0, and official digits are 1–9".into())
        } else {
            Ok(())
        }
    }
}
