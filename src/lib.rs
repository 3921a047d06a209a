//! Checks, simulates and prints boards for Seth Jaffee's dice game Dice Works.
//!
//! The product is the `diceworks` command. Programs should run it, and read its exit codes and
//! its JSON.

mod art;
mod build;
mod bundle;
mod cli;
mod design;
mod diag;
mod export;
mod font;
mod game;
mod geom;
mod impose;
mod load;
mod pages;
mod parallel;
mod prose;
mod scene;
mod sim;
mod theme;
mod typeset;
mod watch;

/// Runs the command line with this process's arguments.
pub fn run() -> std::process::ExitCode {
    cli::run()
}

/// Checks `bytes` as a design and, if they pass, makes the PDF. Only the fuzzer's build has this.
#[cfg(fuzzing)]
pub fn fuzz(bytes: &[u8]) {
    let loaded = load::Loaded::from_bytes("fuzz.toml", bytes.into(), std::path::Path::new("no such folder"));
    let (job, report) = build::prepare(&loaded, &Default::default());
    assert_eq!(job.is_none(), report.errors() > 0, "a design is refused exactly when it has an error");
    std::hint::black_box((report.render(), report.entries().len()));
    if let Some(job) = job {
        export::pdf::pdf(&job.document).expect("what passes the check must build");
    }
}
