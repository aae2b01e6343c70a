//! Learning a layout from the outputs of a few probes.
//!
//! A right program has each answer in one place on every probe. A wrong one may have it on none, so
//! weaker evidence counts too: values that stay close to the answer, or that the program labels.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashSet};

use gridwalk_puzzle::{Answer, Part};

use super::label::Label;
use super::scan::{Context, Locator, Options, Output, Prominence};
use super::{Layout, Place};
use crate::{Case, Execution};

/// A value is close to an answer if it is off by at most this much, or by at most 30%.
const CLOSE: u128 = 10;

/// The scanned outputs of the probes, and every place in them whose value varies.
pub(crate) struct Evidence<'a> {
    probes: Vec<(&'a Case, Output)>,
    candidates: Vec<Candidate>,
    parts: Vec<Part>,
    options: Options,
}

/// A place that could be an answer.
struct Candidate {
    /// The index of its value in each probe.
    indices: Vec<Option<usize>>,
    locators: Vec<Locator>,
    label: Label,
    prominence: Prominence,
    /// Whether it has several values, and the same one whenever an input is repeated.
    is_function_of_input: bool,
    /// Whether it is the same for inputs of one size, as a count of cells is.
    follows_size: bool,
}

/// How well a candidate's values fit one part's answers.
#[derive(Clone, Copy)]
struct Fit {
    exact: usize,
    close: usize,
    /// The probes for which it has no number.
    blank: usize,
    /// The sum of the relative errors, in percent.
    error: u128,
}

