//! The catalogue of salmon's mistakes.

use gridwalk_puzzle::mistakes::{Change, ChangeTable, Mistake};

use super::{Order, Solver};
use crate::rules::{CLEAR, SMOKY};

const WAITS: Mistake = Mistake {
    id: "waits",
    message: "Your chef may stand still.",
    fix: "Give her four moves and no fifth: she can kill time only by stepping back and forth.",
};
const VISITED_KEY: Mistake = Mistake {
    id: "visited-key",
    message: "Your visited set leaves out the time.",
    fix: "Key it by the cell and the time modulo K.",
};
const BREADTH_FIRST: Mistake = Mistake {
    id: "breadth-first",
    message: "You find a route with the fewest steps, not one with the least cost.",
    fix: "Take the cheapest state first, from a heap that is ordered by cost.",
};
const NEVER_RETURNS: Mistake = Mistake {
    id: "never-returns",
    message: "Your chef cannot go back to a cell where she has been.",
    fix: "Let her step onto any cell but an obstacle, C and the one that she has just left included.",
};
const PAYS_ON_ENTRY: Mistake = Mistake {
    id: "pays-on-entry",
    message: "You price a step by the cell that it enters.",
    fix: "Look for smoke on the cell that the chef leaves, at the time when she leaves it.",
};
const SMOKE_DRIFT: Mistake = Mistake {
    id: "smoke-drift",
    message: "Your smoke is not where it should be.",
    fix: "Cell (r, c) is smoky at time t if smoke[r][(c + t) % K] is 1, and t starts at 0.",
};
const WRONG_PERIOD: Mistake = Mistake {
    id: "wrong-period",
    message: "Your smoke repeats after M steps, not K.",
    fix: "Take both the time and the smoke's column modulo K.",
};

const WITHOUT_TIME: Change = VISITED_KEY.form(VISITED_KEY.message);
const ON_ENTRY: Change = PAYS_ON_ENTRY.form(PAYS_ON_ENTRY.message);
const NO_STEP_BACK: Change =
    NEVER_RETURNS.form("Your chef never steps back to the cell that she has just left.");

/// A search that marks a cell as it queues it may keep a smoky step there and drop a clear one.
const ON_PUSH_SLACK: u64 = (SMOKY - CLEAR) as u64;

#[rustfmt::skip]
pub const CHANGES: ChangeTable<Solver> = ChangeTable(&[
    (WAITS.form(WAITS.message), |it| it.rules.may_wait = true),

    (WITHOUT_TIME, |it| it.key_period = Some(1)),
    (WITHOUT_TIME, |it| (it.key_period, it.slack) = (Some(1), ON_PUSH_SLACK)),

    (NEVER_RETURNS.form("Your chef never steps back onto C."), |it| it.rules.may_return = false),
    (NO_STEP_BACK, |it| it.may_step_back = false),
    (NO_STEP_BACK, |it| (it.may_step_back, it.key_period) = (false, it.key_period.or(Some(usize::MAX)))),

    (ON_ENTRY, |it| it.rules.pays_on_entry = true),
    (ON_ENTRY, |it| (it.rules.pays_on_entry, it.rules.head_start) = (true, 1)),

    (SMOKE_DRIFT.form("Your smoke drifts to the right, not to the left."), |it| it.rules.drift = -1),
    (SMOKE_DRIFT.form("Your smoke stands still."), |it| it.rules.drift = 0),
    (SMOKE_DRIFT.form("Your smoke is one step ahead of time."), |it| it.rules.head_start += 1),
    (SMOKE_DRIFT.form("Your smoke is one step behind time."), |it| it.rules.head_start -= 1),

    (WRONG_PERIOD.form("You take the time modulo M, not K."), |it| it.rules.clock_period = it.width),
    (WRONG_PERIOD.form("You take the smoke's column modulo M, not K."),
        |it| it.rules.smoke_period = it.width),
    (WRONG_PERIOD.form(WRONG_PERIOD.message),
        |it| (it.rules.clock_period, it.rules.smoke_period) = (it.width, it.width)),

    (BREADTH_FIRST.form(BREADTH_FIRST.message), |it| it.order = Order::FewestStepsCheapest),
]);
