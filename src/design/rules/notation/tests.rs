//! The notation of a box.

use proptest::prelude::*;

use crate::design::problem::Code;
use crate::game::Recipe;
use crate::game::fixture::seeded;

fn mistakes(text: &str) -> Vec<(Code, &str)> {
    text.parse::<Recipe>().unwrap_err().into_iter().map(|error| (error.code, &text[error.at])).collect()
}

#[test]
fn links_join_slots_into_groups() {
    let recipe: Recipe = "R1 G=B=G Y".parse().unwrap();
    assert_eq!(recipe.groups().iter().map(|group| group.slots.clone()).collect::<Vec<_>>(), [0..1, 1..4, 4..5]);
    assert_eq!(recipe.group_of(2).slots, 1..4);
}

#[test]
fn case_commas_and_spacing_do_not_matter() {
    assert_eq!(" r1,g = b\u{a0}y ".parse::<Recipe>().unwrap().to_string(), "R1 G=B Y");
}

#[test]
fn every_mistake_is_reported_where_it_is() {
    assert_eq!(mistakes("R7 X G0"), [(Code::FaceOutOfRange, "R7"), (Code::BadSlot, "X"), (Code::FaceOutOfRange, "G0")]);
    assert_eq!(mistakes("R1=R"), [(Code::BadLink, "R1")]);
    assert_eq!(mistakes("=R"), [(Code::BadLink, "=")]);
    assert_eq!(mistakes("R==R"), [(Code::BadLink, "=")]);
    assert_eq!(mistakes(" "), [(Code::Empty, " ")]);
    assert_eq!(mistakes("R R R R R R R R G B"), [(Code::OverLimit, "G B")]);
}

#[test]
fn every_variant_reads_and_prints_in_one_spelling() {
    let cases = [
        ("* *4 r4–6 R5/3/1 *5/6 R1-6", "* *4 R4-6 R1/3/5 *5-6 R"),
        ("R ≠ R != G R<R R~R~*", "R!=R!=G R<R R~R~*"),
        ("R + R = 7, R+R+G≥14 B+B<=5", "R+R=7 R+R+G>=14 B+B<=5"),
    ];
    for (written, printed) in cases {
        assert_eq!(written.parse::<Recipe>().unwrap().to_string(), printed);
    }
}

#[test]
fn a_group_that_no_roll_fills_is_an_error_at_its_place() {
    for group in [
        "R+R=13",
        "R+R=1",
        "R+R>=13",
        "R+R+R<=2",
        "R+R=99999999999",
        "R!=R!=R!=R!=R!=R!=R",
        "R<R<R<R<R<R<R",
        "*~*~*~*~*~*~*",
    ] {
        assert_eq!(mistakes(&format!("G {group}")), [(Code::ImpossibleGroup, group)]);
    }
    assert_eq!(mistakes("R=R<R G<G4"), [(Code::BadLink, "R=R<R"), (Code::BadLink, "G4")]);
}

#[test]
fn a_near_miss_is_given_its_spelling() {
    let cases = [
        ("R4+", "R4-6"),
        ("R4+ G", "R4-6"),
        ("R3-", "R1-3"),
        ("R6-4", "R4-6"),
        ("R4..6", "R4-6"),
        ("R>=4", "R4-6"),
        ("R<4", "R1-3"),
        ("R=4", "R4"),
        ("Rodd", "R1/3/5"),
        ("geven", "G2/4/6"),
        ("R odd", "R1/3/5"),
        ("R1,3,5", "R1/3/5"),
        ("R1|2", "R1-2"),
        ("R135", "R1/3/5"),
        ("W", "*"),
        ("W4", "*4"),
        ("wild", "*"),
        ("red", "R"),
        ("RRG", "R R G"),
        ("**", "* *"),
        ("R>R>R", "R<R<R"),
        ("R+R", "R+R>=7"),
        ("R+R>7", "R+R>=8"),
        ("R+R<7", "R+R<=6"),
    ];
    for (written, fix) in cases {
        let help = &written.parse::<Recipe>().unwrap_err()[0].help;
        assert!(help.contains(&format!("`{fix}`")), "{written}: {help}");
    }
}

proptest! {
    #![proptest_config(seeded(2_000))]

    #[test]
    fn any_text_gives_a_box_or_mistakes_within_it(text in "[RGbyé0-9=!<>~+*/≥, \u{a0}\u{feff}-]{0,24}|\\PC{0,12}") {
        match text.parse::<Recipe>() {
            Ok(recipe) => prop_assert_eq!(recipe.to_string().parse(), Ok(recipe)),
            Err(errors) => prop_assert!(errors.into_iter().all(|error| text.get(error.at).is_some())),
        }
    }

    #[test]
    fn a_box_prints_as_written(text in "([RGBY]([1-6]|=[RGBY])? ){0,3}[RGBY]([1-6]|=[RGBY])?") {
        prop_assert_eq!(text.parse::<Recipe>().unwrap().to_string(), text);
    }
}
