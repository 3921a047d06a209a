//! The smallest edits: one box, or one number.

use std::fmt;

use serde::Serialize;

use crate::balance::tidy::rolling_levels;
use crate::design::Locks;
use crate::design::edit::{Edit, KeyPath, Value};
use crate::game::{ByColor, Color, Group, Recipe, Side};

/// A place on a side that the tuner can change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Knob {
    Box { track: usize, stage: usize },
    Contribution { track: usize, level: usize },
    Rate { level: usize },
    SoloRounds,
}

/// A knob with a setting.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Tweak {
    Box { track: usize, stage: usize, recipe: Recipe },
    Contribution { track: usize, level: usize, dice: ByColor<u32> },
    Rate { level: usize, rate: u32 },
    SoloRounds(u32),
}

impl Knob {
    /// Those that can matter to a game, in the order of the file.
    pub fn all(side: &Side) -> Vec<Knob> {
        let of_track = |track: usize| {
            let (height, levels) = (side.tracks()[track].height(), rolling_levels(side, track));
            let contributions = (0..levels).map(move |level| Knob::Contribution { track, level });
            contributions.chain((0..height).map(move |stage| Knob::Box { track, stage }))
        };
        let rates = 0..side.height().min(side.shortest() + usize::from(side.tracks_to_win() > 1));
        rates
            .map(|level| Knob::Rate { level })
            .chain(side.solo_rounds().map(|_| Knob::SoloRounds))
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
            Knob::SoloRounds => Tweak::SoloRounds(side.solo_rounds().unwrap_or(0)),
        }
    }

    pub fn is_locked(self, side: usize, locks: &Locks) -> bool {
        match self {
            Knob::Box { track, stage } => locks.stage(side, track, stage),
            Knob::Contribution { track, .. } => locks.track(side, track),
            Knob::Rate { .. } | Knob::SoloRounds => locks.side(side),
        }
    }

    pub fn path(self, side: usize) -> KeyPath {
        match self {
            Knob::Box { track, stage } => KeyPath::stage(side, track, stage).key("dice"),
            Knob::Contribution { track, level } => KeyPath::track(side, track).key("contribute").index(level),
            Knob::Rate { level } => KeyPath::side(side).key("scrap_rate").index(level),
            Knob::SoloRounds => KeyPath::side(side).key("solo_rounds"),
        }
    }

    /// As in "Clock, box 2 (Pendulum)".
    pub fn place(self, side: &Side) -> String {
        let at = |level| if level == 0 { "Start".into() } else { format!("level {level}") };
        match self {
            Knob::Box { track, stage } => {
                let track = &side.tracks()[track];
                let name = track.stages()[stage].name.as_ref().map_or(String::new(), |name| format!(" ({name})"));
                format!("{}, box {}{name}", track.label(), stage + 1)
            }
            Knob::Contribution { track, level } => {
                format!("{}, dice added at {}", side.tracks()[track].label(), at(level))
            }
            Knob::Rate { level } => format!("Scrap rate at {}", at(level)),
            Knob::SoloRounds => "Solo rounds".into(),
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
            Tweak::SoloRounds(_) => Knob::SoloRounds,
        }
    }

    /// What makes it play as it does, each in about the worth of a die: its size, how rare the faces are that it asks
    /// for, and its dice of other colors than the first.
    pub fn traits(&self) -> [f64; 3] {
        match self {
            Tweak::Box { recipe, .. } => {
                let rarity = |group: &Group| {
                    let (dice, faces) = (group.slots.len(), recipe.slots()[group.slots.start].faces.len());
                    dice as f64
                        - f64::from(group.link.map_or(faces, |link| link.completions(&vec![None; dice]))).log(6.0)
                };
                let colored = recipe.slots().iter().filter(|slot| slot.color.is_some()).count();
                let commonest = Color::ALL.into_iter().map(|color| recipe.count(color)).max().unwrap_or(0);
                let size = (recipe.slots().len() + colored) as f64 / 2.0;
                [size, recipe.groups().iter().map(rarity).sum(), 0.7 * (colored - commonest) as f64]
            }
            Tweak::Contribution { dice, .. } => {
                let others = dice.total() - dice.0.into_iter().max().unwrap_or(0);
                [2.5 * f64::from(dice.total()).ln_1p(), 0.0, others.into()]
            }
            Tweak::Rate { rate: number, .. } | Tweak::SoloRounds(number) => [f64::from(*number), 0.0, 0.0],
        }
    }

    /// How many dice it shows on the board.
    pub fn size(&self) -> u32 {
        match self {
            Tweak::Box { recipe, .. } => recipe.slots().len() as u32,
            Tweak::Contribution { dice, .. } => dice.total(),
            Tweak::Rate { rate: number, .. } | Tweak::SoloRounds(number) => *number,
        }
    }

    pub fn applied_to(&self, side: Side) -> Side {
        match self.clone() {
            Tweak::Box { track, stage, recipe } => side.with_recipe(track, stage, recipe),
            Tweak::Contribution { track, level, dice } => side.with_contribution(track, level, dice),
            Tweak::Rate { level, rate } => side.with_scrap_rate(level, rate),
            Tweak::SoloRounds(rounds) => side.with_solo_rounds(rounds),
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
            _ => &self.size(),
        };
        value.to_string()
    }
}
