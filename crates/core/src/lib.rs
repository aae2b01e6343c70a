//! Grids, and fast shortest-path search over them. This crate knows no puzzle.
//!
//! - A [`Grid`] of some [`Size`] holds a cell at each [`Pos`], and a [`Dir`] leads to the next.
//! - A [`Search`] runs breadth first, Dijkstra or A* over any [`Space`] of numbered states: cells,
//!   cells with a direction or a counter, or your own. It gives a route, the cost of every state,
//!   or every state on any best route.
//! - [`Regions`] measures areas of equal cells.
//! - [`Cycle`] finds where a sequence repeats, and sums any number of its steps.
//!
//! The feature `generate` adds seeded mazes, and `serde` makes grids and positions serialisable.
//! `gridwalk-parse` reads a grid from text, and has two longer examples of a search.
//!
//! The cheapest way across a grid of tolls, where a turn costs 5:
//!
//! ```
//! use gridwalk_core::{Dir, Dirs, Grid, Pos, Search};
//!
//! let tolls = Grid::from_rows([[0, 1, 9], [3, 1, 9], [3, 1, 1]]).unwrap();
//! let moves = |(pos, dir): (Pos, Dir)| {
//!     let ahead = tolls.get(pos.step(dir)).map(|&toll| ((pos.step(dir), dir), toll));
//!     [((pos, dir.left()), 5), ((pos, dir.right()), 5)].into_iter().chain(ahead)
//! };
//! let starts = Dir::ALL.map(|dir| (Pos::ORIGIN, dir));
//!
//! let mut search = Search::new((tolls.size(), Dirs));
//! let found = search.dijkstra(starts, moves, |(pos, _)| pos == tolls.size().last()).unwrap();
//! assert_eq!(found.cost(), 13);
//! assert_eq!(found.route()[0], (Pos::ORIGIN, Dir::South));
//! ```

mod bit_grid;
mod bit_string;
mod cycle;
mod direction;
#[cfg(feature = "generate")]
pub mod generate;
mod grid;
#[doc(hidden)]
pub mod lanes;
mod offset;
mod position;
mod regions;
mod search;
mod terrain;

pub use bit_grid::BitGrid;
pub use cycle::Cycle;
pub use direction::{Axis, Dir};
pub use grid::Grid;
pub use offset::Offset;
pub use position::{Pos, Size};
pub use regions::{Region, RegionMap, Regions};
pub use search::{
    Axes, BestRoutes, Costs, Counter, Dirs, Found, Hashed, Search, Space, States, TooManyRoutes,
};
pub use terrain::{Distances, Moves, Route, Terrain};
