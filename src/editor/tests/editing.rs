use base64::Engine;
use serde_json::{Value, json};

use super::{DESIGN, Tab, red_box, setting};
use crate::editor::slots::{self, SlotOutline};
use crate::game::Recipe;

fn after(recipe: &str, slot: usize, change: Value) -> Result<String, String> {
    let changed = slots::changed(&recipe.parse().unwrap(), slot, serde_json::from_value(change).unwrap());
    changed.map(|recipe| recipe.to_string()).map_err(|notice| notice.message)
}

#[test]
fn every_kind_of_slot_is_within_reach() {
    let op = |op: &str| json!({ "kind": op });
    let face = |face: u8| json!({ "kind": "toggle_face", "face": face });
    let link = |kind: &str, total: Option<u8>| json!({ "kind": "link", "link": kind, "total": total });
    let cases = [
        ("R", 0, json!({ "kind": "color", "color": "blue" }), "B"),
        ("R4", 0, json!({ "kind": "color", "color": null }), "*4"),
        ("R", 0, face(4), "R4"),
        ("R4", 0, json!({ "kind": "face", "face": 5 }), "R5"),
        ("R4", 0, face(5), "R4-5"),
        ("R1/3", 0, face(5), "R1/3/5"),
        ("R4", 0, face(4), "R"),
        ("R4-6", 0, op("any_face"), "R"),
        ("R4 G", 0, op("add"), "R4 R4 G"),
        ("R<G B", 1, op("add"), "R<G<G B"),
        ("B R=G=G", 1, op("remove"), "B G=G"),
        ("R=G B", 1, op("remove"), "R B"),
        ("R4 G5", 1, op("join"), "R=G"),
        ("B R~G", 1, op("join"), "B~R~G"),
        ("R=R=G=G", 2, op("split"), "R=R G=G"),
        ("R+R+R=18", 2, op("split"), "R+R=12 R"),
        ("R=R", 0, link("different", None), "R!=R"),
        ("R=R", 1, link("rising", None), "R<R"),
        ("R=R G=G", 2, link("run", None), "R=R G~G"),
        ("R=R", 0, link("total", None), "R+R=7"),
        ("R=R", 0, link("at_least", Some(9)), "R+R>=9"),
        ("R=R", 0, link("at_most", Some(1)), "R+R<=2"),
    ];
    for (recipe, slot, change, expected) in cases {
        assert_eq!(after(recipe, slot, change.clone()).as_deref(), Ok(expected), "{recipe} {change}");
    }
    for (recipe, slot, change) in
        [("R", 0, "remove"), ("R R R R R R R R", 0, "add"), ("R<R<R<R<R<R", 0, "add"), ("R", 1, "add")]
    {
        assert!(after(recipe, slot, op(change)).is_err(), "{recipe} {change}");
    }
}

#[test]
fn a_moved_slot_lands_where_its_outline_says() {
    let cases = [
        ("R G B", 0, true, "G R B"),
        ("R<G B", 1, false, "G<R B"),
        ("R<G B", 2, false, "B R<G"),
        ("R<G B", 1, true, "B R<G"),
    ];
    for (before, slot, is_to_right, expected) in cases {
        assert_eq!(after(before, slot, json!({ "kind": "move", "is_to_right": is_to_right })).unwrap(), expected);
        let [before, expected] = [before, expected].map(|recipe| recipe.parse::<Recipe>().unwrap());
        let lands = json!(SlotOutline::all(&before))[slot]["lands"][usize::from(is_to_right)].as_u64().unwrap();
        assert_eq!(expected.slots()[lands as usize], before.slots()[slot]);
    }
}

#[test]
fn slots_contributions_and_bonuses_are_spelled_in_the_file() {
    let mut tab = Tab::on(DESIGN);
    let change = json!({ "kind": "join" });
    tab.act(json!({ "kind": "slot", "side": 0, "track": 0, "stage": 1, "slot": 1, "change": change })).unwrap();
    assert_eq!(tab.file(), DESIGN.replace("\"R R\"", "\"R=R\""));

    let contribution =
        |level, dice| json!({ "kind": "contribution", "side": 0, "track": 1, "level": level, "dice": dice });
    tab.act(contribution(0, json!({ "green": 2 }))).unwrap();
    let state = tab.act(contribution(1, json!({ "green": 1, "red": 2 }))).unwrap();
    assert!(tab.file().contains("contribute = [2, \"R R G\""), "{}", tab.file());
    assert_eq!(state["sides"][0]["tracks"][1]["contributions"][1], json!({ "green": 1, "red": 2 }));

    let bonus = |dice| json!({ "kind": "dice", "path": red_box(0, "bonus"), "dice": dice });
    assert_eq!(tab.act(bonus(json!({ "red": 1 }))).unwrap()["errors"], 0);
    assert!(tab.file().contains("bonus = \"R\""));
    tab.act(bonus(json!({ "red": 0 }))).unwrap();
    assert!(!tab.file().contains("bonus"));
}

