//! Salmon, over cells and times.

use super::{Cell, Quirks, search, step};

pub fn solve(text: &str, quirks: &Quirks<'_>) -> i64 {
    let has = |word| quirks.has(word);
    let lines: Vec<Vec<u8>> = text.lines().skip(1).map(|line| line.bytes().collect()).collect();
    let (kitchen, smoke) = lines.split_at(lines.len() / 2);
    let (rows, cols, period) = (kitchen.len(), kitchen[0].len(), smoke[0].len());
    let find = |letter| {
        let mut cells = (0..rows).flat_map(|row| (0..cols).map(move |col| (row, col)));
        cells.find(|&(row, col)| kitchen[row][col] == letter).unwrap()
    };
    let (chef, fridge) = (find(b'C'), find(b'R'));

    let cost = |(row, col): Cell, time: usize| {
        let drift = match () {
            () if has("drifts-right") => period - time % period,
            () if has("smoke-stands") => 0,
            () => time + usize::from(has("starts-at-one")),
        };
        let penalty = if has("smoke-costs-two") { 2 } else { 3 };
        if smoke[row][(col + drift) % period] == b'1' { penalty } else { 1 }
    };
    let next = |(cell, time): (Cell, usize)| {
        let neighbours = (0..4).filter_map(|way| step(kitchen, cell, way));
        let places = neighbours.chain(has("waits").then_some(cell));
        let is_open = |&to: &Cell| {
            kitchen[to.0][to.1] != b'#'
                && (to != chef || !has("never-back-to-c"))
                && (to.0 < cols && to.1 < rows || !has("swaps-sides"))
        };
        let price = |to| match () {
            () if has("pays-on-entry") => cost(to, time + 1),
            () if has("pays-ahead") => cost(to, time),
            () => cost(cell, time),
        };
        let later = (time + 1) % if has("wraps-by-width") { cols } else { period };
        places.filter(is_open).map(|to| (price(to), (to, later))).collect()
    };
    let key = |(cell, time)| (cell, if has("visits-cells") { 0 } else { time });
    search(quirks, &[(chef, 0)], key, next, |_| 0, |(cell, _)| cell == fridge)
}
