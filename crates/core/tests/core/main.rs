//! Core's structures, each against a plain version or the `pathfinding` crate.

mod cycle;
mod generate;
mod grid;
mod regions;
mod search;
mod space;
