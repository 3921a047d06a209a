//! The sell sheet and a release's texts claim only what is true of the design.

use super::assert_says;
use crate::project::{Project, SMALL, THREE, uniform};
use crate::readers::Pdf;

fn sell_sheet(design: &str) -> String {
    let project = Project::with(&format!("{design}\n[pitch]\nminutes = 10\n"));
    project.succeed("pitch design.toml");
    Pdf::new(project.bytes("output/cafe-works-sell-sheet.pdf")).pages[0].text()
}

fn release_texts(design: &str) -> [String; 2] {
    let project = Project::with(design);
    project.succeed("release design.toml -o out");
    let names = project.list("out");
    ["printing.txt", "upload-text.txt"]
        .map(|end| project.read(&format!("out/{}", names.iter().find(|name| name.ends_with(end)).unwrap())))
}

fn with_solo(design: &str) -> String {
    design.replace("min_players = 2", "min_players = 1").replace("tracks_to_win", "solo_rounds = 9\ntracks_to_win")
}

#[test]
fn the_sell_sheets_points_follow_the_design() {
    let points = ["trade cheaper", "Every die counts", "Second chances", "Plays solo"];
    let two = SMALL.replace("max_players = 4", "max_players = 2");
    let cases = [
        (with_solo(&two.replace("[4, 3, 2]", "[2]")), [false, true, false, true]),
        (two.replace("[4, 3, 2]", "[2]") + "[rules]\nscrap_limit = 4\n", [false, false, true, false]),
        // Nobody can afford this.
        (two.replace("[4, 3, 2]", "[19]"), [false, false, false, false]),
    ];
    for (design, expected) in cases {
        let text = sell_sheet(&design);
        assert_eq!(points.map(|point| text.contains(point)), expected, "{text}");
    }
}

#[test]
fn a_real_choice_is_claimed_only_if_both_strategies_win() {
    let claims =
        [SMALL.into(), uniform("16mm", THREE, &["X X6"; 6]).replace("[4, 3]", "[9, 1]")].map(|design: String| {
            let design = design.replace("max_players = 4", "max_players = 2");
            let report = Project::with(&design).succeed("simulate design.toml --games 1000 --json").out;
            let report: serde_json::Value = serde_json::from_str(&report).unwrap();
            let even =
                report["sides"][0]["by_players"][0]["even_climber_against_specialist"]["value"].as_f64().unwrap();
            let is_claimed = sell_sheet(&design).contains("A real choice");
            assert_eq!(is_claimed, (0.25..=0.75).contains(&even), "{even}");
            is_claimed
        });
    assert_eq!(claims, [true, false]);
}

#[test]
fn a_releases_texts_give_each_files_pages_the_workers_and_solo_play() {
    let [printing, upload] =
        release_texts(&format!("{}[print]\npaper = \"148x210mm\"\ntile = true\n", with_solo(SMALL)));
    let line = |name: &str| printing.lines().find(|line| line.contains(name)).unwrap();
    assert_says(line("letter-color"), &["rules on page 1)"]);
    assert_says(line("210x148mm-color"), &["rules on pages 1 to "]);
    assert_says(&printing, &["workers-letter.pdf", "color-blind", "solo play", "dashed lines"]);
    assert_says(&upload, &["1–4 players", "In solo play", "solo play among them, are not the designer's"]);
    assert!(!upload.contains("dagger"));
}
