//! What a bot reaches for, where it puts it, and what it converts.

use serde::Serialize;

use super::random::Random;
use crate::game::{Color, DiceSet, Die, Player, Side, Spot, Target};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Strategy {
    /// Picks as many tracks as it takes to win, and would rather scrap for those than build others.
    Specialist,
    /// Feeds its lowest worker until all are half way up, then its highest.
    EvenClimber,
    /// Feeds its highest workers, and otherwise piles up one color at a time to convert.
    Scrapper,
    /// Takes any die, and makes any legal move with it.
    Random,
}

impl Strategy {
    pub const ALL: [Strategy; 4] = [Strategy::Specialist, Strategy::EvenClimber, Strategy::Scrapper, Strategy::Random];

    pub fn name(self) -> &'static str {
        ["specialist", "even climber", "scrapper", "random"][self as usize]
    }

    /// The share of all seats that it takes.
    pub fn share(self) -> f64 {
        MIX.iter().filter(|&&other| other == self).count() as f64 / MIX.len() as f64
    }
}

/// Each seat draws its strategy from these.
const MIX: [Strategy; 10] = {
    use Strategy::{EvenClimber, Random, Scrapper, Specialist};
    [Specialist, Specialist, Specialist, EvenClimber, EvenClimber, EvenClimber, Scrapper, Scrapper, Scrapper, Random]
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Speed {
    Slow,
    Average,
    Quick,
}

impl Speed {
    pub const ALL: [Speed; 3] = [Speed::Slow, Speed::Average, Speed::Quick];

    pub fn name(self) -> &'static str {
        ["slow", "average", "quick"][self as usize]
    }

    /// The mean time to spot a die, take it and place it.
    pub fn milliseconds_a_die(self) -> u32 {
        [2_200, 2_000, 1_800][self as usize]
    }

    pub fn seconds_a_die(self) -> f64 {
        f64::from(self.milliseconds_a_die()) / 1_000.0
    }
}

/// The dice in the pool, as a glance takes them in.
#[derive(Clone, Copy, Default)]
pub struct Glance {
    pub dice: DiceSet,
    /// Those of which there are two or more.
    pub pairs: DiceSet,
}

#[derive(Clone, Copy)]
pub struct Bot {
    pub strategy: Strategy,
    pub speed: Speed,
    /// Each track's place in the bot's liking, which settles its ties. 0 is the favorite.
    liking: [u8; 4],
    /// The tracks, most wanted first. Finished and absent ones come last, and want no dice.
    order: [u8; 4],
    /// How many more tracks it must finish.
    goals: usize,
}

impl Bot {
    pub fn draw(side: &Side, random: &mut Random) -> Bot {
        let strategy = MIX[random.below(MIX.len() as u32) as usize];
        let speed = Speed::ALL[random.below(Speed::ALL.len() as u32) as usize];
        let mut liking = [0, 1, 2, 3];
        for last in 1..side.tracks().len() {
            liking.swap(last, random.below(last as u32 + 1) as usize);
        }
        Bot { strategy, speed, liking, order: [0; 4], goals: 0 }
    }

    /// Ranks the tracks by where the workers stand.
    pub fn plan(&mut self, side: &Side, board: &Player) {
        let (height, mut finished) = (side.height(), 0);
        let evens_out = self.strategy == Strategy::EvenClimber && board.levels().any(|level| 2 * level < height);
        let mut ranks = [0, 1, 2, 3].map(|track| u32::MAX << 8 | track);
        for (track, level) in board.levels().enumerate() {
            let liking = usize::from(self.liking[track]);
            // A specialist gives up a chosen track only for one that is two boxes ahead.
            let reluctance = usize::from(self.strategy == Strategy::Specialist && liking >= side.tracks_to_win());
            let distance = if evens_out { level } else { height - level + reluctance };
            if level < height {
                ranks[track] = (distance << 16 | liking << 8 | track) as u32;
            } else {
                finished += 1;
            }
        }
        // These five swaps sort any four numbers.
        for (low, high) in [(0, 1), (2, 3), (0, 2), (1, 3), (1, 2)] {
            (ranks[low], ranks[high]) = (ranks[low].min(ranks[high]), ranks[low].max(ranks[high]));
        }
        self.order = ranks.map(|rank| rank as u8);
        self.goals = side.tracks_to_win().saturating_sub(finished);
    }

