//! The official games that reach the puzzle's limits.

use gridwalk_core::{Grid, Size};

use super::{OFFICIAL_MOVES as MOVES, OFFICIAL_SIDE as SIDE};
use crate::generate::{Shape, game};
use crate::{Game, Judge};

/// Those that are not square are left out for a judge that has no such boards.
pub fn all(judge: Judge) -> Vec<(&'static str, String)> {
    let random = |shape, rows, cols, moves| game(shape, Size::new(rows, cols), moves, judge, 0);
    [
        ("smallest", random(Shape::Noise, 2, 2, 1)),
        ("most-bounces", random(Shape::Noise, 2, 2, MOVES)),
        ("fewest-rows", random(Shape::Patches, 2, SIDE, MOVES)),
        ("fewest-columns", random(Shape::Patches, SIDE, 2, MOVES)),
        ("n-m-k-all-differ", random(Shape::Patches, SIDE - 1, SIDE - 3, 7)),
        ("one-move", random(Shape::Flat, SIDE, SIDE, 1)),
        ("most-regions", random(Shape::Checkerboard, SIDE, SIDE, MOVES)),
        ("longest-region", random(Shape::Snake, SIDE, SIDE, MOVES)),
        ("largest-answer", Game::new(Grid::filled(Size::new(SIDE, SIDE), 9), MOVES, judge)),
    ]
    .into_iter()
    .filter_map(|(name, game)| Some((name, game.ok()?.to_string())))
    .collect()
}
