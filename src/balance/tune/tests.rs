use std::ops::ControlFlow;
use std::path::Path;

use super::choices::choices;
use super::menu::Liberty;
use super::styles::recipe;
use super::taste::offenses;
use super::tweak::Knob;
use super::{Hindrance, Inspection, Proposal, Style, Subject, TuneOptions, tune};
use crate::balance::tidy::{Flaw, flaws};
use crate::design::Named;
use crate::design::load::{Loaded, MemoryFiles};
use crate::game::{Color, Side};

/// Green and blue have two boxes that ask for any die, and `red` is the rest of the red track.
fn design(red: &str, targets: &str) -> String {
    let track = |color, keys: &str| format!("[[side.track]]\ncolor = '{color}'\nlabel = '{color}'\n{keys}\n");
    let plain = |letter| format!("contribute = 1\nboxes = ['{letter}', '{letter} {letter}']");
    let game = "title = 'T'\nversion = 1\ndesigner = 'D'\nmin_players = 2\nmax_players = 2";
    format!(
        "format = 1\n[game]\n{game}\n[targets]\n{targets}\n[[side]]\nname = 'S'\ntracks_to_win = 1\nscrap_rate = [3, 2]\n"
    ) + &[track("red", red), track("green", &plain('G')), track("blue", &plain('B'))].concat()
}

fn load(file: &[u8]) -> Loaded {
    Loaded::from_bytes("my.toml", file.into(), Path::new(""), &MemoryFiles::default())
}

fn side(file: &[u8]) -> Side {
    load(file).sound().unwrap().game.sides()[0].clone()
}

fn settings(red: &str, knob: Knob) -> Vec<String> {
    let side = side(design(red, "").as_bytes());
    let mut settings: Vec<String> = choices(knob, &side)
        .iter()
        .filter(|it| it.needs < Liberty::BadTaste)
        .map(|it| it.tweak.written(&side))
        .collect();
    settings.sort();
    settings
}

#[test]
fn a_box_varies_within_its_tracks_character() {
    let top = |boxes: &str| settings(&format!("contribute = 1\nboxes = {boxes}"), Knob::Box { track: 0, stage: 1 });
    assert_eq!(top("['R~R', 'R~R~R']"), ["R~R", "R~R~R~R", "R~R~R~R~R"]);
    let runs = top("['R1', 'R2 R3', 'R3 R4 R5']");
    let is_a_run = |dice: &String| dice.len() > 2 && "R1 R2 R3 R4 R5 R6".contains(dice);
    assert!(runs.contains(&"R2 R3 R4".into()) && runs.iter().all(is_a_run), "{runs:?}");
    let sets = top("['R1 R', 'R6 R6']");
    assert!(
        sets.len() > 3 && sets.iter().all(|dice| dice.matches("R6").count() > 1 || dice.matches("R1").count() > 1),
        "{sets:?}"
    );
    let linked = top("['R B', 'R=R=G']");
    assert!(
        linked.len() > 3 && linked.iter().all(|dice| dice.contains('=') && dice.matches(['G', 'B']).count() < 2),
        "{linked:?}"
    );
}

#[test]
fn a_new_box_keeps_like_beside_like_and_is_no_busier_than_the_designers() {
    let boxes = settings("contribute = 1\nboxes = ['R G', 'R R G', 'R R4-6']", Knob::Box { track: 0, stage: 1 });
    assert!(boxes.contains(&"R R R G".into()), "{boxes:?}");
    for dice in &boxes {
        let mut kinds: Vec<&str> = dice.split(' ').collect();
        kinds.dedup();
        assert!(kinds.len() <= 2, "{dice}");
    }
}

#[test]
fn a_box_may_not_become_plainly_easier_than_the_one_below() {
    let with = |boxes: &str| side(design(&format!("contribute = 1\nboxes = {boxes}"), "").as_bytes());
    let designed = with("['R1 R', 'R6 R']");
    assert_eq!(offenses(&designed, &with("['R1 R1', 'R6 R']")), ["box 2 of red would be easier than box 1"]);
    assert_eq!(offenses(&designed, &with("['R1 R', 'R6 R6']")), [""; 0]);
    assert_eq!(offenses(&with("['R1 R1', 'R6 R']"), &with("['R1 R1', 'R1 R']")), [""; 0]);
}

#[test]
fn contributions_keep_their_colors() {
    let red = "contribute = [1, 'R G']\nboxes = ['R', 'R']";
    assert_eq!(settings(red, Knob::Contribution { track: 0, level: 0 }), ["2", "3", "R G", "R G G"]);
    assert_eq!(settings(red, Knob::Rate { level: 0 }), ["2", "4", "5"]);
}

