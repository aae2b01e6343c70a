//! Which solver takes a kitchen. Each is exact, so the choice only affects speed and memory.

use fearless_simd::Level;
use gridwalk_core::{Grid, Size};

use crate::rules::SMOKY;
use crate::sweep::{self, Budget, GaveUp};
use crate::{Kitchen, frontier};

/// The frontier goes through this many states while the sweep is still laying out one row.
const STATES_WORTH_A_ROW: usize = 32;

pub(crate) fn least_cost(kitchen: &Kitchen) -> Option<u64> {
    if let Some(trimmed) = without_distant_smoke(kitchen) {
        return least_cost(&trimmed);
    }
    // With one state to a cell, the routes worth following form a line, which fills no vector.
    if kitchen.lap() == 1 || kitchen.lap() * kitchen.size().cols < STATES_WORTH_A_ROW {
        return frontier::least_cost(kitchen);
    }
    let file_bytes = kitchen.size().cells() + kitchen.smoke().size().cells();
    let budget = Budget {
        // Five bytes for each state must also cover the file's text and the kitchen itself.
        bytes: (5 * kitchen.states()).saturating_sub(3 * file_bytes) + (8 << 20),
        visits: 1024 + file_bytes / 4,
        // What the frontier would spend.
        visits_per_state: 3,
    };
    sweep::least_cost(kitchen, Level::new(), budget)
        .unwrap_or_else(|GaveUp| frontier::least_cost(kitchen))
}

/// The kitchen with its pattern of smoke cut short, if the end comes too late to matter.
///
/// A shortest walk costs at most `SMOKY` for each cell, so with either pattern no cheapest route
/// takes more steps than that. Within the limits, what is left always fits the sweep's wider lanes.
fn without_distant_smoke(kitchen: &Kitchen) -> Option<Kitchen> {
    let size = kitchen.size();
    let period = size.cols + SMOKY as usize * size.cells();
    if kitchen.period() <= period {
        return None;
    }
    let smoke = Grid::from_fn(Size::new(size.rows, period), |pos| kitchen.smoke()[pos]);
    Kitchen::new(kitchen.floor().clone(), smoke, kitchen.chef(), kitchen.fridge()).ok()
}
