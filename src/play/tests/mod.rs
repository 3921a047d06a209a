mod records;
mod words;

use super::view::{SlotAt, TableView, Whereabouts};
use super::wire::{Cue, GameResult, PlayAction, Prompt, Update};
use super::*;
use crate::design::load::DEFAULT_DESIGN;

const VARIANTS: &str = include_str!("../../../tests/fixtures/play-variants.toml");

fn project(text: &str) -> Project {
    Project::new("design.toml".as_ref(), [("design.toml".into(), text.as_bytes().into())])
}

fn design(text: &str) -> Design {
    project(text).load().design.unwrap()
}

fn table(bots: usize, seed: u32) -> Seating {
    Seating { side: 0, bots, strategy: None, speed: "average".into(), head_start: None, seed }
}

fn sit(design: &Design, bots: usize, seed: u32) -> Sitting {
    Sitting::new(seating::seat(design, &table(bots, seed)).1)
}

/// A second after the last move. It misplaces about every fifth die.
fn next_move(prompt: &Prompt, sitting: &Sitting) -> Option<TimedAction> {
    let action = match prompt {
        Prompt::Roll => PlayAction::Roll,
        Prompt::Take { fitting } => {
            let any = sitting.view().at(Whereabouts::Pool).next().unwrap().id;
            PlayAction::Take { piece: fitting.first().copied().unwrap_or(any) }
        }
        Prompt::Place { places, .. } => {
            let place = places.iter().find(|place| place.is_legal != sitting.moves.is_multiple_of(5)).unwrap();
            PlayAction::Place { spot: place.spot, careful: false }
        }
        Prompt::Convert { offers } => PlayAction::Convert { spot: offers[0].spot, choice: offers[0].dice.len() - 1 },
        Prompt::Over { .. } => return None,
    };
    Some(TimedAction { millisecond: sitting.millisecond + 1_000, action })
}

fn play(design: &Design, sitting: &mut Sitting) -> Vec<Update> {
    let voice = Voice::new(design);
    let mut updates = vec![prompt::update(sitting, &voice)];
    while let Some(timed) = next_move(&updates.last().unwrap().prompt, sitting) {
        sitting.act(timed).unwrap();
        updates.push(prompt::update(sitting, &voice));
    }
    updates
}

fn act(sitting: &mut Sitting, millisecond: u32, action: PlayAction) {
    sitting.act(TimedAction { millisecond, action }).unwrap();
}

fn ids(view: &TableView) -> Vec<u32> {
    view.pieces.iter().map(|piece| piece.id).collect()
}

#[test]
fn each_step_changes_only_what_it_tells_of() {
    let mut cues = Vec::new();
    for design in [DEFAULT_DESIGN, VARIANTS].map(design) {
        for seed in 0..5 {
            let mut sitting = sit(&design, 1 + seed as usize % 3, seed);
            let mut before = sitting.view().clone();
            for step in play(&design, &mut sitting).into_iter().flat_map(|update| update.steps) {
                let caption = step.words.map(|words| words.caption).unwrap_or_default();
                let appears = ids(&step.view).iter().any(|id| !ids(&before).contains(id));
                let vanishes = ids(&before).iter().any(|id| !ids(&step.view).contains(id));
                let climbs = step.view.boards.iter().zip(&before.boards).any(|(now, then)| now.levels != then.levels);
                assert_eq!(appears, step.cue == Cue::Roll || caption.starts_with("Bonus"), "{caption}");
                assert!(!vanishes || matches!(step.cue, Cue::Climb | Cue::Convert | Cue::Tidy), "{caption}");
                assert!(!climbs || step.cue == Cue::Climb, "{caption}");
                cues.push(step.cue);
                before = step.view;
            }
            assert_eq!(ids(&before), ids(sitting.view()));
        }
    }
    for cue in [Cue::Snatch, Cue::Refuse, Cue::Mistake, Cue::Convert, Cue::Tidy] {
        assert!(cues.contains(&cue), "{cue:?}");
    }
}

