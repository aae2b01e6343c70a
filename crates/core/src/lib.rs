//! Grids, and fast searches over them, for any grid puzzle.
//!
//! A [`Grid`] of some [`Size`] holds a cell at each [`Pos`]. A [`Dir`] or an [`Offset`] leads from
//! one position to another. `gridwalk-parse` reads a grid from text.
//!
//! ```
//! use gridwalk_core::{Grid, Moves, Pos, Terrain};
//!
//! let maze = Grid::from_rows([*b".#E", *b".#.", *b"..."]).unwrap();
//! let terrain = Terrain::new(&maze, Moves::Four).walls(|&cell| cell == b'#');
//! assert_eq!(terrain.least_cost([Pos::ORIGIN], maze.find(&b'E').unwrap()), Some(6));
//! ```
//!
//! # Which call to pick
//!
//! Take the first row that fits. The calls higher up know more about your puzzle, and are faster
//! for it.
//!
//! | Your puzzle | Use | Example |
//! | --- | --- | --- |
//! | Least costs, where the state is just a cell | [`Terrain`] | `tolls`, `steps`, `field`, `climb` |
//! | Areas of equal cells | [`Grid::regions`] | `gardens` |
//! | Every cell follows one rule at each tick | [`BitGrid`] | `valley` |
//! | The state is a cell and more, such as a heading | [`Search::new`] | `beams` |
//! | The state has no bounds, or is awkward to number | [`Search::hashed`] | |
//! | One state, stepped a billion times | [`Cycle`] | |
//!
//! The feature `generate` adds seeded mazes, and `serde` makes grids and positions serialisable.
//!
//! # A search with a richer state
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

/// Runs the examples of the manual's page on this crate.
#[cfg(doctest)]
#[doc = include_str!("../../../docs/core.md")]
struct Manual;
