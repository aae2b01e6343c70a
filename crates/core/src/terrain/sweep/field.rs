//! Writing a window's labels out as costs.

use fearless_simd::prelude::*;

use super::layout::{Layout, Rows, Tile, each_row};
use super::row::{Row, outlined};

/// The greatest base that keeps the cost of every label below `u32::MAX`.
pub(super) const GREATEST_BASE: u32 = u32::MAX - (1 << u16::BITS);

/// Lowers the costs in some rows of a tile to their `labels`, where a label of 1 costs `base`.
#[inline(always)]
pub(super) fn write<S: Simd, V: Row<S>>(
    simd: S,
    (field, base): (&mut [u32], u32),
    (layout, tile, rows): (Layout, Tile, Rows),
    labels: impl Fn(usize) -> V,
) {
    outlined(
        simd,
        #[inline(always)]
        move || {
            for row in each_row(rows) {
                // Lanes beyond the grid's edge are unreached, and leave the next row as it is.
                let costs = &mut field[layout.first_cell(tile, row)..];
                // With a constant length, the loop compiles to a few vector instructions.
                match costs.get_mut(..V::LEN) {
                    Some(whole_row) => lower(whole_row, labels(row), base),
                    None => lower(costs, labels(row), base),
                }
            }
        },
    );
}

#[inline(always)]
#[expect(clippy::cast_possible_truncation, reason = "a label has at most 16 bits")]
fn lower<S: Simd, V: Row<S>>(costs: &mut [u32], labels: V, base: u32) {
    for (cost, &label) in costs.iter_mut().zip(labels.as_slice()) {
        let label: u64 = label.into();
        let offer = (base + label as u32).wrapping_sub(1);
        *cost = (*cost).min(if label == V::UNREACHED { u32::MAX } else { offer });
    }
}
