//! A side's head starts as their designer wrote them, and their checks.

use super::TrackSetup;
use crate::design::problem::{Code, Place, Problem};
use crate::game::{ByColor, Color, HeadStart, MAX_HEAD_STARTS};
use crate::wording::{count, excerpt};

#[derive(Clone, Debug, Default)]
pub struct HeadStartSetup {
    pub name: Option<String>,
    /// The level of each worker that `levels` leaves out.
    pub every_level: i64,
    pub levels: ByColor<Option<i64>>,
    pub scrap: Option<ByColor<u32>>,
}

pub(super) fn check(
    setups: &[HeadStartSetup],
    side: usize,
    tracks: &[TrackSetup],
    problems: &mut Vec<Problem>,
) -> Option<Vec<HeadStart>> {
    if setups.len() > MAX_HEAD_STARTS {
        let message = format!("this side has {} head starts, and a board can mark {MAX_HEAD_STARTS}", setups.len());
        let help = format!("remove {}", count(setups.len() - MAX_HEAD_STARTS, "head start"));
        problems.push(Problem::new(Code::OverLimit, message, help).at(Place::HeadStartName(side, MAX_HEAD_STARTS)));
        return None;
    }
    let capitals = |setup: &HeadStartSetup| setup.name.as_ref().map(|name| name.to_uppercase());
    for (index, setup) in setups.iter().enumerate() {
        let is_repeated = setups[..index].iter().any(|earlier| capitals(earlier) == capitals(setup));
        if let Some(name) = setup.name.as_ref().filter(|_| is_repeated) {
            let message = format!("this side already has a head start called \"{}\"", excerpt(name));
            let help = "rename one, so that a player can say which they take";
            problems.push(Problem::new(Code::BadValue, message, help).at(Place::HeadStartName(side, index)));
        }
        let misplaced = Color::ALL.into_iter().find_map(|color| setup.check_level(color, tracks));
        problems.extend(misplaced.map(|problem| problem.at(Place::HeadStartLevels(side, index))));
        let mut scrap = setup.scrap.unwrap_or_default().present();
        if let Some((color, _)) = scrap.find(|&(color, _)| is_absent(color, tracks)) {
            let message = format!("this head start gives a {color} die, but {color} is not in play on this side");
            let help = format!("give another color, or give the side a {color} track");
            problems.push(Problem::new(Code::ColorNotInPlay, message, help).at(Place::HeadStartScrap(side, index)));
        }
    }
    let checked = |setup: &HeadStartSetup| {
        let level = |color| if is_absent(color, tracks) { 0 } else { setup.level(color).max(0) as usize };
        Some(HeadStart { name: setup.name.clone()?, levels: ByColor::from_fn(level), scrap: setup.scrap? })
    };
    setups.iter().map(checked).collect()
}

/// A track whose color could not be read may be of any.
fn is_absent(color: Color, tracks: &[TrackSetup]) -> bool {
    !tracks.is_empty() && tracks.iter().all(|track| track.color.is_some_and(|other| other != color))
}

impl HeadStartSetup {
    fn level(&self, color: Color) -> i64 {
        self.levels[color].unwrap_or(self.every_level)
    }

    fn check_level(&self, color: Color, tracks: &[TrackSetup]) -> Option<Problem> {
        if is_absent(color, tracks) && self.levels[color].is_some_and(|level| level != 0) {
            let message = format!("this head start moves a {color} worker, but {color} is not in play on this side");
            return Some(Problem::new(Code::ColorNotInPlay, message, format!("leave `{color}` out")));
        }
        let (level, top) =
            (self.level(color), tracks.iter().find(|track| track.color == Some(color))?.height()? as i64);
        let message = match level {
            ..0 => format!("a worker cannot begin on box {level}"),
            _ if level == top => format!("the {color} worker would begin on box {level}, with its track finished"),
            _ if level > top => format!("the {color} worker cannot begin on box {level}: its track has only {top}"),
            _ => return None,
        };
        let help = match self.levels[color] {
            None if level > 0 => {
                format!("use at most {}, or give each color its own, as in `{{ {color} = {0} }}`", top - 1)
            }
            _ => format!("use a number from 0, for Start, to {}", top - 1),
        };
        Some(Problem::new(Code::BadValue, message, help))
    }
}
