//! `diceworks release`

use super::{DesignFile, Failure, OutputFolder, deliver_bundle, host};
use crate::print::bundle;

#[derive(clap::Args)]
#[command(after_help = "It uploads nothing.\n\nExample:\n  diceworks release my.toml -o upload")]
pub struct Args {
    #[command(flatten)]
    design: DesignFile,
    #[command(flatten)]
    output: OutputFolder,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let loaded = args.design.load();
    deliver_bundle(&loaded, bundle::release(&loaded, host()), &args.output.path)
}
