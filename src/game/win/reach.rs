//! How high a worker could climb at best, if no die were ever wasted.

use crate::game::{Color, Side};

/// Why nobody can ever fill a box.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    TooFewDice {
        track: usize,
        stage: usize,
        color: Color,
    },
    /// The box needs the color of the track `source`, whose workers never contribute.
    NeverRolled {
        source: usize,
    },
}

pub struct Reach {
    /// For each track, a level that no worker passes.
    pub levels: [usize; 4],
    /// For each track, what blocks the box above that level.
    pub obstacles: [Option<Obstacle>; 4],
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

    fn climb(&mut self, side: &Side, track: usize, dice: u32) -> Option<Obstacle> {
        for (stage, next) in side.tracks()[track].stages().iter().enumerate().skip(self.levels[track]) {
            for (source, color) in side.tracks().iter().map(|source| source.color()).enumerate() {
                let needed = next.recipe.count(color);
                if needed > dice as usize {
                    return Some(Obstacle::TooFewDice { track, stage, color });
                }
                if needed > 0 && first_contributing_level(side, source).is_none_or(|level| level > self.levels[source])
                {
                    return Some(Obstacle::NeverRolled { source });
                }
            }
            self.levels[track] += 1;
        }
        None
    }

    pub fn finishable_tracks(&self, side: &Side) -> impl Iterator<Item = usize> {
        (0..side.tracks().len()).filter(|&track| self.obstacles[track].is_none())
    }

    pub fn allows_a_win(&self, side: &Side) -> bool {
        self.finishable_tracks(side).count() >= side.tracks_to_win()
    }
}

pub fn first_contributing_level(side: &Side, track: usize) -> Option<usize> {
    (0..=side.height()).find(|&level| side.tracks()[track].contribution(level) > 0)
}
