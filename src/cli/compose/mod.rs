//! `diceworks compose`

use super::{DesignFile, Failure};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    design: DesignFile,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    super::sound(&args.design.load()).map(drop)
}
