//! Which inputs to try, and in what order.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use gridwalk_core::Size;
use gridwalk_core::generate::{Random, seeded};
use gridwalk_puzzle::Answer;
use gridwalk_puzzle::generate::{Catalogue, Recipe};
use rand::RngExt;

use crate::case::PAPER_CELLS;
use crate::suite::small_tests;
use crate::{Case, Stress};

/// The longest side of a small case.
const SMALL_SIDE: usize = 12;
/// The cells of the first case. Each later one may have one more, until they fill the paper.
const FIRST_CELLS: usize = 6;
/// How many of the tiniest cases come before those that reject the known mistakes.
const FIRST_CASES: usize = 5;
/// Sides grow as this power of the progress, since large cases are slow and seldom show more.
const STEEPNESS: u32 = 6;
/// After each so many recipes that do not fit, a case may be one more cell off its planned size.
const PATIENCE: usize = 64;
/// How many recipes are drawn for one small case before giving up.
const MOST_DRAWS: usize = 10_000;

/// The sides of the probes. Some repeat, to expose numbers that depend on the size alone.
const PROBE_SIDES: [usize; 8] = [10, 10, 11, 8, 8, 6, 6, 5];

/// How large a case is.
#[derive(Clone, Copy)]
enum Scale {
    /// It has at most this many cells, if a fair case can.
    Small(usize),
    /// Its sides are at most this long, unless it is a thin strip.
    Medium(usize),
    Largest,
    /// It is a square with this side.
    Probe(usize),
}

/// A source of cases that takes the shapes in turn.
pub(crate) struct Schedule<'a> {
    stress: Stress<'a>,
    catalogue: Catalogue,
    random: Random,
}

impl<'a> Schedule<'a> {
    pub fn new(stress: Stress<'a>, seed: u64) -> Self {
        Self { stress, catalogue: stress.generator.catalogue(), random: seeded(seed) }
    }

