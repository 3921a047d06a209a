//! `diceworks release`

use super::{DesignFile, Failure, OutputFolder, console, files, printable, with_bundle};
use crate::design::PrintChoices;
use crate::print::bundle::release::Release;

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
    let job = printable(&loaded, &PrintChoices::default())?;
    let release = Release::new(job.design).map_err(Failure::export)?;
    with_bundle(&loaded, &release.bundle)?;
    files::deliver(&args.output.path, &release.files().map_err(Failure::export)?)?;
    if release.tiled {
        console::note("A board is too large for Letter or A4, so those files have it in pieces to glue together.");
    }
    for paper in &release.left_out {
        console::note(&format!(
            "There are no {} files. `diceworks check --tile --paper {paper}` says why.",
            paper.title()
        ));
    }
    let designer = &job.design.credits.designer;
    console::note(&format!(
        "Nothing was uploaded. Unless you are {designer}, ask for permission before you post these."
    ));
    Ok(())
}
