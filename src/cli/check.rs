//! `diceworks check`

use super::console::{self, GOOD};
use super::print_flags::PrintFlags;
use super::{DesignFile, Failure};
use crate::wording::count;

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  diceworks check my.toml\n  diceworks check my.toml --paper a4 --deny-warnings --json"
)]
pub struct Args {
    #[command(flatten)]
    design: DesignFile,
    /// Print the problems as JSON, on standard output
    #[arg(long)]
    json: bool,
    /// Fail on warnings too
    #[arg(long)]
    deny_warnings: bool,
    #[command(flatten)]
    print: PrintFlags,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let loaded = args.design.load();
    let (job, report) = crate::print::check(&loaded, &args.print.choices());
    if args.json {
        console::result(&format!(
            "{:#}\n",
            serde_json::json!({ "problems": report.entries(), "omitted": report.omitted() })
        ))?;
    } else {
        console::problems(&report);
    }
    let passes = report.errors() == 0 && !(args.deny_warnings && report.warnings() > 0);
    let (design, job) = loaded.sound().zip(job).filter(|_| passes).ok_or_else(|| Failure::of(&report))?;
    if args.json {
        return Ok(());
    }
    let winnable = if report.warnings() == 0 { "can be won, and " } else { "" };
    let (credits, pages) = (&design.credits, count(job.document.sheets.len(), "page"));
    console::result(&format!(
        "{GOOD}OK{GOOD:#} {} {} {winnable}prints on {pages} of {} paper.\n",
        credits.title,
        credits.version,
        job.options.paper.title()
    ))
}