#[test]
fn each_tidy_property_is_read_by_meaning_and_where_workers_roll() {
    let red = |keys: &str| flaws(&side(design(keys, "").as_bytes()), 0);
    assert_eq!(red("contribute = [1, 2, 2, 1]\nboxes = ['R', 'R6', 'R R6']"), [None; 3]);
    let untidy = red("contribute = [1, 2, 1]\nboxes = ['R6 R', 'R R6', 'R']");
    assert_eq!(untidy, [Flaw::Shrinks(2), Flaw::Repeats(0, 1), Flaw::Wavers].map(Some));
}

#[test]
fn every_box_of_every_style_can_be_read_and_is_no_variant() {
    for style in Style::ALL {
        for rise in [0.0, 0.5, 1.0] {
            let boxes = style
                .boxes()
                .iter()
                .map(|(template, _)| recipe(template, [Color::Red, Color::Green, Color::Blue], rise));
            assert!(
                boxes.clone().all(|recipe| !recipe.has_variants())
                    && boxes.is_sorted_by_key(|recipe| recipe.slots().len())
            );
        }
    }
}

fn tuned(file: &str, inspect: &dyn Fn(&Side) -> Option<Vec<&'static str>>) -> Proposal {
    let options = TuneOptions { side: None, max_changes: Some(1), proposals: 1, seed: 1, threads: 1 };
    let inspect = &|file: &[u8]| {
        Ok(Inspection { warnings: inspect(&side(file)).ok_or("refused")?, scrapyard_capacities: Vec::new() })
    };
    let loaded = load(file.as_bytes());
    let subject = Subject { design: loaded.sound().unwrap(), file: file.as_bytes(), inspect };
    tune(&subject, &options, &mut |_| ControlFlow::Continue(0.0)).unwrap().remove(0)
}

#[test]
fn taste_that_stands_in_the_way_is_named_and_kept() {
    // Red would be even if it had the others' boxes, and those are two of the same.
    let file = design("contribute = 1\nboxes = ['R R', 'R']", "evenness = 0.3").replace("'G', ", "'G G', ");
    let file = file.replace("'B', ", "'B B', ");
    let tuning = tuned(&file, &|_| Some(Vec::new()));
    assert!(!tuning.met && flaws(&side(&tuning.file), 0)[1].is_none());
    let hindrance = &tuning.sides[0].hindrance;
    assert!(
        matches!(hindrance, Some(Hindrance::Taste(text)) if text.contains("the same in boxes 1 and 2")),
        "{hindrance:?}"
    );
}

#[test]
fn what_check_refuses_is_never_proposed_and_a_new_warning_only_if_it_must_be() {
    // Red is too quick, and an edit to either green or blue makes up for that.
    let file = design("locked = true\ncontribute = 1\nboxes = ['R R', 'R']", "evenness = 0.8");
    let file = file.replace("'G', ", "'G G', ").replace("'B', ", "'B B', ");
    let original = side(file.as_bytes());
    let has_changed = |side: &Side, track: usize| side.tracks()[track] != original.tracks()[track];
    let outcome = |tuning: Proposal| (tuning.met, [1, 2].map(|track| has_changed(&side(&tuning.file), track)));
    for (track, other) in [(1, 2), (2, 1)] {
        let the_other = (true, [other == 1, other == 2]);
        let warned = |side: &Side| Some(Vec::from_iter(has_changed(side, track).then_some("tight-fit")));
        assert_eq!(outcome(tuned(&file, &warned)), the_other);
        let warned_or_refused = |side: &Side| match (has_changed(side, track), has_changed(side, other)) {
            (true, _) => None,
            (_, changed) => Some(Vec::from_iter(changed.then_some("tight-fit"))),
        };
        assert_eq!(outcome(tuned(&file, &warned_or_refused)), the_other);
    }
}

#[test]
fn a_scrap_rate_changes_when_nothing_else_may() {
    let file = |targets: &str| {
        let locked = design("contribute = 1\nboxes = ['R', 'R R']", targets).replace("label", "locked = true\nlabel");
        let needs_scrap = |file: String, c| file.replace(&format!("'{c}', '{c} {c}'"), &format!("'{c}1 {c}1', '{c}6'"));
        "RGB".chars().fold(locked.replace("[3, 2]", "3"), needs_scrap)
    };
    let passes = |_: &Side| Some(Vec::new());
    let rounds = tuned(&file("rounds = [1, 99]"), &passes).sides[0].before[0].rounds.median.value;
    let tuning = tuned(&file(&format!("rounds = [{}, 99]", rounds + 1.0)), &passes);
    assert!(tuning.met && tuning.changes[0].knob == Some(Knob::Rate { level: 0 }));
    assert!(side(&tuning.file).scrap_rate(0) > 3 && side(&tuning.file).scrap_rate(1) == 3);
}
