//! What a link asks of the faces in its group.

use super::{Face, FaceSet, MAX_SLOTS};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Link {
    Equal,
    Different,
    /// Each face is higher than the one to its left.
    Rising,
    /// Each face is one higher than the one to its left.
    Run,
    Sum(Comparison, u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Comparison {
    Exactly,
    AtLeast,
    AtMost,
}

impl Comparison {
    pub fn sign(self) -> &'static str {
        ["=", ">=", "<="][self as usize]
    }
}

impl Link {
    /// What stands between its slots in a design.
    pub fn sign(self) -> &'static str {
        match self {
            Link::Equal => "=",
            Link::Different => "!=",
            Link::Rising => "<",
            Link::Run => "~",
            Link::Sum(..) => "+",
        }
    }

    /// The faces for the empty slot `at` with which the group can still be completed. `group` has
    /// the well-placed dice, left to right.
    #[inline]
    pub fn allows(self, group: &[Option<Face>], at: usize) -> FaceSet {
        // Each die's distance to the left of `at`, and its pips.
        let placed = || {
            let dice = group.iter().enumerate().filter_map(|(slot, &face)| Some((slot, face?)));
            dice.map(move |(slot, face)| (at as i32 - slot as i32, i32::from(face.pips())))
        };
        let (to_the_left, to_the_right) = (at as i32, (group.len() - 1 - at) as i32);
        match self {
            Link::Equal => group.iter().flatten().next().map_or(FaceSet::ALL, |&face| FaceSet::of(face)),
            Link::Different if group.len() > Face::ALL.len() => FaceSet::EMPTY,
            Link::Different => group.iter().flatten().copied().collect::<FaceSet>().others(),
            Link::Rising | Link::Run => {
                let (mut lowest, mut highest) = (1 + to_the_left, 6 - to_the_right);
                for (distance, pips) in placed() {
                    if distance > 0 || self == Link::Run {
                        lowest = lowest.max(pips + distance);
                    }
                    if distance < 0 || self == Link::Run {
                        highest = highest.min(pips + distance);
                    }
                }
                FaceSet::between(lowest, highest)
            }
            Link::Sum(comparison, total) => {
                let missing = i32::from(total) - placed().map(|(_, pips)| pips).sum::<i32>();
                let others = (group.len() - placed().count() - 1) as i32;
                FaceSet::between(
                    if comparison == Comparison::AtMost { 1 } else { missing - 6 * others },
                    if comparison == Comparison::AtLeast { 6 } else { missing - others },
                )
            }
        }
    }

    /// In how many ways faces can fill the group's empty slots. Its dice must be well placed.
    pub fn completions(self, group: &[Option<Face>]) -> u32 {
        let empty = group.iter().filter(|face| face.is_none()).count();
        let is_untouched = empty == group.len();
        match self {
            Link::Equal if is_untouched => 6,
            Link::Run if is_untouched => 7_u32.saturating_sub(empty as u32),
            Link::Equal | Link::Run => 1,
            Link::Different => {
                (group.len() - empty..group.len()).map(|used| 6_u32.saturating_sub(used as u32)).product()
            }
            Link::Rising => {
                let (mut ways, mut below, mut gap) = (1, 0, 0);
                for pips in group.iter().map(|face| face.map(Face::pips)).chain([Some(7)]) {
                    match pips.map(u32::from) {
                        Some(pips) => (ways, below, gap) = (ways * choose(pips - below - 1, gap), pips, 0),
                        None => gap += 1,
                    }
                }
                ways
            }
            Link::Sum(comparison, total) => {
                let missing = i32::from(total) - group.iter().flatten().map(|face| i32::from(face.pips())).sum::<i32>();
                let under = |total: i32| ROLLS_UNDER[empty][total.clamp(0, TOTALS as i32 - 1) as usize];
                match comparison {
                    Comparison::Exactly => under(missing + 1) - under(missing),
                    Comparison::AtLeast => under(i32::MAX) - under(missing),
                    Comparison::AtMost => under(missing + 1),
                }
            }
        }
    }
}

fn choose(from: u32, chosen: u32) -> u32 {
    (0..chosen).fold(1, |ways, taken| ways * from.saturating_sub(taken) / (taken + 1))
}

const TOTALS: usize = 6 * MAX_SLOTS + 2;

/// By a number of dice and a total, how many of their rolls add up to less than it.
static ROLLS_UNDER: [[u32; TOTALS]; MAX_SLOTS + 1] = {
    let mut table = [[0; TOTALS]; MAX_SLOTS + 1];
    let mut cell = 0;
    while cell < TOTALS * (MAX_SLOTS + 1) {
        let (dice, total) = (cell / TOTALS, cell % TOTALS);
        table[dice][total] = (dice == 0 && total > 0) as u32;
        let mut pips = 1;
        while dice > 0 && pips <= 6 && pips <= total {
            table[dice][total] += table[dice - 1][total - pips];
            pips += 1;
        }
        cell += 1;
    }
    table
};
