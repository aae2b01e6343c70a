//! The crate as its users call it.

mod answers;
mod building;
mod generate;
mod oracle;
