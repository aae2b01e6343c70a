//! Rolling the Dice 2: Baekjoon 23288.

mod die;
pub mod explain;
mod game;
#[cfg(feature = "generate")]
pub mod generate;
mod grammar;
#[cfg(feature = "puzzle")]
mod puzzle;
mod rules;

pub use die::Die;
pub use game::{Game, GameError, Judge, MAX_MOVES};
pub use gridwalk_core::{Cycle, Dir, Grid, Pos, Size};
pub use gridwalk_parse::ParseError;
#[cfg(feature = "puzzle")]
pub use puzzle::Dice;
