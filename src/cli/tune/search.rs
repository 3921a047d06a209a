//! What `tune` and `compose` share: their flags, and all that goes before and after the search.

use serde::Serialize;

use super::answer;
use super::progress::Progress;
use crate::balance::Conditions;
use crate::balance::tune::{Inspection, Proposal, Subject, TuneError, TuneOptions, Watch};
use crate::cli::console::{self, GOOD};
use crate::cli::rewrite::{Destination, Original};
use crate::cli::simulate::{MOST_THREADS, up_to};
use crate::cli::{DesignFile, Failure, cores, interrupt, refusal};
use crate::wording::count;

const TARGET_MISSED: u8 = 3;
const MOST_PROPOSALS: u64 = 9;

#[derive(clap::Args)]
pub struct SearchFlags {
    #[command(flatten)]
    pub destination: Destination,
    /// Show up to this many different ways, best first
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = up_to::<MOST_PROPOSALS>)]
    proposals: u64,
    /// Which of them to write
    #[arg(long, value_name = "K", default_value_t = 1, value_parser = up_to::<MOST_PROPOSALS>)]
    pick: u64,
    /// Stop after about this long, with the best so far
    #[arg(long, value_name = "N", value_parser = seconds)]
    seconds: Option<f64>,
    /// The same seed finds the same, and another may find something else
    #[arg(long, value_name = "N", default_value_t = Conditions::SEED)]
    seed: u64,
    /// Threads to play on; the result is the same for any number [default: one for each core]
    #[arg(long, value_name = "N", value_parser = up_to::<MOST_THREADS>)]
    threads: Option<u64>,
    /// Print the result and its figures as JSON
    #[arg(long)]
    json: bool,
}

fn seconds(text: &str) -> Result<f64, &'static str> {
    text.parse()
        .ok()
        .filter(|&seconds: &f64| seconds > 0.0 && seconds.is_finite())
        .ok_or("use a number of seconds above 0")
}

#[derive(Serialize)]
struct Json<'a> {
    format: u32,
    seed: u64,
    #[serde(flatten)]
    picked: &'a Proposal,
    proposals: &'a [Proposal],
}

impl SearchFlags {
    /// `doing` is the word for the search while it runs.
    pub fn run(
        &self,
        design: &DesignFile,
        doing: &'static str,
        search: impl for<'a> FnOnce(&Subject<'a>, TuneOptions, &'a mut Watch<'a>) -> Result<Vec<Proposal>, Failure>,
    ) -> Result<(), Failure> {
        if self.pick > self.proposals {
            let message = format!(
                "`--pick {}` asks for more than the {} to be found",
                self.pick,
                count(self.proposals, "proposal")
            );
            return Err(Failure::usage(message, format!("add `--proposals {}`", self.pick)));
        }
        let started = std::time::Instant::now();
        let original = Original::read(design)?;
        let loaded = original.load(&original.bytes);
        let (_, report) = crate::print::check(&loaded, &Default::default());
        console::problems(&report);
        let design = loaded.sound().filter(|_| report.errors() == 0).ok_or_else(|| refusal(&report))?;
        // A file that cannot be written is better found before the search than after it.
        let rewrite = self.destination.open(&original, &loaded.files, &[])?;
        let inspect = |bytes: &[u8]| {
            let (job, report) = crate::print::check(&original.load(bytes), &Default::default());
            Inspection::new(&report, job.map(|job| job.scrapyard_capacities()))
        };
        let threads = self.threads.map_or_else(cores, |threads| threads as usize);
        let options =
            TuneOptions { side: None, max_changes: None, proposals: self.proposals as usize, seed: self.seed, threads };
        let mut progress = Progress::new(doing, started, self.seconds);
        let proposals = search(&Subject { design, file: &original.bytes, inspect: &inspect }, options, &mut |now| {
            progress.show(now)
        });
        drop(progress);
        let proposals = proposals?;

        let picked = proposals.get(self.pick as usize - 1);
        console::result(&match picked.filter(|_| self.json) {
            Some(picked) => {
                format!("{:#}\n", serde_json::json!(Json { format: 1, seed: self.seed, picked, proposals: &proposals }))
            }
            None if self.json => String::new(),
            None => answer::render(&proposals, self.proposals as usize, &original.bytes, self.seed)
                .map_err(TuneError::from)?,
        })?;
        let picked = picked.ok_or_else(|| {
            let message = format!("there is no proposal {}, so nothing was written", self.pick);
            Failure::usage(message, format!("pick from 1 to {}, or try another `--seed`", proposals.len()))
        })?;
        let which = if proposals.len() > 1 { format!("proposal {}", self.pick) } else { answer::what(picked) };
        let last_words = match rewrite.save(&picked.file)? {
            Some(path) => format!("{GOOD}Wrote{GOOD:#} {}, with {which}.\n", console::path(path)),
            None if picked.edits.is_empty() => String::new(),
            None if proposals.len() > 1 => {
                "Nothing was written. To keep one, add `--pick K`, and `--write` or `-o NEW_FILE`.\n".into()
            }
            None => "Nothing was written. To keep this, add `--write` or `-o NEW_FILE`.\n".into(),
        };
        if !self.json {
            console::result(&last_words)?;
        }
        if picked.met { Ok(()) } else { Err(Failure::Reported(TARGET_MISSED)) }
    }
}

impl From<TuneError> for Failure {
    fn from(error: TuneError) -> Failure {
        let help = match &error {
            TuneError::Canceled => {
                console::note("Stopped. Nothing was written.");
                return Failure::Reported(interrupt::EXIT_CODE);
            }
            TuneError::NoTargets => {
                "add a `[targets]` table to the design, with lines such as `rounds = [6, 12]`, `evenness = 0.25` and `max_stalls = 0.005`"
            }
            TuneError::BadRequest(_, help) => help,
            TuneError::OutOfTime => "allow more `--seconds`",
            TuneError::Foul(_) => "try another `--seed`",
            TuneError::Unsound(_) | TuneError::Edit(_) => "run `diceworks check`",
        };
        Failure::usage(error.to_string(), help)
    }
}
