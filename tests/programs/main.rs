//! A solution to test `gridwalk stress` with: `mine PUZZLE MISTAKE [FILE]`.
//!
//! Build it with `rustc -O --edition 2024`. The mistake `none` makes it correct, and `+` joins
//! several.

mod solutions;

use std::{env, fs, io};

fn main() -> io::Result<()> {
    let args: Vec<_> = env::args().collect();
    let text = args.get(3).map_or_else(|| io::read_to_string(io::stdin()), fs::read_to_string)?;
    println!("{}", solutions::solve(&args[1], &args[2], &text));
    Ok(())
}
