//! Find inputs, tell their puzzle, solve them in parallel and check their answers.

mod registry;

pub use registry::{PUZZLES, puzzle_named};
