//! The rules sheet, to read beside a game.

use super::wire::RulesPicture;
use crate::design::{Design, PrintOptions};
use crate::graphics::scene::{Art, Node};
use crate::print::art::Painter;
use crate::print::export::svg::svg;
use crate::print::pages::rules;

pub fn pictures(design: &Design) -> Vec<RulesPicture> {
    let options = PrintOptions::default();
    let pages = rules::page(&Painter::new(design, options.ink), &options).into_iter();
    pages
        .map(|page| RulesPicture { svg: String::from_utf8_lossy(&svg(&page.alone())).into(), text: text(&page.art) })
        .collect()
}

fn text(art: &Art) -> String {
    let words = art.nodes.iter().filter_map(|node| match node {
        Node::Text(run) => Some(run.text()),
        Node::Group { art, .. } => Some(text(art)),
        _ => None,
    });
    words.filter(|words| !words.is_empty()).collect::<Vec<_>>().join(" ")
}
