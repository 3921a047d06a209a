//! Finds the head start that gives the last seat its fair share of wins.

use super::arena::{Arena, Trial};
use super::proposal::{Hindrance, Proposal, SideTuning, TunedValue};
use super::{Subject, TuneError, TuneOptions, Watch};
use crate::balance::bot::BotKind;
use crate::balance::targets::Yardstick;
use crate::balance::wording::percent;
use crate::design::Targets;
use crate::design::edit::{self, Edit, KeyPath, Value};
use crate::game::{ByColor, HeadStart, Side, Track};
use crate::wording::list;

/// A share is fair if it is within this part of even.
const FAIR: f64 = 0.1;
const FIRST_GAMES: u64 = 160;
/// Each heat keeps one in this many, and gives them as many times the games.
const THINNING: usize = 3;
const MOST_SCRAP_OF_A_COLOR: u32 = 4;
/// What a simpler head start may be further from fair: for each die of scrap less, and for workers on one row.
const SIMPLER: (f64, f64) = (0.002, 0.015);
/// The share of the time allowed that is left for measuring the result.
const TO_MEASURE: f64 = 0.3;

pub struct Handicapping {
    pub side: usize,
    pub name: String,
    /// The last is the one to be helped.
    pub bots: Vec<BotKind>,
    /// Those that the other seats take.
    pub head_starts: Vec<Option<String>>,
}

/// It proposes no change if the seat has its share without one. A head start of the same name is replaced.
pub fn find_head_start<'a>(
    subject: &Subject<'a>,
    wanted: &Handicapping,
    options: &TuneOptions,
    watch: &'a mut Watch<'a>,
) -> Result<Proposal, TuneError> {
    let &Subject { design, file, inspect } = subject;
    let (side, seat, name) = (&design.game.sides()[wanted.side], wanted.bots.len() - 1, wanted.name.trim());
    let (fair, index) =
        (1.0 / wanted.bots.len() as f64, side.head_start_named(name).unwrap_or(side.head_starts().len()));
    let path = KeyPath::side(side.index()).key("head_start").index(index);
    // One that is replaced keeps its comments, and its way of giving the levels.
    let is_by_color = matches!(edit::read(file)?.at(&path.key("levels")), Some(Value::Table(_)));
    let edits = |start: &HeadStart| {
        let (path, value) = (path.clone(), written(start, side, is_by_color));
        vec![if index < side.head_starts().len() { Edit::Set { path, value } } else { Edit::Insert { path, value } }]
    };
    let none = HeadStart { name: name.into(), levels: ByColor::default(), scrap: ByColor::default() };
    let inspection = inspect(&edit::apply(file, &edits(&none))?).map_err(|error| {
        TuneError::BadRequest(
            format!("this head start cannot be added: {error}"),
            "choose another name, or remove a head start".into(),
        )
    })?;
    let yardstick = Yardstick { targets: Targets::default(), ..Yardstick::of(design, side, inspection.capacity(side)) };
    let with = |start: &HeadStart| {
        let others = side.head_starts().iter().enumerate().filter(|&(other, _)| other != index).map(|(_, other)| other);
        side.clone().with_head_starts(others.chain([start]).cloned().collect())
    };
    let mut arena = Arena::new(design, options, watch);
    arena.progress.side = side.name().into();
    arena.conditions.bots = Some(wanted.bots.clone());
    arena.conditions.head_starts =
        (0..seat).map(|other| wanted.head_starts.get(other).cloned().flatten()).chain([Some(name.into())]).collect();
    let share = |trial: &Trial| trial.tallies[0].mix.wins_by_seat[seat].share().map_or(0.0, |share| share.value);
    arena.deadline = TO_MEASURE / 2.0;
    let before = arena.simulate(with(&none), yardstick.clone())?;
    let mut proposal = Proposal { met: true, file: file.into(), ..Proposal::default() };
    if share(&before) >= fair * (1.0 - FAIR) {
        proposal.sides.push(tuning(&before, &before, true));
        return Ok(proposal);
    }

    // Workers go up one at a time until that is enough. Scrap then makes the finer steps between the last few.
    arena.deadline = 1.0 - TO_MEASURE;
    let mut rungs = vec![none];
    while let Some(higher) = rungs.last().and_then(|last| one_box_higher(last, side)) {
        let mut trial = arena.fresh(with(&higher), yardstick.clone());
        arena.play_in_time(&mut trial, 3 * FIRST_GAMES)?;
        rungs.push(higher);
        if share(&trial) > fair * (1.0 + FAIR) {
            break;
        }
    }
    let most_scrap = MOST_SCRAP_OF_A_COLOR.min(design.game.rules().scrap_limit.unwrap_or(u32::MAX));
    let starts = rungs.iter().rev().take(side.tracks().len() + 1).flat_map(|rung| with_scrap(rung, side, most_scrap));
    let mut field: Vec<(HeadStart, Trial)> =
        starts.map(|start| (start.clone(), arena.fresh(with(&start), yardstick.clone()))).collect();
    let unfairness = |(start, trial): &(HeadStart, Trial)| {
        let is_ragged = common_level(start, side).is_none();
        (share(trial) - fair).abs() / (2.0 * fair)
            + SIMPLER.0 * f64::from(start.scrap.total())
            + SIMPLER.1 * f64::from(u8::from(is_ragged))
    };
    let mut games = FIRST_GAMES;
    while field.len() > 1 {
        field.iter_mut().try_for_each(|(_, trial)| arena.play_in_time(trial, games))?;
        field.sort_by(|a, b| unfairness(a).total_cmp(&unfairness(b)));
        field.truncate(field.len().div_ceil(THINNING));
        games *= THINNING as u64;
        arena.progress.nearness = 1.0 / field.len() as f64;
    }
    let start = field.swap_remove(0).0;
    proposal.edits = edits(&start);
    proposal.file = edit::apply(file, &proposal.edits)?;
    inspect(&proposal.file).map_err(|error| {
        TuneError::BadRequest(
            format!("the board has no room to mark this head start: {error}"),
            "use larger paper".into(),
        )
    })?;
    arena.deadline = 1.0;
    let after = arena.simulate(with(&start), yardstick)?;
    proposal.met = (share(&after) - fair).abs() <= FAIR * fair;
    let (from, to, fair) = (percent(share(&before)), percent(share(&after)), percent(fair));
    let change = if from == to {
        format!("leaves the last seat's share of wins at {to}")
    } else {
        format!("raises the last seat's share of wins from {from} to {to}")
    };
    proposal.changes.push(TunedValue {
        side: side.name().into(),
        line: edit::line_of(&proposal.file, &path)?,
        old: side.head_starts().get(index).map(|old| described(old, side)).unwrap_or_default(),
        new: described(&start, side),
        knob: None,
        place: format!("Head start {name}"),
        effect: format!("It {change}, where {fair} is fair."),
        edit: proposal.edits[0].clone(),
        settings: None,
    });
    proposal.sides.push(tuning(&before, &after, proposal.met));
    Ok(proposal)
}

