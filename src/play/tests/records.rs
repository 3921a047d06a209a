//! A game is its record: the core may forget it, and the design may change.

use serde_json::{Value, json};

use super::*;
use crate::game::Foul;

fn start(games: &mut Games, project: &Project, wish: Seating) -> (GameRecord, Opening) {
    match games.reply(PlayRequest::Start { table: 1, wish }, Some(project)).unwrap() {
        PlayReply::Start { record, opening } => (record, opening),
        _ => panic!("it did not start"),
    }
}

/// As the page would send it, with no sound design at hand.
fn ask(games: &mut Games, kind: &str, body: Value) -> Result<Value, PlayError> {
    let request = serde_json::from_value(json!({ "kind": kind, "body": body })).unwrap();
    games.reply(request, None).map(|reply| json!(reply))
}

#[test]
fn a_record_that_is_resumed_at_any_move_goes_on_as_the_game_did() {
    let (mut games, mut restarted) = (Games::default(), Games::default());
    let wish = Seating { strategy: Some("expert".into()), ..table(2, 5) };
    let (mut record, Opening { mut update, .. }) = start(&mut games, &project(VARIANTS), wish);
    while let Some(timed) = next_move(&update.prompt, &games.0[0].sitting) {
        let number = record.moves.len();
        let request = json!({ "table": 1, "number": number, "timed": timed });
        let Ok(PlayReply::Act(next)) = games.reply(PlayRequest::Act { table: 1, number, timed }, None) else {
            panic!()
        };
        if number.is_multiple_of(3) {
            assert_eq!(ask(&mut restarted, "act", request.clone()).unwrap()["kind"], "forgotten");
            let resumed = ask(&mut restarted, "resume", json!({ "table": 1, "record": record })).unwrap();
            assert_eq!(resumed["body"]["update"]["prompt"], json!(update.prompt));
            assert_eq!(ask(&mut restarted, "act", request).unwrap()["body"], json!(next));
        }
        record.moves.push(timed);
        update = next;
    }
    assert!(record.moves.len() > 12);
}

#[test]
fn a_move_whose_answer_was_lost_is_not_made_twice() {
    let mut games = Games::default();
    start(&mut games, &project(VARIANTS), table(1, 1));
    let roll = json!({ "table": 1, "number": 0, "timed": { "millisecond": 0, "action": { "kind": "roll" } } });
    assert_eq!(ask(&mut games, "act", roll.clone()).unwrap()["kind"], "act");
    assert_eq!(ask(&mut games, "act", roll).unwrap()["kind"], "forgotten");
}

#[test]
fn a_game_keeps_the_board_and_the_rules_that_it_began_with() {
    let mut games = Games::default();
    let (record, opening) = start(&mut games, &project(VARIANTS), table(1, 1));
    let rules = ask(&mut games, "rules", json!({ "table": 1 })).unwrap();
    assert!(rules["body"]["blocks"].to_string().contains("1 invention"));

    let newer = project(&VARIANTS.replace("tracks_to_win = 1", "tracks_to_win = 2"));
    let mut restarted = Games::default();
    let resumed = restarted.reply(PlayRequest::Resume { table: 1, record }, Some(&newer)).unwrap();
    assert!(json!(resumed)["body"] == json!(opening));
    assert!(json!(restarted.reply(PlayRequest::Rules { table: 1 }, Some(&newer)).unwrap()) == rules);
    assert!(start(&mut restarted, &newer, table(1, 1)).1.art.picture != opening.art.picture);
}

#[test]
fn a_table_that_the_design_does_not_allow_becomes_the_nearest_that_it_does() {
    let (strategy, head_start) = (Some("wizard".into()), Some("Nobody".into()));
    let wish = Seating { side: 9, bots: 7, strategy, speed: "warp".into(), head_start, seed: 3 };
    let nearest = json!({ "side": 0, "bots": 3, "strategy": null, "speed": "sleepy", "head_start": null, "seed": 3 });
    assert_eq!(json!(start(&mut Games::default(), &project(VARIANTS), wish).0.seating), nearest);
}

#[test]
fn what_cannot_be_played_is_refused() {
    let mut games = Games::default();
    assert!(matches!(ask(&mut games, "start", json!({ "table": 1, "wish": table(1, 1) })), Err(PlayError::Unsound)));

    let (mut record, _) = start(&mut games, &project(VARIANTS), table(1, 1));
    let mut cut_short = json!(record);
    cut_short["design"]["files"]["design.toml"] = "not base64".into();
    let nowhere = PlayAction::Place { spot: Some(SlotAt { track: 99, stage: 99, slot: 99 }), careful: true };
    let moves = [PlayAction::Roll, PlayAction::Take { piece: 1 }, nowhere];
    record.moves = moves.map(|action| TimedAction { millisecond: 0, action }).into();
    for damaged in [cut_short, json!(record)] {
        let reply = ask(&mut games, "resume", json!({ "table": 2, "record": damaged }));
        assert!(matches!(reply, Err(PlayError::Damaged)));
    }
    let act = |(number, &timed)| games.reply(PlayRequest::Act { table: 1, number, timed }, None);
    let replies: Vec<_> = record.moves.iter().enumerate().map(act).collect();
    assert!(matches!(replies[..], [Ok(_), Ok(_), Err(PlayError::Foul(Foul::NoSuchSlot))]));
}
