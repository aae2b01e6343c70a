//! Dijkstra's search, on all the [phases](Kitchen::phases) of a cell at once.
//!
//! The search goes through the costs 0, 1, 2, … in turn. Each cell has a bit set of the phases in
//! which the chef can *reach* it for that cost or less, and one of those in which she can have
//! *left* it. She reaches a cell in the phases in which she left a neighbour. She leaves it at once
//! in its clear phases, and for 2 more in the others.
//!
//! Both tolls are odd, so a cost has the parity of its time, and only concerns the cells of one
//! colour on a chessboard. A cell is updated from when it is first reached until it has been left
//! in every phase, so the time is linear in the states, whatever the shape of the kitchen.

use std::mem;
use std::ops::{BitAnd, BitOr, Not, Shl, Shr};

use gridwalk_core::{Pos, Size};

use crate::Kitchen;

/// The most phases that the search takes.
pub(crate) const MAX_PHASES: usize = u64::BITS as usize;

/// Room for this many active cells spares a small kitchen any reallocation.
const USUAL_ACTIVE: usize = 60;

/// An unsigned integer, used as a set of phases.
trait Phases:
    Copy
    + Eq
    + From<bool>
    + Not<Output = Self>
    + BitOr<Output = Self>
    + BitAnd<Output = Self>
    + Shl<usize, Output = Self>
    + Shr<usize, Output = Self>
{
}

impl Phases for u16 {}
impl Phases for u64 {}

/// A cell that is being updated.
#[derive(Clone, Copy)]
struct Active<P> {
    cell: usize,
    clear: P,
    reached: P,
}

/// The least cost in a kitchen with at most [`MAX_PHASES`].
pub(crate) fn least_cost(kitchen: &Kitchen) -> Option<u64> {
    if kitchen.phases() <= 16 { search::<u16>(kitchen) } else { search::<u64>(kitchen) }
}

#[expect(clippy::needless_bitwise_bool, reason = "a branch would be hard to predict")]
fn search<P: Phases>(kitchen: &Kitchen) -> Option<u64> {
    let (Size { rows, cols }, phases) = (kitchen.size(), kitchen.phases());
    let (none, all) = (P::from(false), !P::from(false) >> (8 * size_of::<P>() - phases));
    // Bit 0 of the result is bit `by` of the set, where `by` is less than `phases`.
    let rotate = |set: P, by: usize| (set >> by | set << (phases - 1 - by) << 1) & all;

    // Cells are numbered in reading order, within a border of obstacles.
    let stride = cols + 1;
    let number = |pos: Pos| (pos.row + 1) * stride + pos.col;
    let neighbours = |cell: usize| [cell - stride, cell - 1, cell + 1, cell + stride];
    let mut is_unreached = vec![false; (rows + 2) * stride];
    for (line, floor) in is_unreached[stride..].chunks_mut(stride).zip(kitchen.floor().rows()) {
        line[..cols].copy_from_slice(floor);
    }
    let patterns = clear_columns::<P>(kitchen);
    let activate = |cell: usize, cost: usize| {
        let column = usize::midpoint(cell % stride, cost % 2) % phases;
        Active { cell, clear: rotate(patterns[cell / stride - 1], column), reached: none }
    };

    // Every route pays the same for its first move, so the search takes that one as clear.
    let first_cost = 2 * usize::from(kitchen.is_smoky(kitchen.chef(), 0));
    let chef = number(kitchen.chef());
    is_unreached[chef] = false;
    let [mut active, mut other_colour] = [(); 2].map(|()| Vec::with_capacity(USUAL_ACTIVE));
    active.push(Active { reached: true.into(), ..activate(chef, 0) });
    let mut first_left = vec![0; USUAL_ACTIVE];
    let mut left = vec![none; is_unreached.len()];

    for cost in first_cost..kitchen.cost_bound() {
        // The lists are kept without branches, which would be hard to predict.
        first_left.resize(first_left.len().max(active.len()), 0);
        let (mut kept, mut found) = (0, 0);
        for index in 0..active.len() {
            let Active { cell, clear, reached: before } = active[index];
            let around = neighbours(cell).iter().fold(none, |set, &from| set | left[from]);
            // A move that ends at an even time ends in the next phase.
            let reached = before | if cost % 2 == 0 { rotate(around, phases - 1) } else { around };
            let leaving = before | reached & clear;
            first_left[found] = cell;
            let had_left = mem::replace(&mut left[cell], leaving);
            found += usize::from((had_left == none) & (leaving != none));
            active[kept] = Active { cell, clear, reached };
            kept += usize::from(leaving != all);
        }
        active.truncate(kept);

        for &from in &first_left[..found] {
            let (mut new, mut count) = ([0; 4], 0);
            for to in neighbours(from) {
                new[count] = to;
                count += usize::from(mem::take(&mut is_unreached[to]));
            }
            other_colour.extend(new[..count].iter().map(|&to| activate(to, cost + 1)));
        }
        if !is_unreached[number(kitchen.fridge())] {
            return Some(cost as u64 + 1);
        }
        if active.is_empty() && other_colour.is_empty() {
            break;
        }
        mem::swap(&mut active, &mut other_colour);
    }
    None
}

/// For each row, which of the columns of smoke that the chef can meet there are clear.
fn clear_columns<P: Phases>(kitchen: &Kitchen) -> Vec<P> {
    let (phases, period) = (kitchen.phases(), kitchen.period());
    let clear_in = |(row, smoke): (usize, &[bool])| {
        (0..phases).fold(P::from(false), |set, phase| {
            let column = 2 * phase + kitchen.column_parity(row);
            set | P::from(!smoke[column.checked_sub(period).unwrap_or(column)]) << phase
        })
    };
    kitchen.smoke().rows().enumerate().map(clear_in).collect()
}
