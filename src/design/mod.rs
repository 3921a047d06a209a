//! A checked game, with everything else that its file says about how to print and pitch it.

mod aims;
mod art;
mod credits;
pub mod difference;
pub mod edit;
mod emblem;
pub mod load;
mod own_picture;
mod paper;
mod pitch;
mod playtest;
mod print;
pub mod problem;
pub mod project;
pub mod prose;
pub mod rules;
pub mod spreadsheet;
mod templates;
mod text;
pub mod versions;

use std::collections::HashMap;

pub use aims::*;
pub use art::*;
pub use credits::Credits;
pub use emblem::Emblem;
pub use own_picture::OwnPicture;
pub use paper::{Paper, PaperError};
pub use pitch::*;
pub use playtest::{Pace, Playtest};
pub use print::{Format, Layout, Named, PrintChoices, PrintOptions};
pub use templates::*;
pub use text::{Emphasis, Text};

use crate::design::problem::Place;
use crate::game::{Game, Side};
use crate::graphics::font::Fonts;
use crate::graphics::theme::Palette;

pub struct Design {
    pub game: Game,
    pub credits: Credits,
    /// The side of a die, in millimeters.
    pub die_size: f64,
    pub palette: Palette,
    pub fonts: Fonts,
    pub logo: Option<OwnPicture>,
    pub art: OwnArt,
    /// By `Side::index` and track, for the tracks that chose one.
    pub illustrations: HashMap<(usize, usize), Illustration>,
    pub templates: Templates,
    pub print: PrintChoices,
    pub pitch: Pitch,
    /// Those for every side. `targets_for` has what holds for one.
    pub targets: Targets,
    /// Each side's own, by `Side::index`.
    pub side_targets: Vec<Targets>,
    pub pace: Pace,
    pub playtests: Vec<Playtest>,
    pub locks: Locks,
    /// Labels as typed, where that has a soft hyphen or a line break.
    pub typed: HashMap<Place, String>,
}

#[derive(Clone)]
pub enum Illustration {
    Emblem(Emblem),
    Picture(OwnPicture),
}

impl Design {
    pub fn targets_for(&self, side: &Side) -> Targets {
        self.side_targets[side.index()].over(&self.targets)
    }

    pub fn illustration(&self, side: &Side, track: usize) -> Illustration {
        let chosen = self.illustrations.get(&(side.index(), track)).cloned();
        chosen.unwrap_or_else(|| Illustration::Emblem(Emblem::suited_to(&side.tracks()[track], &self.art.ornament)))
    }
}
