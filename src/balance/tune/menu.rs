//! Everything that a search may choose among, and the rules that its choices must keep together.

use std::collections::HashMap;
use std::ops::Range;

use super::character::features;
use super::taste::{eases_off, hardness};
use super::tweak::{Knob, Tweak};
use crate::balance::tidy::{flaws, meaning};
use crate::game::Side;

/// What a search allows itself. It takes more liberty only when it has failed with less.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Liberty {
    Usual,
    ScrapRates,
    NewWarnings,
    /// Only to find out whether taste is what stands in the way.
    BadTaste,
}

/// A setting that a knob may be given.
pub struct Choice {
    pub tweak: Tweak,
    /// How unwelcome it is. A plain edit costs about 0.01.
    pub cost: f64,
    pub needs: Liberty,
    /// In a composed track, no box has a lower rank than the one below.
    pub rank: u8,
}

/// For each knob, a place among its choices. Those of the side that the search starts from are all 0.
pub type Picks = Vec<u8>;

/// What the rules ask of a choice, in a form that is quick to compare.
#[derive(Clone, Copy)]
struct Facts {
    size: u32,
    hardness: f64,
    rank: u8,
    meaning: usize,
    /// A bit for each of its features.
    features: u32,
}

struct TrackKnobs {
    levels: Range<usize>,
    boxes: Range<usize>,
    /// Which of the tidy properties it starts with.
    is_tidy: [bool; 3],
    character: u32,
}

pub struct Menu {
    pub start: Side,
    pub knobs: Vec<Vec<Choice>>,
    /// Whether the side is being composed, and so has no character to keep and no edits to count.
    pub is_new: bool,
    must_be_tidy: bool,
    facts: Vec<Vec<Facts>>,
    rates: Range<usize>,
    tracks: Vec<TrackKnobs>,
}

impl Menu {
    /// `choices` gives each knob's, with the setting that it has on `start` first.
    pub fn new(start: Side, is_new: bool, must_be_tidy: bool, choices: impl FnMut(Knob) -> Vec<Choice>) -> Menu {
        let all = Knob::all(&start);
        let knobs: Vec<Vec<Choice>> = all.iter().copied().map(choices).collect();
        let (mut meanings, mut bits) = (HashMap::new(), HashMap::new());
        let mut facts_of = |Choice { tweak, rank, .. }: &Choice| {
            let mut facts =
                Facts { size: tweak.size(), hardness: hardness(tweak), rank: *rank, meaning: 0, features: 0 };
            if let Tweak::Box { recipe, .. } = tweak {
                let known = meanings.len();
                facts.meaning = *meanings.entry(meaning(recipe)).or_insert(known);
                for feature in features(recipe) {
                    let known = bits.len();
                    facts.features |= 1 << *bits.entry(feature).or_insert(known);
                }
            }
            facts
        };
        let facts: Vec<Vec<Facts>> = knobs.iter().map(|choices| choices.iter().map(&mut facts_of).collect()).collect();
        let those = |belongs: &dyn Fn(&Knob) -> bool| {
            let first = all.iter().position(belongs).unwrap_or(0);
            first..first + all.iter().filter(|knob| belongs(knob)).count()
        };
        let track_knobs = |index: usize| {
            let boxes = those(&|knob| matches!(*knob, Knob::Box { track, .. } if track == index));
            TrackKnobs {
                levels: those(&|knob| matches!(*knob, Knob::Contribution { track, .. } if track == index)),
                is_tidy: flaws(&start, index).map(|flaw| flaw.is_none()),
                character: boxes.clone().fold(0, |all, knob| all | facts[knob][0].features),
                boxes,
            }
        };
        let (rates, tracks) =
            (those(&|knob| matches!(knob, Knob::Rate { .. })), (0..start.tracks().len()).map(track_knobs).collect());
        Menu { start, knobs, is_new, must_be_tidy, facts, rates, tracks }
    }

    pub fn chosen<'a>(&'a self, picks: &'a [u8]) -> impl Iterator<Item = &'a Choice> {
        self.knobs.iter().zip(picks).map(|(choices, &pick)| &choices[usize::from(pick)])
    }

