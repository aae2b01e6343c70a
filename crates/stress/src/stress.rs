//! The course of a test: the probes, the cases, and then shrinking.

use std::io;
use std::ops::ControlFlow::{Break, Continue};
use std::time::Duration;

use gridwalk_puzzle::generate::Generate;
use gridwalk_puzzle::{Answer, Part, Puzzle};

use crate::agenda::Agenda;
use crate::diagnosis::diagnose;
use crate::layout::any_value_follows_input;
use crate::probe::Probes;
use crate::schedule::{Schedule, is_distinctive};
use crate::search::Search;
use crate::{
    Case, Ending, Event, Failure, InputResult, Origin, Outcome, Report, Subject, Trial, Unfair,
    Unusable,
};

/// The default limit for a given input that is not trivial. It cannot be left out for being slow.
const INPUT_LIMIT: Duration = Duration::from_mins(1);
/// A given input with more cells than this is too slow to serve as a probe.
const MOST_PROBE_CELLS: usize = 1000;

/// How to test a subject.
#[derive(Clone, Copy, Debug)]
pub struct Stress<'a> {
    /// What it solves.
    pub puzzle: &'a dyn Puzzle,
    /// What makes and shrinks the cases.
    pub generator: &'a dyn Generate,
    /// The only part to test. `None` tests every part that the subject answers.
    pub part: Option<Part>,
    /// Whether to keep to square grids, after the sample.
    pub square: bool,
    /// Decides every generated case.
    pub seed: u64,
    /// How many cases to run. `None` runs up to [`Self::DEFAULT_CASES`], as time allows.
    pub count: Option<usize>,
    /// A hard limit for each run. With `None`, only a subject that hangs or is hopeless times out.
    pub timeout: Option<Duration>,
}

impl<'a> Stress<'a> {
    /// How many cases are generated if no [`count`](Self::count) is given.
    pub const DEFAULT_CASES: usize = 500;

    /// A test of every part on any rectangle, with seed 0.
    ///
    /// It is `None` if the puzzle cannot both generate and shrink its inputs.
    pub fn new(puzzle: &'a dyn Puzzle) -> Option<Self> {
        let generator = puzzle.generator()?;
        generator.rebuild(&puzzle.parse(generator.catalogue().sample).ok()?.draft()?)?;
        Some(Self {
            puzzle,
            generator,
            part: None,
            square: false,
            seed: 0,
            count: None,
            timeout: None,
        })
    }

    /// Solves the input in `text` and makes it a case.
    ///
    /// # Errors
    ///
    /// If a correct program might fail on it.
    pub fn admit(&self, text: String) -> Result<Case, Unfair> {
        let case = Case::new(self.puzzle, text)?;
        let lacks_route = match self.part {
            Some(part) => *case.answer(part) == Answer::None,
            None => case.answers().contains(&Answer::None),
        };
        if lacks_route {
            Err(Unfair::NoRoute)
        } else if self.square && case.size().rows != case.size().cols {
            Err(Unfair::NotSquare)
        } else {
            Ok(case)
        }
    }

    /// As [`admit`](Self::admit), for an input of our own making. On one cell nothing moves, and
    /// a failure there would only hide a program's real mistakes.
    pub(crate) fn admit_made(&self, text: String) -> Option<Case> {
        self.admit(text).ok().filter(|case| case.size().cells() > 1)
    }

