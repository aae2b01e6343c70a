//! Which solver takes a kitchen. Each is exact, so the choice only affects speed and memory.

use std::ops::ControlFlow::Break;

use fearless_simd::Level;

use crate::Kitchen;
use crate::frontier::Frontier;
use crate::sweep::{self, Budget};

pub(crate) fn least_cost(kitchen: &Kitchen) -> Option<u64> {
    let rows = kitchen.size().rows;
    let states = kitchen.size().cells() * kitchen.period();
    let file_bytes = kitchen.size().cells() + kitchen.smoke().size().cells();

    // A short search can be over before the sweep has laid out its lanes.
    let mut frontier = Frontier::new(kitchen);
    if let Break(answer) = frontier.advance(32 + 2 * rows + file_bytes / 256) {
        return answer;
    }
    let budget = Budget {
        bytes: (5 * states).saturating_sub(3 * file_bytes) + (8 << 20),
        visits: 1024 + file_bytes / 4,
        visits_per_state: 3,
    };
    sweep::least_cost(kitchen, Level::new(), budget).unwrap_or_else(|_| frontier.finish())
}
