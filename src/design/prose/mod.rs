//! Fills templates with facts from the game.

mod facts;
mod markdown;
mod markup;
mod nouns;
pub mod retyping;
pub mod tags;
mod variants;

use std::cell::RefCell;

use minijinja::{Environment, ErrorKind, UndefinedBehavior, Value};
use unicode_normalization::UnicodeNormalization;

use crate::design::problem::{Code, Problem, Span};
use crate::design::{Design, Phrase, Text};
use crate::game::Color;
use crate::graphics::font::{Fonts, is_right_to_left};
use crate::wording::{excerpt, suggest};

pub use facts::{NAMES as FACT_NAMES, players, range};
pub use markdown::{Unsupported, unsupported};
pub use variants::unexplained;

/// What a release's text files know, besides the facts of the game.
pub const RELEASE_NAMES: &[&str] = &["files"];
/// No phrase is anywhere near this long, in bytes or in steps to fill it.
const LONGEST: usize = 20_000;

pub struct Prose<'a> {
    design: &'a Design,
    environment: Environment<'static>,
    /// What it has filled that is still in English, if the design is not.
    untranslated: RefCell<Vec<Problem>>,
}

impl<'a> Prose<'a> {
    pub fn new(design: &'a Design) -> Self {
        let mut prose = Prose { design, environment: environment(), untranslated: RefCell::default() };
        for (name, value) in facts::of(design, |color| prose.color_name(color)) {
            prose.environment.add_global(name, value);
        }
        prose
    }

    /// Has the pages give this as the playing time, in place of the design's aim. It may be empty.
    pub fn set_simulated_minutes(&mut self, minutes: &str) {
        self.environment.add_global("simulated_minutes", minutes);
        self.environment.add_global("target_minutes", minutes);
    }

    pub fn warnings(&self) -> Vec<Problem> {
        self.untranslated.take()
    }

    /// A color's name in the design's language. A mistake in it is reported where it is printed.
    pub fn color_name(&self, color: Color) -> String {
        self.word(&format!("color.{color}"), Value::UNDEFINED)
            .map_or_else(|_| color.name().into(), |name| name.to_string())
    }

    /// A phrase of the string table, by a key such as `board.start`.
    pub fn word(&self, key: &str, locals: Value) -> Result<Text, Problem> {
        let phrase = self.design.templates.words.get(key).expect("every language has every phrase");
        self.fill(phrase, locals)
    }

    /// One paragraph to print.
    pub fn fill(&self, phrase: &Phrase, locals: Value) -> Result<Text, Problem> {
        let filled = self.render(phrase, locals)?;
        let runs = markup::parse(&filled).ok_or_else(|| {
            let problem = Problem::new(
                Code::Template,
                "this `**` starts bold text that never ends",
                "end it with `**`, or write `\\*` for a star",
            );
            problem.at(phrase.span.find("**").unwrap_or_else(|| phrase.span.clone()))
        })?;
        match runs.iter().find_map(|(run, _)| unprintable(&self.design.fonts, run)) {
            Some((bad, problem)) => {
                Err(problem.at(phrase.span.find(&bad.to_string()).unwrap_or_else(|| phrase.span.clone())))
            }
            None => Ok(Text::of_phrase(runs, phrase)),
        }
    }

    /// A whole text file, with its lines as they are.
    pub fn fill_file(&self, phrase: &Phrase, locals: Value) -> Result<String, Problem> {
        Ok(markup::strip(&self.render(phrase, locals)?).trim().to_string() + "\n")
    }

    fn render(&self, phrase: &Phrase, locals: Value) -> Result<String, Problem> {
        let filled = if phrase.text.contains('{') {
            self.environment.render_str(&phrase.text, locals).map_err(|error| mistake(phrase, &error))?
        } else {
            phrase.text.clone()
        };
        if filled.len() > LONGEST {
            let problem = Problem::new(Code::OverLimit, "this makes far more text than a page holds", "shorten it");
            return Err(runaway_loop(phrase, Code::OverLimit).unwrap_or(problem.at(phrase.span.clone())));
        }
        let mut filled = if unicode_normalization::is_nfc(&filled) { filled } else { filled.nfc().collect() };
        if phrase.is_english {
            self.note_if_untranslated(phrase, &filled);
            filled = nouns::rename(&filled, &self.design.templates.terms, phrase.span.source.built_in);
        }
        Ok(filled)
    }

    fn note_if_untranslated(&self, phrase: &Phrase, filled: &str) {
        let (tag, mut found) = (&self.design.templates.tag, self.untranslated.borrow_mut());
        if !self.design.templates.wants_translation()
            || !markup::has_own_words(filled)
            || found.iter().any(|known| known.site == phrase.span.clone().into())
        {
            return;
        }
        let (template, key) = phrase.template_and_key();
        let start =
            || excerpt(&markup::strip(filled).replace("**", "").split_whitespace().collect::<Vec<_>>().join(" "));
        let name = match template {
            "words" => format!("the phrase `{key}`"),
            _ if key.is_empty() => format!("the `{template}` text"),
            _ => format!("\"{}\"", start()),
        };
        let help = match phrase.span.source.built_in {
            true => {
                format!("translate it in a file that `{template}` names under `[text]`; `diceworks new` writes one")
            }
            false => "translate it, or end it with `{# checked #}` if it is right as it is".into(),
        };
        let message = format!("{name} is still in English, and the design's language is `{tag}`");
        found.push(Problem::new(Code::Untranslated, message, help).at(phrase.span.clone()));
    }
}

