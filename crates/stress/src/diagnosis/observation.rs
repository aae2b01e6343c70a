//! What a program answered, in the form that diagnosis needs.

use gridwalk_core::Size;
use gridwalk_puzzle::mistakes::{Cost, Prediction};
use gridwalk_puzzle::{Answer, Part};

use crate::{Ending, Trial};

/// The most cells of an input on which it is cheap to try every hypothesis.
const SMALL_CELLS: usize = 200;

/// A program's reply to one part of one input.
#[derive(Clone, Debug)]
pub struct Observation {
    pub input: String,
    pub size: Size,
    pub part: Part,
    pub expected: i128,
    pub reply: Reply,
    /// Whether the reply repeats an earlier part's, so that this part may have printed nothing.
    is_echo: bool,
}

/// What a program gave for one part.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    Number(i128),
    /// It said that there is no route.
    NoRoute,
    /// It ended without an answer, perhaps by crashing.
    Missing,
    /// It was stopped before it answered.
    Stopped,
}

impl Observation {
    /// One for each part of `trial` whose right answer is a number.
    pub fn all_of(trial: &Trial) -> impl Iterator<Item = Self> {
        trial.readings.iter().filter_map(|reading| {
            let is_echo = trial.readings.iter().any(|earlier| {
                earlier.part < reading.part
                    && (&earlier.line, &earlier.actual) == (&reading.line, &reading.actual)
            });
            let actual =
                reading.actual.as_ref().filter(|_| trial.execution.has_finished() || !is_echo);
            let reply = match (actual, &trial.execution.ending) {
                (Some(&Answer::Number(number)), _) => Reply::Number(number),
                (Some(Answer::None | Answer::Text(_)), _) => Reply::NoRoute,
                (None, Ending::Finished | Ending::Crashed(_)) => Reply::Missing,
                (None, Ending::TimedOut(_) | Ending::TooMuchOutput) => Reply::Stopped,
            };
            let (input, size) = (trial.case.text().into(), trial.case.size());
            let expected = reading.expected.number()?;
            Some(Self { input, size, part: reading.part, expected, reply, is_echo })
        })
    }

    pub fn is_right(&self) -> bool {
        self.reply == Reply::Number(self.expected)
    }

    /// Whether the program gave an answer, right or wrong.
    pub fn is_answered(&self) -> bool {
        matches!(self.reply, Reply::Number(_) | Reply::NoRoute)
    }

    pub fn is_square(&self) -> bool {
        self.size.rows == self.size.cols
    }

    pub fn is_small(&self) -> bool {
        self.size.cells() <= SMALL_CELLS
    }

    /// The answer under the program's own rules, taking `prediction` to describe them, or `None`
    /// if the reply does not fit it.
    ///
    /// A program that certainly finds no route may crash, hang or print any wrong number, such as
    /// its value for infinity.
    pub fn cost_under(&self, prediction: Prediction) -> Option<Cost> {
        let total = match self.reply {
            Reply::Number(number) => u64::try_from(number).ok().map(Cost::Total),
            Reply::NoRoute | Reply::Missing | Reply::Stopped => None,
        };
        if let Some(total) = total.filter(|&total| prediction.allows(total)) {
            return Some(total);
        }
        let is_plausible_total = total.is_some_and(|total| total > Cost::Total(0));
        let may_mean_no_route = self.is_echo
            || !is_plausible_total
            || prediction.least == Cost::NoRoute && !self.is_right();
        (may_mean_no_route && prediction.allows(Cost::NoRoute)).then_some(Cost::NoRoute)
    }

    /// Whether the reply disproves `prediction`. A crash does not, since it may have another cause.
    pub fn refutes(&self, prediction: Prediction) -> bool {
        self.is_answered() && self.cost_under(prediction).is_none()
    }
}
