//! Packs the page in `web/` and the licenses, so that the program carries them without npm and stays small.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use flate2::Compression;
use flate2::write::DeflateEncoder;

const SERVED: [&str; 4] = ["html", "css", "js", "svg"];
const LICENSES: &str = "licenses/all.txt";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    // Only the command line has them.
    if env::var_os("CARGO_FEATURE_CLI").is_none() {
        return Ok(());
    }
    println!("cargo::rerun-if-changed=web\ncargo::rerun-if-changed={LICENSES}");
    let mut names = vec![LICENSES.to_owned()];
    list("web", &mut names)?;
    names.sort();
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets it"));
    let mut entries = String::new();
    for (number, name) in names.iter().enumerate() {
        let packed = out.join(format!("{number}.deflate"));
        deflate(name, &packed)?;
        entries += &format!("({name:?}, include_bytes!({packed:?})),\n");
    }
    fs::write(out.join("packed_files.rs"), format!("&[{entries}]"))
}

fn list(folder: &str, names: &mut Vec<String>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let name = format!("{folder}/{}", entry?.file_name().to_string_lossy());
        let path = Path::new(&name);
        if path.is_dir() && name != "web/standalone" {
            list(&name, names)?;
        } else if path.extension().is_some_and(|ending| SERVED.iter().any(|served| ending == *served)) {
            names.push(name);
        }
    }
    Ok(())
}

fn deflate(from: &str, to: &Path) -> io::Result<()> {
    let mut encoder = DeflateEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(&fs::read(from)?)?;
    fs::write(to, encoder.finish()?)
}
