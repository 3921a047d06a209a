//! The pictures that a design puts in place of ours.

use super::OwnPicture;
use crate::game::ByColor;

#[derive(Default)]
pub struct OwnArt {
    pub ornament: Ornament,
    pub worker: Option<OwnPicture>,
    pub medal: Option<OwnPicture>,
    pub background: Option<OwnPicture>,
    pub cover: Option<OwnPicture>,
    pub symbols: ByColor<Option<OwnPicture>>,
}

#[derive(Default)]
pub enum Ornament {
    /// Gears and hazard stripes.
    #[default]
    BuiltIn,
    None,
    Own(OwnPicture),
}
