//! Crucible as the runner and the command see it.

mod cases;
mod story;

use gridwalk_core::Size;
use gridwalk_parse::{Opening, ParseError};
use gridwalk_puzzle::{Answer, Input, Part, Puzzle, Question};

use crate::{City, Runs};

/// The side of the published inputs.
const OFFICIAL_SIDE: usize = 141;

/// The puzzle named `crucible`.
#[derive(Clone, Copy, Debug)]
pub struct Crucible;

impl Puzzle for Crucible {
    fn name(&self) -> &'static str {
        "crucible"
    }

    fn parts(&self) -> usize {
        2
    }

    fn recognises(&self, opening: &Opening<'_>) -> bool {
        opening.starts_with_numbers(1)
    }

    fn parse(&self, text: &str) -> Result<Box<dyn Input>, ParseError> {
        Ok(Box::new(text.parse::<City>()?))
    }
}

/// The runs that `question` asks about, one for each answer.
fn asked_runs(question: Question) -> impl Iterator<Item = Runs> {
    let asked = match question {
        Question::All => [Some(Runs::PART_1), Some(Runs::PART_2)],
        Question::Part(Part::One) => [Some(Runs::PART_1), None],
        Question::Part(Part::Two) => [Some(Runs::PART_2), None],
        Question::Runs(range) => [Runs::new(range.min(), range.max()), None],
    };
    asked.into_iter().flatten()
}

impl Input for City {
    fn size(&self) -> Size {
        self.size()
    }

    fn answers(&self, question: Question) -> Vec<Answer> {
        asked_runs(question).map(|runs| self.least_loss(runs).into()).collect()
    }

    fn check_official(&self) -> Result<(), String> {
        let size = self.size();
        if size.rows.max(size.cols) > OFFICIAL_SIDE {
            return Err(format!(
                "the grid is {size}, and official sides are at most {OFFICIAL_SIDE}"
            ));
        }
        if self.losses.cells().contains(&0) {
            return Err("the grid has a 0, and official digits are 1–9".into());
        }
        Ok(())
    }
}
