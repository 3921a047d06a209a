//! Boards with real pieces on them, measured in the PDF.

use kurbo::{Point, Rect};

use crate::project::{FOUR, Project, SHIPPED, SMALL, THREE, uniform};
use crate::readers::Page;
use crate::reference::VARIANTS;

const DIE: f64 = 16.0;
const SIX_BOXES: [&str; 6] = ["X=X=X", "X1 X2 X3", "R1 G2 B3", "X X X", "X=X X", "X X X"];

/// The floor of each scrapyard: the largest white or filled shape under its title.
fn scrapyards(page: &Page) -> Vec<Rect> {
    let yard = |at| {
        let under = page.fills.iter().map(|fill| fill.0).filter(|fill| fill.contains(at));
        under.max_by(|a, b| a.area().total_cmp(&b.area())).unwrap().inset(-0.2)
    };
    page.runs.iter().filter(|run| run.0.ends_with(" SCRAPYARD")).map(|run| yard(run.2)).collect()
}

fn capacity(yard: Rect) -> u32 {
    (yard.width() / DIE) as u32 * (yard.height() / DIE) as u32
}

#[test]
fn the_shipped_scrapyards_hold_ten_dice_and_the_simulation_knows_it() {
    let project = Project::with(SHIPPED);
    let report: serde_json::Value =
        serde_json::from_str(&project.succeed("simulate design.toml --games 10 --json").out).unwrap();
    for paper in ["letter", "a4"] {
        let pdf = project.pdf(&format!("--paper {paper}"));
        for (side, page) in pdf.pages[1..].iter().enumerate() {
            let least = scrapyards(page).into_iter().map(capacity).min().unwrap();
            assert!(least >= 10, "{least} on {paper}");
            assert_eq!(report["sides"][side]["scrapyard_capacity"], least);
        }
    }
}

#[test]
fn start_has_room_for_a_pawn_and_slots_have_room_for_fingers() {
    for design in [SHIPPED, &uniform("16mm", FOUR, &SIX_BOXES)] {
        for page in &Project::with(design).pdf("").pages[1..] {
            let slots = page.slots(DIE);
            let lowest = slots.iter().map(|slot| slot.y1).fold(0.0, f64::max);
            // The caption below the slots and the gutter above the scrapyards are not Start's.
            assert!(scrapyards(page)[0].y0 - lowest - 5.2 >= 14.0);
            for (index, slot) in slots.iter().enumerate() {
                assert!(slots[..index].iter().all(|other| !other.overlaps(slot.inset(2.0))));
            }
        }
    }
}

#[test]
fn each_row_has_its_number_and_its_contribution_left_of_its_slots() {
    let design = uniform("16mm", THREE, &["X", "X", "X"]).replacen("contribute = 1", "contribute = [1, 2, 3, 4]", 1);
    let pdf = Project::with(&design).pdf("");
    let page = &pdf.pages[1];
    let mut red: Vec<Rect> = page.slots(DIE).into_iter().filter(|slot| slot.x1 < 100.0).collect();
    red.sort_by(|a, b| b.y0.total_cmp(&a.y0));
    let at = |words: &str| page.runs.iter().find(|run| run.0 == words && run.2.x < 30.0).map(|run| run.2);
    for (words, slot) in [("+2", red[0]), ("+3", red[1])] {
        assert!(at(words).is_some_and(|at| (slot.y0..slot.y1).contains(&at.y) && at.x + 5.0 < slot.x0), "{words}");
    }
    assert!(at("+1").unwrap().y > red[0].y1);
    // Reaching the top wins, so nothing is ever contributed from there.
    assert_eq!(at("+4"), None);
    let numbers = ["1", "2", "3"].map(|number| at(number).unwrap().y);
    assert!(numbers.iter().zip(&red).all(|(y, slot)| (slot.y1..slot.y1 + 12.0).contains(y)));
}

#[test]
fn a_seated_player_sees_what_a_full_box_needs() {
    // Over the middle of the board, 15 cm back from it and 40 cm up.
    let (eye, height) = (Point::new(140.0, 360.0), 400.0);
    let hidden_by = |piece: Rect, tall: f64| {
        let behind = |corner: Point| eye + (corner - eye) * (height / (height - tall));
        piece.union(Rect::from_points(behind(piece.origin()), behind(Point::new(piece.x1, piece.y1))))
    };
    let pdf = Project::with(&uniform("16mm", FOUR, &["X1 X1 X1", "X1 X1", "X5 X5 X5", "X1", "X1"])).pdf("");
    let page = &pdf.pages[1];
    let chips = page.runs.iter().filter(|run| run.0 == "5" && run.1 < 8.0).map(|run| run.2);
    let chips: Vec<Rect> = chips.map(|at| Rect::new(at.x - 0.5, at.y - 2.2, at.x + 2.0, at.y + 0.4)).collect();
    let mut slots = page.slots(DIE);
    slots.sort_by_key(|slot| (-slot.y0 as i32, slot.x0 as i32));
    // Box 3 of each track is full, and its worker stands on box 2: a pawn with a base and a head.
    let dice = slots[20..32].iter().map(|slot| hidden_by(Rect::from_center_size(slot.center(), (DIE, DIE)), DIE));
    let spots = slots[12..20].chunks(2).map(|pair| pair[0].union(pair[1]).center());
    let pawn = |spot| {
        [(16.0, 4.0), (9.0, 25.0)].map(|(wide, tall)| hidden_by(Rect::from_center_size(spot, (wide, wide)), tall))
    };
    assert_eq!(chips.len(), 12);
    for hidden in dice.chain(spots.flat_map(pawn)) {
        assert!(chips.iter().all(|chip| !chip.overlaps(hidden)), "{hidden:?} hides one of {chips:?}");
    }
}

