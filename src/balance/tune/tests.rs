use std::ops::ControlFlow;
use std::path::Path;

use super::choices::choices;
use super::tweak::Knob;
use super::{Inspection, TuneOptions, Tuning, tune};
use crate::design::load::{Loaded, MemoryFiles};
use crate::game::Side;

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
    let mut settings: Vec<String> = choices(knob, &side, &side).iter().map(|tweak| tweak.written(&side)).collect();
    settings.sort();
    settings
}

#[test]
fn a_box_varies_within_its_tracks_character() {
    let top = |boxes: &str| settings(&format!("contribute = 1\nboxes = {boxes}"), Knob::Box { track: 0, stage: 1 });
    assert_eq!(top("['R~R', 'R~R~R']"), ["R~R", "R~R~R~R", "R~R~R~R~R"]);
    assert_eq!(top("['R1', 'R6']"), ["R1 R1 R6", "R1 R6", "R6 R6", "R6 R6 R6"]);
    assert_eq!(top("['R4-6', 'R5-6']"), ["R4-6", "R5-6 R4-6", "R5-6 R5-6", "R5-6 R5-6 R5-6"]);
    assert_eq!(top("['R+R=7', 'R+R=3']"), ["R+R+R+R=6", "R+R+R=5", "R+R=2", "R+R=4", "R+R=5", "R+R=7"]);
    // The track's only link and its only green slot must both stay.
    let kept = top("['R', 'R=G']");
    assert!(kept.len() > 3 && kept.iter().all(|dice| dice.contains('=') && dice.contains('G')), "{kept:?}");
}

#[test]
fn contributions_keep_their_colors_and_rates_never_get_worse() {
    let red = "contribute = [1, 'R G']\nboxes = ['R', 'R']";
    assert_eq!(settings(red, Knob::Contribution { track: 0, level: 0 }), ["2", "3", "R G", "R G G"]);
    assert_eq!(settings(red, Knob::Rate { level: 0 }), ["2", "4"]);
    assert_eq!(settings(red, Knob::Rate { level: 1 }), ["3"]);
}

fn tuned(file: &str, inspect: &dyn Fn(&Side) -> Option<Vec<&'static str>>) -> Tuning {
    let options = TuneOptions { side: None, max_changes: Some(1), seed: 1, threads: 1 };
    let inspect = |file: &[u8]| Some(Inspection { warnings: inspect(&side(file))?, scrapyard_capacities: Vec::new() });
    let loaded = load(file.as_bytes());
    tune(loaded.sound().unwrap(), file.as_bytes(), &options, &inspect, &mut |_| ControlFlow::Continue(())).unwrap()
}

#[test]
fn what_check_refuses_is_never_proposed_and_a_new_warning_only_if_it_must_be() {
    let file = design("contribute = 1\nboxes = ['R', 'R']", "evenness = 0.6");
    let original = side(file.as_bytes());
    let has_changed =
        |side: &Side, stage: usize| side.tracks()[0].stages()[stage] != original.tracks()[0].stages()[stage];
    let knobs = |tuning: Tuning| (tuning.met, tuning.changes.iter().map(|change| change.knob).collect::<Vec<_>>());
    for stage in [0, 1] {
        let the_other = (true, vec![Knob::Box { track: 0, stage: 1 - stage }]);
        let warned = |side: &Side| Some(Vec::from_iter(has_changed(side, stage).then_some("tight-fit")));
        assert_eq!(knobs(tuned(&file, &warned)), the_other);
        let warned_or_refused = |side: &Side| match (has_changed(side, stage), has_changed(side, 1 - stage)) {
            (true, _) => None,
            (_, changed) => Some(Vec::from_iter(changed.then_some("tight-fit"))),
        };
        assert_eq!(knobs(tuned(&file, &warned_or_refused)), the_other);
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
    assert!(tuning.met && tuning.changes[0].knob == Knob::Rate { level: 0 });
    assert!(side(&tuning.file).scrap_rate(0) > 3 && side(&tuning.file).scrap_rate(1) == 3);
}
