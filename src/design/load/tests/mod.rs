//! Everything that `check` does, from a file's bytes to its problems.

mod advice;
mod as_saved;
mod documented;
mod mistakes;
mod mistyped;
mod properties;
mod schema;

use std::path::Path;

use super::Loaded;
use crate::print::build::prepare;

const SMALL: &str = include_str!("../../../../tests/fixtures/small.toml");

#[derive(Debug, serde::Deserialize)]
struct Found {
    severity: String,
    code: String,
    message: String,
    help: String,
    line: usize,
    column: usize,
}

fn load(bytes: impl Into<Vec<u8>>) -> Loaded {
    Loaded::from_bytes("my.toml", bytes.into(), Path::new(""), &super::MemoryFiles::default())
}

fn problems(bytes: impl Into<Vec<u8>>) -> Vec<Found> {
    let loaded = load(bytes);
    let (job, report) = prepare(&loaded, &Default::default());
    assert_eq!(job.is_none(), report.errors() > 0);
    assert_eq!(report.render().is_empty(), report.entries().is_empty());
    serde_json::from_value(serde_json::json!(report.entries())).unwrap()
}

fn pdf(bytes: impl Into<Vec<u8>>) -> Vec<u8> {
    let loaded = load(bytes);
    let (job, report) = prepare(&loaded, &Default::default());
    crate::print::export::pdf::pdf(&job.unwrap_or_else(|| panic!("{}", report.render())).document).unwrap()
}

/// The small design with the first `from` replaced.
fn edited(from: &str, to: &str) -> String {
    assert!(SMALL.contains(from), "{from}");
    SMALL.replacen(from, to, 1)
}
