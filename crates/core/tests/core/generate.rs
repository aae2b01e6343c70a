//! Floor plans.

use gridwalk_core::generate::{maze, seeded, snake, spiral};
use gridwalk_core::{Dir, Grid, Pos, Regions, Size};

fn drawn(plan: &Grid<bool>) -> Vec<String> {
    plan.map(|&is_open| if is_open { '.' } else { '#' }).rows().map(String::from_iter).collect()
}

#[test]
fn every_plan_is_a_tree_through_all_the_rooms() {
    for Pos { row: rows, col: cols } in Size::new(12, 12).positions() {
        let size = Size::new(rows, cols);
        for plan in [snake(size), spiral(size), maze(size, &mut seeded(3))] {
            let open = || plan.iter().filter(|cell| *cell.1).map(|cell| cell.0);
            let links = |dir| open().filter(|pos| plan.get(pos.step(dir)) == Some(&true)).count();
            assert_eq!(Regions::new(&plan).size_at(Pos::ORIGIN), open().count());
            assert_eq!(links(Dir::East) + links(Dir::South), open().count().saturating_sub(1));
            assert!(plan.iter().all(|(pos, &is_open)| is_open || (pos.row | pos.col) % 2 == 1));
        }
    }
}

#[test]
fn corridors_wind_as_they_are_named() {
    assert_eq!(drawn(&snake(Size::new(5, 5))), [".....", "####.", ".....", ".####", "....."]);
    assert_eq!(drawn(&spiral(Size::new(5, 5))), [".....", "####.", "...#.", ".###.", "....."]);
}

#[test]
fn a_seed_decides_the_maze() {
    let [first, again, other] = [1, 1, 2].map(|seed| maze(Size::new(15, 15), &mut seeded(seed)));
    assert_eq!(first, again);
    assert_ne!(first, other);
}
