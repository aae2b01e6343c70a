//! Core's Dijkstra beside `pathfinding`'s, given the same successors. Each search starts afresh.

use std::hash::Hash;
use std::hint::black_box;

use criterion::Criterion;
use gridwalk_core::generate::{maze, seeded};
use gridwalk_core::{Axes, Axis, Counter, Dir, Dirs, Grid, Pos, Search, Size, Space};
use rand::RngExt;

/// Times both libraries, once they are seen to agree.
fn compare<S: Space<State: Eq + Hash> + Copy, I: IntoIterator<Item = (S::State, u32)>>(
    criterion: &mut Criterion,
    name: &str,
    (space, start): (S, S::State),
    successors: impl Fn(S::State) -> I,
    is_goal: impl Fn(S::State) -> bool,
) {
    let ours = || {
        let mut search = Search::new(space);
        let found = search.dijkstra([black_box(start)], &successors, &is_goal)?;
        Some((found.route(), found.cost()))
    };
    let theirs = || {
        let widened =
            |&state: &_| successors(state).into_iter().map(|(to, cost)| (to, u64::from(cost)));
        pathfinding::prelude::dijkstra(&black_box(start), widened, |&state| is_goal(state))
    };
    assert_eq!(ours().expect("there is a route").1, theirs().expect("there is a route").1);
    let mut group = criterion.benchmark_group(format!("search/{name}"));
    group.bench_function("gridwalk", |bencher| bencher.iter(ours));
    group.bench_function("pathfinding", |bencher| bencher.iter(theirs));
}

/// Corner to corner, paying each cell's toll to enter it.
fn tolls(criterion: &mut Criterion, name: &str, rows: usize, most: u32) {
    let (size, mut random) = (Size::new(rows, rows), seeded(1));
    let tolls = Grid::from_fn(size, |_| random.random_range(1..=most));
    let steps =
        |pos: Pos| pos.neighbours().into_iter().filter_map(|to| Some((to, *tolls.get(to)?)));
    compare(criterion, name, (size, Pos::ORIGIN), steps, |pos| pos == size.last());
}

/// The same tolls, with a turn after every straight run of one to three cells.
fn runs(criterion: &mut Criterion) {
    let (size, mut random) = (Size::new(141, 141), seeded(1));
    let tolls = &Grid::from_fn(size, |_| random.random_range(1..=9));
    let steps = |(from, axis): (Pos, Axis)| {
        axis.across().dirs().into_iter().flat_map(move |dir| {
            (1..=3).scan(0, move |toll, count| {
                *toll += tolls.get(from.stride(dir, count))?;
                Some(((from.stride(dir, count), dir.axis()), *toll))
            })
        })
    };
    let start = ((size, Axes), (Pos::ORIGIN, Axis::Vertical));
    compare(criterion, "runs", start, steps, |(pos, _)| pos == size.last());
}

/// A maze in which a step costs 1 and a turn 1000.
fn turns(criterion: &mut Criterion) {
    let size = Size::new(141, 141);
    let open = maze(size, &mut seeded(1));
    let steps = |(pos, dir): (Pos, Dir)| {
        let ahead = (open.get(pos.step(dir)) == Some(&true)).then_some(((pos.step(dir), dir), 1));
        [((pos, dir.left()), 1000), ((pos, dir.right()), 1000)].into_iter().chain(ahead)
    };
    let start = ((size, Dirs), (Pos::ORIGIN, Dir::East));
    compare(criterion, "turns", start, steps, |(pos, _)| pos == size.last());
}

/// Tolls that change with the time, which repeats.
fn tides(criterion: &mut Criterion) {
    let (size, period, mut random) = (Size::new(60, 60), 59, seeded(1));
    let tolls = Grid::from_fn(Size::new(size.rows, period), |_| random.random_range(1..=3));
    let steps = |(pos, time): (Pos, usize)| {
        let toll = tolls[Pos::new(pos.row, (pos.col + time) % period)];
        let inside = pos.neighbours().into_iter().filter(|&to| size.contains(to));
        inside.map(move |to| ((to, (time + 1) % period), toll))
    };
    let start = ((size, Counter(period)), (Pos::ORIGIN, 0));
    compare(criterion, "tides", start, steps, |(pos, _)| pos == size.last());
}

/// A few steps on a plain of a billion cells.
fn tiny(criterion: &mut Criterion, name: &str, distance: usize, unit: u32) {
    let (size, start) = (Size::new(1 << 15, 1 << 15), Pos::new(1000, 1000));
    let toll = |to: Pos| unit * (1 + u32::from((to.row ^ to.col).is_multiple_of(3)));
    let steps = |pos: Pos| pos.neighbours().map(|to| (to, toll(to)));
    compare(criterion, name, (size, start), steps, |pos| pos == start.stride(Dir::East, distance));
}

fn main() {
    let mut criterion = gridwalk_testkit::brief_criterion();
    tolls(&mut criterion, "small costs, 141x141", 141, 9);
    tolls(&mut criterion, "small costs, 500x500", 500, 9);
    tolls(&mut criterion, "large costs, 141x141", 141, 1_000_000_000);
    runs(&mut criterion);
    turns(&mut criterion);
    tides(&mut criterion);
    tiny(&mut criterion, "huge space, 1 step", 1, 1);
    tiny(&mut criterion, "huge space, 5 steps", 5, 1);
    tiny(&mut criterion, "huge space, 5 dear steps", 5, 499_999_999);
    tiny(&mut criterion, "huge space, 50 steps", 50, 1);
    criterion.final_summary();
}
