//! Making inputs, and taking them apart to make simpler ones.

use std::error::Error;
use std::ops::RangeInclusive;

use gridwalk_core::{Grid, Pos, Size};

use crate::Input;

/// A puzzle that can make inputs.
pub trait Generate {
    /// What can be asked of [`generate`](Self::generate), and what official inputs are like.
    fn catalogue(&self) -> Catalogue;

    /// Makes an input that has a route if its size allows one, in time linear in its text.
    ///
    /// The same recipe gives the same input on every machine.
    ///
    /// # Errors
    ///
    /// If no input has that size and K, or they pass a limit. Nothing is allocated first.
    fn generate(&self, recipe: Recipe) -> Result<Box<dyn Input>, RecipeError>;
}

/// Why a [`Recipe`] makes no input, in the puzzle's own terms.
pub type RecipeError = Box<dyn Error + Send + Sync>;

/// The kinds of input that a puzzle has.
#[derive(Clone, Debug)]
pub struct Catalogue {
    /// The name and description of each shape. There is at least one, and the first is typical.
    pub shapes: Vec<(&'static str, &'static str)>,
    /// How many rows, and how many columns, an official input may have.
    pub sides: RangeInclusive<usize>,
    /// Whether the two are equal.
    pub outline: Outline,
    /// What K means and the most that it officially is, if inputs have one. The least is 1.
    pub k: Option<(Meaning, u64)>,
    /// The text of an official sample, whose answers a program would not print by accident.
    pub sample: &'static str,
}

impl Catalogue {
    /// The recipe for a typical input of the largest official size.
    pub fn largest(&self, seed: u64) -> Recipe {
        let side = *self.sides.end();
        Recipe { shape: 0, size: Size::new(side, side), k: self.k.map_or(1, |k| k.1), seed }
    }
}

/// Whether a puzzle's grids are square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outline {
    /// They may be any rectangle.
    Rectangle,
    /// They may be any rectangle, but published ones are square, and many solutions rely on it.
    UsuallySquare,
    /// They must be square.
    Square,
}

/// What the number K of an input stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    /// The steps after which a pattern repeats.
    Period,
    /// The moves that are made.
    Moves,
}

/// All that decides a generated input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recipe {
    /// An index into [`Catalogue::shapes`]. Past the last it starts again from the first.
    pub shape: usize,
    /// The size of the main grid.
    pub size: Size,
    /// K, for a puzzle that has one.
    pub k: u64,
    /// The source of every other choice.
    pub seed: u64,
}

impl Recipe {
    /// The one of a puzzle's `shapes` that is asked for.
    pub fn pick<S: Copy, const N: usize>(self, shapes: [S; N]) -> S {
        shapes[self.shape % N]
    }
}

/// An input that can be taken apart and put together again.
///
/// That is all that shrinking needs: the ways to make a [`Draft`] simpler suit every puzzle.
pub trait Shrink {
    /// This input's parts.
    fn draft(&self) -> Draft;

    /// The input like this one that has the parts of `draft`, if they make a valid one.
    fn redraft(&self, draft: Draft) -> Option<Box<dyn Input>>;
}

/// The parts of an input, free of the puzzle's rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    /// The main grid, then any others. All have the same number of rows.
    pub grids: Vec<Grid<u8>>,
    /// The plainest value of a cell. The nearer that a value is to it, the plainer.
    pub blank: u8,
    /// Places on the main grid, such as a start and a goal.
    pub marks: Vec<Pos>,
    /// How many moves are made, or 0 if the input does not say.
    pub moves: u64,
}

impl Draft {
    /// One grid of digits from 1 to 9, and nothing else.
    pub fn of_digits(digits: &Grid<u8>) -> Self {
        Self { grids: vec![digits.clone()], blank: 1, marks: Vec::new(), moves: 0 }
    }

    /// The cells of all the grids.
    pub fn cells(&self) -> usize {
        self.grids.iter().map(|grid| grid.size().cells()).sum()
    }
}
