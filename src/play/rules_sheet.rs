//! The rules sheet, to read beside a game.

use super::wire::{RulesBlock, RulesBlockKind, RulesRun, RulesSheet};
use crate::design::{Design, Emphasis, Paper, PrintOptions, Role, Text};
use crate::graphics::font::without_breaks;
use crate::graphics::theme::Ink;
use crate::print::art::Painter;
use crate::print::export::svg::svg;
use crate::print::pages::rules;

pub fn sheet(design: &Design) -> RulesSheet {
    let painter = Painter::new(design, Ink::Color);
    let page_on = |paper| rules::page(&painter, &PrintOptions { paper, ..PrintOptions::default() });
    let page = [Some(Paper::LETTER), design.print.paper].into_iter().flatten().find_map(page_on);
    let mut blocks = Vec::new();
    let mut has_variants = false;
    for (role, mut text) in rules::blocks(&painter) {
        if matches!(role, Role::Variant(_) | Role::VariantNote) && !std::mem::replace(&mut has_variants, true) {
            blocks.push(block(RulesBlockKind::Heading, painter.word("page.variants")));
        }
        let picture = format!("play_picture.{}", role.name().replace('-', "_"));
        if design.templates.words.contains_key(&picture) {
            text.runs.insert(0, (format!("{} ", painter.word(&picture)), Emphasis::Bold));
        }
        blocks.extend(kind_of(role).map(|kind| block(kind, text)));
    }
    RulesSheet { picture: page.map(|page| String::from_utf8_lossy(&svg(&page.alone())).into()), blocks }
}

/// `None` for a picture, and for the example, which says nothing without its pictures.
fn kind_of(role: Role) -> Option<RulesBlockKind> {
    Some(match role {
        Role::Heading => RulesBlockKind::Heading,
        Role::Step | Role::Subheading => RulesBlockKind::Subheading,
        Role::Bullet | Role::Numbered(_) | Role::Nested(_) | Role::Variant(_) => RulesBlockKind::Bullet,
        Role::Subtitle | Role::Note | Role::SmallPrint | Role::Footnote => RulesBlockKind::Note,
        Role::AnyFaceSlot | Role::OneFaceSlot | Role::EqualSlots => RulesBlockKind::Bullet,
        Role::Example | Role::Roll | Role::Draft | Role::Climb | Role::Convert => return None,
        _ => role.takes_text().then_some(RulesBlockKind::Paragraph)?,
    })
}

fn block(kind: RulesBlockKind, text: Text) -> RulesBlock {
    let run = |(run, emphasis): &(String, Emphasis)| RulesRun {
        text: without_breaks(run).to_string(),
        is_bold: matches!(emphasis, Emphasis::Bold | Emphasis::BoldItalic),
    };
    RulesBlock { kind, runs: text.runs.iter().map(run).collect() }
}
