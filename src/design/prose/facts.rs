//! What every template may ask about the game.

use minijinja::{Value, context};

use crate::design::Design;
use crate::game::{Color, Game, Side, Slot};

pub const NAMES: [&str; 16] = [
    "title",
    "version",
    "designer",
    "boards_by",
    "min_players",
    "max_players",
    "players",
    "colors",
    "dice_per_color",
    "total_dice",
    "die_size",
    "workers",
    "sides",
    "has_faces",
    "has_links",
    "has_mixed_boxes",
];

/// "2–4", or one number.
pub fn players(game: &Game) -> String {
    let (min, max) = game.players().into_inner();
    if min == max { min.to_string() } else { format!("{min}–{max}") }
}

pub fn of(design: &Design, color_name: impl Fn(Color) -> String) -> Vec<(&'static str, Value)> {
    let (game, credits) = (&design.game, &design.credits);
    let (min, max) = game.players().into_inner();
    let colors = game.colors();
    let any_slot = |test: fn(Color, &Slot) -> bool| {
        let mut tracks = game.sides().iter().flat_map(Side::tracks);
        tracks.any(|track| {
            track.stages().iter().flat_map(|stage| stage.recipe.slots()).any(|slot| test(track.color(), slot))
        })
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
        }
    };
    let values: [Value; NAMES.len()] = [
        credits.title.as_str().into(),
        credits.version.as_str().into(),
        credits.designer.as_str().into(),
        credits.boards_by.as_deref().unwrap_or_default().into(),
        min.into(),
        max.into(),
        players(game).into(),
        colors.iter().map(|&color| color_name(color)).collect(),
        game.dice_per_color().into(),
        (game.dice_per_color() as usize * colors.len()).into(),
        crate::graphics::geom::millimeters(design.die_size).into(),
        colors.len().into(),
        game.sides().iter().map(side).collect(),
        any_slot(|_, slot| slot.face().is_some()).into(),
        game.sides().iter().any(|side| side.spots().any(|spot| side.recipe(spot).is_linked(spot.slot))).into(),
        any_slot(|track, slot| slot.color != Some(track)).into(),
    ];
    NAMES.into_iter().zip(values).collect()
}
