//! What the page and a game say to each other. The page draws what it is told, and decides nothing.

mod record;
mod update;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

pub use record::*;
pub use update::*;

use super::view::TableView;
use crate::print::pages::wire::Board;

/// `table` is a number that the page makes up each time that it starts or resumes a game.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", content = "body", rename_all = "snake_case")]
pub enum PlayRequest {
    /// Sets the table nearest to `wish` that the newest sound design allows.
    Start {
        table: u32,
        wish: Seating,
    },
    Resume {
        table: u32,
        record: GameRecord,
    },
    /// `number` is how many moves the page's record has before this one.
    Act {
        table: u32,
        number: usize,
        timed: TimedAction,
    },
    Rules {
        table: u32,
    },
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", content = "body", rename_all = "snake_case")]
pub enum PlayReply {
    Start {
        record: GameRecord,
        opening: Opening,
    },
    Resume(Opening),
    Act(Update),
    Rules(RulesSheet),
    /// The table is not as the page left it. The page resumes its record, and asks again.
    Forgotten,
}

/// All that the page needs to show a game.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Opening {
    pub title: String,
    /// A BCP 47 tag.
    pub language: String,
    /// The page's own words, by their keys under `[play_page]`.
    pub labels: BTreeMap<String, String>,
    pub choices: TableChoices,
    /// The person comes first.
    pub seats: Vec<SeatName>,
    pub art: TableArt,
    /// The milliseconds that an unhurried player is taken to need for a die.
    pub turn: u32,
    /// How far the draft had got at the last move.
    pub millisecond: u32,
    pub view: TableView,
    pub update: Update,
}

/// What else may be chosen, on the side that is set.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TableChoices {
    pub sides: Vec<TableChoice>,
    /// No bots at all is a solo game.
    pub bots: Vec<TableChoice>,
    pub strategies: Vec<TableChoice>,
    pub speeds: Vec<TableChoice>,
    pub head_starts: Vec<TableChoice>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TableChoice {
    /// As in a `Seating`, and empty for none.
    pub value: String,
    pub label: String,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SeatName {
    pub name: String,
    pub strategy: String,
    /// What its board is called.
    pub board: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TableArt {
    pub board: Board,
    /// The board, in SVG.
    pub picture: String,
    /// The address of a picture, as the medal and the symbols are.
    pub worker: String,
    pub medal: String,
    /// By track.
    pub looks: Vec<DieLook>,
    /// Whether the bots reach with the workshop's mechanical claws.
    pub has_claws: bool,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct DieLook {
    /// As in a `DieView`.
    pub color: String,
    /// The color in the design's words.
    pub name: String,
    /// What a die is called, by its face from 1.
    pub faces: Vec<String>,
    pub paint: String,
    /// The paint of the pips.
    pub pips: String,
    pub symbol: String,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RulesSheet {
    /// The sheet as it prints, in SVG.
    pub picture: Option<String>,
    /// Its words, for a small screen and for those who cannot see it.
    pub blocks: Vec<RulesBlock>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RulesBlock {
    pub kind: RulesBlockKind,
    pub runs: Vec<RulesRun>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum RulesBlockKind {
    Heading,
    Subheading,
    Paragraph,
    Bullet,
    Note,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RulesRun {
    pub text: String,
    pub is_bold: bool,
}
