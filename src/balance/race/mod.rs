//! One game between bots, or bots and people. In the draft every hand moves at once, on a clock that
//! the caller gives.
//!
//! A round is `roll`; `advance_to`, with people's moves between calls, until the position is drafted;
//! `Move::Resolve`; `bots_convert`, and people's conversions; then `Move::EndRound`. `run` does all that for bots.

mod hands;

pub use hands::Grasp;

use super::bot::{Bot, BotKind, blunder};
use super::random::{Chance, Random};
use crate::design::Pace;
use crate::game::{Die, Ending, Foul, MAX_PLAYERS, Move, Position, Table};
use hands::Hands;

/// Whatever follows a game as it is played.
pub trait Observer {
    /// `race` is as the move has left it.
    fn saw(&mut self, step: Move, race: &Race);

    /// A bot's hand arrived to find its die gone.
    fn beaten(&mut self, _seat: usize, _die: Die) {}
}

impl Observer for () {
    fn saw(&mut self, _: Move, _: &Race) {}
}

impl<A: Observer, B: Observer> Observer for (&mut A, &mut B) {
    fn saw(&mut self, step: Move, race: &Race) {
        self.0.saw(step, race);
        self.1.saw(step, race);
    }

    fn beaten(&mut self, seat: usize, die: Die) {
        self.0.beaten(seat, die);
        self.1.beaten(seat, die);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    /// A bot drawn for each game from the default mix.
    Mixed,
    Bot(BotKind),
    Person,
}

/// What stays the same from game to game.
#[derive(Clone, Debug)]
pub struct Lineup {
    pub table: Table,
    /// Those that it does not name are `Seat::Mixed`.
    pub seats: Vec<Seat>,
    /// The chance that a bot misplaces a die.
    pub mistakes: Chance,
    pub pace: Pace,
}

impl Lineup {
    pub fn mixed(table: Table, mistakes: f64, pace: Pace) -> Lineup {
        Lineup { table, seats: Vec::new(), mistakes: Chance::new(mistakes), pace }
    }
}

#[derive(Clone)]
pub struct Race {
    position: Position,
    /// `None` for a person.
    bots: Vec<Option<Bot>>,
    milliseconds_a_die: [u32; MAX_PLAYERS],
    hands: Hands,
    /// Milliseconds since this round's draft began.
    now: u32,
    drafting_milliseconds: u64,
    pub conversions: u32,
    /// How often a hand arrived to find its die gone.
    pub beaten: u32,
    mistakes: Chance,
    pace: Pace,
    random: Random,
}

impl Race {
    pub fn new(lineup: &Lineup, mut random: Random) -> Race {
        let (position, mut milliseconds_a_die) = (Position::new(&lineup.table), [0; MAX_PLAYERS]);
        let mut bots = Vec::with_capacity(lineup.table.players);
        for (seat, milliseconds) in milliseconds_a_die[..lineup.table.players].iter_mut().enumerate() {
            let kind = match lineup.seats.get(seat).unwrap_or(&Seat::Mixed) {
                Seat::Mixed => Some(BotKind::from_the_mix(&mut random)),
                Seat::Bot(kind) => Some(*kind),
                Seat::Person => None,
            };
            *milliseconds = kind.map_or(0, |kind| kind.speed.milliseconds_a_die(lineup.pace));
            bots.push(kind.map(|kind| Bot::new(kind, &position, &bots, &mut random)));
        }
        Race {
            bots,
            position,
            milliseconds_a_die,
            hands: Hands::new(lineup.table.players),
            now: 0,
            drafting_milliseconds: 0,
            conversions: 0,
            beaten: 0,
            mistakes: lineup.mistakes,
            pace: lineup.pace,
            random,
        }
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// By seat, with `None` for a person.
    pub fn bots(&self) -> &[Option<Bot>] {
        &self.bots
    }

    /// The die that a bot is reaching for.
    pub fn grasp(&self, seat: usize) -> Option<Grasp> {
        self.hands.of(seat)
    }

    /// How long the game would have taken at a table, so far.
    pub fn seconds(&self) -> u64 {
        let besides = f64::from(self.position.round()) * self.pace.seconds_per_round
            + f64::from(self.conversions) * self.pace.seconds_per_conversion;
        self.drafting_milliseconds / 1_000 + (besides + 0.5) as u64
    }

    /// Plays to the end. With a person at the table it may be a foul, since nobody moves for them.
    pub fn run(&mut self, observer: &mut impl Observer) -> Result<Ending, Foul> {
        loop {
            self.roll(observer)?;
            self.advance_to(u32::MAX, observer)?;
            self.make(Move::Resolve, observer)?;
            self.bots_convert(observer)?;
            self.make(Move::EndRound, observer)?;
            if let Some(ending) = self.position.ending() {
                return Ok(ending.clone());
            }
        }
    }

    /// Begins a round, and its clock at 0. Every bot picks a die, and its hand sets off.
    pub fn roll(&mut self, observer: &mut impl Observer) -> Result<(), Foul> {
        self.make(Move::Contribute, observer)?;
        for (color, dice) in self.position.unrolled().present() {
            for _ in 0..dice {
                let face = self.random.face();
                self.make(Move::Roll(Die { color, face }), observer)?;
            }
        }
        self.now = 0;
        Bot::size_up(&mut self.bots, &self.position);
        for (seat, bot) in self.bots.iter_mut().enumerate() {
            if let Some(die) = bot.as_mut().and_then(|bot| bot.choose(&self.position, &mut self.random)) {
                self.hands.reach(seat, die, 0, self.random.grab().time(self.milliseconds_a_die[seat]));
            }
        }
        Ok(())
    }

    /// Lets every hand arrive that does so by this millisecond of the draft.
    pub fn advance_to(&mut self, time: u32, observer: &mut impl Observer) -> Result<(), Foul> {
        while let Some((seat, grasp)) = self.hands.first_to_arrive().filter(|(_, grasp)| grasp.arrival <= time) {
            self.now = grasp.arrival;
            self.arrive(seat, grasp.die, observer)?;
        }
        if !self.position.is_drafted() {
            self.now = self.now.max(time.min(Hands::LATEST));
        }
        Ok(())
    }

    #[inline(always)]
    fn arrive(&mut self, seat: usize, die: Die, observer: &mut impl Observer) -> Result<(), Foul> {
        let grab = self.random.grab();
        let mut delay = grab.time(self.milliseconds_a_die[seat]);
        if self.position.pool().kinds().contains(die) {
            let bot = self.bots[seat].as_mut().ok_or(Foul::NoSuchPlayer)?;
            let target = match grab.slips(self.mistakes) {
                true => blunder(&self.position.players()[seat], die, &mut self.random),
                false => bot.target(&self.position, die, &mut self.random),
            };
            self.make(Move::Place { player: seat, die, target }, observer)?;
        } else {
            // The hand is empty and already over the pool.
            delay /= 2;
            self.beaten += 1;
            observer.beaten(seat, die);
        }
        match self.bots[seat].as_mut().and_then(|bot| bot.choose(&self.position, &mut self.random)) {
            Some(next) => self.hands.reach(seat, next, self.now, delay),
            None => self.hands.rest(),
        }
        Ok(())
    }

    /// Makes every conversion that the bots want, in seat order.
    pub fn bots_convert(&mut self, observer: &mut impl Observer) -> Result<(), Foul> {
        for seat in 0..self.bots.len() {
            let mut has_climbed = true;
            while let Some(bot) = &mut self.bots[seat] {
                if has_climbed {
                    bot.plan(&self.position);
                }
                let Some((die, spot)) = bot.conversion(&self.position, &mut self.random) else { break };
                self.make(Move::Convert { player: seat, die, spot }, observer)?;
                has_climbed = self.position.players()[seat].level(spot.track) > spot.stage;
            }
        }
        Ok(())
    }

    /// A person's move, or one that is nobody's own.
    pub fn apply(&mut self, step: Move, observer: &mut impl Observer) -> Result<(), Foul> {
        self.make(step, observer)?;
        if self.position.pool().is_empty() {
            self.hands.rest();
        }
        Ok(())
    }

    #[inline(always)]
    fn make(&mut self, step: Move, observer: &mut impl Observer) -> Result<(), Foul> {
        self.position.apply(step)?;
        match step {
            Move::Resolve => self.drafting_milliseconds += u64::from(self.now),
            Move::Convert { .. } => self.conversions += 1,
            _ => {}
        }
        observer.saw(step, self);
        Ok(())
    }
}
