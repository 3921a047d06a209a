//! What a box asks for. `Recipe` alone answers which dice may go in a slot.

use std::fmt;
use std::ops::Range;

use super::{Color, DiceSet, Die, Face, FaceSet, Link, Variant};

pub const MAX_SLOTS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Slot {
    /// `None` takes any color in play.
    pub color: Option<Color>,
    pub faces: FaceSet,
}

impl Slot {
    /// The one face that it asks for, if it takes no other.
    pub fn face(self) -> Option<Face> {
        self.faces.iter().next().filter(|_| self.faces.len() == 1)
    }

    /// The dice that fit, whatever its link may ask.
    fn dice(self) -> DiceSet {
        self.color.map_or(DiceSet::ALL, DiceSet::of_color) & DiceSet::of_faces(self.faces)
    }
}

/// Neighboring slots that one link joins. A slot with no link is a group of one.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Group {
    pub slots: Range<usize>,
    pub link: Option<Link>,
}

/// The faces of the well-placed dice in a box.
pub(super) type Placed = [Option<Face>; MAX_SLOTS];

/// What the slots of a box take, given the dice in it. Bots ask far more often than it changes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Openings {
    /// Empty for a slot that holds a die.
    pub accepts: [DiceSet; MAX_SLOTS],
    /// A bit for each slot without a die.
    pub free: u8,
    /// All of `accepts` together.
    pub wants: DiceSet,
    /// Those of `accepts` that are the only die to fit their slot.
    pub wants_exactly: DiceSet,
}

impl Openings {
    #[inline(always)]
    fn gather_wants(&mut self) {
        let alone = self.accepts.map(|dice| if dice.has_several() { DiceSet::EMPTY } else { dice });
        self.wants = self.accepts.into_iter().fold(DiceSet::EMPTY, |all, dice| all | dice);
        self.wants_exactly = alone.into_iter().fold(DiceSet::EMPTY, |all, dice| all | dice);
    }
}

/// The one to eight slots of a box, left to right.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Recipe {
    slots: Vec<Slot>,
    groups: Vec<Group>,
    /// For each slot, its place in `groups`.
    group_of: [u8; MAX_SLOTS],
    /// A bit for each slot that has a link.
    linked: u8,
    has_variants: bool,
    when_empty: Openings,
}

impl Recipe {
    /// `None` for a box that the rules do not allow: too few or too many slots, a link on a lone
    /// slot or on one with faces, several slots without one, or a group that no roll can fill.
    pub fn new(groups: impl IntoIterator<Item = (Vec<Slot>, Option<Link>)>) -> Option<Recipe> {
        let (group_of, when_empty) = Default::default();
        let mut recipe =
            Recipe { slots: Vec::new(), groups: Vec::new(), group_of, linked: 0, has_variants: false, when_empty };
        for (slots, link) in groups {
            let range = recipe.slots.len()..recipe.slots.len() + slots.len();
            let can_be_linked = slots.len() > 1 && slots.iter().all(|slot| slot.faces == FaceSet::ALL);
            if range.end > MAX_SLOTS || !link.map_or(slots.len() == 1, |_| can_be_linked) {
                return None;
            }
            for (at, (index, slot)) in range.clone().zip(&slots).enumerate() {
                let faces = link.map_or(FaceSet::ALL, |link| link.allows(&[None; MAX_SLOTS][..slots.len()], at));
                recipe.when_empty.accepts[index] =
                    Some(slot.dice() & DiceSet::of_faces(faces)).filter(|dice| !dice.is_empty())?;
                recipe.when_empty.free |= 1 << index;
                recipe.linked |= u8::from(link.is_some()) << index;
                recipe.group_of[index] = recipe.groups.len() as u8;
            }
            recipe.slots.extend(slots);
            recipe.groups.push(Group { slots: range, link });
        }
        recipe.when_empty.gather_wants();
        let has_variants = recipe.variants().next().is_some();
        recipe.has_variants = has_variants;
        (!recipe.slots.is_empty()).then_some(recipe)
    }

    pub fn slots(&self) -> &[Slot] {
        &self.slots
    }

    /// Left to right.
    pub fn groups(&self) -> &[Group] {
        &self.groups
    }

    pub fn group_of(&self, slot: usize) -> &Group {
        &self.groups[usize::from(self.group_of[slot])]
    }

