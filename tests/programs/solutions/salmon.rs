//! Salmon, over cells and times.

use super::{Cell, search, step};

pub fn solve(text: &str, mistake: &str) -> i64 {
    let lines: Vec<Vec<u8>> = text.lines().skip(1).map(|line| line.bytes().collect()).collect();
    let (kitchen, smoke) = lines.split_at(lines.len() / 2);
    let period = smoke[0].len();
    let find = |letter| {
        let mut cells =
            (0..kitchen.len()).flat_map(|row| (0..kitchen[0].len()).map(move |col| (row, col)));
        cells.find(|&(row, col)| kitchen[row][col] == letter).unwrap()
    };
    let (chef, fridge) = (find(b'C'), find(b'R'));

    let cost = |(row, col): Cell, time: usize| {
        let drift = if mistake == "drifts-right" { period - time % period } else { time };
        if smoke[row][(col + drift) % period] == b'1' { 3 } else { 1 }
    };
    let next = |(cell, time): (Cell, usize)| {
        let neighbours = (0..4).filter_map(|way| step(kitchen, cell, way));
        let places = neighbours.chain((mistake == "waits").then_some(cell));
        let is_open = |&to: &Cell| {
            kitchen[to.0][to.1] != b'#' && !(to == chef && mistake == "never-back-to-c")
        };
        let price = |to| match mistake {
            "pays-on-entry" => cost(to, time + 1),
            "pays-ahead" => cost(to, time),
            _ => cost(cell, time),
        };
        places.filter(is_open).map(|to| (price(to), (to, (time + 1) % period))).collect()
    };
    let key = |(cell, time)| (cell, if mistake.starts_with("visits-cells") { 0 } else { time });
    search(&[(chef, 0)], (key, mistake.ends_with("-on-push")), next, |(cell, _)| cell == fridge)
}
