use std::path::Path;

use super::view::{SlotAt, TableView, Whereabouts};
use super::wire::{Cue, PlayAction, Prompt, Update};
use super::*;
use crate::design::load::{DEFAULT_DESIGN, Loaded, MemoryFiles};
use crate::game::{Color, Die, Face, Position, Spot};

const VARIANTS: &str = include_str!("../../tests/fixtures/play-variants.toml");

fn design(text: &str) -> Design {
    Loaded::from_bytes("design.toml", text.into(), Path::new(""), &MemoryFiles::default()).design.unwrap()
}

fn table(bots: usize, seed: u32) -> Seating {
    Seating { side: 0, bots, strategy: None, speed: "average".into(), seed }
}

fn sit(design: &Design, bots: usize, seed: u32) -> Sitting {
    Sitting::new(seating::race(design, &table(bots, seed)).unwrap())
}

/// Plays to the end at a second a move, and misplaces every fifth die.
fn play(sitting: &mut Sitting) -> Vec<Update> {
    let (mut updates, mut clock, mut placed) = (vec![sitting.update()], 0, 0);
    loop {
        let action = match &updates.last().unwrap().prompt {
            Prompt::Roll => {
                clock = 0;
                PlayAction::Roll
            }
            Prompt::Take { fitting } => {
                let any = sitting.view().at(Whereabouts::Pool).next().unwrap().id;
                PlayAction::Take { piece: fitting.first().copied().unwrap_or(any) }
            }
            Prompt::Place { places, .. } => {
                placed += 1;
                let place = places.iter().find(|place| place.is_legal == (placed % 5 != 0)).unwrap();
                PlayAction::Place { spot: place.spot, careful: false }
            }
            Prompt::Convert { offers } => {
                PlayAction::Convert { spot: offers[0].spot, choice: offers[0].dice.len() - 1 }
            }
            Prompt::Over { .. } => return updates,
        };
        clock += 1_000;
        updates.push(sitting.act(clock, action).unwrap());
    }
}

fn ids(view: &TableView) -> Vec<u32> {
    view.pieces.iter().map(|piece| piece.id).collect()
}

#[test]
fn each_step_changes_only_what_it_tells_of() {
    let mut cues = Vec::new();
    for design in [DEFAULT_DESIGN, VARIANTS].map(design) {
        for seed in 0..8 {
            let mut sitting = sit(&design, 1 + seed as usize % 3, seed);
            let mut before = sitting.view().clone();
            for step in play(&mut sitting).into_iter().flat_map(|update| update.steps) {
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
        sitting.act(0, PlayAction::Roll).unwrap();
        let touched = twins(&sitting).unwrap()[which];
        sitting.act(0, PlayAction::Take { piece: touched }).unwrap();
        sitting.act(0, PlayAction::Place { spot: None, careful: true }).unwrap();
        let moved = sitting.view().pieces.iter().filter(|piece| piece.at != Whereabouts::Pool);
        assert_eq!(moved.map(|piece| piece.id).collect::<Vec<_>>(), [touched]);
    }
}

#[test]
fn the_draft_waits_for_a_die_in_the_hand_and_only_a_careless_player_misplaces_it() {
    let mut sitting = sit(&design(DEFAULT_DESIGN), 1, 1);
    sitting.act(0, PlayAction::Roll).unwrap();
    sitting.act(0, PlayAction::Take { piece: sitting.view().pieces[0].id }).unwrap();
    let spot = Some(SlotAt { track: 0, stage: 4, slot: 0 });

    let stopped = sitting.act(u32::MAX, PlayAction::Place { spot, careful: true }).unwrap();
    assert!(matches!(stopped.prompt, Prompt::Place { .. }) && stopped.reaches.is_empty());
    assert_eq!(stopped.steps.last().unwrap().cue, Cue::Refuse);

    let allowed = sitting.act(0, PlayAction::Place { spot, careful: false }).unwrap();
    let pointed_out = &allowed.steps[1];
    assert_eq!(pointed_out.words.as_ref().unwrap().caption, "You misplaced 1 die.");
    assert_eq!(pointed_out.view.pieces.iter().filter(|piece| piece.misplaced).count(), 1);
}

#[test]
fn an_objection_names_what_is_wrong() {
    let design = design(VARIANTS);
    let position = Position::new(&design.game.table(&design.game.sides()[0], 2));
    let objection = |color, stage| {
        let die = Die { color, face: Face::ALL[0] };
        words::objection(&position.players()[0], die, Spot { track: 0, stage, slot: 0 }).caption
    };
    assert_eq!(objection(Color::Red, 0), "That slot takes a 4, 5 or 6.");
    assert_eq!(objection(Color::Blue, 0), "That slot takes a red die.");
    assert_eq!(objection(Color::Red, 2), "Boxes fill from the bottom: fill box 1 first.");
}

#[test]
fn the_ending_says_who_won_and_why() {
    let endings = |design: &Design, bots| {
        let ending = |seed| match play(&mut sit(design, bots, seed)).pop().unwrap().prompt {
            Prompt::Over { result } => result,
            other => panic!("{other:?}"),
        };
        (0..20).map(ending).collect::<Vec<_>>()
    };
    let races = endings(&design(VARIANTS), 3);
    assert!(races.iter().any(|result| result.reason.contains("so the next highest worker decided: 3-")));
    for result in races {
        assert!(result.rows[0].won && result.headline.contains(&result.rows[0].name), "{result:?}");
        assert_eq!(result.you_won, result.headline.starts_with("You"));
    }
    let lost = endings(&design(&VARIANTS.replace("solo_rounds = 6", "solo_rounds = 3")), 0);
    assert!(lost.iter().any(|result| result.reason.starts_with("Round 3 was the last. You were ") && !result.you_won));
}

#[test]
fn a_table_or_a_move_that_does_not_exist_is_refused() {
    let (design, mut games) = (design(DEFAULT_DESIGN), Games::default());
    let mut ask = |request| games.answer(&design, request);
    for seating in [table(4, 1), Seating { side: 9, ..table(1, 1) }, Seating { speed: "warp".into(), ..table(1, 1) }] {
        assert!(matches!(ask(PlayRequest::Start(seating)), Err(PlayError::NoSuchTable)));
    }
    ask(PlayRequest::Start(table(1, 7))).unwrap();
    let mut act = |game, action| ask(PlayRequest::Act { game, millisecond: 0, action });
    assert!(matches!(act(8, PlayAction::Roll), Err(PlayError::NoSuchGame)));
    act(7, PlayAction::Roll).unwrap();
    act(7, PlayAction::Take { piece: 1 }).unwrap();
    let nowhere = Some(SlotAt { track: 99, stage: 99, slot: 99 });
    let refused = act(7, PlayAction::Place { spot: nowhere, careful: true });
    assert!(matches!(refused, Err(PlayError::Foul(Foul::NoSuchSlot))));
}
