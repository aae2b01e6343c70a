//! Solving a batch.

use std::num::NonZeroUsize;
use std::path::Path;
use std::time::{Duration, Instant};

use gridwalk_puzzle::{Answer, Puzzle, Question};

use crate::read::Reader;
use crate::{InputError, Inputs, Problem, Source, parallel};

/// How to solve a batch. By default: any puzzle, every part, all cores.
#[derive(Clone, Copy, Debug, Default)]
pub struct Solver {
    /// The puzzle that every input must be. Without one, each file's first lines tell.
    pub puzzle: Option<&'static dyn Puzzle>,
    /// Which answers to give.
    pub question: Question,
    /// The most threads to use. No thread is started for one job, or for one input.
    pub jobs: Option<NonZeroUsize>,
}

/// What became of one input.
#[derive(Debug)]
pub struct Solved<'a> {
    /// Its [path](Source::path).
    pub path: &'a Path,
    /// Its answers, or why it has none.
    pub result: Result<Solution, InputError>,
    /// How long it took to read, parse and solve.
    pub time: Duration,
}

/// The answers to one input.
#[derive(Clone, Debug)]
pub struct Solution {
    /// The puzzle that it was read as.
    pub puzzle: &'static dyn Puzzle,
    /// The answers, in the order that a judge expects them.
    pub answers: Vec<Answer>,
}

impl Solver {
    /// Solves every input, and returns the outcomes in order.
    pub fn solve<'a>(&self, inputs: &'a Inputs) -> Vec<Solved<'a>> {
        parallel::collect(|sink| self.solve_each(inputs, sink))
    }

    /// Solves every input, and gives each outcome to `sink` as soon as those before it are done.
    ///
    /// Each thread holds one input in memory at a time.
    ///
    /// # Errors
    ///
    /// The first error of `sink`, which ends the batch.
    pub fn solve_each<'a, E: Send>(
        &self,
        inputs: &'a Inputs,
        sink: impl FnMut(Solved<'a>) -> Result<(), E> + Send,
    ) -> Result<(), E> {
        let sources = inputs.sources();
        let work = |reader: &mut Reader, index| self.solve_one(reader, &sources[index]);
        parallel::in_order(sources.len(), self.jobs, work, sink)
    }

    pub(crate) fn solve_one<'a>(&self, reader: &mut Reader, source: &'a Source) -> Solved<'a> {
        self.solve_by(reader, source, |problem| Ok(problem.input.answers(self.question)))
    }

    pub(crate) fn solve_by<'a>(
        &self,
        reader: &mut Reader,
        source: &'a Source,
        answer: impl FnOnce(&Problem) -> Result<Vec<Answer>, InputError>,
    ) -> Solved<'a> {
        let start = Instant::now();
        let result = source.load_with(reader, self.puzzle).and_then(|problem| {
            Ok(Solution { puzzle: problem.puzzle, answers: answer(&problem)? })
        });
        Solved { path: source.path(), result, time: start.elapsed() }
    }
}
