//! What an edit to a box must respect, so that the track still reads as its designer's.

use super::tweak::{Knob, Tweak};
use crate::balance::tidy::flaws;
use crate::game::{Face, Link, Recipe, Side, Slot, Track};

/// What the exact faces of a box make together.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Pattern {
    None,
    One,
    /// `R2 R3 R4`
    Run,
    /// `R6 R6`
    Set,
    Scatter,
}

pub fn exact_faces(recipe: &Recipe) -> Vec<Face> {
    recipe.slots().iter().filter_map(|slot| slot.face()).collect()
}

pub fn pattern(recipe: &Recipe) -> Pattern {
    let faces = exact_faces(recipe);
    let steps_by = |step: i8| faces.windows(2).all(|pair| pair[1].pips() as i8 - pair[0].pips() as i8 == step);
    match faces.len() {
        0 => Pattern::None,
        1 => Pattern::One,
        _ if steps_by(0) => Pattern::Set,
        _ if steps_by(1) || steps_by(-1) => Pattern::Run,
        _ => Pattern::Scatter,
    }
}

/// In about the worth of a die.
pub fn hardness(setting: &Tweak) -> f64 {
    let [size, rarity, _] = setting.traits();
    size + 0.7 * rarity
}

/// Whether a box is plainly easier than the one below, and by more than the designer made it. Each pair is the
/// `hardness` of the lower box and the upper.
pub fn eases_off(designed: [f64; 2], edited: [f64; 2]) -> bool {
    edited[0] - edited[1] > (designed[0] - designed[1]).max(0.25) + 1e-6
}

/// What would be wrong with `new` in place of `old`, to follow "would".
pub fn offense(old: &Recipe, new: &Recipe, track: &Track) -> Option<&'static str> {
    let recipes = || track.stages().iter().map(|stage| &stage.recipe);
    let has = |wanted: Pattern| recipes().any(|recipe| pattern(recipe) == wanted);
    let links = |recipe: &Recipe| recipe.groups().iter().filter_map(|group| group.link).collect::<Vec<Link>>();
    let is_kept = |link: &Link| links(new).iter().any(|other| other.sign() == link.sign());
    let count =
        |recipe: &Recipe, belongs: &dyn Fn(&Slot) -> bool| recipe.slots().iter().filter(|slot| belongs(slot)).count();
    let outdoes =
        |belongs: &dyn Fn(&Slot) -> bool| recipes().all(|recipe| count(new, belongs) > count(recipe, belongs));
    let own = Some(track.color());
    let is_at_home = match pattern(new) {
        Pattern::None | Pattern::One => true,
        Pattern::Set => has(Pattern::Set) || has(Pattern::Scatter) || !has(Pattern::Run),
        other => has(other),
    };
    match pattern(old) {
        Pattern::Run if pattern(new) != Pattern::Run => Some("break a run"),
        Pattern::Set if pattern(new) != Pattern::Set => Some("break a set"),
        _ if !links(old).iter().all(is_kept) => Some("lose its link"),
        _ if !is_at_home => Some("have faces in a pattern that the track does not use"),
        _ if outdoes(&|slot| slot.color != own) || outdoes(&|slot| slot.color.is_some() && slot.color != own) => {
            Some("have more dice of other colors than any on its track")
        }
        _ if new.count(track.color()) == 0 && old.count(track.color()) > 0 => Some("have no die of its track's color"),
        _ => None,
    }
}

/// All that is wrong with an edited side, each as a clause.
pub fn offenses(designed: &Side, edited: &Side) -> Vec<String> {
    let mut found = Vec::new();
    for (index, (old, new)) in designed.tracks().iter().zip(edited.tracks()).enumerate() {
        for (number, (before, after)) in (1..).zip(old.stages().iter().zip(new.stages())) {
            let wrong = offense(&before.recipe, &after.recipe, old);
            found.extend(
                wrong.map(|wrong| format!("box {number} of {}, as {}, would {wrong}", old.label(), after.recipe)),
            );
        }
        let pair = |side, upper: usize| {
            [upper - 1, upper].map(|stage| hardness(&Knob::Box { track: index, stage }.setting(side)))
        };
        let easier = (1..old.height()).filter(|&upper| eases_off(pair(designed, upper), pair(edited, upper)));
        found.extend(
            easier.map(|below| format!("box {} of {} would be easier than box {below}", below + 1, old.label())),
        );
        let new_flaws =
            flaws(edited, index).into_iter().zip(flaws(designed, index)).filter(|(_, before)| before.is_none());
        found.extend(
            new_flaws.filter_map(|(flaw, _)| Some(format!("{} would be a track that {}", old.label(), flaw?.text()))),
        );
    }
    found
}
