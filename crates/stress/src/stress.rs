//! The course of a test: the sample, the cases, and then shrinking.

use std::io;
use std::num::NonZeroUsize;
use std::ops::ControlFlow::{Break, Continue};
use std::time::Duration;

use gridwalk_core::Size;
use gridwalk_puzzle::generate::Generate;
use gridwalk_puzzle::{Puzzle, Question};

use crate::pool::Pool;
use crate::schedule::Schedule;
use crate::{Case, Fault, Solution, Trial, shrink};

/// How to test a solution.
#[derive(Clone, Copy, Debug)]
pub struct Stress<'a> {
    /// What it solves.
    pub puzzle: &'a dyn Puzzle,
    /// What makes and shrinks the cases.
    pub generator: &'a dyn Generate,
    /// Which answers it prints.
    pub question: &'a Question,
    /// Whether to keep to square grids, after the sample.
    pub square: bool,
    /// Decides every generated case.
    pub seed: u64,
    /// How many runs to have going at once, up to 64. `None` means one for each core.
    pub jobs: Option<NonZeroUsize>,
}

/// How a test ended.
#[derive(Debug)]
pub enum Outcome {
    /// Every answer was right.
    Passed {
        /// How many cases ran after the sample.
        cases: usize,
        /// The longest run, and the size of its grid.
        slowest: (Duration, Size),
    },
    /// The solution crashed on the sample or printed the wrong count of numbers, which suggests
    /// a mistake in how it was started, or in its output.
    Unusable(Trial),
    /// It has a fault.
    Failed(Failure),
}

/// The first failure of a test.
#[derive(Debug)]
pub struct Failure {
    /// The number of the case that failed, counting from 1. The sample is 0.
    pub number: usize,
    /// The size of that case's grid.
    pub size: Size,
    /// What the solution answered to it.
    pub answers: Vec<String>,
    /// The simplest failure of the same kind that was found.
    pub shrunk: Trial,
}

/// News from a test that is under way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// One more case has passed.
    Passed,
    /// A case has failed, and shrinking begins.
    Failed,
    /// Shrinking has tried one more input.
    Shrinking {
        /// The cells of the simplest failure so far.
        cells: usize,
    },
}

impl<'a> Stress<'a> {
    /// A test of every part on any rectangle, with seed 0 and all cores.
    ///
    /// It is `None` if the puzzle cannot both generate and shrink its inputs.
    pub fn new(puzzle: &'a dyn Puzzle) -> Option<Self> {
        let generator = puzzle.generator()?;
        generator.rebuild(&puzzle.parse(generator.catalogue().sample).ok()?.draft()?)?;
        let question = &Question::All;
        Some(Self { puzzle, generator, question, square: false, seed: 0, jobs: None })
    }

    /// Solves the input in `text` and makes it a case, unless a correct solution might fail on it:
    /// it is not valid, breaks an official constraint, lacks a route, or is not
    /// [`square`](Self::square) when it should be.
    pub fn admit(&self, text: String) -> Option<Case> {
        let input = self.puzzle.parse(&text).ok()?;
        let case = Case::new(text, input, self.question)?;
        (!self.square || case.size().rows == case.size().cols).then_some(case)
    }

    /// Generates `count` cases as they are needed. They take the shapes in turn. Most are small
    /// enough to trace on paper, then they grow, and the last are of the largest official size.
    pub fn cases(&self, count: usize) -> impl Iterator<Item = Case> + use<'a> {
        Schedule::new(*self, self.seed).growing(count)
    }

    /// Runs `solution` on the sample and then on `cases`, and shrinks the first failure for at
    /// most 30 seconds. It tells `watch` how it is getting on.
    ///
    /// # Errors
    ///
    /// If the solution cannot be run, or the sample has no answer to the question.
    pub fn run(
        &self,
        solution: &dyn Solution,
        cases: impl IntoIterator<Item = Case>,
        mut watch: impl FnMut(Event),
    ) -> io::Result<Outcome> {
        let pool = Pool::new(solution, self.jobs);
        let mut slowest = (Duration::ZERO, Size::new(0, 0));
        let mut passed = 0;
        let mut judge = |number, trial: Trial| {
            if let Some(fault) = trial.fault() {
                return Break((number, fault, trial));
            }
            if trial.run.time >= slowest.0 {
                slowest = (trial.run.time, trial.case.size());
            }
            if number > 0 {
                passed = number;
                watch(Event::Passed);
            }
            Continue(())
        };
        // The sample runs alone, so that a program which cannot work is started only once.
        let failed = match pool.try_each([(0, self.sample()?)], &mut judge)? {
            None => pool.try_each((1..).zip(cases), &mut judge)?,
            Some((_, fault, trial)) if is_misread(fault, &trial) => {
                return Ok(Outcome::Unusable(trial));
            }
            failed => failed,
        };
        let Some((number, _, trial)) = failed else {
            return Ok(Outcome::Passed { cases: passed, slowest });
        };
        watch(Event::Failed);
        let (size, answers) = (trial.case.size(), trial.answers());
        let shrunk = shrink::shrink(*self, pool, trial, &mut watch)?;
        Ok(Outcome::Failed(Failure { number, size, answers, shrunk }))
    }

    /// As [`admit`](Self::admit), for an input of our own making. On one cell nothing moves, and
    /// to fail there would only hide a solution's real faults.
    pub(crate) fn admit_made(&self, text: String) -> Option<Case> {
        self.admit(text).filter(|case| case.size().cells() > 1)
    }

    fn sample(&self) -> io::Result<Case> {
        let sample =
            Self { square: false, ..*self }.admit(self.generator.catalogue().sample.into());
        sample.ok_or_else(|| io::Error::other("the sample has no answer"))
    }
}

fn is_misread(fault: Fault, trial: &Trial) -> bool {
    match fault {
        Fault::Crash => true,
        Fault::WrongAnswer => trial.answers().len() != trial.case.expected().len(),
        Fault::Timeout | Fault::Flood => false,
    }
}
