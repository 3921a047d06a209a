//! The rules sheet's worked example: one round, played by the engine on the design's own boxes.

use minijinja::{Value, context};

use crate::game::{ByColor, Color, Die, Face, Game, Move, Player, Position, Recipe, Side, Spot, Target};

/// Saving up for a conversion may take earlier rounds, which the example does not show.
const MOST_ROUNDS: usize = 40;
const MOST_TRIES: usize = 24;
const READER: usize = 0;

pub struct Example<'a> {
    pub side: &'a Side,
    pub track: usize,
    /// The reader's moves in this round's draft, in order.
    pub moves: Vec<(Die, Target)>,
    pub after_draft: Player,
    pub after_climb: Player,
    pub conversion: Option<Conversion>,
}

pub struct Conversion {
    pub die: Die,
    pub spot: Spot,
    pub rate: u32,
    pub after: Player,
}

/// What the example sets out to show. Not every design allows the first.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Story {
    ClimbThenConvert,
    Convert,
    Climb,
}

impl<'a> Example<'a> {
    pub fn find(game: &'a Game) -> Option<Example<'a>> {
        let tracks = |side: &'a Side| (0..side.tracks().len()).map(move |track| (side, track));
        let mut tracks: Vec<_> = game.sides().iter().flat_map(tracks).collect();
        tracks.sort_by_cached_key(|&(side, track)| awkwardness(side, track));
        [Story::ClimbThenConvert, Story::Convert, Story::Climb].into_iter().find_map(|story| {
            let mut tries = tracks
                .iter()
                .take(MOST_TRIES)
                .flat_map(|&track| game.players().rev().map(move |players| (track, players)));
            tries.find_map(|((side, track), players)| {
                play(side, Position::new(&game.table(side, players)), track, story)
            })
        })
    }

    pub fn climbs(&self) -> bool {
        self.after_climb.level(self.track) > 0
    }

    /// The dice that the reader has put in a box by the end of the draft.
    fn dice_in(&self, stage: usize) -> impl Iterator<Item = Die> {
        let slots = self.side.tracks()[self.track].stages().get(stage).map_or(0, |stage| stage.recipe.slots().len());
        (0..slots).filter_map(move |slot| self.after_draft.die_at(Spot { track: self.track, stage, slot }))
    }

    /// The scrapyard that the example is about.
    pub fn scrap_color(&self) -> Color {
        self.conversion.as_ref().map_or(self.side.tracks()[self.track].color(), |conversion| conversion.die.color)
    }

    /// What the pictures show on the die at `index` in that scrapyard.
    pub fn scrap_face(&self, index: usize) -> Face {
        useless_face(self.side, self.track, index)
    }

    pub fn facts(&self, color_name: impl Fn(Color) -> String) -> Value {
        let die = |die: Die| context! { color => color_name(die.color), face => die.face.pips() };
        let scrapped =
            self.moves.iter().filter(|(die, target)| *target == Target::Scrap && die.color == self.scrap_color());
        let conversion = self.conversion.as_ref();
        context! {
            side => self.side.name(),
            invention => self.side.tracks()[self.track].label(),
            first_box => self.dice_in(0).map(die).collect::<Value>(),
            second_box => self.dice_in(1).map(die).collect::<Value>(),
            climbs => self.climbs(),
            scrap_color => color_name(self.scrap_color()),
            scrapped => scrapped.count(),
            scrap => self.after_climb.scrap(self.scrap_color()),
            rate => conversion.map_or(self.after_climb.scrap_rate(), |conversion| conversion.rate),
            face => conversion.map_or(0, |conversion| conversion.die.face.pips()),
        }
    }
}

/// Lower is easier to follow: few slots, one color, and a face to convert for.
fn awkwardness(side: &Side, track: usize) -> usize {
    let track = &side.tracks()[track];
    let recipes = || track.stages().iter().take(2).map(|stage| &stage.recipe);
    let slots = || recipes().flat_map(Recipe::slots);
    let lacks = |lacking: bool, cost: usize| if lacking { cost } else { 0 };
    recipes().map(|recipe| 4 * recipe.slots().len().abs_diff(2)).sum::<usize>()
        + lacks(slots().any(|slot| slot.color != Some(track.color())), 20)
        + lacks(recipes().next_back().is_some_and(|recipe| recipe.slots().iter().all(|slot| slot.face().is_none())), 6)
        + lacks(recipes().flat_map(Recipe::groups).all(|group| group.link.is_none()), 2)
        + lacks(track.color() == Color::Yellow, 1)
}

/// One of the faces that the first two boxes do not ask for, and that is therefore sensible to scrap.
fn useless_face(side: &Side, track: usize, index: usize) -> Face {
    let slots = || side.tracks()[track].stages().iter().take(2).flat_map(|stage| stage.recipe.slots());
    let useless = Face::ALL.into_iter().filter(|&face| slots().all(|slot| slot.face() != Some(face)));
    useless.cycle().nth(3 * index + index / 2).unwrap_or(Face::ALL[0])
}

/// A die for each slot of the story's boxes, bottom to top. The last is the one to convert for.
fn script(side: &Side, track: usize, story: Story) -> Option<Vec<(Die, Spot)>> {
    let boxes = if story == Story::ClimbThenConvert { 2 } else { 1 };
    let mut script = Vec::new();
    for (stage, recipe) in side.tracks()[track].stages().get(..boxes)?.iter().map(|stage| &stage.recipe).enumerate() {
        let mut slots: Vec<usize> = (0..recipe.slots().len()).collect();
        slots.sort_by_key(|&slot| recipe.slots()[slot].face().is_some());
        let dice = recipe.example_with(side.tracks()[track].color(), |slot, _| {
            // A face that another slot of the box is waiting for would make a silly move.
            let mut faces =
                Face::ALL.into_iter().cycle().skip(4 + 2 * recipe.group_of(slot).slots.start + 3 * stage).take(6);
            faces.find(|&face| recipe.slots().iter().all(|slot| slot.face() != Some(face)))
        });
        script.extend(slots.into_iter().map(|slot| (dice[slot], Spot { track, stage, slot })));
    }
    Some(script)
}

fn play(side: &Side, mut play: Position, track: usize, story: Story) -> Option<Example<'_>> {
    let mut to_place = script(side, track, story)?;
    let to_convert = if story == Story::Climb { None } else { to_place.pop() };
    // The other workers stay on Start, so the rate does too.
    let price = to_convert.map_or(0, |_| side.scrap_rate(0));
    let scrap_color = to_convert.map_or(Color::Red, |(die, _)| die.color);
    for _ in 0..MOST_ROUNDS {
        let mut pool = ByColor::from_fn(|color| play.demand()[color].min(play.supply(color)));
        let unpaid = price.saturating_sub(play.players()[READER].scrap(scrap_color));
        let scraps = (0..unpaid as usize)
            .map(|index| (Die { color: scrap_color, face: useless_face(side, track, index) }, Target::Scrap));
        let mut moves: Vec<_> = to_place.iter().map(|&(die, spot)| (die, Target::Slot(spot))).chain(scraps).collect();
        let wanted = |color: Color| moves.iter().filter(|(die, _)| die.color == color).count() as u32;
        let is_last = Color::ALL.into_iter().all(|color| wanted(color) <= pool[color]);
        if !is_last {
            // Save up, scrap first, but leave box 1 unfinished for the round that is shown.
            let closes_first_box = to_place.iter().rfind(|(_, spot)| spot.stage == 0).map(|&(_, spot)| spot);
            let can_wait = |target: &Target| matches!(target, Target::Slot(spot) if spot.stage > 0 || Some(*spot) == closes_first_box);
            moves.reverse();
            moves.retain(|(die, target)| {
                !can_wait(target) && pool[die.color].checked_sub(1).map(|left| pool[die.color] = left).is_some()
            });
            if moves.is_empty() {
                return None;
            }
        }
        draft(&mut play, &moves)?;
        let after_draft = play.players()[READER].clone();
        play.apply(Move::Resolve).ok()?;
        if is_last {
            let after_climb = play.players()[READER].clone();
            let conversion = match to_convert {
                Some((die, spot)) => {
                    play.apply(Move::Convert { player: READER, die, spot }).ok()?;
                    Some(Conversion {
                        die,
                        spot,
                        rate: after_climb.scrap_rate(),
                        after: play.players()[READER].clone(),
                    })
                }
                None => None,
            };
            return Some(Example { side, track, moves, after_draft, after_climb, conversion });
        }
        to_place.retain(|&(_, spot)| moves.iter().all(|&(_, target)| target != Target::Slot(spot)));
        play.apply(Move::EndRound).ok()?;
        if play.ending().is_some() {
            return None;
        }
    }
    None
}

/// Rolls the dice that the reader needs and plays them. A rival scraps the rest.
fn draft(play: &mut Position, moves: &[(Die, Target)]) -> Option<()> {
    let mut faces =
        ByColor::from_fn(|color| moves.iter().filter(move |(die, _)| die.color == color).map(|(die, _)| die.face));
    play.roll_all(|color| faces[color].next().unwrap_or(Face::ALL[0])).ok()?;
    for &(die, target) in moves {
        play.apply(Move::Place { player: READER, die, target }).ok()?;
        if matches!(target, Target::Slot(spot) if play.players()[READER].is_misplaced(spot)) {
            return None;
        }
    }
    while let Some(die) = play.pool().kinds().first() {
        play.apply(Move::Place { player: play.players().len() - 1, die, target: Target::Scrap }).ok()?;
    }
    Some(())
}
