//! What is counted in each game, and the totals over many.

use super::bot::Strategy;
use super::race::{Observer, Race};
use super::stats::{Histogram, add_each};
use crate::game::{ByColor, Color, Ending, MAX_BOXES, Move, Side};

/// One win, in parts that divide evenly among up to eight winners and then four tracks.
pub const WHOLE_WIN: u64 = 840 * 12;
/// Lengths are kept in tenths of a minute.
pub const SECONDS_A_TICK: u64 = 6;

/// What a finished game no longer shows.
pub struct Notes {
    seats: Vec<SeatNotes>,
    ran_short: ByColor<bool>,
}

#[derive(Clone, Default)]
struct SeatNotes {
    /// By track and box, the rounds that began right below it with that track a priority. Counting
    /// the others too would make every first box look slow, since neglected workers stay at Start.
    rounds_below: [[u32; MAX_BOXES]; 4],
    /// By track, a bit for each level at which a round began.
    stops: [u32; 4],
    fullest: ByColor<u32>,
}

impl Notes {
    pub fn new(players: usize) -> Notes {
        Notes { seats: vec![SeatNotes::default(); players], ran_short: ByColor::default() }
    }
}

impl Observer for Notes {
    #[inline(always)]
    fn saw(&mut self, step: Move, race: &Race) {
        match step {
            Move::Contribute => self.round_began(race),
            // Scrapyards are at their fullest just before the conversions.
            Move::Resolve => {
                for (seat, board) in self.seats.iter_mut().zip(race.position().players()) {
                    seat.fullest = ByColor::from_fn(|color| seat.fullest[color].max(board.scrap(color)));
                }
            }
            _ => {}
        }
    }
}

impl Notes {
    fn round_began(&mut self, race: &Race) {
        let position = race.position();
        for color in Color::ALL.into_iter().filter(|&color| position.supply(color) == 0) {
            self.ran_short[color] |= position.demand()[color] > position.unrolled()[color];
        }
        for ((seat, board), bot) in self.seats.iter_mut().zip(position.players()).zip(race.bots().iter().flatten()) {
            bot.priorities().for_each(|track| seat.rounds_below[track][board.level(track)] += 1);
            seat.stops.iter_mut().enumerate().for_each(|(track, stops)| *stops |= 1 << board.level(track));
        }
    }
}

#[derive(Clone, Default)]
pub struct BoxTally {
    /// The rounds spent right below the box, by each worker that tried to climb it.
    pub waits: Histogram,
    pub climbs: u64,
}

/// Arrays go by track, strategy or speed. Wins are in parts of `WHOLE_WIN`.
#[derive(Clone, Default)]
pub struct Tally {
    pub rounds: Histogram,
    pub ticks: Histogram,
    pub conversions: Histogram,
    pub beaten: Histogram,
    pub stalls: u64,
    pub tie_breaks: u64,
    pub shared_wins: u64,
    pub shortages: u64,
    pub shortages_by_track: [u64; 4],
    pub seats_by_strategy: [u64; 4],
    pub wins_by_strategy_and_track: [[u64; 4]; 4],
    pub seats_by_speed: [u64; 3],
    pub wins_by_speed: [u64; 3],
    pub duels: u64,
    pub duels_to_even_climber: u64,
    pub fullest_scrapyard: Histogram,
    pub fullest_by_track: [Histogram; 4],
    pub boxes: [Vec<BoxTally>; 4],
}

impl Tally {
    pub fn new(side: &Side) -> Tally {
        Tally { boxes: std::array::from_fn(|_| vec![BoxTally::default(); side.height()]), ..Tally::default() }
    }

