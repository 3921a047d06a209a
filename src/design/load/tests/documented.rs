//! The docs, the schema and the translation have exactly what the program has.

use std::collections::BTreeSet;

use crate::design::load::format::{DESIGN, Key, Kind};
use crate::design::load::{schema, templates};
use crate::design::problem::{Code, Source};
use crate::design::{Language, Named};

/// The first cell of each table row under `heading` that starts with code.
fn documented(page: &str, heading: &str) -> BTreeSet<String> {
    let section = page.split("\n## ").find(|section| section.starts_with(heading)).unwrap();
    section.lines().filter_map(|line| Some(line.strip_prefix("| `")?.split('`').next()?.to_string())).collect()
}

fn keys(table: &[Key], path: &str, all: &mut BTreeSet<String>) {
    for key in table {
        let path = format!("{path}{}", key.name);
        match key.kind {
            Kind::Table(_) if path == "side.targets" => drop(all.insert(path)),
            Kind::Table(inner) | Kind::List(&Kind::Table(inner)) => keys(inner, &format!("{path}."), all),
            Kind::List(&Kind::Shorthand(inner)) => {
                keys(inner, &format!("{path}."), all);
                all.insert(path);
            }
            _ => drop(all.insert(path)),
        }
    }
}

#[test]
fn the_documented_keys_are_the_real_ones() {
    let mut real = BTreeSet::new();
    keys(DESIGN, "", &mut real);
    assert_eq!(documented(include_str!("../../../../docs/design-file.md"), "Keys"), real);
}

#[test]
fn the_documented_problems_are_the_real_ones() {
    for (heading, severity) in [("Errors", "error"), ("Warnings", "warning")] {
        let real =
            Code::ALL.iter().filter(|code| code.severity().name() == severity).map(|code| code.name().to_string());
        assert_eq!(documented(include_str!("../../../../docs/problems.md"), heading), real.collect());
    }
}

#[test]
fn the_documented_emblems_are_the_real_ones() {
    let page = include_str!("../../../../docs/look-and-language.md");
    let emblems = crate::design::Emblem::NAMES.iter().map(|name| format!("`{name}`")).collect::<Vec<_>>().join(", ");
    assert!(page.replace('\n', " ").contains(&emblems));
}

#[test]
fn the_shipped_schema_is_up_to_date() {
    let shipped = include_str!("../../../../boards/design.schema.json");
    assert!(shipped == schema::json(), "run `diceworks schema > boards/design.schema.json`");
}

#[test]
fn every_language_has_every_phrase_with_the_same_names() {
    let phrases = |language: Language| {
        let words = templates::string_table(&Source::built_in("words", language.files()[0].1), &mut Vec::new());
        let locals = |phrase| {
            crate::design::prose::names_in(phrase)
                .into_iter()
                .filter(|name| !crate::design::prose::FACT_NAMES.contains(&name.as_str()))
        };
        words
            .iter()
            .map(|(key, phrase)| (key.clone(), locals(phrase).collect()))
            .collect::<BTreeSet<(String, BTreeSet<_>)>>()
    };
    assert!(phrases(Language::English).len() > 50);
    for &language in Language::ALL {
        assert_eq!(phrases(language), phrases(Language::English));
    }
}
