//! Parsing and solving dice, small and large, beside the tests' plain solver.

#[path = "../tests/dice/plain.rs"]
mod plain;

use std::hint::black_box;

use criterion::SamplingMode;
use gridwalk_dice::generate::{Shape, game};
use gridwalk_dice::{Game, Judge, Size};

/// The shape, the size, the moves, and how many boards make one sample. Small boards come in
/// numbers because a processor would learn the turns of just one by heart.
const CASES: [(Shape, Size, u64, u64); 6] = [
    (Shape::Noise, Size::new(20, 20), 1000, 200),
    (Shape::Noise, Size::new(20, 20), 1_000_000, 1),
    (Shape::Noise, Size::new(1000, 1000), 100_000, 1),
    (Shape::Flat, Size::new(1000, 1000), 100_000, 1),
    (Shape::Spiral, Size::new(1000, 1000), 100_000, 1),
    (Shape::Checkerboard, Size::new(2, 100_000), 1_000_000, 1),
];

/// The numbers of a file, split into words and parsed one by one.
fn plain_parse(text: &str) -> Option<Vec<u64>> {
    text.split_ascii_whitespace().map(|word| word.parse().ok()).collect()
}

fn main() {
    let mut criterion = gridwalk_testkit::brief_criterion();
    for (shape, size, moves, count) in CASES {
        let draw = |seed| game(shape, size, moves, Judge::Baekjoon, seed).expect("within limits");
        let games: Vec<Game> = (1..=count).map(draw).collect();
        let inputs: Vec<(String, Game)> =
            games.into_iter().map(|it| (it.to_string(), it)).collect();
        assert!(inputs.iter().all(|(_, game)| game.total_score() == plain::total_score(game)));

        let name = format!(
            "dice/{}-{}x{}-{moves}-moves-{count}-boards",
            shape.name(),
            size.rows,
            size.cols
        );
        let mut group = criterion.benchmark_group(name);
        group.sampling_mode(SamplingMode::Flat);
        let mut time = |name: &str, job: fn(&str, &Game)| {
            let run = || inputs.iter().for_each(|(text, game)| job(text, game));
            group.bench_function(name, |bencher| bencher.iter(run));
        };
        time("parse", |text, _| _ = black_box(text.parse::<Game>()));
        time("plain parse", |text, _| _ = black_box(plain_parse(text)));
        time("solve", |_, game| _ = black_box(game.total_score()));
        time("plain solve", |_, game| _ = black_box(plain::total_score(game)));
        time("score board", |_, game| _ = black_box(game.score_board()));
        time("plain score board", |_, game| _ = black_box(plain::score_board(game)));
    }
    criterion.final_summary();
}
