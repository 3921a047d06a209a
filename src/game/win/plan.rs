//! Quick tries at a win. The first player does the winning; the others keep the dice coming.

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::SplitMix64;

use super::loaded::{LoadedDice, Step};
use super::reach::first_source;
use super::{Fuel, Reach};
use crate::game::{ByColor, Color, Ending, Spot};

const WINNER: usize = 0;
const TRIES: u64 = 2_000;

/// A worker to be brought up to `level`.
#[derive(Clone, Copy)]
struct Climb {
    player: usize,
    track: usize,
    level: usize,
}

struct Plan {
    /// Most urgent first.
    climbs: Vec<Climb>,
    /// How many of the first climbs may leave dice in an unfinished box. Two such boxes can each
    /// hold the die that the other needs.
    hoarders: usize,
    /// Whether scrap goes to whoever has the most urgent climb, rather than to the winner.
    shares_scrap: bool,
}

pub fn finds_a_win(start: &LoadedDice, reach: &Reach, fuel: &mut Fuel) -> bool {
    // Half is kept for the search.
    let reserve = fuel.0 / 2;
    for attempt in 0..TRIES {
        let plan = match attempt {
            0 => Plan::direct(start, reach, usize::MAX),
            1 => Plan::direct(start, reach, 1),
            _ => Plan::varied(start, reach, SplitMix64::seed_from_u64(attempt)),
        };
        if matches!(plan.follow(Attempt { game: start.clone(), fuel }), Some(Ending::Won { .. })) {
            return true;
        }
        if fuel.0 < reserve {
            break;
        }
    }
    false
}

struct Attempt<'a> {
    game: LoadedDice,
    fuel: &'a mut Fuel,
}

impl Attempt<'_> {
    fn make(&mut self, step: Step) -> Option<()> {
        self.fuel.burn(1)?;
        self.game.make(step).ok()
    }

    /// Gives the open box's free slots dice from `stock` as far as it goes, and says whether it
    /// filled them all. Wild slots come last, and take what there is most of.
    fn share_out(&self, climb: Climb, mut stock: ByColor<u32>) -> (Vec<(Spot, Color)>, bool) {
        let mut openings: Vec<_> = self.game.openings(climb.player, climb.track).collect();
        openings.sort_by_key(|(_, color)| color.is_none());
        let give = |&(spot, wanted): &(Spot, Option<Color>)| {
            let color = wanted.or(stock.present().max_by_key(|&(_, dice)| dice).map(|(color, _)| color))?;
            stock[color] = stock[color].checked_sub(1)?;
            Some((spot, color))
        };
        let given: Vec<_> = openings.iter().filter_map(give).collect();
        let fills = given.len() == openings.len();
        (given, fills)
    }

    /// The dice that a player's scrap would buy.
    fn purse(&self, player: usize) -> ByColor<u32> {
        let board = &self.game.players()[player];
        ByColor::from_fn(|color| board.scrap(color) / board.scrap_rate())
    }

    fn draft(&mut self, climb: Climb, hoards: bool) -> Option<()> {
        while self.game.players()[climb.player].open_box(climb.track).is_some_and(|open| open < climb.level) {
            let (given, fills) = self.share_out(climb, self.game.in_pool());
            let mut with_scrap = self.game.in_pool();
            with_scrap += self.purse(climb.player);
            let is_kept = !self.game.table().rules.clears_boxes() || self.share_out(climb, with_scrap).1;
            if fills || (hoards && is_kept) {
                given.into_iter().try_for_each(|(spot, color)| self.make(Step::Put(climb.player, spot, color)))?;
            }
            if !fills {
                break;
            }
        }
        Some(())
    }

    fn convert(&mut self, climb: Climb) -> Option<()> {
        while self.game.players()[climb.player].level(climb.track) < climb.level {
            let (given, fills) = self.share_out(climb, self.purse(climb.player));
            match given.first().filter(|_| fills || !self.game.table().rules.clears_boxes()) {
                Some(&(spot, color)) => self.make(Step::Convert(climb.player, spot, color))?,
                None => break,
            }
        }
        Some(())
    }
}

impl Plan {
    /// A partner goes to where each color is contributed, and the winner straight to the top.
    fn direct(start: &LoadedDice, reach: &Reach, hoarders: usize) -> Plan {
        let top = |track: usize| Climb { player: WINNER, track, level: start.side().tracks()[track].height() };
        let climbs = errands(start, reach, true).chain(reach.finishable_tracks(start.side()).map(top)).collect();
        Plan { climbs, hoarders, shares_scrap: true }
    }

    fn varied(start: &LoadedDice, reach: &Reach, mut random: SplitMix64) -> Plan {
        let (side, players) = (start.side(), start.players().len());
        let mut goals: Vec<usize> = reach.finishable_tracks(side).collect();
        goals.shuffle(&mut random);
        let goals = goals[..side.tracks_to_win()].iter();
        let mut climbs: Vec<Climb> = errands(start, reach, random.random()).collect();
        climbs.extend(goals.map(|&track| Climb { player: WINNER, track, level: side.tracks()[track].height() }));
        let needed = climbs.len();
        // Spare dice that fill other boxes return to the supply, where scrapped ones may not.
        for (player, track) in (0..players).flat_map(|player| (0..side.tracks().len()).map(move |t| (player, t))) {
            let height = side.tracks()[track].height();
            climbs.push(Climb { player, track, level: random.random_range(0..=2 * height).min(height) });
        }
        let in_order = if random.random_ratio(2, 3) { needed } else { 0 };
        climbs[in_order..].shuffle(&mut random);
        let hoarders = [1, 2, needed, random.random_range(1..=climbs.len())][random.random_range(0..4)];
        Plan { climbs, hoarders, shares_scrap: random.random() }
    }

    /// Plays to the end, unless the fuel runs out.
    fn follow(mut self, mut attempt: Attempt) -> Option<Ending> {
        while attempt.game.ending().is_none() {
            self.climbs.retain(|climb| attempt.game.players()[climb.player].level(climb.track) < climb.level);
            attempt.fuel.burn(self.climbs.len() + attempt.game.players().len())?;
            attempt.make(Step::Roll)?;
            for (urgency, &climb) in self.climbs.iter().enumerate() {
                attempt.draft(climb, urgency < self.hoarders)?;
            }
            let scrapper = self.climbs.first().filter(|_| self.shares_scrap).map_or(WINNER, |climb| climb.player);
            for (color, dice) in attempt.game.in_pool().present() {
                (0..dice).try_for_each(|_| attempt.make(Step::Scrap(scrapper, color)))?;
            }
            attempt.make(Step::Resolve)?;
            self.climbs.iter().take(self.hoarders).try_for_each(|&climb| attempt.convert(climb))?;
            attempt.make(Step::EndRound)?;
        }
        attempt.game.ending().cloned()
    }
}

/// The climbs that bring into play the colors that nobody contributes from Start.
fn errands(start: &LoadedDice, reach: &Reach, by_a_partner: bool) -> impl Iterator<Item = Climb> {
    let player = usize::from(by_a_partner && start.players().len() > 1);
    start.side().tracks().iter().filter_map(move |own| {
        let (track, level) = first_source(start.side(), own.color(), &reach.levels)?;
        (level > 0).then_some(Climb { player, track, level })
    })
}
