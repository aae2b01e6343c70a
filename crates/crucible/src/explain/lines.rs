//! Dijkstra's search for short runs, laid out so that a large city stays quick.
//!
//! Core's search would take three times the memory, and miss the cache at each move down a
//! column. Here the stops after vertical runs are stored column by column, so every run reads and
//! writes neighbouring cells.

use std::iter;

use gridwalk_core::{Axis, Pos};

use crate::rules::{STARTS, Stop};
use crate::{City, Runs};

/// The longest run that this search makes.
pub(super) const LONGEST_RUN: u8 = 32;
/// One for each loss that a waiting stop can have.
const BUCKETS: usize = (9 * LONGEST_RUN as usize + 1).next_power_of_two();
/// A stop is a few moves from the start for each row and column, so real losses stay far below.
const UNREACHED: u32 = u32::MAX;

/// The best way to every stop.
pub(super) struct Ways([Lines; 2]);

/// The rows or the columns, one after another, and the stops after runs along them.
struct Lines {
    length: usize,
    digits: Vec<u8>,
    losses: Vec<u32>,
    /// How far along its line the stop before this one is, or 0 for a start.
    offsets: Vec<i8>,
}

impl Lines {
    fn new(length: usize, digits: Vec<u8>) -> Self {
        let cells = digits.len();
        Self { length, digits, losses: vec![UNREACHED; cells], offsets: vec![0; cells] }
    }
}

/// The line along `axis` that `pos` is on, and its place on that line.
fn locate(pos: Pos, axis: Axis) -> (usize, usize) {
    if axis == Axis::Horizontal { (pos.row, pos.col) } else { (pos.col, pos.row) }
}

impl Ways {
    pub fn search(city: &City, runs: Runs) -> Self {
        let size = city.size();
        let column = |col| city.losses.rows().map(move |row| row[col]);
        let mut ways = Self([
            Lines::new(size.cols, city.losses.cells().to_vec()),
            Lines::new(size.rows, (0..size.cols).flat_map(column).collect()),
        ]);
        let mut buckets = vec![Vec::new(); BUCKETS];
        buckets[0].extend(STARTS);
        ways.0.iter_mut().for_each(|lines| lines.losses[0] = 0);

        let (mut loss, mut highest) = (0, 0);
        while loss <= highest {
            while let Some(stop) = buckets[loss as usize % BUCKETS].pop() {
                if ways.loss(stop) == Some(loss.into()) {
                    ways.leave(stop, loss, runs, |next, loss| {
                        buckets[loss as usize % BUCKETS].push(next);
                        highest = highest.max(loss);
                    });
                }
            }
            loss += 1;
        }
        ways
    }

    /// Makes each run from a stop, and reports the stops that it improves.
    fn leave(&mut self, stop: Stop, loss: u32, runs: Runs, mut report: impl FnMut(Stop, u32)) {
        let (from, axis) = (stop.0, stop.1.across());
        let Lines { length, digits, losses, offsets } = &mut self.0[axis as usize];
        let (line, place) = locate(from, axis);
        let rooms = [*length - 1 - place, place];
        for ((dir, sign), room) in axis.dirs().into_iter().zip([1_i8, -1]).zip(rooms) {
            let (mut index, mut offset, mut loss) = (line * *length + place, 0, loss);
            for moves in 1..=room.min(runs.max()) {
                (index, offset) = (index.wrapping_add_signed(sign.into()), offset - sign);
                loss += u32::from(digits[index]);
                if moves >= runs.min() && loss < losses[index] {
                    (losses[index], offsets[index]) = (loss, offset);
                    report((from.stride(dir, moves), axis), loss);
                }
            }
        }
    }

    /// The least loss of a stop in the city, if it can be reached.
    pub fn loss(&self, stop: Stop) -> Option<u64> {
        let (lines, index) = self.find(stop);
        Some(lines.losses[index]).filter(|&loss| loss != UNREACHED).map(u64::from)
    }

    /// The cells where a best route to `stop` starts, turns and ends.
    pub fn corners(&self, stop: Stop) -> Vec<Pos> {
        let before = |&stop @ (pos, axis): &Stop| {
            let (lines, index) = self.find(stop);
            let offset = lines.offsets[index];
            let back = axis.dirs()[usize::from(offset < 0)];
            (offset != 0).then(|| (pos.stride(back, offset.unsigned_abs().into()), axis.across()))
        };
        let mut corners: Vec<_> =
            iter::successors(Some(stop), before).map(|(pos, _)| pos).collect();
        corners.reverse();
        corners
    }

    fn find(&self, (pos, axis): Stop) -> (&Lines, usize) {
        let (lines, (line, place)) = (&self.0[axis as usize], locate(pos, axis));
        (lines, line * lines.length + place)
    }
}
