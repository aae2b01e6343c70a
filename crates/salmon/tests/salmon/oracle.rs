//! The rules written a second time, for `pathfinding` to search.

use gridwalk_salmon::Kitchen;
use pathfinding::prelude::dijkstra;

pub fn least_cost(kitchen: &Kitchen) -> Option<u64> {
    let (floor, smoke, size) = (kitchen.floor(), kitchen.smoke(), kitchen.size());
    let period = smoke.size().cols;
    let moves = |&(row, col, time): &(usize, usize, usize)| {
        let cost = if smoke.row(row)[(col + time) % period] { 3_u64 } else { 1 };
        [(-1, 0), (1, 0), (0, -1), (0, 1)].into_iter().filter_map(move |(down, right)| {
            let (row, col) = (row.checked_add_signed(down)?, col.checked_add_signed(right)?);
            let is_floor = row < size.rows && col < size.cols && floor.row(row)[col];
            is_floor.then_some(((row, col, (time + 1) % period), cost))
        })
    };
    let (chef, fridge) = (kitchen.chef(), kitchen.fridge());
    let is_there = |&(row, col, _): &(usize, usize, usize)| (row, col) == (fridge.row, fridge.col);
    dijkstra(&(chef.row, chef.col, 0), moves, is_there).map(|(_, cost)| cost)
}
