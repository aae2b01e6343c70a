//! The fewest steps from `S` to `E`, avoiding `#`.

mod support;

use std::process::ExitCode;

use gridwalk_core::{Moves, Terrain};

fn solve(text: &str) -> support::Answer {
    let map = gridwalk_parse::grid(text)?;
    let start = map.find(&b'S').ok_or("the map has no `S`")?;
    let end = map.find(&b'E').ok_or("the map has no `E`")?;
    let terrain = Terrain::new(&map, Moves::Four).walls(|&cell| cell == b'#');
    Ok(terrain.least_cost([start], end))
}

fn main() -> ExitCode {
    support::solve_folder(solve)
}
