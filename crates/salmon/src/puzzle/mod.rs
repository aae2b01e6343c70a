//! Salmon as the runner and the command see it.

mod cases;
mod explanation;
mod extremes;
mod mistakes;

use gridwalk_puzzle::explain::Explain;
use gridwalk_puzzle::generate::{Draft, Generate};
use gridwalk_puzzle::mistakes::Mistakes;
use gridwalk_puzzle::{Answer, Input, Opening, ParseError, Puzzle, Recognition};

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

    fn parse(&self, text: &str) -> Result<Box<dyn Input>, ParseError> {
        Ok(Box::new(text.parse::<Kitchen>()?))
    }

    fn recognises(&self, opening: &Opening<'_>) -> Recognition {
        let has_kitchen_row = !opening.second.starts_with(|char: char| char.is_ascii_digit())
            && opening.second.bytes().any(is_tile);
        // A header with a number too few or too many should still get salmon's error. The right
        // count is tried first, since it usually settles the matter.
        if has_kitchen_row && [3, 2, 4].into_iter().any(|count| opening.starts_with_numbers(count))
        {
            Recognition::Certain
        } else {
            Recognition::No
        }
    }

    fn generator(&self) -> Option<&dyn Generate> {
        Some(self)
    }

    fn mistakes(&self) -> Option<&dyn Mistakes> {
        Some(self)
    }
}

impl Input for Kitchen {
    fn answers(&self) -> Vec<Answer> {
        vec![self.least_cost().into()]
    }

    fn clean_text(&self) -> Option<String> {
        Some(self.to_string())
    }

    fn as_explain(&self) -> Option<&dyn Explain> {
        Some(self)
    }

    fn draft(&self) -> Option<Draft> {
        let obstacles = self.floor().map(|&is_floor| u8::from(!is_floor));
        let smoke = self.smoke().map(|&is_smoky| u8::from(is_smoky));
        let marks = vec![self.chef(), self.fridge()];
        Some(Draft { grids: vec![obstacles, smoke], blank: 0, marks, numbers: Vec::new() })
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