    /// Three fifths small cases, then ever larger ones, and last a few of the largest size.
    ///
    /// As far as `count` has room, cases that reject each known mistake come early, and the puzzle's
    /// extremes come before those of the largest size.
    pub fn growing(mut self, count: usize) -> impl Iterator<Item = Case> + use<'a> {
        let Stress { puzzle, generator, square, seed, .. } = self.stress;
        let known = puzzle.mistakes().map(|mistakes| small_tests(puzzle, mistakes, square, seed));
        let known = self.admit(known.into_iter().flatten().map(|test| test.text), count / 4);
        let extremes = self.admit(generator.extremes().into_iter().map(|it| it.1), count / 10);
        let count = count - known.len() - extremes.len();
        let largest = (count / 25).clamp(1, self.catalogue.shapes.len()).min(count);
        let medium = (count - largest) / 5 * 2;
        let small = count - largest - medium;
        let growth = self.catalogue.sides.end().saturating_sub(SMALL_SIDE);
        let mut extras = HashMap::from([(small.min(FIRST_CASES), known)]);
        extras.entry(small + medium).or_default().extend(extremes);
        (0..count).flat_map(move |index| {
            let scale = match index.checked_sub(small) {
                None => Scale::Small((FIRST_CELLS + index).min(PAPER_CELLS)),
                Some(step) if step < medium => Scale::Medium(
                    SMALL_SIDE + (0..STEEPNESS).fold(growth, |it, _| it * (step + 1) / medium),
                ),
                Some(_) => Scale::Largest,
            };
            extras.remove(&index).into_iter().flatten().chain(self.case(index, scale))
        })
    }

    /// The first `most` of `inputs` that are fair cases.
    fn admit(&self, inputs: impl Iterator<Item = String>, most: usize) -> Vec<Case> {
        inputs.filter_map(|text| self.stress.admit_made(text)).take(most).collect()
    }

    /// Cases that fit on paper.
    pub fn small(mut self, count: usize) -> impl Iterator<Item = Case> + use<'a> {
        let cases = (0..count).filter_map(move |index| self.case(index, Scale::Small(PAPER_CELLS)));
        cases.filter(|case| case.cells() <= PAPER_CELLS)
    }

    /// Cases of the largest official size.
    pub fn largest(mut self) -> impl Iterator<Item = Case> + use<'a> {
        (0..).map_while(move |shape| self.case(shape, Scale::Largest))
    }

    /// Square cases whose answers are unlikely to be printed by accident. The last is the smallest.
    pub fn probes(mut self) -> Vec<Case> {
        let mut probes = Vec::new();
        for (index, side) in PROBE_SIDES.into_iter().enumerate() {
            // Parts that are far apart show which of them a wrong answer was meant for.
            let found = (0..3 * PATIENCE).find_map(|draws| {
                let case = self.case(index + draws, Scale::Probe(side))?;
                let gap = [[25, 8][index % 2], 5].get(draws / PATIENCE).copied();
                gap.is_none_or(|gap| is_distinctive(&case, &probes, gap)).then_some(case)
            });
            probes.extend(found);
        }
        probes
    }

    /// Draws recipes until one makes a fair case.
    fn case(&mut self, shape: usize, scale: Scale) -> Option<Case> {
        let (least, most) = match scale {
            // Subtle mistakes need room, so most small cases use at least half of what they may.
            Scale::Small(most) => (if self.random.random_ratio(1, 5) { 0 } else { most / 2 }, most),
            Scale::Medium(_) | Scale::Largest | Scale::Probe(_) => (0, usize::MAX),
        };
        let draws = if matches!(scale, Scale::Small(_)) { MOST_DRAWS } else { PATIENCE };
        (0..draws).find_map(|draws| {
            // There may be no fair case of that size, so the bounds give way in the end.
            let slack = draws / PATIENCE;
            let fitting = least.saturating_sub(slack)..=most.saturating_add(slack);
            let recipe = Recipe { shape, ..self.recipe(scale) };
            if recipe.size.cells() > *fitting.end() {
                return None;
            }
            let case = self.stress.admit_made(self.stress.generator.generate(&recipe).ok()?)?;
            fitting.contains(&case.cells()).then_some(case)
        })
    }

    fn recipe(&mut self, scale: Scale) -> Recipe {
        let largest = self.catalogue.largest(self.random.random());
        let is_square = self.stress.square || self.catalogue.always_square;
        let ([rows, cols], numbers) = match scale {
            Scale::Largest => return largest,
            Scale::Probe(side) => {
                let (least, most) = self.catalogue.sides.clone().into_inner();
                let numbers = self.catalogue.numbers.iter().map(|number| {
                    let value = self.random.random_range(2..=2 * side as u64);
                    value.max(*number.official.start()).min(*number.official.end())
                });
                ([side.max(least).min(most); 2], numbers.collect())
            }
            Scale::Small(_) => ([(); 2].map(|()| self.side(SMALL_SIDE)), self.any_numbers()),
            Scale::Medium(longest) => {
                let sides = match self.random.random_range(0..16u8) {
                    0 if !is_square => [self.side(SMALL_SIDE / 2), largest.size.cols],
                    1 if !is_square => [largest.size.rows, self.side(SMALL_SIDE / 2)],
                    2 | 3 => [self.side(longest); 2],
                    _ => [(); 2].map(|()| self.side(longest)),
                };
                let is_extreme = self.random.random_ratio(1, 6);
                (sides, if is_extreme { largest.numbers } else { self.any_numbers() })
            }
        };
        Recipe { size: Size::new(rows, if is_square { rows } else { cols }), numbers, ..largest }
    }

    fn side(&mut self, longest: usize) -> usize {
        let (least, most) = self.catalogue.sides.clone().into_inner();
        self.random.random_range(least..=longest.clamp(least, most))
    }

    fn any_numbers(&mut self) -> Vec<u64> {
        let ranges: Vec<_> = self.catalogue.numbers.iter().map(|it| it.official.clone()).collect();
        let any = |range: RangeInclusive<u64>| {
            self.any_up_to((*range.end()).max(1)).max(*range.start()).min(*range.end())
        };
        ranges.into_iter().map(any).collect()
    }

    /// Either about as long as a small side, or of any order of magnitude.
    fn any_up_to(&mut self, most: u64) -> u64 {
        if self.random.random() {
            return self.random.random_range(1..=most.min(SMALL_SIDE as u64));
        }
        let least = 1 << self.random.random_range(0..=most.ilog2());
        self.random.random_range(least..=most.min(least - 1 + least))
    }
}

/// Whether the answers to `case` differ from each other by `gap` percent, and also differ from the
/// answers to `others` and from the numbers that a program is likely to print about its input.
pub(crate) fn is_distinctive(case: &Case, others: &[Case], gap: u128) -> bool {
    let Size { rows, cols } = case.size();
    let likely = [rows * cols, rows + cols - 1, (rows + cols).saturating_sub(2)].map(Answer::from);
    case.answers().iter().enumerate().all(|(index, answer)| {
        let is_apart = |other: &Answer| match (answer.number(), other.number()) {
            (Some(a), Some(b)) => a.abs_diff(b) > a.min(b).unsigned_abs().saturating_mul(gap) / 100,
            _ => answer != other,
        };
        answer.number().is_none_or(|number| number.unsigned_abs() > SMALL_SIDE as u128)
            && !likely.contains(answer)
            && !case.text().split_whitespace().any(|word| word == answer.to_string())
            && case.answers()[..index].iter().all(is_apart)
            && others.iter().all(|other| !other.answers().contains(answer))
    })
}
