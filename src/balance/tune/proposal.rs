//! What the tuner answers. Its fields are those of `tune --json`, which scripts rely on.

use serde::{Serialize, Serializer};

use super::arena::Trial;
use super::explain::{self, Obstacle};
use super::tweak::{Knob, Tweak};
use crate::balance::findings::dominance;
use crate::balance::outcomes::Outcomes;
use crate::design::edit::Edit;

#[derive(Clone, Default, Serialize)]
pub struct Proposal {
    pub met: bool,
    pub changes: Vec<TunedValue>,
    /// Those that have targets.
    pub sides: Vec<SideTuning>,
    #[serde(skip)]
    pub edits: Vec<Edit>,
    /// The design with the edits.
    #[serde(skip)]
    pub file: Vec<u8>,
}

#[derive(Clone, Debug, Serialize)]
pub struct TunedValue {
    pub side: String,
    /// In the file as it was or, for something new, as it will be.
    pub line: usize,
    pub old: String,
    pub new: String,
    /// `None` for a head start.
    pub knob: Option<Knob>,
    /// The knob in words.
    pub place: String,
    /// What it does to the designer's own board.
    pub effect: String,
    #[serde(serialize_with = "with_op")]
    pub edit: Edit,
    /// The old setting and the new.
    #[serde(skip)]
    pub settings: Option<[Tweak; 2]>,
}

/// Scripts read an edit's kind as `op`.
fn with_op<S: Serializer>(edit: &Edit, serializer: S) -> Result<S::Ok, S::Error> {
    let mut fields = serde_json::json!(edit);
    fields["op"] = if matches!(edit, Edit::Set { .. }) { "set" } else { "insert" }.into();
    fields.serialize(serializer)
}

#[derive(Clone, Serialize)]
pub struct SideTuning {
    pub name: String,
    #[serde(skip)]
    pub index: usize,
    pub met: bool,
    /// By player count. A new side has nothing before.
    pub before: Vec<Outcomes>,
    pub after: Vec<Outcomes>,
    pub obstacles: Vec<Obstacle>,
    pub hindrance: Option<Hindrance>,
    /// A sentence on each figure that it makes worse.
    pub worse: Vec<String>,
    /// "yellow dominates among experts"
    pub dominance: Option<String>,
    /// If so, its games are those of the bots that were named, and `met` is whether they are fair.
    #[serde(skip)]
    pub is_for_a_head_start: bool,
}

/// Why the search got no further.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "kind", content = "text", rename_all = "snake_case")]
pub enum Hindrance {
    SideLocked,
    Time,
    /// The targets could be met in this way, which is in bad taste.
    Taste(String),
    EditsUsed,
    PartsLocked,
    /// As far as it can tell, nothing that it may change would do.
    OutOfReach,
}

impl SideTuning {
    pub(super) fn new(before: Option<&Trial>, after: &Trial, hindrance: Hindrance) -> SideTuning {
        let (outcomes, met) = (after.outcomes(), after.unmet().is_empty());
        SideTuning {
            name: after.side.name().into(),
            index: after.side.index(),
            met,
            before: before.map(Trial::outcomes).unwrap_or_default(),
            obstacles: explain::obstacles(after, &outcomes),
            hindrance: (!met).then_some(hindrance),
            worse: before.map(|before| explain::worse(before, after)).unwrap_or_default(),
            dominance: dominance(&outcomes),
            is_for_a_head_start: false,
            after: outcomes,
        }
    }
}
