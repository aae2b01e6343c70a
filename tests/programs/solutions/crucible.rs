//! Crucible, a move at a time or a whole run at a time.

use super::{Cell, Quirks, search, step};

/// The cell, the heading, and the moves made along it.
type State = (Cell, usize, usize);

pub fn solve(text: &str, (least, most): (usize, usize), quirks: &Quirks<'_>) -> i64 {
    let has = |word| quirks.has(word);
    let grid: Vec<Vec<u8>> = text.lines().map(|line| line.bytes().collect()).collect();
    let heat = |(row, col): Cell| i64::from(grid[row][col] - b'0');
    let (rows, cols) = (grid.len(), if has("assumes-square") { grid.len() } else { grid[0].len() });
    let goal = if has("swaps-goal") { (cols - 1, rows - 1) } else { (rows - 1, cols - 1) };
    let most = most + usize::from(has("runs-too-far")) - usize::from(has("turns-too-soon"));
    let least_at_goal = if has("stops-short") { 1 } else { least + usize::from(has("stops-late")) };

    let may_go = |(_, heading, run): State, way: usize| match (way + 4 - heading) % 4 {
        _ if way >= 2 && has("never-up-or-left") || way == 2 && has("never-left") => false,
        0 => run < most,
        1 if has("never-turns-right") => false,
        2 => run >= least && (has("reverses") || heading == 1 && has("reverses-from-south")),
        _ => run >= least,
    };
    let go = |from @ (cell, heading, run): State, way| {
        let to = step(&grid, cell, way).filter(|_| may_go(from, way))?;
        let is_barred = has("avoids-left-edge") && way == 2 && to.1 == 0;
        let paid = if has("pays-on-leaving") { cell } else { to };
        let run = if way == heading { run + 1 } else { usize::from(!has("turns-to-zero")) };
        (!is_barred).then(|| (heat(paid), (to, way, run)))
    };
    let moves = |from: State| (0..4).filter_map(|way| go(from, way)).collect::<Vec<_>>();
    let is_goal = |(cell, _, run): State| cell == goal && run >= least_at_goal;
    let whole_runs = |from @ (cell, heading, _): State| {
        let mut ends = Vec::new();
        for way in (0..4).filter(|&way| (way == heading) == (cell == (0, 0))) {
            let (mut total, mut at) = (0, from);
            while let Some((more, state)) = go(at, way) {
                (total, at) = (total + more, state);
                if is_goal(state) {
                    ends.push((total, state));
                } else if state.2 >= least {
                    ends.push((total, (state.0, way, least)));
                }
            }
        }
        ends
    };
    let next = |from| if has("whole-runs") { whole_runs(from) } else { moves(from) };

    let key = |(cell, heading, run): State| match () {
        () if has("visits-cells") => (cell, 0, 0),
        () if has("visits-headings") => (cell, heading, 0),
        () if has("visits-runs") => (cell, 0, run),
        () if has("visits-axes") => (cell, heading % 2, run),
        () => (cell, heading, run),
    };
    let weight = i64::from(has("a-star")) + 5 * i64::from(has("overestimates"));
    let estimate = |((row, col), ..): State| {
        weight * i64::try_from(goal.0.abs_diff(row) + goal.1.abs_diff(col)).unwrap()
    };
    let mut starts = [0, 1].map(|way| ((0, 0), way, usize::from(has("starts-moving")))).to_vec();
    starts.retain(|start| !has(["starts-south", "starts-east"][start.1]));
    let loss = search(quirks, &starts, key, next, estimate, is_goal);
    loss + if has("counts-start") { heat((0, 0)) } else { 0 }
}
