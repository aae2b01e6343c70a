//! The sum of the distances from `S` to every cell that it can reach, avoiding `#`.

mod support;

use std::process::ExitCode;

use gridwalk_core::{Moves, Terrain};

fn solve(text: &str) -> support::Answer {
    let (map, [start, _]) = gridwalk_parse::maze(text, ".#", ['S', 'E'])?;
    let terrain = Terrain::new(&map, Moves::Four).walls(|&cell| cell == b'#');
    Ok(Some(terrain.distances([start]).values().sum()))
}

fn main() -> ExitCode {
    support::solve_folder(solve)
}

#[test]
fn cells_that_cannot_be_reached_add_nothing() {
    assert_eq!(solve("S.#.\n..#E").unwrap(), Some(1 + 1 + 2));
}
