//! An input that it is fair to test with.

use gridwalk_puzzle::{Answer, Input, Question};

/// The most cells that are still easy to trace on paper.
pub(crate) const PAPER_CELLS: usize = 60;

/// An input that any correct solution can answer, with its answers.
///
/// [`Stress::admit`](crate::Stress::admit) and [`Stress::cases`](crate::Stress::cases) make them.
#[derive(Debug)]
pub struct Case {
    input: Box<dyn Input>,
    expected: Vec<Answer>,
}

impl Case {
    /// `None` unless `input` meets the official constraints and has every route asked about.
    pub(crate) fn new(input: Box<dyn Input>, question: Question) -> Option<Self> {
        input.check_official().ok()?;
        let expected = input.answers(question);
        expected.iter().all(|answer| answer.0.is_some()).then_some(Self { input, expected })
    }

    /// The input.
    pub fn input(&self) -> &dyn Input {
        &*self.input
    }

    /// The right answers. Each is a number.
    pub fn expected(&self) -> &[Answer] {
        &self.expected
    }

    /// Counts the cells of all the input's grids, in linear time.
    pub fn cells(&self) -> usize {
        self.input.draft().cells()
    }
}
