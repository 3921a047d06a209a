//! The edits that a designer could accept.

use std::collections::{HashMap, HashSet};

use super::character::{character, features, outline, variations, variety, with_runs};
use super::menu::{Choice, Liberty, Menu};
use super::taste::{Pattern, offense, pattern};
use super::tweak::{Knob, Tweak};
use crate::balance::tidy::meaning;
use crate::design::{Locks, Targets};
use crate::game::{Color, MAX_DICE, MOST_SOLO_ROUNDS, Recipe, Side, Track};

/// How far a box or contribution may outgrow the largest that the designer gave the side.
const MOST_GROWTH: u32 = 2;
/// A rate of 1 would make every scrapped die a wild one.
const LOWEST_RATE: u32 = 2;
const COST_OF_AN_EDIT: f64 = 0.008;
const COST_OF_STRANGENESS: f64 = 0.002;
/// For one knob, in good taste and in bad. The least strange are kept.
const MOST_CHOICES: (usize, usize) = (22, 8);
/// Of boxes that differ only in which faces they name. A second may be needed, to differ from a neighbor.
const MOST_ALIKE: usize = 2;

pub fn menu(side: &Side, targets: &Targets, locks: &Locks) -> Menu {
    Menu::new(side.clone(), false, targets.tidy == Some(true), |knob| {
        let designed = Choice { tweak: knob.setting(side), cost: 0.0, needs: Liberty::Usual, rank: 0 };
        let is_free = !knob.is_locked(side.index(), locks) && (knob != Knob::SoloRounds || targets.solo_wins.is_some());
        [designed].into_iter().chain(if is_free { choices(knob, side) } else { Vec::new() }).collect()
    })
}

/// The other settings of a knob, least strange first.
pub fn choices(knob: Knob, side: &Side) -> Vec<Choice> {
    let designed = knob.setting(side);
    let mut found: Vec<Tweak> = match designed {
        Tweak::Box { track, stage, .. } => recipes(&side.tracks()[track], stage)
            .into_iter()
            .map(|recipe| Tweak::Box { track, stage, recipe })
            .collect(),
        Tweak::Contribution { track, level, dice } => {
            let designed = &side.tracks()[track];
            let gives = |color| (0..=designed.height()).any(|level| designed.contribution(level)[color] > 0);
            let colors = Color::ALL.into_iter().filter(|&color| color == designed.color() || gives(color));
            let stepped = |color, step| {
                let mut dice = dice;
                dice[color] = dice[color].checked_add_signed(step).filter(|&count| count <= MAX_DICE)?;
                Some(Tweak::Contribution { track, level, dice })
            };
            colors.flat_map(|color| [-1, 1, -2, 2, -3].map(|step| stepped(color, step))).flatten().collect()
        }
        Tweak::Rate { level, rate } => [rate - 1, rate + 1, rate + 2].map(|rate| Tweak::Rate { level, rate }).to_vec(),
        Tweak::SoloRounds(rounds) => {
            (rounds.saturating_sub(3)..=MOST_SOLO_ROUNDS.min(rounds + 3)).map(Tweak::SoloRounds).collect()
        }
    };
    let alike =
        Knob::all(side).into_iter().filter(|other| std::mem::discriminant(other) == std::mem::discriminant(&knob));
    let sizes: Vec<u32> = alike.map(|knob| knob.setting(side).size()).collect();
    let floor = if matches!(knob, Knob::Rate { .. }) { LOWEST_RATE } else { 1 };
    let allowed = sizes.iter().copied().fold(floor, u32::min)..=sizes.iter().copied().fold(0, u32::max) + MOST_GROWTH;
    found.retain(|tweak| allowed.contains(&tweak.size()) && *tweak != designed);
    found.sort_by_cached_key(|tweak| strangeness(tweak, side));

    let (mut outlines, mut room) = (HashMap::new(), MOST_CHOICES);
    let choice = |tweak: Tweak| {
        let mut needs = if matches!(knob, Knob::Rate { .. }) { Liberty::ScrapRates } else { Liberty::Usual };
        if let (Tweak::Box { track, recipe: new, .. }, Tweak::Box { recipe: old, .. }) = (&tweak, &designed) {
            needs = offense(old, new, &side.tracks()[*track]).map_or(needs, |_| Liberty::BadTaste);
            let alike = outlines.entry((outline(new), needs == Liberty::BadTaste)).or_insert(MOST_ALIKE);
            *alike = alike.checked_sub(1)?;
        }
        let room = if needs == Liberty::BadTaste { &mut room.1 } else { &mut room.0 };
        *room = room.checked_sub(1)?;
        Some(Choice {
            cost: COST_OF_AN_EDIT + COST_OF_STRANGENESS * f64::from(strangeness(&tweak, side)),
            tweak,
            needs,
            rank: 0,
        })
    };
    found.into_iter().filter_map(choice).collect()
}

/// Those near the box's own, or near a neighbor's, that use only what the track does.
fn recipes(track: &Track, stage: usize) -> Vec<Recipe> {
    let (own, character) = (&track.stages()[stage].recipe, character(track));
    let neighbors = track.stages()[stage.saturating_sub(2)..].iter().take(5).map(|stage| &stage.recipe);
    let mut found: Vec<Recipe> = [own].into_iter().chain(neighbors).flat_map(|near| variations(near, track)).collect();
    if track.stages().iter().any(|stage| pattern(&stage.recipe) == Pattern::Run) {
        found.extend(with_runs(own, track.color()));
    }
    let most_variety = track.stages().iter().map(|stage| variety(&stage.recipe)).fold(2, usize::max);
    found.retain(|recipe| variety(recipe) <= most_variety);
    let (mut written, mut meant) = (HashSet::new(), HashSet::from([meaning(own)]));
    found.retain(|recipe| {
        written.insert(recipe.clone()) && features(recipe).is_subset(&character) && meant.insert(meaning(recipe))
    });
    found
}

/// How far a setting strays from the designer's, in dice and kinds of slot.
fn strangeness(tweak: &Tweak, side: &Side) -> u32 {
    let designed = tweak.knob().setting(side);
    let (Tweak::Box { track, recipe: new, .. }, Tweak::Box { recipe: old, .. }) = (tweak, &designed) else {
        return tweak.size().abs_diff(designed.size());
    };
    let mut added = new.slots().to_vec();
    let is_gone = |slot: &&_| added.iter().position(|other| other == *slot).map(|at| added.remove(at)).is_none();
    let gone = old.slots().iter().filter(is_gone).count();
    // A box that mixes more kinds of slot than any of the designer's looks assembled by a machine.
    let busiest = side.tracks()[*track].stages().iter().map(|stage| features(&stage.recipe).len()).max().unwrap_or(0);
    let clutter = 3 * features(new).len().saturating_sub(busiest);
    let links = |recipe: &Recipe| recipe.groups().iter().filter(|group| group.link.is_some()).count();
    let regrouped = links(new).abs_diff(links(old)).max(features(new).symmetric_difference(&features(old)).count());
    ((gone + added.len()).max(1) + regrouped + clutter) as u32
}
