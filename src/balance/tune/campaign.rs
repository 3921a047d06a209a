//! From a search to its proposals: first with good taste and little liberty, then with more, and then other ways.

use super::TuneError;
use super::arena::Trial;
use super::menu::{Liberty, Picks};
use super::search::{Patience, Search};
use crate::balance::simulation::Settings;
use crate::game::Side;

const FIRST_TRY: Patience = Patience(50, 9);
const WHEN_STUCK: Patience = Patience(30, 8);
const TRIES_WHEN_STUCK: usize = 4;
/// The last of a gap may take several edits at once, which at their full cost would not seem worth it.
const THRIFT_WHEN_STUCK: f64 = 0.4;
const LATER_TRY: Patience = Patience(8, 3);
const ANOTHER_WAY: Patience = Patience(12, 4);
/// Of the time that a side has, what the search leaves for measuring its results.
const TO_MEASURE: f64 = 0.25;

pub struct Ways {
    /// Best first. Only a lone one can miss a target.
    pub found: Vec<Trial>,
    /// A side that would meet the targets, were it not in bad taste.
    pub tasteless: Option<Side>,
    pub ran_out_of_time: bool,
}

/// It stops by the arena's deadline.
pub fn find_ways(mut search: Search, most: usize) -> Result<Ways, TuneError> {
    let (now, deadline) = (search.arena.time_used, search.arena.deadline);
    search.arena.deadline = deadline - TO_MEASURE * (deadline - now);
    let (mut best, mut tasteless) = (search.center.clone(), None);
    let ran_out_of_time = match explore(&mut search, most, &mut best, &mut tasteless) {
        Err(TuneError::OutOfTime) => true,
        other => other.map(|()| false)?,
    };
    let mut found = std::mem::take(&mut search.bounds.earlier);
    found.sort_by(|a, b| search.bounds.score(a, 0.0).total_cmp(&search.bounds.score(b, 0.0)));
    if found.is_empty() {
        found.push(best);
    }
    search.arena.deadline = deadline - TO_MEASURE * (deadline - now) / 4.0;
    let found = found.iter().map(|picks| search.simulate(picks, Settings::GAMES).cloned()).collect::<Result<_, _>>()?;
    search.arena.deadline = deadline;
    Ok(Ways { found, tasteless, ran_out_of_time })
}

/// If it fails, the center is the nearest that it came.
fn seek_in_good_taste(search: &mut Search) -> Result<bool, TuneError> {
    search.tidy_up()?;
    if search.seek(FIRST_TRY)? {
        return Ok(true);
    }
    search.bounds.thrift = THRIFT_WHEN_STUCK;
    let (mut outcome, mut nearest, mut is_near) = (Ok(false), (f64::INFINITY, search.center.clone()), true);
    while is_near && matches!(outcome, Ok(false)) && search.bounds.dead_ends.len() < TRIES_WHEN_STUCK {
        outcome = search.seek(WHEN_STUCK);
        let standing = search.standing();
        if standing < nearest.0 || matches!(outcome, Ok(true)) {
            (nearest, is_near) = ((standing, search.center.clone()), search.is_near());
        }
        search.bounds.dead_ends.push(search.center.clone());
    }
    search.bounds.dead_ends.clear();
    search.center = nearest.1;
    if outcome? {
        return Ok(true);
    }
    search.narrow_margins();
    search.seek(WHEN_STUCK)
}

/// Ways that meet the targets go to the search's bounds, and the nearest that does not to `best`.
fn explore(search: &mut Search, most: usize, best: &mut Picks, tasteless: &mut Option<Side>) -> Result<(), TuneError> {
    let first = seek_in_good_taste(search);
    best.clone_from(&search.center);
    let (mut is_met, menu) = (first?, search.bounds.menu);
    for liberty in [Liberty::ScrapRates, Liberty::NewWarnings, Liberty::BadTaste] {
        let is_new = match liberty {
            Liberty::NewWarnings => search.bounds.refusals.iter().any(|refusal| refusal.only_warns),
            Liberty::BadTaste => !menu.is_new && menu.open_picks(liberty).iter().any(|open| open.len() > 1),
            _ => menu.open_picks(liberty) != menu.open_picks(Liberty::Usual),
        };
        if is_met || !is_new {
            continue;
        }
        // A liberty is worth taking only if it meets a target.
        let misses = search.misses();
        search.bounds.liberty = liberty;
        is_met = search.seek(LATER_TRY)?;
        let is_tasteful = menu.faults(&search.center, Liberty::Usual).0 == 0
            && menu.chosen(&search.center).all(|choice| choice.needs < Liberty::BadTaste);
        if !is_tasteful {
            *tasteless = std::mem::take(&mut is_met).then(|| menu.side(&search.center));
        } else if is_met || search.misses() < misses {
            best.clone_from(&search.center);
        }
        search.center.clone_from(best);
    }
    search.bounds.liberty = search.bounds.liberty.min(Liberty::NewWarnings);
    while is_met {
        search.bounds.earlier.push(search.center.clone());
        search.arena.progress.ways = search.bounds.earlier.len();
        is_met = search.bounds.earlier.len() < most && search.seek(ANOTHER_WAY)?;
    }
    Ok(())
}
