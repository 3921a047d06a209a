//! Shares out the height that a side does not need: to the pawn and the scrap first, then to comfort.

use super::columns::Column;
use super::fit::{CLEARANCE, Fitter, ROUNDING};
use super::layout::BoardLayout;
use super::least::{Heights, LeastLayout};
use super::metrics::{EDGE, LANE};
use super::place;
use crate::graphics::geom::Size;
use crate::print::art::slots::FRAME;

/// Start is this high on paper if it can be.
pub const START_FOR_A_PAWN: f64 = 14.0;
/// Scrapyards grow by rows of dice until they hold this many, which few players outgrow. With four
/// tracks there is more scrap, and an enlarged board has room for more.
const ROOMY_SCRAPYARD: [f64; 2] = [10.0, 12.0];
/// Slots grow only if they stay this far apart.
const EASY_GAP: f64 = 2.4;
/// Slots grow by at most this share of their side, and this share of the spare height.
const SLOT_GROWTH: f64 = 0.06;
const SLOTS_SHARE: f64 = 0.4;
/// Columns this wide have room for a large drawing.
const WIDE_COLUMN: f64 = 75.0;

/// A part's claim on spare height.
#[derive(Clone, Copy)]
struct Claim {
    weight: f64,
    most: f64,
}

const fn up_to(most: f64) -> Claim {
    Claim { weight: most, most }
}

#[derive(Clone, Copy)]
struct Claims {
    header: Claim,
    labels: Claim,
    each_box: Claim,
    start: Claim,
    yards: Claim,
}

const COMFORT: Claims =
    Claims { header: up_to(2.4), labels: up_to(4.0), each_box: up_to(1.4), start: up_to(3.0), yards: up_to(2.0) };
const WIDE_COMFORT: Claims = Claims { labels: up_to(10.0), ..COMFORT };
const LUXURY: Claims = Claims {
    header: Claim { weight: 0.2, most: 2.0 },
    labels: Claim { weight: 3.0, most: 30.0 },
    each_box: Claim { weight: 1.0, most: 12.0 },
    start: Claim { weight: 0.6, most: 5.0 },
    yards: Claim { weight: 2.5, most: 30.0 },
};
const UNLIMITED: Claim = Claim { weight: 1.0, most: f64::MAX };
const THE_REST: Claims =
    Claims { header: up_to(0.0), labels: up_to(0.0), each_box: UNLIMITED, start: up_to(0.0), yards: UNLIMITED };

impl Heights {
    /// Grows toward `total`, as far as the claims go.
    fn grow(&mut self, total: f64, claims: Claims) {
        let spare = (total - self.total()).max(0.0);
        let parts = [
            (&mut self.header, claims.header),
            (&mut self.labels, claims.labels),
            (&mut self.start, claims.start),
            (&mut self.yards, claims.yards),
        ];
        let parts: Vec<_> = parts.into_iter().chain(self.boxes.iter_mut().map(|row| (row, claims.each_box))).collect();
        let weights: f64 = parts.iter().map(|(_, claim)| claim.weight).sum();
        for (height, claim) in parts {
            *height += (spare * claim.weight / weights).min(claim.most);
        }
    }
}

impl Fitter<'_> {
    /// A layout that fills `area`, which is on paper.
    pub fn plan(&self, area: Size) -> Option<BoardLayout> {
        Some(self.share_out(self.fit(area)?, area / self.zoom))
    }

    /// The height of scrapyards that hold `dice`.
    pub fn yards_for(&self, least: &LeastLayout, dice: u32) -> f64 {
        self.yard_height(dice.div_ceil(self.dice_across_yards(least)))
    }

    fn dice_across_yards(&self, least: &LeastLayout) -> u32 {
        place::dice_across(&self.yard_spans(least), self.die()).max(1)
    }

    pub fn share_out(&self, mut least: LeastLayout, size: Size) -> BoardLayout {
        let roomy = ROOMY_SCRAPYARD[usize::from(least.columns.len() > 3)] * self.zoom;
        let wanted = self.yards_for(&least, self.needs.payment().1.max(roomy as u32));
        let LeastLayout { columns, heights, .. } = &mut least;
        let spare = |heights: &Heights| (size.height - heights.total()).max(0.0);
        heights.start += (START_FOR_A_PAWN - heights.start).clamp(0.0, spare(heights));
        for (label, column) in self.needs.labels.iter().zip(&*columns) {
            let more = label.height_with_drawing(column.width) - heights.labels;
            if more <= spare(heights) {
                heights.labels += more.max(0.0);
            }
        }
        let most = wanted.min(heights.yards + spare(heights)) + ROUNDING;
        let whole_rows = (1..).map(|rows| self.yard_height(rows)).take_while(|&height| height <= most);
        heights.yards = whole_rows.fold(heights.yards, f64::max);

        let is_wide = columns.iter().all(|column| column.width > WIDE_COLUMN);
        heights.grow(size.height, if is_wide { WIDE_COMFORT } else { COMFORT });
        let lines: Vec<f64> = (0..heights.boxes.len()).map(|stage| self.lines(stage, columns) as f64).collect();
        let larger = self.slot_growth(columns, SLOTS_SHARE * spare(heights) / lines.iter().sum::<f64>());
        heights.boxes.iter_mut().zip(lines).for_each(|(row, lines)| *row += larger * lines);
        heights.grow(size.height, LUXURY);
        heights.grow(size.height, THE_REST);
        self.place(least, size, self.smallest_slot() + larger)
    }

    /// How much larger than the least every slot can be, in whole tenths.
    fn slot_growth(&self, columns: &[Column], most: f64) -> f64 {
        let smallest = self.smallest_slot();
        let room = |&Column { per_line, width }: &Column| {
            (width - LANE - EDGE - 2.0 * FRAME) / per_line as f64 - smallest - EASY_GAP
        };
        let limits = [(CLEARANCE.end - CLEARANCE.start) / self.zoom, SLOT_GROWTH * smallest];
        (columns.iter().map(room).chain(limits).fold(most, f64::min).max(0.0) * 10.0).floor() / 10.0
    }
}
