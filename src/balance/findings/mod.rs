//! A side's figures in a few plain sentences, with what to try.

mod advice;
mod remarks;

use serde::Serialize;

use super::outcomes::Outcomes;
use super::targets::{Topic, Verdict};
use super::wording::{Statement, player_counts};
use crate::design::Aim;
use crate::wording::list;
use advice::Advice;
pub(super) use remarks::{MANY_STALLS, REAL_CHOICE, UNEVEN, runaway_share};

/// From most pressing to least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum FindingKind {
    /// A target is missed.
    Missed,
    /// No target speaks of it, but most designers would want to mend it.
    Concern,
    Note,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Finding {
    pub kind: FindingKind,
    pub topic: Topic,
    /// The player counts that it is about, which the text names too.
    pub players: Vec<usize>,
    /// One sentence.
    pub text: String,
    /// What to try, as a sentence.
    pub advice: Option<String>,
    /// The same, naming the page's controls in place of keys and flags.
    #[serde(skip)]
    pub advice_in_the_page: Option<String>,
    /// The track and box to look at, from 0.
    #[serde(skip)]
    pub track: Option<usize>,
    #[serde(skip)]
    pub stage: Option<usize>,
}

/// What there is to say on one topic at one player count.
struct Remark {
    kind: FindingKind,
    topic: Topic,
    statement: Statement,
    advice: Option<Advice>,
}

/// `all` has one side's outcomes, by rising player count. The most pressing findings come first.
pub fn findings(all: &[Outcomes]) -> Vec<Finding> {
    let mut alike: Vec<(Remark, Vec<usize>, Vec<f64>)> = Vec::new();
    for outcomes in all {
        for remark in remarks::on(outcomes) {
            let figure = remark.statement.figure;
            match alike.iter_mut().find(|(first, ..)| first.is_like(&remark)) {
                Some((_, players, figures)) => {
                    players.push(outcomes.players);
                    figures.push(figure);
                }
                None => alike.push((remark, vec![outcomes.players], vec![figure])),
            }
        }
    }
    alike.sort_by_key(|(remark, ..)| (remark.kind, remark.topic as usize));
    alike.into_iter().map(|(remark, players, figures)| remark.into_finding(players, &figures)).collect()
}

/// "yellow dominates among experts", if any track does and no missed target says so.
pub fn dominance(all: &[Outcomes]) -> Option<String> {
    let is_missed = |at: &Outcomes| at.judgment(Aim::ExpertEvenness).is_some_and(|aim| aim.verdict == Verdict::Missed);
    let mut colors = Vec::new();
    for (_, track, _) in all.iter().filter(|at| !is_missed(at)).filter_map(remarks::dominant_track) {
        colors.extend(Some(track.color_name.as_str()).filter(|color| !colors.contains(color)));
    }
    let verb = if colors.len() == 1 { "dominates" } else { "dominate" };
    (!colors.is_empty()).then(|| format!("{} {verb} among experts", list(colors, "and")))
}

impl Remark {
    /// Too many rounds and too few are worded alike, and differ in their advice.
    fn is_like(&self, other: &Remark) -> bool {
        let direction = |remark: &Remark| (remark.topic, remark.advice.as_ref().map(|advice| advice.eases));
        direction(self) == direction(other) && self.statement.is_like(&other.statement)
    }

    fn into_finding(self, players: Vec<usize>, figures: &[f64]) -> Finding {
        let (least, most) = figures.iter().fold((f64::MAX, f64::MIN), |(low, high), &f| (low.min(f), high.max(f)));
        let when = if self.topic == Topic::Tidy {
            "As it is printed".into()
        } else {
            format!("With {}", player_counts(&players))
        };
        let text = format!("{when}, {}.", self.statement.text_for(least, most));
        let (track, stage) = self.advice.as_ref().and_then(|advice| advice.spot).unzip();
        let (advice, advice_in_the_page) = self.advice.map(|advice| (advice.text, advice.in_the_page)).unzip();
        Finding { kind: self.kind, topic: self.topic, players, text, advice, advice_in_the_page, track, stage }
    }
}
