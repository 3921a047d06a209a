//! Says what a TOML syntax error most likely is, in words for someone who does not know TOML.

use std::ops::Range;

use toml::de::DeTable;

use super::conform::meant;
use super::format;
use super::line::{header_path, whole_assignment};
use crate::design::problem::{Code, Problem, Span};
use crate::wording::{closest, excerpt};

/// The kinds of error that toml tells apart only by their wording.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Complaint {
    TooDeep,
    Duplicate,
    Unclosed,
    MissingComma,
    BadEscape,
    Other,
}

impl Complaint {
    fn of(message: &str) -> Complaint {
        const WORDS: [(Complaint, &[&str]); 5] = [
            (Complaint::TooDeep, &["recurs"]),
            (Complaint::Duplicate, &["duplicate"]),
            (Complaint::Unclosed, &["unclosed"]),
            (Complaint::MissingComma, &["comma", "`,`"]),
            (Complaint::BadEscape, &["escape", "unicode", "hex"]),
        ];
        let said = WORDS.iter().find(|(_, words)| words.iter().any(|word| message.contains(word)));
        said.map_or(Complaint::Other, |&(complaint, _)| complaint)
    }
}

/// `line` is where in `text` the parser stopped. Also says whether the rest of the file can be
/// trusted without that line.
pub fn explain(error: &str, text: &str, line: Range<usize>, span: Span) -> (Problem, bool) {
    let syntax = |message: &str, help: String, span: Span| Problem::new(Code::Syntax, message, help).at(span);
    let written = &text[line.clone()];
    let complaint = Complaint::of(error);
    if complaint == Complaint::TooDeep {
        return (
            Problem::new(Code::OverLimit, "this is nested too deeply to be a design", "remove the extra brackets")
                .at(span),
            false,
        );
    }
    if complaint == Complaint::Duplicate {
        let doubled = format!("[{}]", written.split('#').next().unwrap_or_default().trim());
        if format::sections().iter().any(|section| section.header() == doubled) {
            let help = format!("write `{doubled}`, with double brackets, for each of them");
            return (syntax("there can be only one table with single brackets", help, span), false);
        }
        if let Some(problem) = misspelled_header(&text[..line.start], &span) {
            return (problem, false);
        }
        let help = "remove one; a new side or track starts with `[[side]]` or `[[side.track]]`";
        return (syntax("this is given twice", help.into(), span), false);
    }
    if written.matches('"').count() % 2 == 1 && !written.contains('\\') {
        let help = "end the text with `\"` on the same line, or put `\"\"\"` round text of several lines";
        return (syntax("these quotes are not closed", help.into(), span), false);
    }
    if let Some((message, help)) = mistyped(complaint, &text[..line.start], written, span.range.start - line.start) {
        return (syntax(message, help, span), true);
    }
    // A line that is sound by itself is not the one at fault.
    let unclosed = complaint == Complaint::Unclosed;
    let stands_alone = unclosed || DeTable::parse(written).is_ok();
    let opened = |at: usize| Span::new(&span.source, at..at + 1);
    let problem = match left_open(&text[..if unclosed { span.range.start } else { line.start }]) {
        Some((at, '{')) => syntax("this `{` is not closed", "end it with `}`".into(), opened(at)),
        Some((at, _)) if stands_alone => syntax("this `[` is not closed", "end it with `]`".into(), opened(at)),
        _ if complaint == Complaint::MissingComma => {
            let starts_line = text[line.start..span.range.start].trim().is_empty();
            let place = if starts_line { "at the end of the line above" } else { "between the items" };
            syntax("a comma is missing", format!("put a comma {place}"), span)
        }
        _ => {
            let help = "a line is `key = value`, a `[table]`, or a `# comment`; text goes between straight quotes";
            return (syntax(error, help.into(), span), true);
        }
    };
    (problem, false)
}

/// After `[[sid]]`, the tables that should be in that side make a `side` of their own, and the next `[[side]]` is a second.
fn misspelled_header(above: &str, span: &Span) -> Option<Problem> {
    let sections = format::sections();
    let starts =
        above.split_inclusive('\n').scan(0, |next, line| Some((std::mem::replace(next, *next + line.len()), line)));
    let mut headers = starts.filter_map(|(start, line)| Some((start + line.find('[')?, header_path(line)?, line)));
    let is_design = above.lines().any(|line| line.trim_start().starts_with("format"));
    let (at, path, line) =
        headers.find(|(_, path, _)| is_design && sections.iter().all(|section| section.path != *path))?;
    let meant = closest(path, sections.iter().map(|section| section.path.as_str()))?;
    let help = format!("did you mean `{}`?", sections.iter().find(|section| section.path == meant)?.header());
    let problem = Problem::new(Code::UnknownKey, format!("a design has no table called `{}`", excerpt(path)), help);
    Some(problem.at(Span::new(&span.source, at..at + line.trim().len())))
}

