//! What to try.

use crate::balance::outcomes::{BoxOutcomes, Outcomes, TrackOutcomes};
use crate::balance::targets::{Judgment, Remedy, gauge};
use crate::balance::tidy::Flaw;
use crate::balance::tip::{self, Tip};
use crate::wording::excerpt;

pub struct Advice {
    pub text: String,
    pub in_the_page: String,
    /// The track and box that it would change.
    pub spot: Option<(usize, usize)>,
    /// Whether it makes a box easier.
    pub eases: bool,
}

impl From<Tip> for Advice {
    fn from(tip: Tip) -> Advice {
        Advice { text: tip.for_a_file.into(), in_the_page: tip.in_the_page.into(), spot: None, eases: false }
    }
}

impl Advice {
    fn at(text: String, spot: Option<(usize, usize)>, eases: bool) -> Advice {
        Advice { in_the_page: text.clone(), text, spot, eases }
    }
}

/// How long a box holds a worker.
pub struct Wait<'a> {
    spot: (usize, usize),
    track: &'a TrackOutcomes,
    about: &'a BoxOutcomes,
    pub rounds: f64,
}

impl<'a> Wait<'a> {
    /// The boxes that `wanted` takes by track and box, and that workers have reached.
    pub fn quickest_first(outcomes: &'a Outcomes, wanted: impl Fn(usize, usize) -> bool) -> Vec<Wait<'a>> {
        let mut waits = Vec::new();
        for (index, track) in outcomes.tracks.iter().enumerate() {
            for (stage, about) in track.boxes.iter().enumerate().filter(|&(stage, _)| wanted(index, stage)) {
                waits.extend(about.rounds_below.map(|wait| Wait {
                    spot: (index, stage),
                    track,
                    about,
                    rounds: wait.value,
                }));
            }
        }
        waits.sort_by(|a, b| a.rounds.total_cmp(&b.rounds));
        waits
    }

    pub fn name(&self) -> String {
        let known_as = excerpt(self.about.name.as_ref().unwrap_or(&self.about.dice));
        format!("{} box {} ({known_as})", self.track.color_name, self.spot.1 + 1)
    }

    /// A box of one plain die is as easy as can be.
    pub fn ease(&self) -> Option<Advice> {
        let text = format!("Ask for fewer dice or freer faces in {}.", self.name());
        self.about.can_be_easier.then(|| Advice::at(text, Some(self.spot), true))
    }

    fn harden(&self) -> Option<Advice> {
        let text = format!("Add a die or an exact face to {}.", self.name());
        self.about.can_be_harder.then(|| Advice::at(text, Some(self.spot), false))
    }

    /// For a box that cannot be made easier.
    pub fn feed(&self) -> Advice {
        Advice::at(format!("Let the workers add more {} dice to the roll.", self.track.color_name), None, true)
    }
}

pub fn to_meet(outcomes: &Outcomes, aim: &Judgment) -> Option<Advice> {
    let too_high = aim.spoiled_by.is_none() && aim.measured?.value > aim.max;
    let track = outcomes.tracks.iter().position(|track| Some(track.color.name()) == aim.track);
    match gauge(aim.spoiled_by.unwrap_or(aim.target)).remedy {
        Remedy::Either(to_raise, to_lower) => Some(if too_high { to_lower } else { to_raise }.into()),
        Remedy::Always(tip) => Some(tip.into()),
        Remedy::Length if too_high => {
            let easier = Wait::quickest_first(outcomes, |_, _| true).iter().rev().find_map(Wait::ease);
            easier.or(Some(Advice { eases: true, ..tip::SHORTER_GAMES.into() }))
        }
        // Players would go round one harder track.
        Remedy::Length => Some(tip::LONGER_GAMES.into()),
        Remedy::Stalls => Some(fewer_stalls(outcomes)),
        Remedy::EvenOut => even_out(outcomes, track?, too_high),
        Remedy::HardenTheTop => {
            let upper_half = outcomes.tracks[track?].boxes.len().div_ceil(2);
            let upper = Wait::quickest_first(outcomes, |index, stage| Some(index) == track && stage >= upper_half);
            upper.iter().find_map(Wait::harden)
        }
        Remedy::Tidy => Some(match aim.flaw? {
            Flaw::Shrinks(stage) => {
                Advice::at("Put the larger box above the smaller.".into(), Some((track?, stage)), false)
            }
            Flaw::Repeats(_, stage) => {
                Advice::at("Give the upper box another die or face.".into(), Some((track?, stage)), false)
            }
            Flaw::Wavers => Advice::at("Let them only rise, or only fall.".into(), None, false),
        }),
    }
}

pub fn even_out(outcomes: &Outcomes, track: usize, wins_too_often: bool) -> Option<Advice> {
    let waits = Wait::quickest_first(outcomes, |index, _| index == track);
    match wins_too_often {
        true => waits.iter().find_map(Wait::harden),
        false => waits.iter().rev().find_map(Wait::ease).or(waits.last().map(Wait::feed)),
    }
}

pub fn fewer_stalls(outcomes: &Outcomes) -> Advice {
    if outcomes.shortages.value >= outcomes.stalls.value / 2.0 { tip::LARGER_SUPPLY } else { tip::LARGER_ROLLS }.into()
}
