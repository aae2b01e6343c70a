//! Everything that reaches the user's screen goes through here.

mod progress;
mod streams;
mod text;

pub use gridwalk_render::{is_unsafe, safe, style};
pub use progress::Progress;
pub use streams::{Stdout, eprintln, is_closed_pipe};
pub use text::{Elapsed, safe_path};
