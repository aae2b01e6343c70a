//! The sweep against the plain search, with no limits to make it give up.

use fearless_simd::{Level, dispatch};
use gridwalk_core::{Dir, Grid, Pos, Size};
use gridwalk_testkit::{seeded, simd_levels};
use proptest::prelude::*;
use proptest::sample::select;

use super::{Effort, GaveUp, Lane, Schedule, Sweep, least_cost};
use crate::generate::{Shape, kitchen};
use crate::rules::cost_of_leaving;
use crate::{Kitchen, dijkstra};

/// Checks that every instruction set and orientation gives the same route, at the right cost.
fn assert_exact_in<T: Lane>(kitchen: &Kitchen, expected: Option<u64>) {
    for transpose in [false, true] {
        let route_at = |level: Level| dispatch!(level, simd => Sweep::<T, _>::new(simd, kitchen, transpose).cheapest_moves());
        let route = route_at(Level::new());
        assert_eq!(route.as_deref().map(|moves| replay(kitchen, moves)), expected, "{kitchen}");
        for level in simd_levels() {
            assert_eq!(route_at(level), route, "{level:?}, transposed: {transpose}\n{kitchen}");
        }
    }
}

fn replay(kitchen: &Kitchen, moves: &[Dir]) -> u64 {
    let (mut pos, mut cost) = (kitchen.chef(), 0);
    for (time, &heading) in moves.iter().enumerate() {
        cost += u64::from(cost_of_leaving(kitchen.is_smoky(pos, time)));
        pos = pos.step(heading);
        assert!(kitchen.floor()[pos]);
    }
    assert_eq!(pos, kitchen.fridge());
    cost
}

/// Checks both widths of lane, and the search that takes over from the sweep.
fn assert_exact(kitchen: &Kitchen) {
    let expected = kitchen.least_cost_by_search();
    assert_eq!(least_cost(kitchen, Level::new(), Effort::UNLIMITED), Ok(expected), "{kitchen}");
    assert_exact_in::<u16>(kitchen, expected);
    if Schedule::new(kitchen.phases()).fits::<u8>() {
        assert_exact_in::<u8>(kitchen, expected);
    }
    if kitchen.phases() <= dijkstra::MAX_PHASES {
        assert_eq!(dijkstra::least_cost(kitchen), expected, "{kitchen}");
    }
}

fn kitchens(
    rows: impl Strategy<Value = usize>,
    cols: impl Strategy<Value = usize>,
    periods: impl Strategy<Value = usize>,
) -> impl Strategy<Value = Kitchen> {
    (select(&Shape::ALL), rows, cols, periods, any::<u64>()).prop_filter_map(
        "one cell",
        |(shape, rows, cols, period, seed)| {
            kitchen(shape, Size::new(rows, cols), period, seed).ok()
        },
    )
}

/// A row's lanes take two columns each, and a vector has from 8 to 64 lanes.
fn around_a_vector_edge() -> impl Strategy<Value = usize> {
    (1..=16_usize, 0..8_usize).prop_map(|(vectors, offset)| 16 * vectors + offset - 4)
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn small_kitchens(kitchen in kitchens(1..9_usize, 1..9_usize, 1..13_usize)) {
        assert_exact(&kitchen);
    }

    #[test]
    fn sides_around_each_multiple_of_the_lanes(
        kitchen in prop_oneof![
            kitchens(1..8_usize, around_a_vector_edge(), 1..13_usize),
            kitchens(around_a_vector_edge(), 1..8_usize, 1..13_usize),
        ],
    ) {
        assert_exact(&kitchen);
    }

    #[test]
    fn periods_around_each_multiple_of_the_lanes(
        kitchen in kitchens(1..8_usize, 1..40_usize, around_a_vector_edge()),
    ) {
        assert_exact(&kitchen);
    }

    #[test]
    fn routes_long_enough_to_be_deferred(
        kitchen in prop_oneof![
            kitchens(1..6_usize, 200..900_usize, 1..24_usize),
            kitchens(200..900_usize, 1..6_usize, 1..24_usize),
            kitchens(25..60_usize, 25..60_usize, 1..24_usize),
        ],
    ) {
        assert_exact(&kitchen);
    }

    #[test]
    fn kitchens_that_may_have_no_route(
        kitchen in kitchens(2..30_usize, 2..70_usize, 1..9_usize),
        spacing in 2..30_usize,
    ) {
        let (chef, fridge) = (kitchen.chef(), kitchen.fridge());
        let is_cut = |pos: Pos| (pos.row + pos.col).is_multiple_of(spacing);
        let is_spared = |pos| pos == chef || pos == fridge || !is_cut(pos);
        let floor = Grid::from_fn(kitchen.size(), |pos| kitchen.floor()[pos] && is_spared(pos));
        assert_exact(&Kitchen::new(floor, kitchen.smoke().clone(), chef, fridge).unwrap());
    }
}

#[test]
fn periods_around_the_longest_that_narrow_lanes_take() {
    for period in (215..=225).chain(438..=444) {
        let kitchen = kitchen(Shape::CorridorThick, Size::new(21, 40), period, 1).unwrap();
        let (floor, smoke) = (kitchen.floor().clone(), kitchen.smoke().clone());
        assert_exact(&Kitchen::new(floor, smoke, Pos::ORIGIN, Pos::new(20, 0)).unwrap());
    }
}

/// Walks down a corridor whose first rows are `clear`. Every cell after them is smoky.
fn assert_survives_smoke(moves: usize, clear: usize, period: usize) {
    let size = Size::new(moves + 1, 1);
    let smoke = Grid::from_fn(Size::new(size.rows, period), |pos| pos.row >= clear);
    let corridor = Kitchen::new(Grid::filled(size, true), smoke, Pos::ORIGIN, size.last()).unwrap();
    let expected = Ok(Some((clear + 3 * (moves - clear)) as u64));
    for level in simd_levels() {
        assert_eq!(
            least_cost(&corridor, level, Effort::UNLIMITED),
            expected,
            "{level:?}, K = {period}"
        );
    }
}

#[test]
fn no_budget_runs_out_or_overflows_at_any_period() {
    for period in 1..=260 {
        // The clear rows vary how much budget is left at a checkpoint.
        assert_survives_smoke(300, period % 32, period);
    }
}

#[test]
fn long_routes_cost_more_than_any_lane_holds() {
    assert_survives_smoke(70_000, 0, 3);
}

/// A ring whose near side is smoky and whose far side, 4 moves longer, is clear.
fn two_corridors(length: usize) -> Kitchen {
    let size = Size::new(3, length);
    let floor = Grid::from_fn(size, |pos| pos.row != 1 || pos.col == 0 || pos.col == length - 1);
    let smoke = Grid::from_fn(Size::new(3, 1), |pos| pos.row == 0);
    Kitchen::new(floor, smoke, Pos::ORIGIN, Pos::new(0, length - 1)).unwrap()
}

#[test]
fn routes_may_differ_by_more_than_any_lane_holds() {
    for length in (100..=300).step_by(10).chain([70_000]) {
        assert_exact(&two_corridors(length));
    }
}

#[test]
fn a_period_may_be_longer_than_any_lane_holds() {
    for seed in 0..8 {
        assert_exact(&kitchen(Shape::OpenThick, Size::new(2, 3), 65_537, seed).unwrap());
    }
}

#[test]
fn the_sweep_gives_up_when_its_effort_is_spent() {
    let effort = Effort { updates: 100, updates_per_cell: 0 };
    assert_eq!(least_cost(&two_corridors(100), Level::new(), effort), Err(GaveUp));
}