    /// The tracks that it puts first.
    pub fn priorities(&self) -> impl Iterator<Item = usize> + '_ {
        self.tracks().take(self.goals)
    }

    fn tracks(&self) -> impl Iterator<Item = usize> + '_ {
        self.order.iter().map(|&track| usize::from(track) % 4)
    }

    /// The die to reach for, unless the pool is empty.
    #[inline(always)]
    pub fn choose(&self, board: &Player, pool: Glance, random: &mut Random) -> Option<Die> {
        random.one_of(self.best_dice(board, pool))
    }

    #[inline(always)]
    fn best_dice(&self, board: &Player, pool: Glance) -> DiceSet {
        if self.strategy == Strategy::Random {
            return pool.dice;
        }
        let wants = self.order.map(|track| board.wants(usize::from(track) % 4));
        let useful = |wants: &[DiceSet]| wants.iter().fold(DiceSet::EMPTY, |all, &dice| all | dice).with_any_face();
        let rank = wants.iter().position(|&dice| !(dice & pool.dice).is_empty());
        if rank.is_none_or(|rank| rank >= self.goals) {
            let to_scrap = match self.strategy {
                Strategy::Scrapper => fullest_scrapyard(board, useful(&wants) & pool.dice),
                Strategy::Specialist => useful(&wants[..self.goals]) & pool.dice,
                Strategy::EvenClimber | Strategy::Random => DiceSet::EMPTY,
            };
            if !to_scrap.is_empty() {
                return to_scrap;
            }
        }
        match rank {
            Some(rank) => best_for_track(board, usize::from(self.order[rank]) % 4, pool),
            None => {
                let mut to_scrap = wants.iter().map(|dice| dice.with_any_face() & pool.dice);
                to_scrap.find(|dice| !dice.is_empty()).unwrap_or(pool.dice)
            }
        }
    }

    /// Where a die that it has taken goes.
    #[inline(always)]
    pub fn target(&self, side: &Side, board: &Player, die: Die, random: &mut Random) -> Target {
        let mut fitting = self.tracks().filter(|&track| board.wants(track).contains(die));
        let track = match self.strategy {
            Strategy::Random => {
                let choices = self.tracks().filter(|&track| board.wants(track).contains(die)).count();
                fitting.nth(random.below(choices as u32 + 1) as usize)
            }
            _ => fitting.next(),
        };
        let opening = track.and_then(|track| hardest_opening(side, board, track, DiceSet::of(die)));
        opening.map_or(Target::Scrap, |(spot, _)| Target::Slot(spot))
    }

    /// The next conversion. Scrap is good for nothing else, so a bot buys whatever it can afford.
    pub fn conversion(&self, side: &Side, board: &Player, random: &mut Random) -> Option<(Die, Spot)> {
        let rate = board.scrap_rate();
        let affordable = Color::ALL.into_iter().filter(|&color| board.scrap(color) >= rate);
        let affordable = affordable.fold(DiceSet::EMPTY, |all, color| all | DiceSet::of_color(color));
        let track = self.tracks().find(|&track| !(board.wants(track) & affordable).is_empty())?;
        let (spot, dice) = hardest_opening(side, board, track, affordable)?;
        Some((random.one_of(dice)?, spot))
    }
}

/// The faces that the open box needs exactly, else a die with a twin to link it to, else any that fits.
fn best_for_track(board: &Player, track: usize, pool: Glance) -> DiceSet {
    let choices = [board.wants_exactly(track) & pool.dice, board.wants(track) & pool.pairs];
    choices.into_iter().find(|dice| !dice.is_empty()).unwrap_or(board.wants(track) & pool.dice)
}

/// Those of `dice` whose color the player has scrapped most.
fn fullest_scrapyard(board: &Player, dice: DiceSet) -> DiceSet {
    let (mut best, mut most) = (DiceSet::EMPTY, 0);
    for color in Color::ALL {
        let of_color = dice & DiceSet::of_color(color);
        if !of_color.is_empty() && board.scrap(color) >= most {
            best = if board.scrap(color) == most { best | of_color } else { of_color };
            most = board.scrap(color);
        }
    }
    best
}

/// Of the slots that take any of `dice`, the hardest to fill, with the dice that it takes.
#[inline(always)]
fn hardest_opening(side: &Side, board: &Player, track: usize, dice: DiceSet) -> Option<(Spot, DiceSet)> {
    let mut fitting = board.openings(track).filter(|&(_, accepted)| !(accepted & dice).is_empty());
    if !(board.wants_exactly(track) & dice).is_empty() {
        return fitting.find(|(_, accepted)| !accepted.has_several());
    }
    let is_linked = |spot: Spot| side.tracks()[track].stages()[spot.stage].recipe.is_linked(spot.slot);
    let first = fitting.next()?;
    let (spot, accepted) = match is_linked(first.0) {
        true => first,
        false => fitting.find(|&(spot, _)| is_linked(spot)).unwrap_or(first),
    };
    Some((spot, accepted & dice))
}

/// A free slot where `die` does not belong, as near to an open box as there is one.
pub fn blunder(side: &Side, board: &Player, die: Die, random: &mut Random) -> Target {
    let (tracks, height) = (side.tracks().len(), side.height());
    let first = random.below(tracks as u32) as usize;
    for above in 0..height {
        for track in (first..tracks).chain(0..first) {
            let stage = (board.open_box(track).unwrap_or(0) + above) % height;
            let slots = 0..side.tracks()[track].stages()[stage].recipe.slots().len();
            let is_wrong = |&spot: &Spot| board.die_at(spot).is_none() && !board.accepts(spot).contains(die);
            if let Some(spot) = slots.map(|slot| Spot { track, stage, slot }).find(is_wrong) {
                return Target::Slot(spot);
            }
        }
    }
    // The only wrong place left is another color's scrapyard.
    Target::Scrap
}