fn environment() -> Environment<'static> {
    let mut environment = Environment::new();
    environment.set_undefined_behavior(UndefinedBehavior::Strict);
    environment.set_fuel(Some(LONGEST as u64));
    environment.set_formatter(|output, _, value| Ok(markup::write_literal(output, value)?));
    environment
}

/// The names that a phrase asks for.
pub fn names_in(phrase: &Phrase) -> Vec<String> {
    environment()
        .template_from_str(&phrase.text)
        .map(|template| template.undeclared_variables(false).into_iter().collect())
        .unwrap_or_default()
}

/// Whether the start of a block has closed every tag and every `**` that it opened.
pub fn is_whole(text: &str) -> bool {
    !is_too_deep(text) && text.matches("**").count().is_multiple_of(2) && environment().template_from_str(text).is_ok()
}

/// Finds bad syntax and unknown names without filling the phrase.
pub fn check(phrase: &Phrase, local_names: &[&str]) -> Result<(), Problem> {
    if !phrase.text.contains('{') {
        return Ok(());
    }
    if is_too_deep(&phrase.text) {
        return Err(Problem::new(
            Code::OverLimit,
            "this is too involved to be a template",
            "split it into shorter tags and paragraphs",
        )
        .at(phrase.span.clone()));
    }
    let environment = environment();
    let template = environment.template_from_str(&phrase.text).map_err(|error| mistake(phrase, &error))?;
    let known: Vec<&str> = local_names.iter().chain(&FACT_NAMES).copied().collect();
    let is_known = |name: &str| known.contains(&name) || environment.globals().any(|(function, _)| function == name);
    let Some(unknown) = template.undeclared_variables(false).into_iter().filter(|name| !is_known(name)).min() else {
        return Ok(());
    };
    // The name may also occur as an ordinary word, outside any braces.
    let written = phrase.span.text();
    let in_braces = |&(at, _): &(usize, &str)| written[..at].rfind('{') > written[..at].rfind('}');
    let at = written.match_indices(&unknown).find(in_braces).map(|(at, name)| phrase.span.part(at..at + name.len()));
    let message = format!("this template does not know `{}`", excerpt(&unknown));
    Err(Problem::new(Code::Template, message, suggest(&unknown, &known)).at(at.unwrap_or_else(|| phrase.span.clone())))
}

/// The template engine recurses on every operator and `elif`, so enough of them would crash it.
fn is_too_deep(text: &str) -> bool {
    const LONGEST_TAG: usize = 400;
    let is_long = |(open, close): (&str, &str)| {
        text.split(open).skip(1).any(|rest| rest.find(close).is_some_and(|length| length > LONGEST_TAG))
    };
    text.len() > LONGEST || text.matches("elif").count() > 100 || [("{{", "}}"), ("{%", "%}")].into_iter().any(is_long)
}

fn mistake(phrase: &Phrase, error: &minijinja::Error) -> Problem {
    let line = phrase.span.text().lines().nth(error.line().unwrap_or(1).saturating_sub(1));
    let span: Span = line.and_then(|line| phrase.span.find(line)).unwrap_or_else(|| phrase.span.clone());
    let detail = error.detail().map_or_else(|| error.kind().to_string(), String::from);
    let is_endless = error.kind() == ErrorKind::OutOfFuel
        || ["too many elements", "recursion"].iter().any(|sign| detail.contains(sign));
    if let Some(problem) = runaway_loop(phrase, Code::Template).filter(|_| is_endless) {
        return problem;
    }
    let message = format!("this template has a mistake: {detail}");
    let (message, help) = match error.kind() {
        ErrorKind::UndefinedError => {
            ("this line asks for a fact that does not exist".into(), "check the spelling of each name after a dot")
        }
        ErrorKind::SyntaxError => {
            (message, "close each `{{` with `}}`, and each `{% if %}` with `{% endif %}` in the same paragraph")
        }
        ErrorKind::UnknownFilter => (message, "check the spelling of the name after `|`"),
        _ => (message, "change or remove the tag on this line: it cannot be worked out for this design"),
    };
    Problem::new(Code::Template, message, help).at(span)
}

/// For a phrase that did too much, if it has a loop to blame.
fn runaway_loop(phrase: &Phrase, code: Code) -> Option<Problem> {
    let mut tags = tags::split(phrase.span.text()).map(|(_, tag)| tag);
    let start = tags.find(|tag| tag.trim_start_matches(['{', '%', '-', '+', ' ']).starts_with("for "))?;
    let help = "give this `{% for %}` loop a short list, such as `sides` or `range(3)`, or remove it";
    Some(Problem::new(code, "this loop repeats far more often than a page can hold", help).at(phrase.span.find(start)?))
}

/// The first character of `text` that would not come out right, and why.
pub fn unprintable(fonts: &Fonts, text: &str) -> Option<(char, Problem)> {
    let bad = text.chars().find(|&c| !fonts.can_print(c) || is_right_to_left(c))?;
    let shown = format!("`{}` (U+{:04X})", excerpt(&bad.to_string()), bad as u32);
    let problem = if is_right_to_left(bad) && fonts.can_print(bad) {
        let message = format!("{shown} is written right to left, and diceworks sets text only left to right");
        Problem::new(Code::RightToLeft, message, "use another script here, or put the words in a picture")
    } else {
        let help = "replace it, or name a font that has it in the design's `[fonts]` table";
        Problem::new(Code::MissingGlyph, format!("no font has the character {shown}"), help)
    };
    Some((bad, problem))
}
