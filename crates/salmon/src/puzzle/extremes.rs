//! The official kitchens that reach the puzzle's limits.

use gridwalk_core::{Grid, Pos, Size};

use super::OFFICIAL_MOST as MOST;
use crate::Kitchen;
use crate::generate::{Shape, kitchen};

const LARGEST: Size = Size::new(MOST, MOST);

pub fn all() -> Vec<(&'static str, String)> {
    let random = |shape, rows, cols, period| kitchen(shape, Size::new(rows, cols), period, 0).ok();
    let across = |floor: Grid<bool>, smoke: Grid<bool>| {
        let far_corner = floor.size().last();
        Kitchen::new(floor, smoke, Pos::ORIGIN, far_corner).ok()
    };
    let open = |rows, cols, period| {
        let kitchen = random(Shape::Open, rows, cols, period)?;
        across(kitchen.floor().clone(), kitchen.smoke().clone())
    };
    let corridor = |is_smoky, period| {
        across(
            Grid::from_fn(LARGEST, is_on_corridor),
            Grid::filled(Size::new(MOST, period), is_smoky),
        )
    };
    [
        ("smallest", random(Shape::AllSmoke, 1, 2, 1)),
        ("one-row", open(1, MOST, MOST)),
        ("one-column", open(MOST, 1, MOST)),
        ("largest-answer", corridor(true, 1)),
        ("shortest-period", open(MOST, MOST, 1)),
        ("n-below-m-below-k", random(Shape::Bands, 23, 59, MOST)),
        ("k-below-m-below-n", random(Shape::Maze, MOST, 59, 23)),
        ("longest-route", corridor(false, MOST)),
        // With an odd period the chef can be on every cell at every time.
        ("most-states", open(MOST, MOST, MOST - 1)),
    ]
    .into_iter()
    .filter_map(|(name, kitchen)| Some((name, kitchen?.to_string())))
    .collect()
}

/// One corridor from corner to corner that covers two thirds of the kitchen, where one that runs
/// along the rows covers only half. Every third diagonal is a wall, with a gap at alternate ends.
fn is_on_corridor(Pos { row, col }: Pos) -> bool {
    let diagonal = row + col;
    let is_gap = if diagonal.is_multiple_of(2) {
        row == 0 || col == MOST - 1
    } else {
        col == 0 || row == MOST - 1
    };
    diagonal % 3 != 2 || is_gap
}
