//! The one place that lists gridwalk's own puzzles.

use gridwalk_puzzle::Puzzle;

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
