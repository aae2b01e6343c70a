//! A valley of gusts that each move a cell a minute the way they point, and wrap round at the
//! edges. How soon can someone who steps or waits each minute, and never shares a cell with a
//! gust, get from the top left to the bottom right?

use std::error::Error;

use gridwalk_core::{Counter, Pos, Search, Size};

const VALLEY: &str = "
    ..<v.>.
    .^.<..<
    .<>.^>v
    ..^<.<.";

fn solve(text: &str) -> Result<u64, Box<dyn Error>> {
    let valley = gridwalk_parse::grid(text)?;
    let size @ Size { rows, cols } = valley.size();
    let is_calm = |&(Pos { row, col }, time): &(Pos, usize)| {
        let was = |row, col, gust| valley[Pos::new(row % rows, col % cols)] == gust;
        let back = size.cells() - time;
        let is_crosswind = was(row, col + back, b'>') || was(row, col + time, b'<');
        !(is_crosswind || was(row + back, col, b'v') || was(row + time, col, b'^'))
    };
    // The gusts are all back in place after as many minutes as there are cells.
    let moves = |(pos, time): (Pos, usize)| {
        let ends = pos.neighbours().into_iter().chain([pos]).filter(|&to| size.contains(to));
        ends.map(move |to| (to, (time + 1) % size.cells())).filter(is_calm)
    };
    let (mut search, start) = (Search::new((size, Counter(size.cells()))), (Pos::ORIGIN, 0));
    Ok(search.breadth_first([start], moves, |it| it.0 == size.last()).ok_or("no route")?.cost())
}

#[expect(clippy::print_stdout, reason = "an example shows its answer")]
fn main() -> Result<(), Box<dyn Error>> {
    println!("The crossing takes {} minutes.", solve(VALLEY)?);
    Ok(())
}

#[test]
fn the_gusts_make_the_crossing_longer_than_its_nine_steps() {
    assert_eq!(solve(VALLEY).unwrap(), 12);
}
