//! End-to-end tests: each runs the real binary, most in a scratch folder of their own.

mod explain;
mod generate;
mod solve;
mod stress;
mod support;
