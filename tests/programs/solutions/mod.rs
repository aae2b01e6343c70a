//! Solutions as people write them, each of which can make one mistake. They share no code with
//! gridwalk.

mod crucible;
mod dice;
mod salmon;

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};
use std::hash::Hash;

/// A row and a column.
type Cell = (usize, usize);

/// East, south, west and north: each is a right turn from the one before.
const STEPS: [(isize, isize); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

/// What the solution prints. `part-1` and `part-2` are crucible with only one answer, and a mistake
/// that starts with `1:` or `2:` is made in that part alone.
pub fn solve(puzzle: &str, mistake: &str, text: &str) -> String {
    let part = |number, runs| {
        let mistake = mistake.strip_prefix(number).unwrap_or(mistake);
        crucible::solve(text, runs, mistake)
    };
    match puzzle {
        "crucible" => format!("Part 1: {}\nPart 2: {}", part("1:", (1, 3)), part("2:", (4, 10))),
        "part-1" => part("1:", (1, 3)).to_string(),
        "part-2" => part("2:", (4, 10)).to_string(),
        "salmon" => salmon::solve(text, mistake).to_string(),
        _ => dice::solve(text, mistake).to_string(),
    }
}

fn step<T>(grid: &[Vec<T>], (row, col): Cell, heading: usize) -> Option<Cell> {
    let (down, right) = STEPS[heading];
    let (row, col) = (row.checked_add_signed(down)?, col.checked_add_signed(right)?);
    grid.get(row)?.get(col).map(|_| (row, col))
}

/// Dijkstra's search, which gives -1 for no route. States with one `key` count as the same, from
/// when the first is taken off the queue or, if `on_push`, from when it is put on.
fn search<S: Copy + Ord, K: Eq + Hash>(
    starts: &[S],
    (key, on_push): (impl Fn(S) -> K, bool),
    next: impl Fn(S) -> Vec<(i64, S)>,
    is_goal: impl Fn(S) -> bool,
) -> i64 {
    let mut queue: BinaryHeap<_> = starts.iter().map(|&state| Reverse((0, state))).collect();
    let mut seen = HashSet::new();
    while let Some(Reverse((cost, state))) = queue.pop() {
        if is_goal(state) {
            return cost;
        }
        if seen.insert(key(state)) || on_push {
            for (more, state) in next(state) {
                if if on_push { seen.insert(key(state)) } else { !seen.contains(&key(state)) } {
                    queue.push(Reverse((cost + more, state)));
                }
            }
        }
    }
    -1
}
