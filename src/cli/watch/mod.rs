//! `diceworks watch` and `diceworks play`: the editor, on a design that is on disk.

mod assets;
mod browser;
mod guard;
mod project;
mod saves;
mod server;
mod storage;

use std::io::{self, ErrorKind};
use std::net::{Ipv4Addr, Ipv6Addr, TcpListener};
use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::thread;

use super::console::{self, GOOD};
use super::print_flags::PrintFlags;
use super::{DesignFile, Failure, OutputFolder};
use crate::design::load::{DEFAULT_PATH, Loaded};
use crate::design::problem::Code;
use crate::design::{Format, Layout, PrintChoices};
use crate::editor::Notice;
use crate::print::build;
use guard::Token;
use project::WatchedProject;
use server::Server;

pub const EXAMPLES: &str = "\
Examples:
  diceworks watch
  diceworks watch my.toml --paper a4 --ink low
  diceworks watch my.toml --port 0 --no-open";

pub const PLAY_EXAMPLES: &str = "\
Examples:
  diceworks play
  diceworks play my.toml --port 0 --no-open";

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    design: DesignFile,
    #[command(flatten)]
    output: OutputFolder,
    /// The port of the page, or 0 for any that is free
    #[arg(long, value_name = "N", default_value_t = 6464)]
    port: u16,
    /// Print the address, but do not open a browser
    #[arg(long)]
    no_open: bool,
    #[command(flatten)]
    print: PrintFlags,
}

pub fn play(args: &Args) -> Result<(), Failure> {
    serve(args, "#play")
}

pub fn run(args: &Args) -> Result<(), Failure> {
    serve(args, "")
}

/// Runs until the process is stopped. `view` ends the page's address.
fn serve(args: &Args, view: &str) -> Result<(), Failure> {
    let (file, choices) = (args.design.path(), args.print.choices());
    if let Some(pipe) = file.filter(|file| file.exists() && !file.is_file() && !file.is_dir()) {
        let message = format!("cannot watch {}: it is not a file", pipe.display());
        return Err(Failure::usage(message, "save the design as a .toml file, and name that"));
    }
    check_usage(&file.map_or_else(Loaded::built_in, crate::cli::disk::load), &choices)?;

    let refused = |error| cannot_listen(args.port, &error);
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, args.port)).map_err(refused)?;
    let socket = listener.local_addr().map_err(refused)?;
    // Not every computer has IPv6.
    let listeners = [listener].into_iter().chain(TcpListener::bind((Ipv6Addr::LOCALHOST, socket.port()))).collect();
    let token = Token::new().map_err(|error| refused(io::Error::other(error.to_string())))?;
    let address = format!("http://{socket}/{view}");
    console::result(&format!("{GOOD}Watching{GOOD:#} at {address}\n"))?;
    if file.is_none() {
        console::note(&format!("Your first edit in the page saves it as {DEFAULT_PATH}."));
    }
    console::note("Press Ctrl-C to stop.");

    let project = Arc::new(WatchedProject::new(file, choices, &args.output.path));
    let followed = Arc::clone(&project);
    thread::spawn(move || followed.follow_saves());
    if !args.no_open {
        thread::spawn(move || browser::open(&address));
    }
    let Err(error) = Server { project, token }.run(listeners);
    Err(refused(error))
}

/// A bug that one save or request runs into must not take the watch down.
fn survive<T>(work: impl FnOnce() -> T) -> Option<T> {
    panic::catch_unwind(AssertUnwindSafe(work)).ok()
}

fn bug() -> Notice {
    Notice::new("this ran into a bug in diceworks", "undo your last change; the terminal has the details")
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
        _ => Failure::usage(format!("cannot serve the page on port {port}: {error}"), other),
    }
}
