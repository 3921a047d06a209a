//! Seeded properties: no input panics, and whatever passes the check prints.

use std::cell::Cell;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed, TestRunner};

use super::{SMALL, load, problems};
use crate::design::Paper;
use crate::design::load::Loaded;
use crate::design::problem::Code;
use crate::print::build::prepare;
use crate::print::bundle::{self, PitchChoices};
use crate::print::{self, Host};

fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(2012),
        failure_persistence: None,
        max_shrink_iters: 200,
        ..Config::default()
    }
}

const PIECES: &[&str] = &[
    "\"",
    "'",
    "[",
    "]",
    "{",
    "}",
    "=",
    ",",
    "\n",
    "#",
    "\\",
    "“",
    "”",
    "\u{a0}",
    "\u{301}",
    "\u{feff}",
    "é",
    "😀",
    "0",
    "9",
    "-",
    ".",
    "R",
    "y",
    "inf",
    "\"\"\"",
    "[[side]]",
    "[[side.track]]",
    "[game]",
    "colour",
    "{{",
    "**",
    "†",
    "\r",
    "\t",
    ":",
];

fn recipe(colors: usize, slots: usize) -> impl Strategy<Value = String> {
    let group = (0..colors, 0..10usize, 0..colors).prop_map(|(color, kind, other)| {
        let (letter, other) = (["R", "G", "B", "Y"][color], ["R", "G", "B", "Y"][other]);
        match kind {
            1..=4 => format!("{letter}{}", kind + color % 3),
            5 => format!("{letter}={other}"),
            6 => format!("{letter}={letter}={letter}"),
            _ => letter.into(),
        }
    });
    prop::collection::vec(group, 1..=slots)
        .prop_map(|groups| groups.join(" "))
        .prop_filter("8 slots", |text| text.matches(char::is_alphabetic).count() <= 8)
}

fn side() -> impl Strategy<Value = String> {
    (3..=4usize, 1..=7usize, 1..=4usize).prop_flat_map(|(colors, height, slots)| {
        let stage = (recipe(colors, slots), "([A-Z][a-z]{2,8}( [a-z]{2,9})?)?").prop_map(|(dice, name)| format!("{{ dice = \"{dice}\", name = \"{name}\" }}"));
        let track = (prop::collection::vec(stage, height), prop::collection::vec(prop_oneof![1 => Just(0), 30 => 1..4u8], 1..=2), "[A-Z][a-z]{2,9}( [A-Z][a-z]{2,9})?");
        let order = Just(["red", "green", "blue", "yellow"][..colors].to_vec()).prop_shuffle();
        (order, prop::collection::vec(track, colors), 1..=colors, prop::collection::vec(1..12u8, 1..6), "[A-Z][a-z]{4,10}( [a-z]{3,9}){0,2}")
    })
    .prop_map(|(order, tracks, goal, rates, name)| {
        let track = |(color, (boxes, contribute, label)): (&str, (Vec<String>, Vec<u8>, String))| {
            format!("[[side.track]]\ncolor = \"{color}\"\nlabel = \"{label}\"\ncontribute = {contribute:?}\nboxes = [{}]\n", boxes.join(", "))
        };
        let tracks: String = order.into_iter().zip(tracks).map(track).collect();
        format!("[[side]]\nname = \"{name}\"\ntracks_to_win = {goal}\nscrap_rate = {rates:?}\n{tracks}")
    })
}

