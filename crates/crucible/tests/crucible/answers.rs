//! Both solvers against published answers and against the oracle.

use gridwalk_crucible::{City, Grid, Runs, Size};
use gridwalk_testkit::seeded;
use proptest::collection::vec;
use proptest::prelude::*;

use crate::oracle;

fn both_parts(text: &str) -> [Option<u64>; 2] {
    let city: City = text.parse().unwrap();
    [Runs::PART_1, Runs::PART_2].map(|runs| city.least_loss(runs))
}

#[test]
fn the_published_samples() {
    assert_eq!(
        both_parts(include_str!("../../../../data/crucible/official-1.in")),
        [Some(102), Some(94)]
    );
    assert_eq!(both_parts(include_str!("../../../../data/crucible/official-2.in"))[1], Some(71));
}

#[test]
fn a_single_block_loses_nothing() {
    assert_eq!(both_parts("7"), [Some(0), Some(0)]);
}

#[test]
fn a_single_line_is_one_run_or_no_route() {
    assert_eq!(both_parts("9123"), [Some(6), None]);
    assert_eq!(both_parts("9\n1\n2\n3\n4"), [None, Some(10)]);
}

#[test]
fn the_longest_line_is_one_run() {
    let city = City::new(Grid::filled(Size::new(1, 25_000_000), 9)).unwrap();
    assert_eq!(city.least_loss(Runs::new(1, 24_999_999).unwrap()), Some(9 * 24_999_999));
    assert_eq!(city.least_loss(Runs::new(1, 24_999_998).unwrap()), None);
}

#[test]
fn a_loss_past_sixteen_bits_is_exact() {
    // Ten thousand moves east take 3,334 runs, with one move sideways between each two.
    let city = City::new(Grid::filled(Size::new(2, 10_001), 9)).unwrap();
    assert_eq!(city.least_loss(Runs::PART_1), Some(9 * (10_000 + 3333)));
}

#[test]
fn the_longest_runs_that_can_be_asked_for_do_not_overflow() {
    let city = City::new(Grid::filled(Size::new(20, 40), 1)).unwrap();
    assert_eq!(city.least_loss(Runs::new(1, usize::MAX).unwrap()), Some(58));
    assert_eq!(city.least_loss(Runs::new(usize::MAX, usize::MAX).unwrap()), None);
}

pub fn small_city() -> impl Strategy<Value = City> {
    (1..14_usize, 1..14_usize).prop_flat_map(|(rows, cols)| {
        vec(prop_oneof![0..=9_u8, Just(1), Just(9)], rows * cols).prop_map(move |losses| {
            City::new(Grid::from_cells(Size::new(rows, cols), losses).unwrap()).unwrap()
        })
    })
}

pub fn any_runs() -> impl Strategy<Value = Runs> {
    let other =
        (1..7_usize, 0..12_usize).prop_map(|(min, more)| Runs::new(min, min + more).unwrap());
    prop_oneof![Just(Runs::PART_1), Just(Runs::PART_2), other]
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn both_solvers_agree_with_pathfinding(city in small_city(), runs in any_runs()) {
        let expected = oracle::least_loss(&city, runs);
        prop_assert_eq!(city.least_loss_by_search(runs), expected);
        prop_assert_eq!(city.least_loss(runs), expected);
    }

    #[test]
    fn a_city_reads_back_from_its_text(city in small_city()) {
        prop_assert_eq!(city.to_string().parse(), Ok(city));
    }
}
