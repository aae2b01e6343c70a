//! The catalogue of crucible's mistakes.

use gridwalk_core::Dir::{self, East, North, South, West};
use gridwalk_puzzle::Part;
use gridwalk_puzzle::mistakes::{Change, ChangeTable, Mistake};

use super::{Solver, Stride};
use crate::rules::State;

const LAST_RUN: Mistake = Mistake {
    id: "last-run",
    message: "Your last run has the wrong least length.",
    fix: "Check the run length when you reach the goal, just as you do before a turn.",
};
const FIRST_RUN: Mistake = Mistake {
    id: "first-run",
    message: "The limits on your first run are off by one.",
    fix: "Start with a run of 0 moves: standing on the first block is not a move.",
};
const FIRST_HEADING: Mistake = Mistake {
    id: "first-heading",
    message: "Your first run can head only one way.",
    fix: "Start the search with two states, one heading east and one heading south.",
};
const RUN_LENGTH: Mistake = Mistake {
    id: "run-length",
    message: "A limit on the length of your runs is off by one.",
    fix: "Count the first move after a turn as 1, and check each < and <= against that.",
};
const REVERSES: Mistake = Mistake {
    id: "reverses",
    message: "Your crucible may turn straight back.",
    fix: "Allow only a left or a right turn, and check the opposite of each heading.",
};
const NEVER_BACK: Mistake = Mistake {
    id: "never-back",
    message: "Your crucible misses detours that lead away from the goal.",
    fix: "Try all four headings, since going north or west can pay.",
};
const COUNTS_START: Mistake = Mistake {
    id: "counts-start",
    message: "You count the heat of the first block.",
    fix: "Start from a loss of 0, and pay for a block only on entering it.",
};
const STOPS_AT_GOAL: Mistake = Mistake {
    id: "stops-at-goal",
    message: "Your crucible cannot pass over the goal.",
    fix: "Go on from a state that is on the goal but may not stop there.",
};
const VISITED_KEY: Mistake = Mistake {
    id: "visited-key",
    message: "Your visited set takes different states for the same one.",
    fix: "Key it by the block, the heading and the length of the run, all three.",
};

const SHORT_LAST_RUN: Change =
    LAST_RUN.form("Your last run may be shorter than 4 moves.").in_part(Part::TWO);
const WITHOUT_RUN: Change = VISITED_KEY.form("Your visited set leaves out the length of the run.");
const WITHOUT_HEADING: Change = headless_key("Your visited set leaves out the heading.");
const BLOCK_ONLY: Change = headless_key("Your visited set holds only the block.");
const AXIS_AND_RUN: Change =
    VISITED_KEY.form("Your visited set cannot tell east from west, or north from south.");

/// A key without the heading is the same for the two start states, so one of them may be dropped.
const fn headless_key(message: &'static str) -> Change {
    Change { may_cause: Some(&FIRST_HEADING), ..VISITED_KEY.form(message) }
}

/// With the Manhattan distance as its estimate, A* may queue a state for a block before one that is
/// up to this much cheaper, if they come from opposite sides.
const A_STAR_SLACK: u64 = 2;

