//! `diceworks release`

use super::disk::Disk;
use super::{DesignFile, Failure, OutputFolder, deliver_bundle, host};
use crate::print::{bundle, changes};

#[derive(clap::Args)]
#[command(after_help = "It uploads nothing.\n\nExample:\n  diceworks release my.toml -o upload")]
pub struct Args {
    #[command(flatten)]
    design: DesignFile,
    #[command(flatten)]
    output: OutputFolder,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let (project, loaded) = args.design.read();
    let (mut bundle, report) = bundle::release(&loaded, host());
    if let Some((bundle, design)) = bundle.as_mut().zip(loaded.sound()) {
        changes::add_to_release(bundle, &project, design, &Disk { design: project.path() });
    }
    deliver_bundle(&loaded, (bundle, report), &args.output.path)
}
