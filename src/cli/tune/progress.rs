//! Shows how the search is going, and stops it on Ctrl-C.

use std::ops::ControlFlow;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use indicatif::{HumanCount, ProgressBar, ProgressFinish, ProgressStyle};

use crate::balance::tune::TuneProgress;
use crate::cli::{console, interrupt};
use crate::wording::{count, printable};

const STEPS: f64 = 100.0;
/// Where there is no bar, a line comes at least this often.
const SIGN_OF_LIFE: Duration = Duration::from_secs(5);

/// A bar on a terminal, and elsewhere a line whenever there is news. Both go to standard error.
pub struct Progress {
    doing: &'static str,
    started: Instant,
    seconds: Option<f64>,
    bar: ProgressBar,
    last_line: (String, Instant),
    interrupt: interrupt::Caught,
}

impl Progress {
    pub fn new(doing: &'static str, started: Instant, seconds: Option<f64>) -> Progress {
        let style = ProgressStyle::with_template("{prefix} {wide_bar} {msg}").unwrap_or(ProgressStyle::default_bar());
        let bar = ProgressBar::new(STEPS as u64).with_style(style).with_finish(ProgressFinish::AndClear);
        Progress { doing, started, seconds, bar, last_line: (String::new(), started), interrupt: interrupt::catch() }
    }

    /// As `tune::Watch`.
    pub fn show(&mut self, now: &TuneProgress) -> ControlFlow<(), f64> {
        let so_far = match (now.ways, now.changes) {
            (0, 0) => String::new(),
            (0, changes) => format!(", {} so far", count(changes, "edit")),
            (ways, _) => format!(", {} so far", count(ways, "proposal")),
        };
        let (news, games) =
            (format!("{} {}{so_far}", self.doing, printable(&now.side)), format!("{} games", HumanCount(now.games)));
        if self.bar.is_hidden() && (news != self.last_line.0 || self.last_line.1.elapsed() > SIGN_OF_LIFE) {
            console::note(&format!("{news} ({games})."));
            self.last_line = (news.clone(), Instant::now());
        }
        let time_used = self.seconds.map_or(0.0, |seconds| self.started.elapsed().as_secs_f64() / seconds);
        self.bar.set_prefix(news);
        self.bar.set_message(games);
        self.bar.set_position((now.nearness.max(time_used) * STEPS) as u64);
        if self.interrupt.flag().load(Ordering::Relaxed) {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(time_used)
        }
    }
}
