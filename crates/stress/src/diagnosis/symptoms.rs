//! Patterns in a program's failures that need no knowledge of the puzzle's rules.

use std::collections::HashSet;
use std::fmt;

use gridwalk_core::Size;
use gridwalk_puzzle::Part;
use gridwalk_puzzle::mistakes::{Mistake, Mistakes};

use super::observation::{Observation, Reply};
use super::{Diagnosis, Finding};

/// Fewer failures than this have too much in common by chance.
const FAILURES_NEEDED: usize = 3;
/// The greatest probability of a pattern arising by chance at which it is still believed.
const SIGNIFICANCE: f64 = 0.001;

/// Something that holds for all of a program's failures in one part. It displays as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Symptom {
    /// Its wrong answers are all too high.
    TooHigh {
        /// Whether the puzzle asks for a cheapest route.
        misses_routes: bool,
    },
    /// Its wrong answers are all too low.
    TooLow {
        /// Whether the puzzle asks for a cheapest route.
        takes_illegal_routes: bool,
    },
    /// It fails only on grids that are not square.
    OnlyIfNotSquare,
    /// It fails only on large grids, of which this is the smallest.
    OnlyIfLarge(Size),
    /// It is right only on grids of this size.
    OnlyRightAt(Size),
    /// It fails when the answer is above this, and only then.
    OnlyAbove(i128),
    /// It has one of these mistakes, which no input told apart.
    OneOf(Vec<&'static str>),
    /// It departs from the rules in this way too, which matters only beside its mistake.
    Harmless(&'static str),
    /// It sometimes gives no answer, for another reason than the mistakes that were named.
    AlsoUnanswered,
}

impl fmt::Display for Symptom {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let so = |applies: bool, text| if applies { text } else { "" };
        match *self {
            Self::TooHigh { misses_routes } => {
                let so = so(misses_routes, ", so you miss routes or overcharge for them");
                write!(f, "Your wrong answers are always too high{so}.")
            }
            Self::TooLow { takes_illegal_routes } => {
                let so = so(takes_illegal_routes, ", so you take illegal routes or undercharge");
                write!(f, "Your wrong answers are always too low{so}.")
            }
            Self::OnlyIfNotSquare => write!(f, "You fail only on grids that are not square."),
            Self::OnlyIfLarge(size) => {
                write!(
                    f,
                    "You fail only on large grids, from {size}. Check your arrays and limits."
                )
            }
            Self::OnlyRightAt(size) => {
                write!(f, "You are right only on {size}. Is that size written into your code?")
            }
            Self::OnlyAbove(answer) => {
                write!(f, "You fail only when the answer is above {answer}.")
            }
            Self::OneOf(ref messages) => {
                write!(f, "One of these holds: {}", messages.join(" Or: "))
            }
            Self::Harmless(message) => write!(f, "{message} By itself, that does no harm."),
            Self::AlsoUnanswered => {
                write!(f, "You also crash or hang on some inputs, for another reason.")
            }
        }
    }
}

/// One part's observations, split by whether the program was right.
pub struct Record<'a> {
    passes: Vec<&'a Observation>,
    failures: Vec<&'a Observation>,
}

impl<'a> Record<'a> {
    pub fn new(observations: impl Iterator<Item = &'a Observation>) -> Self {
        let (passes, failures) = observations.partition(|it| it.is_right());
        Self { passes, failures }
    }

    /// Adds a mistake in arithmetic to `diagnosis` if there is one, and otherwise the symptoms.
    /// `probes` are the observations that were not picked for being like a failure.
    pub fn report(
        &self,
        part: Part,
        mistakes: &dyn Mistakes,
        probes: &[&Observation],
        diagnosis: &mut Diagnosis,
    ) {
        if let Some((mistake, message)) = self.arithmetic_mistake() {
            diagnosis.findings.push(Finding { part, mistake, message });
        } else {
            let symptoms = self.symptoms(probes, mistakes.seeks_cheapest_route());
            diagnosis.symptoms.extend(symptoms.into_iter().map(|symptom| (part, symptom)));
        }
    }

