//! `gridwalk explain`.

use crate::Status;

/// Show why an input's answer is what it is
#[derive(Debug, clap::Args)]
pub struct Args {}

pub fn run(_: &Args) -> anyhow::Result<Status> {
    anyhow::bail!("`explain` is not available yet")
}
