//! The least sum of the digits entered, from the top left of a grid to its bottom right.

mod support;

use std::process::ExitCode;

use gridwalk_core::{Moves, Pos, Terrain};
use gridwalk_parse::{digits, grid_of};

fn solve(text: &str) -> support::Answer {
    let tolls = grid_of(text, &digits())?;
    Ok(Terrain::weighted(&tolls, Moves::Four).least_cost([Pos::ORIGIN], tolls.size().last()))
}

fn main() -> ExitCode {
    support::solve_folder(solve)
}

#[test]
fn the_first_cell_is_free_and_a_detour_may_pay() {
    assert_eq!(solve("91111\n99991\n11111\n19999\n11111").unwrap(), Some(16));
    assert_eq!(solve("19111\n19191\n11191").unwrap(), Some(10));
}
