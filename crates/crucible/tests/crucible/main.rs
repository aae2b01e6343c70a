//! The crate as its users call it.

mod answers;
mod building;
mod explain;
mod generate;
mod oracle;
