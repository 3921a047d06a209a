//! The problems, in a panel that lies over the pages.

use super::html::{Html, html};
use crate::cli::preview::state::{Notice, Origin, State};
use crate::design::problem::{Code, Entry, tally};

pub fn render(state: &State) -> Html {
    let errors = state.notices().filter(|notice| notice.is_error()).count();
    let tally = tally(errors, state.notices().count() - errors);
    if tally.is_empty() {
        return Html::default();
    }
    let more = match state.omitted_problems {
        0 => String::new(),
        omitted => format!(", with {omitted} more not shown"),
    };
    let behind = state.preview.as_ref().filter(|preview| preview.save != state.save);
    // With an id of its own, an error opens the panel even if the reader has folded the warnings away.
    html!(
        r#"<details class="problems" id="{}" open><summary><b>{}{}</b> <span>{}</span></summary><ol>{}</ol></details>"#,
        if errors > 0 { "errors" } else { "warnings" },
        tally,
        more,
        behind.map_or(String::new(), |good| format!("The pages are from save {}, the last good one.", good.save)),
        state.notices().map(problem).collect::<Html>(),
    )
}

fn problem(notice: &Notice) -> Html {
    let severity = if notice.is_error() { "error" } else { "warning" };
    html!(
        r#"<li class="{}"><p class="message"><span class="tag">{}</span> {}</p>{}<p class="fix"><b>Fix:</b> {}</p></li>"#,
        severity,
        severity,
        with_code(&notice.message),
        notice.origin.as_deref().map(place).unwrap_or_default(),
        with_code(&notice.help),
    )
}

fn place(origin: &Origin) -> Html {
    if [Code::Unreadable, Code::BadOptions].iter().any(|code| code.name() == origin.code) {
        return Html::default();
    }
    // A problem with the design as a whole is placed at its very start, which is often a comment.
    if (origin.line, origin.column) == (1, 1) && origin.source.starts_with('#') && origin.file.ends_with(".toml") {
        return html!(r#"<p class="place">{}</p>"#, origin.file);
    }
    let where_it_is = html!(r#"<p class="place">{}, line {}, column {}</p>"#, origin.file, origin.line, origin.column);
    let source = origin.source.trim_end();
    if source.is_empty() {
        return where_it_is;
    }
    let skipped = origin.column.min(Entry::LEAD).saturating_sub(1);
    let (before, rest) = source.split_at(source.char_indices().nth(skipped).map_or(source.len(), |(at, _)| at));
    let word_end = rest.char_indices().skip(1).find(|&(_, c)| !c.is_alphanumeric() && c != '_');
    let (marked, after) = rest.split_at(word_end.map_or(rest.len(), |(at, _)| at));
    html!(
        "{}<pre><span class=\"line\">{}</span><code>{}<mark>{}</mark>{}</code></pre>",
        where_it_is,
        origin.line,
        before,
        marked,
        after
    )
}

/// Messages put what is to be typed between backticks.
fn with_code(message: &str) -> Html {
    if message.matches('`').count() % 2 == 1 {
        return html!("{}", message);
    }
    let part = |(index, part)| if index % 2 == 1 { html!("<code>{}</code>", part) } else { html!("{}", part) };
    message.split('`').enumerate().map(part).collect()
}
