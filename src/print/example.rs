//! The rules sheet's worked example: one round, played by the engine on the design's own boxes.

use minijinja::{Value, context};

use crate::game::{
    ByColor, Color, Die, Face, FaceSet, Game, Move, Player, Position, Recipe, Rules, Side, Spot, Target, Variant,
};

/// Saving up for a conversion may take earlier rounds, which the example does not show.
const MOST_ROUNDS: usize = 40;
const MOST_TRIES: usize = 24;
/// A dearer conversion could not be pictured, and takes long to save up for.
const HIGHEST_PRICE: u32 = 40;
/// A track that is more awkward than this makes a worse example than saved dice do.
const PLAIN: usize = 20;
const READER: usize = 0;

pub struct Example<'a> {
    pub side: &'a Side,
    pub track: usize,
    players: usize,
    /// This round's roll, in no order.
    pub pool: Vec<Die>,
    /// The reader's moves in this round's draft, in order.
    pub moves: Vec<(Die, Target)>,
    /// How many dice the draft adds to the scrapyard that the example is about.
    pub scrapped: u32,
    /// How many it had from earlier rounds.
    pub saved: u32,
    pub after_draft: Player,
    pub after_climb: Player,
    pub conversion: Option<Conversion>,
}

pub struct Conversion {
    pub die: Die,
    pub spot: Spot,
    pub rate: u32,
    /// Whether it fills its box.
    pub fills: bool,
}

/// What the example sets out to show. Not every design allows the first.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Story {
    ClimbThenConvert,
    /// The same, but for box 1 of this other track, whose dice the climb does not use up.
    ClimbThenConvertOn(usize),
    Convert,
    Climb,
    /// One die in the first box.
    Begin,
}

