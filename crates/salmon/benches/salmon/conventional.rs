//! The usual good solution: Dijkstra's search on buckets, with an array of costs.

use std::mem;

use gridwalk_salmon::{Kitchen, Pos, Size};

pub fn least_cost(kitchen: &Kitchen) -> Option<u64> {
    let (Size { rows, cols }, period) = (kitchen.size(), kitchen.period());
    let slot = |pos: Pos, time: usize| (time * rows + pos.row) * cols + pos.col;
    let mut known = vec![u32::MAX; rows * cols * period];
    known[slot(kitchen.chef(), 0)] = 0;
    // The states that cost as much as is spent so far, and those that cost 1, 2 and 3 more.
    let (mut now, mut ahead) = (vec![(kitchen.chef(), 0)], [const { Vec::new() }; 3]);

    for spent in 0.. {
        for (pos, time) in now.drain(..) {
            if pos == kitchen.fridge() {
                return Some(spent.into());
            }
            if known[slot(pos, time)] != spent {
                continue;
            }
            let toll = 1 + 2 * u32::from(kitchen.smoke().row(pos.row)[(pos.col + time) % period]);
            let time = Some(time + 1).filter(|&time| time < period).unwrap_or(0);
            for to in pos.neighbours() {
                if kitchen.floor().get(to) == Some(&true) && spent + toll < known[slot(to, time)] {
                    known[slot(to, time)] = spent + toll;
                    ahead[toll as usize - 1].push((to, time));
                }
            }
        }
        if ahead.iter().all(Vec::is_empty) {
            break;
        }
        mem::swap(&mut now, &mut ahead[0]);
        ahead.rotate_left(1);
    }
    None
}
