//! One game with a person in it: makes their moves, and runs the bots between them.

use super::YOU;
use super::remark::{Objection, Remark};
use super::story::Story;
use super::view::{TableView, Whereabouts};
use super::wire::{Cue, PlayAction, Reach, TimedAction};
use crate::balance::log::Log;
use crate::balance::race::Race;
use crate::game::{Die, Foul, Move, Phase, Player, Position, Spot, Target};

pub struct Sitting {
    race: Race,
    log: Log,
    pub story: Story,
    /// How many the person has made.
    pub moves: usize,
    /// That of the last move, if it was in this round's draft.
    pub millisecond: u32,
}

impl Sitting {
    pub fn new(race: Race) -> Sitting {
        let (log, story) = (Log::new(race.position().side(), 1), Story::new(race.position()));
        Sitting { race, log, story, moves: 0, millisecond: 0 }
    }

    pub fn position(&self) -> &Position {
        self.race.position()
    }

    pub fn race(&self) -> &Race {
        &self.race
    }

    pub fn view(&self) -> &TableView {
        &self.story.view
    }

    /// The rounds that have ended.
    pub fn log(&self) -> String {
        String::from_utf8_lossy(&self.log.bytes).into()
    }

    pub fn act(&mut self, TimedAction { millisecond, action }: TimedAction) -> Result<(), Foul> {
        self.moves += 1;
        if self.position().phase() == Phase::Draft {
            self.millisecond = millisecond;
            self.race.advance_to(millisecond, &mut (&mut self.log, &mut self.story))?;
        }
        match (self.position().phase(), action, self.you().hand()) {
            (Phase::Contribute, PlayAction::Roll, _) => {
                self.race.roll(&mut (&mut self.log, &mut self.story))?;
                self.millisecond = 0;
                self.story.rolled(self.race.position());
            }
            (Phase::Draft, PlayAction::Take { piece }, None) => self.take(piece)?,
            (Phase::Draft, PlayAction::Place { spot, careful }, Some(die)) => {
                self.place(die, spot.map(Spot::from), careful)?;
            }
            (Phase::Convert, PlayAction::Convert { spot, choice }, _) => {
                let (spot, offers) = (spot.into(), self.offers());
                let offer = offers.iter().find(|offer| offer.0 == spot);
                let die = *offer.and_then(|(_, dice)| dice.get(choice)).ok_or(Foul::IllegalConversion)?;
                self.apply(Move::Convert { player: YOU, die, spot })?;
            }
            (Phase::Convert, PlayAction::Pass, _) => self.end_round()?,
            _ => {}
        }
        self.go_on()
    }

    /// Plays whatever needs nothing of the person.
    fn go_on(&mut self) -> Result<(), Foul> {
        if self.position().is_drafted() {
            self.apply(Move::Resolve)?;
            if self.position().round() == 1 && self.offers().is_empty() {
                self.story.tell(Cue::Tidy, None, Remark::CannotConvert { rate: self.you().scrap_rate() });
            }
        }
        if self.position().phase() == Phase::Convert && self.offers().is_empty() {
            self.end_round()?;
        }
        Ok(())
    }

    pub fn you(&self) -> &Player {
        &self.position().players()[YOU]
    }

    fn apply(&mut self, step: Move) -> Result<(), Foul> {
        self.race.apply(step, &mut (&mut self.log, &mut self.story))
    }

    fn take(&mut self, id: u32) -> Result<(), Foul> {
        let Some(piece) = self.view().at(Whereabouts::Pool).find(|piece| piece.id == id).copied() else {
            self.story.tell(Cue::Refuse, Some(YOU), Remark::TooLate);
            return Ok(());
        };
        let is_only_one = self.position().pool().count(piece.die) == 1;
        let rival = self.reaches().into_iter().find(|reach| reach.piece == id && is_only_one);
        self.apply(Move::Take { player: YOU, die: piece.die })?;
        self.story.taken(piece, rival.map(|reach| reach.seat));
        Ok(())
    }

    fn place(&mut self, die: Die, spot: Option<Spot>, careful: bool) -> Result<(), Foul> {
        let is_mistake =
            |&spot: &Spot| self.free_spots().any(|free| free == spot) && !self.you().accepts(spot).contains(die);
        if let Some(spot) = spot.filter(|spot| careful && is_mistake(spot)) {
            self.story.tell(Cue::Refuse, Some(YOU), Remark::Objection(Objection::to(self.you(), die, spot)));
            return Ok(());
        }
        self.apply(Move::Place { player: YOU, die, target: spot.map_or(Target::Scrap, Target::Slot) })
    }

    fn end_round(&mut self) -> Result<(), Foul> {
        self.race.bots_convert(&mut (&mut self.log, &mut self.story))?;
        self.apply(Move::EndRound)
    }

    pub fn free_spots(&self) -> impl Iterator<Item = Spot> {
        self.position().side().spots().filter(|&spot| self.you().die_at(spot).is_none())
    }

    /// The person's legal conversions, by spot. A face matters only in a linked slot.
    pub fn offers(&self) -> Vec<(Spot, Vec<Die>)> {
        let mut offers: Vec<(Spot, Vec<Die>)> = Vec::new();
        for step in self.position().legal_moves() {
            let Move::Convert { player: YOU, die, spot } = step else { continue };
            let is_linked = self.position().side().recipe(spot).is_linked(spot.slot);
            match offers.last_mut().filter(|(last, _)| *last == spot) {
                Some((_, dice)) if is_linked || dice.iter().all(|other| other.color != die.color) => dice.push(die),
                Some(_) => {}
                None => offers.push((spot, vec![die])),
            }
        }
        offers
    }

    pub fn reaches(&self) -> Vec<Reach> {
        let reach = |seat| {
            let grasp = self.race.grasp(seat)?;
            let piece = self.view().in_pool(grasp.die).or_else(|| self.story.last_taken.get(&grasp.die).copied())?;
            Some(Reach { seat, piece, since: grasp.since, arrival: grasp.arrival })
        };
        (0..self.position().players().len()).filter_map(reach).collect()
    }
}