impl<'a> Example<'a> {
    /// Best is a round that needs nothing but its own roll.
    pub fn find(game: &'a Game) -> Option<Example<'a>> {
        let tracks = |side: &'a Side| (0..side.tracks().len()).map(move |track| (side, track));
        let mut tracks: Vec<_> = game.sides().iter().flat_map(tracks).collect();
        tracks.sort_by_cached_key(|&(side, track)| awkwardness(side, track));
        tracks.truncate(MOST_TRIES);
        let start = |side, players| Position::new(&game.table(side, players));
        let mut plain: Vec<_> = tracks.iter().filter(|&&(side, track)| awkwardness(side, track) < PLAIN).collect();
        // The rules say to play the first side first.
        plain.sort_by_key(|(side, _)| side.index());
        let from_one_roll = plain.into_iter().find_map(|&(side, track)| {
            let own = asks_for_face(side, track, 1).then_some(Story::ClimbThenConvert);
            let others = (0..side.tracks().len()).filter(|&other| other != track && asks_for_face(side, other, 0));
            let mut stories = own.into_iter().chain(others.map(Story::ClimbThenConvertOn));
            stories.find_map(|story| play(side, start(side, *game.players().end()), track, story, 1))
        });
        from_one_roll.or_else(|| {
            [Story::ClimbThenConvert, Story::Convert, Story::Climb, Story::Begin].into_iter().find_map(|story| {
                let mut tries =
                    tracks.iter().flat_map(|&track| game.players().rev().map(move |players| (track, players)));
                tries.find_map(|((side, track), players)| play(side, start(side, players), track, story, MOST_ROUNDS))
            })
        })
    }

    pub fn climbs(&self) -> bool {
        self.after_climb.level(self.track) > 0
    }

    /// The dice that the reader has put in a box by the end of the draft.
    pub fn dice_in(&self, stage: usize) -> impl Iterator<Item = Die> {
        let slots = self.side.tracks()[self.track].stages().get(stage).map_or(0, |stage| stage.recipe.slots().len());
        (0..slots).filter_map(move |slot| self.after_draft.die_at(Spot { track: self.track, stage, slot }))
    }

    /// The scrapyard that the example is about.
    pub fn scrap_color(&self) -> Color {
        self.conversion.as_ref().map_or(self.side.tracks()[self.track].color(), |conversion| conversion.die.color)
    }

    /// The track that the conversion is for.
    pub fn converting_track(&self) -> usize {
        self.conversion.as_ref().map_or(self.track, |conversion| conversion.spot.track)
    }

    /// The pool, less as many of the other players' dice as it takes to leave `count`.
    pub fn pool_of(&self, count: usize) -> Vec<Die> {
        let mut own: Vec<Die> = self.moves.iter().map(|&(die, _)| die).collect();
        let mut others = 0..count.saturating_sub(own.len());
        let is_shown = |die: &Die| match own.iter().position(|own| own == die) {
            Some(index) => own.swap_remove(index) == *die,
            None => others.next().is_some(),
        };
        self.pool.iter().copied().filter(is_shown).collect()
    }

    /// What the pictures show at `index` in that scrapyard.
    pub fn scrap_die(&self, index: usize) -> Die {
        Die { color: self.scrap_color(), face: useless_face(self.side, self.converting_track(), index) }
    }

    pub fn facts(&self, color_name: impl Fn(Color) -> String) -> Value {
        let die = |die: Die| context! { color => color_name(die.color), face => die.face.pips() };
        let conversion = self.conversion.as_ref();
        context! {
            side => self.side.name(),
            invention => self.side.tracks()[self.track].label(),
            color => color_name(self.side.tracks()[self.track].color()),
            players => self.players,
            fills => conversion.is_some_and(|conversion| conversion.fills),
            contributed => self.after_draft.contribution().total(),
            first_box => self.dice_in(0).map(die).collect::<Value>(),
            second_box => self.dice_in(1).map(die).collect::<Value>(),
            climbs => self.climbs(),
            scrap_color => color_name(self.scrap_color()),
            scrapped => self.scrapped,
            saved => self.saved,
            scrap => self.after_climb.scrap(self.scrap_color()),
            rate => conversion.map_or(self.after_climb.scrap_rate(), |conversion| conversion.rate),
            face => conversion.map_or(0, |conversion| conversion.die.face.pips()),
        }
    }
}

/// Lower is easier to follow: few slots, one color, no variant, and a face to convert for.
fn awkwardness(side: &Side, track: usize) -> usize {
    let track = &side.tracks()[track];
    let stages = || track.stages().iter().take(2);
    let recipes = || stages().map(|stage| &stage.recipe);
    let slots = || recipes().flat_map(Recipe::slots);
    let lacks = |lacking: bool, cost: usize| if lacking { cost } else { 0 };
    recipes().map(|recipe| 4 * recipe.slots().len().abs_diff(2)).sum::<usize>()
        + lacks(slots().any(|slot| slot.color != Some(track.color())), 20)
        + lacks(recipes().next_back().is_some_and(|recipe| recipe.slots().iter().all(|slot| slot.face().is_none())), 6)
        + lacks(recipes().flat_map(Recipe::groups).all(|group| group.link.is_none()), 2)
        + lacks(stages().any(|stage| stage.bonus.total() > 0 || stage.recipe.has_variants()), 10)
        + lacks(recipes().flat_map(Recipe::variants).any(|variant| variant == Variant::FaceSet), 10)
        + lacks(track.color() == Color::Yellow, 1)
}

/// Whether a die for this box can be worth the price of a conversion.
fn asks_for_face(side: &Side, track: usize, stage: usize) -> bool {
    let is_choosy = |recipe: &Recipe| recipe.slots().iter().any(|slot| slot.face().is_some()) && !recipe.has_variants();
    side.tracks()[track].stages().get(stage).is_some_and(|stage| is_choosy(&stage.recipe))
}

/// One of the faces that the first two boxes do not ask for, and that is therefore sensible to scrap.
fn useless_face(side: &Side, track: usize, index: usize) -> Face {
    let slots = || side.tracks()[track].stages().iter().take(2).flat_map(|stage| stage.recipe.slots());
    let is_asked_for = |face: Face| slots().any(|slot| slot.faces != FaceSet::ALL && slot.faces.contains(face));
    let useless: FaceSet = Face::ALL.into_iter().filter(|&face| !is_asked_for(face)).collect();
    useless.iter().nth((3 * index + index / 2) % (useless.len() as usize).max(1)).unwrap_or(Face::ALL[0])
}

/// A die for each slot of the story's boxes, bottom to top. The last is the one to convert for.
fn script(side: &Side, track: usize, story: Story) -> Option<Vec<(Die, Spot)>> {
    if let Story::ClimbThenConvertOn(other) = story {
        let mut both = script(side, track, Story::ClimbThenConvert)?;
        both.pop();
        both.extend(script(side, other, Story::Convert)?.pop());
        return Some(both);
    }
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
    if story == Story::Begin {
        script.truncate(1);
    }
    Some(script)
}

fn play(side: &Side, mut play: Position, track: usize, story: Story, most_rounds: usize) -> Option<Example<'_>> {
    let mut to_place = script(side, track, story)?;
    let to_convert = to_place.pop_if(|_| !matches!(story, Story::Climb | Story::Begin));
    let converting_track = to_convert.map_or(track, |(_, spot)| spot.track);
    // The other workers stay on Start, so the rate does too.
    let price = to_convert.map_or(0, |_| side.scrap_rate(0));
    if price > HIGHEST_PRICE {
        return None;
    }
    let scrap_color = to_convert.map_or(side.tracks()[track].color(), |(die, _)| die.color);
    for _ in 0..most_rounds {
        let coming = ByColor::from_fn(|color| play.demand()[color].min(play.supply(color)));
        let saved = play.players()[READER].scrap(scrap_color);
        let scraps = (saved..price)
            .map(|index| Die { color: scrap_color, face: useless_face(side, converting_track, index as usize) });
        let placings = to_place.iter().map(|&(die, spot)| (die, Target::Slot(spot)));
        let mut moves: Vec<_> = placings.chain(scraps.map(|die| (die, Target::Scrap))).collect();
        let wanted = |color: Color| moves.iter().filter(|(die, _)| die.color == color).count() as u32;
        let is_last = Color::ALL.into_iter().all(|color| wanted(color) <= coming[color]);
        if !is_last {
            let short = ByColor::from_fn(|color| wanted(color).saturating_sub(coming[color]).min(coming[color]));
            moves = Some(saving_up(moves, short, play.table().rules)).filter(|moves| !moves.is_empty())?;
        }
        let pool = draft(&mut play, &moves)?;
        let after_draft = play.players()[READER].clone();
        play.apply(Move::Resolve).ok()?;
        if is_last {
            let (after_climb, scrapped) = (play.players()[READER].clone(), after_draft.scrap(scrap_color) - saved);
            let mut conversion = None;
            if let Some((die, spot)) = to_convert {
                play.apply(Move::Convert { player: READER, die, spot }).ok()?;
                let fills = play.players()[READER].level(spot.track) > spot.stage;
                conversion = Some(Conversion { die, spot, rate: after_climb.scrap_rate(), fills });
            }
            let players = play.players().len();
            return Some(Example {
                side,
                track,
                players,
                pool,
                moves,
                scrapped,
                saved,
                after_draft,
                after_climb,
                conversion,
            });
        }
        to_place.retain(|&(_, spot)| moves.iter().all(|&(_, target)| target != Target::Slot(spot)));
        play.apply(Move::EndRound).ok()?;
        // A scrap limit can take back all that the round saved.
        if play.players()[READER].scrap(scrap_color) == saved
            && moves.iter().all(|&(_, target)| target == Target::Scrap)
        {
            return None;
        }
    }
    None
}

