//! Plays the latest game in the background, and compares it with the one before.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

use super::state::{Latest, Notice, Shared};
use super::survive;
use crate::balance::{self, Comparison, Halt, Report, Settings};
use crate::design::Design;
use crate::game::Game;
use crate::print::pages::board::scrapyard_capacity;

/// A design with many sides plays fewer games on each, down to `FEWEST_GAMES`.
const GAMES_IN_ALL: u64 = 120_000;
const FEWEST_GAMES: u64 = 1_000;

pub struct Study {
    /// The save that was played.
    pub save: u64,
    pub game: Game,
    pub report: Result<Report, Notice>,
    pub difference: Option<Difference>,
}

pub struct Difference {
    /// The save that is compared with: the last one to be played to the end.
    pub since: u64,
    pub comparison: Comparison,
}

struct Request {
    save: u64,
    game: Game,
    settings: Settings,
    cancel: AtomicBool,
}

pub struct Simulator {
    newest: Mutex<Option<Arc<Request>>>,
    waiting: Latest<Arc<Request>>,
}

impl Simulator {
    pub fn new() -> Simulator {
        Simulator { newest: Mutex::new(None), waiting: Latest::new() }
    }

    /// Drops the games under way for this design's, unless its report would be the same.
    pub fn ask(&self, save: u64, design: &Design) {
        let (game, cancel) = (design.game.clone(), AtomicBool::new(false));
        let request = Arc::new(Request { save, game, settings: settings(design), cancel });
        let mut newest = self.newest.lock().unwrap_or_else(PoisonError::into_inner);
        if newest.as_ref().is_some_and(|newest| newest.question() == request.question()) {
            return;
        }
        if let Some(outdated) = newest.replace(Arc::clone(&request)) {
            outdated.cancel.store(true, Ordering::Relaxed);
        }
        self.waiting.put(request);
    }

    pub fn work(&self, shared: &Shared) {
        let mut last: Option<(u64, Report)> = None;
        loop {
            let request = self.waiting.take();
            let report = match survive(|| balance::simulate(&request.game, &request.settings, &request.cancel)) {
                Some(Err(Halt::Canceled)) => continue,
                Some(played) => played.map_err(|halt| Notice::error(halt.to_string(), "try `diceworks simulate`")),
                None => Err(Notice::bug()),
            };
            let difference = report.as_ref().ok().and_then(|report| {
                let (since, before) = last.replace((request.save, report.clone()))?;
                Some(Difference { since, comparison: balance::compare(before, report, Vec::new()) })
            });
            let study = Study { save: request.save, game: request.game.clone(), report, difference };
            shared.update(|state| state.study = Some(Arc::new(study)));
        }
    }
}

impl Request {
    /// All that a design gives to its report.
    fn question(&self) -> impl PartialEq + '_ {
        (&self.game, &self.settings.yardsticks, &self.settings.conditions)
    }
}

/// Those of a plain `simulate`, so that the two agree, but with a core left free for the pages.
fn settings(design: &Design) -> Settings {
    let usual = Settings::of(design, &scrapyard_capacity(design));
    let series = (usual.total_games(&design.game) / usual.games).max(1);
    Settings {
        games: (GAMES_IN_ALL / series).max(FEWEST_GAMES).min(usual.games),
        threads: crate::cli::cores().saturating_sub(1).max(1),
        ..usual
    }
}
