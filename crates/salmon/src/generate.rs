//! Seeded kitchens of many shapes.
//!
//! ```
//! use gridwalk_salmon::Size;
//! use gridwalk_salmon::generate::{Shape, kitchen};
//!
//! let maze = kitchen(Shape::MazeThick, Size::new(21, 31), 7, 42)?;
//! assert!(maze.least_cost().is_some());
//! # Ok::<(), gridwalk_salmon::KitchenError>(())
//! ```

use gridwalk_core::generate::{Random, maze, seeded, snake, spiral};
use gridwalk_core::{Grid, Pos, Size};
use rand::RngExt;

use crate::kitchen::check_sizes;
use crate::{Kitchen, KitchenError};

/// A kind of floor plan together with a kind of smoke.
///
/// Smoke covers half of the cells, unless it is thin (15%) or thick (85%).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shape {
    /// No obstacles.
    Open,
    /// No obstacles, and thin smoke.
    OpenThin,
    /// No obstacles, and thick smoke.
    OpenThick,
    /// An obstacle on one cell in five.
    Obstacles,
    /// An obstacle on one cell in five, and thin smoke.
    ObstaclesThin,
    /// An obstacle on one cell in five, and thick smoke.
    ObstaclesThick,
    /// A maze.
    Maze,
    /// A maze, and thin smoke.
    MazeThin,
    /// A maze, and thick smoke.
    MazeThick,
    /// A single corridor that snakes down the kitchen.
    Corridor,
    /// A single corridor that snakes down the kitchen, and thin smoke.
    CorridorThin,
    /// A single corridor that snakes down the kitchen, and thick smoke.
    CorridorThick,
    /// One corridor that winds inwards.
    Spiral,
    /// Obstacles, and smoke in long bands, so that it can pay to pace until one has passed.
    Bands,
    /// Obstacles, and no smoke at all.
    NoSmoke,
    /// Obstacles, and smoke everywhere.
    AllSmoke,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Plan {
    Open,
    Obstacles,
    Maze,
    Corridor,
    Spiral,
}

#[derive(Clone, Copy)]
enum Smoke {
    Percent(u32),
    Bands,
}

const THIN: Smoke = Smoke::Percent(15);
const HALF: Smoke = Smoke::Percent(50);
const THICK: Smoke = Smoke::Percent(85);

impl Shape {
    /// Every shape.
    pub const ALL: [Self; 16] = [
        Self::Open,
        Self::OpenThin,
        Self::OpenThick,
        Self::Obstacles,
        Self::ObstaclesThin,
        Self::ObstaclesThick,
        Self::Maze,
        Self::MazeThin,
        Self::MazeThick,
        Self::Corridor,
        Self::CorridorThin,
        Self::CorridorThick,
        Self::Spiral,
        Self::Bands,
        Self::NoSmoke,
        Self::AllSmoke,
    ];

    /// A short name in lower case, such as `maze-thick`.
    pub const fn name(self) -> &'static str {
        self.definition().0
    }

    /// A few words for a list of shapes.
    pub const fn description(self) -> &'static str {
        self.definition().1
    }

    /// The name, the description, the floor plan and the smoke.
    #[rustfmt::skip]
    const fn definition(self) -> (&'static str, &'static str, Plan, Smoke) {
        use Plan::{Corridor, Maze, Obstacles, Open, Spiral};
        match self {
            Self::Open           => ("open",            "no obstacles, smoke on half the cells", Open,      HALF),
            Self::OpenThin       => ("open-thin",       "no obstacles, thin smoke",              Open,      THIN),
            Self::OpenThick      => ("open-thick",      "no obstacles, thick smoke",             Open,      THICK),
            Self::Obstacles      => ("obstacles",       "obstacles, smoke on half the cells",    Obstacles, HALF),
            Self::ObstaclesThin  => ("obstacles-thin",  "obstacles, thin smoke",                 Obstacles, THIN),
            Self::ObstaclesThick => ("obstacles-thick", "obstacles, thick smoke",                Obstacles, THICK),
            Self::Maze           => ("maze",            "a maze, smoke on half the cells",       Maze,      HALF),
            Self::MazeThin       => ("maze-thin",       "a maze, thin smoke",                    Maze,      THIN),
            Self::MazeThick      => ("maze-thick",      "a maze, thick smoke",                   Maze,      THICK),
            Self::Corridor       => ("corridor",        "a winding corridor, half of it smoky",  Corridor,  HALF),
            Self::CorridorThin   => ("corridor-thin",   "a winding corridor, thin smoke",        Corridor,  THIN),
            Self::CorridorThick  => ("corridor-thick",  "a winding corridor, thick smoke",       Corridor,  THICK),
            Self::Spiral         => ("spiral",          "a spiral corridor, half of it smoky",   Spiral,    HALF),
            Self::Bands          => ("bands",           "obstacles, smoke in long bands",        Obstacles, Smoke::Bands),
            Self::NoSmoke        => ("no-smoke",        "obstacles, no smoke at all",            Obstacles, Smoke::Percent(0)),
            Self::AllSmoke       => ("all-smoke",       "obstacles, smoke everywhere",           Obstacles, Smoke::Percent(100)),
        }
    }
}

