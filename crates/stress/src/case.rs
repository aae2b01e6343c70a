//! An input that it is fair to test with.

use gridwalk_core::Size;
use gridwalk_puzzle::generate::Draft;
use gridwalk_puzzle::{Answer, Input, Question};

/// The most cells that are still easy to trace on paper.
pub(crate) const PAPER_CELLS: usize = 60;

/// An input that any correct solution can answer, with its answers.
///
/// [`Stress::admit`](crate::Stress::admit) and [`Stress::cases`](crate::Stress::cases) make them.
#[derive(Debug)]
pub struct Case {
    text: String,
    input: Box<dyn Input>,
    draft: Draft,
    expected: Vec<Answer>,
}

impl Case {
    /// `None` unless `input` meets the official constraints and has every route asked about.
    pub(crate) fn new(text: String, input: Box<dyn Input>, question: &Question) -> Option<Self> {
        input.check_official().ok()?;
        let (draft, expected) = (input.draft()?, input.answers_to(question));
        (!expected.contains(&Answer::None)).then_some(Self { text, input, draft, expected })
    }

    /// The text that a solution is given.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The size of the main grid.
    pub fn size(&self) -> Size {
        self.draft.size()
    }

    pub(crate) fn draft(&self) -> &Draft {
        &self.draft
    }

    /// The input.
    pub fn input(&self) -> &dyn Input {
        &*self.input
    }

    /// The right answers.
    pub fn expected(&self) -> &[Answer] {
        &self.expected
    }

    /// The number of cells in all the input's grids.
    pub fn cells(&self) -> usize {
        self.draft.cells()
    }
}
