//! `diceworks pitch`

use super::{DesignFile, Failure, OutputFolder, deliver_bundle, host};
use crate::design::Paper;
use crate::print::bundle::{self, PitchChoices};

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  diceworks pitch my.toml\n  diceworks pitch my.toml --paper a4 --balance")]
pub struct Args {
    #[command(flatten)]
    design: DesignFile,
    #[command(flatten)]
    output: OutputFolder,
    /// letter, a4, legal, tabloid, a3, or a size such as 300x220mm [default: letter]
    #[arg(long)]
    paper: Option<Paper>,
    /// Add a page of simulated balance to the packet
    #[arg(long)]
    balance: bool,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let loaded = args.design.load();
    let choices = PitchChoices { paper: args.paper, balance: args.balance };
    deliver_bundle(&loaded, bundle::pitch(&loaded, choices, host()), &args.output.path)
}
