//! Figures and tuning.

use std::ops::ControlFlow;

use serde_json::{Value, json};

use super::{DESIGN, Tab, red_box};
use crate::editor::Work;

fn step(tab: &Tab, players: usize) -> Value {
    tab.work("figures", json!({ "side": 0, "players": players })).unwrap()
}

fn played_out(tab: &Tab, players: usize) -> Value {
    std::iter::repeat_with(|| step(tab, players)).find(|figures| figures["has_more"] == false).unwrap()
}

#[test]
fn figures_sharpen_and_outlive_edits_that_do_not_change_the_games() {
    let mut tab = Tab::on(DESIGN);
    let (first, last) = (step(&tab, 3), played_out(&tab, 3));
    let margin = |figures: &Value| {
        let share = &figures["charts"]["tracks"][0]["share"];
        share["high"].as_f64().unwrap() - share["low"].as_f64().unwrap()
    };
    assert!(last["games"] == 10_000 && margin(&last) < margin(&first) / 2.0);
    assert_eq!(last["targets"][0]["cells"][1]["verdict"], "met");

    tab.set(red_box(0, "name"), json!("Spout"));
    tab.set(json!(["side", 0, "track", 0, "label"]), json!("Urn"));
    let state = tab.set(json!(["targets", "rounds"]), json!([40, 50]));
    let figures = step(&tab, 3);
    assert_eq!(
        (&figures["key"], &figures["games"], &figures["has_more"]),
        (&state["key"], &json!(10_000), &json!(false))
    );
    assert_eq!((&figures["charts"]["tracks"][0]["label"], &figures["differences"]), (&json!("Urn"), &Value::Null));
    // Each player count has its verdict and what was measured, and the findings are for one of them.
    for (cell, players) in figures["targets"][0]["cells"].as_array().unwrap().iter().zip([2, 3]) {
        assert_eq!((&cell["players"], &cell["verdict"]), (&json!(players), &json!("missed")));
        assert!(cell["measured"].as_str().unwrap().contains(|c: char| c.is_ascii_digit()));
        let findings = step(&tab, players)["findings"].take();
        assert!(findings[0]["text"].as_str().unwrap().contains(&format!("{players} players")), "{findings}");
    }
}

#[test]
fn a_change_is_compared_even_when_its_side_is_renamed() {
    let mut tab = Tab::on(&DESIGN.replace("max_players = 3", "max_players = 2"));
    played_out(&tab, 2);
    tab.set(red_box(1, "dice"), json!("R6 R6 R6"));
    let harder = played_out(&tab, 2);
    assert!(harder["waits"][0][1]["change"].as_f64().unwrap() > 0.0);
    tab.set(json!(["side", 0, "name"]), json!("Barn"));
    for figures in [harder, played_out(&tab, 2)] {
        let differences = figures["differences"].as_array().unwrap();
        let red = differences.iter().find(|row| row["label"] == "Wins on the red track").unwrap();
        assert!(red["is_noise"] == false && red["step"].as_str().unwrap().starts_with('−'), "{red}");
    }
}

#[test]
fn a_column_of_lengths_names_its_whole_range() {
    let slow = ["R", "G", "B"].iter().fold(DESIGN.to_string(), |design, color| {
        design.replace(&format!("\"{color} {color}\""), &format!("\"{color}6 {color}6 {color}6 {color}6\""))
    });
    let figures = step(&Tab::on(&slow.replace("scrap_rate = [3]", "scrap_rate = [7]")), 2);
    let number = |column: &Value, end: &str| column[end].as_u64().unwrap();
    let columns = figures["charts"]["lengths"].as_array().unwrap();
    assert!(number(&columns[0], "last") > number(&columns[0], "first"), "{}", columns[0]);
    assert!(columns.windows(2).all(|pair| number(&pair[0], "last") + 1 == number(&pair[1], "first")));
    let total: f64 = columns.iter().map(|column| column["share"]["value"].as_f64().unwrap()).sum();
    assert!((total - 1.0).abs() < 1e-3);
}

#[test]
fn tuning_reports_its_progress_and_stops_when_told() {
    let tab = Tab::on(&DESIGN.replace("rounds = [1, 50]", "rounds = [40, 50]"));
    let mut reports = Vec::new();
    let reply = tab.lab.answer(
        &tab.editor.snapshot(),
        &tab.folder,
        Work::Tune(crate::editor::lab::TuneRequest::Mend { side: 0 }),
        Default::default(),
        &mut |progress| {
            reports.push(json!(progress)["games"].as_u64());
            if reports.len() < 2 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        },
    );
    assert!(reports.len() == 2 && reports[0] < reports[1], "{reports:?}");
    assert_eq!(json!(reply)["kind"], "refused");
}
