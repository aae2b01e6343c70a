//! The fewest steps from the top left of a map of heights to its bottom right, rising by at most
//! one letter a step.

mod support;

use std::process::ExitCode;

use gridwalk_core::{Moves, Pos, Terrain};

fn solve(text: &str) -> support::Answer {
    let heights = gridwalk_parse::grid(text)?;
    let terrain = Terrain::new(&heights, Moves::Four).steps_where(|&from, &to| to <= from + 1);
    Ok(terrain.least_cost([Pos::ORIGIN], heights.size().last()))
}

fn main() -> ExitCode {
    support::solve_folder(solve)
}

#[test]
fn any_drop_is_allowed_but_only_a_small_rise() {
    assert_eq!(solve("zabc").unwrap(), Some(3));
    assert_eq!(solve("zabd").unwrap(), None);
}
