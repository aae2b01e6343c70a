//! Why the answer is what it is, as plain data.
