//! The docs and the schema have exactly what the program has.

use std::collections::BTreeSet;

use crate::design::Named;
use crate::design::load::format::{DESIGN, Key, Kind};
use crate::design::load::schema;
use crate::design::problem::Code;
use crate::generated;

/// The first cell of each table row under `heading` that starts with code.
fn documented(page: &str, heading: &str) -> BTreeSet<String> {
    let section = page.split("\n## ").find(|section| section.starts_with(heading)).unwrap();
    section.lines().filter_map(|line| Some(line.strip_prefix("| `")?.split('`').next()?.to_string())).collect()
}

fn key_rows(table: &[Key], path: &str) -> String {
    let rows = |key: &Key| {
        let path = format!("{path}{}", key.name);
        let item = if let Kind::List(item) = key.kind { item } else { &key.kind };
        let takes = match item {
            Kind::Choice(names) if names.len() < 8 => format!(" `{}`.", names.join("`, `")),
            Kind::Integer(range) if range.start() < range.end() => {
                format!(" From {} to {}.", range.start(), range.end())
            }
            _ => String::new(),
        };
        let default = key.default().map(|value| format!(" Default `{value}`.")).unwrap_or_default();
        let example = if key.example.is_empty() { String::new() } else { format!("`{}` ", key.example) };
        let star = if key.required { "\\*" } else { "" };
        let row = format!("| `{path}`{star} | {example}| {}{takes}{default} |\n", key.about);
        match item {
            Kind::Table(_) if path == "side.targets" => row,
            Kind::Table(inner) => key_rows(inner, &format!("{path}.")),
            Kind::Shorthand(inner) => row + &key_rows(inner, &format!("{path}.")),
            _ => row,
        }
    };
    table.iter().map(rows).collect()
}

#[test]
fn the_documented_keys_are_the_real_ones() {
    const HEADER: &str = "| Key | Example | Meaning |\n|---|---|---|\n";
    let page = generated::read("docs/design-file.md");
    let (above, rest) = page.split_once(HEADER).unwrap();
    let below = rest.split_once("\n\n").unwrap().1;
    generated::check("docs/design-file.md", &format!("{above}{HEADER}{}\n{below}", key_rows(DESIGN, "")));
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
    generated::check("boards/design.schema.json", &schema::json());
}
