//! The smallest edits: one box, or one level's value.

use std::fmt;

use serde::Serialize;

use crate::design::Locks;
use crate::design::edit::{Edit, KeyPath, Value};
use crate::game::{ByColor, Recipe, Side};

/// A place on a side that the tuner can change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Knob {
    Box { track: usize, stage: usize },
    Contribution { track: usize, level: usize },
    Rate { level: usize },
}

/// A knob with a setting.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Tweak {
    Box { track: usize, stage: usize, recipe: Recipe },
    Contribution { track: usize, level: usize, dice: ByColor<u32> },
    Rate { level: usize, rate: u32 },
}

impl Knob {
    /// Those that can matter to a game, in the order of the file.
    pub fn all(side: &Side) -> Vec<Knob> {
        // Where one track wins, no round begins with a worker at the top.
        let of_track = |track: usize| {
            let height = side.tracks()[track].height();
            let levels = height + usize::from(side.tracks_to_win() > 1);
            let contributions = (0..levels).map(move |level| Knob::Contribution { track, level });
            contributions.chain((0..height).map(move |stage| Knob::Box { track, stage }))
        };
        (0..side.shortest())
            .map(|level| Knob::Rate { level })
            .chain((0..side.tracks().len()).flat_map(of_track))
            .collect()
    }

    pub fn setting(self, side: &Side) -> Tweak {
        match self {
            Knob::Box { track, stage } => {
                Tweak::Box { track, stage, recipe: side.tracks()[track].stages()[stage].recipe.clone() }
            }
            Knob::Contribution { track, level } => {
                Tweak::Contribution { track, level, dice: side.tracks()[track].contribution(level) }
            }
            Knob::Rate { level } => Tweak::Rate { level, rate: side.scrap_rate(level) },
        }
    }

    pub fn is_locked(self, side: usize, locks: &Locks) -> bool {
        match self {
            Knob::Box { track, stage } => locks.stage(side, track, stage),
            Knob::Contribution { track, .. } => locks.track(side, track),
            Knob::Rate { .. } => locks.side(side),
        }
    }

    pub fn path(self, side: usize) -> KeyPath {
        match self {
            Knob::Box { track, stage } => KeyPath::stage(side, track, stage).key("dice"),
            Knob::Contribution { track, level } => KeyPath::track(side, track).key("contribute").index(level),
            Knob::Rate { level } => KeyPath::side(side).key("scrap_rate").index(level),
        }
    }
}

impl Tweak {
    /// What turns `from` into `to`.
    pub fn between(from: &Side, to: &Side) -> Vec<Tweak> {
        let changed = |knob: Knob| Some(knob.setting(to)).filter(|setting| *setting != knob.setting(from));
        Knob::all(from).into_iter().filter_map(changed).collect()
    }

    pub fn knob(&self) -> Knob {
        match *self {
            Tweak::Box { track, stage, .. } => Knob::Box { track, stage },
            Tweak::Contribution { track, level, .. } => Knob::Contribution { track, level },
            Tweak::Rate { level, .. } => Knob::Rate { level },
        }
    }

    /// How many dice it shows on the board.
    pub fn size(&self) -> u32 {
        match self {
            Tweak::Box { recipe, .. } => recipe.slots().len() as u32,
            Tweak::Contribution { dice, .. } => dice.total(),
            Tweak::Rate { rate, .. } => *rate,
        }
    }

    pub fn applied_to(&self, side: Side) -> Side {
        match self.clone() {
            Tweak::Box { track, stage, recipe } => side.with_recipe(track, stage, recipe),
            Tweak::Contribution { track, level, dice } => side.with_contribution(track, level, dice),
            Tweak::Rate { level, rate } => side.with_scrap_rate(level, rate),
        }
    }

    pub fn edit(&self, side: &Side) -> Edit {
        let text = self.written(side);
        let value = text.parse().map_or(Value::Text(text), Value::Integer);
        Edit::Set { path: self.knob().path(side.index()), value }
    }

    /// As a design writes it, without quotes.
    pub fn written(&self, side: &Side) -> String {
        let value: &dyn fmt::Display = match self {
            Tweak::Box { recipe, .. } => recipe,
            Tweak::Contribution { track, dice, .. } if dice[side.tracks()[*track].color()] < dice.total() => dice,
            Tweak::Contribution { .. } | Tweak::Rate { .. } => &self.size(),
        };
        value.to_string()
    }
}
