//! Parsing and solving, beside three slower solvers. Each must give the same answers.

mod conventional;
#[path = "../../tests/salmon/oracle.rs"]
mod oracle;

use criterion::SamplingMode;
use gridwalk_salmon::generate::{Shape, kitchen};
use gridwalk_salmon::{Kitchen, Size};

type Solver = fn(&Kitchen) -> Option<u64>;

/// Each solver, with the most states that it gets through in a reasonable time.
const SOLVERS: [(&str, Solver, usize); 4] = [
    ("kernel", Kitchen::least_cost, usize::MAX),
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

fn main() {
    let mut criterion = gridwalk_testkit::brief_criterion();
    for (shape, side, period) in [
        (Shape::Obstacles, 12, 10),
        (Shape::Open, 100, 99),
        (Shape::Obstacles, 100, 100),
        (Shape::Maze, 99, 97),
        (Shape::Corridor, 99, 99),
        (Shape::Obstacles, 400, 101),
        (Shape::Obstacles, 1000, 1),
    ] {
        let kitchen = far_apart(shape, Size::new(side, side), period);
        let text = kitchen.to_string();
        let name = format!("salmon/{}-{side}x{side}x{period}", shape.name());
        let mut group = criterion.benchmark_group(name);
        group.sampling_mode(SamplingMode::Flat);
        group.bench_function("parse", |it| it.iter(|| text.parse::<Kitchen>()));
        for (name, solve, most_states) in SOLVERS {
            if side * side * period <= most_states {
                assert_eq!(solve(&kitchen), kitchen.least_cost(), "{name} disagrees");
                group.bench_function(name, |it| it.iter(|| solve(std::hint::black_box(&kitchen))));
            }
        }
    }
    criterion.final_summary();
}
