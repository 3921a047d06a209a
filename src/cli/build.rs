//! `diceworks build`

use super::host::{cores, unix_time};
use super::print_flags::PrintFlags;
use super::{DesignFile, Failure, OutputFolder, console, files, interrupt};
use crate::design::{Format, Layout, PrintChoices};
use crate::graphics::font::Fonts;
use crate::graphics::scene::Paint;
use crate::parallel;
use crate::print::export::pdf::PRESS_STANDARD;
use crate::print::{Host, build};

const EXAMPLES: &str = "\
Examples:
  diceworks build
  diceworks build my.toml --paper a4 --ink low
  diceworks build --layout duplex --copies 4 --workers
  diceworks build --side Factory
  diceworks build --press --marks=false
  diceworks build --format svg,png --dpi 150 -o pictures";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    design: DesignFile,
    #[command(flatten)]
    output: OutputFolder,
    /// Only this side's board, under a file name of its own; may be repeated
    #[arg(long, value_name = "NAME")]
    side: Vec<String>,
    #[command(flatten)]
    print: PrintFlags,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    interrupt::install();
    let _partner = parallel::partner(Fonts::warm_up);
    let loaded = args.design.load();
    let choices = PrintChoices { sides: args.side.clone(), ..args.print.choices() };
    let (job, report) = build::prepare(&loaded, &choices);
    console::problems(&report);
    let job = job.ok_or_else(|| Failure::of(&report))?;
    let options = &job.options;
    // Counting the cores is not free, and only pictures need it.
    let threads = if options.formats == [Format::Pdf] { 1 } else { cores() };
    files::deliver(&args.output.path, &job.files(Host { threads, unix_time: unix_time() })?, &loaded.files)?;
    if options.press && options.formats.contains(&Format::Pdf) {
        console::note(&format!("The PDF is {PRESS_STANDARD}, with at most {}% ink.", Paint::MOST_INK));
    }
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
