//! Making inputs, and making them simpler.

/// A puzzle that can make inputs.
pub trait Generate {}

/// An input that can offer simpler ones like itself.
pub trait Shrink {}
