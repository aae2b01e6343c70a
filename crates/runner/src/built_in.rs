//! The one place that lists gridwalk's own puzzles.

use gridwalk_puzzle::{ParseError, Problem, Puzzle};

use crate::Solver;

/// The built-in puzzles. Each is behind the default feature of its name.
pub static PUZZLES: &[&dyn Puzzle] = &[
    #[cfg(feature = "crucible")]
    &gridwalk_crucible::Crucible,
    #[cfg(feature = "salmon")]
    &gridwalk_salmon::Salmon,
    #[cfg(feature = "dice")]
    &gridwalk_dice::Dice(gridwalk_dice::Judge::Baekjoon),
    #[cfg(feature = "dice")]
    &gridwalk_dice::Dice(gridwalk_dice::Judge::CodeTree),
];

/// The built-in puzzle whose [name](Puzzle::name) is `name`.
pub fn puzzle_named(name: &str) -> Option<&'static dyn Puzzle> {
    Solver::default().registry.named(name)
}

/// Parses `text` as `puzzle`, or else as the built-in puzzle that accepts it.
///
/// # Errors
///
/// If the text is none of the puzzles, is not valid, or passes a limit.
pub fn parse(text: &str, puzzle: Option<&'static dyn Puzzle>) -> Result<Problem, ParseError> {
    Solver { puzzle, ..Solver::default() }.parse(text)
}
