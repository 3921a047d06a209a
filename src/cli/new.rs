//! `diceworks new`

use std::path::PathBuf;

use super::console::{self, GOOD};
use super::files::{self, Existing};
use super::{Failure, print_flags};
use crate::design::load::{DEFAULT_DESIGN, DEFAULT_PATH, schema};
use crate::design::{Language, Named};
use crate::print::build::OutputFile;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  diceworks new my-game\n  cd my-game\n  diceworks watch")]
pub struct Args {
    /// The folder to start the design in
    dir: PathBuf,
    /// The language of the pages, and of the templates to edit
    #[arg(long, value_parser = print_flags::named::<Language>(), ignore_case = true, default_value = "en")]
    language: Language,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let tables = include_str!("../../templates/starter.toml")
        .replace("language = \"en\"", &format!("language = \"{}\"", args.language.name()));
    let mut project = vec![
        OutputFile::new(DEFAULT_PATH, format!("{DEFAULT_DESIGN}\n{tables}")),
        OutputFile::new(format!("boards/{}", schema::FILE_NAME), schema::json()),
    ];
    project.extend(args.language.files().map(|(name, text)| OutputFile::new(format!("templates/{name}"), text)));
    files::write_all(&args.dir, &project, Existing::Refuse)?;
    let line = |file: &OutputFile| format!("{GOOD}Wrote{GOOD:#} {}\n", console::path(&args.dir.join(&file.name)));
    console::result(&project.iter().map(line).collect::<String>())?;
    console::note(&format!(
        "Next: go into {}, run `diceworks watch`, and edit {DEFAULT_PATH}.",
        console::path(&args.dir)
    ));
    Ok(())
}
