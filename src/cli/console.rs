//! Results go to standard output; problems and progress go to standard error. Both lose their
//! color in a pipe and under `NO_COLOR`.

use std::io::{ErrorKind, Write};

use anstyle::{AnsiColor, Style};

use super::Failure;
use crate::design::problem::{ProblemReport, tally};

pub const GOOD: Style = AnsiColor::Green.on_default().bold();
const BAD: Style = AnsiColor::BrightRed.on_default().bold();
const BOLD: Style = Style::new().bold();

/// Prints text as it is. A reader that has stopped listening, such as `head`, is no failure.
pub fn result(text: &str) -> Result<(), Failure> {
    let mut out = anstream::stdout();
    match out.write_all(text.as_bytes()).and_then(|()| out.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(Failure::usage(format!("cannot write to standard output: {error}"), "check where it is redirected to"))
        }
        _ => Ok(()),
    }
}

/// Prints a line to standard error. If that fails, there is nowhere left to say so.
pub fn note(line: &str) {
    let _ = writeln!(anstream::stderr(), "{line}");
}

pub fn error(message: &str, help: &str) {
    note(&format!("{BAD}error{BAD:#}{BOLD}: {message}{BOLD:#}\n  = {BOLD}help{BOLD:#}: {help}"));
}

pub fn problems(report: &ProblemReport) {
    if report.errors() + report.warnings() > 0 {
        note(&format!("{}{BOLD}Found {}.{BOLD:#}", report.render(), tally(report.errors(), report.warnings())));
    }
}