    pub fn side(&self, picks: &[u8]) -> Side {
        let edits = self.chosen(picks).zip(picks).filter(|&(_, &pick)| pick > 0);
        edits.fold(self.start.clone(), |side, (choice, _)| choice.tweak.applied_to(side))
    }

    /// For each knob, the picks that are open.
    pub fn open_picks(&self, liberty: Liberty) -> Vec<Vec<u8>> {
        let open = |choices: &Vec<Choice>| {
            (0..).zip(choices).filter(|(_, it)| it.needs <= liberty).map(|(pick, _)| pick).collect()
        };
        self.knobs.iter().map(open).collect()
    }

    pub fn size(&self, knob: usize, pick: u8) -> u32 {
        self.facts[knob][usize::from(pick)].size
    }

    /// How many steps the picks are from keeping the rules, and from the tidiness that is only a target.
    pub fn faults(&self, picks: &[u8], liberty: Liberty) -> (u32, u32) {
        let at = |knob: usize| &self.facts[knob][usize::from(picks[knob])];
        let above = |knobs: &Range<usize>| knobs.start + 1..knobs.end;
        let worsens = |&knob: &usize| at(knob).size > at(knob - 1).size && self.size(knob, 0) <= self.size(knob - 1, 0);
        let (mut broken, mut untidy) = (above(&self.rates).filter(worsens).count() as u32, 0);
        for (index, TrackKnobs { levels, boxes, is_tidy, character }) in self.tracks.iter().enumerate() {
            let falls = |knobs| above(knobs).map(|knob| at(knob - 1).size.saturating_sub(at(knob).size)).sum::<u32>();
            let rises = above(levels).map(|knob| at(knob).size.saturating_sub(at(knob - 1).size)).sum::<u32>();
            let is_repeated = |&knob: &usize| (boxes.start..knob).any(|below| at(below).meaning == at(knob).meaning);
            let flaws = [falls(boxes), above(boxes).filter(is_repeated).count() as u32, rises.min(falls(levels))];
            for (flaws, &is_tidy) in flaws.into_iter().zip(is_tidy) {
                match (is_tidy || self.is_new, self.must_be_tidy) {
                    (true, _) if liberty < Liberty::BadTaste => broken += flaws,
                    (_, true) => untidy += flaws,
                    _ => {}
                }
            }
            let is_easier = |&upper: &usize| {
                let pair = [upper - 1, upper];
                eases_off(pair.map(|knob| self.facts[knob][0].hardness), pair.map(|knob| at(knob).hardness))
            };
            if liberty < Liberty::BadTaste {
                broken += above(boxes).filter(is_easier).count() as u32;
            }
            if self.is_new {
                let ranks = |boxes: &Range<usize>| boxes.clone().map(|knob| at(knob).rank);
                broken += above(boxes).filter(|&knob| at(knob).rank < at(knob - 1).rank).count() as u32;
                broken +=
                    self.tracks[..index].iter().filter(|other| ranks(&other.boxes).eq(ranks(boxes))).count() as u32;
            } else {
                broken += u32::from(boxes.clone().fold(0, |all, knob| all | at(knob).features) != *character);
            }
        }
        (broken, untidy)
    }

    /// Whether a designer would see two ways in them. Each must edit places that the other leaves alone.
    pub fn really_differ(&self, ours: &[u8], theirs: &[u8]) -> bool {
        if self.is_new {
            let boxes = self.tracks.iter().flat_map(|track| track.boxes.clone());
            return 3 * boxes.clone().filter(|&knob| ours[knob] != theirs[knob]).count() >= boxes.count();
        }
        let has_its_own = |ours: &[u8], theirs: &[u8]| {
            3 * ours.iter().zip(theirs).filter(|&(&ours, &theirs)| ours > 0 && theirs == 0).count()
                >= edits(ours).max(1)
        };
        has_its_own(ours, theirs) && has_its_own(theirs, ours)
    }
}

pub fn edits(picks: &[u8]) -> usize {
    picks.iter().filter(|&&pick| pick > 0).count()
}
