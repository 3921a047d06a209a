//! The schema's patterns take all that the loader does, and refuse the usual mistakes.

use std::sync::LazyLock;

use proptest::prelude::*;
use regex_lite::Regex;
use serde_json::Value;

use crate::design::Paper;
use crate::design::load::{color_code::color_code, schema};
use crate::design::rules::parse_dice;
use crate::game::Recipe;
use crate::game::fixture::seeded;
use crate::graphics::geom::parse_length;

fn pattern(pointer: &str) -> Regex {
    let schema: Value = serde_json::from_str(&schema::json()).unwrap();
    Regex::new(schema.pointer(&format!("{pointer}/if/pattern")).and_then(Value::as_str).expect(pointer)).unwrap()
}

static SLOTS: LazyLock<Regex> = LazyLock::new(|| pattern("/definitions/boxes-item"));
static DICE: LazyLock<Regex> = LazyLock::new(|| pattern("/definitions/contribute-item"));
static COLOR: LazyLock<Regex> = LazyLock::new(|| pattern("/properties/palette/properties/red"));
static LENGTH: LazyLock<Regex> = LazyLock::new(|| pattern("/properties/dice/properties/size"));
static PAPER: LazyLock<Regex> = LazyLock::new(|| pattern("/properties/print/properties/paper"));

#[test]
fn the_patterns_refuse_the_usual_mistakes() {
    let mistakes = [
        (&SLOTS, &["Q9", "R7", "RR", "", "R=", "R1=R", "R+R", "R=R<R", "R>R", "R>=4", "red"][..]),
        (&DICE, &["Q", "RG", "R4", "*", "1.5"]),
        (&COLOR, &["crimson", "#c8372", "#ggg"]),
        (&LENGTH, &["16px", "mm", ""]),
        (&PAPER, &["a5", "300", "300x"]),
    ];
    for (pattern, texts) in mistakes {
        assert_eq!(texts.iter().find(|text| pattern.is_match(text)), None);
    }
}

/// Tries texts until enough of them are ones that the loader takes.
fn takes_what_the_loader_does(pattern: &Regex, texts: &'static str, loads: fn(&str) -> bool) {
    let mut runner = proptest::test_runner::TestRunner::new(seeded(300));
    let check = |text: String| {
        prop_assert!(pattern.is_match(&text), "{text:?}");
        Ok(())
    };
    runner.run(&texts.prop_filter("the loader refuses it", |text| loads(text)), check).unwrap();
}

#[test]
fn the_patterns_take_what_the_loader_does() {
    let slots = "[ ,]?([RGby*]([1-6]([-–][1-6])?(/[1-6])?|1-6|1-3/4-6|( ?(=|!=|≠|<|~|\\+),?[Rg*]){1,2}( ?(=|<=|≥) ?0?[3-9])?)?[ ,\u{a0}\u{200b}]?){1,3}";
    takes_what_the_loader_does(&SLOTS, slots, |text| text.parse::<Recipe>().is_ok());
    takes_what_the_loader_does(&SLOTS, "[R*](1-6|1-3/4-6)?[=<~][Rg](1–6|2-6/1)?", |text| {
        text.parse::<Recipe>().is_ok()
    });
    takes_what_the_loader_does(&DICE, "[RGbyY ,\u{a0}]{0,6}", |text| parse_dice(text).is_ok());
    takes_what_the_loader_does(&COLOR, " ?#{0,2}[0-9a-cD-F]{3,6} ?", |text| color_code(text.trim()).is_some());
    let lengths = " ?[-+]?[0-9.,/ e]{1,5}\u{a0}?(|mm|CM|in|Inches|millimetres|\"|”)\\.? ?";
    takes_what_the_loader_does(&LENGTH, lengths, |text| parse_length(text).is_ok());
    let papers = " ?(A4|letter|Tabloid|[1-9][0-9.,]{1,2} ?(|mm|in) ?[xX×] ?[1-9][0-9]{1,2} ?(|mm|cm|\")) ?";
    takes_what_the_loader_does(&PAPER, papers, |text| text.parse::<Paper>().is_ok());
}
