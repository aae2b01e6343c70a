//! A garden is a grid of letters, and a region is a connected area of one letter. Fencing a region
//! costs its area times its perimeter. What does it cost to fence them all?

mod support;

use std::process::ExitCode;

fn solve(text: &str) -> support::Answer {
    let regions = gridwalk_parse::grid(text)?.regions();
    Ok(Some(regions.iter().map(|it| it.area() as u64 * it.perimeter() as u64).sum()))
}

fn main() -> ExitCode {
    support::solve_folder(solve)
}

#[test]
fn a_region_is_also_fenced_from_those_inside_it() {
    // An example from Advent of Code 2024, day 12.
    assert_eq!(solve("OOOOO\nOXOXO\nOOOOO\nOXOXO\nOOOOO").unwrap(), Some(772));
}
