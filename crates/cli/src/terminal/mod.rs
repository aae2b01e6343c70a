//! Everything that reaches the user's screen goes through here.

mod progress;
mod streams;
pub mod style;
mod text;

pub use progress::Progress;
pub use streams::{Stdout, eprintln, is_closed_pipe};
pub use text::{Elapsed, is_unsafe, safe, safe_path};
