//! Keeping a bug in one puzzle's code from ending a whole batch.

use std::panic::{AssertUnwindSafe, catch_unwind};

/// Some code panicked. It holds the panic's message.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("panicked: {0}")]
pub struct Panicked(pub String);

/// Runs `work`, and turns a panic in it into an error.
///
/// # Errors
///
/// If `work` panics.
pub fn catch_panic<T>(work: impl FnOnce() -> T) -> Result<T, Panicked> {
    catch_unwind(AssertUnwindSafe(work)).map_err(|payload| {
        let formatted = payload.downcast_ref::<String>().map(String::as_str);
        let literal = payload.downcast_ref::<&str>().copied();
        Panicked(formatted.or(literal).unwrap_or("no message").into())
    })
}
