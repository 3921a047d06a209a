//! A box's slots as the page shows and changes them.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::Notice;
use crate::game::{Color, Comparison, Face, FaceSet, Link, MAX_SLOTS, Recipe, Slot};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SlotOutline {
    /// `None` for any color.
    color: Option<&'static str>,
    /// Empty for any face.
    faces: Vec<u8>,
    link: Option<LinkOutline>,
    /// Whether its link joins it to the slot on its left.
    is_joined: bool,
    /// Where it ends up if it is moved to the left, and to the right.
    lands: (Option<usize>, Option<usize>),
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LinkOutline {
    kind: LinkKind,
    total: Option<u8>,
    /// The least and the most that its dice can add up to.
    totals: (u8, u8),
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum LinkKind {
    Equal,
    Different,
    Rising,
    Run,
    Total,
    AtLeast,
    AtMost,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum SlotChange {
    Color {
        color: Option<String>,
    },
    /// In place of those that it had.
    Face {
        face: u8,
    },
    /// Adds the face to those that it takes, or drops it.
    ToggleFace {
        face: u8,
    },
    AnyFace,
    /// Puts a copy of the slot to its right.
    Add,
    Remove,
    /// Linked slots move together, and others move past all of them.
    Move {
        is_to_right: bool,
    },
    /// Links the slot to the one on its left.
    Join,
    Split,
    Link {
        link: LinkKind,
        total: Option<u8>,
    },
}

impl SlotOutline {
    pub fn all(recipe: &Recipe) -> Vec<SlotOutline> {
        let outline = |(index, slot): (usize, &Slot)| {
            let group = recipe.group_of(index);
            let lands = |is_to_right| Some(Swap::new(recipe, index, is_to_right)?.destination(index));
            SlotOutline {
                color: slot.color.map(Color::name),
                faces: slot.faces.iter().filter(|_| slot.faces != FaceSet::ALL).map(Face::pips).collect(),
                link: group.link.map(|link| LinkOutline::new(link, group.slots.len())),
                is_joined: index > group.slots.start,
                lands: (lands(false), lands(true)),
            }
        };
        recipe.slots().iter().enumerate().map(outline).collect()
    }
}

impl LinkOutline {
    fn new(link: Link, dice: usize) -> LinkOutline {
        let (kind, total) = match link {
            Link::Equal => (LinkKind::Equal, None),
            Link::Different => (LinkKind::Different, None),
            Link::Rising => (LinkKind::Rising, None),
            Link::Run => (LinkKind::Run, None),
            Link::Sum(Comparison::Exactly, total) => (LinkKind::Total, Some(total)),
            Link::Sum(Comparison::AtLeast, total) => (LinkKind::AtLeast, Some(total)),
            Link::Sum(Comparison::AtMost, total) => (LinkKind::AtMost, Some(total)),
        };
        LinkOutline { kind, total, totals: totals(dice) }
    }
}

impl LinkKind {
    fn link(self, total: u8) -> Link {
        match self {
            LinkKind::Equal => Link::Equal,
            LinkKind::Different => Link::Different,
            LinkKind::Rising => Link::Rising,
            LinkKind::Run => Link::Run,
            LinkKind::Total => Link::Sum(Comparison::Exactly, total),
            LinkKind::AtLeast => Link::Sum(Comparison::AtLeast, total),
            LinkKind::AtMost => Link::Sum(Comparison::AtMost, total),
        }
    }
}

fn totals(dice: usize) -> (u8, u8) {
    (dice as u8, (dice * Face::ALL.len()) as u8)
}

/// A slot, with what it has of its group.
#[derive(Clone, Copy)]
struct Cell {
    slot: Slot,
    link: Option<Link>,
    is_joined: bool,
}

fn cells(recipe: &Recipe) -> Vec<Cell> {
    let cell = |(index, &slot): (usize, &Slot)| {
        let group = recipe.group_of(index);
        Cell { slot, link: group.link, is_joined: index > group.slots.start }
    };
    recipe.slots().iter().enumerate().map(cell).collect()
}

/// Linked slots lose their faces, a lone one loses its link, and a total stays within reach.
fn recipe_of(cells: &[Cell]) -> Option<Recipe> {
    Recipe::new(cells.chunk_by(|_, next| next.is_joined).map(|group| {
        if let [only] = group {
            return (vec![only.slot], None);
        }
        let (least, most) = totals(group.len());
        let link = match group.iter().find_map(|cell| cell.link).unwrap_or(Link::Equal) {
            Link::Sum(comparison, total) => Link::Sum(comparison, total.clamp(least, most)),
            link => link,
        };
        (group.iter().map(|cell| Slot { faces: FaceSet::ALL, ..cell.slot }).collect(), Some(link))
    }))
}

pub fn mapped(recipe: &Recipe, map: impl Fn(Slot) -> Slot) -> Option<Recipe> {
    recipe_of(&cells(recipe).into_iter().map(|cell| Cell { slot: map(cell.slot), ..cell }).collect::<Vec<_>>())
}

pub fn changed(recipe: &Recipe, index: usize, change: SlotChange) -> Result<Recipe, Notice> {
    let mut cells = cells(recipe);
    let cell = cells.get_mut(index).ok_or_else(|| Notice::missing("slot"))?;
    let group = recipe.group_of(index).slots.clone();
    let numbered = |face| Face::new(face).ok_or_else(|| Notice::missing("face"));
    match change {
        SlotChange::Color { color } => {
            let named = |name: String| Color::from_name(&name).ok_or_else(|| Notice::missing("color"));
            cell.slot.color = color.map(named).transpose()?;
        }
        SlotChange::Face { face } => cell.slot.faces = toggled(FaceSet::ALL, numbered(face)?),
        SlotChange::ToggleFace { face } => cell.slot.faces = toggled(cell.slot.faces, numbered(face)?),
        SlotChange::AnyFace => cell.slot.faces = FaceSet::ALL,
        SlotChange::Join | SlotChange::Split => cell.is_joined = matches!(change, SlotChange::Join),
        SlotChange::Add => {
            let copy = Cell { is_joined: cell.link.is_some(), ..*cell };
            cells.insert(index + 1, copy);
        }
        SlotChange::Remove => {
            let gone = cells.remove(index);
            cells.iter_mut().skip(index).take(1).for_each(|next| next.is_joined &= gone.is_joined);
        }
        SlotChange::Move { is_to_right } => {
            Swap::new(recipe, index, is_to_right).ok_or_else(|| Notice::missing("slot"))?.make(&mut cells);
        }
        SlotChange::Link { link, total } => {
            let (least, most) = totals(group.len());
            let link = link.link(total.unwrap_or(least.midpoint(most)));
            cells[group].iter_mut().for_each(|cell| cell.link = Some(link));
        }
    }
    if !(1..=MAX_SLOTS).contains(&cells.len()) {
        return Err(Notice::new(format!("a box has from 1 to {MAX_SLOTS} slots"), "add or remove a box instead"));
    }
    let too_many = || Notice::new("no roll could fill that, since a die has only six faces", "link fewer slots");
    recipe_of(&cells).ok_or_else(too_many)
}

/// The first face to be chosen replaces "any", and the last to be dropped brings it back.
fn toggled(faces: FaceSet, face: Face) -> FaceSet {
    let chosen = if faces == FaceSet::ALL { FaceSet::EMPTY } else { faces };
    let toggled = Face::ALL.into_iter().filter(|&other| chosen.contains(other) != (other == face)).collect();
    if toggled == FaceSet::EMPTY { FaceSet::ALL } else { toggled }
}

/// Two runs of slots, side by side, that change places.
struct Swap {
    left: Range<usize>,
    right: Range<usize>,
    is_within_group: bool,
}

impl Swap {
    fn new(recipe: &Recipe, slot: usize, is_to_right: bool) -> Option<Swap> {
        let right = Some(slot + usize::from(is_to_right)).filter(|&right| right < recipe.slots().len())?;
        let left = right.checked_sub(1)?;
        let [left_group, right_group] = [left, right].map(|slot| recipe.group_of(slot).slots.clone());
        Some(if left_group == right_group {
            Swap { left: left..right, right: right..right + 1, is_within_group: true }
        } else {
            Swap { left: left_group, right: right_group, is_within_group: false }
        })
    }

    fn destination(&self, slot: usize) -> usize {
        if self.left.contains(&slot) { slot + self.right.len() } else { slot - self.left.len() }
    }

    fn make(&self, cells: &mut [Cell]) {
        let both = &mut cells[self.left.start..self.right.end];
        if let (true, [left, right]) = (self.is_within_group, &mut *both) {
            std::mem::swap(&mut left.slot, &mut right.slot);
        } else {
            both.rotate_left(self.left.len());
        }
    }
}