fn tuning(before: &Trial, after: &Trial, met: bool) -> SideTuning {
    let (hindrance, worse) = ((!met).then_some(Hindrance::OutOfReach), Vec::new());
    SideTuning {
        met,
        hindrance,
        worse,
        is_for_a_head_start: true,
        ..SideTuning::new(Some(before), after, Hindrance::OutOfReach)
    }
}

/// The worker that is least of the way up its track goes first.
fn one_box_higher(start: &HeadStart, side: &Side) -> Option<HeadStart> {
    let can_rise = side.tracks().iter().filter(|track| start.levels[track.color()] + 1 < track.height());
    let lowest = can_rise.min_by_key(|track| 1_000 * start.levels[track.color()] / track.height())?;
    let mut higher = start.clone();
    higher.levels[lowest.color()] += 1;
    Some(higher)
}

/// With no scrap, and then with a die more of each color in turn.
fn with_scrap(start: &HeadStart, side: &Side, most_of_a_color: u32) -> Vec<HeadStart> {
    let mut all = vec![start.clone()];
    for track in (0..most_of_a_color).flat_map(|_| side.tracks()) {
        let mut more = all[all.len() - 1].clone();
        more.scrap[track.color()] += 1;
        all.push(more);
    }
    all
}

fn common_level(start: &HeadStart, side: &Side) -> Option<usize> {
    let level = |track: &Track| start.levels[track.color()];
    Some(level(&side.tracks()[0])).filter(|&first| side.tracks().iter().all(|track| level(track) == first))
}

fn described(start: &HeadStart, side: &Side) -> String {
    let on = |level| if level == 0 { "on Start".into() } else { format!("on box {level}") };
    let workers = match common_level(start, side) {
        Some(level) => format!("every worker {}", on(level)),
        None => list(
            side.tracks().iter().map(|track| format!("{} {}", track.color(), on(start.levels[track.color()]))),
            "and",
        ),
    };
    if start.scrap.total() > 0 { format!("{workers}, with {} as scrap", start.scrap) } else { workers }
}

fn written(start: &HeadStart, side: &Side, is_by_color: bool) -> Value {
    let number = |level: usize| Value::Integer(level as i64);
    let by_color = side.tracks().iter().map(|track| (track.color().name(), number(start.levels[track.color()])));
    let levels = common_level(start, side).filter(|_| !is_by_color).map_or_else(|| Value::table(by_color), number);
    let scrap = (start.scrap.total() > 0).then(|| ("scrap", Value::Text(start.scrap.to_string())));
    Value::table([("name", Value::Text(start.name.clone())), ("levels", levels)].into_iter().chain(scrap))
}
