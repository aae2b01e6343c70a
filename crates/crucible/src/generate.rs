//! Seeded inputs of many shapes.
//!
//! ```
//! use gridwalk_crucible::generate::{Shape, city};
//! use gridwalk_crucible::{Runs, Size};
//!
//! let city = city(Shape::Maze, Size::new(40, 60), 7)?;
//! assert!(city.least_loss(Runs::PART_2).is_some());
//! # Ok::<(), gridwalk_crucible::CityError>(())
//! ```

use gridwalk_core::generate::{Random, maze, seeded, snake, spiral};
use gridwalk_core::{Grid, Pos, Size};
use gridwalk_parse::limits::MAX_CELLS;
use rand::RngExt;

use crate::{City, CityError};

/// What a generated city looks like. Every shape has digits from 1 to 9, as published inputs do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// Digits that rise towards the centre, with some noise, as in the published inputs.
    City,
    /// Every digit as likely as any other.
    Noise,
    /// Ones and nines at random, so that detours pay.
    Contrast,
    /// A maze of cheap corridors.
    Maze,
    /// One cheap corridor that winds from side to side.
    Winding,
    /// One cheap corridor that spirals inwards, away from the goal.
    Spiral,
    /// One cheap trail to the goal that swings between the long sides, in straight legs.
    Zigzag,
    /// Two cheap sides, and a few cheap rows and columns at random places.
    Streets,
    /// One digit everywhere, so that many routes tie.
    Flat,
}

impl Shape {
    /// Every shape, the most typical first.
    pub const ALL: [Self; 9] = [
        Self::City,
        Self::Noise,
        Self::Contrast,
        Self::Maze,
        Self::Winding,
        Self::Spiral,
        Self::Zigzag,
        Self::Streets,
        Self::Flat,
    ];

    /// One word for the shape, in lower case.
    pub const fn name(self) -> &'static str {
        self.name_and_description().0
    }

    /// What the shape looks like, in a few words.
    pub const fn description(self) -> &'static str {
        self.name_and_description().1
    }

    const fn name_and_description(self) -> (&'static str, &'static str) {
        match self {
            Self::City => ("city", "like the published inputs: cheap edges, costly middle"),
            Self::Noise => ("noise", "uniform digits"),
            Self::Contrast => ("contrast", "ones and nines at random"),
            Self::Maze => ("maze", "a maze of cheap corridors"),
            Self::Winding => ("winding", "one cheap corridor from side to side"),
            Self::Spiral => ("spiral", "one cheap corridor that leads away from the goal"),
            Self::Zigzag => ("zigzag", "one cheap trail that swings to and fro up to the goal"),
            Self::Streets => ("streets", "a few cheap rows and columns"),
            Self::Flat => ("flat", "one digit everywhere"),
        }
    }
}

/// Makes a city in time linear in its size. The same arguments give the same city on any machine.
///
/// Whether there is a route depends on the size alone; any with both sides above 4 has one for
/// both parts.
///
/// # Errors
///
/// If `size` has no cells, or more than 25,000,000.
pub fn city(shape: Shape, size: Size, seed: u64) -> Result<City, CityError> {
    match size.cells() {
        0 => return Err(CityError::Empty),
        1..=MAX_CELLS => {}
        _ => return Err(CityError::TooLarge),
    }
    let random = &mut seeded(seed);
    City::new(match shape {
        Shape::City => rings(size, random),
        Shape::Noise => Grid::from_fn(size, |_| random.random_range(1..=9)),
        Shape::Contrast => {
            let ones_in_ten = random.random_range(4..=7);
            Grid::from_fn(size, |_| if random.random_ratio(ones_in_ten, 10) { 1 } else { 9 })
        }
        Shape::Maze => corridors(size, random, maze),
        Shape::Winding => corridors(size, random, |size, _| snake(size)),
        Shape::Spiral => corridors(size, random, |size, _| spiral(size)),
        Shape::Zigzag => zigzag(size, random),
        Shape::Streets => streets(size, random),
        Shape::Flat => Grid::filled(size, random.random_range(1..=9)),
    })
}

