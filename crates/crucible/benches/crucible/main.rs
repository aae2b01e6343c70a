//! Parsing and solving, beside three slower solvers. Each must give the same answers.

mod conventional;
#[path = "../../tests/crucible/oracle.rs"]
mod oracle;

use std::hint::black_box;

use criterion::{Criterion, SamplingMode};
use gridwalk_crucible::generate::{Shape, city};
use gridwalk_crucible::{City, Runs, Size};

const PARTS: [Runs; 2] = [Runs::PART_1, Runs::PART_2];

/// `pathfinding` takes too long on more cells than this.
const MOST_FOR_PATHFINDING: usize = 141 * 141;

type Solver = fn(&City) -> [Option<u64>; 2];

const SOLVERS: [(&str, Solver); 4] = [
    ("kernel", |city| PARTS.map(|runs| city.least_loss(runs))),
    ("conventional", |city| {
        [conventional::least_loss::<1, 3>(city), conventional::least_loss::<4, 10>(city)]
    }),
    ("plain", |city| PARTS.map(|runs| city.least_loss_by_search(runs))),
    ("pathfinding", |city| PARTS.map(|runs| oracle::least_loss(city, runs))),
];

fn bench_shape(criterion: &mut Criterion, shape: Shape, size: Size) {
    // Taking turns between inputs keeps the branch predictor from learning one by heart.
    let count = (400_000 / size.cells() as u64).clamp(1, 200);
    let cities: Vec<City> = (0..count).map(|seed| city(shape, size, seed).unwrap()).collect();
    let texts: Vec<String> = cities.iter().map(City::to_string).collect();
    let name = format!("crucible/{}-{}x{}", shape.name(), size.rows, size.cols);
    let mut group = criterion.benchmark_group(name);
    group.sampling_mode(SamplingMode::Flat);

    let mut texts = texts.iter().cycle();
    group.bench_function("parse", |it| it.iter(|| texts.next().map(|text| text.parse::<City>())));
    let mut turns = cities.iter().cycle();
    let wide = Runs::new(1, 1000).unwrap();
    group.bench_function("runs-1-1000", |it| it.iter(|| turns.next()?.least_loss(black_box(wide))));
    for (name, solve) in SOLVERS {
        if name != "pathfinding" || size.cells() <= MOST_FOR_PATHFINDING {
            assert_eq!(solve(&cities[0]), SOLVERS[0].1(&cities[0]), "{name} disagrees");
            group.bench_function(name, |it| it.iter(|| turns.next().map(solve)));
        }
    }
}

fn main() {
    let mut criterion = gridwalk_testkit::brief_criterion();
    for (shape, rows, cols) in [
        (Shape::Noise, 13, 13),
        (Shape::City, 141, 141),
        (Shape::Noise, 141, 141),
        (Shape::Maze, 500, 500),
        (Shape::Noise, 12, 30_000),
        (Shape::City, 1410, 1410),
    ] {
        bench_shape(&mut criterion, shape, Size::new(rows, cols));
    }
    criterion.final_summary();
}
