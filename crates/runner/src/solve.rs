//! Solving a batch.

use std::num::NonZeroUsize;
use std::path::Path;
use std::time::{Duration, Instant};

use gridwalk_puzzle::{Answer, ParseError, Puzzle, Question, Registry, catch_panic};

use crate::answers::is_a_number_or_two;
use crate::read::Reader;
use crate::{InputError, Inputs, PUZZLES, Problem, Source, parallel};

/// How to solve a batch. By default: the built-in puzzles, every part, all cores.
#[derive(Clone, Debug)]
pub struct Solver {
    /// The puzzles that an input may be for.
    pub registry: Registry,
    /// The puzzle that every input must be. Without one, each input's text decides.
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

/// The outcome of solving one input. It serialises as its [`Record`](crate::Record).
#[derive(Debug)]
pub struct Solved<'a> {
    /// Its [path](Source::path).
    pub path: &'a Path,
    /// Its answers, or why it has none.
    pub result: Result<Solution, InputError>,
    /// How long it took to read, parse and solve.
    pub time: Duration,
    /// How many components of the path lie below the folder that was searched.
    pub(crate) depth: u16,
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
        let work = |reader: &mut Reader, index: usize| {
            let source = &inputs.sources()[index];
            let answer = |problem: &Problem, _: &Reader| Ok(problem.answers(&self.question)?);
            self.solve_by(reader, source, source.is_tentative, answer)
        };
        parallel::in_order(inputs.sources().len(), self.jobs, work, sink)
    }

    /// Reads and parses one input, in time and memory linear in its size.
    ///
    /// # Errors
    ///
    /// If it cannot be read, is not a valid input, or passes a limit.
    /// [`NotAnInput`](InputError::NotAnInput) means that a batch would leave the file out.
    pub fn load(&self, source: &Source) -> Result<Problem, InputError> {
        self.load_with(&mut Reader::new(), source, source.is_tentative)
    }

    pub(crate) fn parse(&self, text: &str) -> Result<Problem, ParseError> {
        match self.puzzle {
            Some(puzzle) => Problem::parse(puzzle, text),
            None => self.registry.parse(text),
        }
    }

    /// Whether `source` is an input, valid or not.
    pub(crate) fn is_input(&self, reader: &mut Reader, source: &Source) -> bool {
        !source.is_tentative
            || !matches!(self.load_with(reader, source, true), Err(InputError::NotAnInput))
    }

    /// Loads `source` and solves it with `answer`, unless it turns out not to be an input.
    pub(crate) fn solve_by<'a>(
        &self,
        reader: &mut Reader,
        source: &'a Source,
        is_tentative: bool,
        answer: impl FnOnce(&Problem, &Reader) -> Result<Vec<Answer>, InputError>,
    ) -> Option<Solved<'a>> {
        let start = Instant::now();
        let result = self.load_with(reader, source, is_tentative).and_then(|problem| {
            let answers = catch_panic(|| answer(&problem, reader))??;
            Ok(Solution { puzzle: problem.puzzle, answers })
        });
        let is_input = !matches!(result, Err(InputError::NotAnInput));
        let (path, depth) = (source.path(), source.depth);
        is_input.then(|| Solved { path, result, time: start.elapsed(), depth })
    }

    fn load_with(
        &self,
        reader: &mut Reader,
        source: &Source,
        is_tentative: bool,
    ) -> Result<Problem, InputError> {
        let text = match source.text(reader) {
            Err(InputError::Invalid(_) | InputError::Archive(_)) if is_tentative => {
                return Err(InputError::NotAnInput);
            }
            text => text?,
        };
        if is_tentative && is_a_number_or_two(text) {
            return Err(InputError::NotAnInput);
        }
        catch_panic(|| self.parse(text))?.map_err(|error| {
            let is_note = is_tentative && !looks_like_a_grid(text);
            if is_note { InputError::NotAnInput } else { InputError::invalid(text, error) }
        })
    }
}

/// Whether `text`, which no puzzle accepts, is a grid with a slip in it rather than a note: it has
/// several lines, and neither words nor decimal numbers.
fn looks_like_a_grid(text: &str) -> bool {
    let is_prose = |three: &[u8]| match three {
        [before, b'.', after] => before.is_ascii_digit() && after.is_ascii_digit(),
        _ => three.iter().all(|byte| byte.is_ascii_alphabetic() || !byte.is_ascii()),
    };
    text.lines().filter(|line| !line.trim().is_empty()).nth(2).is_some()
        && !text.as_bytes().windows(3).any(is_prose)
}
