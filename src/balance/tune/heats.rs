//! Races many edits on the same games, and gives more games only to those that lead.

use super::TuneError;
use super::arena::Trial;
use super::choices::{is_in_character, strangeness};
use super::gaps::Gaps;
use super::search::{Search, Standing};
use super::tweak::Tweak;
use crate::game::Side;

/// Each heat keeps one in this many, and gives them as many times the games.
const THINNING: usize = 3;
const FINALISTS: usize = 6;
/// Far from the targets, a rough guess picks a good edit. The final's games are this over the distance.
const GAMES_TIMES_DISTANCE: f64 = 90.0;
const FINAL_GAMES: (f64, f64) = (500.0, 1_800.0);
const THOROUGH_FINAL_GAMES: u64 = 4_000;
const FEWEST_GAMES: u64 = 12;
/// The most edits that are laid out in search of finalists that fit the paper.
const MOST_PROOFS: usize = 48;
/// An edit does much the same at every player count. After this many games, a count's own weigh as much as the others'.
const GAMES_TO_TELL_COUNTS_APART: f64 = 400.0;
/// What an edit did to an earlier side is worth at most this many games on the present one.
const MOST_GAMES_REMEMBERED: f64 = 100.0;
/// As parts of the distance that is left.
const COST_OF_AN_EDIT: f64 = 0.05;
const COST_OF_STRANGENESS: f64 = 0.02;

#[derive(Clone, Copy, PartialEq)]
pub enum Effort {
    Quick,
    Thorough,
}

/// Edits that are made together.
pub type Plan = Vec<Tweak>;

/// What an edit adds to the gaps, and how many games say so.
#[derive(Clone)]
pub struct Effect {
    shift: Gaps,
    games: f64,
}

impl Effect {
    fn updating(self, earlier: Option<&Effect>) -> Effect {
        let Some(earlier) = earlier else { return self };
        let games = self.games + earlier.games.min(MOST_GAMES_REMEMBERED);
        Effect { shift: self.shift.combined(&earlier.shift, |new, old| old + (new - old) * self.games / games), games }
    }

    fn added_to(&self, gaps: &Gaps, trust: f64) -> Gaps {
        let shift = self.shift.pooled(self.games / (self.games + GAMES_TO_TELL_COUNTS_APART));
        gaps.combined(&shift, |gap, shift| gap + trust * shift)
    }

    /// For choosing among thousands of pairs, where the luckiest few games would otherwise win.
    pub fn cautiously_added_to(&self, gaps: &Gaps) -> Gaps {
        self.added_to(gaps, self.games / (self.games + MOST_GAMES_REMEMBERED))
    }
}

struct Entrant {
    plan: Plan,
    trial: Trial,
    earlier: Option<Effect>,
    /// What it adds to the edits of the side that it starts from, and to their cost.
    added: usize,
    cost: f64,
    score: f64,
}

impl Search<'_, '_> {
    fn cost(&self, side: &Side) -> f64 {
        let cost = |tweak: &Tweak| COST_OF_AN_EDIT + COST_OF_STRANGENESS * f64::from(strangeness(tweak, self.original));
        Tweak::between(self.original, side).iter().map(cost).sum()
    }

    /// The best of `plans` that passes `check` and leaves at most `most_edits`, measured on new games.
    pub fn race(
        &mut self,
        from: &Standing,
        plans: Vec<Plan>,
        most_edits: usize,
        effort: Effort,
    ) -> Result<Option<Standing>, TuneError> {
        let (first_game, cost_so_far) = (self.new_games(), self.cost(&from.side));
        let enter = |plan: Plan| {
            let side = plan.iter().fold(from.side.clone(), |side, tweak| tweak.applied_to(side));
            let earlier = if let [tweak] = &plan[..] { self.effects.get(tweak).cloned() } else { None };
            let added = Tweak::between(self.original, &side).len().saturating_sub(from.edits);
            let cost = self.cost(&side) - cost_so_far;
            Entrant { plan, trial: self.arena.trial(side, from.capacity, first_game), earlier, added, cost, score: 0.0 }
        };
        let mut field: Vec<Entrant> = plans.into_iter().map(enter).collect();
        let mut pacer = self.arena.trial(from.side.clone(), from.capacity, first_game);
        let final_games = match effort {
            Effort::Quick => (GAMES_TIMES_DISTANCE / from.gaps.distance()).clamp(FINAL_GAMES.0, FINAL_GAMES.1) as u64,
            Effort::Thorough => THOROUGH_FINAL_GAMES,
        };
        let heats = (0..).take_while(|&heat| FINALISTS * THINNING.pow(heat) < field.len()).count() as u32;
        for heats_left in (1..=heats).rev() {
            let games = (final_games / THINNING.pow(heats_left) as u64).max(FEWEST_GAMES);
            self.heat(from, &mut pacer, &mut field, games)?;
            if heats_left > 1 {
                field.truncate(FINALISTS * THINNING.pow(heats_left - 1));
            }
        }
        let mut finalists = self.finalists(from, field, most_edits);
        self.heat(from, &mut pacer, &mut finalists, final_games)?;
        let Some(Entrant { trial, .. }) = finalists.into_iter().next() else { return Ok(None) };
        self.measure(trial.side, trial.yardstick.scrapyard_capacity).map(Some)
    }

    /// Sorts the field, best first. The pacer is the side without any of the plans.
    fn heat(&mut self, from: &Standing, pacer: &mut Trial, field: &mut [Entrant], games: u64) -> Result<(), TuneError> {
        if field.is_empty() {
            return Ok(());
        }
        self.arena.play(field.iter_mut().map(|entrant| &mut entrant.trial).chain([&mut *pacer]), games)?;
        // Games with the same seed share their luck only until they part ways, so the pacer counts for half.
        let unedited = from.gaps.combined(&pacer.gaps(), f64::midpoint);
        for entrant in field.iter_mut() {
            let shift = entrant.trial.gaps().combined(&unedited, |edited, unedited| edited - unedited);
            let effect = Effect { shift, games: games as f64 }.updating(entrant.earlier.as_ref());
            let left = effect.added_to(&from.gaps, 1.0).distance() / from.gaps.distance() + entrant.cost;
            // Several edits are judged by what each of them gains.
            entrant.score = left.abs().powf(1.0 / entrant.added.max(1) as f64).copysign(left);
            if let [tweak] = &entrant.plan[..] {
                self.effects.insert(tweak.clone(), effect);
            }
        }
        field.sort_by(|a, b| a.score.total_cmp(&b.score));
        Ok(())
    }

    fn finalists(&mut self, from: &Standing, mut field: Vec<Entrant>, most_edits: usize) -> Vec<Entrant> {
        field.retain(|Entrant { trial, .. }| {
            Tweak::between(self.original, &trial.side).len() <= most_edits
                && is_in_character(&trial.side, self.original)
        });
        let admit = |mut entrant: Entrant| {
            let found = self.proofs.pass(&from.side, &entrant.plan, &entrant.trial.side)?;
            entrant.trial.yardstick.scrapyard_capacity = found.capacity(&from.side);
            Some(entrant)
        };
        field.into_iter().take(MOST_PROOFS).filter_map(admit).take(FINALISTS).collect()
    }
}
