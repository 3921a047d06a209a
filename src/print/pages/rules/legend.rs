//! A small picture of something on the board, with what it means beside it.

use std::sync::Arc;

use crate::design::Role;
use crate::game::{Game, MAX_SLOTS, Recipe, Side, Track, Variant};
use crate::graphics::geom::{Affine, Point, Rect, Size, columns};
use crate::graphics::scene::{Art, Canvas};
use crate::print::art::slots::{self, Arrangement};
use crate::print::art::{Painter, tokens, track};
use crate::print::typeset::{Align, Paragraph};

/// Between one legend and the next.
pub const GAP: f64 = 1.0;
const SLOT: f64 = 7.5;
/// Between a picture and its words.
const SPACE: f64 = 2.0;

/// Centered on the origin.
pub struct Sample {
    art: Arc<Art>,
    size: Size,
}

impl Sample {
    /// `None` for a role that has no picture.
    pub fn of(painter: &Painter, role: Role) -> Option<Sample> {
        let game = &painter.design.game;
        let tracks = || game.sides().iter().flat_map(|side| side.tracks().iter().map(move |track| (side, track)));
        let usual = match role {
            Role::AnyFaceSlot => "R",
            Role::OneFaceSlot => "G3",
            Role::EqualSlots => "B=B",
            Role::Variant(Variant::WildColor) => "*",
            Role::Variant(Variant::FaceSet) => "G4-6",
            Role::Variant(Variant::Different) => "R!=R",
            Role::Variant(Variant::Rising) => "G<G",
            Role::Variant(Variant::Run) => "B~B",
            Role::Variant(Variant::Sum) => "R+R=7",
            Role::Variant(Variant::MixedContribution) => return Sample::contribution(painter, tracks()),
            Role::Variant(Variant::Bonus) => return Sample::bonus(painter, tracks()),
            Role::Variant(Variant::HeadStart) => return Some(Sample::pennant(painter)),
            _ => return None,
        };
        let recipe = own_group(game, role).or(usual.parse().ok())?;
        Some(Sample {
            art: slots::sample(painter, &recipe, SLOT),
            size: Arrangement::new(&recipe, MAX_SLOTS, SLOT).size(),
        })
    }

    /// The smallest that has another color than its track's.
    fn contribution<'g>(painter: &Painter, tracks: impl Iterator<Item = (&'g Side, &'g Track)>) -> Option<Sample> {
        let all =
            tracks.flat_map(|(_, track)| (0..=track.height()).map(|level| (track.color(), track.contribution(level))));
        let (color, dice) =
            all.filter(|&(color, dice)| dice[color] < dice.total()).min_by_key(|(_, dice)| dice.total())?;
        let size = Size::new(tokens::CAPSULE_WIDTH, tokens::contribution_height(dice));
        let frame = Rect::from_center_size(Point::ZERO, size);
        Some(Sample { art: Canvas::draw(|canvas| tokens::contribution(painter, canvas, color, dice, frame)), size })
    }

    fn pennant(painter: &Painter) -> Sample {
        let art = Canvas::draw(|canvas| track::pennant(painter, canvas, 0, Point::ZERO));
        let (size, middle) = (art.bounds.size(), art.bounds.center().to_vec2());
        Sample { art: Canvas::draw(|canvas| canvas.place(&art, Affine::translate(-middle))), size }
    }

    fn bonus<'g>(painter: &Painter, tracks: impl Iterator<Item = (&'g Side, &'g Track)>) -> Option<Sample> {
        let bonuses = tracks.flat_map(|(_, track)| track.stages()).map(|stage| stage.bonus);
        let tag = tokens::bonus(painter, bonuses.filter(|dice| dice.total() > 0).min_by_key(|dice| dice.total())?);
        let art = Canvas::draw(|canvas| canvas.place(&tag.art, Affine::translate((-tag.width / 2.0, 0.0))));
        Some(Sample { art, size: Size::new(tag.width, SLOT / 2.0) })
    }
}

/// The design's first slot or pair that shows this variant and no other.
fn own_group(game: &Game, role: Role) -> Option<Recipe> {
    let Role::Variant(variant) = role else { return None };
    let recipes = game.sides().iter().flat_map(Side::tracks).flat_map(Track::stages).map(|stage| &stage.recipe);
    let groups = recipes.flat_map(|recipe| {
        recipe
            .groups()
            .iter()
            .filter_map(|group| Recipe::new([(recipe.slots()[group.slots.clone()].to_vec(), group.link)]))
    });
    let most_slots = if variant == Variant::WildColor { 1 } else { 2 };
    groups.into_iter().find(|group| group.slots().len() <= most_slots && group.variants().eq([variant]))
}

pub struct Legend {
    sample: Sample,
    text: Paragraph,
}

impl Legend {
    pub fn new(sample: Sample, text: Paragraph) -> Legend {
        Legend { sample, text }
    }

    fn indent(&self) -> f64 {
        self.sample.size.width + SPACE
    }

    pub fn height(&self, size: f64, width: f64) -> Option<f64> {
        Some(self.text.height(size, width - self.indent())?.max(self.sample.size.height))
    }

    pub fn draw(&self, canvas: &mut Canvas, size: f64, frame: Rect) {
        canvas.place(&self.sample.art, Affine::translate((frame.x0 + self.sample.size.width / 2.0, frame.center().y)));
        let words = Rect { x0: frame.x0 + self.indent(), ..frame };
        self.text.set(size, words.width()).draw(canvas, words, Align::Left);
    }
}

/// Two legends share a line if each fits half of it without wrapping.
fn lines(mut legends: &[Legend], size: f64, width: f64) -> impl Iterator<Item = &[Legend]> {
    let is_short = move |legend: &Legend| legend.indent() + legend.text.width_at(size) + SPACE <= width / 2.0;
    std::iter::from_fn(move || {
        let count = if legends.get(..2).is_some_and(|pair| pair.iter().all(is_short)) { 2 } else { 1 };
        legends.split_off(..count)
    })
}

fn line_height(line: &[Legend], size: f64, width: f64) -> Option<f64> {
    line.iter().try_fold(0.0, |tallest: f64, legend| Some(tallest.max(legend.height(size, width)?)))
}

pub fn height_of_all(legends: &[Legend], size: f64, width: f64) -> Option<f64> {
    Some(
        lines(legends, size, width).map(|line| Some(line_height(line, size, width)? + GAP)).sum::<Option<f64>>()? - GAP,
    )
}

pub fn draw_all(legends: &[Legend], canvas: &mut Canvas, size: f64, frame: Rect) {
    let mut y = frame.y0;
    for line in lines(legends, size, frame.width()) {
        let row = Rect { y0: y, y1: y + line_height(line, size, frame.width()).unwrap_or(0.0), ..frame };
        line.iter().zip(columns(row, line.len(), 0.0)).for_each(|(legend, cell)| legend.draw(canvas, size, cell));
        y = row.y1 + GAP;
    }
}
