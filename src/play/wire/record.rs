//! A game as a value, which the page keeps. Replaying it gives the same game.

use std::collections::BTreeMap;
use std::path::Path;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::{Deserialize, Serialize};

use crate::design::project::Project;
use crate::play::view::SlotAt;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GameRecord {
    pub design: PackedDesign,
    pub seating: Seating,
    pub moves: Vec<TimedAction>,
}

/// The design that a game began with, and every file that it uses.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PackedDesign {
    path: String,
    /// By name, in base64.
    files: BTreeMap<String, String>,
}

impl PackedDesign {
    pub fn new(project: &Project) -> PackedDesign {
        let files = project.files().map(|(name, contents)| (name.into(), STANDARD.encode(&**contents))).collect();
        PackedDesign { path: project.path().to_string_lossy().into(), files }
    }

    /// A file that is damaged is missing from it.
    pub fn unpack(self) -> Project {
        let files = self.files.into_iter().filter_map(|(name, text)| Some((name, STANDARD.decode(text).ok()?.into())));
        Project::new(Path::new(&self.path), files)
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Seating {
    pub side: usize,
    pub bots: usize,
    /// Without one, the bots have different strategies.
    pub strategy: Option<String>,
    pub speed: String,
    /// The person's, by its name.
    pub head_start: Option<String>,
    pub seed: u32,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TimedAction {
    /// Counted from the start of this round's draft.
    pub millisecond: u32,
    pub action: PlayAction,
}

/// One that comes too late, such as taking a die after the draft, does nothing.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum PlayAction {
    Roll,
    /// Only lets the time pass.
    Wait,
    Take {
        piece: u32,
    },
    /// With no spot, the die is scrapped. A careful player is stopped from misplacing it.
    Place {
        spot: Option<SlotAt>,
        careful: bool,
    },
    /// `choice` is one of the dice of that spot's offer.
    Convert {
        spot: SlotAt,
        choice: usize,
    },
    /// Converts no more in this round.
    Pass,
}
