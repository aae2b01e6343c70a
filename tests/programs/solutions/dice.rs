//! Dice, a move at a time.

use super::{Cell, Quirks, step};

pub fn solve(text: &str, quirks: &Quirks<'_>) -> usize {
    let has = |word| quirks.has(word);
    let numbers = |line: &str| line.split(' ').map(|word| word.parse().unwrap()).collect();
    let lines: Vec<Vec<usize>> = text.lines().map(numbers).collect();
    let (header, board) = (&lines[0], &lines[1..]);
    let is_mirrored = (header.len() == 2) != has("mirrored");

    // The faces round the die, each belt from the top: one eastwards and one southwards.
    let mut belts = [[1, 3, 6, 4], if is_mirrored { [1, 2, 6, 5] } else { [1, 5, 6, 2] }];
    let (mut cell, mut heading, mut total) = ((0, 0), 0, 0);
    for _ in 0..header[header.len() - 1] + usize::from(has("extra-move")) {
        let mut way = heading;
        let is_inside =
            |(row, col): Cell| !has("swaps-sides") || row < header[1] && col < header[0];
        if !step(board, cell, way).is_some_and(is_inside) {
            way = (way + 2) % 4;
            if !has("keeps-heading") && !has("bounces-only-to-turn") {
                heading = way;
            }
        }
        cell = step(board, cell, way).unwrap();
        belts[way % 2].rotate_right(if way < 2 { 1 } else { 3 });
        let [top, _, bottom, _] = belts[way % 2];
        (belts[1 - way % 2][0], belts[1 - way % 2][2]) = (top, bottom);
        let digit = board[cell.0][cell.1];
        let size = region(board, cell, has("joins-corners"));
        total += match () {
            () if has("scores-bottom") => bottom * size,
            () if has("skips-lone-cells") && size == 1 => 0,
            () => digit * size,
        };
        let face = if has("compares-top") { top } else { bottom };
        let (right, left) = if has("turns-other-way") { (3, 1) } else { (1, 3) };
        if has("bounces-only-to-turn") && face != digit {
            heading = way;
        }
        heading =
            (heading + right * usize::from(face > digit) + left * usize::from(face < digit)) % 4;
    }
    if has("sixteen-bits") { total % (1 << 16) } else { total }
}

fn region(board: &[Vec<usize>], start: Cell, joins_corners: bool) -> usize {
    let mut seen = vec![vec![false; board[0].len()]; board.len()];
    let (mut stack, mut size) = (vec![start], 0);
    while let Some(cell @ (row, col)) = stack.pop() {
        if board[row][col] == board[start.0][start.1] && !seen[row][col] {
            (seen[row][col], size) = (true, size + 1);
            for way in 0..4 {
                let beside = step(board, cell, way);
                let corner = beside.and_then(|cell| step(board, cell, (way + 1) % 4));
                stack.extend(beside.into_iter().chain(corner.filter(|_| joins_corners)));
            }
        }
    }
    size
}
