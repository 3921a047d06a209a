//! What to try.

use crate::balance::report::{BoxOutcomes, TrackOutcomes};
use crate::balance::{Aim, Judgment, Outcomes};
use crate::wording::excerpt;

pub struct Advice {
    pub text: String,
    /// The track and box that it would change.
    pub spot: Option<(usize, usize)>,
    /// Whether it makes a box easier.
    pub eases: bool,
}

impl Advice {
    pub fn general(text: &str) -> Advice {
        Advice { text: text.into(), spot: None, eases: false }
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

    pub fn ease(&self) -> Advice {
        let text = format!("Ask for fewer dice or freer faces in {}.", self.name());
        Advice { text, spot: Some(self.spot), eases: true }
    }

    fn harden(&self) -> Advice {
        let text = format!("Add a die or an exact face to {}.", self.name());
        Advice { text, spot: Some(self.spot), eases: false }
    }
}

pub fn to_meet(outcomes: &Outcomes, aim: &Judgment) -> Option<Advice> {
    if aim.spoiled_by_stalls {
        return Some(fewer_stalls(outcomes));
    }
    let too_high = aim.measured?.value > aim.max;
    let track = outcomes.tracks.iter().position(|track| Some(track.color.name()) == aim.track);
    match aim.target {
        Aim::Rounds | Aim::Minutes if too_high => Wait::quickest_first(outcomes, |_, _| true).last().map(Wait::ease),
        // Players would go round one harder track.
        Aim::Rounds | Aim::Minutes => Some(Advice::general("Add a die or an exact face to a box on every track.")),
        Aim::MaxStalls => Some(fewer_stalls(outcomes)),
        Aim::Evenness => even_out(outcomes, track?, too_high),
        Aim::MaxTieBreaks => Some(fewer_tie_breaks()),
        Aim::MaxOverflows => Some(fewer_overflows()),
        Aim::Rising => {
            let upper_half = outcomes.tracks[track?].boxes.len().div_ceil(2);
            let upper = Wait::quickest_first(outcomes, |index, stage| Some(index) == track && stage >= upper_half);
            upper.first().map(Wait::harden)
        }
    }
}

pub fn even_out(outcomes: &Outcomes, track: usize, wins_too_often: bool) -> Option<Advice> {
    let waits = Wait::quickest_first(outcomes, |index, _| index == track);
    if wins_too_often { waits.first().map(Wait::harden) } else { waits.last().map(Wait::ease) }
}

pub fn fewer_stalls(outcomes: &Outcomes) -> Advice {
    Advice::general(if outcomes.shortages.value >= outcomes.stalls.value / 2.0 {
        "Raise `per_color`; `simulate --questions` finds how far."
    } else {
        "Raise `contribute` at the levels where workers stop."
    })
}

pub fn fewer_tie_breaks() -> Advice {
    Advice::general("Make every top box harder, so that fewer finish at once.")
}

pub fn fewer_overflows() -> Advice {
    Advice::general("Lower `scrap_rate`, set a `scrap_limit`, or use larger paper.")
}

pub fn closer_races() -> Advice {
    Advice::general("Make the upper boxes harder, so that others can catch up.")
}
