//! Clumsy Crucible: Advent of Code 2023, day 17.

mod city;
pub mod explain;
#[cfg(feature = "generate")]
pub mod generate;
mod grammar;
#[cfg(feature = "puzzle")]
mod puzzle;
mod rules;
mod runs;
mod sweep;

pub use city::{City, CityError};
pub use gridwalk_core::{Dir, Grid, Pos, Size};
pub use gridwalk_parse::ParseError;
#[cfg(feature = "puzzle")]
pub use puzzle::Crucible;
pub use runs::Runs;
