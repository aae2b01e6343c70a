//! The puzzle as its statement tells it, sharing no code with the crate's solver.

use gridwalk_dice::{Game, Judge};

/// Rows and columns to go by, clockwise from east.
const HEADINGS: [(isize, isize); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

type Cell = (usize, usize);

fn neighbour(board: &[&[u8]], (row, col): Cell, heading: usize) -> Option<Cell> {
    let (down, right) = HEADINGS[heading];
    let (row, col) = (row.checked_add_signed(down)?, col.checked_add_signed(right)?);
    (row < board.len() && col < board[0].len()).then_some((row, col))
}

/// Floods every region, a cell at a time.
pub fn score_board(game: &Game) -> Vec<Vec<u64>> {
    let board: Vec<&[u8]> = game.board().rows().collect();
    let mut scores = vec![vec![None; game.size().cols]; game.size().rows];
    let mut region = Vec::new();
    for (seed, &digit) in game.board().iter() {
        let mut stack = vec![(seed.row, seed.col)];
        while let Some((row, col)) = stack.pop() {
            if board[row][col] == digit && scores[row][col].is_none() {
                scores[row][col] = Some(0);
                region.push((row, col));
                stack.extend((0..4).filter_map(|heading| neighbour(&board, (row, col), heading)));
            }
        }
        let score = u64::from(digit) * region.len() as u64;
        region.drain(..).for_each(|(row, col)| scores[row][col] = Some(score));
    }
    scores.into_iter().map(|row| row.into_iter().flatten().collect()).collect()
}

/// A die with all six faces written out, and where it is.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Roll {
    pub cell: Cell,
    pub heading: usize,
    /// Top, bottom, north, south, east, west.
    pub faces: [u8; 6],
}

/// The die before the first move, and after each one for ever.
pub fn rolls(game: &Game) -> impl Iterator<Item = Roll> {
    let board: Vec<&[u8]> = game.board().rows().collect();
    let faces = match game.judge() {
        Judge::Baekjoon => [1, 6, 2, 5, 3, 4],
        Judge::CodeTree => [1, 6, 5, 2, 3, 4],
    };
    std::iter::successors(Some(Roll { cell: (0, 0), heading: 0, faces }), move |roll| {
        let is_blocked = neighbour(&board, roll.cell, roll.heading).is_none();
        let mut heading = if is_blocked { (roll.heading + 2) % 4 } else { roll.heading };
        let cell = neighbour(&board, roll.cell, heading)?;
        let [top, bottom, north, south, east, west] = roll.faces;
        let faces = match heading {
            0 => [west, east, north, south, top, bottom],
            1 => [north, south, bottom, top, east, west],
            2 => [east, west, north, south, bottom, top],
            _ => [south, north, top, bottom, east, west],
        };
        if faces[1] != board[cell.0][cell.1] {
            heading += if faces[1] > board[cell.0][cell.1] { 1 } else { 3 };
        }
        Some(Roll { cell, heading: heading % 4, faces })
    })
}

/// Makes every move.
pub fn total_score(game: &Game) -> u128 {
    let scores = score_board(game);
    let moves = (0..game.moves()).zip(rolls(game).skip(1));
    moves.map(|(_, Roll { cell: (row, col), .. })| u128::from(scores[row][col])).sum()
}