#[test]
fn of_two_dice_that_are_alike_the_one_that_was_touched_is_taken() {
    let design = design(DEFAULT_DESIGN);
    let twins = |sitting: &Sitting| {
        let pieces = &sitting.view().pieces;
        pieces.windows(2).find(|pair| pair[0].die == pair[1].die).map(|pair| [pair[0].id, pair[1].id])
    };
    for which in 0..2 {
        let mut sitting = sit(&design, 3, 1);
        act(&mut sitting, 0, PlayAction::Roll);
        let touched = twins(&sitting).unwrap()[which];
        act(&mut sitting, 0, PlayAction::Take { piece: touched });
        act(&mut sitting, 0, PlayAction::Place { spot: None, careful: true });
        let moved = sitting.view().pieces.iter().filter(|piece| piece.at != Whereabouts::Pool);
        assert_eq!(moved.map(|piece| piece.id).collect::<Vec<_>>(), [touched]);
    }
}

#[test]
fn the_draft_waits_for_a_die_in_the_hand_and_only_a_careless_player_misplaces_it() {
    let design = design(DEFAULT_DESIGN);
    let mut sitting = sit(&design, 1, 1);
    act(&mut sitting, 0, PlayAction::Roll);
    act(&mut sitting, 0, PlayAction::Take { piece: 1 });
    let spot = Some(SlotAt { track: 0, stage: 4, slot: 0 });

    act(&mut sitting, u32::MAX, PlayAction::Place { spot, careful: true });
    let stopped = prompt::update(&mut sitting, &Voice::new(&design));
    assert!(matches!(stopped.prompt, Prompt::Place { .. }) && stopped.reaches.is_empty());
    assert_eq!(stopped.steps.last().unwrap().cue, Cue::Refuse);

    act(&mut sitting, 0, PlayAction::Place { spot, careful: false });
    let allowed = prompt::update(&mut sitting, &Voice::new(&design));
    let pointed_out = &allowed.steps[1];
    assert_eq!(pointed_out.words.as_ref().unwrap().caption, "You misplaced 1 die.");
    assert_eq!(pointed_out.view.pieces.iter().filter(|piece| piece.misplaced).count(), 1);
}

fn results(design: &Design, bots: usize) -> impl Iterator<Item = GameResult> {
    (0..).map(move |seed| match play(design, &mut sit(design, bots, seed)).pop().unwrap().prompt {
        Prompt::Over { result } => result,
        other => panic!("{other:?}"),
    })
}

#[test]
fn the_ending_always_says_why_you_won_or_lost() {
    // So short that most games need the tie-break. Its green track is shorter still.
    let sprint = VARIANTS.replace(r#", "R<R", "R+R>=8 *""#, r#", "R""#).replace(r#", "B=B=*""#, "");
    let sprint = design(&sprint.replace(r#"["G1/3/5", "G!=G", "G~G *6"]"#, r#"["G G G"]"#).replace(r#", "R R B""#, ""));
    let mut beaten_by_two = 0;
    for result in results(&sprint, 3).take(60) {
        assert!(result.rows[0].won && result.headline.contains(&result.rows[0].name), "{result:?}");
        assert_eq!(result.you_won, result.headline.starts_with("You"));
        let place = result.rows.iter().position(|row| row.name == "You").unwrap();
        match (result.you_won, result.rows[place].short) {
            (true, _) => {}
            (false, 0) => {
                assert!(result.reason.contains("You reached the goal too.") && result.reason.ends_with(" for you."));
                beaten_by_two += usize::from(place >= 2);
            }
            (false, short) => assert!(result.reason.contains(&format!("You were {short} box")), "{result:?}"),
        }
    }
    assert!(beaten_by_two > 0);

    let solo = design(&VARIANTS.replace("solo_rounds = 6", "solo_rounds = 3"));
    let is_lost = |result: GameResult| result.reason.starts_with("Round 3 was the last. You were ") && !result.you_won;
    assert!(results(&solo, 0).take(20).any(is_lost));
}
