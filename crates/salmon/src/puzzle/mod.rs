//! Salmon as the runner and the command see it.

mod cases;
mod story;

use gridwalk_core::Size;
use gridwalk_parse::{Opening, ParseError};
use gridwalk_puzzle::{Answer, Input, Puzzle, Question};

use crate::Kitchen;
use crate::grammar::is_tile;

/// The most that N, M and K are in the original problem.
const OFFICIAL_MOST: usize = 100;

/// The puzzle named `salmon`.
#[derive(Clone, Copy, Debug)]
pub struct Salmon;

impl Puzzle for Salmon {
    fn name(&self) -> &'static str {
        "salmon"
    }

    fn parts(&self) -> usize {
        1
    }

    fn recognises(&self, opening: &Opening<'_>) -> bool {
        let is_drawing = !opening.second.starts_with(|char: char| char.is_ascii_digit())
            && opening.second.bytes().any(is_tile);
        is_drawing && (2..=4).any(|count| opening.starts_with_numbers(count))
    }

    fn parse(&self, text: &str) -> Result<Box<dyn Input>, ParseError> {
        Ok(Box::new(text.parse::<Kitchen>()?))
    }
}

impl Input for Kitchen {
    fn size(&self) -> Size {
        self.size()
    }

    fn answers(&self, _: Question) -> Vec<Answer> {
        vec![self.least_cost().into()]
    }

    fn check_official(&self) -> Result<(), String> {
        for (name, value) in
            [("N", self.size().rows), ("M", self.size().cols), ("K", self.period())]
        {
            if value > OFFICIAL_MOST {
                return Err(format!("{name} is {value}, and officially at most {OFFICIAL_MOST}"));
            }
        }
        Ok(())
    }
}
