//! Smoky Salmon: the cheapest route through drifting smoke.

pub mod explain;
#[cfg(feature = "generate")]
pub mod generate;
mod grammar;
mod kitchen;
#[cfg(feature = "puzzle")]
mod puzzle;
mod rules;

pub use gridwalk_core::{Dir, Grid, Pos, Size};
pub use gridwalk_parse::ParseError;
pub use kitchen::{Kitchen, KitchenError, MAX_STATES};
#[cfg(feature = "puzzle")]
pub use puzzle::Salmon;
