//! The kernel against the plain search, at every SIMD level.

use gridwalk_core::generate::seeded as random_from;
use gridwalk_core::{Grid, Size};
use gridwalk_testkit::{seeded, simd_levels};
use proptest::prelude::*;
use proptest::sample::select;
use rand::seq::IndexedRandom;

use super::{RunTooLong, least_loss};
use crate::generate::{self, Shape};
use crate::{City, Runs};

#[track_caller]
fn assert_agrees(city: &City, runs: Runs) {
    let expected = city.least_loss_by_search(runs);
    for level in simd_levels() {
        assert_eq!(least_loss(level, city.losses(), runs), Ok(expected), "{runs} at {level:?}");
    }
}

/// Lengths around the multiples of both lane counts and of a tile's height, and all small ones.
fn side() -> impl Strategy<Value = usize> {
    prop_oneof![
        1..14_usize,
        (1..=8_usize, 0..3_usize).prop_map(|(times, over)| 16 * times - 1 + over)
    ]
}

/// The generators' shapes, also with free cells, and noise from lopsided sets of digits.
fn city(size: impl Strategy<Value = (usize, usize)>) -> impl Strategy<Value = City> {
    let digits = select(vec![[0, 0, 9, 9], [0, 9, 9, 9], [0, 0, 0, 1], [8, 8, 9, 9]]);
    (size, select(&Shape::ALL[..]), digits, 0..4, any::<u64>()).prop_map(
        |((rows, cols), shape, digits, variant, seed)| {
            let size = Size::new(rows, cols);
            let (city, mut random) =
                (generate::city(shape, size, seed).unwrap(), random_from(seed));
            match variant {
                0 => City::new(Grid::from_fn(size, |_| *digits.choose(&mut random).unwrap())),
                1 => City::new(city.losses().map(|&loss| if loss == 1 { 0 } else { loss })),
                _ => Ok(city),
            }
            .unwrap()
        },
    )
}

fn runs(min: impl Strategy<Value = usize>, more: usize) -> impl Strategy<Value = Runs> {
    (min, 0..=more).prop_map(|(min, more)| Runs::new(min, min + more).unwrap())
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn both_parts(city in city((side(), side()))) {
        assert_agrees(&city, Runs::PART_1);
        assert_agrees(&city, Runs::PART_2);
    }

    #[test]
    fn short_runs(city in city((side(), side())), runs in runs(1..9_usize, 9)) {
        assert_agrees(&city, runs);
    }

    #[test]
    fn long_runs(city in city((side(), side())), runs in runs(prop_oneof![1..6_usize, 6..80_usize], 100)) {
        assert_agrees(&city, runs);
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn losses_past_sixteen_bits(
        city in city(prop_oneof![(2..9_usize, 9000..16000_usize), (9000..16000_usize, 2..12_usize)]),
        runs in runs(1..4_usize, 60),
    ) {
        assert_agrees(&city, Runs::PART_1);
        assert_agrees(&city, runs);
    }
}

/// Free cells along the top and down the right side, so that the best route is two long runs.
fn highway(size: Size) -> City {
    let is_free = |row, col| row == 0 || col == size.cols - 1;
    City::new(Grid::from_fn(size, |pos| if is_free(pos.row, pos.col) { 0 } else { 9 })).unwrap()
}

#[test]
fn a_run_is_found_however_long() {
    for (rows, cols) in [(3, 700), (700, 3), (300, 20), (150, 150)] {
        for max in [29, 30, 148, 149, 698, 699, usize::MAX] {
            assert_agrees(&highway(Size::new(rows, cols)), Runs::new(1, max).unwrap());
        }
    }
}

#[test]
fn a_run_too_long_for_a_lane_is_left_to_the_relay() {
    let (city, runs) = (highway(Size::new(2, 4000)), Runs::new(1, 4000).unwrap());
    assert_eq!(least_loss(simd_levels()[0], city.losses(), runs), Err(RunTooLong));
    assert_eq!(city.least_loss(runs), Some(0));
}
