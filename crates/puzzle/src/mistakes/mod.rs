//! The mistakes that people make in solving a puzzle, as changes to its rules.
//!
//! Most wrong solutions are right solutions to a slightly different puzzle. So a puzzle offers a
//! plain solver whose rules can be changed, and a list of such [`Change`]s. That is enough to
//! predict what a program with any combination of them would answer, which is how gridwalk names a
//! program's mistake and measures the strength of a set of tests.
//!
//! A puzzle that asks for a cheapest route states its rules as a [`Model`], and [`predict`] and
//! [`compare`] do the rest.

mod model;
mod prediction;
mod route;
mod ties;

use std::fmt;

pub use model::{Model, Visited, compare, predict};
pub use prediction::{Cost, Prediction};
pub use route::{Comparison, Route};

use crate::Part;

/// A puzzle that knows how its solutions go wrong.
///
/// In each method, `changes` are indices into [`changes`](Self::changes), and
/// `input` is the text of an input. With no changes, the rules are the puzzle's own.
pub trait Mistakes: Sync {
    /// The catalogue. Any two of its changes can be combined.
    fn changes(&self) -> Vec<Change>;

    /// What a program with these changes answers, or [`Prediction::UNKNOWN`] if the input is not
    /// valid or is too large for a plain solver.
    fn predict(&self, input: &str, part: Part, changes: &[usize]) -> Prediction;

    /// The right route, and the one by which a program with these changes comes to `answer`.
    fn compare(
        &self,
        input: &str,
        part: Part,
        changes: &[usize],
        answer: Cost,
    ) -> Option<Comparison>;

    /// A small official input that has an answer for every part.
    ///
    /// Every change should give a wrong answer to at least a few in a thousand of them, whether or
    /// not they must be square.
    fn probe(&self, seed: u64, is_square: bool) -> String;

    /// The name for being right on square grids only.
    fn wrong_unless_square(&self) -> &'static Mistake {
        &Mistake::SWAPPED_SIDES
    }

    /// Whether the answer is the least over all routes, so that too high means a missed route.
    fn seeks_cheapest_route(&self) -> bool {
        true
    }
}

impl fmt::Debug for dyn Mistakes + '_ {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.changes()).finish()
    }
}

/// A kind of mistake, which may take several forms.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// Its name in reports, such as `overflow`.
    pub id: &'static str,
    /// A sentence for the program's author that is true of every form.
    pub message: &'static str,
    /// A sentence on how it is usually fixed.
    pub fix: &'static str,
}

impl Mistake {
    /// Right on square grids only, in a puzzle whose inputs state their size.
    pub const SWAPPED_SIDES: Self = Self {
        id: "swapped-sides",
        message: "You mix up the number of rows and the number of columns.",
        fix: "Check which is read first, and which one bounds each index.",
    };
    /// Right on square grids only, in a puzzle whose published inputs are all square.
    pub const SQUARE_ONLY: Self = Self {
        id: "square-only",
        message: "Your program takes the grid to be square.",
        fix: "Keep the height and the width apart in the bounds and the goal.",
    };
    /// Right modulo a power of two.
    pub const OVERFLOW: Self = Self {
        id: "overflow",
        message: "Your total overflows.",
        fix: "Keep it in a wider integer type.",
    };
    /// Wrong only above some answer.
    pub const SMALL_INFINITY: Self = Self {
        id: "small-infinity",
        message: "Your program cannot give a large answer.",
        fix: "Raise the value that stands for infinity, or any other limit on the total.",
    };

    /// One form of this mistake, which can be made in any part.
    pub const fn form(&'static self, message: &'static str) -> Change {
        Change { mistake: self, message, part: None, is_harmless_alone: false, may_cause: None }
    }
}

/// One change to the rules: one form of a [`Mistake`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Change {
    /// The kind of mistake that it is.
    pub mistake: &'static Mistake,
    /// A sentence that tells the program's author what exactly differs.
    pub message: &'static str,
    /// The only part in which it makes a difference, if there is just one.
    pub part: Option<Part>,
    /// Whether it alters answers only together with another change.
    pub is_harmless_alone: bool,
    /// Another mistake that can be a side effect of this one, and so is not named beside it.
    pub may_cause: Option<&'static Mistake>,
}

impl Change {
    /// This change, for one part only.
    #[must_use]
    pub const fn in_part(self, part: Part) -> Self {
        Self { part: Some(part), ..self }
    }

    /// Whether it can be made in `part`.
    pub fn applies_to(&self, part: Part) -> bool {
        self.part.is_none_or(|only| only == part)
    }
}

/// A catalogue as a puzzle writes it: each change, with what it does to rules of the type `R`.
#[derive(Debug)]
pub struct ChangeTable<R: 'static>(pub &'static [Entry<R>]);

/// One line of a [`ChangeTable`].
pub type Entry<R> = (Change, fn(&mut R));

impl<R> ChangeTable<R> {
    /// The changes, in order.
    pub fn changes(&self) -> Vec<Change> {
        self.0.iter().map(|&(change, _)| change).collect()
    }

    /// `rules` after the changes that have these indices.
    pub fn apply(&self, changes: &[usize], mut rules: R) -> R {
        for (_, edit) in changes.iter().filter_map(|&index| self.0.get(index)) {
            edit(&mut rules);
        }
        rules
    }
}
