//! Every operation, at every SIMD level, against a grid of booleans.

use gridwalk_testkit::{seeded, simd_levels};
use pathfinding::prelude::bfs_reach;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::BitGrid;
use crate::{Grid, Offset, Pos, Size};

/// Two grids of one size, whose sides lie around the ends of words and blocks.
fn pairs() -> impl Strategy<Value = [Grid<bool>; 2]> {
    let sides = || prop_oneof![0..12_usize, select(&[32, 63, 64, 65, 128, 130, 512, 515][..])];
    let shapes = (sides(), sides()).prop_filter("too large", |(rows, cols)| rows * cols < 5000);
    shapes.prop_flat_map(|(rows, cols)| {
        let grid = move |share| {
            vec(proptest::bool::weighted(share), rows * cols)
                .prop_map(move |cells| Grid::from_cells(Size::new(rows, cols), cells).unwrap())
        };
        [0.01..0.5, 0.5..1.0].map(|shares| shares.prop_flat_map(grid))
    })
}

fn offsets() -> impl Strategy<Value = Offset> {
    let part = || prop_oneof![4 => -2..=2_isize, 2 => -140..140_isize, 1 => any::<isize>()];
    (part(), part()).prop_map(|(rows, cols)| Offset::new(rows, cols))
}

fn at_each_level(grid: &Grid<bool>) -> impl Iterator<Item = BitGrid> {
    simd_levels().into_iter().map(|level| BitGrid::from_grid(grid, |&cell| cell, level))
}

fn neighbours_in(grid: &Grid<bool>, pos: Pos, offsets: &[Offset]) -> usize {
    offsets.iter().filter(|&&by| grid.get(pos + by) == Some(&true)).count()
}

#[track_caller]
fn assert_holds(set: &BitGrid, cell: impl FnMut(Pos) -> bool) {
    let plain = Grid::from_fn(set.size(), cell);
    let mut inserted = BitGrid::new(set.size());
    inserted.extend(plain.find_all(&true));
    assert_eq!(set, &inserted);
    assert_eq!(set.to_grid(), plain);
    assert!(set.iter().eq(plain.find_all(&true)));
    assert_eq!(set.count(), plain.find_all(&true).count());
    assert_eq!(set.is_empty(), plain.find(&true).is_none());
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn sets_are_combined([a, b] in pairs()) {
        for (x, y) in at_each_level(&a).zip(at_each_level(&b)) {
            assert_holds(&(&x & &y), |pos| a[pos] && b[pos]);
            assert_holds(&(&x | &y), |pos| a[pos] || b[pos]);
            assert_holds(&(&x ^ &y), |pos| a[pos] ^ b[pos]);
            assert_holds(&(&x - y), |pos| a[pos] && !b[pos]);
            assert_holds(&!x, |pos| !a[pos]);
        }
    }

    #[test]
    fn any_series_of_moves_is_followed([_, first] in pairs(), moves in vec((0..6, offsets()), 1..6)) {
        let size = first.size();
        for mut set in at_each_level(&first) {
            for &(kind, by) in &moves {
                let old = set.to_grid();
                let near = |pos, offsets| old[pos] || neighbours_in(&old, pos, offsets) > 0;
                match kind {
                    0 => set.spread(),
                    1 => set.spread8(),
                    2 => set.shift(by),
                    _ => set.wrap(by),
                }
                assert_holds(&set, |pos| match kind {
                    0 => near(pos, &Offset::NEIGHBOURS),
                    1 => near(pos, &Offset::NEIGHBOURS8),
                    2 => old.get(pos - by) == Some(&true),
                    _ => old[size.wrap(pos - (size.wrap(Pos::ORIGIN + by) - Pos::ORIGIN))],
                });
            }
        }
    }

    #[test]
    fn neighbours_are_counted(
        [_, grid] in pairs(),
        offsets in vec(offsets(), 0..70),
        (low, high) in (0..12_usize, 0..18_usize),
    ) {
        let count = |pos| neighbours_in(&grid, pos, &offsets);
        for set in at_each_level(&grid) {
            let each = || offsets.iter().copied();
            assert_holds(&set.with_neighbours(each(), low..=high), |it| (low..=high).contains(&count(it)));
            assert_holds(&set.with_neighbours(each(), low..), |pos| count(pos) >= low);
            assert_holds(&set.with_neighbours(each(), ..high), |pos| count(pos) < high);
        }
    }

    #[test]
    fn a_flood_reaches_what_a_search_does([seeds, open] in pairs(), count in 0..4_usize) {
        let seeds: Vec<Pos> = seeds.find_all(&true).step_by(7).take(count).collect();
        let steps = |&pos: &Pos| open.neighbours(pos).filter(|it| *it.1).map(|it| it.0);
        let mut reached = Grid::filled(open.size(), false);
        seeds.iter().flat_map(|&seed| bfs_reach(seed, steps)).for_each(|pos| reached[pos] = true);

        let mut set = BitGrid::new(open.size());
        set.extend(seeds);
        set.flood(&open.bits(|&cell| cell));
        assert_holds(&set, |pos| reached[pos]);
    }
}

#[test]
fn single_cells_are_added_and_removed() {
    let (mut set, pos) = (BitGrid::new(Size::new(2, 70)), Pos::new(1, 3));
    assert_eq!([set.insert(pos), set.insert(pos), set.contains(pos)], [true, false, true]);
    assert!(!set.contains(Pos::new(0, 73)) && !set.remove(Pos::new(0, 73)));
    assert_eq!([set.remove(pos), set.remove(pos), set.contains(pos)], [true, false, false]);
}

#[test]
#[should_panic(expected = "a 2×3 bit grid cannot be combined with a 3×2 one")]
fn sets_of_different_sizes_are_not_combined() {
    let _ = BitGrid::new(Size::new(2, 3)) | BitGrid::new(Size::new(3, 2));
}