/// Makes a kitchen that has a route. The same arguments give the same kitchen on every machine.
///
/// The chef and the refrigerator are placed at random, and for about half of all seeds they are far
/// apart. Time and memory are linear in the size of the kitchen's file.
///
/// # Errors
///
/// If `size` has fewer than two cells, `period` is 0, or they pass a limit. Nothing is allocated
/// in that case.
pub fn kitchen(
    shape: Shape,
    size: Size,
    period: usize,
    seed: u64,
) -> Result<Kitchen, KitchenError> {
    let pattern = Size::new(size.rows, period);
    check_sizes(size, pattern)?;
    let (_, _, plan, smoke) = shape.definition();
    let random = &mut seeded(seed);

    let mut floor = plan.draw(size, random);
    let (chef, fridge) = two_floor_cells(&floor, random);
    if plan == Plan::Obstacles {
        clear_route(&mut floor, chef, fridge, random);
    }
    Kitchen::new(floor, smoke.draw(pattern, random), chef, fridge)
}

impl Plan {
    /// Draws the floor. If that would leave fewer than two open cells, every cell is open.
    fn draw(self, size: Size, random: &mut Random) -> Grid<bool> {
        let floor = match self {
            Self::Open => Grid::filled(size, true),
            Self::Obstacles => Grid::from_fn(size, |_| random.random_ratio(4, 5)),
            Self::Maze => maze(size, random),
            Self::Corridor => snake(size),
            Self::Spiral => spiral(size),
        };
        let has_room = floor.cells().iter().filter(|&&is_floor| is_floor).nth(1).is_some();
        if has_room { floor } else { Grid::filled(size, true) }
    }
}

impl Smoke {
    fn draw(self, pattern: Size, random: &mut Random) -> Grid<bool> {
        let mut in_band = random.random();
        Grid::from_fn(pattern, |_| match self {
            Self::Percent(percent) => random.random_ratio(percent, 100),
            Self::Bands => {
                in_band ^= random.random_ratio(1, 6);
                in_band
            }
        })
    }
}

/// Picks two different floor cells. Half of the time it draws many pairs, and keeps the pair that is
/// farthest apart.
fn two_floor_cells(floor: &Grid<bool>, random: &mut Random) -> (Pos, Pos) {
    let extra_draws = if random.random() { 0 } else { 500 };
    let Size { rows, cols } = floor.size();
    let mut any_pair = || loop {
        let [a, b] =
            [(); 2].map(|()| Pos::new(random.random_range(0..rows), random.random_range(0..cols)));
        if a != b && floor[a] && floor[b] {
            return (a, b);
        }
    };
    let first = any_pair();
    (0..extra_draws).map(|_| any_pair()).fold(first, |best, pair| {
        std::cmp::max_by_key(best, pair, |(chef, fridge)| chef.distance(*fridge))
    })
}

/// Removes the obstacles along a random shortest route between two cells.
fn clear_route(floor: &mut Grid<bool>, mut from: Pos, to: Pos, random: &mut Random) {
    let nearer = |from: usize, to| if from < to { from + 1 } else { from - 1 };
    while from != to {
        if random.random_range(0..from.distance(to)) < from.row.abs_diff(to.row) {
            from.row = nearer(from.row, to.row);
        } else {
            from.col = nearer(from.col, to.col);
        }
        floor[from] = true;
    }
}
