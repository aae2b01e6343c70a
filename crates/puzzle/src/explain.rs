//! Why an answer is what it is, in terms that any puzzle can use.

/// An input that can give the reasons for its answers.
pub trait Explain {}