/// The gaps between the slots of the first track's first box, which is on one line.
fn gaps(die: f64, colors: &[&str], boxes: &[&str], slots: usize) -> Vec<f64> {
    let pdf = Project::with(&uniform(&format!("{die}mm"), colors, boxes)).pdf("");
    let mut all = pdf.pages[1].slots(die);
    all.sort_by_key(|slot| (-slot.y0 as i32, slot.x0 as i32));
    all[..slots].windows(2).map(|pair| pair[1].x0 - pair[0].x1).collect()
}

#[test]
fn slots_spread_where_their_own_row_has_room() {
    assert!(gaps(DIE, FOUR, &["X X", "X X X"], 2)[0] > 7.0);
}

#[test]
fn two_pairs_never_read_as_four_of_a_kind() {
    // The last leaves no room at all, either across or down.
    for (die, rows) in [(16.0, 6), (17.0, 5), (17.6, 5)] {
        let [within, between, _] = gaps(die, THREE, &vec!["X=X X=X"; rows], 4)[..] else { unreachable!() };
        assert!(between > 2.0 && between > within + 1.5, "{die} mm dice: {within} and {between}");
    }
}

#[test]
fn an_empty_slot_is_unlike_its_die_even_if_that_is_white_or_black() {
    const DPI: f64 = 60.0;
    let dice = [[0xff; 3], [0x00; 3], [0xc8, 0x37, 0x2d]];
    let palette = "[palette]\nred = \"#ffffff\"\ngreen = \"#000000\"\nblue = \"#c8372d\"\n[dice]";
    let project = Project::with(&uniform("16mm", THREE, &["X X6"]).replace("[dice]", palette));
    for ink in ["color", "low", "mono"] {
        let pdf = project.pdf(&format!("--ink {ink}"));
        let (picture, mut slots) = (pdf.render(1, DPI as f32), pdf.pages[1].slots(DIE));
        slots.sort_by(|a, b| a.x0.total_cmp(&b.x0));
        assert_eq!(slots.len(), 6);
        for (index, slot) in slots.iter().enumerate() {
            // From across a table, a slot is the mean of its pixels.
            let area = slot.scale_from_origin(DPI / 25.4);
            let rows = (area.y0 as usize..area.y1 as usize)
                .flat_map(|y| (area.x0 as usize..area.x1 as usize).map(move |x| (x, y)));
            let pixels: Vec<[u8; 3]> = rows.map(|(x, y)| picture.at(x, y)).collect();
            let mean =
                |channel: usize| pixels.iter().map(|pixel| usize::from(pixel[channel])).sum::<usize>() / pixels.len();
            let difference = (0..3).map(|channel| mean(channel).abs_diff(dice[index / 2][channel])).max().unwrap();
            assert!(difference > 60, "slot {index} in {ink} ink differs from its die by {difference}");
        }
    }
}

#[test]
fn a_scrapyard_too_small_for_one_payment_is_a_warning_whose_fixes_work() {
    let design = uniform("16mm", FOUR, &SIX_BOXES);
    Project::with(&design).succeed("check design.toml --deny-warnings");
    let project = Project::with(&design.replace("[4, 3]", "[9, 3]"));
    let problem = project.problem("");
    assert_eq!([&problem["code"], &problem["severity"]], ["scrapyard-too-small", "warning"]);
    let help = problem["help"].as_str().unwrap();
    project.succeed(&format!("check design.toml --deny-warnings {}", help.split('`').nth(1).unwrap()));
    let rate = help.split("every rate to ").nth(1).unwrap().split(' ').next().unwrap();
    project.edit("design.toml", "[9, 3]", &format!("[{rate}, 3]"));
    project.succeed("check design.toml --deny-warnings");
}

#[test]
fn every_variant_is_on_the_board_in_every_ink_and_in_readable_type() {
    let project = Project::with(VARIANTS);
    for ink in ["color", "low", "mono"] {
        let pdf = project.pdf(&format!("--ink {ink}"));
        let board = &pdf.pages[1];
        let count = |words: &str| board.runs.iter().filter(|run| run.0 == words).count();
        // Once in the slot or on its frame, and once in the chips that dice do not cover.
        for [slot, chip] in [["total 7", "=7"], ["total 14 or more", "≥14"], ["total 5 or less", "≤5"]] {
            assert_eq!([count(slot), count(chip)], [1, 1], "{slot}");
        }
        assert_eq!(["4–6", "1 or 4", "not 4", "odd", "even", "Bonus"].map(count), [2, 2, 2, 4, 4, 3]);
        for words in [
            "any color",
            "all different",
            "rising",
            "run",
            "Win by round 12",
            "go to your scrapyards",
            "at most 6 dice",
        ] {
            assert!(board.text().contains(words), "{words} in {ink} ink");
        }
        assert!((7..=12).all(|round| count(&round.to_string()) == 1) && count("13") == 0);
        assert!(board.runs.iter().all(|run| run.1 >= 6.99));
    }
    let plain = Project::with(SMALL).pdf("").pages[1].text();
    assert!(!plain.contains("SOLO") && !plain.contains("After each round"));
}
