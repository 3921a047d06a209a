//! A game with loaded dice. Whoever chooses the rolls can choose each face after deciding where the
//! die goes, so only colors matter: every die is rolled as a 1, and turned when it is needed.

use std::ops::Deref;
use std::rc::Rc;

use crate::game::{ByColor, Color, DiceSet, Die, Face, Foul, Move, Position, Spot, Table, Target};

const AS_ROLLED: Face = Face::ALL[0];

/// One or more moves, with the faces left out.
#[derive(Clone, Copy, Debug)]
pub enum Step {
    Roll,
    Put(usize, Spot, Color),
    /// Misplaces a die on purpose: a plugged box lets dice be stored in the box above.
    Plug(usize, Spot, Color),
    Scrap(usize, Color),
    Resolve,
    Convert(usize, Spot, Color),
    EndRound,
}

#[derive(Clone)]
pub struct LoadedDice {
    position: Position,
    /// By track and box, dice that fill it. Always using these keeps every other slot of it fillable.
    examples: Rc<Vec<Vec<Vec<Die>>>>,
    /// Whether a die has been counted as misplaced though no face of its color would be. Other
    /// faces beside it, or an earlier moment, might allow that, so it cannot be ruled out.
    pub is_doubtful: bool,
}

impl Deref for LoadedDice {
    type Target = Position;

    fn deref(&self) -> &Position {
        &self.position
    }
}

impl LoadedDice {
    pub fn new(table: &Table) -> LoadedDice {
        let tracks = table.side.tracks().iter();
        let examples =
            tracks.map(|track| track.stages().iter().map(|stage| stage.recipe.example(track.color())).collect());
        LoadedDice { position: Position::new(table), examples: Rc::new(examples.collect()), is_doubtful: false }
    }

    pub fn in_pool(&self) -> ByColor<u32> {
        ByColor::from_fn(|color| self.pool().count(Die { color, face: AS_ROLLED }))
    }

    /// The free slots of a track's open box, with their colors.
    pub fn openings(&self, player: usize, track: usize) -> impl Iterator<Item = (Spot, Option<Color>)> + '_ {
        self.players()[player]
            .openings(track)
            .map(|(spot, _)| (spot, self.side().recipe(spot).slots()[spot.slot].color))
    }

    pub fn make(&mut self, step: Step) -> Result<(), Foul> {
        let fitting = |spot: Spot, color| Die { color, face: self.examples[spot.track][spot.stage][spot.slot].face };
        let (player, die, target) = match step {
            Step::Roll => return self.position.roll_all(|_| AS_ROLLED),
            Step::Resolve => return self.position.apply(Move::Resolve),
            Step::EndRound => return self.position.apply(Move::EndRound),
            Step::Convert(player, spot, color) => {
                return self.position.apply(Move::Convert { player, die: fitting(spot, color), spot });
            }
            Step::Put(player, spot, color) => (player, fitting(spot, color), Target::Slot(spot)),
            Step::Scrap(player, color) => (player, Die { color, face: AS_ROLLED }, Target::Scrap),
            Step::Plug(player, spot, color) => match self.wrong_die(player, spot, color) {
                Some(die) => (player, die, Target::Slot(spot)),
                None => {
                    self.is_doubtful = true;
                    return self.position.place(player, Die { color, face: AS_ROLLED }, Target::Slot(spot), false);
                }
            },
        };
        self.position.apply(Move::Reroll { die: Die { face: AS_ROLLED, ..die }, face: die.face })?;
        self.position.apply(Move::Place { player, die, target })
    }

    pub fn wrong_die(&self, player: usize, spot: Spot, color: Color) -> Option<Die> {
        DiceSet::of_color(color).without(self.players()[player].accepts(spot)).first()
    }
}
