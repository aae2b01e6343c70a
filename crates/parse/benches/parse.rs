//! The parsers, beside the loop that a puzzle solver would write by hand, which checks nothing.

use std::hint::black_box;

use criterion::Criterion;
use gridwalk_parse::{Size, digit_table, digits, grid_of, maze, whole};

const SIDE: usize = 500;

/// A square of `cells` in no regular order, with `separator` after each.
fn square(cells: &[char], separator: &str) -> String {
    let cell = |index: usize| format!("{}{separator}", cells[index * index % 1009 % cells.len()]);
    (0..SIDE)
        .map(|row| (row * SIDE..(row + 1) * SIDE).map(cell).collect::<String>() + "\n")
        .collect()
}

fn rows(text: &str, value: impl Fn(u8) -> u8) -> Vec<Vec<u8>> {
    text.lines().map(|line| line.bytes().map(&value).collect()).collect()
}

fn compare<A, B>(
    criterion: &mut Criterion,
    name: &str,
    text: &str,
    gridwalk: impl Fn(&str) -> A,
    by_hand: impl Fn(&str) -> B,
) {
    let mut group = criterion.benchmark_group(format!("parse/{name}"));
    group.bench_function("gridwalk", |bencher| bencher.iter(|| gridwalk(black_box(text))));
    group.bench_function("by hand", |bencher| bencher.iter(|| by_hand(black_box(text))));
    group.finish();
}

fn main() {
    let mut criterion = gridwalk_testkit::brief_criterion().configure_from_args();
    let decimal: Vec<_> = ('0'..='9').collect();
    compare(
        &mut criterion,
        "digits",
        &square(&decimal, ""),
        |text| grid_of(text, &digits()).expect("the grid is valid"),
        |text| rows(text, |byte| byte - b'0'),
    );
    let mut plan = square(&['.', '.', '#'], "");
    plan.replace_range(..1, "S");
    plan.replace_range(plan.len() - 2.., "E\n");
    compare(
        &mut criterion,
        "maze",
        &plan,
        |text| maze(text, ".#", ['S', 'E']).expect("the maze is valid"),
        |text| (rows(text, |byte| byte), text.find('S'), text.find('E')),
    );
    let size = Size::new(SIDE, SIDE);
    compare(
        &mut criterion,
        "table",
        &square(&decimal, " "),
        |text| whole(text, |text| digit_table(text, size, "table")).expect("the table is valid"),
        |text| text.split_ascii_whitespace().flat_map(str::parse).collect::<Vec<u8>>(),
    );
    criterion.final_summary();
}
