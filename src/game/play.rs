//! A game in progress. A round is `roll`, `place` until the pool is empty, `resolve`, any
//! number of `convert`s, then `end_round`.

use super::{ByColor, Color, Die, Face, Player, Side};

/// Room for this many dice saves most games from growing the pool.
const USUAL_POOL: usize = 64;

/// A slot on a board. All three count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Spot {
    pub track: usize,
    pub stage: usize,
    pub slot: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Slot(Spot),
    /// A die in the wrong scrapyard ends up in the right one, so all are one target.
    Scrap,
}

/// A move that cannot be made at all. Misplacing a die is not one: it is a move with a cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Foul {
    OutOfOrder,
    NotInPool,
    NoSuchSlot,
    SlotTaken,
    TooLittleScrap,
    IllegalConversion,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    /// `qualified` players reached the goal; `winners` are those left by the tie-break.
    Won {
        winners: Vec<usize>,
        qualified: usize,
    },
    Stalled,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    Roll,
    Draft,
    Convert,
    Over,
}

#[derive(Clone, Debug)]
pub struct Play<'a> {
    side: &'a Side,
    players: Vec<Player<'a>>,
    supply: ByColor<u32>,
    pool: Vec<Die>,
    phase: Phase,
    /// Whether this round has had neither dice in its pool nor a conversion.
    idle: bool,
}

impl<'a> Play<'a> {
    pub fn new(side: &'a Side, players: usize, dice_per_color: u32) -> Self {
        Play {
            side,
            players: vec![Player::new(side); players],
            supply: ByColor::from_fn(|color| side.track_of(color).map_or(0, |_| dice_per_color)),
            pool: Vec::with_capacity(USUAL_POOL),
            phase: Phase::Roll,
            idle: false,
        }
    }

    pub fn side(&self) -> &'a Side {
        self.side
    }

    pub fn players(&self) -> &[Player<'a>] {
        &self.players
    }

    pub fn supply(&self, color: Color) -> u32 {
        self.supply[color]
    }

    /// The dice not yet taken, in no particular order.
    pub fn pool(&self) -> &[Die] {
        &self.pool
    }

    /// How many dice of each color the workers call for, whatever the supply holds.
    pub fn demand(&self) -> ByColor<u32> {
        let mut demand = ByColor::default();
        for (index, track) in self.side.tracks().iter().enumerate() {
            demand[track.color()] = self.players.iter().map(|player| track.contribution(player.level(index))).sum();
        }
        demand
    }

    /// Moves the contributions into the pool, asking `face` what each die shows.
    pub fn roll(&mut self, mut face: impl FnMut(Color) -> Face) -> Result<(), Foul> {
        self.expect(Phase::Roll)?;
        let demand = self.demand();
        for color in Color::ALL {
            let dice = demand[color].min(self.supply[color]);
            self.supply[color] -= dice;
            self.pool.extend((0..dice).map(|_| Die { color, face: face(color) }));
        }
        self.idle = self.pool.is_empty();
        self.phase = Phase::Draft;
        Ok(())
    }

    /// Takes a die from the pool and places it. Says whether it was placed legally.
    #[inline(always)]
    pub fn place(&mut self, player: usize, die: Die, target: Target) -> Result<bool, Foul> {
        self.expect(Phase::Draft)?;
        let in_pool = self.pool.iter().position(|&other| other == die).ok_or(Foul::NotInPool)?;
        let legal = match target {
            Target::Scrap => {
                *self.players[player].scrapyard(die.color) += 1;
                true
            }
            Target::Slot(spot) => {
                self.expect_free(player, spot)?;
                self.players[player].put(die, spot)
            }
        };
        self.pool.swap_remove(in_pool);
        Ok(legal)
    }

    /// Ends the draft: misplaced dice go to the scrapyards, then workers climb.
    pub fn resolve(&mut self) -> Result<(), Foul> {
        self.expect(Phase::Draft)?;
        if !self.pool.is_empty() {
            return Err(Foul::OutOfOrder);
        }
        for player in &mut self.players {
            player.resolve(&mut self.supply);
        }
        self.phase = Phase::Convert;
        Ok(())
    }

    /// Pays the scrap rate for `die`, places it, and climbs if that fills the box.
    pub fn convert(&mut self, player: usize, die: Die, spot: Spot) -> Result<(), Foul> {
        self.expect(Phase::Convert)?;
        self.expect_free(player, spot)?;
        let player = &mut self.players[player];
        let rate = player.scrap_rate();
        if player.scrap(die.color) < rate {
            return Err(Foul::TooLittleScrap);
        }
        if !player.accepts(spot).contains(die) {
            return Err(Foul::IllegalConversion);
        }
        *player.scrapyard(die.color) -= rate;
        self.supply[die.color] += rate - 1;
        player.put(die, spot);
        player.climb(spot.track, &mut self.supply);
        self.idle = false;
        Ok(())
    }

    /// Checks for a win or a stall. With neither, the next round may be rolled.
    pub fn end_round(&mut self) -> Result<Option<Ending>, Foul> {
        self.expect(Phase::Convert)?;
        let qualified = || self.players.iter().enumerate().filter(|(_, player)| player.has_reached_goal());
        let ending = match qualified().map(|(_, player)| player.standing()).max() {
            Some(best) => Some(Ending::Won {
                winners: qualified().filter(|(_, player)| player.standing() == best).map(|(index, _)| index).collect(),
                qualified: qualified().count(),
            }),
            None => self.idle.then_some(Ending::Stalled),
        };
        self.phase = if ending.is_some() { Phase::Over } else { Phase::Roll };
        Ok(ending)
    }

    fn expect(&self, phase: Phase) -> Result<(), Foul> {
        if self.phase == phase { Ok(()) } else { Err(Foul::OutOfOrder) }
    }

    #[inline(always)]
    fn expect_free(&self, player: usize, spot: Spot) -> Result<(), Foul> {
        let stage = self.side.tracks().get(spot.track).and_then(|track| track.stages().get(spot.stage));
        stage.and_then(|stage| stage.recipe.slots().get(spot.slot)).ok_or(Foul::NoSuchSlot)?;
        self.players[player].die_at(spot).map_or(Ok(()), |_| Err(Foul::SlotTaken))
    }
}
