//! A beam of light enters the first cell of a row, heading east. `/` and `\` reflect it, and a `|`
//! or `-` across its way splits it in two. How many cells does it light, summed over all the rows?

mod support;

use std::process::ExitCode;

use gridwalk_core::Dir::{East, North, South, West};
use gridwalk_core::{BitGrid, Dir, Dirs, Pos, Search};
use gridwalk_parse::{Alphabet, grid_of};

/// The directions in which a beam leaves a cell that it entered with this heading.
fn exits(cell: u8, heading: Dir) -> &'static [Dir] {
    match (cell, heading) {
        (b'|', East | West) => &[North, South],
        (b'-', North | South) => &[East, West],
        (b'/', East) | (b'\\', West) | (b'.' | b'|', North) => &[North],
        (b'/', North) | (b'\\', South) | (b'.' | b'-', East) => &[East],
        (b'/', West) | (b'\\', East) | (b'.' | b'|', South) => &[South],
        _ => &[West],
    }
}

fn solve(text: &str) -> support::Answer {
    let cave = grid_of(text, &Alphabet::of("./\\|-"))?;
    let (mut search, mut total) = (Search::new((cave.size(), Dirs)), 0);
    for row in 0..cave.size().rows {
        let mut lit = BitGrid::new(cave.size());
        // One move of the search takes a beam across the empty cells and through the next mirror.
        let moves = |(mut pos, heading): (Pos, Dir)| {
            lit.insert(pos);
            while cave[pos] == b'.' && cave.size().contains(pos + heading) {
                pos += heading;
                lit.insert(pos);
            }
            exits(cave[pos], heading).iter().map(move |&dir| (pos + dir, dir))
        };
        search.reachable([(Pos::new(row, 0), East)], moves).for_each(drop);
        total += lit.count() as u64;
    }
    Ok(Some(total))
}

fn main() -> ExitCode {
    support::solve_folder(solve)
}

#[test]
fn beams_are_reflected_and_split() {
    // The beams light five cells and three, and then two and three.
    assert_eq!(solve(".\\.\n.-.").unwrap(), Some(5 + 3));
    assert_eq!(solve("./\n.|").unwrap(), Some(2 + 3));
}
