//! Solutions as people write them, with the mistakes that they make. They share no code with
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

/// The mistakes of a solution and the style of its search, as words joined by `+`.
struct Quirks<'a>(Vec<&'a str>);

impl Quirks<'_> {
    fn has(&self, word: &str) -> bool {
        self.0.contains(&word)
    }
}

/// What the solution prints. `part-1` and `part-2` are crucible with only one answer, and a quirk
/// that starts with `1:` or `2:` applies to that part alone. `none` is no quirk at all.
pub fn solve(puzzle: &str, quirks: &str, text: &str) -> String {
    let quirks = quirks.replace("-on-push", "+on-push");
    let of_part = |prefix| {
        Quirks(quirks.split('+').map(|word| word.strip_prefix(prefix).unwrap_or(word)).collect())
    };
    let part_1 = || crucible::solve(text, (1, 3), &of_part("1:"));
    let part_2 = || crucible::solve(text, (4, 10), &of_part("2:"));
    match puzzle {
        "crucible" => format!("Part 1: {}\nPart 2: {}", part_1(), part_2()),
        "part-1" => part_1().to_string(),
        "part-2" => part_2().to_string(),
        "salmon" => salmon::solve(text, &of_part("")).to_string(),
        _ => dice::solve(text, &of_part("")).to_string(),
    }
}

fn step<T>(grid: &[Vec<T>], (row, col): Cell, heading: usize) -> Option<Cell> {
    let (down, right) = STEPS[heading];
    let (row, col) = (row.checked_add_signed(down)?, col.checked_add_signed(right)?);
    grid.get(row)?.get(col).map(|_| (row, col))
}

/// A* search, which is Dijkstra's if `estimate` is always 0. It gives -1 for no route.
///
/// States with one `key` count as the same, from when the first is taken off the queue.
///
/// | Quirk | Effect |
/// | --- | --- |
/// | `on-push` | A key is marked when it is put on the queue. |
/// | `oldest-first`, `newest-first` | Ties go by age, and not to the least state. |
/// | `no-heap` | The queue is first in, first out, whatever the costs. |
/// | `infinity-1000`, `infinity-10000` | Every cost starts out as this. |
/// | `panics` | No route is a crash. |
fn search<S: Copy + Ord, K: Eq + Hash>(
    quirks: &Quirks<'_>,
    starts: &[S],
    key: impl Fn(S) -> K,
    next: impl Fn(S) -> Vec<(i64, S)>,
    estimate: impl Fn(S) -> i64,
    is_goal: impl Fn(S) -> bool,
) -> i64 {
    let on_push = quirks.has("on-push");
    let is_fifo = quirks.has("no-heap");
    let tick =
        i64::from(is_fifo || quirks.has("oldest-first")) - i64::from(quirks.has("newest-first"));
    let infinity = quirks.0.iter().find_map(|word| word.strip_prefix("infinity-")?.parse().ok());
    let mut queue: BinaryHeap<_> = starts.iter().map(|&state| Reverse((0, 0, state, 0))).collect();
    let (mut seen, mut age) = (HashSet::new(), 0);
    while let Some(Reverse((_, _, state, cost))) = queue.pop() {
        if is_goal(state) {
            return cost;
        }
        if seen.insert(key(state)) || on_push {
            for (more, state) in next(state) {
                let is_new =
                    if on_push { seen.insert(key(state)) } else { !seen.contains(&key(state)) };
                if is_new && infinity.is_none_or(|infinity| cost + more < infinity) {
                    age += tick;
                    let priority = if is_fifo { age } else { cost + more + estimate(state) };
                    queue.push(Reverse((priority, age, state, cost + more)));
                }
            }
        }
    }
    assert!(!quirks.has("panics"), "there is no route");
    infinity.unwrap_or(-1)
}