#[test]
fn a_track_that_goes_takes_its_color_with_it() {
    let mut tab = Tab::on(DESIGN);
    let toggle = json!({ "kind": "toggle_track", "side": 0 });
    assert_eq!(tab.act(toggle.clone()).unwrap()["sides"][0]["tracks"][3]["color"], "yellow");
    tab.set(red_box(1, "dice"), json!("Y<R"));
    tab.set(red_box(0, "bonus"), json!("Y R"));
    tab.set(json!(["side", 0, "head_start"]), json!({ "name": "Cub", "levels": { "yellow": 1 }, "scrap": "Y G" }));
    assert_eq!(tab.set(json!(["side", 0, "tracks_to_win"]), json!(4))["errors"], 0);
    let state = tab.act(toggle).unwrap();
    assert_eq!(state["errors"], 0, "{}", state["problems"]);
    assert!(
        ["\"R<R\"", "bonus = \"R R\"", "tracks_to_win = 3"].iter().all(|text| tab.file().contains(text)),
        "{}",
        tab.file()
    );
}

#[test]
fn a_problem_names_its_key_and_the_design_can_still_be_edited() {
    let mut tab = Tab::on(DESIGN);
    let state = tab.set(red_box(1, "dice"), json!("R Y"));
    assert_eq!(state["problems"][0]["path"], red_box(1, "dice"));
    assert_eq!((&state["is_sound"], &state["boards"][0]["is_outdated"]), (&json!(false), &json!(true)));
    assert_eq!(state["sides"][0]["tracks"][0]["boxes"][1]["slots"][1]["color"], "yellow");
    assert_eq!(tab.set(red_box(1, "dice"), json!("R G"))["boards"][0]["is_outdated"], false);
}

#[test]
fn a_side_that_outgrows_its_paper_is_still_drawn() {
    let mut tab = Tab::on(DESIGN);
    let state = tab.set(json!(["dice", "size"]), json!("60mm"));
    assert_eq!((&state["is_sound"], &state["boards"][0]["is_outdated"]), (&json!(false), &json!(false)));
    assert_eq!(state["problems"][0]["is_about_room"], true);
    let help = tab.set(json!(["dice", "size"]), json!("40mm"))["problems"][0]["notice"]["help"].to_string();
    assert!(help.contains('“') && !help.contains("--"), "{help}");
    let regions = state["boards"][0]["regions"].as_array().unwrap();
    let slot = regions.iter().find(|region| region["part"]["kind"] == "slot").unwrap();
    assert!(slot["width"].as_f64().unwrap() >= 60.0, "{slot}");
}

#[test]
fn an_edit_can_be_drawn_without_being_saved() {
    let mut tab = Tab::on(DESIGN);
    let trying = setting(red_box(0, "name"), json!("<b>&Spout"))["edits"].take();
    let drawing = tab.ask("picture", json!({ "page": { "board": 0 }, "trying": trying })).unwrap();
    assert!(drawing["image"]["svg"].as_str().unwrap().contains("&lt;b&gt;&amp;Spout"));
    assert_eq!(tab.file(), DESIGN);
}

#[test]
fn a_board_comes_as_a_png_of_any_sensible_width() {
    let mut tab = Tab::on(DESIGN);
    let mut image = |pixels: u16| {
        let request = json!({ "page": { "board": 0 }, "trying": [], "pixels": pixels });
        tab.ask("picture", request).unwrap()["image"].take()
    };
    let bytes = base64::engine::general_purpose::STANDARD.decode(image(300)["png"].as_str().unwrap()).unwrap();
    let width = png::Decoder::new(std::io::Cursor::new(bytes)).read_info().unwrap().info().width;
    assert_eq!(width, 300);
    assert!(image(0)["svg"].is_string() && image(u16::MAX)["svg"].is_string());
}

#[test]
fn the_page_cannot_make_the_design_read_a_file() {
    let mut tab = Tab::on(DESIGN);
    tab.folder.files.insert("diary.md", "{{ secret");
    assert!(tab.act(setting(json!(["text", "rules"]), json!("diary.md"))).unwrap_err().contains("cannot add a file"));
    assert_eq!(tab.file(), DESIGN);
}

