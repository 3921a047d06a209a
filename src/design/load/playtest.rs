//! Reads `[pace]` and `[[playtest]]`.

use super::conform::Node;
use super::reader::Reader;
use crate::design::problem::Code;
use crate::design::{Pace, Playtest};
use crate::game::Color;
use crate::wording::{excerpt, suggest};

pub fn pace(table: &Node) -> Pace {
    let (usual, given) = (Pace::default(), |key| table.get(key).number());
    Pace {
        seconds_per_die: given("seconds_per_die").unwrap_or(usual.seconds_per_die),
        seconds_per_round: given("seconds_per_round").unwrap_or(usual.seconds_per_round),
        seconds_per_conversion: given("seconds_per_conversion").unwrap_or(usual.seconds_per_conversion),
    }
}

pub fn playtests(root: &Node, reader: &mut Reader) -> Vec<Playtest> {
    let sides: Vec<&str> =
        root.get("side").items().iter().map(|side| side.get("name").text().unwrap_or_default()).collect();
    let playtest = |table: &Node| {
        let (side, version) = (table.get("side").text()?, table.get("version").text());
        let colors = table.get("winning_tracks").items().iter().filter_map(|color| Color::from_name(color.text()?));
        let colors: Vec<Color> = colors.collect();
        // Another version may have had other sides.
        if version.is_none() && !sides.is_empty() && !sides.iter().any(|own| own.to_uppercase() == side.to_uppercase())
        {
            let message = format!("this design has no side called \"{}\"", excerpt(side));
            reader.report(Code::BadValue, table.get("side"), message, suggest(side, &sides));
        }
        Some(Playtest {
            side: side.into(),
            date: date(table.get("date"), reader),
            players: table.get("players").integer()?.try_into().ok()?,
            rounds: table.get("rounds").integer()?.try_into().ok()?,
            minutes: table.get("minutes").number(),
            version: version.map(String::from),
            winning_tracks: Color::ALL.into_iter().filter(|color| colors.contains(color)).collect(),
            is_of_this_design: version.is_none() || version == root.get("game").get("version").text(),
        })
    };
    root.get("playtest").items().iter().filter_map(playtest).collect()
}

/// Any other order of day and month would be a guess.
fn date(node: &Node, reader: &mut Reader) -> Option<String> {
    let text = node.text()?;
    let date = text.parse::<toml::value::Datetime>().ok().and_then(|moment| moment.date);
    if date.is_none() {
        let message = format!("\"{}\" is not a date", excerpt(text));
        reader.report(
            Code::BadValue,
            node,
            message,
            "write the year, the month and the day, as in `date = 2026-03-14`",
        );
    }
    date.map(|date| date.to_string())
}
