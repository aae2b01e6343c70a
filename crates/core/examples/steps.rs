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

#[test]
fn a_wall_is_walked_round_unless_it_shuts_the_end_off() {
    assert_eq!(solve("S#E\n.#.\n...").unwrap(), Some(6));
    assert_eq!(solve("S#E\n.#.\n.#.").unwrap(), None);
}
