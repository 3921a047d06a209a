//! Sets every playtest beside the simulation of the version that was played.

use std::collections::BTreeMap;
use std::sync::atomic::AtomicBool;

use serde::Serialize;

use super::playtest::{PaceEvidence, PlaytestOutcome};
use super::run::Halt;
use super::simulation::{Settings, simulate};
use crate::design::load::Loaded;
use crate::design::versions::VersionError;
use crate::design::{Design, Playtest};
use crate::wording::{count, excerpt};

/// Enough to place one real game, and few enough for a notebook of many versions.
const MOST_GAMES: u64 = 2_000;

#[derive(Serialize)]
pub struct Review {
    /// In the design's order.
    pub games: Vec<ReviewedGame>,
    /// `None` if no game was timed.
    pub pace: Option<PaceEvidence>,
}

#[derive(Serialize)]
pub struct ReviewedGame {
    /// Among the design's playtests, from 0.
    pub index: usize,
    pub version: String,
    pub side: String,
    /// Whether it was played on the design as it is, rather than on a kept version.
    pub is_of_this_design: bool,
    /// `None` if there is nothing to set it beside.
    pub outcome: Option<PlaytestOutcome>,
    /// The outcome in words, or why there is none.
    pub sentence: String,
}

/// Playtests with their places in the design, by side and player count.
type ByTable<'a> = BTreeMap<(String, usize), Vec<(usize, &'a Playtest)>>;

/// `settings` are the design's own, and every version is played under their conditions. A side or player count in
/// them leaves out the other games. `kept` opens a kept version.
pub fn review(
    design: &Design,
    settings: &Settings,
    kept: &dyn Fn(&str) -> Result<Loaded, VersionError>,
) -> Result<Review, Halt> {
    let mut tables: BTreeMap<Option<&str>, ByTable> = BTreeMap::new();
    let seats = settings.conditions.bots.as_ref().map(Vec::len).or(settings.players);
    for (index, game) in design.playtests.iter().enumerate() {
        if settings.side.as_ref().is_none_or(|side| game.is_on(side)) && seats.is_none_or(|seats| seats == game.players)
        {
            let version = game.version.as_deref().filter(|_| !game.is_of_this_design);
            tables
                .entry(version)
                .or_default()
                .entry((game.side.to_uppercase(), game.players))
                .or_default()
                .push((index, game));
        }
    }
    let mut games = Vec::new();
    for (version, tables) in tables {
        let (opened, number) = (version.map(kept).transpose(), version.unwrap_or(&design.credits.version));
        for played in tables.into_values() {
            let outcomes = match &opened {
                Ok(opened) => beside(opened.as_ref().and_then(Loaded::sound).unwrap_or(design), &played, settings)?,
                Err(error) => Err(error.message.clone()),
            };
            games.extend(played.iter().enumerate().map(|(nth, &(index, game))| {
                let outcome = outcomes.as_ref().map(|outcomes| outcomes[nth].clone());
                let sentence = match &outcome {
                    Ok(outcome) => outcome.sentence(),
                    Err(cause) => format!(
                        "Your playtest with {} cannot be compared, since {cause}.",
                        count(game.players, "player")
                    ),
                };
                let (version, side) = (number.into(), game.side.clone());
                ReviewedGame {
                    index,
                    version,
                    side,
                    is_of_this_design: game.is_of_this_design,
                    outcome: outcome.ok(),
                    sentence,
                }
            }));
        }
    }
    games.sort_by_key(|game| game.index);
    let pace = PaceEvidence::new(settings.conditions.pace, games.iter().filter_map(|game| game.outcome.as_ref()));
    Ok(Review { games, pace })
}

/// An outcome for each of the games, which were all played at one table, or why there is none.
fn beside(
    design: &Design,
    played: &[(usize, &Playtest)],
    like: &Settings,
) -> Result<Result<Vec<PlaytestOutcome>, String>, Halt> {
    let table = played[0].1;
    let Some(side) = design.game.sides().iter().find(|side| table.is_on(side.name())) else {
        return Ok(Err(format!("its version has no side called \"{}\"", excerpt(&table.side))));
    };
    if !design.game.players().contains(&table.players) {
        return Ok(Err("its version is not for that many".into()));
    }
    let settings = Settings {
        games: like.games.min(MOST_GAMES),
        players: Some(table.players),
        side: Some(side.name().into()),
        threads: like.threads,
        conditions: like.conditions.clone(),
        playtests: played.iter().map(|&(_, game)| Playtest { is_of_this_design: true, ..game.clone() }).collect(),
        ..Settings::default()
    };
    let report = simulate(&design.game, &settings, &AtomicBool::new(false))?;
    let outcomes: Vec<_> = report.sides.into_iter().flat_map(|side| side.playtests).collect();
    Ok(if outcomes.is_empty() { Err("none of the simulated games came to an end".into()) } else { Ok(outcomes) })
}
