//! Lists the files of the page in `web/`, so that the program can carry them without npm.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

const SERVED: [&str; 4] = ["html", "css", "js", "svg"];

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    // Only the command line serves them.
    if env::var_os("CARGO_FEATURE_CLI").is_none() {
        return Ok(());
    }
    println!("cargo::rerun-if-changed=web");
    let variable = |name| PathBuf::from(env::var_os(name).expect("cargo sets it"));
    let mut entries = Vec::new();
    list(&variable("CARGO_MANIFEST_DIR").join("web"), "", &mut entries)?;
    entries.sort();
    fs::write(variable("OUT_DIR").join("web_files.rs"), format!("&[{}]", entries.concat()))
}

fn list(folder: &Path, address: &str, entries: &mut Vec<String>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let (path, address) = (entry.path(), format!("{address}/{}", entry.file_name().to_string_lossy()));
        if path.is_dir() && address != "/standalone" {
            list(&path, &address, entries)?;
        } else if path.extension().is_some_and(|ending| SERVED.iter().any(|served| ending == *served)) {
            entries.push(format!("({address:?}, include_bytes!({path:?})),\n"));
        }
    }
    Ok(())
}
