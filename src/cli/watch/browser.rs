//! Opens the page in the user's browser.

use std::env;
use std::ffi::OsString;
use std::process::{Command, Stdio};

use crate::cli::console;

/// Some openers return only when the browser is closed, so this needs a thread of its own.
pub fn open(address: &str) {
    let usual: &[&str] = match env::consts::OS {
        "windows" => &["rundll32", "url.dll,FileProtocolHandler"],
        "macos" => &["open"],
        _ => &["xdg-open"],
    };
    let chosen = env::var_os("BROWSER").map(|browser| commands(browser, address)).unwrap_or_default();
    let usual = usual.iter().chain([&address]).map(OsString::from).collect();
    if !chosen.into_iter().chain([usual]).any(|command| succeeds(&command)) {
        console::note(&format!("No browser opened. Go to {address} in yours."));
    }
}

/// `BROWSER` is a program, whose path may have spaces, or else a program and its arguments.
/// The address takes the place of `%s`, or comes last.
fn commands(browser: OsString, address: &str) -> Vec<Vec<OsString>> {
    // A backslash is part of a path on Windows, and escapes nothing.
    let line = browser.to_str().map(|line| if cfg!(windows) { line.replace('\\', r"\\") } else { line.into() });
    let with_arguments = line.and_then(|line| shlex::split(&line)).filter(|words| words.len() > 1).map(|words| {
        let last = words.iter().all(|word| !word.contains("%s")).then(|| address.to_string());
        words.iter().map(|word| word.replace("%s", address)).chain(last).map(OsString::from).collect()
    });
    [vec![browser, address.into()]].into_iter().chain(with_arguments).collect()
}

fn succeeds(words: &[OsString]) -> bool {
    let mut command = Command::new(&words[0]);
    let quiet = command.args(&words[1..]).stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    quiet.status().is_ok_and(|status| status.success())
}
