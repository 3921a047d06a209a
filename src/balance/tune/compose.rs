//! `compose`: a new tidy side, from a brief and the design's targets.

use std::collections::HashMap;

use serde::Deserialize;

use super::arena::{Arena, Trial};
use super::campaign::find_ways;
use super::menu::{Choice, Liberty, Menu};
use super::proofs::Proofs;
use super::proposal::{Hindrance, Proposal, SideTuning, TunedValue};
use super::search::Search;
use super::styles::{Style, invention, recipe};
use super::tweak::{Knob, Tweak};
use super::{Subject, TuneError, TuneOptions, Watch};
use crate::balance::targets::Yardstick;
use crate::balance::tidy::{meaning, rolling_levels};
use crate::design::edit::{self, Edit, KeyPath, Value, without_repeats};
use crate::design::{Design, Emblem, Named, Targets};
use crate::game::{ByColor, Color, MOST_SOLO_ROUNDS, Side, Stage, Track};
use crate::wording::{count, excerpt};

/// A style has only so many different boxes.
const MOST_BOXES: usize = 10;
/// Those of the designer's rules.
const SCRAP_RATES: [u32; 4] = [4, 3, 3, 2];
/// A track looks right when its boxes grow steadily from the first of these to the second.
const SIZES: (f64, f64) = (1.2, 4.0);
const COST_OF_SIZE: f64 = 0.002;
const COST_OF_STRAYING: f64 = 0.003;

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Brief {
    pub name: String,
    /// For each of three or four tracks, left to right.
    pub styles: Vec<Style>,
    /// The same.
    pub boxes: Vec<usize>,
}

/// Best first, and at least one.
pub fn compose<'a>(
    subject: &Subject<'a>,
    brief: &Brief,
    options: &TuneOptions,
    watch: &'a mut Watch<'a>,
) -> Result<Vec<Proposal>, TuneError> {
    let &Subject { design, file, inspect } = subject;
    brief.check(design)?;
    let emblems = emblems(design, &brief.styles);
    let menu = &brief.menu(design, &emblems);
    let edits = &|side: &Side| vec![Edit::Insert { path: KeyPath::side(side.index()), value: written(side, &emblems) }];
    let at_the_start = inspect(&edit::apply(file, &edits(&menu.start))?).map_err(|error| {
        TuneError::BadRequest(
            format!("even the smallest such side cannot be added: {error}"),
            "ask for fewer boxes or tracks, or use larger paper".into(),
        )
    })?;
    // With no targets, any tidy side would do, and few would be fair.
    let usual =
        Targets { max_stalls: Some(0.005), evenness: Some(0.25), expert_evenness: Some(0.25), ..Targets::default() };
    let targets =
        Targets { tidy: Some(true), ..if design.targets.is_empty() { usual } else { design.targets.clone() } };
    let yardstick =
        Yardstick { targets, ..Yardstick::of(design, &design.game.sides()[0], at_the_start.capacity(&menu.start)) };
    let mut arena = Arena::new(design, options, watch);
    arena.progress.side = brief.name.trim().into();
    let (start, proofs) = (
        arena.reported(menu.start.clone(), yardstick),
        Proofs { menu, file, edits, inspect, at_the_start, seen: HashMap::new() },
    );
    let ways = find_ways(Search::new(&mut arena, proofs, &start, usize::MAX), options.proposals)?;
    let proposal = |trial: &Trial| {
        let (side, edits) = (&trial.side, edits(&trial.side));
        let file = edit::apply(file, &edits)?;
        let change = |knob: Knob| {
            let (tweak, line) = (knob.setting(side), edit::line_of(&file, &knob.path(side.index()))?);
            let (old, effect) = Default::default();
            let (new, place, edit) = (tweak.written(side), knob.place(side), tweak.edit(side));
            Ok(TunedValue {
                side: side.name().into(),
                line,
                old,
                new,
                knob: Some(knob),
                place,
                effect,
                edit,
                settings: None,
            })
        };
        let changes = Knob::all(side).into_iter().map(change).collect::<Result<_, TuneError>>()?;
        let tuning =
            SideTuning::new(None, trial, if ways.ran_out_of_time { Hindrance::Time } else { Hindrance::OutOfReach });
        Ok(Proposal { met: tuning.met, changes, sides: vec![tuning], edits, file })
    };
    ways.found.iter().map(proposal).collect()
}

impl Brief {
    fn check(&self, design: &Design) -> Result<(), TuneError> {
        let (name, tracks) = (self.name.trim(), self.styles.len());
        let (message, help) = if name.is_empty() {
            ("the new side has no name".into(), "give it one, such as \"Garage\"".into())
        } else if design.game.sides().iter().any(|side| side.name().to_uppercase() == name.to_uppercase()) {
            (format!("this design already has a side called \"{}\"", excerpt(name)), "choose another name".into())
        } else if !(3..=4).contains(&tracks) {
            (
                format!("a side cannot have {}", count(tracks, "track")),
                "it has 3 or 4: list that many styles or numbers of boxes, or one for all".into(),
            )
        } else if self.boxes.len() != tracks {
            let message = format!("there are {tracks} tracks, but numbers of boxes for {}", self.boxes.len());
            (message, "give one number for all of them, or one for each".into())
        } else if let Some(boxes) = self.boxes.iter().find(|boxes| !(1..=MOST_BOXES).contains(boxes)) {
            (format!("a track of {} cannot be composed", count(boxes, "box")), format!("ask for 1 to {MOST_BOXES}"))
        } else {
            return Ok(());
        };
        Err(TuneError::BadRequest(message, help))
    }

