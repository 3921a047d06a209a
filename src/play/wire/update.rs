//! What the page is told after each move.

use serde::Serialize;

use crate::play::view::{DieView, SlotAt, TableView};

/// What has happened, and what the person can do next.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Update {
    pub steps: Vec<PlayStep>,
    /// Before a roll, it is the round to come.
    pub round: u32,
    pub heading: String,
    pub words: Words,
    pub prompt: Prompt,
    pub reaches: Vec<Reach>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PlayStep {
    pub cue: Cue,
    /// Whose step it is, unless it is everyone's.
    pub seat: Option<usize>,
    pub heading: String,
    pub words: Option<Words>,
    /// The table after it.
    pub view: TableView,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Cue {
    Roll,
    Take,
    /// The person took the die that a bot was reaching for.
    Snatch,
    Refuse,
    Place,
    /// Misplaced dice are pointed out.
    Mistake,
    Check,
    Climb,
    Convert,
    Tidy,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Words {
    pub caption: String,
    /// What to say instead in someone's first round.
    pub lesson: Option<Lesson>,
}

/// With the lights on, and with them off.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Lesson {
    pub lit: String,
    pub unlit: String,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Prompt {
    Roll,
    /// `fitting` are the pieces in the pool that have a legal slot.
    Take {
        fitting: Vec<u32>,
    },
    Place {
        piece: u32,
        places: Vec<FreePlace>,
    },
    Convert {
        offers: Vec<Offer>,
    },
    Over {
        result: GameResult,
    },
}

/// A free slot or, with no spot, a track's scrapyard.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct FreePlace {
    pub spot: Option<SlotAt>,
    pub track: usize,
    pub label: String,
    pub is_legal: bool,
}

/// The dice that scrap can buy for a slot. Those that would play alike are listed once.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Offer {
    pub spot: SlotAt,
    pub label: String,
    pub dice: Vec<DieView>,
}

/// A bot's hand on its way to where a piece lies, or lay.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Reach {
    pub seat: usize,
    pub piece: u32,
    pub since: u32,
    pub arrival: u32,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GameResult {
    pub you_won: bool,
    pub headline: String,
    pub reason: String,
    /// Best first.
    pub rows: Vec<ResultRow>,
    /// In the format of `simulate --log`.
    pub log: String,
    pub log_name: String,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ResultRow {
    pub name: String,
    pub won: bool,
    pub levels: Vec<usize>,
    /// The fewest boxes that would have reached the goal.
    pub short: usize,
    #[serde(flatten)]
    pub deeds: Deeds,
}

/// Counts of dice, over a whole game.
#[derive(Clone, Copy, Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Deeds {
    pub taken: u32,
    pub misplaced: u32,
    pub converted: u32,
}
