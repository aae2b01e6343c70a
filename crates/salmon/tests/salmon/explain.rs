//! Routes replayed under the rules.

use std::collections::BTreeSet;

use gridwalk_salmon::explain::Route;
use gridwalk_salmon::generate::{Shape, kitchen};
use gridwalk_salmon::{Kitchen, Pos, Size};
use gridwalk_testkit::seeded;
use pathfinding::prelude::{bfs, bfs_reach};
use proptest::prelude::*;
use proptest::sample::select;

use crate::answers::noise;
use crate::oracle;

/// What `route` costs, if each of its steps is as it says.
fn replay(kitchen: &Kitchen, route: &Route) -> u64 {
    let (mut pos, mut total) = (kitchen.chef(), 0);
    for (time, step) in route.steps.iter().enumerate() {
        let is_smoky = kitchen.smoke().row(pos.row)[(pos.col + time) % kitchen.period()];
        total += if is_smoky { 3 } else { 1 };
        assert_eq!((step.from, step.is_smoky, step.total), (pos, is_smoky, total));
        pos = pos.step(step.heading);
        assert!(kitchen.floor()[pos]);
    }
    assert_eq!(pos, kitchen.fridge());
    total
}

fn assert_explained(kitchen: &Kitchen) {
    let explanation = kitchen.explain();
    assert_eq!(explanation.answer, oracle::least_cost(kitchen));
    let open = |pos: &Pos| {
        pos.neighbours().into_iter().filter(|&next| kitchen.floor().get(next) == Some(&true))
    };
    match explanation.route {
        Ok(route) => {
            assert_eq!(Some(replay(kitchen, &route)), explanation.answer);
            let shortest = bfs(&kitchen.chef(), open, |&pos| pos == kitchen.fridge()).unwrap();
            assert_eq!(route.fewest_moves + 1, shortest.len() as u64);
        }
        Err(walled_off) => {
            assert_eq!(explanation.answer, None);
            let reach = walled_off.reach.iter().filter(|(_, it)| **it).map(|(pos, _)| pos);
            assert!(reach.eq(bfs_reach(kitchen.chef(), open).collect::<BTreeSet<_>>()));
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn noise_is_explained(kitchen in noise()) {
        assert_explained(&kitchen);
    }

    #[test]
    fn every_shape_is_explained(
        shape in select(&Shape::ALL),
        (rows, cols, period) in (1..16_usize, 2..24_usize, 1..14_usize),
        seed: u64,
    ) {
        assert_explained(&kitchen(shape, Size::new(rows, cols), period, seed).unwrap());
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn long_routes_and_periods_are_explained(
        shape in select(&Shape::ALL),
        (rows, cols, period) in (1..5_usize, 60..200_usize, 15..300_usize),
        seed: u64,
    ) {
        assert_explained(&kitchen(shape, Size::new(rows, cols), period, seed).unwrap());
    }
}
