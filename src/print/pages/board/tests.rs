//! What holds of every board, over random designs.

use std::path::Path;

use proptest::prelude::*;
use proptest::sample::select;

use super::metrics::PAWN;
use super::*;
use crate::design::PrintChoices;
use crate::design::load::{Loaded, MemoryFiles};
use crate::graphics::geom::{Rect, square};

const RECIPES: &[&str] =
    &["R", "G1 B", "R=G=B", "* R4-6", "R<G", "B+B>=9 R", "G G G G", "R1/3/5 G B2 R G", "R~G~B B=B R"];
const NAMES: &[&str] = &[
    "Keel",
    "Ballast tanks",
    "Hochdruckdampfmaschine",
    "Donaudampfschifffahrtsgesellschaftskapitänsmütze",
    "A name of so very many words that it wraps",
];

fn design() -> impl Strategy<Value = String> {
    let a_box = (select(RECIPES), prop::option::weighted(0.7, select(&NAMES[..3])), prop::bool::weighted(0.1));
    let track = (
        select(NAMES),
        select(&["1", "3", "\"R G B\""][..]),
        prop::collection::vec(a_box, 6),
        select(&[0, 0, 0, 1, 3][..]),
    );
    let parts = (8..20u32, 1..=6usize, prop::collection::vec(track, 3..=4), select(NAMES), prop::option::of(1..40u32));
    parts.prop_map(|(die, height, tracks, title, solo)| {
        let solo = solo.map(|rounds| format!("solo_rounds = {rounds}")).unwrap_or_default();
        let mut text = format!(
            "format = 1\n[game]\ntitle = {title:?}\nversion = \"1\"\ndesigner = \"D\"\nmin_players = 2\nmax_players = 2\n\
             [dice]\nsize = {die}\nper_color = 60\n[[side]]\nname = {title:?}\ntracks_to_win = 2\nscrap_rate = [4, 2]\n{solo}\n"
        );
        let mut lowest = height;
        for (color, (label, contribute, boxes, shorter)) in crate::game::Color::ALL.into_iter().zip(tracks) {
            text += &format!("[[side.track]]\ncolor = \"{color}\"\nlabel = {label:?}\ncontribute = {contribute}\nboxes = [");
            for (dice, name, has_bonus) in &boxes[..height.saturating_sub(shorter).max(1)] {
                let name = name.map(|name| format!(", name = {name:?}")).unwrap_or_default();
                text += &format!("{{ dice = {dice:?}{name}{} }},", if *has_bonus { ", bonus = \"R G\"" } else { "" });
            }
            text += "]\n";
            lowest = lowest.min(height.saturating_sub(shorter).max(1));
        }
        if lowest > 2 {
            text += &format!("[[side.head_start]]\nname = {title:?}\nlevels = 2\nscrap = \"R G\"\n");
        }
        text
    })
}

fn load(text: &str) -> Design {
    let loaded = Loaded::from_bytes("my.toml", text.into(), Path::new(""), &MemoryFiles::default());
    let report = loaded.report(Vec::new()).render();
    loaded.design.unwrap_or_else(|| panic!("{report}"))
}

/// The board, unless it or any of its words does not fit.
fn board_on(design: &Design, paper: Paper) -> Option<BoardPage> {
    use crate::design::problem::Code;
    let options = PrintChoices { paper: Some(paper), ..Default::default() }.resolve(&design.print).ok()?;
    let painter = Painter::new(design, options.ink);
    let board = boards(&painter, &options, None).pop();
    board.filter(|_| painter.into_problems().iter().all(|problem| problem.code != Code::LabelTooLong))
}

/// The same 60 designs on every run.
fn each_design(mut check: impl FnMut(&Design, &str)) {
    use proptest::strategy::ValueTree;
    let mut runner = proptest::test_runner::TestRunner::deterministic();
    for _ in 0..60 {
        let text = design().new_tree(&mut runner).unwrap().current();
        check(&load(&text), &text);
    }
}

#[test]
fn larger_paper_never_fits_less() {
    let custom = [(230.0, 200.0), (300.0, 230.0), (330.0, 260.0), (600.0, 420.0)]
        .map(|(long, short)| Paper::custom(long, short).unwrap());
    let papers: Vec<Paper> = Paper::NAMED.into_iter().chain(custom).collect();
    let (mut fitted, mut refused) = (0, 0);
    each_design(|design, text| {
        let fits: Vec<(Size, bool)> =
            papers.iter().map(|&paper| (paper.landscape(), board_on(design, paper).is_some())).collect();
        for &(small, fits_small) in &fits {
            let mut larger = fits.iter().filter(|(size, _)| size.max(small) == *size);
            assert!(!fits_small || larger.all(|(_, fits)| *fits), "{fits:?}\n{text}");
            *if fits_small { &mut fitted } else { &mut refused } += 1;
        }
    });
    assert!(fitted > 200 && refused > 50, "{fitted} fitted and {refused} were refused");
}

#[test]
fn parts_stay_on_the_board_and_neither_dice_nor_a_pawn_cover_what_a_player_needs() {
    let mut checked = 0;
    each_design(|design, text| {
        for BoardPage { page, .. } in
            [Paper::LETTER, Paper::NAMED[4]].into_iter().filter_map(|paper| board_on(design, paper))
        {
            checked += 1;
            let overlap = |a: Rect, b: Rect| a.intersect(b).area() > 1e-3;
            for Region { part, rect, .. } in &page.regions {
                assert!(page.size.to_rect().inset(1e-3).contains_rect(*rect), "{part:?} in {text}");
                let covered = |other: &&Region| match (part, other.part) {
                    (Part::Worker { .. }, Part::Contribution { .. }) => {
                        overlap(square(rect.center(), PAWN), other.rect)
                    }
                    (Part::Worker { .. } | Part::Box { .. }, _) | (_, Part::Worker { .. } | Part::Box { .. }) => false,
                    _ => *part != other.part && overlap(*rect, other.rect),
                };
                assert_eq!(page.regions.iter().find(covered), None, "under {part:?} in {text}");
            }
        }
    });
    assert!(checked > 60);
}
