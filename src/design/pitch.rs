//! What a design tells a publisher.

use super::{OwnPicture, Text};

/// The designer's own copy for the sell sheet. The template supplies what is missing, where it can.
#[derive(Default)]
pub struct Pitch {
    pub hook: Option<Text>,
    pub overview: Option<Text>,
    pub points: Vec<Text>,
    pub age: Option<i64>,
    /// The shortest and longest game.
    pub minutes: Option<(i64, i64)>,
    pub contact: Vec<Text>,
    pub playtests: Vec<Text>,
    pub category: Option<Text>,
    pub photo: Option<OwnPicture>,
    pub link: Option<Link>,
}

/// A web page.
pub struct Link {
    /// In full, and in ASCII.
    pub address: String,
    /// As a reader would type it.
    pub shown: Text,
}
