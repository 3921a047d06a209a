//! What there is to say about a step of a game, in no language yet.

use crate::game::{Color, Die, FaceSet, Player, Spot};

/// A list has seats, each with how many dice or boxes.
pub enum Remark {
    Rolled {
        dice: usize,
        is_short: bool,
    },
    SnatchedFrom(usize),
    TooLate,
    Objection(Objection),
    Misplaced(Vec<(usize, usize)>),
    Checked {
        any_misplaced: bool,
    },
    NobodyClimbs,
    /// The first climb of a round is the one that is explained.
    YouClimb {
        track: usize,
        stage: usize,
        is_first: bool,
    },
    BotsClimb {
        bots: Vec<(usize, usize)>,
        is_first: bool,
    },
    Bonuses(Vec<(usize, usize)>),
    CannotConvert {
        rate: u32,
    },
    Converts {
        seat: usize,
        rate: u32,
        die: Die,
    },
    Tidied,
}

/// Why a die is not legal on a free spot.
pub enum Objection {
    FillFirst { stage: usize },
    Climbed,
    Color(Color),
    Faces { faces: FaceSet, is_linked: bool },
}

impl Objection {
    pub fn to(player: &Player, die: Die, spot: Spot) -> Objection {
        let recipe = player.side().recipe(spot);
        match (player.open_box(spot.track), recipe.slots()[spot.slot].color) {
            (Some(stage), _) if stage < spot.stage => Objection::FillFirst { stage },
            (open, _) if open != Some(spot.stage) => Objection::Climbed,
            (_, Some(color)) if color != die.color => Objection::Color(color),
            _ => Objection::Faces { faces: player.accepts(spot).faces(), is_linked: recipe.is_linked(spot.slot) },
        }
    }
}
