//! Which solver takes a kitchen. Each is exact, so the choice only affects speed and memory.
//!
//! The vector [`sweep`] takes most kitchens. With K = 1 or 2 the tolls never change, so core's
//! [`Terrain`] does. [`dijkstra`] takes tiny kitchens, and those with a short period whose corridors
//! turn so often that the sweep's vectors are nearly empty.

use fearless_simd::Level;
use gridwalk_core::{Dir, Grid, Moves, Terrain};

use crate::rules::cost_of_leaving;
use crate::sweep::{self, Effort, GaveUp};
use crate::{Kitchen, dijkstra};

/// With fewer states than this, Dijkstra's search is done before the other solvers are set up.
const FEW_STATES: usize = 400;

pub(crate) fn least_cost(kitchen: &Kitchen) -> Option<u64> {
    let (cells, phases) = (kitchen.size().cells(), kitchen.phases());
    let effort = if phases > dijkstra::MAX_PHASES {
        Effort::UNLIMITED
    } else if cells * phases < FEW_STATES {
        return dijkstra::least_cost(kitchen);
    } else if phases == 1 {
        return terrain(&fixed_tolls(kitchen)).least_cost([kitchen.fridge()], kitchen.chef());
    } else {
        // The sweep may take about as long over each cell as Dijkstra's search would.
        Effort { updates: 1024 + cells / 4, updates_per_cell: 5 + phases / 2 }
    };
    sweep::least_cost(kitchen, Level::new(), effort)
        .unwrap_or_else(|GaveUp| dijkstra::least_cost(kitchen))
}

/// The moves of a cheapest route.
pub(crate) fn cheapest_moves(kitchen: &Kitchen) -> Option<Vec<Dir>> {
    if kitchen.phases() > 1 {
        return sweep::cheapest_moves(kitchen, Level::new());
    }
    let cells = terrain(&fixed_tolls(kitchen)).route([kitchen.fridge()], kitchen.chef())?.cells;
    cells.array_windows().rev().map(|&[to, from]| from.dir_to(to)).collect()
}

/// The toll for leaving each cell, or 0 for an obstacle, in a kitchen with one phase.
///
/// K is then 1 or 2, so the chef only ever meets one column of each row's smoke.
#[expect(clippy::cast_possible_truncation, reason = "a toll is 1 or 3")]
fn fixed_tolls(kitchen: &Kitchen) -> Grid<u8> {
    let mut tolls = kitchen.floor().map(|&is_floor| u8::from(is_floor));
    for (row, (cells, smoke)) in tolls.rows_mut().zip(kitchen.smoke().rows()).enumerate() {
        let toll = cost_of_leaving(smoke[kitchen.column_parity(row) % smoke.len()]) as u8;
        for cell in cells {
            *cell *= toll;
        }
    }
    tolls
}

/// A terrain charges for entering a cell, so it is crossed from the refrigerator to the chef.
fn terrain(tolls: &Grid<u8>) -> Terrain<'_, u8> {
    Terrain::weighted(tolls, Moves::Four).walls(|&toll| toll == 0)
}
