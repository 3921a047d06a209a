use super::{Meaning, Merge, Offer, between, of_projects};
use crate::design::edit::{self, KeyPath};
use crate::design::project::Project;

const SHED: &str = r#"format = 1
[game]
title = "Alpha"

[[side]]
name = "Shed"
scrap_rate = [4, 3]

[[side.track]]
color = "red"
label = "Kettle"
contribute = [1, 2, 3, 4]
boxes = [
  { dice = "R", name = "Lid" },
  { dice = "R R", name = "Spout" }, # pours
  { dice = "R=R", name = "Whistle" },
]

[[side.track]]
color = "green"
label = "Clock"
contribute = 1
boxes = ["G", "G G", "G G G"]
"#;
const LID: &str = "  { dice = \"R\", name = \"Lid\" },\n";
const SPOUT: &str = "  { dice = \"R R\", name = \"Spout\" }, # pours\n";

fn with(replacements: &[(&str, &str)]) -> String {
    replacements.iter().fold(SHED.into(), |text: String, (from, to)| {
        assert!(text.contains(from), "{from}");
        text.replacen(from, to, 1)
    })
}

fn swapped() -> String {
    with(&[(LID, ""), (SPOUT, &[SPOUT, LID].concat())])
}

fn told(new: &str) -> Vec<String> {
    between(SHED.as_bytes(), new.as_bytes()).unwrap().iter().map(ToString::to_string).collect()
}

#[test]
fn another_spelling_is_no_change() {
    let respelled = with(&[
        ("\"R R\"", "'r  r'"),
        ("[4, 3]", "[4, 3, 3.0]"),
        ("contribute = 1", "contribute = ['G', 1]"),
        ("\"G\",", "{ dice = 'G' },"),
        ("format = 1", "format = 1 # so far\nprint = {}\ndice.size = '1.6 cm'"),
    ]);
    assert_eq!(told(&respelled), [""; 0]);
}

