//! Lists the page's files in `web/`, so that the program carries them without npm.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

const SERVED: [&str; 4] = ["html", "css", "js", "svg"];

fn main() -> io::Result<()> {
    // Only the command line has them.
    if env::var_os("CARGO_FEATURE_CLI").is_none() {
        println!("cargo::rerun-if-changed=build.rs");
        return Ok(());
    }
    // At a fixed address, the program need not patch 30,000 pointers each time that it starts.
    if env::var("TARGET").is_ok_and(|target| target.ends_with("-linux-gnu")) {
        println!("cargo::rustc-link-arg-bins=-no-pie");
    }
    println!("cargo::rerun-if-changed=web");
    let entry = |address| {
        format!("({address:?}, include_bytes!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/web\", {address:?}))),\n")
    };
    let entries: String = addresses("")?.into_iter().map(entry).collect();
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets it"));
    fs::write(out.join("web_files.rs"), format!("&[{entries}]"))
}

fn addresses(folder: &str) -> io::Result<Vec<String>> {
    let mut found = Vec::new();
    for entry in fs::read_dir(format!("web{folder}"))? {
        let entry = entry?;
        let address = format!("{folder}/{}", entry.file_name().to_string_lossy());
        if entry.path().is_dir() && address != "/standalone" {
            found.extend(addresses(&address)?);
        } else if Path::new(&address).extension().is_some_and(|ending| SERVED.iter().any(|served| ending == *served)) {
            found.push(address);
        }
    }
    found.sort();
    Ok(found)
}
