//! A person's game against bots.

mod aim;
mod browser;
mod keeping;
pub mod person;
mod phone;
mod visit;

use serde_json::{Value, json};

use crate::simulate::referee;
use crate::watch::harness::{Watch, folder_with};

const VARIANTS: &str = include_str!("../fixtures/play-variants.toml");

fn uneven_with_a_head_start() -> String {
    let uneven = VARIANTS.replace(r#""G!=G", "G~G *6""#, r#""G!=G""#);
    format!("{uneven}\n[[side.head_start]]\nname = 'Apprentice'\nlevels = {{ blue = 1 }}\nscrap = 'R G'\n")
}

/// Takes a second and a half for each move, and misplaces every seventh die. Returns the log.
fn play_by_requests(watch: &Watch, bots: usize, head_start: Option<&str>) -> String {
    let ask = |kind: &str, body: Value| {
        let mut reply = watch.ask(json!({"kind": "play", "body": {"kind": kind, "body": body}}));
        assert_eq!(reply["kind"], "play", "{reply}");
        reply["body"]["body"].take()
    };
    let wish = json!({"side": 0, "bots": bots, "speed": "slow", "head_start": head_start, "seed": 1});
    let mut update = ask("start", json!({"table": 1, "wish": wish}))["opening"]["update"].take();
    let (mut pieces, mut clock, mut placed, mut number) = (Value::Null, 0, 0, 0);
    loop {
        if let Some(step) = update["steps"].as_array().unwrap().last() {
            pieces = step["view"]["pieces"].clone();
        }
        let first =
            |list: &Value, is_it: &dyn Fn(&Value) -> bool| list.as_array()?.iter().find(|one| is_it(one)).cloned();
        let prompt = &update["prompt"];
        let action = match prompt["kind"].as_str().unwrap() {
            "roll" => {
                clock = 0;
                json!({"kind": "roll"})
            }
            "take" => {
                let any = first(&pieces, &|piece| piece["at"]["kind"] == "pool").unwrap();
                json!({"kind": "take", "piece": prompt["fitting"].get(0).unwrap_or(&any["id"])})
            }
            "place" => {
                placed += 1;
                let place = first(&prompt["places"], &|place| place["is_legal"] == (placed % 7 != 0)).unwrap();
                json!({"kind": "place", "spot": place["spot"], "careful": false})
            }
            "convert" => json!({"kind": "convert", "spot": prompt["offers"][0]["spot"], "choice": 0}),
            _ => return prompt["result"]["log"].as_str().unwrap().into(),
        };
        update = ask("act", json!({"table": 1, "number": number, "timed": {"millisecond": clock, "action": action}}));
        number += 1;
        clock += 1_500;
    }
}

#[test]
fn the_referee_accepts_a_persons_games_with_every_variant() {
    let folder = folder_with(VARIANTS);
    let watch = Watch::start(&folder, &["my.toml"]);
    let (mut misplaced, mut conversions) = (0, 0);
    for bots in 0..4 {
        let log = play_by_requests(&watch, bots, None);
        let first: Value = serde_json::from_str(log.lines().next().unwrap()).unwrap();
        assert_eq!(
            (&first["seats"][0]["strategy"], first["after"].as_array().unwrap().len()),
            (&json!("person"), bots + 1)
        );
        let record = referee::replay(VARIANTS, &log);
        assert_eq!(record.games, 1);
        misplaced += record.misplaced;
        conversions += record.conversions;
    }
    assert!(misplaced > 0 && conversions > 0);
}

#[test]
fn the_referee_accepts_a_head_start_on_tracks_of_different_heights() {
    let design = uneven_with_a_head_start();
    let folder = folder_with(&design);
    let log = play_by_requests(&Watch::start(&folder, &["my.toml"]), 2, Some("Apprentice"));
    let first: Value = serde_json::from_str(log.lines().next().unwrap()).unwrap();
    assert_eq!(
        (&first["seats"][0]["head_start"], &first["seats"][1]["head_start"]),
        (&json!("Apprentice"), &Value::Null)
    );
    assert_eq!(referee::replay(&design, &log).games, 1);
}
