//! Grids, and fast shortest-path search over them. This crate knows no puzzle.

mod cycle;
mod direction;
#[cfg(feature = "generate")]
pub mod generate;
mod grid;
mod position;
mod regions;
mod search;

pub use cycle::Cycle;
pub use direction::{Axis, Dir};
pub use grid::Grid;
pub use position::{Pos, Size};
pub use regions::Regions;
pub use search::{Axes, BestRoutes, Costs, Counter, Dirs, Found, Search, Space};