/// Concentric rings, each one cheaper than the ring inside it, with noise added.
///
/// It uses no floating point, so that every machine draws the same city.
fn rings(size: Size, random: &mut Random) -> Grid<u8> {
    // Distances are in thousandths of the side.
    let ring: u64 = random.random_range(72..=108);
    let noise: u8 = random.random_range(2..=4);
    let offset = |at: usize, side: usize| (2 * at + 1).abs_diff(side) as u64 * 500 / side as u64;
    Grid::from_fn(size, |Pos { row, col }| {
        let radius = (offset(row, size.rows).pow(2) + offset(col, size.cols).pow(2)).isqrt();
        let middle = 9 - u8::try_from(radius / ring).map_or(8, |rings| rings.min(8));
        random.random_range(middle.saturating_sub(noise).max(1)..=(middle + noise).min(9))
    })
}

/// Draws a floor plan with ones for corridors and nines for walls, at a random scale, and perhaps
/// transposed.
///
/// The walls are thick enough that going round them is often cheaper than going through. At the
/// larger scales, the corridors' straight stretches are long enough for part 2's runs.
fn corridors(
    size: Size,
    random: &mut Random,
    plan: impl FnOnce(Size, &mut Random) -> Grid<bool>,
) -> Grid<u8> {
    let widest = (size.rows.min(size.cols) / 2).clamp(2, 10);
    let spacing = random.random_range(2..=widest);
    let width = random.random_range(1..=spacing / 2);
    let is_transposed: bool = random.random();
    let on_plan = |Pos { row, col }| {
        let [row, col] = [row, col].map(|at| at / spacing * 2 + usize::from(at % spacing >= width));
        if is_transposed { Pos::new(col, row) } else { Pos::new(row, col) }
    };
    let last = on_plan(size.last());
    let plan = plan(Size::new(last.row + 1, last.col + 1), random);
    Grid::from_fn(size, |pos| if plan[on_plan(pos)] { 1 } else { 9 })
}

/// Draws a trail of ones that crosses from one long side to the other and back, up to the goal.
///
/// Part 2 can follow it in a city as small as 5×9, where the corridors have no room.
fn zigzag(size: Size, random: &mut Random) -> Grid<u8> {
    let (across, along) = (size.rows.min(size.cols) - 1, size.rows.max(size.cols) - 1);
    let shortest = if across < 4 { 2 } else { 4 };
    // For each position along the long side, the range of cheap cells across the short side.
    let mut trail = Vec::with_capacity(along + 1);
    let (mut from, mut is_near) = (0, true);
    while trail.len() < along {
        let slack = random.random_range(0..=across.saturating_sub(shortest) / 2);
        let to = if is_near { across - slack } else { slack };
        let left = along - trail.len();
        let leg = if left < 2 * shortest {
            left
        } else {
            random.random_range(shortest..=(left - shortest).min(3 * shortest))
        };
        trail.push(from.min(to)..=from.max(to));
        trail.extend((1..leg).map(|_| to..=to));
        (from, is_near) = (to, !is_near);
    }
    trail.push(from..=across);
    Grid::from_fn(size, |Pos { row, col }| {
        let (step, cell) = if size.rows > size.cols { (row, col) } else { (col, row) };
        if trail[step].contains(&cell) { 1 } else { 9 }
    })
}

/// Draws cheap lines along two opposite sides, and about one in eight of the rows and columns.
fn streets(size: Size, random: &mut Random) -> Grid<u8> {
    let is_transposed: bool = random.random();
    let flip = |[row, col]: [usize; 2]| if is_transposed { [col, row] } else { [row, col] };
    let [rows, cols] = flip([size.rows, size.cols]);
    let cheap_rows: Vec<_> =
        (0..rows).map(|row| row == 0 || row == rows - 1 || random.random_ratio(1, 8)).collect();
    let mut cheap_cols = vec![false; cols];
    for _ in 0..cols.div_ceil(8) {
        cheap_cols[random.random_range(0..cols)] = true;
    }
    Grid::from_fn(size, |pos| {
        let [row, col] = flip([pos.row, pos.col]);
        if cheap_rows[row] || cheap_cols[col] { 1 } else { 9 }
    })
}
