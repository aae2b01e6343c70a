//! Regions, against `pathfinding`'s flood fill.

use std::collections::BTreeSet;

use gridwalk_core::generate::{self, maze, snake, spiral};
use gridwalk_core::{Dir, Grid, Pos, Region, Regions, Size};
use gridwalk_testkit::seeded;
use pathfinding::prelude::bfs_reach;
use proptest::collection::vec;
use proptest::prelude::*;

/// Each region's cells in reading order, and the regions in order of their first cells.
fn plain_regions<T: Eq>(grid: &Grid<T>) -> Vec<BTreeSet<Pos>> {
    let (mut regions, mut seen) = (Vec::new(), BTreeSet::<Pos>::new());
    for (seed, cell) in grid.iter() {
        if !seen.contains(&seed) {
            let equal = |&pos: &Pos| grid.neighbours(pos).filter(|it| it.1 == cell).map(|it| it.0);
            let region: BTreeSet<Pos> = bfs_reach(seed, equal).collect();
            seen.extend(&region);
            regions.push(region);
        }
    }
    regions
}

/// An outline has as many sides as corners.
fn corners(cells: &BTreeSet<Pos>) -> usize {
    let is_corner = |&(pos, dir): &(Pos, Dir)| {
        let around = [pos + dir, pos + dir.right(), pos + dir + dir.right()];
        matches!(around.map(|it| cells.contains(&it)), [false, false, _] | [true, true, false])
    };
    cells.iter().flat_map(|&pos| Dir::ALL.map(|dir| (pos, dir))).filter(is_corner).count()
}

#[track_caller]
fn assert_measured<T: Eq>(grid: &Grid<T>) {
    let (plain, map) = (plain_regions(grid), grid.regions());
    let mut labels = Grid::filled(grid.size(), 0);
    assert_eq!(map.count(), plain.len());
    for (region, cells) in map.iter().zip(&plain) {
        let edges = cells.iter().flat_map(|pos| pos.neighbours()).filter(|it| !cells.contains(it));
        assert!(region.cells().eq(cells.iter().copied()));
        assert_eq!((region.area(), region.perimeter()), (cells.len(), edges.count()));
        assert_eq!((Some(&region.first()), region.sides()), (cells.first(), corners(cells)));
        for &pos in cells {
            labels[pos] = region.label();
            assert_eq!(map.at(pos).map(Region::label), Some(region.label()));
        }
    }
    assert_eq!(map.labels(), labels);
    assert_sizes(grid, &labels.map(|&label| plain[label].len()));
}

/// Asks about every cell twice, in an order that jumps about, and then for the whole grid.
#[track_caller]
fn assert_sizes<T: Eq>(grid: &Grid<T>, sizes: &Grid<usize>) {
    let mut regions = Regions::new(grid);
    let mut order: Vec<Pos> = grid.size().positions().collect();
    order.sort_by_key(|pos| (pos.row * 7 + pos.col * 5 + 3) % 11);
    for &pos in order.iter().chain(&order) {
        assert_eq!(regions.size_at(pos), sizes[pos], "{pos:?}");
    }
    assert_eq!(regions.map(|_, size| size), *sizes);
    assert_eq!(Regions::new(grid).map(|_, size| size), *sizes);
}

proptest! {
    #![proptest_config(seeded(100))]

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
        assert!(grid.regions().at(Pos::new(0, 3)).is_none());
        assert_measured(&grid);
    }
}
