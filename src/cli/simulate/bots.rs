//! The value of `--bots`.

use crate::balance::bot::{BotKind, Speed, Strategy};
use crate::cli::Failure;
use crate::design::Pace;
use crate::game::Side;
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

#[derive(Clone)]
pub struct SeatedBot {
    pub kind: BotKind,
    pub head_start: Option<String>,
}

/// `expert`, `specialist:slow`, `random:3.5` or `expert:3+Apprentice`.
pub fn parse(text: &str) -> Result<SeatedBot, BadBot> {
    let (bot, head_start) = text.split_once('+').map_or((text, None), |(bot, name)| (bot, Some(name.trim().into())));
    Ok(SeatedBot { kind: kind(bot)?, head_start })
}

/// By seat, as `side` spells them.
pub fn head_starts(bots: &[SeatedBot], side: &Side) -> Result<Vec<Option<String>>, Failure> {
    let names: Vec<&str> = side.head_starts().iter().map(|start| start.name.as_str()).collect();
    let find = |name: &String| {
        side.head_start_named(name).map(|index| names[index].into()).ok_or_else(|| {
            let message = format!("\"{}\" has no head start called \"{}\"", side.name(), excerpt(name));
            let none = "name a side that has it with `--side`, or let `tune --head-start` find one";
            Failure::usage(message, if names.is_empty() { none.into() } else { suggest(name, &names) })
        })
    };
    bots.iter().map(|bot| bot.head_start.as_ref().map(find).transpose()).collect()
}

fn kind(text: &str) -> Result<BotKind, BadBot> {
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
