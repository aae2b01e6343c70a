//! Learning a layout from the outputs of a few probes.
//!
//! A right program has each answer in one place on every probe. A wrong one may have it on none, so
//! weaker evidence counts too: values that stay close to the answer, or that the program labels.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashSet};

use gridwalk_puzzle::{Answer, Part};

use super::label::Label;
use super::scan::{Context, Locator, Options, Output};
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
    is_prominent: bool,
    /// Whether it has several values, and the same one whenever an input is repeated.
    is_function_of_input: bool,
}

/// How well a candidate's values fit one part's answers.
#[derive(Clone, Copy)]
struct Fit {
    exact: usize,
    close: usize,
    /// The sum of the relative errors, in percent.
    error: u128,
}

/// The grounds for taking a candidate as a part's answer, from the weakest to the strongest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Grounds {
    Labelled,
    Similar,
    AlwaysRight,
    LabelledAndSimilar,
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
        let values: Vec<_> = self.values(&indices).collect();
        let distinct: HashSet<_> = values.iter().map(|it| it.1).collect();
        let inputs: HashSet<_> = values.iter().map(|it| it.0.text()).collect();
        if distinct.len() == 1 && inputs.len() > 1 {
            return None;
        }
        let pairs: HashSet<_> = values.iter().map(|it| (it.0.text(), it.1)).collect();
        let is_function_of_input =
            distinct.len() > 2 && values.len() > inputs.len() && pairs.len() == inputs.len();
        let found =
            || self.probes.iter().zip(&indices).filter_map(|(it, at)| Some((&it.1, (*at)?)));
        let is_prominent = found().all(|(output, index)| output.is_prominent(index));
        let mut labels = found().map(|(output, index)| output.label(index));
        let first = labels.next()?;
        let label = if labels.all(|label| label == first) { first } else { Label::Other };
        Some(Candidate { indices, locators, label, is_prominent, is_function_of_input })
    }

    fn values(&self, indices: &[Option<usize>]) -> impl Iterator<Item = (&Case, Option<&Answer>)> {
        let pairs = self.probes.iter().zip(indices);
        pairs.map(|((case, output), index)| (*case, index.map(|it| &output.values[it].answer)))
    }

    fn fit(&self, candidate: &Candidate, part: Part) -> Fit {
        let mut fit = Fit { exact: 0, close: 0, error: 0 };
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
        let is_always_there = candidate.indices.iter().all(Option::is_some);
        let is_often_right = fit.exact >= 3 && 2 * fit.exact >= inputs;
        let is_often_close = fit.close >= 3 && 3 * fit.close >= 2 * inputs;
        // This suits a program that prints its answer for only some inputs.
        let is_right_when_there = fit.exact == candidate.indices.iter().flatten().count()
            && self.probes.iter().zip(&candidate.indices).all(|((_, output), index)| {
                index.is_some() || output.values.len() < self.parts.len()
            });
        let is_plausible = fit.exact >= 2 || is_often_close || is_right_when_there;
        let is_similar = fits_best && (is_often_right || (candidate.is_prominent && is_plausible));
        let is_named = candidate.label == Label::Part(part);
        let is_labelled = is_named || candidate.label == Label::Answer;
        if is_labelled && is_similar && is_always_there && fit.close == inputs {
            Some(Grounds::LabelledAndSimilar)
        } else if fit.exact == inputs {
            Some(Grounds::AlwaysRight)
        } else if is_similar {
            Some(Grounds::Similar)
        } else {
            (is_named && candidate.is_function_of_input).then_some(Grounds::Labelled)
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
            let is_named = candidate.label == Label::Part(part);
            // All else being equal, a program prints its answer after its working.
            let rank = (
                grounds,
                fit.exact,
                Reverse(fit.error),
                Reverse(stream),
                is_named,
                &candidate.indices,
            );
            claims.push((rank, part, candidate));
        }
        claims.sort_by(|a, b| b.0.cmp(&a.0));
        let mut assigned = Vec::<(Part, &Candidate)>::new();
        for (_, part, candidate) in claims {
            if assigned.iter().all(|(other, taken)| *other != part && !taken.overlaps(candidate)) {
                assigned.push((part, candidate));
            }
        }
        assigned.sort_by_key(|claim| claim.0);
        assigned
    }

    /// For a program that is nowhere near: if no more values vary than there are parts, and nothing
    /// says that they are something else, they are its answers.
    fn assign_by_elimination(&self, asked: Option<Part>) -> Vec<(Part, &Candidate)> {
        let is_everywhere = |it: &&Candidate| it.indices.iter().all(Option::is_some);
        let mut varying: Vec<_> = self.candidates.iter().filter(is_everywhere).collect();
        varying.retain(|it| it.is_function_of_input && it.label != Label::Other);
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
            Place { part, locators: chosen.locators.clone(), usual_count, rivals }
        };
        let places: Vec<_> = assigned.iter().map(place).collect();
        (!places.is_empty()).then_some(Layout { places, options: self.options })
    }

    /// Whether `other` may be a second candidate for the answer, of which the owner takes the better.
    fn is_rival(&self, other: &Candidate, chosen: &Candidate, part: Part) -> bool {
        let (fit, inputs) = (self.fit(other, part), self.inputs());
        let is_outranked = fit.exact == inputs
            && matches!(chosen.label, Label::Part(_) | Label::Answer)
            && other.label == Label::Other;
        other.is_prominent
            && !other.overlaps(chosen)
            && !is_outranked
            && (fit.exact > 0 || 2 * fit.close >= inputs)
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
    /// Whether the two are the same value in some probe.
    fn overlaps(&self, other: &Self) -> bool {
        self.indices.iter().zip(&other.indices).any(|(a, b)| a.is_some() && a == b)
    }
}

/// Whether all the probes finished, and no value differs between them.
pub(crate) fn print_the_same_values(probes: &[(Case, Execution)]) -> bool {
    probes.iter().all(|probe| probe.1.has_finished()) && Evidence::new(probes).candidates.is_empty()
}
