//! `diceworks watch`, seen through its server and its files.

mod browser;
mod guards;
pub mod harness;
mod keeping;
mod open_editor;
mod retheming;
mod saves;
mod speed;
mod tuning;

use std::fs;
use std::net::TcpListener;

use serde_json::{Value, json};

use harness::{DESIGN, Watch, diceworks, folder_with};

/// A request that gives the design a new title.
fn retitle(watch: &Watch, title: &str) -> Value {
    let edits = json!([{ "kind": "set", "path": ["game", "title"], "value": title }]);
    let action = json!({ "kind": "edit", "edits": edits });
    json!({ "kind": "change", "body": { "revision": watch.state()["revision"], "action": action } })
}

#[test]
fn writes_and_shows_what_build_writes() {
    let folder = folder_with(DESIGN);
    let options = ["my.toml", "--format", "pdf,svg", "--paper", "a4", "--ink", "low"];
    let watch = Watch::start(&folder, &[&options[..], &["-o", "watched"]].concat());
    let state = watch.shows("wrote 3 files");
    assert!(diceworks(folder.path()).arg("build").args(options).output().unwrap().status.success());

    let files = |name| {
        let entries = fs::read_dir(watch.path(name)).unwrap().map(Result::unwrap);
        let files = entries.map(|entry| (entry.file_name(), fs::read(entry.path()).unwrap()));
        files.collect::<std::collections::BTreeMap<_, _>>()
    };
    assert!(files("watched") == files("output"));
    assert!(watch.picture(json!({ "sheet": 2 })) == watch.read("output/alpha-2-shed.svg"));
    assert!(watch.get("/print.pdf").bytes == fs::read(watch.path("output/alpha.pdf")).unwrap());
    assert_eq!(state["in_effect"]["set_by_flags"], json!(["print.paper", "print.ink"]));
}

#[test]
fn an_edit_reaches_the_design_and_its_output_and_nothing_else() {
    let commented = DESIGN.replace("\"Alpha\"", "\"Alpha\"  # working title").replace('\n', "\r\n");
    let folder = folder_with(&commented);
    let watch = Watch::start(&folder, &["my.toml"]);
    watch.shows("alpha.pdf");
    assert_eq!(watch.ask(retitle(&watch, "../Beta"))["body"]["state"]["title"], "../Beta");
    assert_eq!(watch.read("my.toml"), commented.replace("Alpha", "../Beta"));
    watch.shows("beta.pdf");
    let list = |name| {
        let names = fs::read_dir(watch.path(name)).unwrap().map(|entry| entry.unwrap().file_name());
        names.collect::<std::collections::BTreeSet<_>>()
    };
    assert_eq!(list("."), [".diceworks".into(), "my.toml".into(), "output".into()].into());
    assert_eq!(list("output"), ["alpha.pdf".into(), "beta.pdf".into()].into());
}

#[test]
fn a_save_at_the_moment_of_an_edit_is_never_lost() {
    let folder = folder_with(DESIGN);
    let watch = Watch::start(&folder, &["my.toml"]);
    for delay in 0..12 {
        let (title, label) = (format!("Title {delay}"), format!("Boat {delay} "));
        let (request, theirs) = (retitle(&watch, &title), watch.read("my.toml").replacen("Boat", &label, 1));
        std::thread::scope(|scope| {
            scope.spawn(|| watch.ask(request));
            std::thread::sleep(std::time::Duration::from_millis(2 * delay));
            watch.save("my.toml", &theirs);
        });
        // The page's edit is in the file, or is offered back.
        watch.shows(&title);
        watch.shows(label.trim());
        assert!(watch.read("my.toml").contains(&label));
    }
}

#[test]
fn the_history_outlives_a_kill() {
    let folder = folder_with(DESIGN);
    let watch = Watch::start(&folder, &["my.toml"]);
    watch.ask(retitle(&watch, "Beta"));
    drop(watch);
    fs::write(folder.path().join("my.toml"), DESIGN.replace("Boat", "Ship")).unwrap();
    let watch = Watch::start(&folder, &["my.toml"]);
    let state = watch.state();
    assert_eq!(state["lost"][0]["mine"], "Beta");
    watch.ask(json!({ "kind": "travel", "body": { "key": state["key"], "to": { "kind": "undo" } } }));
    assert_eq!(watch.read("my.toml"), DESIGN.replace("Alpha", "Beta"));
}

