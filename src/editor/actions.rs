//! The ways in which the page changes a design. It never spells a slot or a die: that is done here.

use serde::Deserialize;

use super::Notice;
use super::outline::{BoxOutline, DiceCount, OPTIONAL_TRACK, SideOutline, TrackOutline};
use super::phrases::Retyping;
use super::slots::{self, SlotChange};
use super::upload;
use crate::design::edit::{self, Edit, KeyPath, PathStep, Value};
use crate::design::project::Project;
use crate::game::{ByColor, Color, Recipe, Slot};

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Action {
    Edit {
        edits: Vec<Edit>,
    },
    Slot {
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
    /// Sets a key that holds dice by their colors, such as a bonus.
    Dice {
        path: KeyPath,
        dice: DiceCount,
    },
    /// Adds the track that a side may do without, or takes it away.
    ToggleTrack {
        side: usize,
    },
    /// Stores a picture or a font, and sets the key to it.
    Upload {
        path: KeyPath,
        base64: String,
    },
    Retype(Retyping),
}

impl Action {
    /// The project after it.
    pub(super) fn take(self, project: &Project) -> Result<Project, Notice> {
        let sides = SideOutline::all(Some(&edit::read(project.design())?));
        let side_at = |side: usize| sides.get(side).ok_or_else(|| Notice::missing("side"));
        let track_at = |side, track: usize| side_at(side)?.tracks.get(track).ok_or_else(|| Notice::missing("track"));
        let edits = match self {
            Action::Edit { edits } => edits,
            Action::Slot { side, track, stage, slot, change } => {
                let recipe = track_at(side, track)?.boxes.get(stage).and_then(|outline| outline.recipe.as_ref());
                let recipe = slots::changed(recipe.ok_or_else(|| Notice::missing("box"))?, slot, change)?;
                vec![set_recipe(KeyPath::stage(side, track, stage), &recipe)]
            }
            Action::Contribution { side, track, level, dice } => {
                let own = track_at(side, track)?.own_color();
                vec![set_contribution(KeyPath::track(side, track), level, own, dice.by_color())]
            }
            Action::Dice { path, dice } => vec![set_dice(path, dice.by_color())],
            Action::ToggleTrack { side } => toggle_track(side, side_at(side)?),
            Action::Retype(retyping) => return retyping.take(project),
            Action::Upload { path, base64 } => return upload::add(project, path, &base64),
        };
        edited(project, &edits)
    }

    /// Whether every side, track, box and slot keeps its index.
    pub(super) fn keeps_places(&self) -> bool {
        let is_of_a_key = |edit: &Edit| match edit {
            Edit::Set { value, .. } => !value.items().iter().any(|item| matches!(item, Value::Table(_))),
            Edit::Remove { path } => matches!(path.0.last(), Some(PathStep::Key(_))),
            _ => false,
        };
        match self {
            Action::Edit { edits } => edits.iter().all(is_of_a_key),
            Action::Slot { change, .. } => {
                !matches!(change, SlotChange::Add | SlotChange::Remove | SlotChange::Move { .. })
            }
            Action::ToggleTrack { .. } => false,
            _ => true,
        }
    }
}

pub fn edited(project: &Project, edits: &[Edit]) -> Result<Project, Notice> {
    Ok(project.with_design(edit::apply(project.design(), edits)?))
}

fn set_recipe(stage: KeyPath, recipe: &Recipe) -> Edit {
    Edit::Set { path: stage.key("dice"), value: recipe.to_string().into() }
}

fn set_contribution(track: KeyPath, level: usize, own: Color, dice: ByColor<u32>) -> Edit {
    let value = if dice[own] == dice.total() { i64::from(dice[own]).into() } else { dice.to_string().into() };
    Edit::Set { path: track.key("contribute").index(level), value }
}

fn set_dice(path: KeyPath, dice: ByColor<u32>) -> Edit {
    if dice.total() == 0 { Edit::Remove { path } } else { Edit::Set { path, value: dice.to_string().into() } }
}

fn toggle_track(index: usize, side: &SideOutline) -> Vec<Edit> {
    match side.tracks.iter().position(|track| track.own_color() == OPTIONAL_TRACK) {
        None => vec![new_track(index, side)],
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
            for (number, scrap) in side.head_starts.iter().enumerate() {
                let (path, mut scrap) = (KeyPath::side(index).key("head_start").index(number), scrap.by_color());
                edits.push(Edit::Remove { path: path.key("levels").key(OPTIONAL_TRACK.name()) });
                if std::mem::take(&mut scrap[OPTIONAL_TRACK]) > 0 {
                    edits.push(set_dice(path.key("scrap"), scrap));
                }
            }
            edits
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
        edits.extend(recolored(&outline.bonus).map(|dice| set_dice(path.key("bonus"), dice)));
    }
    edits
}
