//! The fewest steps from `S` to `E`, avoiding `#`.

mod support;

use std::process::ExitCode;

use gridwalk_core::{Moves, Terrain};

fn solve(text: &str) -> support::Answer {
    let (map, [start, end]) = gridwalk_parse::maze(text, ".#", ['S', 'E'])?;
    let terrain = Terrain::new(&map, Moves::Four).walls(|&cell| cell == b'#');
    Ok(terrain.least_cost([start], end))
}

fn main() -> ExitCode {
    support::solve_folder(solve)
}