#[test]
fn a_request_about_nothing_is_refused() {
    let mut tab = Tab::on(DESIGN);
    for page in [json!({ "board": 1 }), json!({ "sheet": 0 }), json!({ "sheet": 3 })] {
        assert!(tab.ask("picture", json!({ "page": page, "trying": [] })).is_err());
    }
    assert!(tab.act(json!({ "kind": "toggle_track", "side": 1 })).is_err());
    assert!(tab.act(json!({ "kind": "dice", "path": red_box(9, "bonus"), "dice": { "red": 1 } })).is_err());
    assert!(tab.act(setting(json!(["game", "price"]), json!(5))).is_err());
    for (side, players) in [(1, 2), (0, 4), (0, 0)] {
        assert!(tab.work("figures", json!({ "side": side, "players": players })).is_err());
    }
    assert_eq!(tab.file(), DESIGN);
}

const DOT: &str =
    r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0H9V9Z" fill="#123456"/></svg>"##;

fn upload(path: Value, bytes: impl AsRef<[u8]>) -> Value {
    json!({ "kind": "upload", "path": path, "base64": base64::engine::general_purpose::STANDARD.encode(bytes) })
}

#[test]
fn an_upload_is_stored_under_our_own_name_and_can_be_undone() {
    let with_emblem = DESIGN.replace("\"Kettle\"", "\"Kettle\"\nemblem = \"clock\"");
    let mut tab = Tab::on(&with_emblem);
    let state = tab.act(upload(json!(["side", 0, "track", 0, "picture"]), DOT)).unwrap();
    let name = state["document"]["side"][0]["track"][0]["picture"].as_str().unwrap();
    assert!(
        name.starts_with("uploads/picture-") && name.ends_with(".svg") && state["problems"] == json!([]),
        "{state}"
    );
    assert_eq!(tab.read(name), DOT);
    let drawing = tab.ask("picture", json!({ "page": { "board": 0 }, "trying": [] })).unwrap();
    assert!(drawing["image"]["svg"].as_str().unwrap().contains("#123456"));
    tab.step("undo");
    assert_eq!(tab.file(), with_emblem);
    tab.folder.files.remove(name.as_ref());
    assert_eq!(tab.step("redo")["errors"], 0);
}

#[test]
fn an_upload_that_the_loader_would_refuse_changes_nothing() {
    let mut tab = Tab::on(DESIGN);
    for (path, bytes, cause) in [
        (json!(["game", "logo"]), "a letter", "cannot use that file"),
        (json!(["game", "logo"]), "", "cannot use that file"),
        (json!(["fonts", "title"]), DOT, "cannot use that file"),
        (json!(["text", "rules"]), "# Rules", "takes no picture or font"),
    ] {
        assert!(tab.act(upload(path, bytes)).unwrap_err().contains(cause), "{bytes}");
    }
    assert_eq!(tab.folder.files.list("".as_ref()), [".diceworks", "my.toml"]);
    assert_eq!(tab.file(), DESIGN);
}

#[test]
fn two_sided_rules_are_shown_upright() {
    let mut tab = Tab::on(&format!("{DESIGN}\n[print]\nlayout = 'duplex'\n"));
    let rules = tab.state()["printing"]["sheets"][0].take();
    assert!(rules["width"].as_f64() < rules["height"].as_f64(), "{rules}");
}

#[test]
fn a_spreadsheet_says_what_it_would_change_and_changes_nothing() {
    let mut tab = Tab::on(DESIGN);
    let mut import = |last: &str| {
        let cells = format!("Color\tDice\nred\tR\n\tR R\ngreen\tG\n\tG G\nblue\tB\n\t{last}\n");
        let base64 = base64::engine::general_purpose::STANDARD.encode(cells);
        tab.ask("import", json!({ "name": "Shed.txt", "base64": base64, "only": false })).unwrap()
    };
    let (good, bad) = (import("B=B"), import("B7"));
    assert_eq!((&good["changes"], &good["sides"]), (&json!(["Shed, Boat, box 2: B B → B=B"]), &json!([0])));
    assert!(bad["refusals"][0]["message"].as_str().unwrap().contains("row 7") && bad["edits"] == json!([]), "{bad}");
    assert_eq!(tab.file(), DESIGN);
    tab.act_on(&good["revision"], json!({ "kind": "edit", "edits": good["edits"] })).unwrap();
    assert_eq!(tab.file(), DESIGN.replace("B B", "B=B"));
}
