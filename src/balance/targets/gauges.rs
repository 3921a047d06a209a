//! Each target's figure: whose games it comes from, how it is worded, and what to try when it is missed.

use serde::Serialize;

use crate::balance::stats::{Estimate, Histogram};
use crate::balance::tally::{Lengths, MINUTES_A_TICK, Tally, TrackTally};
use crate::balance::tip::{self, Tip};
use crate::balance::wording::Notation;
use crate::design::{Aim, Limit};

/// What a finding is about, in the order in which they are told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Topic {
    FewGames,
    Stalls,
    Rounds,
    Minutes,
    Solo,
    Evenness,
    ExpertEvenness,
    Rising,
    Tidy,
    Bottleneck,
    TieBreaks,
    Overflows,
    Leader,
    Strategy,
    Shortages,
    Speed,
}

/// The games that a figure comes from.
#[derive(Clone, Copy, PartialEq)]
pub enum Among {
    Mix,
    /// Those of the mix that have two players or more.
    Rivals,
    /// Those of them that are a fair contest between even climbers and specialists.
    Duels,
    Solo,
    Experts,
}

#[derive(Clone, Copy)]
pub enum Figure {
    /// The median of the games that were won, and what a count of 1 stands for.
    Length(fn(&Lengths) -> &Histogram, f64),
    /// It is told how many dice a scrapyard holds.
    Share(fn(&Tally, Option<u32>) -> Option<Estimate>),
    /// For each track with at least this many boxes.
    ByTrack(usize, fn(&TrackTally) -> Option<Estimate>),
    /// How many of the tidy properties each track lacks, which takes no games.
    Flaws,
}

#[derive(Clone, Copy)]
pub enum Remedy {
    /// For a figure that is too low, and one that is too high.
    Either(Tip, Tip),
    Always(Tip),
    Length,
    Stalls,
    EvenOut,
    HardenTheTop,
    Tidy,
}

/// In its words, `{color}` and `{track}` stand for a track, and `#` for a figure or a range.
pub struct Gauge {
    pub topic: Topic,
    pub among: Among,
    pub figure: Figure,
    /// The range that a target of one number allows, given the numbers of players and of tracks.
    pub range: fn(f64, f64, f64) -> (f64, f64),
    /// What is best, if anything is, for a designer who sets no target.
    pub ideal: Option<Limit>,
    pub notation: Notation,
    /// `#` is the range. `@` is the target's own number.
    pub label: &'static str,
    pub statement: &'static str,
    /// What an edit raises or lowers.
    pub subject: &'static str,
    pub unmeasured: &'static str,
    pub remedy: Remedy,
}

/// A share of the mix's games that should be small.
const AT_MOST: Gauge = Gauge {
    topic: Topic::Stalls,
    among: Among::Mix,
    figure: Figure::Share(|games, _| Estimate::share(games.stalls(), games.games())),
    range: |most, _, _| (0.0, most),
    ideal: Some(Limit::Share(0.0)),
    notation: Notation::ExactPercent,
    label: "at most @ stalls",
    statement: "# of games stall",
    subject: "the share of games that stall",
    unmeasured: "no game was won",
    remedy: Remedy::Stalls,
};

