//! Which known mistakes a set of tests would let through.

use gridwalk_puzzle::mistakes::{Cost, Mistake, Mistakes};
use gridwalk_puzzle::{Answer, Input, Part, Puzzle};

/// The known mistakes that no test so far rejects.
///
/// ```
/// use gridwalk_dice::{Dice, Judge};
/// use gridwalk_puzzle::Puzzle;
/// use gridwalk_stress::Strength;
///
/// let dice = Dice(Judge::Baekjoon);
/// let mut strength = Strength::new(&dice, None).unwrap();
/// strength.add(&*dice.parse("2 3 1\n1 2 3\n4 5 6\n")?);
/// let ids: Vec<_> = strength.gaps().iter().map(|gap| gap.mistake.id).collect();
/// assert!(ids.contains(&"bounce") && !ids.contains(&"move-count"));
/// # Ok::<(), gridwalk_puzzle::ParseError>(())
/// ```
#[derive(Debug)]
pub struct Strength<'a> {
    puzzle: &'a dyn Puzzle,
    mistakes: &'a dyn Mistakes,
    /// Each change that has passed every test, and whether it was certain to.
    survivors: Vec<(Mutant, bool)>,
    largest_answer: i128,
    are_all_square: bool,
}

/// A known mistake that some tests would let through.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Gap {
    /// The kind of mistake.
    pub mistake: &'static Mistake,
    /// The form of it that gets through.
    pub message: String,
    /// The part that it is made in, unless it concerns the whole program.
    pub part: Option<Part>,
    /// Whether it surely passes. If not, that depends on how it breaks ties, or on a test that is
    /// too large for a plain solver.
    pub is_certain: bool,
}

/// A program that is right but for one change in one part.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Mutant {
    /// An index into the catalogue.
    pub change: usize,
    pub part: Part,
}

impl Mutant {
    /// Every mutant that is wrong on some input, in the order of the catalogue.
    pub fn all(puzzle: &dyn Puzzle, mistakes: &dyn Mistakes) -> Vec<Self> {
        let changes = mistakes.changes().into_iter().enumerate();
        let mutants = changes.filter(|it| !it.1.is_harmless_alone).flat_map(|(index, change)| {
            let parts = (0..puzzle.parts()).map(Part::at).filter(move |&it| change.applies_to(it));
            parts.map(move |part| Self { change: index, part })
        });
        mutants.collect()
    }

    /// Whether it gives the right one of `answers` to `input`, or `None` if that is uncertain.
    pub fn passes(self, mistakes: &dyn Mistakes, input: &str, answers: &[Answer]) -> Option<bool> {
        let right = match answers.get(self.part.index())? {
            Answer::None => Cost::NoRoute,
            answer => Cost::Total(answer.number()?.try_into().ok()?),
        };
        let prediction = mistakes.predict(input, self.part, &[self.change]);
        if prediction.allows(right) { prediction.exact().map(|_| true) } else { Some(false) }
    }
}

impl<'a> Strength<'a> {
    /// Starts with no tests, which will check one `part` or else all.
    ///
    /// It is `None` if the puzzle has no known mistakes.
    pub fn new(puzzle: &'a dyn Puzzle, part: Option<Part>) -> Option<Self> {
        let mistakes = puzzle.mistakes()?;
        let mut mutants = Mutant::all(puzzle, mistakes);
        mutants.retain(|mutant| part.is_none_or(|part| part == mutant.part));
        let survivors = mutants.into_iter().map(|mutant| (mutant, true)).collect();
        Some(Self { puzzle, mistakes, survivors, largest_answer: 0, are_all_square: true })
    }

    /// Adds a test, and solves it once for each mistake that is left. So add small ones first.
    pub fn add(&mut self, input: &dyn Input) {
        let (text, answers) = (input.clean_text().unwrap_or_default(), input.answers());
        self.survivors.retain_mut(|(mutant, is_certain)| {
            let passes = mutant.passes(self.mistakes, &text, &answers);
            *is_certain &= passes.is_some();
            passes.unwrap_or(true)
        });
        self.largest_answer = self.largest_answer.max(largest(&answers));
        self.are_all_square &= input.draft().is_none_or(|it| it.size().rows == it.size().cols);
    }

    /// The mistakes that would pass every test so far, in the order of the catalogue.
    pub fn gaps(&self) -> Vec<Gap> {
        let changes = self.mistakes.changes();
        let mut gaps: Vec<_> = self
            .survivors
            .iter()
            .map(|&(mutant, is_certain)| {
                let change = changes[mutant.change];
                let part = Some(mutant.part).filter(|_| self.puzzle.parts() > 1);
                Gap { mistake: change.mistake, message: change.message.into(), part, is_certain }
            })
            .collect();
        let mut add =
            |mistake, message| gaps.push(Gap { mistake, message, part: None, is_certain: true });
        let Some(generator) = self.puzzle.generator() else { return gaps };
        if self.are_all_square && !generator.catalogue().always_square {
            add(self.mistakes.wrong_unless_square(), "Every test is square.".into());
        }
        let extremes = generator.extremes();
        let inputs = extremes.iter().filter_map(|(_, text)| self.puzzle.parse(text).ok());
        let possible = inputs.map(|input| largest(&input.answers())).fold(1, i128::max);
        // For infinity, people pick a power of ten that looks large enough.
        let limits = [
            (&Mistake::OVERFLOW, u16::MAX.into()),
            (&Mistake::SMALL_INFINITY, 10_i128.pow(possible.ilog10())),
        ];
        for (mistake, limit) in limits {
            if (self.largest_answer..possible).contains(&limit) {
                add(mistake, format!("No answer is above {limit}, but one can be {possible}."));
            }
        }
        gaps
    }
}

fn largest(answers: &[Answer]) -> i128 {
    answers.iter().filter_map(Answer::number).fold(0, i128::max)
}
