//! What a puzzle implements so that gridwalk can solve, explain and stress-test it.
//!
//! The runner, the stress tester and the command know puzzles only through two traits. A
//! [`Puzzle`] is a kind of problem: it has a name, and it recognises, parses and generates inputs.
//! An [`Input`] is one problem of that kind: it gives the [`Answer`]s to a [`Question`], explains
//! them, and offers simpler inputs like itself.
//!
//! So code that is written once serves every puzzle:
//!
//! ```
//! use gridwalk_dice::{Dice, Judge};
//! use gridwalk_puzzle::{Answer, Puzzle, Question};
//!
//! fn solve_sample(puzzle: &dyn Puzzle) -> Vec<Answer> {
//!     let input = puzzle.parse(puzzle.catalogue().sample).expect("a sample is valid");
//!     input.answers(Question::All)
//! }
//!
//! assert_eq!(solve_sample(&Dice(Judge::Baekjoon)), [Answer(Some(43))]);
//! ```

mod answer;
pub mod explain;
pub mod generate;
mod question;

use std::fmt::{Debug, Display};

pub use answer::Answer;
use gridwalk_core::Size;
use gridwalk_parse::{Opening, ParseError};
pub use question::{Part, Question, RunRange, RunRangeError};

/// A kind of problem.
pub trait Puzzle: generate::Generate + Debug + Sync {
    /// The name that `--puzzle` takes and results carry.
    fn name(&self) -> &'static str;

    /// How many answers an input has for [`Question::All`]: 1 or 2.
    fn parts(&self) -> usize;

    /// Whether a text that opens like this is meant for this puzzle, valid or not.
    ///
    /// Where several do, the one registered first takes the text.
    fn recognises(&self, opening: &Opening<'_>) -> bool;

    /// Reads one input.
    ///
    /// # Errors
    ///
    /// If the text is not a valid input of this puzzle, or passes a limit.
    fn parse(&self, text: &str) -> Result<Box<dyn Input>, ParseError>;
}

/// One valid problem. It displays as the clean text of its file.
pub trait Input: explain::Explain + generate::Shrink + Display + Debug + Send + Sync {
    /// The size of its main grid.
    fn size(&self) -> Size;

    /// The answers, in the order that a judge expects them.
    ///
    /// A puzzle with one part gives its one answer, whatever the question.
    fn answers(&self, question: Question) -> Vec<Answer>;

    /// Checks the constraints of the original problem, which are tighter than our limits.
    ///
    /// That a route exists is left to [`answers`](Self::answers).
    ///
    /// # Errors
    ///
    /// The first constraint that is broken, in words.
    fn check_official(&self) -> Result<(), String>;
}
