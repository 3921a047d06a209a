//! Tags the parts of a board.

use super::header::HeaderParts;
use super::layout::BoardLayout;
use crate::game::{Side, Spot};
use crate::graphics::geom::{Affine, Rect, square};
use crate::print::art::{ladder, scrap};
use crate::print::pages::{Part, Region};

/// A part comes before the parts that lie on it.
pub fn regions(side: &Side, plan: &BoardLayout, header: HeaderParts) -> Vec<Region> {
    let mut parts = vec![(Part::Title, header.title), (Part::SideName, header.side_name), (Part::Goal, header.goal)];
    for (levels, _) in side.rate_bands() {
        let down = plan.rows[*levels.end()].start..plan.rows[*levels.start()].end;
        parts.push((Part::ScrapRate { level: *levels.start() }, plan.rate_column(&down)));
    }
    for (track, boxes) in plan.boxes.iter().enumerate() {
        parts.push((Part::Label { track }, plan.label(track)));
        for (stage, placed) in boxes.iter().enumerate() {
            parts.push((Part::Box { track, stage }, plan.level(track, stage + 1)));
            parts.push((Part::BoxName { track, stage }, placed.name));
            let slots = placed.slots.iter().enumerate();
            parts.extend(slots.map(|(slot, &square)| (Part::Slot(Spot { track, stage, slot }), square)));
        }
        for level in 0..=boxes.len() {
            let spot = plan.spot(track, level);
            let badge = spot + if level == 0 { (7.4, 0.0) } else { (0.0, 6.1) };
            parts.push((Part::Worker { track, level }, square(spot, 2.0 * ladder::SPOT_RADIUS)));
            parts.push((Part::Contribution { track, level }, Rect::from_center_size(badge, ladder::BADGE)));
        }
        let yard = plan.yard(track);
        parts.push((Part::Scrapyard { track }, Rect { y0: yard.y0 + scrap::TITLE_HEIGHT, ..yard }));
    }
    let region = |(part, rect)| Region { side: side.index(), part, rect }.moved(Affine::scale(plan.zoom));
    parts.into_iter().map(region).collect()
}