    /// A mistake in arithmetic that accounts for every failure, and a sentence on it.
    fn arithmetic_mistake(&self) -> Option<(&'static Mistake, String)> {
        let answers: HashSet<_> = self.failures.iter().map(|it| it.expected).collect();
        let highest_right = self.threshold().filter(|_| answers.len() > 1)?;
        if let Some(bits) = [32, 16, 8].into_iter().find(|&bits| self.wraps_at(bits)) {
            return Some((&Mistake::OVERFLOW, format!("Your total overflows {bits} bits.")));
        }
        let reply = self.failures[0].reply;
        if reply == Reply::Stopped || self.failures.iter().any(|it| it.reply != reply) {
            return None;
        }
        let lowest_wrong = answers.into_iter().min()?;
        let message = match reply {
            Reply::Number(cap) if (highest_right..=lowest_wrong).contains(&cap) => {
                format!("You answer {cap} whenever the right answer is higher.")
            }
            _ if self.failures.len() >= FAILURES_NEEDED && !self.size_explains_failures() => {
                format!(
                    "You are right up to {highest_right}, but find no answer from {lowest_wrong} up."
                )
            }
            _ => return None,
        };
        Some((&Mistake::SMALL_INFINITY, message))
    }

    /// What the failures have in common.
    fn symptoms(&self, probes: &[&Observation], seeks_cheapest_route: bool) -> Vec<Symptom> {
        let errors = self.failures.iter().filter_map(|it| match it.reply {
            Reply::Number(number @ 0..) => Some(number > it.expected),
            Reply::Number(_) if !seeks_cheapest_route => Some(false),
            Reply::Number(_) | Reply::NoRoute => Some(true),
            Reply::Missing | Reply::Stopped => None,
        });
        let (high, low): (Vec<_>, Vec<_>) = errors.partition(|&is_high| is_high);
        let direction = match (high.len(), low.len()) {
            (FAILURES_NEEDED.., 0) => {
                Some(Symptom::TooHigh { misses_routes: seeks_cheapest_route })
            }
            (0, FAILURES_NEEDED..) => {
                Some(Symptom::TooLow { takes_illegal_routes: seeks_cheapest_route })
            }
            _ => None,
        };
        let smallest = self.failures.iter().min_by_key(|it| it.size.cells());
        let condition = if let [first, _, ..] = self.passes[..]
            && self.passes.iter().all(|it| it.size == first.size && !it.is_small())
        {
            Some(Symptom::OnlyRightAt(first.size))
        } else if self.failures.iter().all(|it| !it.is_square())
            && spares_squares(probes, |it| !it.is_right())
        {
            Some(Symptom::OnlyIfNotSquare)
        } else if let Some(answer) = self.threshold()
            && self.failures.len() >= FAILURES_NEEDED
            && !self.size_explains_failures()
        {
            Some(Symptom::OnlyAbove(answer))
        } else {
            let passes_probes = !probes.is_empty() && probes.iter().all(|it| it.is_right());
            let is_large = |it: &Observation| !it.is_small() || self.size_explains_failures();
            smallest
                .filter(|it| passes_probes && is_large(it))
                .map(|it| Symptom::OnlyIfLarge(it.size))
        };
        direction.into_iter().chain(condition).collect()
    }

    /// The highest answer that the program got right, if it got every higher one wrong and no other.
    fn threshold(&self) -> Option<i128> {
        let highest_right = self.passes.iter().map(|it| it.expected).max()?;
        self.failures.iter().all(|it| it.expected > highest_right).then_some(highest_right)
    }

    /// Whether each failure is on a grid that is higher or wider than that of each pass.
    fn size_explains_failures(&self) -> bool {
        let fits_in = |a: Size, b: Size| a.rows <= b.rows && a.cols <= b.cols;
        !self.failures.iter().any(|it| self.passes.iter().any(|pass| fits_in(it.size, pass.size)))
    }

    /// Whether each wrong answer is the right one in a signed or unsigned integer of this width.
    fn wraps_at(&self, bits: u32) -> bool {
        let modulus = 1 << bits;
        self.failures.iter().all(|it| {
            matches!(it.reply, Reply::Number(number) if (-modulus / 2..modulus).contains(&number)
                && number.rem_euclid(modulus) == it.expected.rem_euclid(modulus))
        })
    }
}

/// Whether the `probes` that fail are all not square, and too many for that to be chance.
///
/// This is Fisher's exact test.
#[expect(clippy::cast_precision_loss, reason = "there are at most a few hundred probes")]
pub fn spares_squares(probes: &[&Observation], fails: impl Fn(&Observation) -> bool) -> bool {
    let failures: Vec<_> = probes.iter().filter(|it| fails(it)).collect();
    let oblongs = probes.iter().filter(|it| !it.is_square()).count();
    let draws =
        (0..failures.len()).map(|drawn| (oblongs - drawn) as f64 / (probes.len() - drawn) as f64);
    failures.iter().all(|it| !it.is_square()) && draws.product::<f64>() < SIGNIFICANCE
}
