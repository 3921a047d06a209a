//! `diceworks new`

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::console::{self, GOOD};
use super::{Failure, print_flags};
use crate::design::load::{DEFAULT_DESIGN, schema};
use crate::design::{Language, Named};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  diceworks new my-game\n  cd my-game\n  diceworks watch")]
pub struct Args {
    /// The folder to start the design in
    dir: PathBuf,
    /// The language of the templates
    #[arg(long, value_parser = print_flags::named::<Language>(), ignore_case = true, default_value = "en")]
    language: Language,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let (boards, templates) = (args.dir.join("boards"), args.dir.join("templates"));
    let tables = include_str!("../../templates/starter.toml")
        .replace("language = \"en\"", &format!("language = \"{}\"", args.language.name()));
    let mut files = vec![
        (boards.join("dice-works.toml"), format!("{DEFAULT_DESIGN}\n{tables}")),
        (boards.join(schema::FILE_NAME), schema::json()),
    ];
    files.extend(args.language.files().map(|(name, text)| (templates.join(name), text.to_string())));

    if let Some((taken, _)) = files.iter().find(|(path, _)| path.symlink_metadata().is_ok()) {
        return Err(Failure::usage(
            format!("{} already exists, and `new` never overwrites", taken.display()),
            "choose another folder",
        ));
    }
    for (index, (path, text)) in files.iter().enumerate() {
        if let Err(error) = create(path, text) {
            files[..index].iter().for_each(|(written, _)| drop(fs::remove_file(written)));
            return Err(Failure::usage(
                format!("cannot write {}: {error}", path.display()),
                "choose a folder that you can write to",
            ));
        }
    }
    console::result(
        &files.iter().map(|(path, _)| format!("{GOOD}Wrote{GOOD:#} {}\n", path.display())).collect::<String>(),
    )?;
    console::note(&format!(
        "Next: go into {}, run `diceworks watch`, and edit boards/dice-works.toml.",
        args.dir.display()
    ));
    Ok(())
}

fn create(path: &Path, text: &str) -> io::Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    File::create_new(path)?.write_all(text.as_bytes()).inspect_err(|_| drop(fs::remove_file(path)))
}
