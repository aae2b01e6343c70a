//! Working out why a program is wrong, from its answers alone.
//!
//! A hypothesis is a set of up to two changes to the puzzle's rules. For each part, diagnosis looks
//! for the smallest that reproduces everything that the program has answered:
//!
//! 1. It runs the program on a few fresh inputs, called probes, and drops every hypothesis that an
//!    answer on a square grid refutes.
//! 2. It picks more probes: some on which the simplest survivor and a rival must differ, and some
//!    *witnesses*, on which the survivor predicts one particular wrong answer. It repeats this until
//!    nothing is left to ask.
//! 3. It checks the result against the grids that are not square. If the program departs from it on
//!    those alone, and too often for chance, then that is a mistake of its own.
//!
//! If no hypothesis is left, it reports what the failures have in common.

mod fit;
mod hypotheses;
mod inquiry;
mod observation;
mod symptoms;

use std::io;
use std::time::Duration;

use gridwalk_puzzle::Part;
use gridwalk_puzzle::mistakes::{Comparison, Mistake};
use inquiry::Inquiry;
use observation::Observation;
pub use symptoms::Symptom;

use crate::Trial;
use crate::search::Search;

/// No probe is started after this long. Most programs get through them all in a second or two, but
/// one that is slow to start, on a busy machine, deserves a diagnosis too.
const BUDGET: Duration = Duration::from_secs(20);

/// What is known of why a program fails.
#[derive(Clone, Debug, Default)]
pub struct Diagnosis {
    /// The mistakes that it makes, in the order of their parts.
    pub findings: Vec<Finding>,
    /// What else can be said about each part's failures.
    pub symptoms: Vec<(Part, Symptom)>,
    /// The route that its rules take beside the right one, if a finding changes the rules.
    pub example: Option<Box<Example>>,
}

/// A mistake that a program makes in one part.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    /// The part.
    pub part: Part,
    /// The kind of mistake.
    pub mistake: &'static Mistake,
    /// A sentence for the program's author, as exact as its answers allow.
    pub message: String,
}

/// An input that shows the effect of a program's mistakes.
#[derive(Clone, Debug)]
pub struct Example {
    /// The input. It is the counterexample, unless that shows another mistake.
    pub input: String,
    /// The part that the routes answer.
    pub part: Part,
    /// The two routes.
    pub comparison: Comparison,
}

/// Diagnoses the subject of `search`, which has failed as `counterexample` shows.
pub(crate) fn diagnose(search: &mut Search<'_>, counterexample: &Trial) -> io::Result<Diagnosis> {
    let (stress, subject) = (search.stress, search.subject);
    let Some(mistakes) = stress.puzzle.mistakes() else { return Ok(Diagnosis::default()) };
    let history = search.history.iter().flat_map(Observation::all_of).collect();
    let mut time_left = BUDGET;
    let mut run = |inputs: Vec<String>| {
        if time_left.is_zero() {
            return Ok(None);
        }
        let start = subject.elapsed();
        let cases = inputs.into_iter().filter_map(|text| stress.admit_made(text));
        let trials = search.try_all(cases, time_left)?;
        time_left = time_left.saturating_sub(subject.elapsed().saturating_sub(start));
        Ok(Some(trials.iter().flat_map(Observation::all_of).collect()))
    };
    let is_square = stress.square || stress.generator.catalogue().always_square;
    Inquiry::new(mistakes, history, &mut run, is_square, stress.seed)
        .diagnose(counterexample.case.text())
}
