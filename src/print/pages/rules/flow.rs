//! Items one under another: down one column, or shared among columns across the page.

use std::ops::Range;

use super::density::{Density, Pictures};
use super::item::Item;
use crate::design::problem::{Code, Problem, Site};
use crate::design::{Role, Text};
use crate::graphics::geom::{Rect, columns, rect};
use crate::graphics::scene::Canvas;
use crate::print::art::Painter;

const GUTTER: f64 = 4.5;
const MOST_ACROSS: usize = 4;
/// Of a column's spare height: the share for its pictures, and the most that one takes.
const PICTURES_SHARE: f64 = 0.6;
const MOST_GROWTH: f64 = 7.0;
/// A gap grows by at most this many times its square.
const MOST_STRETCH: f64 = 1.6;

pub struct Flow<'a> {
    painter: &'a Painter<'a>,
    items: Vec<(Item, Site)>,
    most_across: usize,
}

/// The items of each column, and how they are set.
struct Spread {
    columns: Vec<Range<usize>>,
    count: usize,
    height: f64,
}

impl<'a> Flow<'a> {
    /// One column, or two if the template has `@column`.
    pub fn columns(painter: &'a Painter<'a>, mut blocks: Vec<(Role, Text)>, density: Density) -> Vec<Self> {
        blocks.retain(|(role, text)| {
            let is_sound = role.takes_text() || text.is_empty();
            if !is_sound {
                let message = format!("`@{}` takes no text", role.name());
                painter.report(
                    Problem::new(Code::Template, message, "move the text to a line of its own").at(text.site.clone()),
                );
            }
            is_sound && !(*role == Role::Table && density.pictures >= Pictures::WithoutTable)
        });
        for (_, extra) in blocks.iter().filter(|(role, _)| *role == Role::Column).skip(1) {
            let problem = Problem::new(Code::Template, "the rules have only two columns", "remove this `@column`");
            painter.report(problem.at(extra.site.clone()));
        }
        let mut steps = 0;
        let column = |blocks: &[(Role, Text)]| Flow::counting(painter, blocks, density, &mut steps);
        blocks.splitn(2, |(role, _)| *role == Role::Column).map(column).collect()
    }

    pub fn new(painter: &'a Painter<'a>, blocks: Vec<(Role, Text)>, density: Density) -> Self {
        Flow::counting(painter, &blocks, density, &mut 0)
    }

    fn counting(painter: &'a Painter<'a>, blocks: &[(Role, Text)], density: Density, steps: &mut usize) -> Self {
        let mut items: Vec<(Item, Site)> = Vec::new();
        for (role, text) in blocks {
            *steps += usize::from(*role == Role::Step);
            match (Item::new(painter, *role, text, density, *steps), items.last_mut()) {
                (Item::Notes(more), Some((Item::Notes(notes), _))) => notes.extend(more),
                (Item::Slots(more), Some((Item::Slots(slots), _))) => slots.extend(more),
                (item, _) => items.push((item, text.site.clone())),
            }
        }
        Flow { painter, items, most_across: MOST_ACROSS }
    }

    /// In full-sized type it is a list in two columns, since four would read as more of the example's captions.
    pub fn small_print(painter: &'a Painter<'a>, mut blocks: Vec<(Role, Text)>, density: Density) -> Self {
        if density.small_print < 1.0 {
            return Flow::new(painter, blocks, density);
        }
        blocks.iter_mut().for_each(|(role, _)| *role = Role::Bullet);
        Flow { most_across: 2, ..Flow::new(painter, blocks, density) }
    }

    pub fn is_empty(&self) -> bool {
        self.items.is_empty()
    }

    /// The least space above an item.
    fn gap(&self, index: usize) -> f64 {
        index.checked_sub(1).map_or(0.0, |above| self.items[index].0.gap_below(&self.items[above].0))
    }