/// The grounds for taking a candidate as a part's answer, from the weakest to the strongest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Grounds {
    /// The program names it as that part.
    Named,
    /// It is sometimes right, although it is more like another part.
    SometimesRight,
    /// It is often right or close.
    Similar,
    /// It is always right, but may be a step on the way to the answer.
    AlwaysRight,
    /// It is always close, and the program calls it the answer or prints it with no words at all.
    Presented,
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
        let sizes: HashSet<_> = values.iter().map(|it| it.0.size()).collect();
        let by_size: HashSet<_> = values.iter().map(|it| (it.0.size(), it.1)).collect();
        let follows_size = by_size.len() == sizes.len() && inputs.len() >= sizes.len() + 2;
        let found =
            || self.probes.iter().zip(&indices).filter_map(|(it, at)| Some((&it.1, (*at)?)));
        let prominence = found().map(|(output, index)| output.prominence(index)).min()?;
        let mut labels = found().map(|(output, index)| output.label(index));
        let first = labels.next()?;
        let label = if labels.all(|label| label == first) { first } else { Label::Other };
        Some(Candidate { indices, locators, label, prominence, is_function_of_input, follows_size })
    }

    fn values(&self, indices: &[Option<usize>]) -> impl Iterator<Item = (&Case, Option<&Answer>)> {
        let pairs = self.probes.iter().zip(indices);
        pairs.map(|((case, output), index)| (*case, index.map(|it| &output.values[it].answer)))
    }

    fn fit(&self, candidate: &Candidate, part: Part) -> Fit {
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
            fit.blank += usize::from(value.is_none() && !is_exact);
            fit.error += percent.min(100);
        }
        fit
    }

    /// The number of different inputs among the probes.
    fn inputs(&self) -> usize {
        self.probes.iter().map(|probe| probe.0.text()).collect::<HashSet<_>>().len()
    }

    fn grounds(&self, candidate: &Candidate, part: Part) -> Option<Grounds> {
        let (fit, inputs) = (self.fit(candidate, part), self.inputs());
        let rank = |fit: Fit| (fit.exact, Reverse(fit.error));
        let fits_best = self.parts.iter().all(|&it| rank(self.fit(candidate, it)) <= rank(fit));
        let is_often_right = fit.exact >= 3 && 2 * fit.exact >= inputs;
        // A wrong program may find no route on some probes, which says nothing either way.
        let is_wordless = |(probe, index): (&(_, Output), &Option<usize>)| {
            index.is_some() || probe.1.values.len() < self.parts.len()
        };
        let is_never_elsewhere = self.probes.iter().zip(&candidate.indices).all(is_wordless);
        let answered = if is_never_elsewhere { inputs - fit.blank } else { inputs };
        let is_often_close = fit.close >= 3 && 3 * fit.close >= 2 * answered;
        let is_plausible = match candidate.label {
            _ if candidate.follows_size => false,
            _ if fit.exact > 0 && fit.exact == answered => true,
            Label::Other if fit.exact < 2 => {
                fit.close == inputs && fit.error <= 15 * inputs as u128
            }
            Label::Other => fit.exact > 2 || is_often_close,
            _ => fit.exact >= 2 || is_often_close,
        };
        let is_similar =
            fits_best && (is_often_right || (candidate.is_prominent() && is_plausible));
        let is_presented =
            candidate.label.claims(part) || (candidate.label == Label::Bare && fit.exact == inputs);
        if is_presented
            && fit.close == inputs
            && (is_similar || fit.exact == inputs)
            && candidate.is_prominent()
        {
            Some(Grounds::Presented)
        } else if fit.exact == inputs {
            Some(Grounds::AlwaysRight)
        } else if is_similar {
            Some(Grounds::Similar)
        } else if candidate.is_prominent() && is_plausible && fit.exact > 0 {
            Some(Grounds::SometimesRight)
        } else {
            let is_named = candidate.label == Label::Part(part) && candidate.is_function_of_input;
            is_named.then_some(Grounds::Named)
        }
    }

    /// Gives each part the best candidate that no other part has a better claim to.
    fn assign(&self) -> Vec<(Part, &Candidate)> {
        let mut claims = Vec::new();
        for (candidate, &part) in
            self.candidates.iter().flat_map(|it| self.parts.iter().map(move |part| (it, part)))
        {
            let Some(grounds) = self.grounds(candidate, part) else { continue };
            let fit = self.fit(candidate, part);
            let stream = self
                .probes
                .iter()
                .zip(&candidate.indices)
                .find_map(|(probe, index)| Some(&probe.1.line((*index)?).0));
            // All else being equal, a program prints its answer after its working.
            let rank = (
                grounds,
                fit.exact,
                Reverse(fit.error),
                Reverse(stream),
                candidate.label.claims(part),
                &candidate.indices,
            );
            claims.push((rank, part, candidate));
        }
        claims.sort_by(|a, b| b.0.cmp(&a.0));
        let mut assigned = Vec::<(Part, &Candidate)>::new();
        for (_, part, candidate) in claims {
            let exact = |part| self.fit(candidate, part).exact;
            // One that is more often right for a part that is taken is a second candidate for that.
            let is_compatible = |&(other, taken): &(Part, &Candidate)| {
                other != part
                    && !taken.overlaps(candidate)
                    && (candidate.label == Label::Part(part) || exact(other) <= exact(part).max(1))
            };
            // Beside one part's answer, the end of a table is seldom another's.
            let is_credible = candidate.prominence == Prominence::Alone
                || 2 * exact(part) >= self.inputs()
                || assigned.iter().all(|(_, taken)| taken.is_printed_like(candidate));
            if is_credible && assigned.iter().all(is_compatible) {
                assigned.push((part, candidate));
            }
        }
        assigned.sort_by_key(|claim| claim.0);
        assigned
    }

    /// The candidates that every probe has and that follow the input, in the order of printing.
    fn functions_of_input(&self) -> Vec<&Candidate> {
        let is_everywhere = |it: &&Candidate| it.indices.iter().all(Option::is_some);
        self.candidates
            .iter()
            .filter(is_everywhere)
            .filter(|it| it.is_function_of_input && !it.follows_size)
            .collect()
    }

    /// For a program whose mistake makes one part look like another: if one value of one shape
    /// varies for each part, and each is about as large as an answer, they are the parts in order.
    fn assign_in_order(&self) -> Option<Vec<(Part, &Candidate)>> {
        let (varying, inputs) = (self.functions_of_input(), self.inputs());
        let is_like_answer = |candidate: &&Candidate| {
            self.parts.iter().any(|&part| self.fit(candidate, part).error <= 35 * inputs as u128)
        };
        // If they have one part right between them, the rest of the output may be anything.
        let have_one_part = |&part: &Part| {
            let right = varying.iter().map(|candidate| self.fit(candidate, part).exact);
            right.sum::<usize>() >= inputs
        };
        let fits = varying.len() == self.parts.len()
            && varying.iter().all(|it| {
                it.locators[0].context == varying[0].locators[0].context && is_like_answer(it)
            })
            && !self.parts.iter().any(have_one_part);
        fits.then(|| self.parts.iter().copied().zip(varying).collect())
    }

    /// For a program that is nowhere near: if no more values vary than there are parts, and nothing
    /// says that they are something else, they are its answers.
    fn assign_by_elimination(&self, asked: Option<Part>) -> Vec<(Part, &Candidate)> {
        let mut varying = self.functions_of_input();
        varying.retain(|it| it.label != Label::Other);
        match varying[..] {
            _ if varying.len() == self.parts.len() => {
                self.parts.iter().copied().zip(varying).collect()
            }
            [only] => {
                let nearest = self.parts.iter().copied().min_by_key(|&it| self.fit(only, it).error);
                asked.or(nearest).map(|part| (part, only)).into_iter().collect()
            }
            _ => Vec::new(),
        }
    }

    /// The layout that the probes show, if they show any answer. `asked` settles a doubt.
    pub fn layout(&self, asked: Option<Part>) -> Option<Layout> {
        let mut assigned = self.assign();
        if assigned.is_empty() {
            assigned = self.assign_by_elimination(asked);
        } else if assigned.len() < self.parts.len() {
            assigned = self.assign_in_order().unwrap_or(assigned);
        }
        let place = |&(part, chosen): &(Part, &Candidate)| {
            let is_free =
                |it: &&Candidate| assigned.iter().all(|claim| claim.1.indices != it.indices);
            let rivals =
                self.candidates.iter().filter(is_free).filter(|it| self.is_rival(it, chosen, part));
            let counts = |context| self.probes.iter().map(move |it| it.1.within(context).len());
            let usual_count = Some(chosen.locators[0].context)
                .filter(|&it| {
                    matches!(it, Context::Line(_)) && counts(it).min() == counts(it).max()
                })
                .and_then(|context| Some((context, counts(context).next()?)));
            let rivals = rivals.map(|rival| rival.locators[0]).collect();
            let wanders = self.wanders(chosen, part);
            let is_part_in_doubt = assigned.len() < self.parts.len()
                && chosen.label != Label::Part(part)
                && 2 * self.fit(chosen, part).exact < self.inputs();
            let locators = chosen.locators.clone();
            Place { part, locators, usual_count, rivals, wanders, is_part_in_doubt }
        };
        let places: Vec<_> = assigned.iter().map(place).collect();
        (!places.is_empty()).then_some(Layout { places, options: self.options })
    }

    /// Whether `other` may be a second candidate for the answer, of which the owner takes the better.
    fn is_rival(&self, other: &Candidate, chosen: &Candidate, part: Part) -> bool {
        let (fit, inputs) = (self.fit(other, part), self.inputs());
        let is_working =
            fit.exact == inputs && chosen.label.claims(part) && !other.label.claims(part);
        let is_plausible =
            fit.exact > 0 || (other.is_prominent() && fit.error <= 70 * inputs as u128);
        is_plausible && !is_working && !other.overlaps(chosen)
    }

    /// Whether every probe shows the right answer, although no one place always has it.
    fn wanders(&self, chosen: &Candidate, part: Part) -> bool {
        let has_answer = |(case, output): &(&Case, Output)| {
            (0..output.values.len()).any(|index| output.is(index, case.answer(part)))
        };
        let is_always_right = |it: &Candidate| self.fit(it, part).exact == self.inputs();
        !is_always_right(chosen)
            && self.probes.iter().all(has_answer)
            && !self.candidates.iter().any(is_always_right)
    }

    /// Whether more probes could teach nothing: each part was always right, and nothing else varies.
    pub fn is_conclusive(&self) -> bool {
        let assigned = self.assign();
        assigned.len() == self.parts.len()
            && assigned.iter().all(|&(part, chosen)| {
                self.fit(chosen, part).exact == self.inputs()
                    && !self.candidates.iter().any(|it| self.is_rival(it, chosen, part))
            })
    }
}

impl Candidate {
    fn is_prominent(&self) -> bool {
        self.prominence > Prominence::Buried
    }

    /// Whether the two stand alike in their output, as two answers from one piece of code do.
    fn is_printed_like(&self, other: &Self) -> bool {
        let is_shared = |context| other.locators.iter().any(|it| it.context == context);
        let mut contexts = self.locators.iter().map(|locator| locator.context);
        self.prominence == other.prominence
            && contexts.any(|it| !matches!(it, Context::Anywhere(_)) && is_shared(it))
    }

    /// Whether the two are the same value in some probe.
    fn overlaps(&self, other: &Self) -> bool {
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