    /// Generates `count` cases as they are needed. They take the shapes in turn. Most are small
    /// enough to trace on paper, then they grow, and the last are of the largest official size.
    pub fn cases(&self, count: usize) -> impl Iterator<Item = Case> + use<'a> {
        Schedule::new(*self, self.seed).growing(count)
    }

    /// Runs `subject` on the sample and on generated cases, and shrinks the first failure. It
    /// tells `watch` how it is getting on.
    ///
    /// # Errors
    ///
    /// If the subject cannot be run, or the generator makes no case.
    pub fn run(&self, subject: &dyn Subject, watch: impl Fn(Event)) -> io::Result<Report> {
        let mut session = match Session::start(*self, subject, &self.probes(None)?, &watch)? {
            Ok(session) => session,
            Err(unusable) => return Ok(unusable),
        };
        // A grid that has no route for some part may be a single row, which no published input is.
        // Only a request for one part asks to be tested on those.
        session.search.stress.part.take_if(|_| self.part.is_none());
        if let Some(trial) = session.failed_probe.take() {
            let is_sample = trial.case.text() == self.generator.catalogue().sample;
            return session
                .finish(Some((if is_sample { Origin::Sample } else { Origin::Probe }, trial)));
        }
        let agenda = Agenda::new(session.search.stress, subject.elapsed());
        let failed = session.search.find_failure(agenda.ok_or_else(|| self.no_cases())?)?;
        session.finish(failed.map(|(number, trial)| (Origin::Generated(number), trial)))
    }

    /// Judges `subject` on each of `inputs` and on nothing else, and shrinks the first failure.
    ///
    /// # Errors
    ///
    /// As for [`run`](Self::run), and if no input is fair to test this subject with.
    pub fn run_on(
        &self,
        subject: &dyn Subject,
        inputs: &[String],
        watch: impl Fn(Event),
    ) -> io::Result<Report> {
        let mut session = match Session::start(*self, subject, &self.probes(Some(inputs))?, &watch)?
        {
            Ok(session) => session,
            Err(unusable) => return Ok(unusable),
        };
        let (results, failed) = session.run_inputs(inputs)?;
        if results.iter().all(|result| matches!(result, InputResult::Skipped(_))) {
            return Err(io::Error::other(
                "every input was skipped, for want of a route or as unofficial",
            ));
        }
        Ok(Report { inputs: results, ..session.finish(failed)? })
    }

    /// Runs only the probes, and gives the parts whose answers were found in the output.
    ///
    /// # Errors
    ///
    /// As for [`run`](Self::run).
    pub fn parts_answered(&self, subject: &dyn Subject) -> io::Result<Vec<Part>> {
        let probes = Probes::run(*self, subject, &self.probes(None)?)?;
        Ok(probes.layout.unwrap_or_default().parts())
    }

    /// The cases to learn the layout from. They start with the sample, or with any given inputs
    /// that are suitable, which often makes the rest unnecessary.
    pub(crate) fn probes(&self, inputs: Option<&[String]>) -> io::Result<Vec<Case>> {
        // The subject may solve every part, whichever is under test.
        let all_parts = Self { part: None, ..*self };
        let mut probes = Vec::new();
        if let Some(inputs) = inputs {
            for case in
                inputs.iter().take(100).filter_map(|text| all_parts.admit_made(text.clone()))
            {
                if probes.len() < 3
                    && case.cells() <= MOST_PROBE_CELLS
                    && is_distinctive(&case, &probes, 0)
                {
                    probes.push(case);
                }
            }
        } else {
            let sample = self.generator.catalogue().sample.into();
            probes.extend(Self { square: false, ..all_parts }.admit(sample));
        }
        let generated = Schedule::new(all_parts, self.seed).probes();
        if generated.is_empty() {
            return Err(self.no_cases());
        }
        Ok([probes, generated].concat())
    }

    fn no_cases(&self) -> io::Error {
        let name = self.puzzle.name();
        io::Error::other(format!("the generator of {name} makes no official input with an answer"))
    }
}

/// A failure that has yet to be shrunk.
type Found = (Origin, Trial);

/// A search, with what the probes showed.
struct Session<'a> {
    search: Search<'a>,
    example: Option<Trial>,
    failed_probe: Option<Trial>,
}

impl<'a> Session<'a> {
    /// Runs the probes, and gives the final report at once if the subject is unusable.
    fn start(
        stress: Stress<'a>,
        subject: &'a dyn Subject,
        cases: &[Case],
        watch: &'a dyn Fn(Event),
    ) -> io::Result<Result<Self, Report>> {
        let mut probes = Probes::run(stress, subject, cases)?;
        if probes.layout.is_none() && !probes.has_timed_out() {
            probes.run_largest(Stress { part: None, ..stress }, subject)?;
        }
        let mut layout = probes.layout.clone().unwrap_or_default();
        let parts = layout.parts();
        if let Some(reason) = why_unusable(&probes, &parts, stress.part) {
            let (case, execution) = probes.runs.swap_remove(0);
            let outcome = Outcome::Unusable(reason, layout.read(case, execution));
            return Ok(Err(Report { outcome, parts, example: None, inputs: Vec::new() }));
        }
        if let Some(part) = stress.part {
            layout.keep_only(part);
        }
        // A case needs a route for each part that the subject solves, whether tested or not.
        let part = if let [only] = parts[..] { Some(only) } else { None };
        let mut search = Search::new(Stress { part, ..stress }, subject, layout, watch);
        let trials: Vec<_> =
            probes.runs.into_iter().map(|(case, it)| search.record(case, it)).collect();
        let is_readable = |it: &&Trial| {
            it.execution.has_finished() && it.readings.iter().all(|it| it.actual.is_some())
        };
        let example = trials.iter().find(is_readable).filter(|it| !it.readings.is_empty()).cloned();
        let failed_probe = trials.into_iter().find(|trial| trial.failure().is_some());
        Ok(Ok(Self { search, example, failed_probe }))
    }

