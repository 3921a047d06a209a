//! Finds the variants of which a design's own rules say nothing.

use crate::design::problem::{Code, Problem, Span};
use crate::design::{Design, Role, Text};
use crate::game::Variant;

/// What it is called in a message, and the English and German words by which a text shows that it knows of it.
fn signs(variant: Variant) -> (&'static str, &'static [&'static str]) {
    match variant {
        Variant::WildColor => ("wild slots", &["wild", "wilds", "joker", "of any color", "any colour", "jede farbe"]),
        Variant::FaceSet => (
            "slots that take one of several faces",
            &["odd", "range", "several faces", "these faces", "faces shown", "ungerade", "dieser zahlen"],
        ),
        Variant::Different => (
            "groups whose faces differ",
            &["differ", "different faces", "all different", "be different", "verschieden", "verschiedene"],
        ),
        Variant::Rising => {
            ("rising groups", &["rise", "rising", "ascending", "increasing", "steigend", "steigende", "aufsteigend"])
        }
        Variant::Run => ("runs", &["a run", "runs", "straight", "consecutive", "straße"]),
        Variant::Sum => ("groups with a total", &["sum", "sums", "total", "add up", "adds up", "summe"]),
        Variant::MixedContribution => (
            "contributions in other colors",
            &["other colors", "contribute", "contributes", "contributions", "andere farben", "anderer farben"],
        ),
        Variant::Bonus => ("bonuses", &["bonus", "bonuses", "bonuswürfel"]),
        Variant::Unfinished => {
            ("unfinished boxes that are cleared", &["unfinished", "cleared", "abräumen", "abgeräumt"])
        }
        Variant::ScrapLimit => {
            ("a scrap limit", &["scrap limit", "limit of", "at most", "no more than", "höchstens", "schrottlimit"])
        }
        Variant::Solo => ("solo play", &["solo", "solitaire", "lone", "play alone", "playing alone", "solospiel"]),
        Variant::HeadStart => ("head starts", &[]),
    }
}

/// A variant counts as explained by its block, by a test of its fact, or by its usual words in the `printed` text.
pub fn unexplained(design: &Design, printed: &[(Role, Text)]) -> Vec<Problem> {
    let template = &design.templates.rules;
    let Some(first) = template.first().filter(|block| !block.phrase.span.source.built_in) else { return Vec::new() };
    let text: String = printed.iter().map(|(_, text)| format!("{text} ").to_lowercase()).collect();
    let words: Vec<&str> = text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).collect();
    let words = format!(" {} ", words.join(" "));
    let warning = |variant: Variant| {
        let (role, (called, signs)) = (Role::Variant(variant), signs(variant));
        let fact = format!("variants.{}", role.name());
        let is_explained = printed.iter().any(|(played, _)| *played == role)
            || template.iter().any(|block| block.phrase.text.contains(&fact))
            || signs.iter().any(|sign| words.contains(&format!(" {sign} ")));
        let message = format!("the design has {called}, but these rules say nothing of that");
        let help = format!(
            "explain it in a line that starts with `@{}`, or remove `rules` from `[text]` to use the built-in rules",
            role.name()
        );
        let top = Span::new(&first.phrase.span.source, 0..0);
        (!is_explained).then(|| Problem::new(Code::VariantUnexplained, message, help).at(top))
    };
    design.game.variants().into_iter().filter_map(warning).collect()
}
