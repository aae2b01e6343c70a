//! Regions, against `pathfinding`'s flood.

use gridwalk_core::generate::{self, maze, snake, spiral};
use gridwalk_core::{Grid, Pos, Regions, Size};
use gridwalk_testkit::seeded;
use pathfinding::prelude::bfs_reach;
use proptest::collection::vec;
use proptest::prelude::*;

fn plain_sizes<T: Eq>(grid: &Grid<T>) -> Grid<usize> {
    let mut sizes = Grid::filled(grid.size(), 0);
    for (seed, cell) in grid.iter() {
        if sizes[seed] == 0 {
            let equal =
                |pos: &Pos| pos.neighbours().into_iter().filter(|&it| grid.get(it) == Some(cell));
            let region: Vec<Pos> = bfs_reach(seed, equal).collect();
            for &pos in &region {
                sizes[pos] = region.len();
            }
        }
    }
    sizes
}

/// Asks about every cell twice, in an order that jumps about, and then for the whole grid.
#[track_caller]
fn assert_measured<T: Eq>(grid: &Grid<T>) {
    let (sizes, mut regions) = (plain_sizes(grid), Regions::new(grid));
    let mut order: Vec<Pos> = grid.size().positions().collect();
    order.sort_by_key(|pos| (pos.row * 7 + pos.col * 5 + 3) % 11);
    for &pos in order.iter().chain(&order) {
        assert_eq!(regions.size_at(pos), sizes[pos], "{pos:?}");
    }
    assert_eq!(regions.map(|_, size| size), sizes);
    assert_eq!(Regions::new(grid).map(|_, size| size), sizes);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn random_grids_are_measured(
        rows in 1..35_usize,
        cols in 1..35_usize,
        most in 1..12_u8,
        draws in vec(0..12_u8, 35 * 35),
    ) {
        let cell = |pos: Pos| draws[pos.row * cols + pos.col].min(most);
        assert_measured(&Grid::from_fn(Size::new(rows, cols), cell));
        assert_measured(&Grid::from_fn(Size::new(rows, cols), |pos| cell(pos) < most));
    }
}

#[test]
fn winding_regions_are_measured() {
    for size in [Size::new(64, 64), Size::new(41, 73), Size::new(300, 2), Size::new(2, 300)] {
        for plan in [snake(size), spiral(size), maze(size, &mut generate::seeded(1))] {
            assert_measured(&plan);
        }
    }
}

#[test]
fn cells_of_any_type_are_compared() {
    assert_measured(&Grid::from_fn(Size::new(9, 19), |pos| "x".repeat(pos.row * pos.col % 3)));
}

#[test]
fn there_is_no_region_outside_the_grid() {
    for size in [Size::new(3, 3), Size::new(0, 3), Size::new(3, 0)] {
        let grid = Grid::filled(size, 0);
        assert_eq!(Regions::new(&grid).size_at(Pos::new(0, 3)), 0);
        assert_measured(&grid);
    }
}
