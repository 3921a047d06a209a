//! Says why the rules do not fit, and what to shorten.

use super::sheet::RulesSheet;
use crate::design::problem::{Code, Place, Problem, Site};
use crate::design::{Paper, PrintOptions};
use crate::game::Side;
use crate::graphics::geom::Size;

/// `sheet` is the tightest that needs no warning, and `larger` a paper that it would fit.
pub fn explain(code: Code, sheet: &RulesSheet, area: Size, options: &PrintOptions, larger: Option<Paper>) -> Problem {
    let (design, paper, size) = (sheet.painter.design, options.paper, sheet.density.sizes[0]);
    let outcome = if code == Code::TightFit { ", so they are printed smaller" } else { "" };
    let (message, site) = match sheet.best_setting(area) {
        Some(setting) => {
            let mut columns = sheet.columns.iter().zip(&setting.widths);
            let excess = (-setting.spare).ceil();
            (
                format!(
                    "the rules are {excess:.0} mm too long for one {} page in {size} pt type{outcome}",
                    paper.title()
                ),
                columns.find_map(|(column, &width)| column.first_below(setting.room, size, width)),
            )
        }
        None => (
            format!("the rules do not fit on {} paper in {size} pt type{outcome}", paper.title()),
            sheet.columns.iter().find_map(|column| column.first_below(f64::MAX, size, 0.5 * paper.portrait().width)),
        ),
    };
    let own_block = design.templates.rules.first().map(|block| &block.phrase.span).filter(|span| !span.source.built_in);
    let (site, fix) = match (site, own_block) {
        _ if paper.is_small() && options.could_tile() && !options.tile => {
            (Site::Design, "print in pieces with `--tile`")
        }
        _ if paper.is_small() && !options.tile => (Site::Design, "use larger paper"),
        (Some(Site::Span(span)), Some(_)) => (Site::Span(span), "shorten the text here or above"),
        (_, Some(first)) => (first.clone().into(), "shorten the text of this template"),
        _ if design.fonts.has_own => (Place::Font.into(), "use a narrower font or a shorter template"),
        _ => {
            let longest = design.game.sides().iter().max_by_key(|side| side.name().len()).map_or(0, Side::index);
            (Place::SideName(longest).into(), "shorten the names and credits that the rules repeat")
        }
    };
    let help = larger.map_or(fix.into(), |paper| format!("{fix}, or print with `--paper {paper}`"));
    Problem::new(code, message, help).at(site)
}