    pub fn add(&mut self, race: &Race, notes: &Notes, ending: &Ending) {
        self.rounds.add(race.position().round() as usize);
        self.ticks.add(((race.seconds() + SECONDS_A_TICK / 2) / SECONDS_A_TICK) as usize);
        self.conversions.add(race.conversions as usize);
        self.beaten.add(race.beaten as usize);
        self.shortages += u64::from(notes.ran_short.0.contains(&true));
        let tracks = race.position().side().tracks();
        for (index, track) in tracks.iter().enumerate() {
            self.shortages_by_track[index] += u64::from(notes.ran_short[track.color()]);
        }
        for ((bot, board), seat) in
            race.bots().iter().flatten().map(|bot| bot.kind).zip(race.position().players()).zip(&notes.seats)
        {
            self.seats_by_strategy[bot.strategy as usize] += 1;
            self.seats_by_speed[bot.speed.index().unwrap_or(1)] += 1;
            self.fullest_scrapyard.add(seat.fullest.0.into_iter().fold(0, u32::max) as usize);
            for (index, track) in tracks.iter().enumerate() {
                self.fullest_by_track[index].add(seat.fullest[track.color()] as usize);
                for (stage, tally) in self.boxes[index].iter_mut().enumerate().take(board.level(index) + 1) {
                    let (rounds, climbed) = (seat.rounds_below[index][stage], stage < board.level(index));
                    let passed_straight_through = climbed && seat.stops[index] & (1 << stage) == 0;
                    if rounds > 0 || passed_straight_through {
                        tally.waits.add(rounds as usize);
                        tally.climbs += u64::from(climbed);
                    }
                }
            }
        }
        match ending {
            Ending::Stalled | Ending::Lost => self.stalls += 1,
            Ending::Won { winners, qualified } => self.add_win(race, winners, *qualified),
        }
    }

    fn add_win(&mut self, race: &Race, winners: &[usize], qualified: usize) {
        self.tie_breaks += u64::from(qualified > 1);
        self.shared_wins += u64::from(winners.len() > 1);
        let credit = WHOLE_WIN / winners.len() as u64;
        for &winner in winners {
            let (bot, board) = (kind_at(race, winner), &race.position().players()[winner]);
            let finished = || board.levels().enumerate().filter(|&(_, level)| level == race.position().side().height());
            for (track, _) in finished() {
                self.wins_by_strategy_and_track[bot.strategy as usize][track] += credit / finished().count() as u64;
            }
            self.wins_by_speed[bot.speed.index().unwrap_or(1)] += credit;
        }
        if let &[winner] = winners {
            self.add_duel(race, winner);
        }
    }

    /// A game is a fair duel if as many even climbers as specialists played at the winner's speed.
    fn add_duel(&mut self, race: &Race, winner: usize) {
        let winner = kind_at(race, winner);
        let peers = |strategy| {
            race.bots()
                .iter()
                .flatten()
                .map(|bot| bot.kind)
                .filter(|bot| (bot.strategy, bot.speed) == (strategy, winner.speed))
                .count()
        };
        let rivals = [Strategy::EvenClimber, Strategy::Specialist];
        if rivals.contains(&winner.strategy) && peers(rivals[0]) == peers(rivals[1]) {
            self.duels += 1;
            self.duels_to_even_climber += u64::from(winner.strategy == Strategy::EvenClimber);
        }
    }

    pub fn merge(&mut self, other: &Tally) {
        self.rounds.merge(&other.rounds);
        self.ticks.merge(&other.ticks);
        self.conversions.merge(&other.conversions);
        self.beaten.merge(&other.beaten);
        self.stalls += other.stalls;
        self.tie_breaks += other.tie_breaks;
        self.shared_wins += other.shared_wins;
        self.shortages += other.shortages;
        add_each(&mut self.shortages_by_track, &other.shortages_by_track);
        add_each(&mut self.seats_by_strategy, &other.seats_by_strategy);
        add_each(self.wins_by_strategy_and_track.as_flattened_mut(), other.wins_by_strategy_and_track.as_flattened());
        add_each(&mut self.seats_by_speed, &other.seats_by_speed);
        add_each(&mut self.wins_by_speed, &other.wins_by_speed);
        self.duels += other.duels;
        self.duels_to_even_climber += other.duels_to_even_climber;
        self.fullest_scrapyard.merge(&other.fullest_scrapyard);
        self.fullest_by_track.iter_mut().zip(&other.fullest_by_track).for_each(|(total, more)| total.merge(more));
        for (total, more) in self.boxes.iter_mut().flatten().zip(other.boxes.iter().flatten()) {
            total.waits.merge(&more.waits);
            total.climbs += more.climbs;
        }
    }
}

fn kind_at(race: &Race, seat: usize) -> super::bot::BotKind {
    race.bots()[seat].as_ref().expect("only bots are tallied").kind
}
