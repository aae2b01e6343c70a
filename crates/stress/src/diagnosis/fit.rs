//! Turning the hypotheses that explain a part into findings.

use std::collections::BTreeSet;

use gridwalk_puzzle::mistakes::{Change, Mistake, Mistakes};

use super::hypotheses::{Hypotheses, Hypothesis};
use super::observation::Observation;
use super::{Diagnosis, Example, Finding, Symptom};

/// The explanations of one part's answers.
pub struct Fit<'a> {
    pub part: &'a Hypotheses<'a>,
    /// The simplest hypotheses that have witnesses and fit every answer. There is at least one.
    pub confirmed: Vec<Hypothesis>,
    /// The observations that they fit.
    pub observations: Vec<&'a Observation>,
    /// Whether those had to be limited to square grids.
    pub is_square_only: bool,
    /// Whether the program also crashed or hung where its rules leave a route.
    pub has_other_failures: bool,
}

impl Fit<'_> {
    /// Adds what all the explanations share to `diagnosis`.
    ///
    /// Unless the probing `is_complete`, every surviving hypothesis counts as an explanation.
    pub fn report(
        &self,
        mistakes: &dyn Mistakes,
        is_complete: bool,
        counterexample: &str,
        diagnosis: &mut Diagnosis,
    ) {
        let (part, leader) = (self.part.part, &self.confirmed[0]);
        let candidates = if is_complete { &self.confirmed } else { self.part.survivors() };
        let all_have = |is_match: &dyn Fn(Change) -> bool| {
            candidates.iter().all(|candidate| self.part.changes(candidate).any(is_match))
        };
        let is_shared = |change: &Change| all_have(&|other| other.mistake == change.mistake);
        let mut name = |mistake: &'static Mistake, message: &str| match diagnosis
            .findings
            .iter_mut()
            .find(|it| (it.part, it.mistake) == (part, mistake))
        {
            Some(other_form) if other_form.message == message => {}
            Some(other_form) => other_form.message = [&other_form.message, message].join(" "),
            None => diagnosis.findings.push(Finding { part, mistake, message: message.into() }),
        };
        if self.is_square_only {
            name(mistakes.wrong_unless_square(), mistakes.wrong_unless_square().message);
        }
        let is_side_effect = |change: &Change| {
            self.part.changes(leader).any(|other| other.may_cause == Some(change.mistake))
        };
        for change in self.part.changes(leader).filter(|it| is_shared(it) && !is_side_effect(it)) {
            if change.is_harmless_alone {
                diagnosis.symptoms.push((part, Symptom::Harmless(change.message)));
            } else if all_have(&|other| other.message == change.message) {
                name(change.mistake, change.message);
            } else {
                name(change.mistake, change.mistake.message);
            }
        }
        let changes = self.confirmed.iter().flat_map(|hypothesis| self.part.changes(hypothesis));
        let open: BTreeSet<_> = changes.filter(|it| !is_shared(it)).map(|it| it.message).collect();
        if is_complete && !open.is_empty() {
            diagnosis.symptoms.push((part, Symptom::OneOf(open.iter().copied().collect())));
        }
        if self.has_other_failures {
            diagnosis.symptoms.push((part, Symptom::AlsoUnanswered));
        }
        if open.is_empty()
            && !leader.is_empty()
            && let Some(example) = self.example(mistakes, counterexample)
            && diagnosis.example.as_ref().is_none_or(|earlier| {
                earlier.input != counterexample && example.input == counterexample
            })
        {
            diagnosis.example = Some(example.into());
        }
    }

    /// The routes on the counterexample if it is explained, or else on the smallest failure that is.
    fn example(&self, mistakes: &dyn Mistakes, counterexample: &str) -> Option<Example> {
        let leader = &self.confirmed[0];
        let mut failures = self.observations.clone();
        failures.retain(|it| it.is_small() && !it.is_right());
        failures.sort_by_key(|it| (it.input != counterexample, it.input.len()));
        failures.into_iter().find_map(|it| {
            let answer = it.cost_under(self.part.predict(leader, it))?;
            let comparison = mistakes.compare(&it.input, it.part, leader, answer)?;
            Some(Example { input: it.input.clone(), part: it.part, comparison })
        })
    }
}
