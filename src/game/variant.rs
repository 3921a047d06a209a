//! The rules that a design may turn on. None of them is the designer's.

use super::{ByColor, Game, Link, Side};

/// What becomes of the dice still on a track at the end of a round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Unfinished {
    #[default]
    Stay,
    Scrap,
    Return,
}

/// A design's `[rules]`. The default is the game as the designer made it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rules {
    pub unfinished: Unfinished,
    /// The most dice that a scrapyard keeps from one round to the next.
    pub scrap_limit: Option<u32>,
}

impl Rules {
    pub fn clears_boxes(self) -> bool {
        self.unfinished != Unfinished::Stay
    }

    /// Either rule can keep dice going round for ever, so a game with no winner by then has stalled.
    pub fn last_round(self) -> Option<u32> {
        (self != Rules::default()).then_some(200)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Variant {
    WildColor,
    FaceSet,
    Different,
    Rising,
    Run,
    Sum,
    /// A worker contributes dice of another color than its track's.
    MixedContribution,
    Bonus,
    Unfinished,
    ScrapLimit,
    Solo,
    HeadStart,
}

impl Game {
    /// Those in use on any side, in the order of `Variant`.
    pub fn variants(&self) -> Vec<Variant> {
        let mut variants: Vec<Variant> = self.sides().iter().flat_map(Side::variants).collect();
        variants.extend(self.rules().clears_boxes().then_some(Variant::Unfinished));
        variants.extend(self.rules().scrap_limit.map(|_| Variant::ScrapLimit));
        variants.sort_unstable();
        variants.dedup();
        variants
    }
}

impl Side {
    /// One for each use.
    fn variants(&self) -> Vec<Variant> {
        let mut variants = Vec::from_iter(self.solo_rounds().map(|_| Variant::Solo));
        variants.extend(self.head_starts().iter().map(|_| Variant::HeadStart));
        for track in self.tracks() {
            let is_mixed = |dice: ByColor<u32>| dice.total() > dice[track.color()];
            let mixed = (0..=track.height()).any(|level| is_mixed(track.contribution(level)));
            variants.extend(mixed.then_some(Variant::MixedContribution));
            for stage in track.stages() {
                variants.extend((stage.bonus.total() > 0).then_some(Variant::Bonus));
                variants.extend(stage.recipe.variants());
            }
        }
        variants
    }
}

impl Link {
    /// `None` for the designer's own link.
    pub fn variant(self) -> Option<Variant> {
        match self {
            Link::Equal => None,
            Link::Different => Some(Variant::Different),
            Link::Rising => Some(Variant::Rising),
            Link::Run => Some(Variant::Run),
            Link::Sum(..) => Some(Variant::Sum),
        }
    }
}
