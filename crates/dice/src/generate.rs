//! Seeded games of many shapes, with digits from 1 to 9.
//!
//! ```
//! use gridwalk_dice::generate::{Shape, game};
//! use gridwalk_dice::{Judge, Size};
//!
//! let game = game(Shape::Flat, Size::new(2, 3), 10, Judge::Baekjoon, 7)?;
//! assert_eq!(game.total_score(), 10 * 6 * u128::from(game.board().cells()[0]));
//! # Ok::<(), gridwalk_dice::GameError>(())
//! ```

use std::array;

use gridwalk_core::generate::{Random, maze, seeded, snake, spiral};
use gridwalk_core::{Dir, Grid, Pos, Size};
use rand::RngExt;
use rand::seq::SliceRandom;

use crate::{Game, GameError, Judge};

/// How a board's digits are laid out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shape {
    /// Many small regions.
    Patches,
    /// A few large regions.
    Continents,
    /// Each digit is drawn at random, independently of the others.
    Noise,
    /// Two digits at random, which makes ragged regions of every size.
    Speckles,
    /// Two digits that alternate, so that equal digits touch only at corners.
    Checkerboard,
    /// Rows, or columns, of one digit each.
    Stripes,
    /// One region.
    Flat,
    /// A maze of one digit with walls of another.
    Maze,
    /// A region one cell wide that winds from side to side.
    Snake,
    /// Two regions one cell wide, coiled round each other.
    Spiral,
}

impl Shape {
    /// Every shape, the most ordinary first.
    pub const ALL: [Self; 10] = [
        Self::Patches,
        Self::Continents,
        Self::Noise,
        Self::Speckles,
        Self::Checkerboard,
        Self::Stripes,
        Self::Flat,
        Self::Maze,
        Self::Snake,
        Self::Spiral,
    ];

    /// One word in lower case, such as `patches`.
    pub const fn name(self) -> &'static str {
        self.name_and_description().0
    }

    /// A phrase for a list of the shapes.
    pub const fn description(self) -> &'static str {
        self.name_and_description().1
    }

    const fn name_and_description(self) -> (&'static str, &'static str) {
        match self {
            Self::Patches => ("patches", "many small regions"),
            Self::Continents => ("continents", "a few large regions"),
            Self::Noise => ("noise", "uniform digits"),
            Self::Speckles => ("speckles", "two digits at random, in ragged regions"),
            Self::Checkerboard => ("checkerboard", "two digits that alternate"),
            Self::Stripes => ("stripes", "rows, or columns, of one digit each"),
            Self::Flat => ("flat", "one region"),
            Self::Maze => ("maze", "a maze of one digit with walls of another"),
            Self::Snake => ("snake", "a thin region that winds from side to side"),
            Self::Spiral => ("spiral", "two thin regions coiled round each other"),
        }
    }
}

/// Makes a game in time linear in its cells. The same arguments give the same game on any machine.
///
/// # Errors
///
/// For the same reasons as [`Game::new`]. Nothing is allocated in that case.
pub fn game(
    shape: Shape,
    size: Size,
    moves: u64,
    judge: Judge,
    seed: u64,
) -> Result<Game, GameError> {
    Game::check_bounds(size, moves, judge)?;
    Game::new(board(shape, size, &mut seeded(seed)), moves, judge)
}

fn board(shape: Shape, size: Size, random: &mut Random) -> Grid<u8> {
    let mut palette = [1, 2, 3, 4, 5, 6, 7, 8, 9];
    palette.shuffle(random);
    let paint = |&is_open: &bool| palette[usize::from(is_open)];
    match shape {
        Shape::Patches => patches(size, random),
        Shape::Continents => continents(size, palette, random),
        Shape::Noise => Grid::from_fn(size, |_| digit(random)),
        Shape::Speckles => Grid::from_fn(size, |_| paint(&random.random())),
        Shape::Checkerboard => Grid::from_fn(size, |pos| palette[(pos.row + pos.col) % 2]),
        Shape::Stripes => {
            let (is_upright, period) = (random.random(), usize::from(random.random_range(2..=9u8)));
            Grid::from_fn(size, |pos| palette[if is_upright { pos.col } else { pos.row } % period])
        }
        Shape::Flat => Grid::filled(size, palette[0]),
        Shape::Maze => maze(size, random).map(paint),
        Shape::Snake => snake(size).map(paint),
        Shape::Spiral => spiral(size).map(paint),
    }
}

fn digit(random: &mut Random) -> u8 {
    random.random_range(1..=9)
}

/// Draws small regions, by letting about half of the cells copy the cell above or to the left.
fn patches(size: Size, random: &mut Random) -> Grid<u8> {
    let mut board = Grid::filled(size, 0);
    for pos in size.positions() {
        // The cells to the east and south are still 0, so picking one of those gives a new digit.
        let source = pos.step(Dir::ALL[usize::from(random.random_range(0..4u8))]);
        board[pos] =
            board.get(source).copied().filter(|&it| it > 0).unwrap_or_else(|| digit(random));
    }
    board
}

/// Draws a Voronoi diagram: each cell takes the digit of the nearest of five random centres.
fn continents(size: Size, palette: [u8; 9], random: &mut Random) -> Grid<u8> {
    let centres: [(Pos, u8); 5] = array::from_fn(|index| {
        let pos = Pos::new(random.random_range(0..size.rows), random.random_range(0..size.cols));
        (pos, palette[index])
    });
    Grid::from_fn(size, |pos| {
        let distances = centres.map(|(centre, digit)| (pos.distance(centre), digit));
        distances.into_iter().fold(distances[0], Ord::min).1
    })
}
