//! Crucible, a move at a time.

use super::{Cell, search, step};

/// The cell, the heading, and the moves made along it.
type State = (Cell, usize, usize);

pub fn solve(text: &str, (least, most): (usize, usize), mistake: &str) -> i64 {
    let grid: Vec<Vec<u8>> = text.lines().map(|line| line.bytes().collect()).collect();
    let cols = if mistake == "assumes-square" { grid.len() } else { grid[0].len() };
    let goal = (grid.len() - 1, cols - 1);
    let most = most + usize::from(mistake == "runs-too-far");

    let next = |(cell, heading, run): State| {
        let may_go = |way: usize| match (way + 4 - heading) % 4 {
            _ if way >= 2 && mistake == "never-up-or-left" => false,
            _ if way == 2 && mistake == "never-left" => false,
            0 => run < most,
            2 => run >= least && mistake == "reverses",
            _ => run >= least,
        };
        let go = |way| {
            let to = step(&grid, cell, way)?;
            let run = if way == heading { run + 1 } else { 1 };
            Some((i64::from(grid[to.0][to.1] - b'0'), (to, way, run)))
        };
        (0..4).filter(|&way| may_go(way)).filter_map(go).collect()
    };
    let key = |(cell, heading, run): State| match mistake.trim_end_matches("-on-push") {
        "visits-cells" => (cell, 0, 0),
        "visits-headings" => (cell, heading, 0),
        _ => (cell, heading, run),
    };
    let starts = [((0, 0), 0, 0), ((0, 0), 1, 0)];
    let starts = if mistake == "starts-east" { &starts[..1] } else { &starts };
    let is_goal =
        |(cell, _, run): State| cell == goal && (run >= least || mistake == "stops-short");
    search(starts, (key, mistake.ends_with("-on-push")), next, is_goal)
}
