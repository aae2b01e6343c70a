//! The traits and the registry, tried with small puzzles that are not gridwalk's own.

mod answers;
mod questions;
mod registry;
