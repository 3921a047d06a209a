//! The boxes that a composed track is made of. None turns on a variant.

use serde::Deserialize;

use crate::design::{Emblem, Named};
use crate::game::{Color, Recipe};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "TrackStyle"))]
#[serde(rename_all = "snake_case")]
pub enum Style {
    Quantity,
    Runs,
    Equal,
    Mixed,
    Faces,
}

impl Named for Style {
    const NAMES: &[&str] = &["quantity", "runs", "equal", "mixed", "faces"];
    const ALL: &[Style] = &[Style::Quantity, Style::Runs, Style::Equal, Style::Mixed, Style::Faces];
}

impl Style {
    /// Easiest first, each with how far it strays from the style. `X` is the track's color, and `N` and `M` are its
    /// neighbors'. `a` is a face that rises with the box, and `b` is one more.
    #[rustfmt::skip]
    pub(super) fn boxes(self) -> &'static [(&'static str, u8)] {
        match self {
            Style::Quantity => &[
                ("X", 0), ("X X", 0), ("X X6", 3), ("X X X", 0), ("X X X6", 2), ("X X6 X6", 3), ("X X X X", 0), ("X X X X6", 1),
                ("X X X6 X6", 2), ("X X6 X6 X6", 3), ("X X X X X", 0), ("X X X X X6", 1), ("X X X X6 X6", 2), ("X X X X X X", 0),
            ],
            Style::Runs => &[
                ("Xa", 0), ("Xa X", 2), ("Xa Xb", 0), ("Xa Xb X", 2), ("Xa Xb Xc", 0), ("Xa Xb Xc X", 2), ("Xa Xb Xc Xd", 0),
                ("Xa Xb Xc Xd Xe", 0), ("Xa Xb Xc Xd Xe Xf", 0),
            ],
            Style::Equal => &[
                ("X", 0), ("X X", 1), ("X=X", 0), ("X=X X", 1), ("X=X=X", 0), ("X=X X X", 2), ("X=X X=X", 0), ("X=X=X X", 1),
                ("X=X=X=X", 0), ("X=X X=X=X", 0), ("X=X=X=X X", 1), ("X=X=X=X=X", 0),
            ],
            Style::Mixed => &[
                ("X", 0), ("X N", 0), ("X=N", 0), ("X X N", 0), ("X N M", 0), ("X=X N", 0), ("X=X=N", 0), ("X=N=M", 0),
                ("X=X N M", 0), ("X=X N=N", 0), ("X=X=X N", 0), ("X=X=N=N", 0), ("X=X=N=M", 0), ("X=X=X N=N", 1),
            ],
            Style::Faces => &[
                ("Xa", 0), ("Xa X", 1), ("Xa Xa", 0), ("Xa X X", 2), ("Xa Xa X", 1), ("Xa Xa Xa", 0), ("Xa Xa X X", 2),
                ("Xa Xa Xa X", 1), ("Xa Xa Xa Xa", 0), ("Xa Xa Xa Xa Xa", 0),
            ],
        }
    }

    /// The inventions that suit it.
    pub(super) fn emblems(self) -> [Emblem; 3] {
        match self {
            Style::Quantity => [Emblem::Engine, Emblem::Rocket, Emblem::Anvil],
            Style::Runs => [Emblem::Automaton, Emblem::Gramophone, Emblem::Telescope],
            Style::Equal => [Emblem::Submarine, Emblem::Locomotive, Emblem::Magnet],
            Style::Mixed => [Emblem::Airship, Emblem::Flask, Emblem::Gears],
            Style::Faces => [Emblem::Clock, Emblem::Lamp, Emblem::Telescope],
        }
    }
}

/// One of a style's boxes, `rise` of the way up a track. Its faces go from the lowest at 0 to the highest at 1.
pub(super) fn recipe(template: &str, [own, next, other]: [Color; 3], rise: f64) -> Recipe {
    let span = template.bytes().filter(u8::is_ascii_lowercase).map(|letter| letter - b'a').max().unwrap_or(0);
    let lowest = b'1' + (f64::from(5 - span) * rise).round() as u8;
    let filled = template.chars().map(|sign| match sign {
        'X' => own.letter(),
        'N' => next.letter(),
        'M' => other.letter(),
        'a'..='f' => char::from(lowest + sign as u8 - b'a'),
        _ => sign,
    });
    filled.collect::<String>().parse().expect("a test reads every box of every style")
}

pub(super) fn invention(emblem: Emblem) -> String {
    match emblem {
        Emblem::Engine => "Steam Engine".into(),
        Emblem::Lamp => "Arc Lamp".into(),
        Emblem::Flask => "Elixir".into(),
        Emblem::Gears => "Gearbox".into(),
        Emblem::Anvil => "Steam Hammer".into(),
        _ => emblem.name()[..1].to_uppercase() + &emblem.name()[1..],
    }
}
