//! Each kind of general search beside its counterpart in `pathfinding`.
//!
//! Both libraries get the same successors, must agree on the answer, and start afresh each time.
//! Every search also runs on hashed states.

use std::fmt::Debug;
use std::hash::Hash;
use std::hint::black_box;

use criterion::Criterion;
use gridwalk_core::generate::{maze, seeded};
use gridwalk_core::{Axes, Axis, Counter, Dir, Dirs, Grid, Pos, Search, Size};
use pathfinding::prelude as pathfinding;
use rand::RngExt;

/// Times an expression on a search of the space, the same on a hashed search, and `theirs`.
macro_rules! compare {
    ($criterion:expr, $name:expr, $space:expr, |$search:ident| $ours:expr, $theirs:expr) => {
        let numbered = || {
            let mut $search = Search::new(black_box($space));
            $ours
        };
        let hashed = || {
            let mut $search = Search::hashed();
            $ours
        };
        let sides: [(_, &dyn Fn() -> _); _] =
            [("gridwalk", &numbered), ("hashed", &hashed), ("pathfinding", &|| $theirs)];
        time($criterion, &$name, &sides);
    };
}

fn time<A: Debug + PartialEq>(
    criterion: &mut Criterion,
    name: &str,
    sides: &[(&str, &dyn Fn() -> A)],
) {
    let mut group = criterion.benchmark_group(format!("search/{name}"));
    let expected = sides[sides.len() - 1].1();
    for (side, run) in sides {
        assert_eq!(run(), expected, "{name}: {side}");
        group.bench_function(*side, |bencher| bencher.iter(run));
    }
}

/// `pathfinding` adds costs in the type that it is given, and ours are totalled in 64 bits.
fn widened<T>(steps: impl IntoIterator<Item = (T, u32)>) -> impl Iterator<Item = (T, u64)> {
    steps.into_iter().map(|(to, cost)| (to, cost.into()))
}

fn dijkstra<
    S: gridwalk_core::Space<State: Eq + Hash> + Copy,
    I: IntoIterator<Item = (S::State, u32)>,
>(
    criterion: &mut Criterion,
    name: &str,
    (space, start): (S, S::State),
    steps: impl Fn(S::State) -> I,
    is_goal: impl Fn(S::State) -> bool,
) {
    compare!(
        criterion,
        format!("dijkstra/{name}"),
        space,
        |search| search
            .dijkstra([start], &steps, &is_goal)
            .map(|it| with_route(it.route(), it.cost())),
        pathfinding::dijkstra(&start, |&it| widened(steps(it)), |&it| is_goal(it))
            .map(|(route, cost)| with_route(route, cost))
    );
}

/// Routes that tie may differ, so a route is built but only its cost is compared.
fn with_route<T>(route: Vec<T>, cost: u64) -> u64 {
    black_box(route);
    cost
}

/// Corner to corner over open cells, a step at a time.
fn unweighted(criterion: &mut Criterion, name: &str, open: &Grid<bool>) {
    let (size, start) = (open.size(), Pos::ORIGIN);
    let steps = |pos: Pos| open.neighbours(pos).filter(|it| *it.1).map(|it| it.0);
    compare!(
        criterion,
        format!("breadth_first/{name}"),
        size,
        |search| search
            .breadth_first([start], steps, |it| it == size.last())
            .map(|it| it.route().len()),
        pathfinding::bfs(&start, |&it| steps(it), |&it| it == size.last()).map(|route| route.len())
    );
    compare!(
        criterion,
        format!("reachable/{name}"),
        size,
        |search| search.reachable([start], steps).count(),
        pathfinding::bfs_reach(start, |&it| steps(it)).count()
    );
    compare!(
        criterion,
        format!("distances/{name}"),
        size,
        |search| search.distances([start], steps).iter().map(|it| it.1).sum::<u64>(),
        pathfinding::dijkstra_all(&start, |&it| steps(it).map(|to| (to, 1_u64)))
            .values()
            .map(|it| it.1)
            .sum()
    );
}

/// Corner to corner, paying each cell's toll to enter it.
fn tolls(criterion: &mut Criterion, rows: usize, most: u32) {
    let (size, start, mut random) = (Size::new(rows, rows), Pos::ORIGIN, seeded(1));
    let tolls = Grid::from_fn(size, |_| random.random_range(1..=most));
    let steps = |pos: Pos| tolls.neighbours(pos).map(|(to, &toll)| (to, toll));
    let (is_goal, estimate) =
        (|pos| pos == size.last(), |pos: Pos| pos.distance(size.last()) as u64);
    let name = format!("tolls to {most}, {rows}x{rows}");
    dijkstra(criterion, &name, (size, start), steps, is_goal);
    compare!(
        criterion,
        format!("a_star/{name}"),
        size,
        |search| search
            .a_star([start], steps, estimate, is_goal)
            .map(|it| with_route(it.route(), it.cost())),
        pathfinding::astar(&start, |&it| widened(steps(it)), |&it| estimate(it), |&it| is_goal(it))
            .map(|(route, cost)| with_route(route, cost))
    );
    compare!(
        criterion,
        format!("costs/{name}"),
        size,
        |search| search.costs([start], steps).iter().map(|it| it.1).sum::<u64>(),
        pathfinding::dijkstra_all(&start, |&it| widened(steps(it))).values().map(|it| it.1).sum()
    );
    let all_best =
        || pathfinding::astar_bag(&start, |&it| widened(steps(it)), |_| 0, |&it| is_goal(it));
    // On a larger grid, `astar_bag` would have millions of routes to list.
    if rows < 100 {
        compare!(
            criterion,
            format!("count_best_routes/{name}"),
            size,
            |search| search.count_best_routes([start], steps, is_goal).ok(),
            all_best().map(|(routes, _)| routes.count() as u64)
        );
    }
    // `astar_bag` lists routes one by one, so it is timed only up to the first.
    compare!(
        criterion,
        format!("best_routes/{name}"),
        size,
        |search| search.best_routes([start], steps, is_goal).map(|it| it.cost),
        all_best().and_then(|(mut routes, cost)| Some(with_route(routes.next()?, cost)))
    );
}

