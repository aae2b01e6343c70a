//! Small kitchens on which slightly different rules give different answers.

use gridwalk_core::generate::{Random, seeded};
use gridwalk_core::{Grid, Pos, Size};
use rand::RngExt;

use crate::generate::{Shape, kitchen};
use crate::{Kitchen, KitchenError};

/// The longest side of a probe, and its longest period.
const MOST: usize = 8;
/// Where there is little room to move, stepping back and forth is the only way to kill time.
const SHAPES: [Shape; 5] =
    [Shape::Corridor, Shape::Maze, Shape::Spiral, Shape::Obstacles, Shape::Bands];

pub fn probe(seed: u64, is_square: bool) -> String {
    let random = &mut seeded(seed);
    let [rows, cols, period] = [(); 3].map(|()| random.random_range(2..=MOST));
    let size = Size::new(rows, if is_square { rows } else { cols });
    let made = match SHAPES.get(random.random_range(0..=SHAPES.len())) {
        Some(&shape) => kitchen(shape, size, period, random.random()),
        None => bypass(size, period, random),
    };
    made.map(|it| it.to_string()).unwrap_or_default()
}

/// A smoky corridor along the top, and a longer way round that is clear. So the cheapest route is
/// not the shortest, although it visits no cell twice.
fn bypass(size: Size, period: usize, random: &mut Random) -> Result<Kitchen, KitchenError> {
    let (bottom, right) = (random.random_range(2..=3).min(size.rows - 1), size.cols - 1);
    let is_on_ring = |Pos { row, col }| {
        row == 0 || row == bottom || (row < bottom && (col == 0 || col == right))
    };
    let smoke = Grid::from_fn(Size::new(size.rows, period), |pos| pos.row == 0);
    Kitchen::new(Grid::from_fn(size, is_on_ring), smoke, Pos::ORIGIN, Pos::new(0, right))
}
