//! The most that any input may hold.

/// The most bytes in a file: 128 MiB.
pub const MAX_BYTES: usize = 128 << 20;

/// The most cells in a grid.
pub const MAX_CELLS: usize = 25_000_000;
