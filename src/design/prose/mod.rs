//! Fills templates with facts from the game.

mod facts;
mod markdown;
mod markup;
pub mod tags;
mod variants;

use minijinja::{Environment, ErrorKind, UndefinedBehavior, Value};
use unicode_normalization::UnicodeNormalization;

use crate::design::problem::{Code, Problem, Site, Span};
use crate::design::{Design, Phrase, Text};
use crate::game::Color;
use crate::graphics::font::{Fonts, is_right_to_left};
use crate::wording::suggest;

pub use facts::{NAMES as FACT_NAMES, players};
pub use markdown::{Unsupported, unsupported};
pub use variants::unexplained;

/// What a release's text files know, besides the facts of the game.
pub const RELEASE_NAMES: &[&str] = &["files"];
/// No phrase is anywhere near this long, in bytes or in steps to fill it.
const LONGEST: usize = 20_000;

pub struct Prose<'a> {
    design: &'a Design,
    environment: Environment<'static>,
}

impl<'a> Prose<'a> {
    pub fn new(design: &'a Design) -> Self {
        let mut prose = Prose { design, environment: environment() };
        for (name, value) in facts::of(design, |color| prose.color_name(color)) {
            prose.environment.add_global(name, value);
        }
        prose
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
            None => Ok(Text { runs, site: Site::Span(phrase.span.clone()) }),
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
        Ok(if unicode_normalization::is_nfc(&filled) { filled } else { filled.nfc().collect() })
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
    let message = format!("this template does not know `{}`", crate::wording::excerpt(&unknown));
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
    let shown = format!("`{}` (U+{:04X})", crate::wording::excerpt(&bad.to_string()), bad as u32);
    let problem = if is_right_to_left(bad) && fonts.can_print(bad) {
        let message = format!("{shown} is written right to left, and diceworks sets text only left to right");
        Problem::new(Code::RightToLeft, message, "use another script here, or put the words in a picture")
    } else {
        let help = "replace it, or name a font that has it in the design's `[fonts]` table";
        Problem::new(Code::MissingGlyph, format!("no font has the character {shown}"), help)
    };
    Some((bad, problem))
}
