//! A suggested fix, applied, removes its problem and brings no other.

mod cases;

use std::collections::BTreeMap;
use std::path::Path;

use super::{Found, SMALL};
use crate::design::PrintChoices;
use crate::design::load::{Loaded, MemoryFiles};
use crate::design::problem::{Code, Severity};
use crate::design::versions::Versions;
use crate::print::bundle::{self, PitchChoices};

const DESIGN: &str = "my.toml";

/// A user's files, and the command that they run.
#[derive(Clone)]
struct Attempt {
    files: BTreeMap<&'static str, Vec<u8>>,
    choices: PrintChoices,
    pitches: bool,
}

impl Attempt {
    fn small() -> Attempt {
        Attempt { files: [(DESIGN, SMALL.into())].into(), choices: PrintChoices::default(), pitches: false }
    }

    fn file(mut self, name: &'static str, contents: impl Into<Vec<u8>>) -> Attempt {
        self.files.insert(name, contents.into());
        self
    }

    fn edit(self, from: &str, to: &str) -> Attempt {
        self.edit_in(DESIGN, from, to)
    }

    fn edit_in(self, name: &'static str, from: &str, to: &str) -> Attempt {
        let text = String::from_utf8(self.files[name].clone()).unwrap();
        assert!(text.contains(from), "{name} has no {from}");
        self.file(name, text.replacen(from, to, 1))
    }

    /// Puts lines at the end of `[game]`.
    fn add(self, lines: &str) -> Attempt {
        self.edit("[dice]", &format!("{lines}\n[dice]"))
    }

    fn with_paper(mut self, paper: &str) -> Attempt {
        self.choices.paper = Some(paper.parse().unwrap());
        self
    }

    fn pitched(self) -> Attempt {
        Attempt { pitches: true, ..self }
    }

    fn problems(&self) -> Vec<Found> {
        let mut files = MemoryFiles::default();
        self.files.iter().for_each(|(name, bytes)| files.insert(name, bytes.clone()));
        let mut loaded = Loaded::from_file(Path::new(DESIGN), &files);
        Versions::new(Path::new(DESIGN), &files).check(&mut loaded);
        let report = match self.pitches {
            true => bundle::pitch(&loaded, PitchChoices { paper: None, balance: true }, Default::default()).1,
            false => crate::print::check(&loaded, &self.choices).1,
        };
        serde_json::from_value(serde_json::json!(report.entries())).unwrap()
    }

    /// The first of `attempts` that has the problem, for one that depends on a page's measures.
    fn first_with(code: Code, mut attempts: impl Iterator<Item = Attempt>) -> Attempt {
        attempts
            .find(|attempt| attempt.problems().iter().any(|found| found.code == code.name()))
            .unwrap_or_else(|| panic!("{}", code.name()))
    }

    /// With one fix for each choice that the help offers.
    fn fixed_by<const N: usize>(self, fixes: [Fix; N]) -> Case {
        Case { attempt: self, fixes: fixes.into() }
    }
}

struct Case {
    attempt: Attempt,
    fixes: Vec<Fix>,
}

type Fix = fn(Attempt, Help) -> Attempt;

/// A fix takes its values from here. Where the help only describes one, the fix names its words.
#[derive(Clone, Copy)]
struct Help<'a>(&'a str);

impl<'a> Help<'a> {
    fn after(self, words: &str) -> Help<'a> {
        Help(self.0.split_once(words).unwrap_or_else(|| panic!("the help does not say \"{words}\": {}", self.0)).1)
    }

    /// Gives back `done`, which must be what the help says to do.
    fn says(self, words: &str, done: Attempt) -> Attempt {
        self.after(words);
        done
    }

    fn code(self) -> &'a str {
        self.after("`").0.split('`').next().unwrap()
    }

    fn quoted(self) -> &'a str {
        self.after("\"").0.split('"').next().unwrap()
    }

    fn number(self) -> &'a str {
        self.0.split(|c: char| !c.is_ascii_digit()).find(|digits| !digits.is_empty()).expect(self.0)
    }

    fn paper(self) -> &'a str {
        self.after("`--paper ").0.split('`').next().unwrap()
    }
}

fn follow_advice(code: Code) {
    let Case { attempt, fixes } = cases::of(code);
    let before = attempt.problems();
    let problem = before.iter().find(|found| found.code == code.name()).unwrap_or_else(|| panic!("only {before:?}"));
    for fix in fixes {
        let after = fix(attempt.clone(), Help(&problem.help)).problems();
        // An error hides the warnings of the pages that it keeps from being laid out.
        let was_hidden = |found: &Found| code.severity() == Severity::Error && found.severity == "warning";
        let is_another = |found: &Found| {
            found.code != code.name() && (was_hidden(found) || before.iter().any(|old| old.code == found.code))
        };
        assert!(after.iter().all(is_another), "{problem:?} became {after:?}");
    }
}

#[test]
fn the_advice_for_every_code_works() {
    let fails = |code: &&Code| std::panic::catch_unwind(|| follow_advice(**code)).is_err();
    assert_eq!(Code::ALL.iter().filter(fails).collect::<Vec<_>>(), Vec::<&Code>::new());
}
