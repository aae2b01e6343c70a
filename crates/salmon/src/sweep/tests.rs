//! The sweep against the plain search, with no budget to make it give way to another solver.

use gridwalk_core::{Grid, Pos, Size};
use gridwalk_testkit::{seeded, simd_levels};
use proptest::prelude::*;
use proptest::sample::select;

use super::{Budget, GaveUp, least_cost, least_cost_in};
use crate::Kitchen;
use crate::generate::{Shape, kitchen};

const UNLIMITED: Budget = Budget { bytes: usize::MAX, visits: usize::MAX, visits_per_state: 0 };

/// Checks every instruction set, and every width of lane.
fn assert_exact(kitchen: &Kitchen) {
    let expected = Ok(kitchen.least_cost_by_search());
    for level in simd_levels() {
        assert_eq!(least_cost(kitchen, level, UNLIMITED), expected, "{level:?}\n{kitchen}");
        let wide = least_cost_in::<u16>(kitchen, level, UNLIMITED);
        assert_eq!(wide, expected, "{level:?}, 16 bits\n{kitchen}");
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
    fn widths_around_each_multiple_of_the_lanes(
        kitchen in kitchens(1..8_usize, around_a_vector_edge(), 1..13_usize),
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
    fn routes_long_enough_to_rest(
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

/// Walks down a corridor whose first rows are `clear`. Every step after them takes a breath.
fn assert_survives_smoke(moves: usize, clear: usize, period: usize) {
    let size = Size::new(moves + 1, 1);
    let smoke = Grid::from_fn(Size::new(size.rows, period), |pos| pos.row >= clear);
    let corridor = Kitchen::new(Grid::filled(size, true), smoke, Pos::ORIGIN, size.last()).unwrap();
    let expected = Ok(Some((clear + 3 * (moves - clear)) as u64));
    for level in simd_levels() {
        assert_eq!(least_cost(&corridor, level, UNLIMITED), expected, "{level:?}, K = {period}");
    }
}

#[test]
fn no_lane_runs_out_of_breath_or_overflows_at_any_period() {
    for period in 1..=260 {
        // The clear rows vary how much breath is left at a checkpoint.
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
fn a_period_too_long_for_any_lane_is_declined() {
    let kitchen = kitchen(Shape::Open, Size::new(2, 3), 65_537, 0).unwrap();
    for level in simd_levels() {
        assert_eq!(least_cost(&kitchen, level, UNLIMITED), Err(GaveUp));
    }
}

#[test]
fn a_budget_is_kept() {
    let kitchen = two_corridors(100);
    for level in simd_levels() {
        for budget in [Budget { bytes: 100, ..UNLIMITED }, Budget { visits: 100, ..UNLIMITED }] {
            assert_eq!(least_cost(&kitchen, level, budget), Err(GaveUp));
        }
    }
}