    /// Every box of its style that could stand here, easiest first.
    fn choices(&self, track: usize, stage: usize) -> Vec<Choice> {
        let (tracks, height) = (self.styles.len(), self.boxes[track]);
        let colors = [0, 1, tracks - 1].map(|step| Color::ALL[(track + step) % tracks]);
        let rise = if height > 1 { stage as f64 / (height - 1) as f64 } else { 1.0 };
        // A short track should be the harder, box for box.
        let tallest = self.boxes.iter().copied().max().unwrap_or(height);
        let size = (SIZES.0 + (SIZES.1 - SIZES.0) * rise) * (tallest as f64 / height as f64).sqrt();
        let choice = |(rank, &(template, straying)): (u8, &(&str, u8))| {
            let recipe = recipe(template, colors, rise);
            let cost =
                COST_OF_SIZE * (recipe.slots().len() as f64 - size).powi(2) + COST_OF_STRAYING * f64::from(straying);
            Choice { tweak: Tweak::Box { track, stage, recipe }, cost, needs: Liberty::Usual, rank }
        };
        (0..).zip(self.styles[track].boxes()).map(choice).collect()
    }

    /// It starts from the smallest tidy side, which is the likeliest to fit the paper.
    fn menu(&self, design: &Design, emblems: &[Emblem]) -> Menu {
        let track = |index: usize| {
            let (mut stages, mut lowest_rank) = (Vec::<Stage>::new(), 0);
            for stage in 0..self.boxes[index] {
                let mut recipes =
                    self.choices(index, stage).into_iter().skip(lowest_rank).filter_map(|choice| match choice.tweak {
                        Tweak::Box { recipe, .. } => Some((choice.rank, recipe)),
                        _ => None,
                    });
                if let Some((rank, recipe)) =
                    recipes.find(|(_, new)| stages.iter().all(|old| meaning(&old.recipe) != meaning(new)))
                {
                    lowest_rank = rank.into();
                    stages.push(Stage { name: None, recipe, bonus: ByColor::default() });
                }
            }
            let color = Color::ALL[index];
            Track::new(color, invention(emblems[index]), vec![ByColor::only(color, 1); stages.len() + 1], stages)
        };
        let tracks: Vec<Track> = (0..self.styles.len()).map(track).collect();
        let heights = || tracks.iter().map(Track::height);
        let (shortest, tallest) = (heights().min().unwrap_or(0), heights().max().unwrap_or(0));
        let rates = (0..=tallest).map(|level| SCRAP_RATES[level.min(shortest).min(SCRAP_RATES.len() - 1)]).collect();
        let usual_solo_rounds = (2 * tallest as u32 + 1).max(6);
        let solo_rounds = design.game.players().contains(&1).then_some(usual_solo_rounds + 6);
        let start =
            Side::new(design.game.sides().len(), self.name.trim().into(), tracks.len() - 2, rates, solo_rounds, tracks);
        Menu::new(start.clone(), true, true, |knob| {
            let plain = |tweak, cost| Choice { tweak, cost, needs: Liberty::Usual, rank: 0 };
            let mut choices = match knob {
                Knob::Box { track, stage } => self.choices(track, stage),
                Knob::Contribution { track, level } => {
                    let tweak =
                        |dice| Tweak::Contribution { track, level, dice: ByColor::only(Color::ALL[track], dice) };
                    [(1, 0.0), (2, 0.0), (3, 0.002), (4, 0.006)].map(|(dice, cost)| plain(tweak(dice), cost)).into()
                }
                Knob::Rate { .. } => vec![plain(knob.setting(&start), 0.0)],
                Knob::SoloRounds => (usual_solo_rounds - 5..=MOST_SOLO_ROUNDS.min(usual_solo_rounds + 6))
                    .map(|rounds| {
                        plain(Tweak::SoloRounds(rounds), 0.001 * f64::from(rounds.abs_diff(usual_solo_rounds)))
                    })
                    .collect(),
            };
            choices.sort_by_key(|choice| choice.tweak != knob.setting(&start));
            choices
        })
    }
}

/// For each track, an invention that suits its style and, if there is one, that the design has not used.
fn emblems(design: &Design, styles: &[Style]) -> Vec<Emblem> {
    let labels: Vec<&str> = design.game.sides().iter().flat_map(Side::tracks).map(Track::label).collect();
    let mut chosen = Vec::new();
    for style in styles {
        let free =
            style.emblems().into_iter().chain(Emblem::ALL.iter().copied()).filter(|emblem| !chosen.contains(emblem));
        chosen.extend(free.min_by_key(|&emblem| labels.contains(&invention(emblem).as_str())));
    }
    chosen
}

/// As a design writes it.
fn written(side: &Side, emblems: &[Emblem]) -> Value {
    let by_level =
        |numbers: Vec<u32>| without_repeats(numbers.into_iter().map(|number| Value::Integer(number.into())).collect());
    let track = |(index, (track, emblem)): (usize, (&Track, &Emblem))| {
        Value::table([
            ("color", Value::Text(track.color().name().into())),
            ("label", Value::Text(track.label().into())),
            ("emblem", Value::Text(emblem.name().into())),
            (
                "contribute",
                by_level((0..rolling_levels(side, index)).map(|level| track.contribution(level).total()).collect()),
            ),
            ("boxes", Value::List(track.stages().iter().map(|stage| Value::Text(stage.recipe.to_string())).collect())),
        ])
    };
    let keys = [
        ("name", Value::Text(side.name().into())),
        ("tracks_to_win", Value::Integer(side.tracks_to_win() as i64)),
        ("scrap_rate", by_level((0..=side.shortest()).map(|level| side.scrap_rate(level)).collect())),
        ("track", Value::List(side.tracks().iter().zip(emblems).enumerate().map(track).collect())),
    ];
    Value::table(
        keys.into_iter().chain(side.solo_rounds().map(|rounds| ("solo_rounds", Value::Integer(rounds.into())))),
    )
}
