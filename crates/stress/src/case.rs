//! An input that it is fair to test with.

use std::sync::Arc;

use gridwalk_core::Size;
use gridwalk_puzzle::generate::Draft;
use gridwalk_puzzle::{Answer, Input, Part, Puzzle};

/// The most cells that are still easy to trace on paper.
pub(crate) const PAPER_CELLS: usize = 60;

/// An input that any correct program can answer, with its answers. It is cheap to clone.
///
/// [`Stress::admit`](crate::Stress::admit) and [`Stress::cases`](crate::Stress::cases) make them.
#[derive(Clone, Debug)]
pub struct Case(Arc<Contents>);

#[derive(Debug)]
struct Contents {
    text: String,
    input: Box<dyn Input>,
    draft: Draft,
    answers: Vec<Answer>,
}

/// Why a correct program might fail on an input, so that it cannot be a [`Case`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unfair {
    /// It is not a valid input, or it breaks an official constraint.
    #[error("{0}")]
    Unofficial(String),
    /// A part that the program solves has no route.
    #[error("it has no route")]
    NoRoute,
    /// The test keeps to square grids.
    #[error("it is not square")]
    NotSquare,
}

impl Case {
    pub(crate) fn new(puzzle: &dyn Puzzle, text: String) -> Result<Self, Unfair> {
        let input = puzzle.parse(&text).map_err(|error| Unfair::Unofficial(error.to_string()))?;
        input.check_official().map_err(Unfair::Unofficial)?;
        let draft = input.draft().ok_or(Unfair::Unofficial("it cannot be shrunk".into()))?;
        let mut answers = input.answers();
        if puzzle.parts() <= 1 && answers.len() != 1 {
            let words: Vec<_> = answers.iter().map(Answer::to_string).collect();
            answers = vec![words.join(" ").into()];
        }
        Ok(Self(Arc::new(Contents { text, input, draft, answers })))
    }

    /// The text that a program is given.
    pub fn text(&self) -> &str {
        &self.0.text
    }

    /// The parsed input.
    pub fn input(&self) -> &dyn Input {
        &*self.0.input
    }

    /// The size of the main grid.
    pub fn size(&self) -> Size {
        self.0.draft.size()
    }

    /// The number of cells in all the input's grids.
    pub fn cells(&self) -> usize {
        self.0.draft.cells()
    }

    /// The right answer for each part. If a puzzle's only part has several, they make one text.
    pub fn answers(&self) -> &[Answer] {
        &self.0.answers
    }

    /// The right answer for one part.
    pub fn answer(&self, part: Part) -> &Answer {
        self.0.answers.get(part.index()).unwrap_or(&Answer::None)
    }

    pub(crate) fn draft(&self) -> &Draft {
        &self.0.draft
    }
}
