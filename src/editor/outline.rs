//! The sides as the file has them, even where they have errors, with their notation read.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::slots::SlotOutline;
use crate::design::edit::Value;
use crate::design::rules::parse_dice;
use crate::game::{ByColor, Color, MAX_BOXES, MAX_DICE, MAX_HEAD_STARTS, MAX_SLOTS, Recipe};

/// A side has a track of every other color.
pub const OPTIONAL_TRACK: Color = Color::Yellow;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SideOutline {
    pub name: String,
    pub tracks: Vec<TrackOutline>,
    #[serde(skip)]
    pub tracks_to_win: u32,
    /// For each level, from Start to the top.
    scrap_rates: Vec<u32>,
    /// The scrap of each head start.
    pub head_starts: Vec<DiceCount>,
    has_room_for_head_start: bool,
    /// The color of the track that it may do without.
    optional_track: &'static str,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TrackOutline {
    color: &'static str,
    label: String,
    pub boxes: Vec<BoxOutline>,
    /// Whether it can have another box.
    has_room: bool,
    /// For each level, from Start to the top.
    pub contributions: Vec<DiceCount>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct BoxOutline {
    #[serde(skip)]
    pub recipe: Option<Recipe>,
    /// `None` if they are misspelled.
    slots: Option<Vec<SlotOutline>>,
    has_room: bool,
    pub bonus: DiceCount,
}

/// By the name of each color.
#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct DiceCount(BTreeMap<String, u32>);

impl DiceCount {
    fn new(dice: ByColor<u32>) -> DiceCount {
        DiceCount(dice.present().map(|(color, count)| (color.name().into(), count)).collect())
    }

    /// A number is that many of the track's own color.
    fn read(value: Option<&Value>, own: Color) -> DiceCount {
        let named = || parse_dice(text(value)).ok();
        DiceCount::new(count(value).map(|dice| ByColor::only(own, dice)).or_else(named).unwrap_or_default())
    }

    pub fn by_color(&self) -> ByColor<u32> {
        ByColor::from_fn(|color| self.0.get(color.name()).map_or(0, |&count| count.min(MAX_DICE)))
    }
}

impl SideOutline {
    pub fn all(document: Option<&Value>) -> Vec<SideOutline> {
        document.iter().flat_map(|document| document.list("side")).map(SideOutline::new).collect()
    }

    fn new(side: &Value) -> SideOutline {
        let tracks: Vec<TrackOutline> = side.list("track").iter().map(TrackOutline::new).collect();
        let height = tracks.iter().map(|track| track.boxes.len()).max().unwrap_or(0);
        SideOutline {
            name: side.text("name").into(),
            tracks,
            tracks_to_win: count(side.get("tracks_to_win")).unwrap_or(1),
            scrap_rates: (0..=height).map(|level| count(side.at_level("scrap_rate", level)).unwrap_or(0)).collect(),
            head_starts: side
                .list("head_start")
                .iter()
                .map(|it| DiceCount::read(it.get("scrap"), Color::Red))
                .collect(),
            has_room_for_head_start: side.list("head_start").len() < MAX_HEAD_STARTS,
            optional_track: OPTIONAL_TRACK.name(),
        }
    }
}

impl TrackOutline {
    fn new(track: &Value) -> TrackOutline {
        let color = color_named(track.text("color"));
        let stage = |stage: &Value| {
            let recipe: Option<Recipe> = stage.text("dice").parse().ok();
            BoxOutline {
                slots: recipe.as_ref().map(SlotOutline::all),
                has_room: recipe.as_ref().is_some_and(|recipe| recipe.slots().len() < MAX_SLOTS),
                recipe,
                bonus: DiceCount::read(stage.get("bonus"), color),
            }
        };
        let boxes: Vec<BoxOutline> = track.list("boxes").iter().map(stage).collect();
        let contribution = |level| DiceCount::read(track.at_level("contribute", level), color);
        let contributions = (0..=boxes.len()).map(contribution).collect();
        TrackOutline {
            color: color.name(),
            label: track.text("label").into(),
            has_room: boxes.len() < MAX_BOXES,
            boxes,
            contributions,
        }
    }

    pub fn own_color(&self) -> Color {
        color_named(self.color)
    }
}

/// The loader reports a name that is no color's.
fn color_named(name: &str) -> Color {
    Color::from_name(name.trim()).unwrap_or(Color::Red)
}

fn text(value: Option<&Value>) -> &str {
    if let Some(Value::Text(text)) = value { text } else { "" }
}

fn count(value: Option<&Value>) -> Option<u32> {
    if let Some(&Value::Integer(count)) = value { count.try_into().ok() } else { text(value).trim().parse().ok() }
}