#[rustfmt::skip]
pub const CHANGES: ChangeTable<Solver> = ChangeTable(&[
    (SHORT_LAST_RUN, |it| it.rules.min_last_run = 1),
    (SHORT_LAST_RUN, |it| it.rules.min_last_run = 3),
    (LAST_RUN.form("Your last run must be one move longer than the rules ask."),
        |it| it.rules.min_last_run += 1),

    (FIRST_HEADING.form("Your first run always heads east."),
        |it| it.rules.first_move[South as usize] = None),
    (FIRST_HEADING.form("Your first run always heads south."),
        |it| it.rules.first_move[East as usize] = None),

    (FIRST_RUN.form("You count the start as a move, so your first run is one move too short."),
        |it| count_first_move(it, &[East, South], 2)),
    (FIRST_RUN.form("You count the start as a move east, so a first run that way is too short."),
        |it| count_first_move(it, &[East], 2)),
    (FIRST_RUN.form("You count the start as a move south, so a first run that way is too short."),
        |it| count_first_move(it, &[South], 2)),
    (FIRST_RUN.form("You do not count the first move, so your first run is one move too long."),
        |it| count_first_move(it, &[East, South], 0)),

    (RUN_LENGTH.form("Your runs may be one move too long."), |it| it.rules.max_run += 1),
    (RUN_LENGTH.form("Your longest run is one move too short."), |it| it.rules.max_run -= 1),
    (RUN_LENGTH.form("Your shortest run is one move too long."), |it| shift_runs(it, 1, 0)),
    (RUN_LENGTH.form("Your runs may be only 3 moves long.").in_part(Part::TWO),
        |it| shift_runs(it, -1, 0)),
    (RUN_LENGTH.form("Both limits on your runs are one too high."), |it| shift_runs(it, 1, 1)),
    (RUN_LENGTH.form("Both limits on your runs are one too low.").in_part(Part::TWO),
        |it| shift_runs(it, -1, -1)),
    (RUN_LENGTH.form("Every run but your first is one move too long."),
        |it| { shift_runs(it, 1, 1); count_first_move(it, &[East, South], 2); }),
    (RUN_LENGTH.form("You wait one move too long before you may turn."),
        |it| it.rules.min_run += 1),
    (RUN_LENGTH.form("You may turn after only 3 moves.").in_part(Part::TWO),
        |it| it.rules.min_run -= 1),

    (REVERSES.form(REVERSES.message), |it| it.rules.may_reverse = [true; 4]),
    (REVERSES.form("Your crucible may turn straight back when it heads north."),
        |it| it.rules.may_reverse[North as usize] = true),
    (REVERSES.form("Your crucible may turn straight back when it heads east."),
        |it| it.rules.may_reverse[East as usize] = true),
    (REVERSES.form("Your crucible may turn straight back when it heads south."),
        |it| it.rules.may_reverse[South as usize] = true),
    (REVERSES.form("Your crucible may turn straight back when it heads west."),
        |it| it.rules.may_reverse[West as usize] = true),

    (NEVER_BACK.form("Your crucible never moves north or west."),
        |it| it.rules.may_head = Dir::ALL.map(|dir| matches!(dir, East | South))),
    (NEVER_BACK.form("Your crucible never moves north."),
        |it| it.rules.may_head[North as usize] = false),
    (NEVER_BACK.form("Your crucible never moves west."),
        |it| it.rules.may_head[West as usize] = false),

    (COUNTS_START.form(COUNTS_START.message), |it| it.rules.pays_for_start = true),
    // The goal is a corner, so a route that may turn there could as well stop, unless its last run
    // has to be longer than the others.
    (Change { is_harmless_alone: true, ..STOPS_AT_GOAL.form(STOPS_AT_GOAL.message) },
        |it| it.rules.may_cross_goal = false),

    (WITHOUT_RUN,                        |it| visit(it, without_run, Stride::Move, 0)),
    (WITHOUT_RUN.in_part(Part::TWO),     |it| visit(it, without_run, Stride::Jump, 0)),
    (WITHOUT_HEADING,                    |it| visit(it, without_heading, Stride::Move, 0)),
    (WITHOUT_HEADING,                    |it| visit(it, without_heading, Stride::Move, A_STAR_SLACK)),
    (WITHOUT_HEADING.in_part(Part::TWO), |it| visit(it, without_heading, Stride::Jump, 0)),
    (AXIS_AND_RUN,                       |it| visit(it, axis_and_run, Stride::Move, 0)),
    (AXIS_AND_RUN.in_part(Part::TWO),    |it| visit(it, axis_and_run, Stride::Move, A_STAR_SLACK)),
    (WITHOUT_RUN,                        |it| visit(it, axis_only, Stride::Move, 0)),
    (BLOCK_ONLY,                         |it| visit(it, block_only, Stride::Move, 0)),
    (BLOCK_ONLY,                         |it| visit(it, block_only, Stride::Move, A_STAR_SLACK)),
    (BLOCK_ONLY.in_part(Part::TWO),      |it| visit(it, block_only, Stride::Jump, 0)),
    (BLOCK_ONLY,                         |it| visit(it, block_only, Stride::Run, 0)),
]);

/// Makes a first move towards one of `dirs` count as this many.
fn count_first_move(solver: &mut Solver, dirs: &[Dir], count: usize) {
    for &dir in dirs {
        let first = &mut solver.rules.first_move[dir as usize];
        *first = first.and(Some(count));
    }
}

fn shift_runs(Solver { rules, .. }: &mut Solver, least: isize, most: isize) {
    rules.min_run = rules.min_run.saturating_add_signed(least);
    rules.min_last_run = rules.min_last_run.saturating_add_signed(least);
    rules.max_run = rules.max_run.saturating_add_signed(most);
}

fn visit(solver: &mut Solver, key: fn(State) -> State, stride: Stride, slack: u64) {
    *solver = Solver { key: Some(key), stride, slack, ..*solver };
}

fn without_run((pos, heading, _): State) -> State {
    (pos, heading, 0)
}

fn without_heading((pos, _, run): State) -> State {
    (pos, East, run)
}

fn axis_and_run((pos, heading, run): State) -> State {
    (pos, heading.axis().dirs()[0], run)
}

fn axis_only(state: State) -> State {
    without_run(axis_and_run(state))
}

fn block_only(state: State) -> State {
    without_run(without_heading(state))
}
