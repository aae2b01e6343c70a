//! Both public solvers, against known answers and against `pathfinding`.

use gridwalk_salmon::generate::{Shape, kitchen};
use gridwalk_salmon::{Grid, Kitchen, Pos, Size};
use gridwalk_testkit::seeded;
use proptest::prelude::*;
use proptest::sample::select;

use crate::oracle;

fn assert_costs(kitchen: &Kitchen, expected: Option<u64>) {
    assert_eq!(kitchen.least_cost(), expected, "{kitchen}");
    assert_eq!(kitchen.least_cost_by_search(), expected, "{kitchen}");
}

#[test]
fn the_published_samples() {
    for (text, answer) in [
        ("3 3 4\nC.#\n...\n..R\n0101\n1010\n1111\n", 4),
        ("3 3 2\nC.#\n...\n#.R\n01\n01\n01\n", 6),
        ("1 3 4\nC.R\n1001\n", 4),
    ] {
        assert_costs(&text.parse().unwrap(), Some(answer));
    }
}

#[test]
fn a_move_pays_for_the_cell_that_it_leaves() {
    assert_costs(&"2 1 1\nC\nR\n1\n0\n".parse().unwrap(), Some(3));
    assert_costs(&"2 1 1\nC\nR\n0\n1\n".parse().unwrap(), Some(1));
}

#[test]
fn stepping_back_onto_the_start_can_pay() {
    // Straight down costs 1 + 3 + 3 + 3. Two steps later, the way is clear.
    let text = "5 2 8\nC.\n.#\n.#\n.#\nR#\n00000000\n01000000\n00100000\n00010000\n00000000\n";
    assert_costs(&text.parse().unwrap(), Some(6));
}

#[test]
fn the_chef_may_not_wait() {
    // One step's wait would clear the way, but pacing takes two.
    assert_costs(&"4 1 2\nC\n.\n.\nR\n00\n01\n10\n00\n".parse().unwrap(), Some(7));
}

#[test]
fn a_walled_off_refrigerator_has_no_cost() {
    assert_costs(&"1 3 2\nC#R\n01\n".parse().unwrap(), None);
    assert_costs(&"2 2 1\nC#\n#R\n0\n0\n".parse().unwrap(), None);
}

#[test]
fn a_kitchen_on_which_the_sweep_gives_up_is_still_solved() {
    // A short period in a spiral leaves about one live lane to a vector.
    for seed in 0..4 {
        let kitchen = kitchen(Shape::Spiral, Size::new(201, 201), 3, seed).unwrap();
        assert_costs(&kitchen, oracle::least_cost(&kitchen));
    }
}

/// Any cell may be an obstacle, so there is often no route.
pub fn noise() -> impl Strategy<Value = Kitchen> {
    (1..7_usize, 2..12_usize, 1..10_usize).prop_flat_map(|(rows, cols, period)| {
        let grid = |size: Size, share| {
            prop::collection::vec(prop::bool::weighted(share), size.cells())
                .prop_map(move |cells| Grid::from_cells(size, cells).unwrap())
        };
        let place = || (0..rows, 0..cols).prop_map(|(row, col)| Pos::new(row, col));
        (grid(Size::new(rows, cols), 0.7), grid(Size::new(rows, period), 0.5), place(), place())
            .prop_filter_map("one place for both", |(mut floor, smoke, chef, fridge)| {
                (floor[chef], floor[fridge]) = (true, true);
                Kitchen::new(floor, smoke, chef, fridge).ok()
            })
    })
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn noise_agrees_with_pathfinding(kitchen in noise()) {
        assert_costs(&kitchen, oracle::least_cost(&kitchen));
    }

    #[test]
    fn periods_longer_than_any_route_agree_with_pathfinding(
        shape in select(&Shape::ALL),
        (rows, cols, period) in (1..6_usize, 2..9_usize, 100..300_usize),
        seed: u64,
    ) {
        let kitchen = kitchen(shape, Size::new(rows, cols), period, seed).unwrap();
        assert_costs(&kitchen, oracle::least_cost(&kitchen));
    }

    #[test]
    fn periods_of_one_and_two_agree_with_pathfinding(
        shape in select(&Shape::ALL),
        (rows, cols, period) in (15..50_usize, 15..50_usize, 1..=2_usize),
        seed: u64,
    ) {
        let kitchen = kitchen(shape, Size::new(rows, cols), period, seed).unwrap();
        assert_costs(&kitchen, oracle::least_cost(&kitchen));
    }

    #[test]
    fn every_shape_agrees_with_pathfinding(
        shape in select(&Shape::ALL),
        (rows, cols, period) in (2..24_usize, 1..24_usize, 1..12_usize),
        seed: u64,
    ) {
        let kitchen = kitchen(shape, Size::new(rows, cols), period, seed).unwrap();
        assert_costs(&kitchen, oracle::least_cost(&kitchen));
    }
}
