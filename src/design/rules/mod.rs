//! From a game as its designer wrote it to a checked `Game`, with what is wrong put into words.

mod head_start;
mod notation;
mod setup;
mod supply;
mod track;
mod winnability;

pub use head_start::HeadStartSetup;
pub use notation::{NotationError, parse_dice};
pub use setup::{GameSetup, MAX_SIDES, SideSetup};
pub use track::{Contribution, TrackSetup};
pub use winnability::winnability;

use super::Named;
use crate::game::Unfinished;

impl Named for Unfinished {
    const NAMES: &[&str] = &["stay", "scrap", "return"];
    const ALL: &[Unfinished] = &[Unfinished::Stay, Unfinished::Scrap, Unfinished::Return];
}
