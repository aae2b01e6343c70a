//! Regions: the sets of equal cells that connect through shared edges.
//!
//! [`RegionMap`] labels a whole grid in one go. [`Regions`] measures only what it is asked about.

mod labelling;
mod map;
mod paged;
mod sizes;
mod tile;

pub use map::{Region, RegionMap};
pub use sizes::Regions;
