//! The totals over many games at one table.

mod notes;
mod track;

use super::bot::{BotKind, Speed, Strategy};
use super::race::Race;
use super::stats::{Histogram, PlayerHistogram, Ratio, Total, totals};
use crate::game::{Ending, MAX_PLAYERS, Player, Table, Track};
pub use notes::Notes;
use notes::SeatNotes;
use track::BoxTally;
pub use track::TrackTally;

/// One win, in parts that divide evenly among up to eight winners and then four tracks.
pub const WHOLE_WIN: u64 = 840 * 12;
/// Lengths are kept in tenths of a minute.
const SECONDS_A_TICK: u64 = 6;
pub const MINUTES_A_TICK: f64 = SECONDS_A_TICK as f64 / 60.0;
const STRATEGIES: usize = Strategy::ALL.len();

totals! {
    pub struct Tally {
        /// The games that were won, or lost alone.
        pub finished: Lengths,
        pub won: Lengths,
        pub stalled: Lengths,
        pub conversions: Histogram,
        pub beaten: Histogram,
        pub losses: u64,
        pub tie_breaks: u64,
        pub shared_wins: u64,
        pub shortages: u64,
        pub leader_wins: Ratio,
        /// The even climbers' wins in games that were fair between them and the specialists.
        pub duels: Ratio,
        pub fullest_scrapyard: PlayerHistogram,
        pub tracks: Vec<TrackTally>,
        /// Parts of `WHOLE_WIN`, won and played for.
        pub wins_by_strategy: Vec<Ratio>,
        pub wins_by_speed: Vec<Ratio>,
        pub wins_by_seat: Vec<Ratio>,
    }
}

totals! {
    /// All that a side is judged by at one player count.
    pub struct Tallies {
        /// The games of the default mix, or of the bots that were asked for.
        pub mix: Tally,
        pub experts: Tally,
    }
}

totals! {
    pub struct Lengths {
        pub rounds: Histogram,
        pub ticks: Histogram,
    }
}

/// One player at the end of a game.
struct Finisher<'a> {
    bot: BotKind,
    board: &'a Player,
    notes: &'a SeatNotes,
    /// Parts of `WHOLE_WIN`.
    won: u64,
}

impl Tallies {
    pub fn merge(&mut self, other: &Tallies) {
        self.absorb(other);
    }
}

impl Lengths {
    fn add(&mut self, race: &Race) {
        self.rounds.add(race.position().round() as usize);
        self.ticks.add(((race.seconds() + SECONDS_A_TICK / 2) / SECONDS_A_TICK) as usize);
    }
}

impl Tally {
    pub fn new(table: &Table) -> Tally {
        let ratios = |number| vec![Ratio::default(); number];
        let track = |track: &Track| {
            let boxes = vec![BoxTally::default(); track.height()];
            TrackTally { wins_by_strategy: ratios(STRATEGIES), boxes, ..TrackTally::default() }
        };
        Tally {
            tracks: table.side.tracks().iter().map(track).collect(),
            wins_by_strategy: ratios(STRATEGIES),
            wins_by_speed: ratios(Speed::ALL.len()),
            wins_by_seat: ratios(table.players),
            ..Tally::default()
        }
    }

    pub fn merge(&mut self, other: &Tally) {
        self.absorb(other);
    }

    pub fn players(&self) -> usize {
        self.wins_by_seat.len()
    }

    pub fn games(&self) -> u64 {
        self.finished.rounds.total() + self.stalls()
    }

    pub fn stalls(&self) -> u64 {
        self.stalled.rounds.total()
    }

    pub fn wins(&self) -> u64 {
        self.won.rounds.total()
    }

    pub fn unwon(&self) -> u64 {
        self.stalls() + self.losses
    }

    /// Of every game, stalled or not.
    pub fn lengths(&self) -> Lengths {
        let mut lengths = self.finished.clone();
        lengths.absorb(&self.stalled);
        lengths
    }

    pub fn add(&mut self, race: &Race, notes: &Notes, ending: &Ending) {
        let position = race.position();
        if *ending == Ending::Stalled { &mut self.stalled } else { &mut self.finished }.add(race);
        self.conversions.add(race.conversions as usize);
        self.beaten.add(race.beaten as usize);
        self.losses += u64::from(*ending == Ending::Lost);
        self.shortages += u64::from(notes.ran_short.0.contains(&true));

        let mut won = [0; MAX_PLAYERS];
        if let Ending::Won { winners, qualified } = ending {
            self.won.add(race);
            winners.iter().for_each(|&winner| won[winner] = WHOLE_WIN / winners.len() as u64);
            self.tie_breaks += u64::from(*qualified > 1);
            self.shared_wins += u64::from(winners.len() > 1);
            if let Some(leader) = notes.leaders[position.round() as usize / 2] {
                self.leader_wins.add(u64::from(won[leader] > 0), 1);
            }
        }
        let seats = race.bots().iter().flatten().zip(position.players()).zip(&notes.seats).zip(won);
        let seats: Vec<Finisher> =
            seats.map(|(((bot, board), notes), won)| Finisher { bot: bot.kind, board, notes, won }).collect();
        self.add_seats(&seats);
        for (index, (tally, track)) in self.tracks.iter_mut().zip(position.side().tracks()).enumerate() {
            tally.shortages += u64::from(notes.ran_short[track.color()]);
            add_for_each(&mut tally.fullest_scrapyard, &seats, |seat| seat.notes.fullest[track.color()]);
            tally.add_wins(index, &seats);
            tally.add_waits(index, &seats);
        }
    }

    fn add_seats(&mut self, seats: &[Finisher]) {
        add_for_each(&mut self.fullest_scrapyard, seats, |seat| seat.notes.fullest.0.into_iter().fold(0, u32::max));
        self.wins_by_seat.iter_mut().zip(seats).for_each(|(wins, seat)| wins.add(seat.won, WHOLE_WIN));
        for (wins, strategy) in self.wins_by_strategy.iter_mut().zip(Strategy::ALL) {
            add_wins_of(wins, seats, |seat| seat.bot.strategy == strategy);
        }
        for (wins, speed) in self.wins_by_speed.iter_mut().zip(Speed::ALL) {
            add_wins_of(wins, seats, |seat| seat.bot.speed == speed);
        }
        // A game is a fair duel if as many even climbers as specialists played at the winner's speed.
        let Some(winner) = seats.iter().find(|seat| seat.won == WHOLE_WIN).map(|seat| seat.bot) else { return };
        let peers = |strategy| {
            seats.iter().filter(|seat| (seat.bot.strategy, seat.bot.speed) == (strategy, winner.speed)).count()
        };
        let rivals = [Strategy::EvenClimber, Strategy::Specialist];
        if rivals.contains(&winner.strategy) && peers(rivals[0]) == peers(rivals[1]) {
            self.duels.add(u64::from(winner.strategy == Strategy::EvenClimber), 1);
        }
    }
}

fn add_wins_of(wins: &mut Ratio, seats: &[Finisher], belongs: impl Fn(&Finisher) -> bool) {
    let members = seats.iter().filter(|seat| belongs(seat));
    let (won, chances) = members.fold((0, 0), |(won, chances), seat| (won + seat.won, chances + WHOLE_WIN));
    wins.add(won, chances);
}

fn add_for_each(histogram: &mut PlayerHistogram, seats: &[Finisher], value: impl Fn(&Finisher) -> u32) {
    let mut values = [0; MAX_PLAYERS];
    values.iter_mut().zip(seats).for_each(|(slot, seat)| *slot = value(seat));
    histogram.add(&mut values[..seats.len()]);
}