/// Well-formed designs, which may still be unwinnable or too large.
fn design() -> impl Strategy<Value = String> {
    let print = (
        select(vec!["letter", "a4", "letter", "a4", "legal", "tabloid", "a3", "500x400mm"]),
        select(vec!["color", "low", "mono"]),
        select(vec!["", "tile = true", "layout = \"duplex\"\ncalibration = true\nworkers = true"]),
    );
    (prop::collection::vec(side(), 1..=3), 5..26u8, 8..30u8, 2..=8u8, print, select(vec!["en", "de"])).prop_map(
        |(sides, size, dice, players, (paper, ink, extra), language)| {
            let head = SMALL[..SMALL.find("[dice]").unwrap()]
                .replace("max_players = 4", &format!("max_players = {players}\nboards_by = \"the diceworks project\""));
            let print =
                format!("[print]\npaper = \"{paper}\"\nink = \"{ink}\"\n{extra}\n[text]\nlanguage = \"{language}\"");
            format!("{head}[dice]\nsize = {size}\nper_color = {dice}\n{print}\n{}", sides.concat())
        },
    )
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn every_problem_of_a_damaged_design_is_on_one_of_its_lines(edits in prop::collection::vec((any::<Index>(), 0..4usize, select(PIECES)), 1..4)) {
        let mut text = SMALL.to_string();
        for (at, length, piece) in edits {
            let start = text.floor_char_boundary(at.index(text.len()));
            text.replace_range(start..text.ceil_char_boundary(start + length), piece);
        }
        let lines = 1 + text.matches(['\n', '\r']).count();
        for found in problems(text.as_str()) {
            prop_assert!((1..=lines).contains(&found.line) && !found.help.is_empty(), "{found:?}");
        }
    }

    #[test]
    fn noise_is_refused(bytes in prop::collection::vec(any::<u8>(), 0..300)) {
        prop_assert!(!problems(bytes).is_empty());
    }
}

/// Designs with words that fit on some papers and pages, and not on others.
fn wordy_design() -> impl Strategy<Value = String> {
    let lengths = (0..24usize, 0..30usize, 0..50usize);
    (design(), lengths, any::<bool>()).prop_map(|(text, (label, title, designer), on_a5)| {
        let longer = |text: String, key: &str, length: usize| {
            let start = format!("\n{key} = \"");
            text.replacen(&start, &(start.clone() + &"Donaudampfschifffahrt".repeat(3)[..length]), 1)
        };
        let text = longer(longer(longer(text, "label", label), "title", title), "designer", designer);
        if on_a5 && text.contains("tile = true") { text.replace("\"letter\"", "\"148x210mm\"") } else { text }
    })
}

/// Runs `test` on seeded designs, and gives the share of them for which it says `true`.
fn share_of_designs(
    cases: u32,
    designs: impl Strategy<Value = String>,
    test: impl Fn(&Loaded) -> Result<bool, TestCaseError>,
) -> f64 {
    let hits = Cell::new(0);
    let count = |text: String| test(&load(text)).map(|is_hit| hits.set(hits.get() + u32::from(is_hit)));
    TestRunner::new(seeded(cases)).run(&designs, count).unwrap_or_else(|failure| panic!("{failure}"));
    f64::from(hits.get()) / f64::from(cases)
}

#[test]
fn most_well_formed_designs_print_and_the_rest_are_refused_for_their_game_or_size() {
    let printed = share_of_designs(150, design(), |loaded| {
        let (job, report) = prepare(loaded, &Default::default());
        let is_about_words = [Code::TextDoesNotFit, Code::LabelTooLong, Code::Template].map(|code| report.has(code));
        prop_assert!(!is_about_words.contains(&true), "{}", report.render());
        match &job {
            Some(job) => prop_assert!(job.pdf(Host::default()).is_ok_and(|file| file.bytes.starts_with(b"%PDF"))),
            None => {
                prop_assert!(report.has(Code::Unwinnable) || report.has(Code::BoardDoesNotFit), "{}", report.render())
            }
        }
        Ok(job.is_some())
    });
    assert!(printed > 0.5, "only {printed} of the designs print");
}

#[test]
fn what_passes_the_check_can_be_pitched_and_released() {
    let passed = share_of_designs(60, wordy_design(), |loaded| {
        let passes = print::check(loaded, &Default::default()).1.errors() == 0;
        let on_a4 = PitchChoices { paper: Some(Paper::A4), balance: true };
        let pitches = [PitchChoices::default(), on_a4].into_iter().filter(|_| passes);
        let pitches = pitches.map(|choices| bundle::pitch(loaded, choices, Host::default()));
        for (bundle, report) in pitches.chain(passes.then(|| bundle::release(loaded, Host::default()))) {
            prop_assert!(bundle.is_some(), "{}", report.render());
        }
        Ok(passes)
    });
    assert!(passed > 0.3, "only {passed} of the designs pass");
}
