//! Learning a layout from the outputs of a few probes.
//!
//! A right program has each answer in one place on every probe. A wrong one may have it on none, so
//! weaker evidence counts too: values that stay close to the answer, or that the program labels.

use std::cmp::Reverse;

use gridwalk_puzzle::Part;

use super::evidence::{Candidate, Evidence, Fit};
use super::label::Label;
use super::scan::{Context, Output, Prominence};
use super::{Layout, Place};
use crate::Case;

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

impl Evidence<'_> {
    fn grounds(&self, candidate: &Candidate, part: Part) -> Option<Grounds> {
        let (fit, inputs) = (self.fit(candidate, part), self.inputs());
        let rank = |fit: Fit| (fit.exact, Reverse(fit.error));
        let fits_best = self.parts.iter().all(|&it| rank(self.fit(candidate, it)) <= rank(fit));
        let is_often_right = fit.exact >= 3 && 2 * fit.exact >= inputs;
        // A number such as a time can be close to the answers by chance.
        if candidate.varies_by_itself && !is_often_right && !candidate.label.claims(part) {
            return None;
        }
        // On small grids, a simple route that serves as a bound is often the best one.
        if candidate.label == Label::Estimate && fit.exact < inputs {
            return None;
        }
        // A wrong program may find no route on some probes, which says nothing either way.
        let is_wordless = |(probe, index): (&(_, Output), &Option<usize>)| {
            index.is_some() || probe.1.values.len() < self.parts.len()
        };
        let is_never_elsewhere = self.probes.iter().zip(&candidate.indices).all(is_wordless);
        let answered = if is_never_elsewhere { inputs - fit.blank } else { inputs };
        let is_often_close = fit.close >= 3 && 3 * fit.close >= 2 * answered;
        let is_plausible = match candidate.label {
            _ if fit.exact > 0 && fit.exact == answered => true,
            // Wrong answers can follow the size by chance, but a count is not right so often.
            _ if candidate.follows_size => fit.exact >= 3,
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
            // Beside a bare or numbered answer, a value with another name must be more than near.
            let is_aside = candidate.label == Label::Other
                && exact(part) < 2
                && assigned
                    .iter()
                    .any(|(_, taken)| matches!(taken.label, Label::Part(_) | Label::Bare));
            // Parts are printed in order, so a line out of order must be named or always right.
            let is_out_of_order = candidate.label != Label::Part(part)
                && exact(part) < self.inputs()
                && assigned.iter().any(|&(other, taken)| {
                    if part < other {
                        self.is_above(taken, candidate)
                    } else {
                        self.is_above(candidate, taken)
                    }
                });
            if is_credible && !is_aside && !is_out_of_order && assigned.iter().all(is_compatible) {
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

    /// For a program with one part far off: if one value varies for each part, all printed alike
    /// and each about as large as an answer, they are the parts in order.
    fn assign_in_order(&self) -> Option<Vec<(Part, &Candidate)>> {
        let (varying, inputs) = (self.functions_of_input(), self.inputs());
        let first = *varying.first().filter(|_| varying.len() == self.parts.len())?;
        let pairs: Vec<_> = self.parts.iter().copied().zip(varying).collect();
        let is_alike = |candidate: &Candidate| {
            candidate.label == Label::Bare && first.label == Label::Bare
                || candidate.locators[0].context == first.locators[0].context
        };
        let is_about = |it: &Candidate, part| self.fit(it, part).error <= 30 * inputs as u128;
        let exact = |it: &Candidate, part| self.fit(it, part).exact;
        let is_own_part = |&(part, it): &(Part, &Candidate)| {
            is_about(it, part)
                && self.parts.iter().all(|&other| exact(it, other) <= exact(it, part).max(1))
        };
        // A mistake can also make one part look like another, unless that one is always right.
        let is_some_part =
            |&(_, it): &(Part, &Candidate)| self.parts.iter().any(|&part| is_about(it, part));
        let is_covered =
            |&part: &Part| pairs.iter().map(|it| exact(it.1, part)).sum::<usize>() >= inputs;
        let fits = pairs.iter().all(is_own_part)
            || (pairs.iter().all(is_some_part) && !self.parts.iter().any(is_covered));
        (fits && pairs.iter().all(|pair| is_alike(pair.1))).then_some(pairs)
    }

    /// For a program that is nowhere near: if no more values vary than there are parts, and nothing
    /// says that they are something else, they are its answers.
    fn assign_by_elimination(&self, asked: Option<Part>) -> Vec<(Part, &Candidate)> {
        let mut varying = self.functions_of_input();
        varying.retain(|it| !matches!(it.label, Label::Estimate | Label::Other));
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
            let is_mostly_right = 2 * self.fit(chosen, part).exact >= self.inputs();
            let is_part_in_doubt = assigned.len() < self.parts.len()
                && chosen.label != Label::Part(part)
                && !is_mostly_right;
            let locators = chosen.locators.clone();
            Place {
                part,
                locators,
                usual_count,
                rivals,
                wanders,
                is_mostly_right,
                is_part_in_doubt,
            }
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
        let shows = |output: &Output, case: &Case| {
            (0..output.values.len()).any(|index| output.is(index, case.answer(part)))
        };
        // Output that holds every probe's answer whatever the input, such as a count upwards, only
        // has the right one by accident.
        let shows_all = |output| self.probes.iter().all(|(case, _)| shows(output, case));
        let is_always_right = |it: &Candidate| self.fit(it, part).exact == self.inputs();
        !is_always_right(chosen)
            && self.probes.iter().all(|(case, output)| shows(output, case))
            && !self.probes.iter().all(|(_, output)| shows_all(output))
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
