//! End-to-end tests: each runs the real binary, most in a scratch folder of their own.

mod as_saved;
mod bad_inputs;
mod check;
mod data;
mod explain;
mod finding;
mod generate;
#[cfg(target_os = "linux")]
mod limits;
mod manual;
mod mutations;
#[cfg(target_os = "linux")]
mod odd_files;
mod own_puzzle;
mod pairing;
#[cfg(unix)]
mod review;
mod solve;
#[cfg(target_os = "linux")]
mod streams;
mod stress;
mod suite;
mod support;
#[cfg(unix)]
mod text_stays_text;
mod usage;
mod write;