/// The moves worth making in an earlier round: scrap first, and box 1 left unfinished for the round that is shown.
fn saving_up(mut moves: Vec<(Die, Target)>, mut coming: ByColor<u32>, rules: Rules) -> Vec<(Die, Target)> {
    let in_first_box = |target: &Target| matches!(target, Target::Slot(spot) if spot.stage == 0);
    let closes_first_box = moves.iter().map(|&(_, target)| target).rfind(in_first_box);
    let keeps = |target: Target| {
        target == Target::Scrap || in_first_box(&target) && Some(target) != closes_first_box && !rules.clears_boxes()
    };
    let mut take = |color: Color| coming[color].checked_sub(1).map(|left| coming[color] = left).is_some();
    moves.sort_by_key(|&(_, target)| target != Target::Scrap);
    moves.into_iter().filter(|&(die, target)| keeps(target) && take(die.color)).collect()
}

/// Rolls the dice that the reader needs and plays them. The last player scraps the rest. Returns the roll.
fn draft(play: &mut Position, moves: &[(Die, Target)]) -> Option<Vec<Die>> {
    let mut faces =
        ByColor::from_fn(|color| moves.iter().filter(move |(die, _)| die.color == color).map(|(die, _)| die.face));
    let mut any_face = Face::ALL.into_iter().cycle().step_by(5);
    play.roll_all(|color| faces[color].next().or_else(|| any_face.next()).unwrap_or(Face::ALL[0])).ok()?;
    let mut pool: Vec<Die> = moves.iter().map(|&(die, _)| die).collect();
    for &(die, target) in moves {
        play.apply(Move::Place { player: READER, die, target }).ok()?;
        if matches!(target, Target::Slot(spot) if play.players()[READER].is_misplaced(spot)) {
            return None;
        }
    }
    while let Some(die) = play.pool().kinds().first() {
        play.apply(Move::Place { player: play.players().len() - 1, die, target: Target::Scrap }).ok()?;
        pool.push(die);
    }
    // Sorted dice would not look rolled.
    let mut shuffled: Vec<(usize, Die)> = pool.into_iter().enumerate().collect();
    shuffled.sort_by_key(|(index, _)| index * 23 % 37);
    Some(shuffled.into_iter().map(|(_, die)| die).collect())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::design::load::Loaded;

    #[test]
    fn every_die_that_the_shipped_example_shows_was_in_its_pool() {
        let game = Loaded::built_in().design.unwrap().game;
        let example = Example::find(&game).unwrap();
        assert!(example.climbs() && example.conversion.is_some() && example.side.index() == 0);
        let scrap =
            (0..example.after_draft.scrap(example.scrap_color())).map(|index| example.scrap_die(index as usize));
        let mut pool = example.pool_of(0);
        for die in example.dice_in(0).chain(example.dice_in(1)).chain(scrap) {
            pool.remove(pool.iter().position(|&rolled| rolled == die).unwrap());
        }
        assert_eq!((pool, example.saved), (Vec::new(), 0));
    }
}
