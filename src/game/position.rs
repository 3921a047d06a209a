//! A game in progress. Bots, people, the search for a win and the worked example all play through it.

use std::sync::Arc;

use super::{
    ByColor, Color, Die, Ending, Face, Foul, MAX_PLAYERS, Move, Phase, Player, Pool, Rules, Side, Spot, Target,
};

/// Everything that is agreed before a game begins.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    pub side: Arc<Side>,
    pub players: usize,
    pub dice_per_color: u32,
    pub rules: Rules,
    /// By seat, a place in `Side::head_starts`.
    pub head_starts: [Option<usize>; MAX_PLAYERS],
}

impl Table {
    /// The round by which a lone player must have won.
    pub fn solo_rounds(&self) -> Option<u32> {
        self.side.solo_rounds().filter(|_| self.players == 1)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    table: Table,
    players: Vec<Player>,
    supply: ByColor<u32>,
    unrolled: ByColor<u32>,
    pool: Pool,
    phase: Phase,
    round: u32,
    /// Whether this round has had neither dice in its pool nor a conversion.
    pub(super) idle: bool,
    ending: Option<Ending>,
}

impl Position {
    pub fn new(table: &Table) -> Position {
        let mut players = vec![Player::new(&table.side); table.players];
        let mut supply = ByColor::from_fn(|color| table.side.track_of(color).map_or(0, |_| table.dice_per_color));
        for (seat, player) in players.iter_mut().enumerate() {
            if let Some(start) = table.head_start(seat) {
                player.take_head_start(start, &mut supply);
            }
        }
        Position {
            table: table.clone(),
            players,
            supply,
            unrolled: ByColor::default(),
            pool: Pool::default(),
            phase: Phase::Contribute,
            round: 0,
            idle: false,
            ending: None,
        }
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    pub fn side(&self) -> &Side {
        &self.table.side
    }

    pub fn players(&self) -> &[Player] {
        &self.players
    }

    pub fn supply(&self, color: Color) -> u32 {
        self.supply[color]
    }

    /// The contributed dice that have yet to come to rest.
    pub fn unrolled(&self) -> ByColor<u32> {
        self.unrolled
    }

    pub fn pool(&self) -> &Pool {
        &self.pool
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// How many rounds have begun.
    pub fn round(&self) -> u32 {
        self.round
    }

    pub fn ending(&self) -> Option<&Ending> {
        self.ending.as_ref()
    }

    /// How many dice of each color the workers call for, whatever the supply holds.
    pub fn demand(&self) -> ByColor<u32> {
        let mut demand = ByColor::default();
        self.players.iter().for_each(|player| demand += player.contribution());
        demand
    }

    /// Whether every die has been taken and placed, so that the round can be resolved.
    pub fn is_drafted(&self) -> bool {
        self.phase == Phase::Draft && self.pool.is_empty() && self.players.iter().all(|player| player.hand.is_none())
    }

    /// Every move that `apply` accepts, except those that misplace or reroll a die.
    pub fn legal_moves(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        match self.phase {
            Phase::Contribute => moves.push(Move::Contribute),
            Phase::Roll => {
                let dice = self.unrolled.present().flat_map(|(color, _)| Face::ALL.map(|face| Die { color, face }));
                moves.extend(dice.map(Move::Roll));
            }
            Phase::Draft if self.is_drafted() => moves.push(Move::Resolve),
            Phase::Draft => (0..self.players.len()).for_each(|player| self.add_draft_moves(player, &mut moves)),
            Phase::Convert => {
                for (player, board) in self.players.iter().enumerate() {
                    for (spot, dice) in self.openings(player) {
                        moves.extend((dice & board.affordable()).iter().map(|die| Move::Convert { player, die, spot }));
                    }
                }
                moves.push(Move::EndRound);
            }
            Phase::Over => {}
        }
        moves
    }

    fn add_draft_moves(&self, player: usize, moves: &mut Vec<Move>) {
        let held = self.players[player].hand;
        for die in held.into_iter().chain(self.pool.kinds().iter().filter(|_| held.is_none())) {
            moves.extend(held.is_none().then_some(Move::Take { player, die }));
            let slots =
                self.openings(player).filter(|(_, dice)| dice.contains(die)).map(|(spot, _)| Target::Slot(spot));
            moves.extend(slots.chain([Target::Scrap]).map(|target| Move::Place { player, die, target }));
        }
    }

    fn openings(&self, player: usize) -> impl Iterator<Item = (Spot, super::DiceSet)> + '_ {
        (0..self.side().tracks().len()).flat_map(move |track| self.players[player].openings(track))
    }

    /// Inlined, so that a caller who knows the kind of move pays only for that kind.
    #[inline(always)]
    pub fn apply(&mut self, step: Move) -> Result<(), Foul> {
        match (self.phase, step) {
            (Phase::Contribute, Move::Contribute) => self.contribute(),
            (Phase::Roll, Move::Roll(die)) => self.roll(die)?,
            (Phase::Draft, Move::Reroll { die, face }) => {
                self.take_from_pool(die)?;
                self.pool.add(Die { face, ..die });
            }
            (Phase::Draft, Move::Take { player, die }) => {
                self.player(player)?.hand.map_or(Ok(()), |_| Err(Foul::HandFull))?;
                self.take_from_pool(die)?;
                self.players[player].hand = Some(die);
            }
            (Phase::Draft, Move::Place { player, die, target }) => self.place(player, die, target, true)?,
            (Phase::Draft, Move::Resolve) if self.is_drafted() => self.resolve(),
            (Phase::Convert, Move::Convert { player, die, spot }) => self.convert(player, die, spot)?,
            (Phase::Convert, Move::EndRound) => self.end_round(),
            _ => return Err(Foul::OutOfOrder),
        }
        Ok(())
    }

    /// Begins a round and rolls all of its dice, asking `face` what each shows.
    pub fn roll_all(&mut self, mut face: impl FnMut(Color) -> Face) -> Result<(), Foul> {
        self.apply(Move::Contribute)?;
        let mut colors = self.unrolled.present().flat_map(|(color, dice)| (0..dice).map(move |_| color));
        colors.try_for_each(|color| self.apply(Move::Roll(Die { color, face: face(color) })))
    }

    fn contribute(&mut self) {
        self.unrolled = self.supply.take(self.demand());
        self.idle = self.unrolled == ByColor::default();
        self.phase = if self.idle { Phase::Draft } else { Phase::Roll };
        self.round += 1;
    }

    #[inline(always)]
    fn roll(&mut self, die: Die) -> Result<(), Foul> {
        let left = self.unrolled[die.color].checked_sub(1).ok_or(Foul::NotContributed)?;
        self.unrolled[die.color] = left;
        self.pool.add(die);
        if left == 0 && self.unrolled == ByColor::default() {
            self.phase = Phase::Draft;
        }
        Ok(())
    }

    #[inline(always)]
    fn take_from_pool(&mut self, die: Die) -> Result<(), Foul> {
        self.pool.kinds().contains(die).then(|| self.pool.remove(die)).ok_or(Foul::NotInPool)
    }

    /// Without `may_fit`, the die counts as misplaced whatever it shows. Only the search asks for that.
    #[inline(always)]
    pub(super) fn place(&mut self, player: usize, die: Die, target: Target, may_fit: bool) -> Result<(), Foul> {
        let held = self.player(player)?.hand;
        let fits = match target {
            Target::Slot(spot) => self.fits(player, die, spot)?,
            Target::Scrap => true,
        };
        match held {
            None => self.take_from_pool(die)?,
            Some(held) if held == die => self.players[player].hand = None,
            Some(_) => return Err(Foul::HandFull),
        }
        match target {
            Target::Slot(spot) => self.players[player].put(die, spot, fits && may_fit),
            Target::Scrap => self.players[player].scrap[die.color] += 1,
        }
        Ok(())
    }

    fn resolve(&mut self) {
        self.players.iter_mut().for_each(|player| player.resolve(&mut self.supply));
        self.phase = Phase::Convert;
    }

    fn convert(&mut self, player: usize, die: Die, spot: Spot) -> Result<(), Foul> {
        let fits = self.fits(player, die, spot)?;
        let player = &mut self.players[player];
        let rate = player.scrap_rate();
        let left = player.scrap[die.color].checked_sub(rate).ok_or(Foul::TooLittleScrap)?;
        if !fits {
            return Err(Foul::IllegalConversion);
        }
        player.scrap[die.color] = left;
        self.supply[die.color] += rate - 1;
        player.put(die, spot, true);
        player.climb(spot.track, &mut self.supply);
        self.idle = false;
        Ok(())
    }

    fn end_round(&mut self) {
        let rules = self.table.rules;
        if rules != Rules::default() {
            self.players.iter_mut().for_each(|player| player.tidy_up(rules, &mut self.supply));
        }
        let qualified = || self.players.iter().enumerate().filter(|(_, player)| player.has_reached_goal());
        self.ending = match qualified().map(|(_, player)| player.boxes_to_climb()).min() {
            Some(best) => Some(Ending::Won {
                winners: qualified()
                    .filter(|(_, player)| player.boxes_to_climb() == best)
                    .map(|(index, _)| index)
                    .collect(),
                qualified: qualified().count(),
            }),
            None if self.idle || rules.last_round() == Some(self.round) => Some(Ending::Stalled),
            None => (self.table.solo_rounds() == Some(self.round)).then_some(Ending::Lost),
        };
        self.phase = if self.ending.is_some() { Phase::Over } else { Phase::Contribute };
    }

    #[inline(always)]
    fn player(&self, player: usize) -> Result<&Player, Foul> {
        self.players.get(player).ok_or(Foul::NoSuchPlayer)
    }

    /// Whether the die is legal on a spot, which must exist and be free.
    #[inline(always)]
    fn fits(&self, player: usize, die: Die, spot: Spot) -> Result<bool, Foul> {
        let board = self.player(player)?;
        if spot.track < Color::ALL.len() && spot.slot < super::MAX_SLOTS && board.accepts(spot).contains(die) {
            return Ok(true);
        }
        let stage = self.side().tracks().get(spot.track).and_then(|track| track.stages().get(spot.stage));
        stage.and_then(|stage| stage.recipe.slots().get(spot.slot)).ok_or(Foul::NoSuchSlot)?;
        board.die_at(spot).map_or(Ok(false), |_| Err(Foul::SlotTaken))
    }
}
