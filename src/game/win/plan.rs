//! Quick tries at a win. The first player does the winning; the others keep the dice coming.

use super::reach::{Reach, first_contributing_level};
use super::sketch::{Move, Sketch};
use super::{Fuel, proof};
use crate::game::{ByColor, Color};

const WINNER: usize = 0;
const PARTNER: usize = 1;
const TRIES: u64 = 2_000;

/// A worker to be brought up to `level`.
#[derive(Clone, Copy)]
struct Job {
    player: usize,
    track: usize,
    level: usize,
}

struct Plan {
    /// Most urgent first.
    jobs: Vec<Job>,
    /// How many of the first jobs may leave dice in an unfinished box. Two such boxes can each
    /// hold the die that the other needs.
    hoarders: usize,
    /// Whether scrap goes to whoever has the most urgent job, rather than to the winner.
    shares_scrap: bool,
}

pub fn finds_a_win(start: &Sketch, reach: &Reach, fuel: &mut Fuel) -> bool {
    // Half is kept for the search.
    let reserve = fuel.0 / 2;
    let mut moves = Vec::new();
    for attempt in 0..TRIES {
        let plan = match attempt {
            0 => Plan::direct(start, reach, usize::MAX),
            1 => Plan::direct(start, reach, 1),
            _ => Plan::varied(start, reach, Variations(attempt)),
        };
        moves.clear();
        if plan.follow(start.clone(), &mut moves, fuel).is_some() && proof::wins(start, &moves) {
            return true;
        }
        if fuel.0 < reserve {
            break;
        }
    }
    false
}

impl Plan {
    /// The partner goes to where each color is contributed, and the winner straight to the top.
    fn direct(start: &Sketch, reach: &Reach, hoarders: usize) -> Plan {
        let top = |track| Job { player: WINNER, track, level: start.side.height() };
        let jobs = errands(start, reach, PARTNER).chain(reach.finishable_tracks(start.side).map(top)).collect();
        Plan { jobs, hoarders, shares_scrap: true }
    }

    fn varied(start: &Sketch, reach: &Reach, mut vary: Variations) -> Plan {
        let (side, players) = (start.side, start.boards.len());
        let mut goals: Vec<usize> = reach.finishable_tracks(side).collect();
        vary.shuffle(&mut goals);
        let goals = goals[..side.tracks_to_win()].iter();
        let mut jobs: Vec<Job> = errands(start, reach, vary.below(2)).collect();
        jobs.extend(goals.map(|&track| Job { player: WINNER, track, level: side.height() }));
        let needed = jobs.len();
        // Spare dice that fill other boxes return to the supply, where scrapped ones may not.
        for (player, track) in (0..players).flat_map(|player| (0..side.tracks().len()).map(move |t| (player, t))) {
            jobs.push(Job { player, track, level: vary.below(2 * side.height() + 1).min(side.height()) });
        }
        let in_order = [needed, needed, 0][vary.below(3)];
        vary.shuffle(&mut jobs[in_order..]);
        let hoarders = [1, 2, needed, 1 + vary.below(jobs.len())][vary.below(4)];
        Plan { jobs, hoarders, shares_scrap: vary.below(2) == 0 }
    }

    /// Plays until someone wins, or gives up.
    fn follow(mut self, mut sketch: Sketch, moves: &mut Vec<Move>, fuel: &mut Fuel) -> Option<()> {
        while !sketch.is_won() {
            let before = moves.len();
            let mut make = |sketch: &mut Sketch, step: Move| {
                sketch.apply(step);
                moves.push(step);
            };
            self.jobs.retain(|job| sketch.boards[job.player].level(job.track) < job.level);
            make(&mut sketch, Move::Roll);
            self.draft(&mut sketch, &mut make);
            make(&mut sketch, Move::Resolve);
            self.convert(&mut sketch, &mut make);
            let made = moves.len() - before;
            fuel.burn(made + self.jobs.len() + sketch.boards.len())?;
            if made == [Move::Roll, Move::Resolve].len() {
                return None;
            }
        }
        Some(())
    }

    fn draft(&self, sketch: &mut Sketch, make: &mut impl FnMut(&mut Sketch, Move)) {
        for (urgency, job) in self.jobs.iter().enumerate() {
            while sketch.boards[job.player].open_box(job.track) < job.level {
                let mut needed = ByColor::<u32>::default();
                sketch.openings(job.player, job.track).for_each(|(_, color)| needed[color] += 1);
                let fills = Color::ALL.into_iter().all(|color| needed[color] <= sketch.pool[color]);
                if fills || urgency < self.hoarders {
                    for (spot, color) in sketch.openings(job.player, job.track) {
                        if sketch.pool[color] > 0 {
                            make(sketch, Move::Put(job.player, spot));
                        }
                    }
                }
                if !fills {
                    break;
                }
            }
        }
        let scrapper = self.jobs.first().filter(|_| self.shares_scrap).map_or(WINNER, |job| job.player);
        for color in Color::ALL {
            (0..sketch.pool[color]).for_each(|_| make(sketch, Move::Scrap(scrapper, color)));
        }
    }

    fn convert(&self, sketch: &mut Sketch, make: &mut impl FnMut(&mut Sketch, Move)) {
        for &Job { player, track, level } in self.jobs.iter().take(self.hoarders) {
            while sketch.boards[player].level(track) < level {
                let affordable = |color| sketch.boards[player].scrap(color) >= sketch.scrap_rate(player);
                let Some((spot, _)) = sketch.openings(player, track).find(|&(_, color)| affordable(color)) else {
                    break;
                };
                make(sketch, Move::Convert(player, spot));
            }
        }
    }
}

/// The climbs that bring into play the colors that nobody contributes from Start.
fn errands(start: &Sketch, reach: &Reach, player: usize) -> impl Iterator<Item = Job> {
    (0..start.side.tracks().len()).filter_map(move |track| {
        let level = first_contributing_level(start.side, track)?;
        (1..=reach.levels[track]).contains(&level).then_some(Job { player, track, level })
    })
}

/// A fixed, well-mixed sequence of choices (SplitMix64), so that each try differs from the last.
struct Variations(u64);

impl Variations {
    fn below(&mut self, limit: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        (mixed >> 32) as usize % limit
    }

    fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in 1..items.len() {
            items.swap(last, self.below(last + 1));
        }
    }
}
