//! The costs of the tile in hand, as vectors.
//!
//! They are copied from the graph at each visit. That is quicker than the page faults of keeping
//! them all, and a short search copies only what it comes near.

use std::array;

use fearless_simd::prelude::*;

use super::layout::{Layout, MARGIN, PATCH_BYTES, Patch, TILE_ROWS, Tile};
use super::row::{ROW_BYTES, Row, outlined};
use crate::lanes::Aligned;
use crate::terrain::Graph;
use crate::terrain::graph::STEPS;

/// By step, the cost of entering each cell in and around a tile.
pub(super) type Costs<'a> = [&'a Patch; STEPS.len()];

pub(super) struct CostBuffer {
    /// A patch for each step if the graph is directed, or else one for all.
    bytes: Aligned<u8>,
    tile: Option<Tile>,
}

impl CostBuffer {
    pub fn new(graph: &Graph) -> Self {
        let patches = if graph.is_directed { graph.steps() } else { 1 };
        Self { bytes: Aligned::filled(patches * PATCH_BYTES, u8::MAX), tile: None }
    }

    #[inline]
    pub fn load<S: Simd, V: Row<S>>(
        &mut self,
        simd: S,
        graph: &Graph,
        layout: Layout,
        tile: Tile,
    ) -> Costs<'_> {
        let (patches, _) = self.bytes.as_chunks_mut();
        if self.tile.replace(tile) != Some(tile) {
            for (step, patch) in patches.iter_mut().enumerate() {
                outlined(
                    simd,
                    #[inline(always)]
                    || fill::<S, V>(simd, graph, layout, tile, step, patch),
                );
            }
        }
        array::from_fn(|step| patches.get(step).unwrap_or(&patches[0]))
    }
}

#[inline(always)]
fn fill<S: Simd, V: Row<S>>(
    simd: S,
    graph: &Graph,
    layout: Layout,
    tile: Tile,
    step: usize,
    patch: &mut Patch,
) {
    let (size, left, wall) = (layout.size, tile.strip * layout.pitch, V::unreached(simd));
    let first = tile.top().saturating_sub(layout.reach);
    let end = size.rows.min(tile.top() + TILE_ROWS + layout.reach);
    let at = |row: usize| (MARGIN + row - tile.top()) * ROW_BYTES;
    // A wall above and below stops the moves from whatever lies beyond.
    wall.store(patch, at(first) - ROW_BYTES);
    wall.store(patch, at(end));
    let (rows, _) = patch[at(first)..at(end)].as_chunks_mut();

    let outside = V::walls_except(simd, u64::MAX >> (64 - (size.cols - left).min(V::LEN)));
    let corner = first * size.cols + left;
    match graph.costs.as_deref() {
        Some(costs) => merge(
            simd,
            rows,
            &costs[corner..],
            size.cols,
            #[inline(always)]
            |_, costs: V| costs | outside,
        ),
        None => rows.fill((V::filled(simd, 1) | outside).to_bytes().into()),
    }
    if let Some(barriers) = &graph.barriers {
        let bit = V::filled(simd, 1 << step);
        merge(
            simd,
            rows,
            &barriers[corner..],
            size.cols,
            #[inline(always)]
            |costs, barriers: V| (barriers & bit).simd_eq(bit).select(wall, costs),
        );
    }
}

/// Replaces each of `rows` by combining it with a row of `cells`, which begin `cols` apart.
#[inline(always)]
fn merge<S: Simd, V: Row<S>>(
    simd: S,
    rows: &mut [[u8; ROW_BYTES]],
    mut cells: &[u8],
    cols: usize,
    combine: impl Fn(V, V) -> V,
) {
    let mut rows = rows.iter_mut();
    // Reading on into the next row of cells is quicker than stopping at the end of this one.
    while let Some(whole) = cells.first_chunk()
        && let Some(row) = rows.next()
    {
        combine(V::load(simd, row, 0), V::widened(simd, whole)).store(row, 0);
        cells = cells.get(cols..).unwrap_or_default();
    }
    if rows.len() > 0 {
        let mut padded = [0; 2 * ROW_BYTES];
        padded[..cells.len()].copy_from_slice(cells);
        for (row, last) in rows.zip(padded.array_windows().step_by(cols)) {
            combine(V::load(simd, row, 0), V::widened(simd, last)).store(row, 0);
        }
    }
}