    pub fn is_linked(&self, slot: usize) -> bool {
        self.linked & (1 << slot) != 0
    }

    /// One for each use.
    pub fn variants(&self) -> impl Iterator<Item = Variant> + '_ {
        let wild = self.slots.iter().filter(|slot| slot.color.is_none()).map(|_| Variant::WildColor);
        let sets = self.slots.iter().filter(|slot| slot.faces != FaceSet::ALL && slot.face().is_none());
        wild.chain(sets.map(|_| Variant::FaceSet)).chain(self.groups.iter().filter_map(|group| group.link?.variant()))
    }

    pub fn has_variants(&self) -> bool {
        self.has_variants
    }

    /// How many slots take `color` and no other.
    pub fn count(&self, color: Color) -> usize {
        self.slots.iter().filter(|slot| slot.color == Some(color)).count()
    }

    /// Dice that fill the box, with the lowest faces that do. Wild slots get the color `wild`.
    pub fn example(&self, wild: Color) -> Vec<Die> {
        self.example_with(wild, |_, faces| faces.iter().next())
    }

    /// The same, where `choose` picks each slot's face from those that it can have by then.
    pub fn example_with(&self, wild: Color, mut choose: impl FnMut(usize, FaceSet) -> Option<Face>) -> Vec<Die> {
        let (mut openings, mut placed) = (self.when_empty, Placed::default());
        let die = |(index, slot): (usize, &Slot)| {
            let faces = openings.accepts[index].faces();
            placed[index] = choose(index, faces).filter(|&face| faces.contains(face)).or(faces.iter().next());
            self.close(&mut openings, index, placed[index], || placed);
            Some(Die { color: slot.color.unwrap_or(wild), face: placed[index]? })
        };
        self.slots.iter().enumerate().filter_map(die).collect()
    }

    pub(super) fn when_empty(&self) -> Openings {
        self.when_empty
    }

    /// Accounts for a die in `slot`. A misplaced one has no `face` that counts.
    #[inline(always)]
    pub(super) fn close(
        &self,
        openings: &mut Openings,
        slot: usize,
        face: Option<Face>,
        placed: impl FnOnce() -> Placed,
    ) {
        openings.free &= !(1 << slot);
        openings.accepts[slot] = DiceSet::EMPTY;
        if let Some(face) = face.filter(|_| self.is_linked(slot)) {
            match self.group_of(slot) {
                Group { slots, link: Some(Link::Equal) } => {
                    openings.accepts[slots.clone()].iter_mut().for_each(|dice| *dice = *dice & DiceSet::of_face(face));
                }
                group => self.narrow(openings, group, &placed()),
            }
        }
        openings.gather_wants();
    }

    fn narrow(&self, openings: &mut Openings, group: &Group, placed: &Placed) {
        let (Some(link), faces) = (group.link, &placed[group.slots.clone()]) else { return };
        for (at, accepts) in openings.accepts[group.slots.clone()].iter_mut().enumerate() {
            if !accepts.is_empty() && faces[at].is_none() {
                *accepts = *accepts & DiceSet::of_faces(link.allows(faces, at));
            }
        }
    }
}

impl fmt::Display for Slot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.color.map_or('*', Color::letter))?;
        let pips: Vec<String> = self.faces.iter().map(|face| face.pips().to_string()).collect();
        match self.faces.as_range() {
            _ if self.faces == FaceSet::ALL => Ok(()),
            Some((lowest, highest)) if lowest < highest => write!(f, "{}-{}", lowest.pips(), highest.pips()),
            _ => f.write_str(&pips.join("/")),
        }
    }
}

/// As a design writes it: `R1 R=R G+G>=9`.
impl fmt::Display for Recipe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for group in &self.groups {
            let slots: Vec<String> = self.slots[group.slots.clone()].iter().map(Slot::to_string).collect();
            let space = if group.slots.start > 0 { " " } else { "" };
            write!(f, "{space}{}", slots.join(group.link.map_or("", Link::sign)))?;
            if let Some(Link::Sum(comparison, total)) = group.link {
                write!(f, "{}{total}", comparison.sign())?;
            }
        }
        Ok(())
    }
}

impl fmt::Debug for Recipe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "`{self}`")
    }
}
