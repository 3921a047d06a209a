//! `diceworks watch`

use std::io::{self, ErrorKind};
use std::net::{Ipv4Addr, TcpListener};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::{env, thread};

use super::console::{self, GOOD};
use super::print_flags::PrintFlags;
use super::{DesignFile, Failure, OutputFolder, files};
use crate::cli::preview::{self, Notice, Outlet};
use crate::design::load::Loaded;
use crate::design::problem::{Code, ProblemReport};
use crate::design::{Format, Layout, PrintChoices};
use crate::print::build::{self, PrintJob};

const EXAMPLES: &str = "\
Examples:
  diceworks watch
  diceworks watch my.toml --paper a4 --ink low
  diceworks watch my.toml --port 0 --no-open";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    design: DesignFile,
    #[command(flatten)]
    output: OutputFolder,
    /// The port of the preview, or 0 for any that is free
    #[arg(long, value_name = "N", default_value_t = 6464)]
    port: u16,
    /// Print the address, but do not open a browser
    #[arg(long)]
    no_open: bool,
    #[command(flatten)]
    print: PrintFlags,
}

pub fn play(args: &Args) -> Result<(), Failure> {
    run(args)
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let (file, choices) = (args.design.path(), args.print.choices());
    if let Some(pipe) = file.filter(|file| file.exists() && !file.is_file() && !file.is_dir()) {
        let message = format!("cannot watch {}: it is not a file", pipe.display());
        return Err(Failure::usage(message, "save the design as a .toml file, and name that"));
    }
    check_usage(&file.map_or_else(Loaded::built_in, crate::cli::disk::load), &choices)?;

    let refused = |error| cannot_listen(args.port, &error);
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, args.port)).map_err(refused)?;
    let address = format!("http://{}/", listener.local_addr().map_err(refused)?);
    console::result(&format!("{GOOD}Watching{GOOD:#} at {address}\n"))?;
    if file.is_none() {
        console::note("There is nothing to edit yet. Run `diceworks new .` in this folder, and the preview follows.");
    }
    console::note("Press Ctrl-C to stop.");
    if !args.no_open {
        thread::spawn(move || open_browser(&address));
    }
    preview::run(file, &choices, listener, args)
}

/// Refuses the faults that lie in the command. Those in the design can be mended while it is watched.
fn check_usage(loaded: &Loaded, choices: &PrintChoices) -> Result<(), Failure> {
    let (_, report) = build::prepare(loaded, choices);
    if report.has(Code::Unreadable) || report.has(Code::BadOptions) {
        console::problems(&report);
        return Err(Failure::of(&report));
    }
    // A broken design's `[print]` table is unknown, so the options must suit some table or other.
    let suit = |layout| {
        let table = PrintChoices { layout: Some(layout), formats: Some(vec![Format::Png]), ..Default::default() };
        choices.resolve(&table).map(drop)
    };
    suit(Layout::Duplex)
        .or_else(|_| suit(Layout::Single))
        .map_err(|conflict| Failure::usage(conflict.reason, conflict.fix))
}

fn cannot_listen(port: u16, error: &io::Error) -> Failure {
    let other = "choose another port with `--port`; `--port 0` finds a free one";
    match error.kind() {
        ErrorKind::AddrInUse => Failure::usage(
            format!("port {port} is already in use"),
            format!("stop the other `diceworks watch` if one is running, or {other}"),
        ),
        _ => Failure::usage(format!("cannot serve the preview on port {port}: {error}"), other),
    }
}

/// Some openers return only when the browser is closed, so this needs a thread of its own.
fn open_browser(address: &str) {
    let usual: &[&str] = match env::consts::OS {
        "windows" => &["rundll32", "url.dll,FileProtocolHandler"],
        "macos" => &["open"],
        _ => &["xdg-open"],
    };
    let opens = |command: &mut Command| {
        let quiet = command.arg(address).stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
        quiet.status().is_ok_and(|status| status.success())
    };
    let opened = env::var_os("BROWSER").is_some_and(|browser| opens(&mut Command::new(browser)))
        || opens(Command::new(usual[0]).args(&usual[1..]));
    if !opened {
        console::note(&format!("No browser opened. Go to {address} in yours."));
    }
}

impl Outlet for Args {
    fn problems(&self, report: &ProblemReport) {
        console::problems(report);
    }

    fn deliver(&self, job: &PrintJob, inputs: &[PathBuf]) -> Result<Vec<PathBuf>, Notice> {
        let made = job.files(super::host()).map_err(Failure::from);
        match made.and_then(|made| files::deliver(&self.output.path, &made, inputs).map(|()| made)) {
            Ok(made) => Ok(made.iter().map(|file| self.output.path.join(&file.name)).collect()),
            Err(Failure::Usage(message, help)) => {
                console::error(&message, &help);
                Err(Notice::error(message, format!("{help}; then save again")))
            }
            Err(Failure::Reported(_)) => Err(Notice::error("the files were not written", "see the terminal")),
        }
    }
}
