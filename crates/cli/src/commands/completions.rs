//! `gridwalk completions`.

use std::io::Write;

use clap_complete::Shell;
use gridwalk_puzzle::Registry;

use crate::Status;
use crate::args::program_name;
use crate::terminal::Stdout;

const EXAMPLES: &str = "\
Examples:
  source <(gridwalk completions bash)
  gridwalk completions fish > ~/.config/fish/completions/gridwalk.fish";

/// Print a script that completes gridwalk's arguments in a shell
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The shell to write it for
    shell: Shell,
}

pub fn run(args: &Args, registry: &Registry) -> anyhow::Result<Status> {
    // The generator panics if a write fails, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(
        args.shell,
        &mut super::definition(registry)?,
        program_name(),
        &mut script,
    );
    let mut out = Stdout::new();
    out.write_all(&script)?;
    out.flush()?;
    Ok(Status::Success)
}
