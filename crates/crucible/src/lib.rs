//! Clumsy Crucible: Advent of Code 2023, day 17.
//!
//! A crucible travels from the top left of a [`City`] to the bottom right, and loses each block's
//! digit in heat as it enters it. It goes in straight [`Runs`] of limited length, and turns left or
//! right after each. [`City::least_loss`] gives the least that it can lose, exactly, on any
//! rectangle of up to 25,000,000 blocks. [`explain`] shows the route.
//!
//! | Feature | Adds |
//! | --- | --- |
//! | `generate` | Seeded inputs of many shapes. |
//! | `serde` | `Serialize` for explanations. |
//! | `puzzle` | What gridwalk's runner and command need. |
//!
//! ```
//! use gridwalk_crucible::{City, Runs};
//!
//! let city: City = "11111\n99991\n99991\n99991\n99991\n".parse()?;
//! assert_eq!(city.least_loss(Runs::PART_1), Some(16));
//! assert_eq!(city.least_loss(Runs::PART_2), Some(8));
//! assert_eq!(city.least_loss(Runs::new(5, 9).unwrap()), None);
//! # Ok::<(), gridwalk_crucible::ParseError>(())
//! ```

mod city;
pub mod explain;
#[cfg(feature = "generate")]
pub mod generate;
mod grammar;
#[cfg(feature = "puzzle")]
mod puzzle;
mod rules;
mod runs;

pub use city::{City, CityError};
pub use gridwalk_core::{Dir, Grid, Pos, Size};
pub use gridwalk_parse::{Cause, ParseError};
#[cfg(feature = "puzzle")]
pub use puzzle::Crucible;
pub use runs::{ParseRunsError, Runs};

#[cfg(doctest)]
#[doc = include_str!("../../../README.md")]
struct ReadmeExample;
