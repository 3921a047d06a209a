//! `diceworks export`

use std::path::PathBuf;

use super::console::{self, GOOD};
use super::{DesignFile, Failure, files, sound};
use crate::design::spreadsheet;
use crate::wording::count;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  diceworks export my.toml -o boards.csv")]
pub struct Args {
    #[command(flatten)]
    design: DesignFile,
    /// The spreadsheet to write: a .csv or a .tsv file
    #[arg(short, long, value_name = "SHEET", value_hint = clap::ValueHint::FilePath)]
    output: PathBuf,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let separator = match args.output.extension().map(|ending| ending.to_string_lossy().to_lowercase()).as_deref() {
        None | Some("csv" | "txt") => b',',
        Some("tsv") => b'\t',
        Some(other) => {
            let help = "end the name in .csv, which every spreadsheet program opens";
            return Err(Failure::usage(format!("`export` cannot write a .{other} file"), help));
        }
    };
    let loaded = args.design.load();
    let design = sound(&loaded)?;
    files::write(&args.output, &spreadsheet::export(design, separator), &loaded.files)?;
    let sides = count(design.game.sides().len(), "side");
    console::result(&format!("{GOOD}Wrote{GOOD:#} {}, with {sides}.\n", console::path(&args.output)))
}
