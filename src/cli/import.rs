//! `diceworks import`

use std::path::PathBuf;

use super::console::{self, GOOD};
use super::disk::Disk;
use super::rewrite::{Destination, Original};
use super::{DesignFile, Failure, sound};
use crate::design::difference;
use crate::design::load::Files;
use crate::design::spreadsheet::{self, LARGEST_SHEET};
use crate::wording::printable;

const EXAMPLES: &str = "\
Examples:
  diceworks import boards.csv my.toml            Show what would change, and write nothing
  diceworks import boards.xlsx my.toml --write
  diceworks import boards.csv --only -o my.toml  A new design, with these boards alone

The sheet has a row for each box, under the headings Color and Dice, and any of
Side, Track, Box, Name, Adds, Bonus, Scrap rate and To win.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The spreadsheet: CSV, TSV, .xlsx or .ods
    #[arg(value_hint = clap::ValueHint::FilePath)]
    sheet: PathBuf,
    #[command(flatten)]
    design: DesignFile,
    #[command(flatten)]
    destination: Destination,
    /// Drop the design's other sides
    #[arg(long)]
    only: bool,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let name = console::path(&args.sheet);
    let sheet = Disk { design: &args.sheet }.read(&args.sheet, LARGEST_SHEET);
    let sheet = sheet.map_err(|error| Failure::usage(format!("cannot read {name}: {error}"), "check the path"))?;
    args.destination.spare_existing(&args.design)?;
    let original = Original::read(&args.design)?;
    let loaded = original.load(&original.bytes);
    if loaded.sound().is_none() {
        sound(&loaded)?;
    }
    let rewrite = args.destination.open(&original, &loaded.files, &[&args.sheet])?;

    let import = spreadsheet::import(&name, &sheet, &original.bytes, args.only, &|bytes| original.load(bytes));
    let import = import.map_err(|refusals| {
        refusals.iter().for_each(|refusal| console::error(&format!("{name}: {}", refusal.message), &refusal.help));
        console::note("Nothing was written.");
        Failure::Reported(1)
    })?;
    let changes = difference::between(&original.bytes, &import.file).unwrap_or_default();
    let heading =
        if import.edits.is_empty() { "The design has these sides already." } else { "The sheet changes the design:" };
    let changes = changes.iter().map(|change| format!("  {change}"));
    let lines: Vec<String> = [heading.into()].into_iter().chain(changes).chain(import.remarks).collect();
    console::result(&lines.iter().map(|line| printable(line) + "\n").collect::<String>())?;

    // Boards that are too large for the paper are taken all the same, since other paper may do.
    let report = crate::print::check(&original.load(&import.file), &Default::default()).1;
    console::problems(&report);
    match rewrite.save(&import.file)? {
        Some(path) => console::result(&format!("{GOOD}Wrote{GOOD:#} {}.\n", console::path(path))),
        None if import.edits.is_empty() => Ok(()),
        None => console::result("Nothing was written. Add `--write` to make these changes, or `-o NEW_FILE`.\n"),
    }
}