#[test]
fn a_bad_save_shows_its_line_with_the_last_good_pages() {
    let folder = folder_with(DESIGN);
    let watch = Watch::start(&folder, &["my.toml"]);
    watch.shows("Save 1 wrote");
    let (board, pdf) = (watch.board(), fs::read(watch.path("output/alpha.pdf")).unwrap());

    watch.save("my.toml", &DESIGN.replace("\"G G\"", "\"G G7\"").replace("1.0", "2.0"));
    let state = watch.shows("a face that no die has");
    assert_eq!(state["problems"][0]["line"], 28);
    assert_eq!(state["problems"][0]["source"], r#"boxes = ["G", "G G7"]"#);
    assert_eq!(state["boards"][0]["is_outdated"], true);
    watch.shows("has errors");
    assert!(watch.board() == board);
    assert!(fs::read(watch.path("output/alpha.pdf")).unwrap() == pdf);

    watch.save("my.toml", &DESIGN.replace("Alpha", "Mended"));
    assert_eq!(watch.shows("mended.pdf")["errors"], 0);
}

#[test]
fn a_design_with_errors_still_starts_the_watch() {
    let folder = folder_with("format = ");
    let watch = Watch::start(&folder, &["my.toml"]);
    assert_eq!(watch.shows("has errors")["boards"], json!([]));
    watch.save("my.toml", DESIGN);
    watch.shows("alpha.pdf");
}

#[test]
fn an_unwritable_folder_is_shown_and_outlived() {
    let folder = folder_with(DESIGN);
    fs::write(folder.path().join("output"), "a file in the way").unwrap();
    let watch = Watch::start(&folder, &["my.toml"]);
    watch.shows("cannot write output");
    assert!(watch.board().contains("Kettle"));

    fs::remove_file(watch.path("output")).unwrap();
    watch.save("my.toml", DESIGN);
    watch.shows("alpha.pdf");
    assert_eq!(watch.get("/session").json()["status"]["problem"], Value::Null);
    assert!(watch.path("output/alpha.pdf").is_file());
}

#[test]
fn the_built_in_design_gives_way_to_a_new_one() {
    let folder = tempfile::tempdir().unwrap();
    let watch = Watch::start(&folder, &[]);
    assert_eq!(watch.shows("dice-works.pdf")["file"], Value::Null);
    fs::create_dir(watch.path("boards")).unwrap();
    watch.save("boards/dice-works.toml", DESIGN);
    assert_eq!(watch.shows("alpha.pdf")["file"], "boards/dice-works.toml");
}

#[test]
fn the_first_edit_of_the_built_in_design_saves_it() {
    let folder = tempfile::tempdir().unwrap();
    let watch = Watch::start(&folder, &[]);
    assert_eq!(watch.ask(retitle(&watch, "Mine"))["body"]["state"]["file"], "boards/dice-works.toml");
    assert_eq!(watch.read("boards/dice-works.toml"), crate::project::SHIPPED.replace("\"Dice Works\"", "\"Mine\""));
    watch.shows("mine.pdf");
}

#[test]
fn what_no_save_could_mend_is_refused_at_once() {
    let folder = folder_with(DESIGN);
    fs::write(folder.path().join("broken.toml"), "format = ").unwrap();
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port().to_string();
    let cases: [(&[&str], &str); 4] = [
        (&["my.toml"], &format!("port {port} is already in use")),
        (&["absent.toml"], "cannot read absent.toml"),
        (&["my.toml", "--dpi", "100"], "only a PNG has a resolution"),
        (&["broken.toml", "--tile", "--layout", "duplex"], "cannot be printed two-sided"),
    ];
    for (args, message) in cases {
        let ran = diceworks(folder.path()).args(["watch", "--no-open", "--port", &port]).args(args).output().unwrap();
        let said = String::from_utf8_lossy(&ran.stderr);
        assert!(ran.status.code() == Some(2) && said.contains(message), "{args:?}: {said}");
    }
    assert!(!folder.path().join("output").exists());
}

#[cfg(unix)]
#[test]
fn opens_the_address_in_the_browser() {
    // `mkdir` stands in for a browser: it leaves the address behind as a folder.
    let cases = [
        ("watch", "mkdir", "", ""),
        ("watch", "./a browser", "", ""),
        ("play", "mkdir -p", "", "#play"),
        ("watch", "'./a browser' -p 'a tab/%s'", "a tab/", ""),
    ];
    for (command, browser, before, after) in cases {
        let folder = folder_with(DESIGN);
        fs::create_dir(folder.path().join("http:")).unwrap();
        let script = folder.path().join("a browser");
        fs::write(&script, "#!/bin/sh\nexec mkdir \"$@\"\n").unwrap();
        fs::set_permissions(&script, std::os::unix::fs::PermissionsExt::from_mode(0o755)).unwrap();
        let watch =
            Watch::spawn(diceworks(folder.path()).args([command, "my.toml", "--port", "0"]).env("BROWSER", browser));
        let made = watch.path(&format!("{before}{}{after}", watch.address()));
        harness::eventually(|| fs::metadata(&made).map_err(|error| format!("{browser}: {error}")));
    }
}

#[test]
fn the_figures_are_those_of_simulate() {
    let folder = folder_with(DESIGN);
    let watch = Watch::start(&folder, &["my.toml"]);
    let ran = diceworks(folder.path()).args(["simulate", "my.toml", "--json"]).output().unwrap();
    let side = &serde_json::from_slice::<Value>(&ran.stdout).unwrap()["sides"][0];
    for outcomes in side["by_players"].as_array().unwrap() {
        let step = || watch.work("figures", json!({ "side": 0, "players": outcomes["players"] }));
        let figures = std::iter::repeat_with(step).find(|figures| figures["has_more"] != true).unwrap();
        assert_eq!(figures["games"], outcomes["games"]);
        assert_eq!(figures["waits"][1][1]["rounds"], outcomes["tracks"][1]["boxes"][1]["rounds_below"]);
        assert_eq!(figures["charts"]["tracks"][2]["share"], outcomes["tracks"][2]["win_share"]);
    }
}

#[test]
fn a_board_in_tiles_is_also_shown_whole() {
    let folder = folder_with(DESIGN);
    let state = Watch::start(&folder, &["my.toml", "--tile", "--paper", "150x120mm"]).state();
    assert!(state["printing"]["page_count"].as_u64().unwrap() > 2, "{}", state["printing"]);
    let regions = state["boards"][0]["regions"].as_array().unwrap();
    assert_eq!(regions.iter().filter(|region| region["part"]["kind"] == "slot").count(), 9);
}
