//! Making inputs, and taking them apart to make simpler ones.

use std::error::Error;
use std::fmt;
use std::ops::RangeInclusive;

use gridwalk_core::{Grid, Pos, Size};

/// Makes the text of a puzzle's inputs. `gen` and `stress` need it.
pub trait Generate: Sync {
    /// What can be asked of [`generate`](Self::generate), and what official inputs are like.
    fn catalogue(&self) -> Catalogue;

    /// Makes the text of an input, which should have a route if its size allows one.
    ///
    /// The same recipe must give the same text on every machine.
    ///
    /// # Errors
    ///
    /// If no input fits the recipe, or it would pass a limit.
    fn generate(&self, recipe: &Recipe) -> Result<String, RecipeError>;

    /// Puts an edited [`draft`](crate::Input::draft) back together as text, if that is possible.
    ///
    /// The text need not be valid, since the caller parses it. `stress` needs this for shrinking.
    fn rebuild(&self, _draft: &Draft) -> Option<String> {
        None
    }

    /// Official inputs that reach the limits, such as the largest answer or the thinnest grid.
    ///
    /// Each has a name in lower case, with hyphens between its words. Random inputs seldom come
    /// near these limits, so `stress` and `gen --suite` end with them.
    fn extremes(&self) -> Vec<(&'static str, String)> {
        Vec::new()
    }
}

impl fmt::Debug for dyn Generate + '_ {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.catalogue().fmt(f)
    }
}

/// Why a [`Recipe`] makes no input, in the puzzle's own terms.
pub type RecipeError = Box<dyn Error + Send + Sync>;

/// The kinds of input that a puzzle has.
#[derive(Clone, Debug)]
pub struct Catalogue {
    /// The text of a small valid input, whose answers a program would not print by accident.
    pub sample: &'static str,
    /// How many rows, and how many columns, an official input may have.
    pub sides: RangeInclusive<usize>,
    /// Whether every input has as many rows as columns.
    pub always_square: bool,
    /// Whether the puzzle's judge rejects output that has anything besides the answers.
    pub exact_output: bool,
    /// The name and description of each shape that the generator draws. The first is the default.
    pub shapes: Vec<(&'static str, &'static str)>,
    /// The numbers that an input has besides its size.
    pub numbers: Vec<Number>,
}

impl Catalogue {
    /// A catalogue of rectangles in one shape, `random`, with no other numbers.
    pub fn new(sample: &'static str, sides: RangeInclusive<usize>) -> Self {
        let shapes = vec![("random", "Cells drawn at random")];
        Self {
            sample,
            sides,
            always_square: false,
            exact_output: false,
            shapes,
            numbers: Vec::new(),
        }
    }

    /// The recipe for an input of the default shape and the largest official size.
    pub fn largest(&self, seed: u64) -> Recipe {
        let side = *self.sides.end();
        let numbers = self.numbers.iter().map(|number| *number.official.end()).collect();
        Recipe { shape: 0, size: Size::new(side, side), numbers, seed }
    }
}

/// A number that an input has besides its size. `gen` offers it as the option `--NAME`.
#[derive(Clone, Debug)]
pub struct Number {
    /// The option's name, without its dashes.
    pub name: &'static str,
    /// One line for the command's help.
    pub help: &'static str,
    /// The values that official inputs have.
    pub official: RangeInclusive<u64>,
}

/// Everything that decides a generated input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recipe {
    /// An index into [`Catalogue::shapes`]. Past the last shape it starts again from the first.
    pub shape: usize,
    /// The size of the main grid.
    pub size: Size,
    /// A value for each of the [`Catalogue::numbers`].
    pub numbers: Vec<u64>,
    /// The source of every other choice.
    pub seed: u64,
}

impl Recipe {
    /// The one of a puzzle's `shapes` that is asked for.
    pub fn pick<S: Copy, const N: usize>(&self, shapes: [S; N]) -> S {
        shapes[self.shape % N]
    }

    /// The value of the number at `index` in [`Catalogue::numbers`].
    ///
    /// # Errors
    ///
    /// If the recipe has too few numbers.
    pub fn number(&self, index: usize) -> Result<u64, RecipeError> {
        Ok(*self.numbers.get(index).ok_or("the recipe lacks one of the puzzle's numbers")?)
    }
}

/// An input taken apart into pieces that can be edited without knowing the puzzle's rules.
///
/// Shrinking lowers its numbers, cuts rows and columns from its grids, and blanks their cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    /// The main grid, then any others. All have the same number of rows.
    pub grids: Vec<Grid<u8>>,
    /// The simplest value of a cell.
    pub blank: u8,
    /// Places on the main grid, such as a start and a goal, which survive every cut.
    pub marks: Vec<Pos>,
    /// Numbers that make the input simpler when they are smaller.
    pub numbers: Vec<u64>,
}

impl Draft {
    /// One grid, whose simplest cell is `blank`, and nothing else.
    pub fn new(grid: Grid<u8>, blank: u8) -> Self {
        Self { grids: vec![grid], blank, marks: Vec::new(), numbers: Vec::new() }
    }

    /// The size of the main grid.
    pub fn size(&self) -> Size {
        self.grids.first().map_or(Size::new(0, 0), Grid::size)
    }

    /// The number of cells in all the grids together.
    pub fn cells(&self) -> usize {
        self.grids.iter().map(|grid| grid.size().cells()).sum()
    }
}
