//! `diceworks keep`

use super::console::{self, GOOD};
use super::disk::Disk;
use super::files::{self, Existing};
use super::{DesignFile, Failure, sound};
use crate::design::project::Project;
use crate::design::versions::Versions;
use crate::print::build::OutputFile;
use crate::wording::printable;

#[derive(clap::Args)]
#[command(after_help = "It goes in versions/, beside the design, and never replaces one that was kept before.\n\n\
    Example:\n  diceworks keep my.toml --note \"Green starts faster.\"")]
pub struct Args {
    #[command(flatten)]
    design: DesignFile,
    /// What is new in this version; it is printed on the change sheet, for anyone to read
    #[arg(long, value_name = "TEXT")]
    note: Option<String>,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let path = args.design.path().filter(|path| path.is_file() || !path.exists()).ok_or_else(|| {
        Failure::usage("this design has no file to keep a version beside", "start one with `diceworks new my-game`")
    })?;
    let disk = Disk { design: path };
    let (versions, (project, loaded)) = (Versions::new(path, &disk), Project::read(path, &disk));
    let version = &sound(&loaded)?.credits.version;
    let new = versions.keep(&project, &loaded, args.note.as_deref())?;
    let (shown, place) = (printable(version), console::path(&versions.path(version)));
    if new.is_empty() {
        return console::result(&format!("Version {shown} is kept already, just as it is, in {place}.\n"));
    }
    let new: Vec<OutputFile> = new.into_iter().map(|(name, contents)| OutputFile::new(name, &*contents)).collect();
    files::write_all(&versions.folder(), &new, Existing::Replace { except: &loaded.files })?;
    console::result(&format!("{GOOD}Kept{GOOD:#} version {shown}, in {place}.\n"))
}