#[test]
fn each_change_is_called_what_it_is() {
    let cases: &[(&[(&str, &str)], &str)] = &[
        (&[("\"R R\"", "\"R R6\"")], "Shed, Kettle, box 2 (Spout): R R → R R6"),
        (&[("\"G\",", "\"G G\",")], "Shed, Clock, box 1: G → G G"),
        (&[("Spout", "Nose")], "Shed, Kettle, box 2: renamed from Spout to Nose"),
        (&[("Spout", "Spout\\nend")], "Shed, Kettle, box 2: renamed from Spout to Spout / end"),
        (&[("Kettle", "Pot")], "Shed, The red track: renamed from Kettle to Pot"),
        (&[("Shed", "Hut")], "Side: renamed from Shed to Hut"),
        (&[("Alpha", "Beta")], "Title: renamed from Alpha to Beta"),
        (&[("2, 3, 4", "2, 'R G', 4")], "Shed, Kettle, adds on box 2: 3 → R G"),
        (&[("[4, 3]", "[5, 3]")], "Shed, Scrap rate on Start: 4 → 5"),
        (&[(SPOUT, ""), ("2, 3, 4", "2, 4")], "Shed, Kettle, box 2 (Spout): removed (R R)"),
        (&[("\"G G\",", "'G6', 'G G',")], "Shed, Clock, box 2: added (G6)"),
        (&[("\"Lid\"", "'Lid', bonus = 'G'")], "Shed, Kettle, box 1 (Lid), bonus: none → G"),
        (&[("format = 1", "format = 1\ntext.language = 'de'")], "Language: en → de"),
        (&[("format = 1", "format = 1\nprint.paper = 'A4'")], "Printing, paper: letter → a4"),
    ];
    for (replacements, expected) in cases {
        assert_eq!(told(&with(replacements)), [*expected]);
    }
    assert_eq!(told(&swapped()), ["Shed, Kettle, box 2 (Lid): moved from box 1 to box 2"]);
    let recolored = told(&with(&[("\"green\"", "'red'"), ("\"red\"", "'green'")]));
    assert_eq!(recolored, ["Shed, Kettle, color: red → green", "Shed, Clock, color: green → red"]);
    let reversed = told(&with(&[(r#"["G", "G G", "G G G"]"#, r#"["G G G", "G G", "G"]"#)]));
    assert!(reversed.len() == 2 && reversed.iter().all(|change| !change.contains("box 2")), "{reversed:?}");
    assert_eq!(told(&with(&[(LID, "")]))[0], "Shed, Kettle, adds on box 1 (was box 2): 3 → 2");
    let barn = "[[side]]\nname = 'Barn'\ntrack = { label = 'Plow', boxes = 'B' }\n[[side]]";
    assert_eq!(told(&with(&[("[[side]]", barn)])), ["Side Barn: added (Plow)"]);
}

#[test]
fn a_picture_that_was_redrawn_is_a_change() {
    let design = with(&[("[game]", "[game]\nlogo = 'logo.svg'")]);
    let old = Project::new("my.toml".as_ref(), []).with_design(design.as_bytes()).with("logo.svg", &b"one"[..]);
    let changes = of_projects(&old, &old.with("logo.svg", &b"two"[..])).unwrap();
    assert_eq!(changes[0].to_string(), "Logo: logo.svg → logo.svg, changed");
    assert!(!changes[0].is_in_game() && of_projects(&old, &old).unwrap().is_empty());
}

#[test]
fn a_thing_is_followed_to_its_new_place_unless_that_is_in_doubt() {
    let follow = |new: &str, path: KeyPath| {
        Meaning::of(SHED.as_bytes()).unwrap().counterpart(&path, &Meaning::of(new.as_bytes()).unwrap())
    };
    assert_eq!(follow(&swapped(), KeyPath::stage(0, 0, 0)), Some(KeyPath::stage(0, 0, 1)));
    assert_eq!(follow(&with(&[("\"G\",", "'G1',")]), KeyPath::stage(0, 1, 0)), Some(KeyPath::stage(0, 1, 0)));
    assert_eq!(follow(&with(&[(LID, "")]), KeyPath::stage(0, 0, 0)), None);
    assert_eq!(follow(&with(&[(LID, "{ dice = 'R1', name = 'Base' },")]), KeyPath::stage(0, 0, 0)), None);
    assert_eq!(follow(&with(&[("\"G\",", "'G', 'G',")]), KeyPath::stage(0, 1, 0)), None);
}

/// Theirs with every offer that is not in doubt, and the offers that are.
fn merged(ours: &str, theirs: &str) -> (String, Vec<String>) {
    let meanings = [SHED, ours, theirs].map(|text| Meaning::of(text.as_bytes()).unwrap());
    let merge = Merge::new(meanings.each_ref(), &|offer: &Offer| !offer.is_in_doubt());
    let doubts = merge.offers.iter().filter(|offer| offer.is_in_doubt()).map(|offer| offer.change.to_string());
    (String::from_utf8(edit::apply(theirs.as_bytes(), &merge.edits).unwrap()).unwrap(), doubts.collect())
}

#[test]
fn a_merge_follows_what_was_moved_renamed_added_or_removed() {
    let six = |text: &str| text.replace("\"R\",", "\"R6\",");
    let shorter = with(&[(SPOUT, ""), ("2, 3, 4", "2, 4")]);
    for other in [swapped(), with(&[("Lid", "Top"), ("Shed", "Hut"), ("Kettle", "Pot")]), shorter.clone()] {
        assert_eq!(merged(&six(SHED), &other), (six(&other), vec![]));
        assert_eq!(merged(&other, &six(SHED)), (six(&other), vec![]));
    }
    assert_eq!(merged(&with(&[("3, 4]", "3, 9]")]), &shorter).0, shorter.replace("2, 4]", "2, 9]"));
}

#[test]
fn a_merge_asks_where_both_changed_one_thing() {
    let ours = with(&[("\"R\",", "\"R6\",")]);
    for (theirs, doubt) in [
        (with(&[("\"R\",", "\"R5\",")]), "Shed, Kettle, box 1 (Lid): R5 → R6"),
        (with(&[(LID, "")]), "Shed, Kettle, box 1 (Lid): added (R6)"),
    ] {
        assert_eq!(merged(&ours, &theirs), (theirs, vec![doubt.into()]));
    }
}
