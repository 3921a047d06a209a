//! `diceworks build`

use super::print_flags::PrintFlags;
use super::{DesignFile, Failure, OutputFolder, console, files};
use crate::design::{Format, Layout};

const EXAMPLES: &str = "\
Examples:
  diceworks build
  diceworks build my.toml --paper a4 --ink low
  diceworks build --layout duplex --copies 4 --workers
  diceworks build --format svg,png --dpi 150 -o pictures";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    design: DesignFile,
    #[command(flatten)]
    output: OutputFolder,
    #[command(flatten)]
    print: PrintFlags,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let loaded = args.design.load();
    let (job, report) = crate::print::build::prepare(&loaded, &args.print.choices());
    console::problems(&report);
    let job = job.ok_or_else(|| Failure::of(&report))?;
    files::deliver(&args.output.path, &job.files().map_err(Failure::export)?)?;
    let options = &job.options;
    if options.press && options.formats.contains(&Format::Png) {
        console::note("The PNG files have the bleed but no crop marks. They are RGB, since a PNG cannot be CMYK.");
    } else if !options.press && options.formats.contains(&Format::Pdf) {
        let sides = if options.layout == Layout::Duplex { ", two-sided, flipping on the short edge" } else { "" };
        console::note(&format!("Print it on {} paper at 100% (actual size){sides}.", options.paper.title()));
    }
    // The process is about to end, and freeing the pages piece by piece would take a twentieth of the run.
    std::mem::forget(job);
    std::mem::forget(loaded);
    Ok(())
}
