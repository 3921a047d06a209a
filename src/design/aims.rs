//! What a design says about its own balance: the designer's aims, and what `tune` must leave alone.

use std::collections::HashSet;

use super::problem::Place;

/// What a target is set to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Limit {
    Amounts(Amounts),
    Shares(Shares),
    Share(Share),
    Switch(Switch),
}

/// The least and the most.
type Amounts = (f64, f64);
type Shares = (f64, f64);
type Share = f64;
type Switch = bool;

/// How a target is written, and explained.
pub struct AimKey {
    pub name: &'static str,
    /// Any value of its kind.
    pub kind: Limit,
    pub label: &'static str,
    pub example: &'static str,
    pub about: &'static str,
}

macro_rules! targets {
    (@any Share) => { 0.0 };
    (@any Switch) => { true };
    (@any $range:ident) => { (0.0, 0.0) };
    ($($aim:ident, $key:ident: $kind:ident = $example:literal, $label:literal, $about:literal;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize)]
        #[serde(rename_all = "snake_case")]
        pub enum Aim { $($aim,)* }

        /// A `[targets]` table. Each aim applies at every player count that it can be measured at.
        #[derive(Clone, Debug, Default, PartialEq)]
        pub struct Targets { $(#[doc = $about] pub $key: Option<$kind>,)* }

        impl Aim {
            pub const ALL: &[Aim] = &[$(Aim::$aim,)*];

            pub const fn key(self) -> AimKey {
                match self {
                    $(Aim::$aim => AimKey {
                        name: stringify!($key),
                        kind: Limit::$kind(targets!(@any $kind)),
                        label: $label,
                        example: $example,
                        about: $about,
                    },)*
                }
            }
        }

        impl Targets {
            pub fn from_fn(mut limit: impl FnMut(Aim) -> Option<Limit>) -> Targets {
                Targets { $($key: if let Some(Limit::$kind(value)) = limit(Aim::$aim) { Some(value) } else { None },)* }
            }

            fn stated(&self, aim: Aim) -> Option<Limit> {
                match aim { $(Aim::$aim => self.$key.map(Limit::$kind),)* }
            }
        }
    };
}

// `balance/targets/gauges.rs` says how each is measured.
targets! {
    Rounds, rounds: Amounts = "[6, 12]", "Rounds", "The lowest and highest median number of rounds.";
    Minutes, minutes: Amounts = "[10, 20]", "Minutes", "The shortest and longest estimated game.";
    MaxStalls, max_stalls: Share = "0.005", "Most games that stall", "The largest share of games that may stall.";
    Evenness, evenness: Share = "0.25", "Tracks win evenly, within",
        "How far a track's share of wins may be from even, as a fraction of even.";
    MaxTieBreaks, max_tie_breaks: Share = "0.25", "Most tie-breaks", "The largest share of games that may need the tie-break.";
    MaxOverflows, max_overflows: Share = "0.02", "Most scrap overflows",
        "The largest share of players whose scrap may outgrow the printed scrapyard.";
    Rising, rising: Switch = "true", "Upper boxes take longer",
        "The upper half of each track must hold a worker longer, per box, than its lower half.";
    ExpertEvenness, expert_evenness: Share = "0.25", "Among experts, tracks win evenly, within",
        "As evenness, with an expert in every seat.";
    RealChoice, real_choice: Share = "0.3", "Climbing evenly and specializing each win at least",
        "The least share of their contests that even climbers, and specialists, must win.";
    MaxRunaway, max_runaway: Share = "0.6", "The halfway leader runs away by at most",
        "How far the halfway leader's wins may lie on the way from a fair share to every game.";
    MaxShortages, max_shortages: Share = "0.2", "Most games that run short of dice",
        "The largest share of games in which the supply may fall short of a roll.";
    SoloWins, solo_wins: Shares = "[0.3, 0.7]", "Solo games won", "The lowest and highest share of games that a lone player wins.";
    Tidy, tidy: Switch = "true", "Tracks are tidy",
        "No box is smaller than the one below or the same as another, and no track's contributions both rise and fall.";
}

impl Targets {
    /// `None` for one that is left out, or turned off.
    pub fn limit(&self, aim: Aim) -> Option<Limit> {
        self.stated(aim).filter(|&limit| limit != Limit::Switch(false))
    }

    pub fn is_empty(&self) -> bool {
        Aim::ALL.iter().all(|&aim| self.limit(aim).is_none())
    }

    /// These, and `others` for the keys that these leave out.
    pub fn over(&self, others: &Targets) -> Targets {
        Targets::from_fn(|aim| self.stated(aim).or(others.stated(aim)))
    }
}

/// The sides, tracks and boxes marked `locked`. A lock holds for everything within it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Locks(pub HashSet<Place>);

impl Locks {
    pub fn side(&self, side: usize) -> bool {
        self.0.contains(&Place::Side(side))
    }

    pub fn track(&self, side: usize, track: usize) -> bool {
        self.side(side) || self.0.contains(&Place::Boxes(side, track))
    }

    pub fn stage(&self, side: usize, track: usize, stage: usize) -> bool {
        self.track(side, track) || self.0.contains(&Place::Box(side, track, stage))
    }
}
