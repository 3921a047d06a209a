//! One player's board during a game.

use std::sync::Arc;

use super::ladder::{Ladder, Tray, slots_in};
use super::{
    ByColor, Color, DiceSet, Die, Face, FaceSet, Group, HeadStart, Link, Recipe, Rules, Side, Spot, Unfinished,
};

/// Tracks are numbered as in `Side::tracks`, and everything counts from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    side: Arc<Side>,
    ladders: [Ladder; 4],
    pub(super) scrap: ByColor<u32>,
    pub(super) hand: Option<Die>,
    /// Follows from the levels, and is asked for far more often than they change.
    scrap_rate: u32,
}

impl Player {
    pub(super) fn new(side: &Arc<Side>) -> Player {
        let (ladders, scrap, hand) = Default::default();
        let mut player = Player { side: Arc::clone(side), ladders, scrap, hand, scrap_rate: side.scrap_rate(0) };
        for (ladder, track) in player.ladders.iter_mut().zip(side.tracks()) {
            ladder.open_from(0, track);
        }
        player
    }

    /// The boxes that it skips give no bonus.
    pub(super) fn take_head_start(&mut self, start: &HeadStart, supply: &mut ByColor<u32>) {
        for (ladder, track) in self.ladders.iter_mut().zip(self.side.tracks()) {
            ladder.level = start.levels[track.color()];
            ladder.open_from(ladder.level, track);
        }
        self.scrap = supply.take(start.scrap);
        self.read_scrap_rate();
    }

    fn read_scrap_rate(&mut self) {
        self.scrap_rate = self.side.scrap_rate(self.levels().min().unwrap_or(0));
    }

    pub fn side(&self) -> &Side {
        &self.side
    }

    pub fn level(&self, track: usize) -> usize {
        self.ladders[track].level
    }

