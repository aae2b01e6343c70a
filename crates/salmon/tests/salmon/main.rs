//! The crate as its users call it.

mod answers;
mod explain;
mod generate;
mod grammar;
mod oracle;
