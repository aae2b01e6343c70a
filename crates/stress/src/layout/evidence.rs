//! The places in the probes' outputs whose values vary, and how well each fits the right answers.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use gridwalk_puzzle::{Answer, Part};

use super::label::Label;
use super::scan::{Context, Locator, Options, Output, Prominence};
use crate::{Case, Execution};

/// A value is close to an answer if it is off by at most this much, or by at most 30%.
const CLOSE: u128 = 10;
/// A value that is off by this many percent stands for infinity.
const INFINITE: u128 = 100_000;

/// The scanned outputs of the probes, and every place in them whose value varies.
pub(crate) struct Evidence<'a> {
    pub(super) probes: Vec<(&'a Case, Output)>,
    pub(super) candidates: Vec<Candidate>,
    pub(super) parts: Vec<Part>,
    pub(super) options: Options,
}

/// A place that could be an answer.
pub(super) struct Candidate {
    /// The index of its value in each probe.
    pub(super) indices: Vec<Option<usize>>,
    pub(super) locators: Vec<Locator>,
    pub(super) label: Label,
    pub(super) prominence: Prominence,
    /// Whether it has several values, and the same one whenever an input is repeated.
    pub(super) is_function_of_input: bool,
    /// Whether it changed when an input was repeated, as a time does.
    pub(super) varies_by_itself: bool,
    /// Whether it is the same for inputs of one size, as a count of cells is.
    pub(super) follows_size: bool,
}

/// How well a candidate's values fit one part's answers.
#[derive(Clone, Copy)]
pub(super) struct Fit {
    pub(super) exact: usize,
    pub(super) close: usize,
    /// The probes for which it says that there is no route, or says nothing.
    pub(super) blank: usize,
    /// The sum of the relative errors, in percent.
    pub(super) error: u128,
}

impl<'a> Evidence<'a> {
    /// Looks at those of `probes` that ran to their end.
    pub fn new(probes: &'a [(Case, Execution)]) -> Self {
        let finished = || probes.iter().filter(|probe| probe.1.has_finished());
        let mut answers = probes.iter().flat_map(|probe| probe.0.answers());
        let has_text = answers.any(|answer| matches!(answer, Answer::Text(_)));
        let options = Options { has_text, skips_grid: true };
        let outputs: Vec<_> =
            finished().map(|(case, it)| (case, Output::scan(case, it, options))).collect();
        let options = Options { skips_grid: outputs.iter().any(|it| it.1.has_grid), ..options };
        let parts =
            (0..probes.first().map_or(0, |it| it.0.answers().len())).map(Part::at).collect();
        let mut evidence = Self { probes: outputs, candidates: Vec::new(), parts, options };

        let locators: BTreeSet<_> = evidence.probes.iter().flat_map(|it| it.1.locators()).collect();
        let mut groups = BTreeMap::<Vec<_>, Vec<_>>::new();
        for locator in locators {
            let indices = evidence.probes.iter().map(|probe| probe.1.find(locator)).collect();
            groups.entry(indices).or_default().push(locator);
        }
        let candidates = groups.into_iter().filter_map(|(at, by)| evidence.candidate(at, by));
        evidence.candidates = candidates.collect();
        evidence
    }

    fn candidate(&self, indices: Vec<Option<usize>>, locators: Vec<Locator>) -> Option<Candidate> {
        let mut values: Vec<_> = self.values(&indices).collect();
        if !self.options.has_text {
            // A fraction is a measurement of some kind, however it varies.
            for (_, value) in &mut values {
                value.take_if(|value| matches!(value, Answer::Text(_)));
            }
        }
        let distinct: HashSet<_> = values.iter().map(|it| it.1).collect();
        let inputs: HashSet<_> = values.iter().map(|it| it.0.text()).collect();
        if distinct.len() == 1 && (inputs.len() > 1 || distinct.contains(&None)) {
            return None;
        }
        let pairs: HashSet<_> = values.iter().map(|it| (it.0.text(), it.1)).collect();
        let is_function_of_input =
            distinct.len() > 2 && values.len() > inputs.len() && pairs.len() == inputs.len();
        let varies_by_itself = pairs.len() > inputs.len();
        let sizes: HashSet<_> = values.iter().map(|it| it.0.size()).collect();
        let by_size: HashSet<_> = values.iter().map(|it| (it.0.size(), it.1)).collect();
        let follows_size = by_size.len() == sizes.len() && inputs.len() >= sizes.len() + 2;
        let found =
            || self.probes.iter().zip(&indices).filter_map(|(it, at)| Some((&it.1, (*at)?)));
        let prominence = found().map(|(output, index)| output.prominence(index)).min()?;
        let mut labels = found().map(|(output, index)| output.label(index));
        let first = labels.next()?;
        let label = if labels.all(|label| label == first) { first } else { Label::Other };
        Some(Candidate {
            indices,
            locators,
            label,
            prominence,
            is_function_of_input,
            varies_by_itself,
            follows_size,
        })
    }

