//! The best of the usual solutions: Dijkstra's search with a bucket queue and an array of costs.

use gridwalk_salmon::{Kitchen, Pos, Size};

pub fn least_cost(kitchen: &Kitchen) -> Option<u64> {
    let (Size { rows, cols }, period) = (kitchen.size(), kitchen.period());
    let index = |pos: Pos, phase: usize| (phase * rows + pos.row) * cols + pos.col;
    let mut costs = vec![u32::MAX; rows * cols * period];
    let mut buckets = [vec![(kitchen.chef(), 0)], Vec::new(), Vec::new(), Vec::new()];
    costs[index(kitchen.chef(), 0)] = 0;

    let mut cost = 0;
    while !buckets.iter().all(Vec::is_empty) {
        while let Some((pos, phase)) = buckets[cost as usize % 4].pop() {
            if pos == kitchen.fridge() {
                return Some(cost.into());
            }
            if costs[index(pos, phase)] < cost {
                continue;
            }
            let is_smoky = kitchen.smoke().row(pos.row)[(pos.col + phase) % period];
            let after = cost + if is_smoky { 3 } else { 1 };
            let later = if phase + 1 < period { phase + 1 } else { 0 };
            for next in pos.neighbours() {
                if kitchen.floor().get(next) == Some(&true) && after < costs[index(next, later)] {
                    costs[index(next, later)] = after;
                    buckets[after as usize % 4].push((next, later));
                }
            }
        }
        cost += 1;
    }
    None
}
