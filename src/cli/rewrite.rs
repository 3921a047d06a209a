//! What the commands that change a design share: the design as it was read, and `-o` or `--write`.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use super::disk::{self, Disk};
use super::files::{self, StagedFile};
use super::{DesignFile, Failure, console};
use crate::design::load::{self, Files, Loaded};

#[derive(clap::Args)]
pub struct Destination {
    /// Write the changed design to this file
    #[arg(short, long, value_name = "NEW_FILE", value_hint = clap::ValueHint::FilePath)]
    pub output: Option<PathBuf>,
    /// Make the changes in the design itself
    #[arg(long, conflicts_with = "output")]
    pub write: bool,
}

/// The design's bytes, read once because it may be a pipe.
pub struct Original<'a> {
    /// `None` for the built-in design.
    pub path: Option<&'a Path>,
    pub bytes: Vec<u8>,
}

impl<'a> Original<'a> {
    pub fn read(design: &'a DesignFile) -> Result<Original<'a>, Failure> {
        let Some(path) = design.path() else { return Ok(Original { path: None, bytes: load::DEFAULT_DESIGN.into() }) };
        let bytes = Disk { design: path }.read(path, load::LARGEST_FILE).map_err(|_| {
            let report = disk::load(path).report(Vec::new());
            console::problems(&report);
            Failure::of(&report)
        })?;
        Ok(Original { path: Some(path), bytes })
    }

    /// Loads `bytes` as if they were in this file.
    pub fn load(&self, bytes: &[u8]) -> Loaded {
        let path = self.path.unwrap_or(Path::new(load::DEFAULT_PATH));
        Loaded::from_bytes(&path.display().to_string(), bytes.into(), folder(path), &Disk { design: path })
    }
}

fn folder(file: &Path) -> &Path {
    file.parent().unwrap_or(Path::new(""))
}

/// A place to write to, which has been tried before the work begins.
pub struct Rewrite<'a> {
    destination: &'a Destination,
    original: &'a Original<'a>,
    /// The files that the design names.
    named: &'a [PathBuf],
    staged: Option<StagedFile>,
}

impl Destination {
    /// With no design named, `-o my.toml` reads as "into my.toml", and would put the built-in design over it.
    pub fn spare_existing(&self, design: &DesignFile) -> Result<(), Failure> {
        let has_contents = |path: &&Path| fs::metadata(path).is_ok_and(|file| file.is_file() && file.len() > 0);
        let Some(path) = self.output.as_deref().filter(|_| design.file.is_none()).filter(has_contents) else {
            return Ok(());
        };
        let name = console::path(path);
        let help = format!("to change that design, put `{name} --write` in place of `-o {name}`; or choose a new name");
        Err(Failure::usage(format!("{name} exists already, and `-o` would replace all of it"), help))
    }

    /// `named` are the files that the design names, and `others` any more that the command reads.
    pub fn open<'a>(
        &'a self,
        original: &'a Original,
        named: &'a [PathBuf],
        others: &[&Path],
    ) -> Result<Rewrite<'a>, Failure> {
        if self.write && !original.path.is_some_and(Path::is_file) {
            return Err(Failure::usage("this design has no file for `--write` to change", "name a new one with `-o`"));
        }
        let inputs: Vec<PathBuf> =
            original.path.iter().chain(others).map(PathBuf::from).chain(named.to_vec()).collect();
        let staged = self.output.as_deref().map(|path| StagedFile::create(path, &inputs)).transpose()?;
        Ok(Rewrite { destination: self, original, named, staged })
    }
}

impl<'a> Rewrite<'a> {
    /// The file that it wrote, if any.
    pub fn save(self, bytes: &[u8]) -> Result<Option<&'a Path>, Failure> {
        let Rewrite { destination, original, named, staged } = self;
        if let Some((mut file, path)) = staged.zip(destination.output.as_deref()) {
            file.write_all(bytes).map_err(|error| file.error(error))?;
            file.finish()?;
            let home = |file: &Path| fs::canonicalize(Path::new(".").join(folder(file))).ok();
            if !named.is_empty() && Some(home(path)) != original.path.map(home) {
                console::note("The design names other files, so the new one works only in the same folder as the old.");
            }
            return Ok(Some(path));
        }
        let Some(path) = original.path.filter(|_| destination.write && bytes != original.bytes) else {
            return Ok(None);
        };
        if !files::replace(path, bytes, &|| fs::read(path).is_ok_and(|now| now == original.bytes))? {
            let message = format!("{} changed while this command ran, so it was left as it is", console::path(path));
            return Err(Failure::usage(message, "run the command again"));
        }
        Ok(Some(path))
    }
}
