//! The totals over many games at one table.

mod notes;

use super::bot::{BotKind, Speed, Strategy};
use super::race::Race;
use super::stats::{Histogram, PlayerHistogram, Ratio, Total, totals};
use crate::game::{Ending, MAX_PLAYERS, Player, Table, Track};
pub use notes::Notes;
use notes::SeatNotes;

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
    pub struct Lengths {
        pub rounds: Histogram,
        pub ticks: Histogram,
    }
}

totals! {
    pub struct TrackTally {
        /// Its part of each win.
        pub wins: Ratio,
        pub wins_by_strategy: Vec<Ratio>,
        pub shortages: u64,
        pub fullest_scrapyard: PlayerHistogram,
        pub boxes: Vec<BoxTally>,
    }
}

totals! {
    /// For each worker that tried to climb the box.
    pub struct BoxTally {
        /// The rounds spent right below it.
        pub waits: Ratio,
        pub climbs: Ratio,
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

    /// Of every game, stalled or not.
    pub fn lengths(&self) -> Lengths {
        let mut lengths = self.finished.clone();
        lengths.absorb(&self.stalled);
        lengths
    }

    pub fn add(&mut self, race: &Race, notes: &Notes, ending: &Ending) {
        let position = race.position();
        let lengths = if *ending == Ending::Stalled { &mut self.stalled } else { &mut self.finished };
        lengths.rounds.add(position.round() as usize);
        lengths.ticks.add(((race.seconds() + SECONDS_A_TICK / 2) / SECONDS_A_TICK) as usize);
        self.conversions.add(race.conversions as usize);
        self.beaten.add(race.beaten as usize);
        self.losses += u64::from(*ending == Ending::Lost);
        self.shortages += u64::from(notes.ran_short.0.contains(&true));

        let mut won = [0; MAX_PLAYERS];
        if let Ending::Won { winners, qualified } = ending {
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

impl TrackTally {
    /// Each win is split among the tracks that the winner finished.
    fn add_wins(&mut self, track: usize, seats: &[Finisher]) {
        let mut by_strategy = [(0, 0); STRATEGIES];
        for seat in seats.iter().filter(|seat| seat.won > 0) {
            let (on_this_track, won) = &mut by_strategy[seat.bot.strategy as usize];
            *won += seat.won;
            if seat.board.has_finished(track) {
                *on_this_track += seat.won / seat.board.finished_tracks() as u64;
            }
        }
        self.wins_by_strategy.iter_mut().zip(by_strategy).for_each(|(wins, (part, won))| wins.add(part, won));
        self.wins.add(by_strategy.iter().map(|wins| wins.0).sum(), by_strategy.iter().map(|wins| wins.1).sum());
    }

    fn add_waits(&mut self, track: usize, seats: &[Finisher]) {
        for (stage, tally) in self.boxes.iter_mut().enumerate() {
            let (mut workers, mut waited, mut climbs) = (0, 0, 0);
            for seat in seats {
                let (rounds, climbed) = (seat.notes.rounds_below[track][stage], stage < seat.board.level(track));
                // A head start's boxes lie below the first stop.
                let stops = seat.notes.stops[track];
                let passed_straight_through =
                    climbed && stops & (1 << stage) == 0 && stage as u32 > stops.trailing_zeros();
                let tried = rounds > 0 || passed_straight_through;
                workers += u64::from(tried);
                waited += u64::from(rounds);
                climbs += u64::from(tried && climbed);
            }
            tally.waits.add(waited, workers);
            tally.climbs.add(climbs, workers);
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
