//! The three properties of a tidy track, which can be read off the board.

use crate::game::{Group, Link, Recipe, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// This box has fewer slots than the one below it.
    Shrinks(usize),
    Repeats(usize, usize),
    /// The number of dice contributed both rises and falls.
    Wavers,
}

impl Flaw {
    /// To follow the track's name.
    pub fn text(self) -> String {
        match self {
            Flaw::Shrinks(stage) => format!("has fewer slots in box {} than in box {stage}", stage + 1),
            Flaw::Repeats(first, second) => format!("asks for the same in boxes {} and {}", first + 1, second + 1),
            Flaw::Wavers => "has contributions that both rise and fall".into(),
        }
    }
}

/// How many of a track's levels a worker can stand on at a roll. Where one track wins, the top is not among them.
pub fn rolling_levels(side: &Side, track: usize) -> usize {
    side.tracks()[track].height() + usize::from(side.tracks_to_win() > 1)
}

/// The first of each kind, in the order of `Flaw`.
pub fn flaws(side: &Side, index: usize) -> [Option<Flaw>; 3] {
    let track = &side.tracks()[index];
    let size = |stage: usize| track.stages()[stage].recipe.slots().len();
    let boxes: Vec<_> = track.stages().iter().map(|stage| meaning(&stage.recipe)).collect();
    let repeats =
        |second: usize| Some(Flaw::Repeats(boxes[..second].iter().position(|it| *it == boxes[second])?, second));
    let dice = || (0..rolling_levels(side, index)).map(|level| track.contribution(level).total());
    [
        (1..track.height()).find(|&stage| size(stage) < size(stage - 1)).map(Flaw::Shrinks),
        (1..track.height()).find_map(repeats),
        (!dice().is_sorted() && !dice().rev().is_sorted()).then_some(Flaw::Wavers),
    ]
}

/// The same for two boxes that differ only in an order that does not matter, as `R R6` and `R6 R` do.
pub fn meaning(recipe: &Recipe) -> Vec<String> {
    let describe = |group: &Group| {
        let mut slots: Vec<String> = recipe.slots()[group.slots.clone()].iter().map(ToString::to_string).collect();
        if !matches!(group.link, Some(Link::Rising | Link::Run)) {
            slots.sort();
        }
        format!("{slots:?}{:?}", group.link)
    };
    let mut groups: Vec<String> = recipe.groups().iter().map(describe).collect();
    groups.sort();
    groups
}
