//! How high a worker could climb at best, if no die were ever wasted.

use crate::game::{Color, Side, Track};

/// Why nobody can ever fill a box.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blockage {
    TooFewDice {
        track: usize,
        stage: usize,
        color: Color,
    },
    /// No worker can get to where it would contribute this color, or earn enough of it as a bonus.
    NeverRolled(Color),
    /// With its wild slots, the box needs more dice than all the colors that come into play have.
    TooFewInAll {
        track: usize,
        stage: usize,
        dice: u32,
    },
}

pub struct Reach {
    /// For each track, a level that no worker passes.
    pub levels: [usize; 4],
    /// For each track, what blocks the box above that level.
    pub obstacles: [Option<Blockage>; 4],
}

impl Reach {
    /// A contribution that falls to 0 higher up is no obstacle: another player can stay below.
    pub fn of(side: &Side, dice: u32) -> Reach {
        let mut reach = Reach { levels: [0; 4], obstacles: [None; 4] };
        loop {
            let before = reach.levels;
            for track in 0..side.tracks().len() {
                reach.obstacles[track] = reach.climb(side, track, dice);
            }
            if reach.levels == before {
                return reach;
            }
        }
    }

    fn climb(&mut self, side: &Side, track: usize, dice: u32) -> Option<Blockage> {
        for (stage, next) in side.tracks()[track].stages().iter().enumerate().skip(self.levels[track]) {
            let mut in_all = 0;
            for color in side.tracks().iter().map(|source| source.color()) {
                let (needed, obtainable) = (next.recipe.count(color), self.obtainable(side, color).min(dice));
                if needed > dice as usize {
                    return Some(Blockage::TooFewDice { track, stage, color });
                }
                if needed > obtainable as usize {
                    return Some(Blockage::NeverRolled(color));
                }
                in_all += obtainable;
            }
            if next.recipe.slots().len() > in_all as usize {
                return Some(Blockage::TooFewInAll { track, stage, dice: in_all });
            }
            self.levels[track] += 1;
        }
        None
    }

    /// The most dice of a color that one player could place. A bonus is earned once, and must be converted.
    fn obtainable(&self, side: &Side, color: Color) -> u32 {
        let tracks = || side.tracks().iter().zip(self.levels);
        if tracks().any(|(track, level)| (0..=level).any(|level| track.contribution(level)[color] > 0)) {
            return u32::MAX;
        }
        let earned: u32 =
            tracks().flat_map(|(track, level)| &track.stages()[..level]).map(|stage| stage.bonus[color]).sum();
        earned / (0..=side.height()).map(|level| side.scrap_rate(level)).fold(u32::MAX, u32::min)
    }

    pub fn finishable_tracks(&self, side: &Side) -> impl Iterator<Item = usize> {
        (0..side.tracks().len()).filter(|&track| self.obstacles[track].is_none())
    }

    pub fn allows_a_win(&self, side: &Side) -> bool {
        self.finishable_tracks(side).count() >= side.tracks_to_win()
    }
}

/// The track and lowest level, up to `levels`, at which a worker brings `color` into play.
pub fn first_source(side: &Side, color: Color, levels: &[usize; 4]) -> Option<(usize, usize)> {
    let first = |(index, track): (usize, &Track)| {
        let earns = |level: usize| level > 0 && track.stages()[level - 1].bonus[color] > 0;
        Some((index, (0..=levels[index]).find(|&level| track.contribution(level)[color] > 0 || earns(level))?))
    };
    side.tracks().iter().enumerate().filter_map(first).min_by_key(|&(_, level)| level)
}
