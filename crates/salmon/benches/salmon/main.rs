//! Parsing, solving and explaining, beside three slower solvers. Each must give the same answers.

mod conventional;
#[path = "../../tests/salmon/oracle.rs"]
mod oracle;

use criterion::SamplingMode;
use gridwalk_salmon::generate::{Shape, kitchen};
use gridwalk_salmon::{Kitchen, Pos, Size};

type Solver = fn(&Kitchen) -> Option<u64>;

/// Each solver, with the most states that it gets through in a reasonable time.
const SOLVERS: [(&str, Solver, usize); 4] = [
    ("solve", Kitchen::least_cost, usize::MAX),
    ("conventional", conventional::least_cost, usize::MAX),
    ("plain", Kitchen::least_cost_by_search, 1_000_000),
    ("pathfinding", oracle::least_cost, 1_000_000),
];

/// The first kitchen of this kind whose chef and refrigerator stand near opposite corners.
fn far_apart(shape: Shape, size: Size, period: usize) -> Kitchen {
    let mut kitchens = (0..).flat_map(|seed| kitchen(shape, size, period, seed));
    let is_far = |it: &Kitchen| 5 * it.chef().distance(it.fridge()) >= 4 * (size.rows + size.cols);
    kitchens.find(is_far).expect("the seeds never end")
}

/// The same square kitchen with its floor transposed, so that its corridors run north and south.
fn upright(it: &Kitchen) -> Kitchen {
    let [chef, fridge] = [it.chef(), it.fridge()].map(|pos| Pos::new(pos.col, pos.row));
    Kitchen::new(it.floor().transposed(), it.smoke().clone(), chef, fridge).expect("it is square")
}

fn main() {
    let mut criterion = gridwalk_testkit::brief_criterion();
    let square = |shape, side, period| far_apart(shape, Size::new(side, side), period);
    for (name, kitchen) in [
        ("obstacles", square(Shape::Obstacles, 12, 10)),
        ("open", square(Shape::Open, 100, 99)),
        ("maze", square(Shape::Maze, 99, 97)),
        ("corridor", square(Shape::Corridor, 99, 99)),
        ("upright", upright(&square(Shape::Corridor, 99, 99))),
        ("spiral", kitchen(Shape::Spiral, Size::new(99, 99), 100, 0).expect("within the limits")),
        ("open", far_apart(Shape::Open, Size::new(10_000, 1), 99)),
        ("maze", square(Shape::Maze, 301, 3)),
        ("obstacles", square(Shape::Obstacles, 400, 101)),
        ("obstacles", square(Shape::Obstacles, 700, 1)),
    ] {
        let (text, Size { rows, cols }, period) =
            (kitchen.to_string(), kitchen.size(), kitchen.period());
        let name = format!("salmon/{name}-{rows}x{cols}x{period}");
        let mut group = criterion.benchmark_group(name);
        group.sampling_mode(SamplingMode::Flat);
        group.bench_function("parse", |it| it.iter(|| text.parse::<Kitchen>()));
        group.bench_function("explain", |it| it.iter(|| kitchen.explain()));
        for (name, solve, most_states) in SOLVERS {
            if rows * cols * period <= most_states {
                assert_eq!(solve(&kitchen), kitchen.least_cost(), "{name} disagrees");
                group.bench_function(name, |it| it.iter(|| solve(std::hint::black_box(&kitchen))));
            }
        }
    }
    criterion.final_summary();
}