    /// Runs all of `inputs`, and gives each one's result and the first failure.
    fn run_inputs(&mut self, inputs: &[String]) -> io::Result<(Vec<InputResult>, Option<Found>)> {
        let search = &mut self.search;
        let (stress, watch) = (search.stress, search.watch);
        let mut results = vec![InputResult::Passed; inputs.len()];
        let (mut first_failure, mut start) = (None, 0);
        while start < inputs.len() {
            let mut indices = start..inputs.len();
            let next = |_: &mut _| {
                indices.find_map(|index| match stress.admit(inputs[index].clone()) {
                    Ok(case) if case.cells() > MOST_PROBE_CELLS => Some((index, case, INPUT_LIMIT)),
                    Ok(case) => Some((index, case, INPUT_LIMIT / 4)),
                    Err(unfair) => {
                        results[index] = InputResult::Skipped(unfair);
                        None
                    }
                })
            };
            let failed = search.try_each(next, |index, trial| {
                watch(Event::Case);
                trial.failure().map_or(Continue(()), |kind| Break((index, kind, trial)))
            })?;
            let Some((index, kind, trial)) = failed else { break };
            if search.is_reproducible(&trial)? {
                results[index] = InputResult::Failed(kind);
                first_failure.get_or_insert((Origin::Input(index), trial));
            }
            start = index + 1;
        }
        search.passed = results.iter().filter(|result| **result == InputResult::Passed).count();
        Ok((results, first_failure))
    }

    fn finish(self, failed: Option<Found>) -> io::Result<Report> {
        let Self { mut search, example, failed_probe } = self;
        let timing = search.pace.borrow().timing().filter(|_| example.is_some());
        let outcome = match (failed, search.ambiguous.take(), timing) {
            (Some((origin, trial)), ..) => {
                (search.watch)(Event::Failed);
                let size = trial.case.size();
                let shrunk = search.shrink(trial)?;
                let diagnosis = diagnose(&mut search, &shrunk)?;
                Outcome::Failed(Failure { origin, size, shrunk, diagnosis })
            }
            (None, Some(trial), _) => Outcome::Unusable(Unusable::Ambiguous, trial),
            (None, None, Some(timing)) => Outcome::Passed { cases: search.passed, timing },
            // Every probe hung, so nothing could be read from the inputs that followed.
            (None, None, None) => {
                let trial = failed_probe.ok_or_else(|| search.stress.no_cases())?;
                Outcome::Unusable(Unusable::NoAnswer, trial)
            }
        };
        Ok(Report { outcome, parts: search.layout.parts(), example, inputs: Vec::new() })
    }
}

/// Why the probes rule out a verdict, if they do. A hang is a verdict even with no answer to read.
fn why_unusable(probes: &Probes, parts: &[Part], asked: Option<Part>) -> Option<Unusable> {
    let is_crash = |ending: &Ending| matches!(ending, Ending::Crashed(_));
    if !parts.is_empty() {
        asked.filter(|part| !parts.contains(part)).map(Unusable::LacksPart)
    } else if probes.has_timed_out() {
        None
    } else if probes.runs.iter().all(|run| is_crash(&run.1.ending)) {
        Some(Unusable::AlwaysCrashes)
    } else if probes.runs.iter().all(|run| run.1.has_finished() && run.1.has_digits())
        && !any_value_follows_input(&probes.runs)
    {
        Some(Unusable::IgnoresInput)
    } else {
        Some(Unusable::NoAnswer)
    }
}
