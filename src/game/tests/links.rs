//! Each link's answers, against trying every roll.

use crate::game::{Comparison, Face, FaceSet, Link};

fn is_met(link: Link, pips: &[u8]) -> bool {
    let sum: u8 = pips.iter().sum();
    match link {
        Link::Equal => pips.iter().all(|&face| face == pips[0]),
        Link::Different => (1..pips.len()).all(|slot| !pips[..slot].contains(&pips[slot])),
        Link::Rising => pips.is_sorted_by(|left, right| left < right),
        Link::Run => pips.is_sorted_by(|left, right| left + 1 == *right),
        Link::Sum(Comparison::Exactly, total) => sum == total,
        Link::Sum(Comparison::AtLeast, total) => sum >= total,
        Link::Sum(Comparison::AtMost, total) => sum <= total,
    }
}

/// Every list of `length` digits below `base`.
fn lists(length: u32, base: u32) -> impl Iterator<Item = Vec<u8>> {
    (0..base.pow(length)).map(move |code| (0..length).map(|place| (code / base.pow(place) % base) as u8).collect())
}

#[test]
fn a_face_is_allowed_exactly_when_the_group_can_still_be_completed() {
    let comparisons = [Comparison::Exactly, Comparison::AtLeast, Comparison::AtMost];
    let sums =
        comparisons.into_iter().flat_map(|comparison| [1, 4, 7, 12, 17, 25].map(|total| Link::Sum(comparison, total)));
    for link in [Link::Equal, Link::Different, Link::Rising, Link::Run].into_iter().chain(sums) {
        for length in 2..=4 {
            let rolls = lists(length, 6).map(|roll| roll.iter().map(|digit| digit + 1).collect::<Vec<_>>());
            let good: Vec<Vec<u8>> = rolls.filter(|roll| is_met(link, roll)).collect();
            // 0 is an empty slot. A sample of the longest groups is enough.
            for pips in lists(length, 7).step_by(if length == 4 { 5 } else { 1 }) {
                let agrees =
                    |roll: &&Vec<u8>| pips.iter().zip(*roll).all(|(&placed, &face)| placed == 0 || placed == face);
                let ways: Vec<&Vec<u8>> = good.iter().filter(agrees).collect();
                let group: Vec<Option<Face>> = pips.iter().map(|&pips| Face::new(pips)).collect();
                if ways.is_empty() && group.iter().any(Option::is_some) {
                    continue;
                }
                assert_eq!(link.completions(&group) as usize, ways.len(), "{link:?} {pips:?}");
                for at in (0..group.len()).filter(|&at| group[at].is_none()) {
                    let faces: FaceSet = ways.iter().filter_map(|roll| Face::new(roll[at])).collect();
                    assert_eq!(link.allows(&group, at), faces, "{link:?} {pips:?} at {at}");
                }
            }
        }
    }
}
