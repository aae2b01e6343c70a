//! The one place that lists the puzzles.

use gridwalk_crucible::Crucible;
use gridwalk_dice::{Dice, Judge};
use gridwalk_puzzle::Puzzle;
use gridwalk_salmon::Salmon;

/// Every puzzle, in the order that they are offered a text to recognise.
pub static PUZZLES: &[&dyn Puzzle] =
    &[&Crucible, &Salmon, &Dice(Judge::Baekjoon), &Dice(Judge::CodeTree)];

/// The puzzle whose [name](Puzzle::name) is `name`.
pub fn puzzle_named(name: &str) -> Option<&'static dyn Puzzle> {
    PUZZLES.iter().copied().find(|puzzle| puzzle.name() == name)
}
