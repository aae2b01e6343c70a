//! Which solver takes a kitchen. Each is exact, so the choice only affects speed and memory.

use fearless_simd::Level;

use crate::sweep::{self, Budget, GaveUp};
use crate::{Kitchen, frontier};

/// The frontier goes through this many states while the sweep is still laying out one row.
const STATES_WORTH_A_ROW: usize = 32;

pub(crate) fn least_cost(kitchen: &Kitchen) -> Option<u64> {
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
