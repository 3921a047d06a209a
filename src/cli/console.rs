//! Results go to standard output; problems and progress go to standard error. Both lose their
//! color in a pipe and under `NO_COLOR`, and neither passes on a control character from a file
//! or its name.

use std::io::{ErrorKind, Write};
use std::path::Path;

use anstyle::{AnsiColor, Style};

use super::Failure;
use crate::design::problem::{ProblemReport, tally};
use crate::wording::printable;

pub const GOOD: Style = AnsiColor::Green.on_default().bold();
const BAD: Style = AnsiColor::BrightRed.on_default().bold();
const BOLD: Style = Style::new().bold();

/// Prints lines, which may have styles. A reader that has stopped listening, such as `head`, is no failure.
pub fn result(text: &str) -> Result<(), Failure> {
    let mut out = anstream::stdout();
    match out.write_all(tamed(text).as_bytes()).and_then(|()| out.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(Failure::usage(format!("cannot write to standard output: {error}"), "check where it is redirected to"))
        }
        _ => Ok(()),
    }
}

/// Spells out each control character but those of layout and of styles. JSON stays the same value.
fn tamed(text: &str) -> String {
    let starts_style = |rest: &str| {
        let parameters = rest.strip_prefix("\x1b[");
        parameters
            .is_some_and(|rest| rest.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';').starts_with('m'))
    };
    let (mut shown, mut copied) = (String::new(), 0);
    for (at, control) in text.match_indices(|c: char| c.is_control() && c != '\n' && c != '\t') {
        if !starts_style(&text[at..]) {
            shown += &text[copied..at];
            shown += &printable(control);
            copied = at + control.len();
        }
    }
    shown + &text[copied..]
}

/// A path as it may be shown.
pub fn path(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

/// Prints one line of plain text to standard error.
pub fn note(line: &str) {
    styled(&printable(line));
}

pub fn error(message: &str, help: &str) {
    let (message, help) = (printable(message), printable(help));
    styled(&format!("{BAD}error{BAD:#}{BOLD}: {message}{BOLD:#}\n  = {BOLD}help{BOLD:#}: {help}"));
}

pub fn problems(report: &ProblemReport) {
    if report.errors() + report.warnings() > 0 {
        styled(&format!("{}{BOLD}Found {}.{BOLD:#}", report.render(), tally(report.errors(), report.warnings())));
    }
}

/// If standard error fails, there is nowhere left to say so.
fn styled(lines: &str) {
    let _ = writeln!(anstream::stderr(), "{}", tamed(lines));
}
