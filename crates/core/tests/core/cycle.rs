//! Cycles, against a list of every state seen.

use std::iter;

use gridwalk_core::Cycle;
use gridwalk_testkit::seeded;
use proptest::prelude::*;

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_cycle_is_measured_summed_and_skipped(
        start in 0..100_u64,
        length in 1..100_u64,
        steps in 0..1000_usize,
    ) {
        let next = |state| if state + 1 == start + length { start } else { state + 1 };
        prop_assert_eq!(Cycle::find(0, next), Cycle { start, length });

        let states = iter::successors(Some(0), |&state| Some(next(state))).take(steps);
        let mut calls = 0;
        let sum = Cycle::sum(0, steps as u64, |state| {
            calls += 1;
            (next(state), state * state)
        });
        prop_assert_eq!(sum, states.map(|state| u128::from(state * state)).sum());
        prop_assert!(calls <= steps);

        let boxed = |state: Box<u64>| Box::new(next(*state));
        let expected = (0..steps).fold(0, |state, _| next(state));
        prop_assert_eq!(*Cycle::state_after(Box::new(0), steps as u64, boxed), expected);
    }
}

#[test]
fn the_largest_sum_is_exact() {
    let sum = Cycle::sum(false, u64::MAX, |state| (!state, u64::MAX));
    assert_eq!(sum, u128::from(u64::MAX).pow(2));
}

#[test]
fn a_sequence_that_never_repeats_is_summed_all_the_same() {
    assert_eq!(Cycle::sum(1, 1000, |number| (number + 1, number)), 500_500);
}
