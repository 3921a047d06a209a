//! Shows how the search is going, and stops it on Ctrl-C.

use std::ops::ControlFlow;
use std::sync::atomic::Ordering;

use indicatif::{HumanCount, ProgressBar, ProgressFinish, ProgressStyle};

use crate::balance::tune::TuneProgress;
use crate::cli::{console, interrupt};
use crate::wording::count;
use crate::wording::printable;

const STEPS: f64 = 100.0;

/// A bar on a terminal, and elsewhere a line whenever there is news. Both go to standard error.
pub struct Progress {
    bar: ProgressBar,
    news: String,
    interrupt: interrupt::Caught,
}

impl Progress {
    pub fn new() -> Progress {
        let style = ProgressStyle::with_template("{prefix} {wide_bar} {msg}").unwrap_or(ProgressStyle::default_bar());
        let bar = ProgressBar::new(STEPS as u64).with_style(style).with_finish(ProgressFinish::AndClear);
        Progress { bar, news: String::new(), interrupt: interrupt::catch() }
    }

    pub fn show(&mut self, now: &TuneProgress) -> ControlFlow<()> {
        let edits = if now.changes == 0 { String::new() } else { format!(", {} so far", count(now.changes, "edit")) };
        let news = format!("Tuning {}{edits}", printable(&now.side));
        if self.bar.is_hidden() && news != self.news {
            console::note(&format!("{news}."));
        }
        self.bar.set_prefix(news.clone());
        self.bar.set_message(format!("{} games", HumanCount(now.games)));
        self.bar.set_position((now.nearness * STEPS) as u64);
        self.news = news;
        if self.interrupt.flag().load(Ordering::Relaxed) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}
