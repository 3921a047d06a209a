//! Tags the parts of a board.

use super::header::HeaderParts;
use super::layout::{BoardLayout, PlacedBox};
use super::needs::Needs;
use crate::game::Spot;
use crate::graphics::geom::{Affine, Rect};
use crate::print::pages::{Part, Region};

/// A part comes before the parts that lie on it. A worker stands on slots, but comes before them.
pub fn regions(needs: &Needs, plan: &BoardLayout, header: HeaderParts) -> Vec<Region> {
    let mut parts = vec![(Part::Title, header.title), (Part::SideName, header.side_name), (Part::Goal, header.goal)];
    for (levels, _) in needs.side.rate_bands() {
        parts.push((Part::ScrapRate { level: *levels.start() }, plan.rate_band(&levels)));
    }
    for (track, boxes) in plan.boxes.iter().enumerate() {
        parts.push((Part::Label { track }, plan.label(track)));
        parts.extend((0..boxes.len()).map(|stage| (Part::Box { track, stage }, plan.level(track, stage + 1))));
        for level in 0..=boxes.len() {
            parts.push((Part::Worker { track, level }, plan.worker(track, level)));
            if needs.contribution(track, level).is_some() {
                parts.push((Part::Contribution { track, level }, plan.contribution(track, level)));
            }
        }
        for (stage, placed) in boxes.iter().enumerate() {
            parts.push((Part::BoxName { track, stage }, placed.name));
            parts.extend(placed.bonus.map(|tag| (Part::Bonus { track, stage }, tag)));
            let slots = placed.slots.iter().enumerate();
            parts.extend(slots.map(|(slot, &square)| (Part::Slot(Spot { track, stage, slot }), square)));
        }
        parts.push((Part::Scrapyard { track }, plan.yard_floor(track)));
    }
    if let Some((strip, corner)) = &plan.strip {
        parts.extend((1..).zip(&strip.rounds).map(|(round, &space)| (Part::Round(round), space + corner.to_vec2())));
    }
    let region = |(part, rect)| Region { side: needs.side.index(), part, rect }.moved(Affine::scale(plan.zoom));
    parts.into_iter().map(region).collect()
}

/// Each box's chips, each row's tag or medal, and the label of a short track, which has its finish.
pub fn signs(needs: &Needs, plan: &BoardLayout) -> Vec<Rect> {
    let of_track = |(track, boxes): (usize, &Vec<PlacedBox>)| {
        let tags = (0..=boxes.len()).map(|level| plan.contribution(track, level));
        let finish = (boxes.len() < needs.side.height()).then(|| plan.label(track));
        Vec::from_iter(boxes.iter().map(|placed| placed.chips).chain(tags).chain(finish))
    };
    plan.boxes.iter().enumerate().flat_map(of_track).map(|sign| sign.scale_from_origin(plan.zoom)).collect()
}
