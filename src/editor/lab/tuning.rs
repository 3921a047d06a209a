//! Runs one of the tuner's searches, and describes its proposals for the page.

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};

use super::figures::TargetRow;
use crate::balance::Conditions;
use crate::balance::bot::{BotKind, Speed, Strategy};
use crate::balance::tune::{
    self, Brief, Handicapping, Hindrance, Inspection, Knob, Subject, TuneError, TuneOptions, TuneProgress, TunedValue,
    Tweak,
};
use crate::design::Pace;
use crate::design::edit::Edit;
use crate::editor::boards::BoardPart;
use crate::editor::slots::SlotOutline;
use crate::editor::{Notice, Snapshot};
use crate::print::Host;

const PROPOSALS: usize = 3;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum TuneRequest {
    Mend {
        side: usize,
    },
    Compose {
        brief: Brief,
    },
    /// Against rivals at the design's own pace, who think as well as the slower player.
    HeadStart {
        side: usize,
        name: String,
        players: usize,
        seconds_per_die: f64,
    },
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Progress {
    /// How much of the way to the targets is done, from 0 to 1.
    nearness: f64,
    changes: usize,
    ways: usize,
    games: u64,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Proposal {
    /// That of the design which it is for.
    revision: String,
    /// Where the side stands, once the edits are made.
    side: usize,
    /// Best first, and at least one.
    ways: Vec<ProposedWay>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ProposedWay {
    is_met: bool,
    /// None for a new side.
    changes: Vec<ProposedChange>,
    edits: Vec<Edit>,
    /// A sentence on each figure that it makes worse, and on a track that dominates.
    drawbacks: Vec<String>,
    /// Each target that is still missed, and then what to do.
    obstacles: Vec<String>,
    /// With the changes.
    targets: Vec<TargetRow>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ProposedChange {
    part: Option<BoardPart>,
    place: String,
    old: ProposedValue,
    new: ProposedValue,
    effect: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
pub enum ProposedValue {
    Slots(Vec<SlotOutline>),
    Text(String),
}

pub fn propose(
    snapshot: &Snapshot,
    request: TuneRequest,
    host: Host,
    progress: &mut dyn FnMut(Progress) -> ControlFlow<()>,
) -> Result<Proposal, Notice> {
    let (design, _) = snapshot.sound()?;
    let inspect = |bytes: &[u8]| {
        let Snapshot { report, job, .. } = snapshot.with_bytes(bytes);
        Inspection::new(&report, job.map(|job| job.scrapyard_capacities()))
    };
    let subject = &Subject { design, file: snapshot.project.design(), inspect: &inspect };
    let options = TuneOptions {
        side: None,
        max_changes: None,
        proposals: PROPOSALS,
        seed: Conditions::SEED,
        threads: host.threads,
    };
    let watch = &mut |&TuneProgress { nearness, changes, ways, games, .. }: &_| {
        progress(Progress { nearness, changes, ways, games }).map_continue(|()| 0.0)
    };
    let proposals = match request {
        TuneRequest::Mend { side } | TuneRequest::HeadStart { side, .. } if side >= design.game.sides().len() => {
            return Err(Notice::missing("side"));
        }
        TuneRequest::Mend { side } => tune::tune(subject, &TuneOptions { side: Some(side), ..options }, watch),
        TuneRequest::Compose { brief } => tune::compose(subject, &brief, &options, watch),
        TuneRequest::HeadStart { players, .. } if players < 2 || !design.game.players().contains(&players) => {
            return Err(Notice::missing("player count"));
        }
        TuneRequest::HeadStart { side, name, players, seconds_per_die } => {
            let (quickest, slowest) = Pace::SECONDS_PER_DIE.into_inner();
            let mut bots = vec![BotKind::new(Strategy::Expert, Speed::Average); players];
            bots[players - 1].speed =
                Speed::Exactly((1_000.0 * seconds_per_die.clamp(quickest, slowest)).round() as u32);
            let wanted = Handicapping { side, name, bots, head_starts: Vec::new() };
            tune::find_head_start(subject, &wanted, &options, watch).map(|proposal| vec![proposal])
        }
    };
    let proposals = proposals.map_err(|error| match &error {
        TuneError::NoTargets => Notice::new(error, "set some under Settings"),
        TuneError::BadRequest(message, help) => Notice::new(message, help),
        _ => Notice::new(error, ""),
    })?;
    let side = proposals[0].sides[0].index;
    Ok(Proposal { revision: snapshot.revision(), side, ways: proposals.into_iter().map(ProposedWay::new).collect() })
}

impl ProposedWay {
    fn new(tune::Proposal { met, changes, sides, edits, .. }: tune::Proposal) -> ProposedWay {
        let side = &sides[0];
        let dominance = side.dominance.iter().filter(|_| !side.is_for_a_head_start).cloned();
        let advice = side.hindrance.as_ref().map(|hindrance| match hindrance {
            Hindrance::SideLocked => "This side is locked. Choose locks, and click its name to unlock it.".into(),
            Hindrance::PartsLocked => {
                "Unlock more of the side with Choose locks, or loosen the target under Settings.".into()
            }
            Hindrance::Taste(offense) => {
                format!("Good taste stands in the way. The targets could be met, but {offense}.")
            }
            Hindrance::EditsUsed => "Accept these edits and tune again, or loosen the target under Settings.".into(),
            _ if side.is_for_a_head_start => "No head start on this side evens out these players.".into(),
            _ => "Loosen the target under Settings, or try another number of boxes.".into(),
        });
        ProposedWay {
            is_met: met,
            changes: changes.into_iter().filter(|_| !side.before.is_empty()).map(ProposedChange::new).collect(),
            edits,
            drawbacks: side.worse.iter().cloned().chain(dominance).collect(),
            obstacles: side.obstacles.iter().map(|obstacle| obstacle.text_in_the_page.clone()).chain(advice).collect(),
            targets: TargetRow::all(&side.after),
        }
    }
}

impl ProposedChange {
    fn new(TunedValue { knob, place, old, new, effect, settings, .. }: TunedValue) -> ProposedChange {
        let [old, new] = match settings {
            Some([Tweak::Box { recipe: old, .. }, Tweak::Box { recipe: new, .. }]) => {
                [old, new].map(|recipe| ProposedValue::Slots(SlotOutline::all(&recipe)))
            }
            _ => [old, new].map(ProposedValue::Text),
        };
        let part = knob.map(|knob| match knob {
            Knob::Box { track, stage } => BoardPart::Box { track, stage },
            Knob::Contribution { track, level } => BoardPart::Contribution { track, level },
            Knob::Rate { level } => BoardPart::ScrapRate { level },
            Knob::SoloRounds => BoardPart::Round { round: 1 },
        });
        ProposedChange { part, place, old, new, effect }
    }
}
