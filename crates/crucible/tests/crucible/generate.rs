//! The generators keep their promises.

use gridwalk_crucible::generate::{Shape, city};
use gridwalk_crucible::{CityError, Runs, Size};
use gridwalk_testkit::seeded;
use proptest::prelude::*;
use proptest::sample::select;

#[test]
fn a_size_past_the_limit_is_refused_before_it_is_allocated() {
    assert_eq!(city(Shape::Maze, Size::new(usize::MAX, 2), 0), Err(CityError::TooLarge));
    assert_eq!(city(Shape::Maze, Size::new(0, 2), 0), Err(CityError::Empty));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn cities_are_official_and_repeatable(
        shape in select(&Shape::ALL[..]),
        size in (1..40_usize, 1..40_usize).prop_map(|(rows, cols)| Size::new(rows, cols)),
        seed: u64,
    ) {
        let made = city(shape, size, seed).unwrap();
        prop_assert_eq!(made.size(), size);
        prop_assert!(!made.losses().cells().contains(&0));
        if size.rows.min(size.cols) > 4 {
            prop_assert!(made.least_loss(Runs::PART_1).and(made.least_loss(Runs::PART_2)).is_some());
        }
        prop_assert_eq!(city(shape, size, seed), Ok(made));
    }
}
