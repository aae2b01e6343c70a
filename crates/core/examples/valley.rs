//! Each arrow in a valley is a wind that moves one cell a tick and wraps round at the edges. You
//! may enter the top left at any tick from 1, and then move or wait, but never share a cell with a
//! wind. What is the first tick at which you can stand on the bottom right?

mod support;

use std::mem;
use std::process::ExitCode;

use gridwalk_core::{BitGrid, Dir, Pos};
use gridwalk_parse::{Alphabet, grid_of};

fn solve(text: &str) -> support::Answer {
    let valley = grid_of(text, &Alphabet::of(".<>^v"))?;
    let size = valley.size();
    let mut winds = Dir::ALL.map(|dir| (dir, valley.bits(|&it| char::from(it) == dir.arrow())));
    // Every cell where you could be at this tick.
    let (mut places, mut earlier) = (BitGrid::new(size), BitGrid::new(size));
    for tick in 1..=2 * size.cells() {
        places.spread();
        places.insert(Pos::ORIGIN);
        for (dir, wind) in &mut winds {
            wind.wrap(*dir);
            places -= wind;
        }
        if places.contains(size.last()) {
            return Ok(Some(tick as u64));
        }
        // Once the winds and the places are both as they were before, nothing new can happen.
        let winds_repeat = tick % size.rows == 0 && tick % size.cols == 0;
        if winds_repeat && places == mem::replace(&mut earlier, places.clone()) {
            break;
        }
    }
    Ok(None)
}

fn main() -> ExitCode {
    support::solve_folder(solve)
}

#[test]
fn winds_delay_or_prevent_the_crossing() {
    // The example of Advent of Code 2022, day 24, takes 18 minutes with the step out of the valley.
    assert_eq!(solve(">>.<^<\n.<..<<\n>v.><>\n<^v^^>").unwrap(), Some(17));
    assert_eq!(solve(".^.").unwrap(), None);
}
