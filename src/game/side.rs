//! A checked game: its sides, tracks and boxes. `setup` is the only way to make one.

use std::ops::RangeInclusive;

use super::{Color, Recipe};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub(super) players: RangeInclusive<usize>,
    pub(super) dice_per_color: u32,
    pub(super) sides: Vec<Side>,
}

impl Game {
    pub fn players(&self) -> RangeInclusive<usize> {
        self.players.clone()
    }

    pub fn dice_per_color(&self) -> u32 {
        self.dice_per_color
    }

    /// Never empty.
    pub fn sides(&self) -> &[Side] {
        &self.sides
    }

    /// The colors that any side uses.
    pub fn colors(&self) -> Vec<Color> {
        let in_play = |&color: &Color| self.sides.iter().any(|side| side.track_of(color).is_some());
        Color::ALL.into_iter().filter(in_play).collect()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Side {
    pub(super) index: usize,
    pub(super) name: String,
    pub(super) tracks_to_win: usize,
    pub(super) scrap_rates: Vec<u32>,
    pub(super) tracks: Vec<Track>,
}

impl Side {
    /// Where the side stands in the design, from 0, for pointing at it.
    pub fn index(&self) -> usize {
        self.index
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn tracks_to_win(&self) -> usize {
        self.tracks_to_win
    }

    /// Left to right.
    pub fn tracks(&self) -> &[Track] {
        &self.tracks
    }

    /// The position in `tracks` of this color's track, if the color is in play.
    pub fn track_of(&self, color: Color) -> Option<usize> {
        self.tracks.iter().position(|track| track.color == color)
    }

    /// The number of boxes in each track, which is also the top level.
    pub fn height(&self) -> usize {
        self.tracks[0].stages.len()
    }

    /// The price of a conversion for a player whose least advanced worker is at `level`.
    pub fn scrap_rate(&self, level: usize) -> u32 {
        self.scrap_rates[level]
    }

    /// The runs of levels that share a rate, from level 0 up.
    pub fn rate_bands(&self) -> Vec<(RangeInclusive<usize>, u32)> {
        let mut next = 0;
        let band = |run: &[u32]| {
            next += run.len();
            (next - run.len()..=next - 1, run[0])
        };
        self.scrap_rates.chunk_by(|a, b| a == b).map(band).collect()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Track {
    pub(super) color: Color,
    pub(super) label: String,
    pub(super) contributions: Vec<u32>,
    pub(super) stages: Vec<Stage>,
}

impl Track {
    pub fn color(&self) -> Color {
        self.color
    }

    pub fn label(&self) -> &str {
        &self.label
    }

    /// How many dice this track's worker adds to the pool from `level`.
    pub fn contribution(&self, level: usize) -> u32 {
        self.contributions[level]
    }

    /// Bottom to top. A worker at level `n` is right below stage `n`.
    pub fn stages(&self) -> &[Stage] {
        &self.stages
    }
}

/// What the rules call a box, a word that Rust has taken.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stage {
    pub name: Option<String>,
    pub recipe: Recipe,
}
