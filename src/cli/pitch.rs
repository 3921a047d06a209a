//! `diceworks pitch`

use super::{DesignFile, Failure, OutputFolder, console, files, printable, with_bundle};
use crate::design::{Paper, PrintChoices};
use crate::print::bundle;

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
    // A design that prints on its own paper can be pitched on any: its boards then come in tiles.
    let on_this_paper = PrintChoices { paper: args.paper, ..PrintChoices::default() };
    let on_its_own = crate::print::build::prepare(&loaded, &PrintChoices::default()).0;
    let job = on_its_own.map_or_else(|| printable(&loaded, &on_this_paper), Ok)?;
    let bundle = bundle::pitch::bundle(
        job.design,
        args.paper.unwrap_or_else(|| bundle::pitch::default_paper(job.design)),
        args.balance,
    )
    .map_err(Failure::export)?;
    with_bundle(&loaded, &bundle)?;
    files::deliver(&args.output.path, &bundle.files().map_err(Failure::export)?)?;
    let own = &job.design.pitch;
    let advice = [
        (own.age.is_none(), "The sheet gives no age. Add `age = 8`, or your own figure,"),
        (own.contact.is_empty(), "The sheet has no contact details. Add `contact = [\"your name\", \"your e-mail\"]`"),
        (
            own.minutes.is_none(),
            "The playing time is simulated, and marked so. Once you have timed real games, add `minutes = [10, 20]`",
        ),
    ];
    for (_, advice) in advice.iter().filter(|(missing, _)| *missing) {
        console::note(&format!("{advice} under `[pitch]` in the design."));
    }
    Ok(())
}
