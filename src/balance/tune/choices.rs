//! The edits that a designer could accept, one step from a side.

use std::collections::BTreeMap;

use super::character::{character, features, variations};
use super::tweak::{Knob, Tweak};
use crate::game::{Color, MAX_DICE, Side};

/// How far a box or contribution may outgrow the largest that the designer gave the side.
const MOST_GROWTH: u32 = 2;
/// A rate of 1 would make every scrapped die a wild one.
const LOWEST_RATE: u32 = 2;

/// Other settings of `knob` on `side`, the designer's own among them. `original` is the side as designed.
pub fn choices(knob: Knob, side: &Side, original: &Side) -> Vec<Tweak> {
    let (now, designed) = (knob.setting(side), knob.setting(original));
    let mut found = match now {
        Tweak::Box { track, stage, ref recipe } => {
            let recipes = variations(recipe, &original.tracks()[track]);
            recipes.into_iter().map(|recipe| Tweak::Box { track, stage, recipe }).collect()
        }
        Tweak::Contribution { track, level, dice } => {
            let designed = &original.tracks()[track];
            let gives = |color| (0..=side.height()).any(|level| designed.contribution(level)[color] > 0);
            let colors = Color::ALL.into_iter().filter(|&color| color == designed.color() || gives(color));
            let stepped = |color, step| {
                let mut dice = dice;
                dice[color] = dice[color].checked_add_signed(step).filter(|&count| count <= MAX_DICE)?;
                Some(Tweak::Contribution { track, level, dice })
            };
            colors.flat_map(|color| [-2, -1, 1, 2].map(|step| stepped(color, step))).flatten().collect()
        }
        Tweak::Rate { level, rate } => [rate - 1, rate + 1].map(|rate| Tweak::Rate { level, rate }).to_vec(),
    };
    let alike =
        Knob::all(original).into_iter().filter(|other| std::mem::discriminant(other) == std::mem::discriminant(&knob));
    let sizes: Vec<u32> = alike.map(|knob| knob.setting(original).size()).collect();
    let floor = if matches!(knob, Knob::Rate { .. }) { LOWEST_RATE } else { 1 };
    let allowed = sizes.iter().copied().fold(floor, u32::min)..=sizes.iter().copied().fold(0, u32::max) + MOST_GROWTH;
    found.retain(|tweak| allowed.contains(&tweak.size()) && *tweak != designed);
    found.extend((now != designed).then_some(designed));
    found.retain(|tweak| is_in_character(&tweak.applied_to(side.clone()), original));
    found
}

/// Of `tweaks`, those that make one row larger or smaller by the same amount on every track.
pub fn sweeps(tweaks: &[Tweak], side: &Side, original: &Side) -> Vec<Vec<Tweak>> {
    let mut rows: BTreeMap<_, BTreeMap<usize, &Tweak>> = BTreeMap::new();
    for tweak in tweaks {
        let (track, row) = match tweak.knob() {
            Knob::Box { track, stage } => (track, Knob::Box { track: 0, stage }),
            Knob::Contribution { track, level } => (track, Knob::Contribution { track: 0, level }),
            Knob::Rate { .. } => continue,
        };
        let growth = i64::from(tweak.size()) - i64::from(tweak.knob().setting(side).size());
        let plainest = rows.entry((row, growth)).or_default().entry(track).or_insert(tweak);
        if strangeness(tweak, original) < strangeness(plainest, original) {
            *plainest = tweak;
        }
    }
    rows.retain(|&(_, growth), by_track| growth != 0 && by_track.len() > 1);
    rows.into_values().map(|by_track| by_track.into_values().cloned().collect()).collect()
}

/// A box in the lower half of `track` and one in its upper half trade their dice.
pub fn swaps(track: usize, side: &Side) -> Vec<[Tweak; 2]> {
    let (stages, half) = (side.tracks()[track].stages(), side.tracks()[track].height() / 2);
    let taking = |stage: usize, from: usize| Tweak::Box { track, stage, recipe: stages[from].recipe.clone() };
    let pairs = (0..half).flat_map(|lower| (stages.len() - half..stages.len()).map(move |upper| (lower, upper)));
    pairs.map(|(lower, upper)| [taking(lower, upper), taking(upper, lower)]).collect()
}

/// Every track has the kinds of slot and the colors that it had, and no rate gets worse going up
/// unless the designer's did.
pub fn is_in_character(side: &Side, original: &Side) -> bool {
    let worsens = |side: &Side, level| side.scrap_rate(level + 1) > side.scrap_rate(level);
    (0..side.height()).all(|level| !worsens(side, level) || worsens(original, level))
        && side.tracks().iter().zip(original.tracks()).all(|(new, old)| new == old || character(new) == character(old))
}

/// How far a setting strays from the designer's, in dice and kinds of slot. It settles near ties.
pub fn strangeness(tweak: &Tweak, original: &Side) -> u32 {
    let designed = tweak.knob().setting(original);
    let resizing = tweak.size().abs_diff(designed.size());
    let (&Tweak::Box { track, stage, recipe: ref new }, Tweak::Box { recipe: old, .. }) = (tweak, &designed) else {
        return resizing;
    };
    // A ladder looks wrong where a box is larger than one above it.
    let disorder = |size: usize| {
        let sizes = original.tracks()[track].stages().iter().map(|stage| stage.recipe.slots().len());
        let above = sizes.clone().skip(stage + 1).map(|above| size.saturating_sub(above));
        above.chain(sizes.take(stage).map(|below| below.saturating_sub(size))).max().unwrap_or(0)
    };
    let new_disorder = disorder(new.slots().len()).saturating_sub(disorder(old.slots().len()));
    resizing + (new_disorder + features(new).symmetric_difference(&features(old)).count()) as u32
}
