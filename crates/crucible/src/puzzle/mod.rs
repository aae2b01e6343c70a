//! Crucible as the runner and the command see it.

mod cases;
mod explanation;
mod extremes;
mod mistakes;

use gridwalk_puzzle::explain::Explain;
use gridwalk_puzzle::generate::{Draft, Generate};
use gridwalk_puzzle::mistakes::Mistakes;
use gridwalk_puzzle::{
    Answer, Input, Opening, Parameter, ParseError, Puzzle, Question, Recognition,
};

use crate::{City, Runs};

/// The side of the published inputs.
const OFFICIAL_SIDE: usize = 141;
/// The runs of each part.
const PARTS: [Runs; 2] = [Runs::PART_1, Runs::PART_2];

/// The puzzle named `crucible`.
#[derive(Clone, Copy, Debug)]
pub struct Crucible;

impl Crucible {
    /// `--run MIN-MAX`: one answer, for [`Runs`] of those lengths.
    pub const RUN: Parameter = Parameter::new::<Runs>(
        "run",
        "MIN-MAX",
        "Give one answer for straight runs of these lengths",
    );
}

impl Puzzle for Crucible {
    fn name(&self) -> &'static str {
        "crucible"
    }

    fn parse(&self, text: &str) -> Result<Box<dyn Input>, ParseError> {
        Ok(Box::new(text.parse::<City>()?))
    }

    fn parts(&self) -> usize {
        PARTS.len()
    }

    fn parameters(&self) -> &[Parameter] {
        &[Self::RUN]
    }

    fn recognises(&self, opening: &Opening<'_>) -> Recognition {
        if opening.starts_with_numbers(1) { Recognition::Likely } else { Recognition::No }
    }

    fn generator(&self) -> Option<&dyn Generate> {
        Some(self)
    }

    fn mistakes(&self) -> Option<&dyn Mistakes> {
        Some(self)
    }
}

/// The runs that `question` asks about, one for each answer.
fn asked_runs(question: &Question) -> impl Iterator<Item = Runs> + use<> {
    let chosen = match question {
        Question::All => None,
        Question::Part(part) => PARTS.get(part.index()).copied(),
        Question::With(arguments) => arguments.get(&Crucible::RUN),
    };
    chosen.map_or(PARTS.into(), |runs| vec![runs]).into_iter()
}

impl Input for City {
    fn answers(&self) -> Vec<Answer> {
        self.answers_to(&Question::All)
    }

    fn answers_to(&self, question: &Question) -> Vec<Answer> {
        asked_runs(question).map(|runs| self.least_loss(runs).into()).collect()
    }

    fn clean_text(&self) -> Option<String> {
        Some(self.to_string())
    }

    fn as_explain(&self) -> Option<&dyn Explain> {
        Some(self)
    }

    fn draft(&self) -> Option<Draft> {
        Some(Draft::new(self.losses().clone(), 1))
    }

    fn check_official(&self) -> Result<(), String> {
        let size = self.size();
        if size.rows.max(size.cols) > OFFICIAL_SIDE {
            return Err(format!(
                "the grid is {size}, and official sides are at most {OFFICIAL_SIDE}"
            ));
        }
        if self.losses().cells().contains(&0) {
            return Err("the grid has a 0, and official digits are 1–9".into());
        }
        Ok(())
    }
}