/// Tolls, with a turn after every straight run of one to three cells.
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
    dijkstra(criterion, "runs", start, steps, |(pos, _)| pos == size.last());
}

/// A maze in which a step costs 1 and a turn 1000.
fn turns(criterion: &mut Criterion) {
    let size = Size::new(141, 141);
    let open = maze(size, &mut seeded(1));
    let steps = |(pos, dir): (Pos, Dir)| {
        let ahead = (open.get(pos.step(dir)) == Some(&true)).then_some(((pos.step(dir), dir), 1));
        [((pos, dir.left()), 1000), ((pos, dir.right()), 1000)].into_iter().chain(ahead)
    };
    let (space, start) = ((size, Dirs), (Pos::ORIGIN, Dir::East));
    let is_goal = |(pos, _)| pos == size.last();
    dijkstra(criterion, "turns", (space, start), steps, is_goal);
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
    dijkstra(criterion, "tides", start, steps, |(pos, _)| pos == size.last());
}

/// A search that reaches about 2 × `distance`² of a billion cells.
fn huge_space(criterion: &mut Criterion, distance: usize) {
    let (size, start) = (Size::new(1 << 15, 1 << 15), Pos::new(1000, 1000));
    let toll = |to: Pos| 1 + u32::from((to.row ^ to.col).is_multiple_of(3));
    let steps = |pos: Pos| pos.neighbours().map(|to| (to, toll(to)));
    let is_goal = |pos| pos == start.stride(Dir::East, distance);
    let name = format!("huge space, {distance} steps");
    dijkstra(criterion, &name, (size, start), steps, is_goal);
    compare!(
        criterion,
        format!("breadth_first/{name}"),
        size,
        |search| search.breadth_first([start], Pos::neighbours, is_goal).map(|it| it.route().len()),
        pathfinding::bfs(&start, |it| it.neighbours(), |&it| is_goal(it)).map(|route| route.len())
    );
}

/// The routes that go only east and south, across a strip with a few walls.
fn counts(criterion: &mut Criterion, size: Size) {
    let (start, is_goal) = (Pos::ORIGIN, |pos| pos == size.last());
    let open = Grid::from_fn(size, |pos| (pos.row * 5 + pos.col * pos.col) % 11 != 7);
    let steps = |pos: Pos| {
        [pos + Dir::East, pos + Dir::South].into_iter().filter(|&to| open.get(to) == Some(&true))
    };
    compare!(
        criterion,
        format!("count_routes/{}x{}", size.rows, size.cols),
        size,
        |search| search.count_routes([start], steps, is_goal).ok(),
        u64::try_from(pathfinding::count_paths(start, |&it| steps(it), |&it| is_goal(it))).ok()
    );
}

/// Sorting a stack of pancakes by flips, whose states are vectors and so can only be hashed.
fn pancakes(criterion: &mut Criterion) {
    let start = vec![2_u8, 0, 4, 6, 3, 5, 1];
    let flip = |stack: &[u8], count: usize| {
        let mut stack = stack.to_vec();
        stack[..count].reverse();
        stack
    };
    let flips = |stack: &Vec<u8>| [2, 3, 4, 5, 6, 7].map(|count| flip(stack, count));
    let ours = || {
        let mut search = Search::hashed();
        let found = search.breadth_first([start.clone()], |it| flips(&it), |it| it.is_sorted());
        found.map(|it| it.route().len())
    };
    let theirs = || pathfinding::bfs(&start, flips, |it| it.is_sorted()).map(|route| route.len());
    time(criterion, "breadth_first/pancakes", &[("hashed", &ours), ("pathfinding", &theirs)]);
}

fn main() {
    let mut criterion = gridwalk_testkit::brief_criterion();
    for rows in [37, 141, 500] {
        let (size, mut random) = (Size::new(rows, rows), seeded(1));
        let is_corner = |pos: Pos| pos.distance(Pos::ORIGIN).min(pos.distance(size.last())) < 4;
        let open = Grid::from_fn(size, |pos| is_corner(pos) || random.random_ratio(3, 4));
        unweighted(&mut criterion, &format!("open, {rows}x{rows}"), &open);
        tolls(&mut criterion, rows, 9);
    }
    unweighted(&mut criterion, "maze, 141x141", &maze(Size::new(141, 141), &mut seeded(1)));
    tolls(&mut criterion, 141, 1_000_000_000);
    runs(&mut criterion);
    turns(&mut criterion);
    tides(&mut criterion);
    for distance in [1, 5, 25, 50] {
        huge_space(&mut criterion, distance);
    }
    counts(&mut criterion, Size::new(36, 36));
    counts(&mut criterion, Size::new(6, 2000));
    pancakes(&mut criterion);
    criterion.final_summary();
}
