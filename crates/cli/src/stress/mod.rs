//! What surrounds a stress test: the user's inputs, signals, progress and the report.

mod chosen;
mod meter;
mod quote;
pub mod report;
mod signals;

pub use chosen::Chosen;
pub use meter::Meter;
pub use quote::command_line;
pub use signals::Signals;
