//! The crate as its users call it.

mod answers;
mod generate;
mod grammar;
mod oracle;
