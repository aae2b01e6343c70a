//! The official cities that reach the puzzle's limits.

use gridwalk_core::{Grid, Pos, Size};

use super::OFFICIAL_SIDE;
use crate::City;
use crate::generate::{Shape, city};

/// The narrowest city that has a route for part 1 however long it is, and likewise for part 2.
const NARROWEST: [usize; 2] = [2, 5];

pub fn all() -> Vec<(&'static str, String)> {
    let largest = Size::new(OFFICIAL_SIDE, OFFICIAL_SIDE);
    let noise = |rows, cols| city(Shape::Noise, Size::new(rows, cols), 0);
    let drawn = |is_cheap: &dyn Fn(Pos) -> bool| {
        City::new(Grid::from_fn(largest, |pos| if is_cheap(pos) { 1 } else { 9 }))
    };
    let [thin, narrow] = NARROWEST;
    [
        ("smallest", noise(narrow, narrow)),
        ("two-rows", noise(thin, OFFICIAL_SIDE)),
        ("two-columns", noise(OFFICIAL_SIDE, thin)),
        ("fewest-rows", noise(narrow, OFFICIAL_SIDE)),
        ("fewest-columns", noise(OFFICIAL_SIDE, narrow)),
        ("largest-answer", drawn(&|_| false)),
        ("longest-route", drawn(&is_on_winding_road)),
        // A search reaches every other block before it gets through the costly ones at the goal.
        ("most-states", drawn(&|pos| pos.distance(largest.last()) > 10)),
    ]
    .into_iter()
    .filter_map(|(name, city)| Some((name, city.ok()?.to_string())))
    .collect()
}

/// A road that crosses the city five times. It is wide enough for part 2's runs, and its crossings
/// are so far apart that to cut from one to the next costs more than to follow it.
fn is_on_winding_road(Pos { row, col }: Pos) -> bool {
    const WIDTH: usize = NARROWEST[1];
    const SPACING: usize = (OFFICIAL_SIDE - WIDTH) / 4;
    let from_bend = if (row / SPACING).is_multiple_of(2) { OFFICIAL_SIDE - 1 - col } else { col };
    row % SPACING < WIDTH || from_bend < WIDTH
}
