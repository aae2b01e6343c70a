//! Dice as the runner and the command see it.

mod cases;
mod explanation;
mod extremes;
mod mistakes;

use gridwalk_puzzle::explain::Explain;
use gridwalk_puzzle::generate::{Draft, Generate};
use gridwalk_puzzle::mistakes::Mistakes;
use gridwalk_puzzle::{Answer, Input, Opening, ParseError, Puzzle, Recognition};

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

    fn parse(&self, text: &str) -> Result<Box<dyn Input>, ParseError> {
        Ok(Box::new(Game::parse_as(self.0, text)?))
    }

    fn recognises(&self, opening: &Opening<'_>) -> Recognition {
        let header = match self.0 {
            Judge::Baekjoon => 3,
            Judge::CodeTree => 2,
        };
        if opening.starts_with_numbers(header) { Recognition::Likely } else { Recognition::No }
    }

    fn generator(&self) -> Option<&dyn Generate> {
        Some(self)
    }

    fn mistakes(&self) -> Option<&dyn Mistakes> {
        Some(self)
    }
}

impl Input for Game {
    fn answers(&self) -> Vec<Answer> {
        vec![self.total_score().into()]
    }

    fn clean_text(&self) -> Option<String> {
        Some(self.to_string())
    }

    fn as_explain(&self) -> Option<&dyn Explain> {
        Some(self)
    }

    fn draft(&self) -> Option<Draft> {
        Some(Draft { numbers: vec![self.moves()], ..Draft::new(self.board().clone(), 1) })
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
