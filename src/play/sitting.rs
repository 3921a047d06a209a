//! One game with a person in it: makes their moves, runs the bots between them, and asks for the next.

use super::story::Story;
use super::view::{TableView, Whereabouts};
use super::wire::{Cue, FreePlace, Offer, PlayAction, Prompt, Reach, Update, Words};
use super::{YOU, result, words};
use crate::balance::log::Log;
use crate::balance::race::Race;
use crate::game::{DiceSet, Die, Foul, Move, Phase, Player, Position, Spot, Target};

pub struct Sitting {
    race: Race,
    log: Log,
    story: Story,
}

impl Sitting {
    pub fn new(race: Race) -> Sitting {
        Sitting { log: Log::new(race.position().side(), 1), story: Story::new(race.position()), race }
    }

    pub fn position(&self) -> &Position {
        self.race.position()
    }

    pub fn view(&self) -> &TableView {
        &self.story.view
    }

    /// The rounds that have ended.
    pub fn log(&self) -> String {
        String::from_utf8_lossy(&self.log.bytes).into()
    }

    pub fn act(&mut self, millisecond: u32, action: PlayAction) -> Result<Update, Foul> {
        if self.position().phase() == Phase::Draft {
            self.race.advance_to(millisecond, &mut (&mut self.log, &mut self.story))?;
        }
        match (self.position().phase(), action, self.you().hand()) {
            (Phase::Contribute, PlayAction::Roll, _) => {
                self.race.roll(&mut (&mut self.log, &mut self.story))?;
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
        self.go_on()?;
        Ok(self.update())
    }

    /// Plays whatever needs nothing of the person.
    fn go_on(&mut self) -> Result<(), Foul> {
        if self.position().is_drafted() {
            self.apply(Move::Resolve)?;
            if self.position().round() == 1 && self.offers().is_empty() {
                self.story.tell(Cue::Tidy, None, words::convert(self.race.position(), false));
            }
        }
        if self.position().phase() == Phase::Convert && self.offers().is_empty() {
            self.end_round()?;
        }
        Ok(())
    }

    fn you(&self) -> &Player {
        &self.position().players()[YOU]
    }

    fn apply(&mut self, step: Move) -> Result<(), Foul> {
        self.race.apply(step, &mut (&mut self.log, &mut self.story))
    }

    fn take(&mut self, id: u32) -> Result<(), Foul> {
        let Some(piece) = self.view().at(Whereabouts::Pool).find(|piece| piece.id == id).copied() else {
            self.story.tell(Cue::Refuse, Some(YOU), words::too_late());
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
            self.story.tell(Cue::Refuse, Some(YOU), words::objection(&self.race.position().players()[YOU], die, spot));
            return Ok(());
        }
        self.apply(Move::Place { player: YOU, die, target: spot.map_or(Target::Scrap, Target::Slot) })
    }

    fn end_round(&mut self) -> Result<(), Foul> {
        self.race.bots_convert(&mut (&mut self.log, &mut self.story))?;
        self.apply(Move::EndRound)
    }

    fn free_spots(&self) -> impl Iterator<Item = Spot> {
        self.position().side().spots().filter(|&spot| self.you().die_at(spot).is_none())
    }

    /// The person's legal conversions, by spot. A face matters only in a linked slot.
    fn offers(&self) -> Vec<(Spot, Vec<Die>)> {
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

    fn reaches(&self) -> Vec<Reach> {
        let reach = |seat| {
            let grasp = self.race.grasp(seat)?;
            let piece = self.view().in_pool(grasp.die).or_else(|| self.story.last_taken.get(&grasp.die).copied())?;
            Some(Reach { seat, piece, since: grasp.since, arrival: grasp.arrival })
        };
        (0..self.position().players().len()).filter_map(reach).collect()
    }

    pub fn update(&mut self) -> Update {
        let (prompt, words) = self.prompt();
        let round = self.position().round() + u32::from(matches!(prompt, Prompt::Roll));
        let heading = words::heading(self.position().table(), round);
        Update { steps: std::mem::take(&mut self.story.steps), heading, words, prompt, reaches: self.reaches() }
    }

    fn prompt(&self) -> (Prompt, Words) {
        let (position, side) = (self.position(), self.position().side());
        if let Some(ending) = position.ending() {
            let result = result::result(position, ending, &self.story.deeds);
            return (Prompt::Over { result }, words::plain("The game is over."));
        }
        let wanted = (0..side.tracks().len()).fold(DiceSet::EMPTY, |all, track| all | self.you().wants(track));
        match (position.phase(), self.view().at(Whereabouts::Hand { seat: YOU }).next()) {
            (Phase::Draft, Some(held)) => (
                Prompt::Place { piece: held.id, places: self.places(held.die) },
                words::place(position, held.die, wanted.contains(held.die)),
            ),
            (Phase::Draft, None) => {
                let pool = self.view().at(Whereabouts::Pool);
                let fitting: Vec<u32> = pool.filter(|piece| wanted.contains(piece.die)).map(|piece| piece.id).collect();
                let words = words::take(position, !fitting.is_empty());
                (Prompt::Take { fitting }, words)
            }
            (Phase::Convert, _) => {
                let offer = |(spot, dice): (Spot, Vec<Die>)| Offer {
                    spot: spot.into(),
                    label: format!("Convert for {}", words::slot_label(side, spot)),
                    dice: dice.into_iter().map(Die::into).collect(),
                };
                (
                    Prompt::Convert { offers: self.offers().into_iter().map(offer).collect() },
                    words::convert(position, true),
                )
            }
            _ => (Prompt::Roll, words::before_roll(position)),
        }
    }

    fn places(&self, die: Die) -> Vec<FreePlace> {
        let side = self.position().side();
        let slot = |spot: Spot| FreePlace {
            spot: Some(spot.into()),
            track: spot.track,
            label: words::slot_label(side, spot),
            is_legal: self.you().accepts(spot).contains(die),
        };
        let scrapyards = side.tracks().iter().map(|track| track.color()).enumerate().map(|(track, color)| FreePlace {
            spot: None,
            track,
            label: format!("{color} scrapyard"),
            is_legal: color == die.color,
        });
        self.free_spots().map(slot).chain(scrapyards).collect()
    }
}
