//! The vector kernel: the Bellman–Ford algorithm, a row of cells at a time.
//!
//! Each cell has a *label*, the cost of the best route found so far. Relaxing a row lowers its
//! labels to what one more move from the nearby labels would cost. That is the same sum for every
//! cell, so a vector does a whole row of a tile at once. Rows are relaxed until none improves,
//! and what is left are the least costs.
//!
//! Three things make that fast:
//!
//! - Only rows near an improvement are relaxed, and the tile with the cheapest improvement goes
//!   first, as in Dijkstra's algorithm. See [`worklist`].
//! - A tile is swept down and up, so that one sweep follows a route through many moves. See
//!   [`settle`].
//! - Labels are 8 or 16 bits wide. They cover a *window* of costs, and saturate to "unreached"
//!   above it. Once every label in the window is exact, the window moves up.
//!
//! In a maze few lanes of a vector do anything useful, so the kernel has a [`Budget`] of rows
//! to relax for each cell that it reaches, and gives up when that is spent.

mod budget;
mod costs;
mod field;
mod layout;
mod plane;
mod row;
mod search;
mod settle;
mod stencil;
mod view;
mod worklist;

pub(super) use budget::Budget;
use fearless_simd::{Level, Simd, u8x64, u16x32};
pub(super) use layout::MAX_REACH;
use row::outlined;
use search::Search;
use stencil::{Fixed, Runs, Stencil, Steps, Variable};

use super::{Graph, Moves};
use crate::Size;

/// With greater costs than this, a window of 8 bits would move up too often.
const GREATEST_BYTE_COST: u8 = 16;

/// The kernel does not suit this search, and a queue should do it.
#[derive(Debug)]
pub struct GaveUp;

/// What to search for.
pub(super) struct Query<'a> {
    pub graph: &'a Graph<'a>,
    pub starts: &'a [usize],
    /// The search may stop once every state that costs no more than this cell is exact.
    pub goal: Option<usize>,
    /// Receives the cost of each state reached. It must be filled with `u32::MAX`.
    pub field: Option<&'a mut [u32]>,
    pub budget: Budget,
}

/// Whether vectors for the rows of a grid would be a lot of memory, and nearly all of it padding.
pub(super) fn is_too_narrow(size: Size) -> bool {
    size.cols < 4 && size.rows > 256
}

/// Whether the kernel can make the graph's moves, in memory that is in proportion to its cells.
pub(super) fn suits(graph: &Graph) -> bool {
    match graph.moves {
        _ if graph.size.cells() == 0 || is_too_narrow(graph.size) => false,
        Moves::Four | Moves::Eight => true,
        Moves::Runs { min, max } => !graph.is_directed && (min..=MAX_REACH).contains(&max),
    }
}

/// Runs `query`, and returns the least cost of its goal if that can be reached.
pub(super) fn search(level: Level, query: Query) -> Result<Option<u64>, GaveUp> {
    if !suits(query.graph) {
        return Err(GaveUp);
    }
    // SSE4.2 would add little to SSE2 but compile time.
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    return match (level.as_avx512(), level.as_avx2(), level.as_sse2()) {
        (Some(simd), ..) => choose_kernel(simd, query),
        (_, Some(simd), _) => choose_kernel(simd, query),
        (.., Some(simd)) => choose_kernel(simd, query),
        _ => Err(GaveUp),
    };
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    fearless_simd::dispatch!(level, simd => choose_kernel(simd, query))
}

fn choose_kernel<S: Simd>(simd: S, query: Query) -> Result<Option<u64>, GaveUp> {
    let graph = query.graph;
    match graph.moves {
        Moves::Four | Moves::Eight => {
            let steps = Steps { has_diagonals: graph.moves == Moves::Eight };
            match outlined(simd, || graph.greatest_cost()) {
                cost @ ..=GREATEST_BYTE_COST => {
                    Search::<S, u8x64<S>, _>::new(simd, steps, query).run(cost.into())
                }
                _ => search_in_16_bits(simd, steps, query),
            }
        }
        // The two best-known ranges have their loops unrolled.
        Moves::Runs { min: 1, max: 3 } => search_in_16_bits(simd, Runs(Fixed::<1, 3>), query),
        Moves::Runs { min: 4, max: 10 } => search_in_16_bits(simd, Runs(Fixed::<4, 10>), query),
        Moves::Runs { min, max } => search_in_16_bits(simd, Runs(Variable { min, max }), query),
    }
}

fn search_in_16_bits<S: Simd>(
    simd: S,
    stencil: impl Stencil,
    query: Query,
) -> Result<Option<u64>, GaveUp> {
    // A move is at most two runs.
    let dearest_move = 2 * stencil.lengths().1 as u64 * u64::from(u8::MAX);
    Search::<S, u16x32<S>, _>::new(simd, stencil, query).run(dearest_move)
}
