//! A game: its sides, tracks and boxes. The constructors trust `design::rules` to have checked the values.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::{ByColor, Color, HeadStart, Recipe, Rules, Spot, Table};

pub const MAX_BOXES: usize = 20;
pub const MAX_PLAYERS: usize = 8;
/// Of each color.
pub const MAX_DICE: u32 = 200;
pub const MOST_SOLO_ROUNDS: u32 = 99;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    players: RangeInclusive<usize>,
    dice_per_color: u32,
    rules: Rules,
    sides: Vec<Side>,
}

impl Game {
    pub fn new(players: RangeInclusive<usize>, dice_per_color: u32, rules: Rules, sides: Vec<Side>) -> Game {
        Game { players, dice_per_color, rules, sides }
    }

    pub fn table(&self, side: &Side, players: usize) -> Table {
        let (side, head_starts) = (Arc::new(side.clone()), [None; MAX_PLAYERS]);
        Table { side, players, dice_per_color: self.dice_per_color, rules: self.rules, head_starts }
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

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
    index: usize,
    name: String,
    tracks_to_win: usize,
    scrap_rates: Vec<u32>,
    solo_rounds: Option<u32>,
    tracks: Vec<Track>,
    head_starts: Vec<HeadStart>,
}

impl Side {
    /// `scrap_rates` has one for each level of the tallest track.
    pub fn new(
        index: usize,
        name: String,
        tracks_to_win: usize,
        scrap_rates: Vec<u32>,
        solo_rounds: Option<u32>,
        tracks: Vec<Track>,
    ) -> Side {
        Side { index, name, tracks_to_win, scrap_rates, solo_rounds, tracks, head_starts: Vec::new() }
    }

    pub fn with_head_starts(self, head_starts: Vec<HeadStart>) -> Side {
        Side { head_starts, ..self }
    }

    pub fn with_recipe(mut self, track: usize, stage: usize, recipe: Recipe) -> Side {
        self.tracks[track].stages[stage].recipe = recipe;
        self
    }

    pub fn with_contribution(mut self, track: usize, level: usize, dice: ByColor<u32>) -> Side {
        self.tracks[track].contributions[level] = dice;
        self
    }

    pub fn with_solo_rounds(self, rounds: u32) -> Side {
        Side { solo_rounds: Some(rounds), ..self }
    }

    pub fn with_scrap_rate(mut self, level: usize, rate: u32) -> Side {
        let end = if level == self.shortest() { self.scrap_rates.len() } else { level + 1 };
        self.scrap_rates[level..end].fill(rate);
        self
    }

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

    /// The rounds that a lone player has. `None` unless the game can be played alone.
    pub fn solo_rounds(&self) -> Option<u32> {
        self.solo_rounds
    }

    pub fn head_starts(&self) -> &[HeadStart] {
        &self.head_starts
    }

    /// That of the box which `spot` is in.
    pub fn recipe(&self, spot: Spot) -> &Recipe {
        &self.tracks[spot.track].stages[spot.stage].recipe
    }

    /// Every slot, by track, then box.
    pub fn spots(&self) -> impl Iterator<Item = Spot> + '_ {
        let boxes =
            (0..self.tracks.len()).flat_map(|track| (0..self.tracks[track].height()).map(move |stage| (track, stage)));
        boxes.flat_map(|(track, stage)| {
            (0..self.tracks[track].stages[stage].recipe.slots().len()).map(move |slot| Spot { track, stage, slot })
        })
    }

    /// Left to right.
    pub fn tracks(&self) -> &[Track] {
        &self.tracks
    }

    /// The position in `tracks` of this color's track, if the color is in play.
    pub fn track_of(&self, color: Color) -> Option<usize> {
        self.tracks.iter().position(|track| track.color == color)
    }

    /// That of the tallest track.
    pub fn height(&self) -> usize {
        self.scrap_rates.len() - 1
    }

    /// The height of the shortest track, which the least advanced worker never passes.
    pub fn shortest(&self) -> usize {
        self.tracks.iter().map(Track::height).min().unwrap_or(0)
    }

    /// Whether its tracks are all of one height.
    pub fn is_level(&self) -> bool {
        self.shortest() == self.height()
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
    color: Color,
    label: String,
    contributions: Vec<ByColor<u32>>,
    stages: Vec<Stage>,
}

impl Track {
    /// `contributions` has one for each level.
    pub fn new(color: Color, label: String, contributions: Vec<ByColor<u32>>, stages: Vec<Stage>) -> Track {
        Track { color, label, contributions, stages }
    }

    pub fn color(&self) -> Color {
        self.color
    }

    pub fn label(&self) -> &str {
        &self.label
    }

    /// The number of its boxes, which is also its top level.
    pub fn height(&self) -> usize {
        self.stages.len()
    }

    /// The dice that this track's worker adds to the pool from `level`, or from its top if that is lower.
    pub fn contribution(&self, level: usize) -> ByColor<u32> {
        self.contributions[level.min(self.contributions.len() - 1)]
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
    /// The dice that climbing it takes from the supply into the scrapyards.
    pub bonus: ByColor<u32>,
}
