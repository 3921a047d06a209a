//! The rules sheet: one page, in the largest type that fits.

mod density;
mod flow;
mod item;
mod legend;
mod overflow;
mod rates;
mod scene;
mod sheet;
mod strip;
mod table;
mod track;

use std::cell::OnceCell;

use minijinja::{Value, context};

use super::{FilledTemplate, Page, reading_area};
use crate::design::problem::Code;
use crate::design::{Paper, PrintOptions, Role, Text, prose};
use crate::print::art::Painter;
use crate::print::example::Example;
use density::{DENSITIES, LEGIBLE};
use sheet::{RulesSheet, Setting};

/// For tiles on small paper, the sheet is laid out for Letter.
pub fn page(painter: &Painter, options: &PrintOptions) -> Option<Page> {
    let example = Example::find(&painter.design.game);
    let copy = fill(painter, example.as_ref());
    prose::unexplained(painter.design, &copy.blocks).into_iter().for_each(|problem| painter.report(problem));

    let sheets = DENSITIES.map(|_| OnceCell::new());
    let sheet = |density: usize| {
        sheets[density].get_or_init(|| RulesSheet::new(painter, copy.clone(), example.as_ref(), DENSITIES[density]))
    };
    let first_fit = |paper: Paper, mut densities: std::ops::Range<usize>| {
        densities.find_map(|density| {
            Some((sheet(density), sheet(density).best_setting(reading_area(paper).0).filter(Setting::fits)?))
        })
    };
    let legible = |paper: Paper| first_fit(paper, 0..LEGIBLE);
    let in_tiles = options.tile && options.paper.is_small() && legible(options.paper).is_none();
    let paper = if in_tiles { Paper::LETTER } else { options.paper };
    let (area, zoom) = reading_area(paper);

    let mut fit = legible(paper);
    if fit.is_none() {
        fit = first_fit(paper, LEGIBLE..DENSITIES.len());
        let code = if fit.is_some() { Code::TightFit } else { Code::TextDoesNotFit };
        let larger = Paper::NAMED.into_iter().find(|&named| legible(named).is_some());
        painter.report(overflow::explain(code, sheet(LEGIBLE - 1), area, options, larger));
    }
    let (sheet, setting) = fit?;
    Some(Page::new(&painter.word("page.rules"), area, zoom, |canvas| sheet.draw(canvas, &setting, area, zoom)))
}

/// The rules as text, in the order of their template.
pub fn blocks(painter: &Painter) -> Vec<(Role, Text)> {
    fill(painter, Example::find(&painter.design.game).as_ref()).blocks
}

/// Without the blocks for what this design does not have.
fn fill(painter: &Painter, example: Option<&Example>) -> FilledTemplate {
    let variants = painter.design.game.variants();
    let is_shown = |role: Role| match role {
        Role::Example | Role::Roll | Role::Draft => example.is_some(),
        Role::Climb => example.is_some_and(Example::climbs),
        Role::Convert => example.is_some_and(|example| example.conversion.is_some()),
        Role::Variant(variant) => variants.contains(&variant),
        _ => true,
    };
    let facts = example.map_or(Value::UNDEFINED, |example| example.facts(|color| painter.prose.color_name(color)));
    let template = painter.design.templates.rules.iter().filter(|block| is_shown(block.role));
    FilledTemplate::new(painter, template, &context! { example => facts })
}
