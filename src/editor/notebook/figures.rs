//! The Notebook's long work, which opens kept versions and plays games on them.

use std::sync::atomic::AtomicBool;

use serde::{Deserialize, Serialize};

use super::comparison::{Version, VersionComparison, VersionPair, compare};
use crate::balance::{self, Change, Conditions, Halt, Settings, review::review};
use crate::design::Design;
use crate::design::load::Files;
use crate::design::versions::Versions;
use crate::editor::{Notice, Snapshot};
use crate::print::Host;

/// For each of two versions, shared among its sides and player counts.
const GAMES_IN_ALL: u64 = 30_000;
const FEWEST_GAMES: u64 = 1_000;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", content = "body", rename_all = "snake_case")]
pub enum NotebookWork {
    Review,
    Compare(VersionPair),
    Simulate(VersionPair),
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", content = "body", rename_all = "snake_case")]
pub enum NotebookFigures {
    Review(NotebookReview),
    Compare(VersionComparison),
    Simulate(ComparedFigures),
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct NotebookReview {
    /// Each playtest beside the simulation of its own version, in the design's order.
    games: Vec<String>,
    /// What the timed games say of the table's pace.
    pace: Option<String>,
    damaged: Vec<(String, Notice)>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ComparedFigures {
    /// Of each version, for each side and player count.
    games: u64,
    figures: Vec<ComparedFigure>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ComparedFigure {
    side: String,
    players: usize,
    label: String,
    old: String,
    new: String,
    /// `None` within the noise.
    has_risen: Option<bool>,
}

pub fn figures(
    snapshot: &Snapshot,
    work: NotebookWork,
    files: &dyn Files,
    host: Host,
) -> Result<NotebookFigures, Notice> {
    Ok(match work {
        NotebookWork::Review => NotebookFigures::Review(review_games(snapshot, files, host)?),
        NotebookWork::Compare(pair) => NotebookFigures::Compare(compare(&pair.open(snapshot, files)?)?),
        NotebookWork::Simulate(pair) => NotebookFigures::Simulate(simulate(&pair.open(snapshot, files)?, host)?),
    })
}

fn review_games(snapshot: &Snapshot, files: &dyn Files, host: Host) -> Result<NotebookReview, Notice> {
    let versions = Versions::new(snapshot.project.path(), files);
    let damage = |version: String| versions.open(&version).err().map(|error| (version, error.into()));
    let open = |version: &str| versions.open(version).map(|kept| kept.loaded);
    let reviewed = snapshot.sound().ok().map(|(design, _)| review(design, &settings(design, host), &open));
    let (games, pace) = reviewed.transpose()?.map(|review| (review.games, review.pace)).unwrap_or_default();
    Ok(NotebookReview {
        games: games.into_iter().map(|game| game.sentence).collect(),
        pace: pace.map(|pace| pace.sentence),
        damaged: versions.list().into_iter().filter_map(damage).collect(),
    })
}

fn simulate(versions: &[Version; 2], host: Host) -> Result<ComparedFigures, Halt> {
    let [old, new] = versions.each_ref().map(Version::design);
    let tables = (new.game.sides().len() * new.game.players().count()) as u64;
    let games = (GAMES_IN_ALL / tables).clamp(FEWEST_GAMES, Settings::GAMES);
    let play = |design: &Design| {
        balance::simulate(&design.game, &Settings { games, ..settings(design, host) }, &AtomicBool::new(false))
    };
    let comparison = balance::compare(play(old)?, &play(new)?, balance::renamed_sides(&old.game, &new.game));
    let figure = |Change { side, players, label, unit, old, new, within_noise, .. }| {
        let has_risen = (!within_noise).then_some(new.value > old.value);
        ComparedFigure { side, players, label, old: unit.show(old.value), new: unit.show(new.value), has_risen }
    };
    Ok(ComparedFigures { games, figures: comparison.changes.into_iter().map(figure).collect() })
}

fn settings(design: &Design, host: Host) -> Settings {
    Settings { threads: host.threads, conditions: Conditions::of(design), ..Settings::default() }
}

impl From<Halt> for Notice {
    fn from(halt: Halt) -> Notice {
        Notice::new(halt, "")
    }
}