/// The usual ways to mistype one line. `column` is where the parser stopped, in bytes.
fn mistyped(complaint: Complaint, above: &str, line: &str, column: usize) -> Option<(&'static str, String)> {
    if line.contains('\\') && complaint == Complaint::BadEscape {
        return Some((
            "a backslash has a special meaning between quotes",
            "write `/` in paths, or `\\\\` for a backslash".into(),
        ));
    }
    let (before, after) = line.split_at_checked(column)?;
    if before.ends_with('"') && after.starts_with(char::is_alphanumeric) {
        return Some((
            "a quote within the text ends it early",
            "write `\\\"` for it, or use ‘single’ or “curly” quotes inside".into(),
        ));
    }
    let Some((key, value)) = whole_assignment(line) else {
        let key = line.split_once('=')?.0.trim();
        let has_spaces = key.contains(' ') && key.chars().all(|c| c.is_ascii_alphabetic() || c == ' ');
        return has_spaces
            .then(|| ("a key has no spaces", format!("write `{}`", excerpt(key).to_lowercase().replace(' ', "_"))));
    };
    let rest = line.trim_start()[key.len()..].trim_start();
    // Outside quotes, a color code is a comment.
    let code = rest[1..].split_whitespace().next().filter(|word| {
        word.strip_prefix('#').is_some_and(|digits| !digits.is_empty() && digits.chars().all(|c| c.is_ascii_hexdigit()))
    });
    let (value, is_joined) = (code.unwrap_or(value), rest.starts_with('='));
    if value.is_empty() {
        return Some(("this key has no value", format!("write a value after `{key} =`, or remove the line")));
    }
    let known = meant::key_under(above, key);
    // What looks like a try at quotes or a list, and is not understood, is explained by its brackets.
    let example =
        known.map(|key| key.example).filter(|example| !example.is_empty() && !value.contains(['"', '\'', '[', '{']));
    let fix = meant::value(known, value).filter(|fix| !is_joined || fix != value);
    let message = match &fix {
        _ if !is_joined => "a key and its value are joined by `=`",
        _ if code.is_some() => "a `#` outside quotes starts a comment",
        Some(fix) => difference(value, fix),
        None => example.map(|_| "this is not a value that the key takes")?,
    };
    let help = match (fix, example) {
        (Some(fix), _) => format!("write `{key} = {fix}`"),
        (None, example) => format!("write it like this: `{key} = {}`", example.unwrap_or("…")),
    };
    Some((message, help))
}

/// What is wrong with `written`, given the value that it was meant to be.
fn difference(written: &str, meant: &str) -> &'static str {
    let is_list = meant.starts_with('[');
    match meant {
        _ if meant.contains('"') && (!is_list || written.starts_with('[')) => "text needs quotes",
        "true" | "false" => "this takes `true` or `false`, in small letters",
        _ if written.contains('%') => "a share is a fraction of 1, not a percentage",
        _ if written.contains(":1") => "a rate is just the number of dice to pay",
        _ if written.contains(['-', '–']) && !is_list => "this takes one number, not a range",
        _ if written.contains(['-', '–']) && meant.matches(',').count() == 1 => "a range is a list of two numbers",
        _ if is_list => "a list needs square brackets, with commas between its items",
        _ if written.contains(',') && meant.contains('.') => "a decimal number takes a point, not a comma",
        _ => "this takes a plain number",
    }
}

/// The innermost bracket that `text` opens and does not close, outside quotes and comments.
fn left_open(text: &str) -> Option<(usize, char)> {
    let (mut open, mut ends_with, mut escaped) = (Vec::new(), None, false);
    for (at, c) in text.char_indices() {
        match (ends_with, c) {
            _ if std::mem::take(&mut escaped) => {}
            (Some('"'), '\\') => escaped = true,
            (Some(end), _) => ends_with = Some(end).filter(|&end| c != end),
            (None, '"' | '\'') => ends_with = Some(c),
            (None, '#') => ends_with = Some('\n'),
            (None, '[' | '{') => open.push((at, c)),
            // A bracket of the wrong kind leaves the last one open.
            (None, ']' | '}') if open.last().is_some_and(|&(_, opener)| (opener == '[') == (c == ']')) => {
                open.truncate(open.len() - 1)
            }
            (None, ']' | '}') => break,
            _ => {}
        }
    }
    open.pop()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn toml_still_words_each_complaint_as_we_expect() {
        let deep = format!("a = {}{}", "[".repeat(5000), "]".repeat(5000));
        let cases = [
            (deep.as_str(), Complaint::TooDeep),
            ("a = 1\na = 2", Complaint::Duplicate),
            ("[a]\n[a]", Complaint::Duplicate),
            ("a = [1, 2", Complaint::Unclosed),
            ("a = { b = 1", Complaint::Unclosed),
            ("a = [\"b\" \"c\"]", Complaint::MissingComma),
            ("a = { b = \"c\" d = 1 }", Complaint::MissingComma),
            (r#"a = "art\logo""#, Complaint::BadEscape),
            (r#"a = "C:\Users""#, Complaint::BadEscape),
            (r#"a = "art\xmas""#, Complaint::BadEscape),
            ("a = b", Complaint::Other),
        ];
        for (text, complaint) in cases {
            let errors = DeTable::parse_recoverable(text).1;
            let first = errors.iter().min_by_key(|error| error.span().map_or(0, |span| span.start)).unwrap();
            assert_eq!(Complaint::of(first.message()), complaint, "{}: {}", excerpt(text), first.message());
        }
    }
}
