//! What the page and a game say to each other. The page draws what it is told, and decides nothing.

use serde::{Deserialize, Serialize};

use super::view::{DieView, SlotAt, TableView};

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", content = "body", rename_all = "snake_case")]
pub enum PlayRequest {
    Choices,
    Start(Seating),
    /// `millisecond` counts from the start of this round's draft.
    Act {
        game: u32,
        millisecond: u32,
        action: PlayAction,
    },
    Log(u32),
    Rules,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", content = "body", rename_all = "snake_case")]
pub enum PlayReply {
    Choices(TableChoices),
    Start(Started),
    Act(Update),
    Log { name: String, text: String },
    Rules(Vec<RulesPicture>),
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TableChoices {
    pub sides: Vec<SideChoice>,
    pub strategies: Vec<String>,
    pub speeds: Vec<SpeedChoice>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SideChoice {
    pub name: String,
    /// How many bots may join. None at all is a solo game.
    pub bots: Vec<usize>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SpeedChoice {
    pub name: String,
    pub seconds: f64,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Seating {
    pub side: usize,
    pub bots: usize,
    /// Without one, the bots have different strategies.
    pub strategy: Option<String>,
    pub speed: String,
    pub seed: u32,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Started {
    pub game: u32,
    /// The person comes first.
    pub seats: Vec<SeatName>,
    /// By track.
    pub looks: Vec<DieLook>,
    /// The milliseconds that an unhurried player is taken to need for a die.
    pub turn: u32,
    pub view: TableView,
    pub update: Update,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SeatName {
    pub name: String,
    pub description: String,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct DieLook {
    pub color: String,
    /// The color of the pips.
    pub pips: String,
    /// The outline of the color's symbol, from -1 to 1.
    pub symbol: String,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RulesPicture {
    pub svg: String,
    /// Its words, for those who cannot see it.
    pub text: String,
}

/// One that comes too late, such as taking a die after the draft, does nothing.
#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum PlayAction {
    Roll,
    /// Only lets the time pass.
    Wait,
    Take {
        piece: u32,
    },
    /// With no spot, the die is scrapped. A careful player is stopped from misplacing it.
    Place {
        spot: Option<SlotAt>,
        careful: bool,
    },
    /// `choice` is one of the dice of that spot's offer.
    Convert {
        spot: SlotAt,
        choice: usize,
    },
    /// Converts no more in this round.
    Pass,
}

/// What has happened, and what the person can do next.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Update {
    pub steps: Vec<PlayStep>,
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
    pub lesson: Option<String>,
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
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ResultRow {
    pub name: String,
    pub won: bool,
    pub levels: Vec<usize>,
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
