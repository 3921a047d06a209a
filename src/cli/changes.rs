//! `diceworks changes`

use std::path::PathBuf;

use serde_json::json;

use super::disk::Disk;
use super::earlier::{Earlier, change_list};
use super::print_flags::named;
use super::{DesignFile, Failure, console, files, refusal, sound};
use crate::design::difference::Change;
use crate::design::versions::Versions;
use crate::design::{Paper, PrintChoices};
use crate::graphics::theme::Ink;
use crate::print::changes::Revision;
use crate::wording::list;

const EXAMPLES: &str = "\
Examples:
  diceworks changes my.toml
  diceworks changes my.toml --since 0.2 -o reprint";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    design: DesignFile,
    /// A kept version, or an older design [default: the last kept version]
    #[arg(long, value_name = "VERSION|OLD_FILE")]
    since: Option<PathBuf>,
    /// Write a change sheet to this folder, with the boards that must be printed again
    #[arg(short, long, value_name = "DIR", value_hint = clap::ValueHint::DirPath)]
    output: Option<PathBuf>,
    /// The change sheet's paper [default: the design's]
    #[arg(long, requires = "output")]
    paper: Option<Paper>,
    /// Its ink [default: the design's]
    #[arg(long, requires = "output", value_parser = named::<Ink>(), ignore_case = true)]
    ink: Option<Ink>,
    /// Print the changes as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let (project, loaded) = args.design.read();
    let design = sound(&loaded)?;
    let earlier = Earlier::find(&project, args.since.as_deref())?;
    let (old, changes) = (sound(&earlier.loaded)?, earlier.changes(&project)?);
    let note = Versions::new(project.path(), &Disk { design: project.path() }).note(&design.credits.version);
    let revision = Revision { old, new: design, changes: &changes, note };
    let reprints: Vec<&str> = revision.sides_to_reprint().iter().map(|side| side.name()).collect();

    let choices = PrintChoices { paper: args.paper, ink: args.ink, ..Default::default() };
    let sheet = args.output.as_ref().map(|folder| {
        let (sheet, problems) = revision.lay_out(&choices);
        let report = loaded.report_only(problems);
        console::problems(&report);
        Ok::<_, Failure>((folder, [sheet.ok_or_else(|| refusal(&report))?.pdf()?]))
    });
    let (sheet, inputs) = (sheet.transpose()?, [&loaded.files[..], &earlier.loaded.files].concat());
    if args.json {
        sheet.iter().try_for_each(|(folder, pdf)| {
            files::write_all(folder, pdf, files::Existing::Replace { except: &inputs })
        })?;
        let changes: Vec<_> = changes.iter().map(as_json).collect();
        return console::result(&format!(
            "{:#}\n",
            json!({ "format": 1, "since": earlier.name, "changes": changes, "reprint": reprints })
        ));
    }
    console::result(&change_list(&changes, &earlier.title()))?;
    if !reprints.is_empty() {
        console::result(&format!("Print again: {}.\n", list(&reprints, "and")))?;
    }
    sheet.iter().try_for_each(|(folder, pdf)| files::deliver(folder, pdf, &inputs))
}

fn as_json(change: &Change) -> serde_json::Value {
    let Change { kind, side, place, old, new, .. } = change;
    json!({ "kind": format!("{kind:?}").to_lowercase(), "side": side, "place": place, "old": old, "new": new })
}
