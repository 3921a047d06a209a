//! One game between bots. In the draft every hand moves at once, on a shared clock.

use super::bot::{Bot, Glance, blunder};
use super::random::{Chance, Random};
use crate::game::{ByColor, DiceSet, Die, Ending, Foul, MAX_PLAYERS, Play, Side, Spot, Target};

/// The time that a round takes besides the draft: gathering dice, rolling, moving workers.
pub const SECONDS_A_ROUND: u32 = 40;
pub const SECONDS_A_CONVERSION: u32 = 5;

/// Whatever follows a game as it is played.
pub trait Observer<'a> {
    fn round_begins(&mut self, _play: &Play<'a>, _bots: &[Bot]) {}
    fn rolled(&mut self, _play: &Play<'a>) {}
    fn placed(&mut self, _player: usize, _die: Die, _target: Target) {}
    fn resolved(&mut self, _play: &Play<'a>) {}
    fn converted(&mut self, _player: usize, _die: Die, _spot: Spot) {}
    fn round_ended(&mut self, _play: &Play<'a>, _ending: Option<&Ending>) {}
}

impl<'a, A: Observer<'a>, B: Observer<'a>> Observer<'a> for (&mut A, &mut B) {
    fn round_begins(&mut self, play: &Play<'a>, bots: &[Bot]) {
        self.0.round_begins(play, bots);
        self.1.round_begins(play, bots);
    }

    fn rolled(&mut self, play: &Play<'a>) {
        self.0.rolled(play);
        self.1.rolled(play);
    }

    fn placed(&mut self, player: usize, die: Die, target: Target) {
        self.0.placed(player, die, target);
        self.1.placed(player, die, target);
    }

    fn resolved(&mut self, play: &Play<'a>) {
        self.0.resolved(play);
        self.1.resolved(play);
    }

    fn converted(&mut self, player: usize, die: Die, spot: Spot) {
        self.0.converted(player, die, spot);
        self.1.converted(player, die, spot);
    }

    fn round_ended(&mut self, play: &Play<'a>, ending: Option<&Ending>) {
        self.0.round_ended(play, ending);
        self.1.round_ended(play, ending);
    }
}

/// What stays the same from game to game.
#[derive(Clone, Copy)]
pub struct Table<'a> {
    pub side: &'a Side,
    pub players: usize,
    pub dice_per_color: u32,
    pub mistakes: Chance,
}

pub struct Race<'a> {
    pub play: Play<'a>,
    pub bots: Vec<Bot>,
    pub rounds: u32,
    pub conversions: u32,
    /// How often a hand arrived to find its die gone.
    pub beaten: u32,
    drafting_milliseconds: u64,
    mistakes: Chance,
    random: Random,
}

impl<'a> Race<'a> {
    pub fn new(table: Table<'a>, mut random: Random) -> Self {
        Race {
            play: Play::new(table.side, table.players, table.dice_per_color),
            bots: (0..table.players).map(|_| Bot::draw(table.side, &mut random)).collect(),
            rounds: 0,
            conversions: 0,
            beaten: 0,
            drafting_milliseconds: 0,
            mistakes: table.mistakes,
            random,
        }
    }

    pub fn seconds(&self) -> u64 {
        self.drafting_milliseconds / 1_000
            + u64::from(self.rounds * SECONDS_A_ROUND + self.conversions * SECONDS_A_CONVERSION)
    }

    pub fn run(&mut self, observer: &mut impl Observer<'a>) -> Result<Ending, Foul> {
        for (bot, board) in self.bots.iter_mut().zip(self.play.players()) {
            bot.plan(self.play.side(), board);
        }
        loop {
            self.rounds += 1;
            observer.round_begins(&self.play, &self.bots);
            self.play.roll(|_| self.random.face())?;
            observer.rolled(&self.play);
            self.draft(observer)?;
            self.play.resolve()?;
            observer.resolved(&self.play);
            self.convert(observer)?;
            let ending = self.play.end_round()?;
            observer.round_ended(&self.play, ending.as_ref());
            if let Some(ending) = ending {
                return Ok(ending);
            }
        }
    }

    /// A bot picks a die from the pool as it is, and its hand gets there a while later.
    fn draft(&mut self, observer: &mut impl Observer<'a>) -> Result<(), Foul> {
        let side = self.play.side();
        let mut pool = Pool::of(self.play.pool());
        let mut hands = Hands::IDLE;
        for (seat, (bot, board)) in self.bots.iter().zip(self.play.players()).enumerate() {
            let Some(die) = bot.choose(board, pool.glance, &mut self.random) else { return Ok(()) };
            hands.reach(seat, die, self.random.grab().time(bot.speed.milliseconds_a_die()));
        }
        while let Some((seat, die, now)) = hands.first_to_arrive() {
            let bot = &self.bots[seat];
            let grab = self.random.grab();
            let mut delay = grab.time(bot.speed.milliseconds_a_die());
            if pool.take(die) {
                let board = &self.play.players()[seat];
                let target = match grab.slips(self.mistakes) {
                    true => blunder(side, board, die, &mut self.random),
                    false => bot.target(side, board, die, &mut self.random),
                };
                self.play.place(seat, die, target)?;
                observer.placed(seat, die, target);
            } else {
                // The hand is empty and already over the pool.
                delay /= 2;
                self.beaten += 1;
            }
            match bot.choose(&self.play.players()[seat], pool.glance, &mut self.random) {
                Some(next) => hands.reach(seat, next, now + delay),
                None => {
                    self.drafting_milliseconds += u64::from(now);
                    break;
                }
            }
        }
        Ok(())
    }

    fn convert(&mut self, observer: &mut impl Observer<'a>) -> Result<(), Foul> {
        let side = self.play.side();
        for (seat, bot) in self.bots.iter_mut().enumerate() {
            bot.plan(side, &self.play.players()[seat]);
            while let Some((die, spot)) = bot.conversion(side, &self.play.players()[seat], &mut self.random) {
                self.play.convert(seat, die, spot)?;
                observer.converted(seat, die, spot);
                self.conversions += 1;
                if self.play.players()[seat].level(spot.track) > spot.stage {
                    bot.plan(side, &self.play.players()[seat]);
                }
            }
        }
        Ok(())
    }
}

/// The pool sorted by kind, so that a bot need not go through it die by die.
#[derive(Default)]
struct Pool {
    glance: Glance,
    counts: ByColor<[u8; 8]>,
}

impl Pool {
    fn of(dice: &[Die]) -> Pool {
        let mut pool = Pool::default();
        for &die in dice {
            pool.glance.pairs |= pool.glance.dice & DiceSet::of(die);
            pool.glance.dice |= DiceSet::of(die);
            *pool.count(die) += 1;
        }
        pool
    }

    fn count(&mut self, die: Die) -> &mut u8 {
        &mut self.counts[die.color][usize::from(die.face.pips())]
    }

    /// Says whether such a die was still there.
    fn take(&mut self, die: Die) -> bool {
        match *self.count(die) {
            0 => return false,
            1 => self.glance.dice = self.glance.dice.without(DiceSet::of(die)),
            2 => self.glance.pairs = self.glance.pairs.without(DiceSet::of(die)),
            _ => {}
        }
        *self.count(die) -= 1;
        true
    }
}

struct Hands {
    dice: [Option<Die>; MAX_PLAYERS],
    /// The millisecond and the seat in one number, so that the least of them names both.
    arrivals: [u32; MAX_PLAYERS],
}

impl Hands {
    const IDLE: Hands = Hands { dice: [None; MAX_PLAYERS], arrivals: [u32::MAX; MAX_PLAYERS] };

    fn reach(&mut self, seat: usize, die: Die, arrival: u32) {
        self.dice[seat] = Some(die);
        self.arrivals[seat] = arrival * MAX_PLAYERS as u32 + seat as u32;
    }

    fn first_to_arrive(&self) -> Option<(usize, Die, u32)> {
        let first = self.arrivals.into_iter().fold(u32::MAX, u32::min);
        let seat = first as usize % MAX_PLAYERS;
        Some((seat, self.dice[seat]?, first / MAX_PLAYERS as u32))
    }
}