    pub fn levels(&self) -> impl Iterator<Item = usize> + '_ {
        self.ladders[..self.side.tracks().len()].iter().map(|ladder| ladder.level)
    }

    pub fn scrap(&self, color: Color) -> u32 {
        self.scrap[color]
    }

    pub fn scrap_rate(&self) -> u32 {
        self.scrap_rate
    }

    /// Every die that the scrapyards can pay for now.
    pub fn affordable(&self) -> DiceSet {
        let colors = Color::ALL.into_iter().filter(|&color| self.scrap[color] >= self.scrap_rate);
        colors.fold(DiceSet::EMPTY, |all, color| all | DiceSet::of_color(color))
    }

    /// The die that has been taken and not yet placed.
    pub fn hand(&self) -> Option<Die> {
        self.hand
    }

    /// The dice that the workers call for, whatever the supply holds.
    pub fn contribution(&self) -> ByColor<u32> {
        let mut dice = ByColor::default();
        self.side
            .tracks()
            .iter()
            .zip(&self.ladders)
            .for_each(|(track, ladder)| dice += track.contribution(ladder.level));
        dice
    }

    pub fn open_box(&self, track: usize) -> Option<usize> {
        let ladder = &self.ladders[track];
        (ladder.openings.free != 0).then_some(ladder.open)
    }

    /// That of the open box.
    pub fn open_recipe(&self, track: usize) -> Option<&Recipe> {
        Some(&self.side.tracks().get(track)?.stages().get(self.ladders[track].open)?.recipe)
    }

    pub fn die_at(&self, spot: Spot) -> Option<Die> {
        self.tray(spot.track, spot.stage).dice[spot.slot]
    }

    pub fn is_misplaced(&self, spot: Spot) -> bool {
        self.tray(spot.track, spot.stage).misplaced & (1 << spot.slot) != 0
    }

    /// The dice that may legally go on `spot` now.
    pub fn accepts(&self, spot: Spot) -> DiceSet {
        let ladder = &self.ladders[spot.track];
        if spot.stage == ladder.open { ladder.openings.accepts[spot.slot] } else { DiceSet::EMPTY }
    }

    /// The dice that may legally go somewhere on a track now.
    pub fn wants(&self, track: usize) -> DiceSet {
        self.ladders[track].openings.wants
    }

    /// The dice among `wants` for which a slot takes no other.
    pub fn wants_exactly(&self, track: usize) -> DiceSet {
        self.ladders[track].openings.wants_exactly
    }

    /// A bit for each slot of a track's open box that has no die.
    pub fn free_slots(&self, track: usize) -> u8 {
        self.ladders[track].openings.free
    }

    /// The free slots of a track's open box, each with the dice that may go there.
    pub fn openings(&self, track: usize) -> impl Iterator<Item = (Spot, DiceSet)> + Clone + '_ {
        let Ladder { open, openings, .. } = &self.ladders[track];
        slots_in(openings.free).map(move |slot| (Spot { track, stage: *open, slot }, openings.accepts[slot]))
    }

    /// Of the ways to finish the box, the share that a legal die showing `face` on `spot` leaves open.
    pub fn ways_left(&self, spot: Spot, face: Face) -> f32 {
        let group = self.side.recipe(spot).group_of(spot.slot);
        let accepts = self.accepts(spot);
        let Some(link) = group.link else { return 1.0 / accepts.len() as f32 };
        let mut placed = self.tray(spot.track, spot.stage).well_placed();
        let before = link.completions(&placed[group.slots.clone()]) * (accepts.len() / accepts.faces().len());
        placed[spot.slot] = Some(face);
        link.completions(&placed[group.slots.clone()]) as f32 / before as f32
    }

    /// The faces that the link of `other`, an empty slot in the same group, would allow after a legal `face` on `spot`.
    pub fn faces_after(&self, spot: Spot, face: Face, other: usize) -> FaceSet {
        let Group { slots, link } = self.side.recipe(spot).group_of(other);
        if *link == Some(Link::Equal) {
            return FaceSet::of(face);
        }
        let mut placed = self.tray(spot.track, spot.stage).well_placed();
        placed[spot.slot] = Some(face);
        link.map_or(FaceSet::ALL, |link| link.allows(&placed[slots.clone()], other - slots.start))
    }

    pub fn boxes_left(&self, track: usize) -> usize {
        self.side.tracks()[track].height() - self.level(track)
    }

    pub fn has_finished(&self, track: usize) -> bool {
        self.boxes_left(track) == 0
    }

    pub fn finished_tracks(&self) -> usize {
        self.ladders.iter().zip(self.side.tracks()).filter(|(ladder, track)| ladder.level == track.height()).count()
    }

    pub fn has_reached_goal(&self) -> bool {
        self.finished_tracks() >= self.side.tracks_to_win()
    }

    /// The boxes left to each worker, fewest first. The least of these wins a tie-break.
    pub fn boxes_to_climb(&self) -> Vec<usize> {
        let mut left: Vec<usize> = (0..self.side.tracks().len()).map(|track| self.boxes_left(track)).collect();
        left.sort_unstable();
        left
    }

    pub(super) fn tray(&self, track: usize, stage: usize) -> &Tray {
        &self.ladders[track].trays[stage]
    }

    /// Puts a die on a free spot.
    #[inline(always)]
    pub(super) fn put(&mut self, die: Die, spot: Spot, legal: bool) {
        self.ladders[spot.track].put(die, spot, legal, &self.side.tracks()[spot.track]);
    }

    /// Scraps the misplaced dice, then climbs on every track from left to right.
    pub(super) fn resolve(&mut self, supply: &mut ByColor<u32>) {
        for track in 0..self.side.tracks().len() {
            self.ladders[track].scrap_misplaced(&self.side.tracks()[track], &mut self.scrap);
            self.climb(track, supply);
        }
    }

    /// Climbs every full box above a worker, and takes each one's bonus.
    #[inline(always)]
    pub(super) fn climb(&mut self, track: usize, supply: &mut ByColor<u32>) {
        let ladder = &mut self.ladders[track];
        if ladder.level == ladder.open {
            return;
        }
        for stage in &self.side.tracks()[track].stages()[ladder.level..ladder.open] {
            ladder.climb(supply);
            if stage.bonus != ByColor::default() {
                self.scrap += supply.take(stage.bonus);
            }
        }
        self.read_scrap_rate();
    }

    /// Deals with unfinished boxes, and then with scrap over the limit.
    pub(super) fn tidy_up(&mut self, rules: Rules, supply: &mut ByColor<u32>) {
        for (ladder, track) in self.ladders.iter_mut().zip(self.side.tracks()) {
            match rules.unfinished {
                Unfinished::Stay => {}
                Unfinished::Scrap => ladder.clear(track, &mut self.scrap),
                Unfinished::Return => ladder.clear(track, supply),
            }
        }
        if let Some(limit) = rules.scrap_limit {
            *supply += self.scrap.take(ByColor(self.scrap.0.map(|dice| dice.saturating_sub(limit))));
        }
    }
}
