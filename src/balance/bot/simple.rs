//! The bots that play by habit: they rank their tracks, and feed the first that a die fits.

use super::placing::{can_finish, hardest_opening, roomiest};
use super::{SORTING_SWAPS, Strategy};
use crate::balance::random::Random;
use crate::game::{Color, DiceSet, Die, Player, Pool, Position, Spot, Target};

#[derive(Clone, Copy)]
pub struct Habits {
    strategy: Strategy,
    /// Each track's place in the bot's liking, which settles its ties. 0 is the favorite.
    liking: [u8; 4],
    /// The tracks, most wanted first. Finished and absent ones come last, and want no dice.
    order: [usize; 4],
    /// How many more tracks it must finish.
    goals: usize,
    /// Where unfinished boxes are cleared, dice are better scrapped than put in one.
    only_to_finish: bool,
}

impl Habits {
    pub fn new(strategy: Strategy, position: &Position, random: &mut Random) -> Habits {
        let mut liking = [0, 1, 2, 3];
        for last in 1..position.side().tracks().len() {
            liking.swap(last, random.below(last as u32 + 1) as usize);
        }
        let only_to_finish = position.table().rules.clears_boxes() && strategy != Strategy::Random;
        Habits { strategy, liking, order: [0; 4], goals: 0, only_to_finish }
    }

    /// Ranks the tracks by where the workers stand.
    pub fn plan(&mut self, board: &Player) {
        let side = board.side();
        let mut finished = 0;
        let evens_out = self.strategy == Strategy::EvenClimber
            && board.levels().zip(side.tracks()).any(|(level, track)| 2 * level < track.height());
        let mut ranks = [0, 1, 2, 3].map(|track| u32::MAX << 8 | track);
        for (track, level) in board.levels().enumerate() {
            let (liking, height) = (usize::from(self.liking[track]), side.tracks()[track].height());
            // A specialist gives up a chosen track only for one that is two boxes ahead.
            let reluctance = usize::from(self.strategy == Strategy::Specialist && liking >= side.tracks_to_win());
            let distance = if evens_out { level } else { height - level + reluctance };
            if level < height {
                ranks[track] = (distance << 16 | liking << 8 | track) as u32;
            } else {
                finished += 1;
            }
        }
        for (low, high) in SORTING_SWAPS {
            (ranks[low], ranks[high]) = (ranks[low].min(ranks[high]), ranks[low].max(ranks[high]));
        }
        self.order = ranks.map(|rank| rank as usize % 4);
        self.goals = side.tracks_to_win().saturating_sub(finished);
    }

    /// The tracks, most wanted first, and how many more it must finish.
    pub fn ranking(&self) -> ([usize; 4], usize) {
        (self.order, self.goals)
    }

    #[inline(always)]
    fn would_place(&self, board: &Player, track: usize, dice: DiceSet, pool: &Pool, in_hand: DiceSet) -> bool {
        !(board.wants(track % 4) & dice).is_empty() && (!self.only_to_finish || can_finish(board, track, pool, in_hand))
    }

    #[inline(always)]
    pub fn best_dice(&self, board: &Player, pool: &Pool) -> DiceSet {
        let (dice, tracks) = (pool.kinds(), &self.order);
        if self.strategy == Strategy::Random {
            return dice;
        }
        let rank = tracks.iter().position(|&track| self.would_place(board, track, dice, pool, DiceSet::EMPTY));
        if let Some(rank) = rank.filter(|&rank| rank < self.goals) {
            return best_for_track(board, tracks[rank] % 4, pool);
        }
        let wants = tracks.map(|track| board.wants(track % 4));
        let useful = |tracks: usize| {
            let first = |rank: usize| if rank < tracks { wants[rank] } else { DiceSet::EMPTY };
            (first(0) | first(1) | first(2) | first(3)).with_any_face() & dice
        };
        let to_scrap = match self.strategy {
            Strategy::Scrapper => fullest_scrapyard(board, useful(4)),
            Strategy::Specialist => useful(self.goals),
            _ => DiceSet::EMPTY,
        };
        match rank {
            _ if !to_scrap.is_empty() => to_scrap,
            Some(rank) => best_for_track(board, tracks[rank] % 4, pool),
            None => {
                wants.iter().map(|wants| wants.with_any_face() & dice).find(|dice| !dice.is_empty()).unwrap_or(dice)
            }
        }
    }

    #[inline(always)]
    pub fn target(&self, board: &Player, pool: &Pool, die: Die, random: &mut Random) -> Target {
        let die = DiceSet::of(die);
        let mut fitting =
            self.order.iter().map(|track| track % 4).filter(|&track| self.would_place(board, track, die, pool, die));
        let track = match self.strategy {
            Strategy::Random => fitting.nth(random.below(fitting.clone().count() as u32 + 1) as usize),
            _ => fitting.next(),
        };
        let opening = track.and_then(|track| hardest_opening(board, track, die));
        opening.map_or(Target::Scrap, |(spot, _)| Target::Slot(spot))
    }

    /// Scrap is good for nothing else, so it buys whatever it can afford and keep.
    pub fn conversion(&self, board: &Player, random: &mut Random) -> Option<(Die, Spot)> {
        let affordable = board.affordable();
        let buys = |&track: &usize| self.would_place(board, track, affordable, &Pool::default(), DiceSet::EMPTY);
        let (spot, dice) = hardest_opening(board, self.order.into_iter().find(buys)?, affordable)?;
        Some((random.one_of(fullest_scrapyard(board, dice))?, spot))
    }
}

/// The faces that the open box needs exactly, else a die with a twin to link it to, else any that fits.
#[inline(always)]
fn best_for_track(board: &Player, track: usize, pool: &Pool) -> DiceSet {
    let exact = board.wants_exactly(track) & pool.kinds();
    if !exact.is_empty() {
        return exact;
    }
    if board.open_recipe(track).is_some_and(|recipe| recipe.has_variants()) {
        return roomiest(board, track, pool.kinds()).map_or(pool.kinds(), |(_, dice)| dice);
    }
    Some(board.wants(track) & pool.pairs()).filter(|dice| !dice.is_empty()).unwrap_or(board.wants(track) & pool.kinds())
}

/// Those of `dice` whose color the player has scrapped most.
fn fullest_scrapyard(board: &Player, dice: DiceSet) -> DiceSet {
    if dice.first().is_none_or(|die| dice.without(DiceSet::of_color(die.color)).is_empty()) {
        return dice;
    }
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
