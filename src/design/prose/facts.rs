//! What every template may ask about the game.

use std::fmt::Display;

use minijinja::{Value, context};

use crate::design::{Design, Role};
use crate::game::{Color, Game, Link, Recipe, Side, Unfinished, Variant};

pub const NAMES: [&str; 35] = [
    "title",
    "version",
    "designer",
    "boards_by",
    "art_by",
    "rulings_by",
    "designers_rulings",
    "has_rivals",
    "min_players",
    "max_players",
    "players",
    "minutes",
    "target_minutes",
    "simulated_minutes",
    "colors",
    "dice_per_color",
    "total_dice",
    "die_size",
    "workers",
    "sides",
    "same_goal",
    "same_solo_rounds",
    "has_uneven_tracks",
    "has_head_start_scrap",
    "cleans_up",
    "has_faces",
    "has_links",
    "has_mixed_boxes",
    "rate_changes",
    "rate_falls",
    "can_specialize",
    "variants",
    "unfinished",
    "scrap_limit",
    "last_round",
];

/// "2–4", or one number.
pub fn range<T: Display + PartialEq>((low, high): (T, T)) -> String {
    if low == high { low.to_string() } else { format!("{low}–{high}") }
}

pub fn players(game: &Game) -> String {
    range(game.players().into_inner())
}

pub fn of(design: &Design, color_name: impl Fn(Color) -> String) -> Vec<(&'static str, Value)> {
    let (game, credits, rules) = (&design.game, &design.credits, design.game.rules());
    let (min, max) = game.players().into_inner();
    let (colors, first) = (game.colors(), &game.sides()[0]);
    let any_box = |test: fn(Color, &Recipe) -> bool| {
        let mut tracks = game.sides().iter().flat_map(Side::tracks);
        tracks.any(|track| track.stages().iter().any(|stage| test(track.color(), &stage.recipe)))
    };
    let side = |side: &Side| {
        let unused = colors.iter().find(|&&color| side.track_of(color).is_none());
        context! {
            name => side.name(),
            tracks => side.tracks().len(),
            inventions => side.tracks().iter().map(|track| track.label()).collect::<Value>(),
            tracks_to_win => side.tracks_to_win(),
            boxes => side.height(),
            unused_color => unused.map_or(String::new(), |&color| color_name(color)),
            solo_rounds => side.solo_rounds().unwrap_or(0),
        }
    };

    let values: [Value; NAMES.len()] = [
        credits.title.as_str().into(),
        credits.version.as_str().into(),
        credits.designer.as_str().into(),
        credits.boards_by.as_deref().unwrap_or_default().into(),
        credits.art_by.as_deref().unwrap_or_default().into(),
        credits.rulings_by.as_deref().unwrap_or_default().into(),
        credits.has_designers_rulings().into(),
        (max > 1).into(),
        min.into(),
        max.into(),
        players(game).into(),
        design.pitch.minutes.map(range).unwrap_or_default().into(),
        design.targets.minutes.map(range).unwrap_or_default().into(),
        "".into(),
        colors.iter().map(|&color| color_name(color)).collect(),
        game.dice_per_color().into(),
        (game.dice_per_color() as usize * colors.len()).into(),
        crate::graphics::geom::millimeters(design.die_size).into(),
        colors.len().into(),
        game.sides().iter().map(side).collect(),
        game.sides().iter().all(|side| side.tracks_to_win() == first.tracks_to_win()).into(),
        game.sides().iter().all(|side| side.solo_rounds() == first.solo_rounds()).into(),
        game.sides().iter().any(|side| !side.is_level()).into(),
        game.sides().iter().flat_map(Side::head_starts).any(|start| start.scrap.total() > 0).into(),
        rules.last_round().is_some().into(),
        any_box(|_, recipe| recipe.slots().iter().any(|slot| slot.face().is_some())).into(),
        any_box(|_, recipe| recipe.groups().iter().any(|group| group.link == Some(Link::Equal))).into(),
        any_box(|track, recipe| recipe.slots().iter().any(|slot| slot.color.is_some_and(|color| color != track)))
            .into(),
        game.sides().iter().any(|side| side.rate_bands().len() > 1).into(),
        game.sides().iter().all(rate_falls).into(),
        game.sides().iter().all(|side| side.tracks_to_win() < side.tracks().len()).into(),
        variants(game),
        match rules.unfinished {
            Unfinished::Stay => "stay",
            Unfinished::Scrap => "scrap",
            Unfinished::Return => "return",
        }
        .into(),
        rules.scrap_limit.map_or(Value::from(()), Value::from),
        rules.last_round().unwrap_or(0).into(),
    ];
    NAMES.into_iter().zip(values).collect()
}

/// Whether climbing evenly only ever makes scrap cheaper, and does so before every track is finished.
fn rate_falls(side: &Side) -> bool {
    let rates: Vec<u32> = (0..side.height()).map(|level| side.scrap_rate(level)).collect();
    rates.is_sorted_by(|lower, higher| lower >= higher) && rates.first() > rates.last()
}

/// Each variant by the name of its block, with whether the game uses it.
fn variants(game: &Game) -> Value {
    let in_use = game.variants();
    let has_links =
        [Variant::Different, Variant::Rising, Variant::Run, Variant::Sum].iter().any(|link| in_use.contains(link));
    let each = Role::IN_RULES.iter().filter_map(|&(name, role)| match role {
        Role::Variant(variant) => Some((name, in_use.contains(&variant))),
        _ => None,
    });
    Value::from_pairs(each.chain([("links", has_links), ("any", !in_use.is_empty())]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_documented_facts_and_blocks_are_the_real_ones() {
        let page = include_str!("../../../docs/templates.md");
        let first_cells = |heading: &str| {
            let section = page.split("\n## ").find(|section| section.starts_with(heading)).unwrap();
            let cells = section.lines().filter_map(|line| line.strip_prefix('|')?.split('|').next());
            let mut names: Vec<&str> = cells.flat_map(|cell| cell.split('`').skip(1).step_by(2)).collect();
            names.sort_unstable();
            names
        };
        let mut facts = NAMES;
        let mut blocks: Vec<String> = Role::IN_RULES.iter().map(|(name, _)| format!("@{name}")).collect();
        facts.sort_unstable();
        blocks.sort_unstable();
        assert_eq!(first_cells("Facts"), facts);
        assert_eq!(first_cells("Blocks"), blocks);
    }
}
