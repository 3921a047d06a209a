//! The exact text that each kind of edit leaves.

use serde_json::{Value as Json, json};

use super::edited;
use crate::design::edit::{EditError, KeyPath, line_of, path_at};

const SIDES: &str = r#"format = 1

# About every side.

# The first.
[[side]]
name = 'Shed'   # short
scrap_rate = 4

[[side.track]]
colour = "red"
contribute = [1, 2]
boxes = [ # bottom to top
  # Easy.
  "R", # one
  { dice = "R R", name = "Two" },
  "R=R" # last
]
# picture = "old.png"

[[side]]
name = "Barn"
"#;

fn track(rest: Json) -> Json {
    Json::Array(
        [json!(["side", 0, "track", 0]), rest].iter().flat_map(|part| part.as_array().unwrap().clone()).collect(),
    )
}

#[track_caller]
fn changes(edit: Json, from: &str, to: &str) {
    assert_eq!(SIDES.matches(from).count(), 1);
    assert_eq!(edited(SIDES, edit).unwrap(), SIDES.replace(from, to));
}

fn set(path: Json, value: Json) -> Json {
    json!({ "kind": "set", "path": path, "value": value })
}

#[test]
fn a_value_keeps_its_quotes_key_and_comment() {
    changes(set(json!(["side", 0, "name"]), json!("Hut")), "'Shed'", "'Hut'");
    changes(set(json!(["side", 0, "name"]), json!("Al's \"hut\"")), "'Shed'", r#""Al's \"hut\"""#);
    changes(set(track(json!(["color"])), json!("blue")), "\"red\"", "\"blue\"");
    changes(set(track(json!(["boxes", 0, "dice"])), json!("R1")), "\"R\",", "\"R1\",");
    changes(set(track(json!(["boxes", 0, "name"])), json!("One")), "\"R\",", "{ dice = \"R\", name = \"One\" },");
    changes(json!({ "kind": "remove", "path": track(json!(["boxes", 1, "name"])) }), ", name = \"Two\"", "");
}

#[test]
fn new_keys_go_with_their_table() {
    changes(set(json!(["side", 0, "tracks_to_win"]), json!(1)), "= 4\n", "= 4\ntracks_to_win = 1\n");
    changes(set(json!(["print", "paper"]), json!("a4")), "\"Barn\"\n", "\"Barn\"\n\n[print]\npaper = \"a4\"\n");
    let paper = || set(json!(["print", "paper"]), json!("a4"));
    assert_eq!(
        edited("print.dpi = 72\r\nformat = 1", paper()).unwrap(),
        "print.dpi = 72\r\nprint.paper = \"a4\"\r\nformat = 1"
    );
    assert_eq!(edited("print = {dpi = 72}", paper()).unwrap(), "print = {dpi = 72, paper = \"a4\"}");
}

#[test]
fn one_level_changes_alone() {
    changes(set(track(json!(["contribute", 0])), json!(3)), "[1, 2]", "[3, 2]");
    changes(set(track(json!(["contribute", 1])), json!(3)), "[1, 2]", "[1, 3, 2]");
    changes(set(track(json!(["contribute", 3])), json!(3)), "[1, 2]", "[1, 2, 2, 3]");
    changes(set(track(json!(["contribute", 3])), json!(2)), "[1, 2]", "[1, 2]");
    changes(set(json!(["side", 0, "scrap_rate", 0]), json!(5)), "= 4", "= [5, 4]");
    assert_eq!(line_of(SIDES.as_bytes(), &KeyPath::track(0, 0).key("contribute").index(3)), Ok(12));
}

#[test]
fn a_top_box_that_ends_the_game_is_given_no_contribution_of_its_own() {
    let side = |goal: u8, contribute: &str| {
        format!("[[side]]\ntracks_to_win = {goal}\ntrack = [{{ contribute = {contribute}, boxes = ['R', 'R6'] }}]\n")
    };
    let raised = |goal| edited(&side(goal, "[1]"), set(track(json!(["contribute", 1])), json!(3))).unwrap();
    assert_eq!([raised(1), raised(2)], [side(1, "[1, 3]"), side(2, "[1, 3, 1]")]);
}

#[test]
fn one_track_grows_and_shrinks_alone() {
    let side = |rates: &str, contribute: &str, boxes: &str| {
        let tracks = format!("[{{ contribute = {contribute}, boxes = {boxes} }}, {{ contribute = 1, boxes = 'G' }}]");
        format!("[[side]]\nscrap_rate = {rates}\ntrack = {tracks}\n")
    };
    let before = side("[4, 3, 2]", "[1, 2, 3]", "['R', 'R6']");
    let at = |kind: &str, at: usize| edited(&before, json!({ "kind": kind, "side": 0, "track": 0, "at": at })).unwrap();
    assert_eq!(at("add_box", 1), side("[4, 3, 2]", "[1, 2, 2, 3]", "['R', \"R\", 'R6']"));
    assert_eq!(at("remove_box", 0), side("[4, 3]", "[1, 3]", "['R6']"));
    assert_eq!(at("add_row", 2), side("[4, 3, 2]", "[1, 2, 3]", "['R', 'R6', \"R6\"]"));
    assert_eq!(at("remove_row", 1), side("[4, 3]", "[1, 2]", "['R']"));
}

#[test]
fn a_line_and_column_lead_to_a_value() {
    assert_eq!(path_at(SIDES.as_bytes(), 15, 4), Some(KeyPath::stage(0, 0, 0).key("dice")));
    assert_eq!(path_at(SIDES.as_bytes(), 8, 14), Some(KeyPath::side(0).key("scrap_rate").index(0)));
    assert_eq!(path_at(SIDES.as_bytes(), 21, 1), Some(KeyPath::side(1)));
    assert_eq!(path_at(SIDES.as_bytes(), 3, 1), None);
}

#[test]
fn boxes_take_their_comments_along() {
    let (first, second) = ("  # Easy.\n  \"R\", # one\n", "  { dice = \"R R\", name = \"Two\" },\n");
    let path = track(json!(["boxes", 0]));
    changes(json!({ "kind": "remove", "path": path }), first, "");
    changes(json!({ "kind": "duplicate", "path": path }), first, &first.repeat(2));
    changes(json!({ "kind": "move", "path": path, "to": 1 }), &[first, second].concat(), &[second, first].concat());
    let insert = json!({ "kind": "insert", "path": track(json!(["boxes", 3])), "value": "R6" });
    changes(insert, "\"R=R\" # last\n", "\"R=R\", # last\n  \"R6\"\n");
}

#[test]
fn sides_take_their_tracks_and_comments_along() {
    let (top, sides) = SIDES.split_at(SIDES.find("# The first").unwrap());
    let (shed, barn) = sides.split_at(sides.find("\n[[side]]\nname = \"Barn").unwrap());
    let moved = edited(SIDES, json!({ "kind": "move", "path": ["side", 0], "to": 1 }));
    assert_eq!(moved.unwrap(), format!("{top}{}\n{shed}", &barn[1..]));
    changes(json!({ "kind": "remove", "path": ["side", 0] }), &format!("\n{shed}"), "");
    changes(json!({ "kind": "duplicate", "path": ["side", 0] }), shed, &format!("{shed}\n{shed}"));
    let insert =
        json!({ "kind": "insert", "path": ["side", 1], "value": { "track": { "boxes": "R" }, "name": "Hut" } });
    assert_eq!(
        edited("[side]\nname = 'Shed'\n", insert).unwrap(),
        "[[side]]\nname = 'Shed'\n\n[[side]]\nname = \"Hut\"\n\n[[side.track]]\nboxes = [\n  \"R\",\n]\n"
    );
}

#[test]
fn a_bad_edit_says_what_is_wrong() {
    let refusals = [
        (set(json!(["game", "titel"]), json!("x")), "`game.titel` is not a key of a design"),
        (set(json!(["side", 2, "name"]), json!("x")), "the design has no `side[3]`"),
        (set(track(json!(["contribute", 4])), json!(1)), "the design has no `side[1].track[1].contribute[5]`"),
        (set(json!(["game"]), json!(1)), "`game` cannot hold a value of that kind"),
        (set(json!(["side"]), json!([])), "`side` cannot hold a value of that kind"),
        (json!({ "kind": "move", "path": ["side", 0], "to": 2 }), "the design has no `side[3]`"),
        (json!({ "kind": "duplicate", "path": ["game"] }), "`game` is not an item of a list"),
        (json!({ "kind": "add_row", "side": 7, "at": 0 }), "the design has no `side[8].track[1].boxes[1]`"),
    ];
    for (edit, message) in refusals {
        assert_eq!(edited(SIDES, edit).unwrap_err().to_string(), message);
    }
    let title = |title: String| set(json!(["game", "title"]), json!(title));
    assert!(matches!(edited("format = “1”", title("x".into())), Err(EditError::Unreadable { .. })));
    assert!(matches!(edited(SIDES, title("x".repeat(1 << 20))), Err(EditError::WouldSpoil { .. })));
    assert_eq!(
        edited("side.track.boxes = 'R'", json!({ "kind": "remove_row", "side": 0, "at": 0 })),
        Err(EditError::LastBox)
    );
}
