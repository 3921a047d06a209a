//! `diceworks tune`

use super::{DesignFile, Failure};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    design: DesignFile,
}

pub fn run(_: &Args) -> Result<(), Failure> {
    Err(Failure::usage("this command is not built yet", "see `diceworks --help` for the others"))
}
