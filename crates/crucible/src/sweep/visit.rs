//! Settling one tile: the loops in which the kernel spends its time.

use fearless_simd::prelude::*;
use gridwalk_core::Dir;

use super::agenda::{Changes, Pending};
use super::lanes::{Cells, Lanes};
use super::planes::{Layers, Planes};
use super::reach::Reach;
use super::tile::{Rows, TILE_ROWS, Tile, shifted, take_row};

/// Takes in the runs that enter `tile` from the sides, then sweeps it down and up until it holds
/// still. Returns `None` if nothing improved.
#[inline(always)]
pub(super) fn settle<S: Simd, V: Lanes<S>>(
    planes: &mut Planes<S, V>,
    tile: Tile,
    pending: &Pending,
    reach: impl Reach,
) -> Option<Changes> {
    let (simd, strips, stride) = (planes.simd, planes.strips(), planes.stride());
    let top = planes.index(tile.strip, tile.top());
    let rows_below = planes.rows().saturating_sub(tile.top() + TILE_ROWS);
    let (layers, least) = (planes.layers(), V::unreached(simd));
    let mut visit = Visit { simd, layers, top, stride, open: pending.open, reach, least };

    let entered = visit.enter::<true>(pending.rows(Dir::East), tile.strip)
        | visit.enter::<false>(pending.rows(Dir::West), strips - 1 - tile.strip);
    let mut down = pending.rows(Dir::South) | reach.ends::<true>(entered);
    let mut up = pending.rows(Dir::North) | reach.ends::<false>(entered);
    let mut swept = 0;
    while down | up != 0 {
        let going_down = visit.sweep::<true>(down, tile.top());
        let going_up = visit.sweep::<false>(up | reach.ends::<false>(going_down), rows_below);
        (down, up) = (reach.ends::<true>(going_up), 0);
        swept |= going_down | going_up;
    }
    if entered | swept == 0 {
        return None;
    }

    let lanes = (!visit.least.simd_eq(V::unreached(simd))).to_bitmask();
    let edge = reach.max().min(V::LEN);
    let leaving = |edge_lanes| if edge_lanes == 0 { 0 } else { swept };
    Some(Changes {
        rows: entered | swept,
        westward: leaving(lanes & ((1 << edge) - 1)),
        eastward: leaving(lanes >> (V::LEN - edge)),
        least: visit.least.reduce_min().into(),
    })
}

struct Visit<'a, S, V, R> {
    simd: S,
    layers: Layers<'a, V>,
    /// The index of the tile's top row.
    top: usize,
    stride: usize,
    open: Rows,
    reach: R,
    /// For each lane, the least label that has improved.
    least: V,
}

impl<S: Simd, V: Lanes<S>, R: Reach> Visit<'_, S, V, R> {
    /// Ends runs going `EAST`, or west, on `rows`. Returns those that improved.
    #[inline(always)]
    fn enter<const EAST: bool>(&mut self, mut rows: Rows, strips_behind: usize) -> Rows {
        let Layers { digits, horizontal, vertical } = &mut self.layers;
        let horizontal = &mut horizontal[self.top..][..TILE_ROWS];
        let reach = self.reach.up_to((strips_behind + 1) * V::LEN);
        let mut improved = 0;
        while let Some(row) = take_row::<true>(&mut rows) {
            let end = self.top + row;
            let run = reach.along_row::<EAST, S, V>(
                self.simd,
                #[inline(always)]
                |strips| {
                    if strips > strips_behind {
                        return Cells::walls(self.simd);
                    }
                    let back = strips * self.stride;
                    let index = if EAST { end - back } else { end + back };
                    Cells { labels: vertical[index], digits: digits[index] }
                },
            );
            let labels = horizontal[row].min(run.saturating_add(digits[end]));
            let is_same = labels.simd_eq(horizontal[row]);
            horizontal[row] = labels;
            self.least = self.least.min(is_same.select(V::unreached(self.simd), labels));
            improved |= Rows::from(!is_same.all_true()) << row;
        }
        improved
    }

    /// Ends runs going `DOWN`, or up, on `rows` and on all that they lead to. After each, it turns
    /// both ways along the row. Returns the rows that improved.
    #[inline(always)]
    fn sweep<const DOWN: bool>(&mut self, mut rows: Rows, rows_behind: usize) -> Rows {
        let (simd, reach, max) = (self.simd, self.reach, self.reach.max());
        let digits = &self.layers.digits[self.top - max..][..TILE_ROWS + 2 * max];
        let horizontal = &mut self.layers.horizontal[self.top - max..][..TILE_ROWS + 2 * max];
        let vertical = &mut self.layers.vertical[self.top..][..TILE_ROWS];
        let behind = |row, distance| if DOWN { max + row - distance } else { max + row + distance };
        let first = if DOWN { 0 } else { TILE_ROWS - 1 };
        let ends_from_first = reach.ends::<DOWN>(1 << first);

        let mut improved = 0;
        rows &= self.open;
        while let Some(mut row) = take_row::<DOWN>(&mut rows) {
            // Where a run can be one move, each row waits for the last. Passing it on in a
            // register, for as long as rows improve, is much quicker than going through memory.
            let mut previous = horizontal[behind(row, 1)];
            loop {
                let here = behind(row, 0);
                let run =
                    reach.up_to(rows_behind + row.abs_diff(first)).along_columns::<DOWN, S, V>(
                        Cells { labels: horizontal, digits },
                        here,
                        previous,
                    );
                let labels = vertical[row].min(run.saturating_add(digits[here]));
                let is_same = labels.simd_eq(vertical[row]);
                if is_same.all_true() {
                    break;
                }
                vertical[row] = labels;
                previous =
                    horizontal[here].min(turn(simd, reach, Cells { labels, digits: digits[here] }));
                horizontal[here] = previous;

                self.least = self.least.min(is_same.select(V::unreached(simd), labels));
                improved |= 1 << row;
                rows |= self.open & shifted::<DOWN>(ends_from_first, row.abs_diff(first));
                let next = shifted::<DOWN>(1 << row, 1);
                if reach.min() > 1 || rows & next == 0 {
                    break;
                }
                rows ^= next;
                row = if DOWN { row + 1 } else { row - 1 } % TILE_ROWS;
            }
        }
        improved
    }
}

/// The cheapest horizontal run that both starts and ends within `cells`.
#[inline(always)]
fn turn<S: Simd, V: Lanes<S>>(simd: S, reach: impl Reach, cells: Cells<V>) -> V {
    if reach.min() >= V::LEN {
        return V::unreached(simd);
    }
    let (reach, walls) = (reach.up_to(V::LEN), Cells::walls(simd));
    let alone = |strips| if strips == 0 { cells } else { walls };
    let east = reach.along_row::<true, S, V>(simd, alone);
    let west = reach.along_row::<false, S, V>(simd, alone);
    east.min(west).saturating_add(cells.digits)
}
