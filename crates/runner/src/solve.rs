//! Solving a batch.

use std::num::NonZeroUsize;
use std::path::Path;
use std::time::{Duration, Instant};

use gridwalk_puzzle::{Answer, Puzzle, Question, Registry, catch_panic};

use crate::read::Reader;
use crate::{InputError, Inputs, PUZZLES, Problem, Source, parallel};

/// How to solve a batch. By default: the built-in puzzles, every part, all cores.
#[derive(Clone, Debug)]
pub struct Solver {
    /// The puzzles that an input may be for.
    pub registry: Registry,
    /// The puzzle that every input must be. Without one, the registry tells.
    pub puzzle: Option<&'static dyn Puzzle>,
    /// Which answers to give.
    pub question: Question,
    /// The most threads to use. No thread is started for one job, or for one input.
    pub jobs: Option<NonZeroUsize>,
}

impl Default for Solver {
    fn default() -> Self {
        Self { registry: Registry::new(PUZZLES), puzzle: None, question: Question::All, jobs: None }
    }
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

    /// Reads and parses one input, in time and memory linear in its size.
    ///
    /// # Errors
    ///
    /// If it cannot be read, is not a valid input, or passes a limit.
    pub fn load(&self, source: &Source) -> Result<Problem, InputError> {
        catch_panic(|| self.load_with(&mut Reader::new(), source))?
    }

    fn load_with(&self, reader: &mut Reader, source: &Source) -> Result<Problem, InputError> {
        let text = source.text(reader)?;
        let problem = match self.puzzle {
            Some(puzzle) => Problem::parse(puzzle, text),
            None => self.registry.parse(text),
        };
        problem.map_err(|error| InputError::invalid(text, error))
    }

    pub(crate) fn solve_one<'a>(&self, reader: &mut Reader, source: &'a Source) -> Solved<'a> {
        self.solve_by(reader, source, |problem| Ok(problem.answers(&self.question)?))
    }

    pub(crate) fn solve_by<'a>(
        &self,
        reader: &mut Reader,
        source: &'a Source,
        answer: impl FnOnce(&Problem) -> Result<Vec<Answer>, InputError>,
    ) -> Solved<'a> {
        let start = Instant::now();
        let result = catch_panic(|| {
            let problem = self.load_with(reader, source)?;
            Ok(Solution { puzzle: problem.puzzle, answers: answer(&problem)? })
        });
        let result = result.unwrap_or_else(|panicked| Err(panicked.into()));
        Solved { path: source.path(), result, time: start.elapsed() }
    }
}
