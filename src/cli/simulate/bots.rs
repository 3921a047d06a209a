//! The value of `--bots`.

use crate::balance::bot::{BotKind, Speed, Strategy};
use crate::design::Pace;
use crate::wording::{excerpt, suggest};

#[derive(Debug, thiserror::Error)]
pub enum BadBot {
    #[error("there is no strategy called \"{}\"; {}", excerpt(.0), suggest(.0, &Strategy::ALL.map(id).each_ref().map(String::as_str)))]
    Strategy(String),
    #[error("\"{}\" is not a speed; use slow, average, quick, or seconds a die from {} to {}", excerpt(.0), Pace::SECONDS_PER_DIE.start(), Pace::SECONDS_PER_DIE.end())]
    Speed(String),
}

/// As in the JSON.
fn id(strategy: Strategy) -> String {
    strategy.name().replace(' ', "_")
}

/// `expert`, `specialist:slow` or `random:3.5`.
pub fn parse(text: &str) -> Result<BotKind, BadBot> {
    let (strategy, speed) = text.split_once(':').unwrap_or((text, Speed::Average.name()));
    let (strategy, speed) = (strategy.trim(), speed.trim());
    let typed = strategy.to_lowercase().replace(['-', ' '], "_");
    let known = Strategy::ALL.into_iter().find(|&known| id(known) == typed);
    let named = Speed::ALL.into_iter().find(|known| known.name().eq_ignore_ascii_case(speed));
    let seconds = speed.trim_end_matches('s').parse().ok().filter(|seconds| Pace::SECONDS_PER_DIE.contains(seconds));
    let exactly = seconds.map(|seconds: f64| Speed::Exactly((1_000.0 * seconds).round() as u32));
    Ok(BotKind::new(
        known.ok_or_else(|| BadBot::Strategy(strategy.into()))?,
        named.or(exactly).ok_or_else(|| BadBot::Speed(speed.into()))?,
    ))
}
