//! The ways in which the page changes a design. It never spells a slot or a die: that is done here.

use serde::Deserialize;

use super::history::History;
use super::outline::{BoxOutline, DiceCount, OPTIONAL_TRACK, SideOutline, TrackOutline};
use super::slots::{self, SlotChange};
use super::{Notice, Snapshot};
use crate::design::edit::{Edit, KeyPath, Value};
use crate::game::{ByColor, Color, Recipe, Slot};

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Revise {
    /// That of the design which the user was looking at.
    pub revision: String,
    pub action: Action,
}

/// A label is what Undo will call the change.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Action {
    Edit {
        label: String,
        edits: Vec<Edit>,
    },
    Slot {
        label: String,
        side: usize,
        track: usize,
        stage: usize,
        slot: usize,
        change: SlotChange,
    },
    Contribution {
        side: usize,
        track: usize,
        level: usize,
        dice: DiceCount,
    },
    Bonus {
        side: usize,
        track: usize,
        stage: usize,
        dice: DiceCount,
    },
    /// Adds the track that a side may do without, or takes it away.
    ToggleTrack {
        side: usize,
    },
    Undo,
    Redo,
    /// Brings back the edits that another program saved over.
    Restore,
    /// Lets those edits go.
    Keep,
}

impl Action {
    pub(super) fn take(self, current: &Snapshot, history: &mut History) -> Result<(), Notice> {
        let sides = SideOutline::all(current);
        let side_at = |side: usize| sides.get(side).ok_or_else(|| Notice::missing("side"));
        let track_at = |side, track: usize| side_at(side)?.tracks.get(track).ok_or_else(|| Notice::missing("track"));
        let (label, edits) = match self {
            Action::Undo | Action::Redo | Action::Restore | Action::Keep => {
                match self {
                    Action::Undo => history.undo(),
                    Action::Redo => history.redo(),
                    choice => history.settle(matches!(choice, Action::Restore)),
                }
                return Ok(());
            }
            Action::Edit { label, edits } => (label, edits),
            Action::Slot { label, side, track, stage, slot, change } => {
                let recipe = track_at(side, track)?.boxes.get(stage).and_then(|outline| outline.recipe.as_ref());
                let recipe = slots::changed(recipe.ok_or_else(|| Notice::missing("box"))?, slot, change)?;
                (label, vec![set_recipe(KeyPath::stage(side, track, stage), &recipe)])
            }
            Action::Contribution { side, track, level, dice } => {
                let own = track_at(side, track)?.own_color();
                (
                    "A contribution".into(),
                    vec![set_contribution(KeyPath::track(side, track), level, own, dice.by_color())],
                )
            }
            Action::Bonus { side, track, stage, dice } => {
                ("A bonus".into(), vec![set_bonus(KeyPath::stage(side, track, stage), dice.by_color())])
            }
            Action::ToggleTrack { side } => toggle_track(side, side_at(side)?),
        };
        history.edit(&label, Some(edits.clone()), &current.bytes_with(&edits)?);
        Ok(())
    }

    /// Whether it can only bring back what the file has had before.
    pub(super) fn is_a_return(&self) -> bool {
        matches!(self, Action::Undo | Action::Redo | Action::Restore)
    }
}

fn set_recipe(stage: KeyPath, recipe: &Recipe) -> Edit {
    Edit::Set { path: stage.key("dice"), value: recipe.to_string().into() }
}

fn set_contribution(track: KeyPath, level: usize, own: Color, dice: ByColor<u32>) -> Edit {
    let value = if dice[own] == dice.total() { i64::from(dice[own]).into() } else { dice.to_string().into() };
    Edit::Set { path: track.key("contribute").index(level), value }
}

fn set_bonus(stage: KeyPath, dice: ByColor<u32>) -> Edit {
    let path = stage.key("bonus");
    if dice.total() == 0 { Edit::Remove { path } } else { Edit::Set { path, value: dice.to_string().into() } }
}

fn toggle_track(index: usize, side: &SideOutline) -> (String, Vec<Edit>) {
    match side.tracks.iter().position(|track| track.own_color() == OPTIONAL_TRACK) {
        None => ("Add a track".into(), vec![new_track(index, side)]),
        Some(gone) => {
            let tracks = side.tracks.iter().enumerate().filter(|&(track, _)| track != gone);
            let mut edits: Vec<Edit> =
                tracks.flat_map(|(track, outline)| without_optional_color(index, track, outline)).collect();
            edits.push(Edit::Remove { path: KeyPath::track(index, gone) });
            let left = side.tracks.len() as u32 - 1;
            if side.tracks_to_win > left {
                edits
                    .push(Edit::Set { path: KeyPath::side(index).key("tracks_to_win"), value: i64::from(left).into() });
            }
            ("Remove a track".into(), edits)
        }
    }
}

/// As many dice in each box as the first track has, of any face.
fn new_track(index: usize, side: &SideOutline) -> Edit {
    let plain = |outline: &BoxOutline| {
        let slots = outline.recipe.as_ref().map_or(1, |recipe| recipe.slots().len());
        ByColor::only(OPTIONAL_TRACK, slots as u32).to_string().into()
    };
    let boxes = side.tracks.iter().take(1).flat_map(|track| &track.boxes).map(plain).collect();
    let value = Value::table([
        ("color", OPTIONAL_TRACK.name().into()),
        ("label", "New invention".into()),
        ("contribute", 1.into()),
        ("boxes", Value::List(boxes)),
    ]);
    Edit::Insert { path: KeyPath::track(index, side.tracks.len()), value }
}

/// What a track had of the color that leaves play becomes its own color.
fn without_optional_color(side: usize, track: usize, outline: &TrackOutline) -> Vec<Edit> {
    let own = outline.own_color();
    let recolored = |dice: &DiceCount| {
        let mut dice = dice.by_color();
        let moved = std::mem::take(&mut dice[OPTIONAL_TRACK]);
        dice[own] += moved;
        (moved > 0).then_some(dice)
    };
    let recolor =
        |slot: Slot| if slot.color == Some(OPTIONAL_TRACK) { Slot { color: Some(own), ..slot } } else { slot };
    let mut edits = Vec::new();
    for (level, dice) in outline.contributions.iter().enumerate() {
        edits.extend(recolored(dice).map(|dice| set_contribution(KeyPath::track(side, track), level, own, dice)));
    }
    for (stage, outline) in outline.boxes.iter().enumerate() {
        let path = KeyPath::stage(side, track, stage);
        let recipe = outline.recipe.as_ref().filter(|recipe| recipe.count(OPTIONAL_TRACK) > 0);
        edits.extend(recipe.and_then(|recipe| slots::mapped(recipe, recolor)).map(|to| set_recipe(path.clone(), &to)));
        edits.extend(recolored(&outline.bonus).map(|dice| set_bonus(path, dice)));
    }
    edits
}
