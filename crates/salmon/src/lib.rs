//! Smoky Salmon: the cheapest route through drifting smoke.
//!
//! A chef crosses a [`Kitchen`] to the refrigerator, one cell at each step, and may never stand
//! still. A repeating pattern of smoke drifts left by one column a step. Leaving a smoky cell costs
//! 3 and leaving a clear one costs 1, so it can pay to pace back and forth until the smoke has
//! passed. [`Kitchen::least_cost`] gives the least total, exactly, for up to [`MAX_STATES`]
//! combinations of a cell and a time. [`explain`] shows the route.
//!
//! A file has the line `N M K`, then N rows of M cells (`.` floor, `#` obstacle, `C` chef, `R`
//! refrigerator), then N rows of K digits, where `1` is smoke.
//!
//! | Feature | Adds |
//! | --- | --- |
//! | `generate` | Seeded inputs of many shapes. |
//! | `serde` | `Serialize` for explanations. |
//! | `puzzle` | What gridwalk's runner and command need. |
//!
//! ```
//! use gridwalk_salmon::{Kitchen, Pos};
//!
//! let kitchen: Kitchen = "1 4 3\nC..R\n010\n".parse()?;
//! // Column 1 has cleared by the time the chef gets there, but column 2 has not.
//! assert!(kitchen.is_smoky(Pos::new(0, 1), 0));
//! assert!(kitchen.is_smoky(Pos::new(0, 2), 2));
//! assert_eq!(kitchen.least_cost(), Some(1 + 1 + 3));
//! # Ok::<(), gridwalk_salmon::ParseError>(())
//! ```

mod dijkstra;
pub mod explain;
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
pub use gridwalk_parse::{Cause, ParseError};
pub use kitchen::{Kitchen, KitchenError, MAX_STATES};
#[cfg(feature = "puzzle")]
pub use puzzle::Salmon;
