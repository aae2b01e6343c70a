//! The `gridwalk` command.

fn main() {}
