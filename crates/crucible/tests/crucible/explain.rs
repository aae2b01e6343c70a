//! Routes replayed, and arrival tables recomputed, a move at a time.

use std::collections::BTreeMap;

use gridwalk_crucible::explain::{Arrival, NoRoute, Run};
use gridwalk_crucible::generate::{Shape, city};
use gridwalk_crucible::{City, Dir, Grid, Pos, Runs, Size};
use gridwalk_testkit::seeded;
use pathfinding::prelude::dijkstra_all;
use proptest::prelude::*;
use proptest::sample::select;

use crate::answers::{any_runs, small_city};
use crate::oracle;

fn offset(dir: Dir) -> (isize, isize) {
    [(-1, 0), (0, 1), (1, 0), (0, -1)][dir as usize]
}

fn losses(text: &str, runs: Runs, heading: Dir) -> Vec<(usize, u64)> {
    let arrivals = text.parse::<City>().unwrap().explain(runs).unwrap().arrivals;
    arrivals.iter().filter(|it| it.heading == heading).map(|it| (it.run, it.loss)).collect()
}

fn assert_replays(city: &City, runs: Runs, route: &[Run], answer: u64) {
    let (mut state, mut total) = (oracle::START, 0);
    let place = |(row, col): (isize, isize)| Pos::new(row.cast_unsigned(), col.cast_unsigned());
    for run in route {
        assert_eq!(run.from, place(state.0));
        let before = total;
        for moves in 1..=run.length {
            let mut allowed = oracle::successors(city, runs, state);
            let wanted = (offset(run.heading), moves);
            let (next, loss) = allowed.find(|(it, _)| (it.1, it.2) == wanted).unwrap();
            (state, total) = (next, total + loss);
        }
        assert!(run.length >= runs.min());
        assert_eq!((run.loss, run.total), (total - before, total));
    }
    assert_eq!((place(state.0), total), (city.size().last(), answer));
}

fn assert_explained(city: &City, runs: Runs) {
    let explanation = city.explain(runs).unwrap();
    assert_eq!(explanation.answer, city.least_loss(runs));
    assert_eq!(explanation.route.is_ok(), explanation.answer.is_some());
    if let (Ok(route), Some(answer)) = (&explanation.route, explanation.answer) {
        assert_replays(city, runs, route, answer);
    }

    let goal = (city.size().rows.cast_signed() - 1, city.size().cols.cast_signed() - 1);
    let all = dijkstra_all(&oracle::START, |&state| oracle::successors(city, runs, state));
    let there = all.into_iter().filter(|((pos, ..), _)| *pos == goal);
    let expected: BTreeMap<_, _> =
        there.map(|((_, heading, run), (_, loss))| ((heading, run), loss)).collect();
    let entry = |&Arrival { heading, run, loss }| ((offset(heading), run), loss);
    assert_eq!(
        explanation.arrivals.iter().map(entry).collect::<Vec<_>>(),
        Vec::from_iter(expected)
    );
}

#[test]
fn the_samples_have_their_known_arrival_tables() {
    let first = include_str!("../../../../data/crucible/official-1.in");
    assert_eq!(losses(first, Runs::PART_1, Dir::East), [(1, 102), (2, 114), (3, 115)]);
    assert_eq!(losses(first, Runs::PART_1, Dir::South), [(1, 104), (2, 106), (3, 104)]);

    let second = include_str!("../../../../data/crucible/official-2.in");
    let east = (1..).zip([47, 55, 63, 71, 79, 87, 95, 183, 193, 203]);
    assert_eq!(losses(second, Runs::PART_2, Dir::East), east.collect::<Vec<_>>());
    assert_eq!(losses(second, Runs::PART_2, Dir::South), [(4, 111)]);
}

#[test]
fn each_lack_of_a_route_has_its_reason() {
    for (rows, cols, reason) in [
        (4, 9, NoRoute::NoRoomToRun(Dir::South)),
        (9, 2, NoRoute::NoRoomToRun(Dir::East)),
        (1, 7, NoRoute::NoRoomToTurn(Dir::East)),
        (7, 1, NoRoute::NoRoomToTurn(Dir::South)),
        (5, 7, NoRoute::NoChain),
    ] {
        let city = City::new(Grid::filled(Size::new(rows, cols), 1)).unwrap();
        assert_eq!(city.explain(Runs::new(4, 4).unwrap()).unwrap().route, Err(reason));
    }
}

#[test]
fn a_run_of_any_length_is_explained() {
    let line = City::new(Grid::filled(Size::new(1, 100_001), 1)).unwrap();
    let Ok(explanation) = line.explain(Runs::new(1, usize::MAX).unwrap());
    let (length, loss) = (100_000, 100_000);
    let run = Run { from: Pos::ORIGIN, heading: Dir::East, length, loss, total: loss };
    assert_eq!(explanation.route, Ok(vec![run]));
    assert_eq!(explanation.arrivals, [Arrival { heading: Dir::East, run: length, loss }]);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn short_runs_agree_with_a_move_by_move_solver(city in small_city(), runs in any_runs()) {
        assert_explained(&city, runs);
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn long_runs_agree_with_a_move_by_move_solver(
        shape in select(&Shape::ALL),
        (short, long, is_tall) in (1..8_usize, 34..110_usize, any::<bool>()),
        min in prop_oneof![4 => 1..5_usize, 1 => 25..34_usize],
        max in prop_oneof![4 => 33..45_usize, 1 => Just(usize::MAX)],
        seed: u64,
    ) {
        let short = short + min - 1;
        let size = if is_tall { Size::new(long, short) } else { Size::new(short, long) };
        assert_explained(&city(shape, size, seed).unwrap(), Runs::new(min, max).unwrap());
    }
}