    /// `None` if a word is too wide.
    pub fn height(&self, size: f64, width: f64) -> Option<f64> {
        self.items.iter().enumerate().map(|(index, (item, _))| Some(self.gap(index) + item.height(size, width)?)).sum()
    }

    /// The first item that is too wide, or that reaches below `limit`.
    pub fn first_below(&self, limit: f64, size: f64, width: f64) -> Option<Site> {
        let mut y = 0.0;
        let reaches_below = |(index, (item, _)): &(usize, &(Item, Site))| {
            y += self.gap(*index) + item.height(size, width).unwrap_or(f64::INFINITY);
            y > limit
        };
        self.items.iter().enumerate().find(reaches_below).map(|(_, (_, site))| site.clone())
    }

    /// Spare height goes to the pictures and the gaps, most of it between sections.
    pub fn draw(&self, canvas: &mut Canvas, size: f64, frame: Rect) {
        let spare = frame.height() - self.height(size, frame.width()).unwrap_or(0.0);
        let pictures = self.items.iter().filter(|(item, _)| item.can_grow()).count() as f64;
        let growth = (PICTURES_SHARE * spare / pictures.max(1.0)).min(MOST_GROWTH);
        let weights: f64 = (0..self.items.len()).map(|index| self.gap(index).powi(2)).sum();
        let stretch = ((spare - growth * pictures) / weights).min(MOST_STRETCH);
        let mut y = frame.y0;
        for (index, (item, _)) in self.items.iter().enumerate() {
            y += self.gap(index) + stretch * self.gap(index).powi(2);
            let height = item.height(size, frame.width()).unwrap_or(0.0) + if item.can_grow() { growth } else { 0.0 };
            item.draw(self.painter, canvas, size, rect(frame.x0, y, frame.width(), height));
            y += height;
        }
    }

    pub fn height_across(&self, size: f64, width: f64) -> Option<f64> {
        Some(self.spread(size, width)?.height)
    }

    pub fn draw_across(&self, canvas: &mut Canvas, size: f64, frame: Rect) {
        let Some(spread) = self.spread(size, frame.width()) else { return };
        for (items, column) in spread.columns.into_iter().zip(columns(frame, spread.count, GUTTER)) {
            let mut y = frame.y0 - self.gap(items.start);
            for index in items {
                let (item, top) = (&self.items[index].0, y + self.gap(index));
                y = top + item.height(size, column.width()).unwrap_or(0.0);
                item.draw(self.painter, canvas, size, Rect { y0: top, y1: y, ..column });
            }
        }
    }

    /// The lowest way to share the items, in order, among columns.
    fn spread(&self, size: f64, width: f64) -> Option<Spread> {
        let among = |count: usize| {
            let width = columns(rect(0.0, 0.0, width, 0.0), count, GUTTER).next()?.width();
            let heights: Vec<f64> =
                self.items.iter().map(|(item, _)| item.height(size, width)).collect::<Option<_>>()?;
            let mut limit = heights.iter().copied().fold(0.0, f64::max);
            loop {
                let (columns, next_limit) = self.fill_to(limit, &heights);
                if columns.len() <= count {
                    return Some(Spread { columns, count, height: limit });
                }
                limit = next_limit;
            }
        };
        (1..=self.most_across).rev().filter_map(among).min_by(|a, b| a.height.total_cmp(&b.height))
    }

    /// Columns no taller than `limit`, and the least limit with which one would take another item.
    fn fill_to(&self, limit: f64, heights: &[f64]) -> (Vec<Range<usize>>, f64) {
        let (mut columns, mut y, mut next_limit) = (Vec::<Range<usize>>::new(), f64::INFINITY, f64::INFINITY);
        for (index, &height) in heights.iter().enumerate() {
            y += self.gap(index) + height;
            match columns.last_mut() {
                Some(column) if y <= limit => column.end += 1,
                _ => {
                    columns.push(index..index + 1);
                    (next_limit, y) = (next_limit.min(y), height);
                }
            }
        }
        (columns, next_limit)
    }
}
