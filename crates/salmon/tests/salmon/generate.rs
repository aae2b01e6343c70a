//! The generators keep their promises.

use std::collections::HashSet;

use gridwalk_salmon::generate::{Shape, kitchen};
use gridwalk_salmon::{KitchenError, Size};
use gridwalk_testkit::seeded;
use proptest::prelude::*;
use proptest::sample::select;

#[test]
fn impossible_sizes_are_refused_before_they_are_allocated() {
    for (rows, cols, period, error) in [
        (1, 1, 1, KitchenError::Misplaced),
        (0, 9, 1, KitchenError::Misplaced),
        (2, 2, 0, KitchenError::SmokeSize),
        (usize::MAX, 2, 1, KitchenError::TooManyCells),
        (1, 2, usize::MAX, KitchenError::TooManyCells),
        (1000, 1000, 251, KitchenError::TooManyStates),
    ] {
        assert_eq!(kitchen(Shape::Maze, Size::new(rows, cols), period, 0), Err(error));
    }
}

#[test]
fn a_seed_gives_the_same_bytes_everywhere() {
    let made = kitchen(Shape::Obstacles, Size::new(3, 8), 5, 1).unwrap();
    assert_eq!(made.to_string(), "3 8 5\n..C....R\n#.......\n###.....\n11111\n01101\n00100\n");
}

#[test]
fn shapes_have_different_names() {
    assert_eq!(HashSet::from(Shape::ALL.map(Shape::name)).len(), Shape::ALL.len());
}

#[test]
fn the_refrigerator_lies_in_every_direction() {
    let directions: HashSet<_> = (0..200)
        .map(|seed| kitchen(Shape::Open, Size::new(4, 4), 1, seed).unwrap())
        .map(|made| (made.chef(), made.fridge()))
        .map(|(chef, fridge)| (chef.row.cmp(&fridge.row), chef.col.cmp(&fridge.col)))
        .collect();
    assert_eq!(directions.len(), 8);
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn kitchens_have_a_route_and_read_back(
        shape in select(&Shape::ALL),
        (rows, cols, period) in (1..12_usize, 1..12_usize, 1..6_usize),
        seed: u64,
    ) {
        prop_assume!(rows * cols > 1);
        let made = kitchen(shape, Size::new(rows, cols), period, seed).unwrap();
        prop_assert_eq!((made.size(), made.period()), (Size::new(rows, cols), period));
        prop_assert!(made.least_cost_by_search().is_some());
        prop_assert_eq!(made.to_string().parse(), Ok(made));
    }
}
