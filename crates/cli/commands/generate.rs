//! `gridwalk gen`.

use crate::Status;

/// Make inputs
#[derive(Debug, clap::Args)]
pub struct Args {}

pub fn run(_: &Args) -> anyhow::Result<Status> {
    anyhow::bail!("`gen` is not available yet")
}
