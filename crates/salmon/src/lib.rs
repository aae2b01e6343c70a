//! Smoky Salmon: the cheapest route through drifting smoke.

pub mod explain;
mod frontier;
#[cfg(feature = "generate")]
pub mod generate;
mod grammar;
mod kitchen;
#[cfg(feature = "puzzle")]
mod puzzle;
mod rules;
mod solve;
mod sweep;

pub use gridwalk_core::{Dir, Grid, Pos, Size};
pub use gridwalk_parse::ParseError;
pub use kitchen::{Kitchen, KitchenError, MAX_STATES};
#[cfg(feature = "puzzle")]
pub use puzzle::Salmon;