pub fn gauge(aim: Aim) -> Gauge {
    match aim {
        Aim::Rounds => Gauge {
            topic: Topic::Rounds,
            figure: Figure::Length(|lengths| &lengths.rounds, 1.0),
            ideal: None,
            notation: Notation::Of("round"),
            label: "#",
            statement: "games take #",
            subject: "the rounds in a typical game",
            remedy: Remedy::Length,
            ..AT_MOST
        },
        Aim::Minutes => Gauge {
            topic: Topic::Minutes,
            figure: Figure::Length(|lengths| &lengths.ticks, MINUTES_A_TICK),
            notation: Notation::Of("minute"),
            subject: "the minutes in a typical game",
            ..gauge(Aim::Rounds)
        },
        Aim::MaxStalls => AT_MOST,
        Aim::Evenness => Gauge {
            topic: Topic::Evenness,
            figure: Figure::ByTrack(1, |track| track.wins.share()),
            range: |slack, _, tracks| ((1.0 / tracks) * (1.0 - slack), (1.0 / tracks) * (1.0 + slack)),
            label: "# a track",
            statement: "the {color} track takes # of the wins",
            subject: "the share of wins that go to {track}",
            remedy: Remedy::EvenOut,
            ..AT_MOST
        },
        Aim::MaxTieBreaks => Gauge {
            topic: Topic::TieBreaks,
            figure: Figure::Share(|games, _| Estimate::share(games.tie_breaks, games.games())),
            label: "at most @ tie-breaks",
            statement: "# of games need the tie-break",
            subject: "the share of games that need a tie-break",
            remedy: Remedy::Always(tip::FEWER_TIE_BREAKS),
            ..AT_MOST
        },
        Aim::MaxOverflows => Gauge {
            topic: Topic::Overflows,
            figure: Figure::Share(|games, room| games.fullest_scrapyard.share_above(room? as usize)),
            label: "at most @ overflows",
            statement: "# of players overflow a scrapyard",
            subject: "the share of players who overflow a scrapyard",
            unmeasured: "the board does not fit its paper",
            remedy: Remedy::Always(tip::FEWER_OVERFLOWS),
            ..AT_MOST
        },
        Aim::Rising => Gauge {
            topic: Topic::Rising,
            figure: Figure::ByTrack(2, TrackTally::upper_share),
            range: |_, _, _| (0.5, 1.0),
            ideal: Some(Limit::Switch(true)),
            notation: Notation::Odds,
            label: "slower toward the top",
            statement: "upper {color} boxes take # times as long as lower ones",
            subject: "the wait at the upper boxes of {track}, against its lower ones,",
            unmeasured: "no worker waits at the upper {color} boxes",
            remedy: Remedy::HardenTheTop,
            ..AT_MOST
        },
        Aim::ExpertEvenness => Gauge {
            topic: Topic::ExpertEvenness,
            among: Among::Experts,
            label: "# a track among experts",
            statement: "the {color} track takes # of the experts' wins",
            subject: "the share of the experts' wins that go to {track}",
            ..gauge(Aim::Evenness)
        },
        Aim::RealChoice => Gauge {
            topic: Topic::Strategy,
            among: Among::Duels,
            figure: Figure::Share(|games, _| games.duels.share()),
            range: |least, _, _| (least.min(1.0 - least), least.max(1.0 - least)),
            ideal: Some(Limit::Share(0.5)),
            label: "# for climbing evenly",
            statement: "an even climber beats a specialist # of the time",
            subject: "an even climber's wins against a specialist",
            unmeasured: "no even climber met a specialist as quick",
            remedy: Remedy::Either(tip::HELP_EVEN_CLIMBERS, tip::HELP_SPECIALISTS),
            ..AT_MOST
        },
        Aim::MaxRunaway => Gauge {
            topic: Topic::Leader,
            among: Among::Rivals,
            figure: Figure::Share(|games, _| games.leader_wins.share()),
            range: |way, players, _| (0.0, 1.0 / players + way * (1.0 - 1.0 / players)),
            label: "a leader at most @ of the way from par to every game",
            statement: "whoever leads at halfway wins # of games",
            subject: "the halfway leader's wins",
            unmeasured: "nobody led alone at halfway",
            remedy: Remedy::Always(tip::CLOSER_RACES),
            ..AT_MOST
        },
        Aim::MaxShortages => Gauge {
            topic: Topic::Shortages,
            figure: Figure::Share(|games, _| Estimate::share(games.shortages, games.games())),
            label: "at most @ shortages",
            statement: "# of games run short of dice",
            subject: "the share of games that run short of dice",
            remedy: Remedy::Always(tip::FEWER_SHORTAGES),
            ..AT_MOST
        },
        Aim::SoloWins => Gauge {
            topic: Topic::Solo,
            among: Among::Solo,
            figure: Figure::Share(|games, _| Estimate::share(games.wins(), games.games())),
            ideal: Some(Limit::Shares((1.0, 1.0))),
            label: "# solo wins",
            statement: "a lone player wins # of games",
            subject: "a lone player's wins",
            remedy: Remedy::Either(tip::MORE_SOLO_ROUNDS, tip::FEWER_SOLO_ROUNDS),
            ..AT_MOST
        },
        Aim::Tidy => Gauge {
            topic: Topic::Tidy,
            figure: Figure::Flaws,
            ideal: None,
            notation: Notation::Unsaid,
            label: "tidy tracks",
            statement: "every track is tidy",
            remedy: Remedy::Tidy,
            ..AT_MOST
        },
    }
}
