//! `gridwalk stress`.

use crate::Status;

/// Find an input that your own solution gets wrong
#[derive(Debug, clap::Args)]
pub struct Args {}

pub fn run(_: &Args) -> anyhow::Result<Status> {
    anyhow::bail!("`stress` is not available yet")
}
