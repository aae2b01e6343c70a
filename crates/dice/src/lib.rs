//! Rolling the Dice 2: Baekjoon 23288, and CodeTree's mirror image of it.
//!
//! A die tips from cell to cell over a board of digits. Each move scores the digit that it lands
//! on times the size of that digit's region, and the bottom face decides which way it turns.
//!
//! A [`Game`] is parsed from text or made from a [`Grid`], and its
//! [`total_score`](Game::total_score) is the answer. That is exact and quick for up to 10^18
//! moves, because the moves must repeat sooner or later. [`explain`] gives the moves and the cycle
//! as plain data.
//!
//! The feature `generate` adds seeded boards, `serde` makes explanations serialisable, and
//! `puzzle` adds what `gridwalk-runner` needs.
//!
//! ```
//! use gridwalk_dice::{Game, Judge, MAX_MOVES, Pos};
//!
//! let game: Game = "4 5 1000
//!     4 1 2 3 3
//!     6 1 1 3 3
//!     5 6 1 3 2
//!     5 5 6 5 5"
//!     .parse()?;
//! assert_eq!(game.total_score(), 3901);
//! assert_eq!(game.score_board()[Pos::new(0, 4)], 3 * 5);
//!
//! let longest = Game::new(game.board().clone(), MAX_MOVES, Judge::Baekjoon)?;
//! assert_eq!(longest.total_score(), 3_500_000_000_000_000_401);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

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
pub use gridwalk_parse::{Cause, ParseError};
#[cfg(feature = "puzzle")]
pub use puzzle::Dice;
