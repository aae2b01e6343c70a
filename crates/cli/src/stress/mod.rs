//! What surrounds a stress test: the user's programs and inputs, signals, progress and the reports.

mod diagnosis;
mod excerpt;
mod findings;
mod inputs;
mod meter;
mod quote;
pub mod report;
mod signals;
pub mod summary;
mod target;

pub use inputs::GivenInputs;
pub use meter::Meter;
pub use quote::command_line;
pub use signals::Signals;
pub use target::{Target, TestResult, Tester};