    fn values(&self, indices: &[Option<usize>]) -> impl Iterator<Item = (&Case, Option<&Answer>)> {
        let pairs = self.probes.iter().zip(indices);
        pairs.map(|((case, output), index)| (*case, index.map(|it| &output.values[it].answer)))
    }

    pub(super) fn fit(&self, candidate: &Candidate, part: Part) -> Fit {
        let mut fit = Fit { exact: 0, close: 0, blank: 0, error: 0 };
        let mut counted = HashSet::new();
        for ((case, output), &index) in self.probes.iter().zip(&candidate.indices) {
            if !counted.insert(case.text()) {
                continue;
            }
            let is_exact = index.is_some_and(|index| output.is(index, case.answer(part)));
            let value = index.and_then(|index| output.values[index].answer.number());
            let (gap, percent) = match value.zip(case.answer(part).number()) {
                _ if is_exact => (0, 0),
                Some((value, answer)) => {
                    let gap = value.abs_diff(answer);
                    (gap, gap.saturating_mul(100) / answer.unsigned_abs().max(1))
                }
                None => (u128::MAX, u128::MAX),
            };
            fit.exact += usize::from(is_exact);
            fit.close += usize::from(gap <= CLOSE || percent <= 30);
            fit.blank += usize::from(!is_exact && (value == Some(-1) || percent >= INFINITE));
            fit.error += percent.min(100);
        }
        fit
    }

    /// Whether `upper` is on an earlier line than `lower` in some probe.
    pub(super) fn is_above(&self, upper: &Candidate, lower: &Candidate) -> bool {
        self.probes.iter().enumerate().any(|(probe, (_, output))| {
            let line = |it: &Candidate| Some(output.values[it.indices[probe]?].line);
            line(upper).zip(line(lower)).is_some_and(|(upper, lower)| upper < lower)
        })
    }

    /// The number of different inputs among the probes.
    pub(super) fn inputs(&self) -> usize {
        self.probes.iter().map(|probe| probe.0.text()).collect::<HashSet<_>>().len()
    }
}

impl Candidate {
    pub(super) fn is_prominent(&self) -> bool {
        self.prominence > Prominence::Buried
    }

    /// Whether the two stand alike in their output, as two answers from one piece of code do.
    pub(super) fn is_printed_like(&self, other: &Self) -> bool {
        let is_shared = |context| other.locators.iter().any(|it| it.context == context);
        let mut contexts = self.locators.iter().map(|locator| locator.context);
        self.prominence == other.prominence
            && contexts.any(|it| !matches!(it, Context::Anywhere(_)) && is_shared(it))
    }

    /// Whether the two are the same value in some probe.
    pub(super) fn overlaps(&self, other: &Self) -> bool {
        self.indices.iter().zip(&other.indices).any(|(a, b)| a.is_some() && a == b)
    }
}

/// Whether some value differs between the inputs, and stays the same when one is repeated.
pub(crate) fn any_value_follows_input(probes: &[(Case, Execution)]) -> bool {
    Evidence::new(probes).candidates.iter().any(|candidate| candidate.is_function_of_input)
}

/// Whether all the probes finished, and no value differs between them.
pub(crate) fn print_the_same_values(probes: &[(Case, Execution)]) -> bool {
    probes.iter().all(|probe| probe.1.has_finished()) && Evidence::new(probes).candidates.is_empty()
}
