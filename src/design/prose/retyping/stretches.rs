//! Parts a phrase into what this design prints, and the machinery and other wordings in between.

use super::labels;
use crate::design::prose::{Prose, tags};
use crate::wording::excerpt;

#[derive(Clone)]
pub enum Stretch {
    Words(String),
    /// A `{{ … }}` tag, and what is inside it.
    Value {
        source: String,
        inside: String,
    },
    /// One or more `{% … %}` tags, with whatever they keep from being printed.
    Choice {
        source: String,
        label: String,
    },
}

pub fn of(text: &str, prose: &Prose) -> Vec<Stretch> {
    let (parts, mut stretches) = (parts(text), Vec::<Stretch>::new());
    let (printed, mut choices, mut hidden) = (printed_branches(&parts, prose), 0, String::new());
    for (index, part) in parts.iter().enumerate() {
        let is_choice = |part: Option<&Stretch>| matches!(part, Some(Stretch::Choice { .. }));
        let is_hidden = printed.as_ref().is_some_and(|printed| !printed.contains(&choices));
        let is_gap = |words: &str| words.trim().is_empty() && is_choice(parts.get(index + 1));
        choices += usize::from(is_choice(Some(part)));
        match (part, stretches.last_mut()) {
            (Stretch::Choice { source: tag, label: last }, Some(Stretch::Choice { source, label })) => {
                *source += tag;
                let words = hidden.replace("**", "").split_whitespace().collect::<Vec<_>>().join(" ");
                let ends_other = tag.starts_with("{% end") && !words.is_empty();
                *label = if ends_other { format!("in other designs: {}", excerpt(&words)) } else { last.clone() };
            }
            (Stretch::Words(words), Some(Stretch::Choice { source, .. })) if is_hidden || is_gap(words) => {
                *source += &words.replace('\n', " ");
                hidden += words;
            }
            (Stretch::Value { source: tag, .. }, Some(Stretch::Choice { source, .. })) if is_hidden => {
                *source += tag;
                hidden += "…";
            }
            _ => {
                hidden.clear();
                stretches.push(part.clone());
            }
        }
    }
    stretches
}

/// One for each tag. A tag with `-` swallows the space beside it, so that space is left out and the `-` with it.
fn parts(text: &str) -> Vec<Stretch> {
    let (mut parts, mut swallows) = (Vec::new(), true);
    for (mut words, tag) in tags::split(text.trim()) {
        words = if swallows { words.trim_start() } else { words };
        words = if tag.get(2..3) == Some("-") { words.trim_end() } else { words };
        swallows = ["-}}", "-%}", "-#}"].iter().any(|end| tag.ends_with(end));
        parts.extend((!words.is_empty()).then(|| Stretch::Words(words.into())));
        let Some(inside) = tag.get(2..tag.len().saturating_sub(2)) else { continue };
        let inside = inside.trim_matches('-').trim().replace('\n', " ");
        match &tag[..2] {
            "{{" => parts.push(Stretch::Value { source: format!("{{{{ {inside} }}}}"), inside }),
            "{%" => parts.push(Stretch::Choice { source: format!("{{% {inside} %}}"), label: labels::of_tag(&inside) }),
            _ => {}
        }
    }
    parts
}

/// Each by how many choices come before it. `None` if that depends on where the phrase is printed, or if
/// bold runs from one branch into another.
fn printed_branches(parts: &[Stretch], prose: &Prose) -> Option<Vec<usize>> {
    let (mut skeleton, mut stars) = (String::from("0 "), vec![0]);
    for part in parts {
        match part {
            Stretch::Choice { source, .. } => {
                skeleton += &format!("{source}{} ", stars.len());
                stars.push(0);
            }
            Stretch::Words(words) => *stars.last_mut()? += words.matches("**").count(),
            Stretch::Value { .. } => {}
        }
    }
    let printed = prose.environment.render_str(&skeleton, minijinja::Value::UNDEFINED).ok()?;
    let printed: Vec<usize> = printed.split_whitespace().filter_map(|branch| branch.parse().ok()).collect();
    let branches: Vec<(usize, usize)> = stars.into_iter().enumerate().collect();
    let mut hidden = branches.split(|(branch, _)| printed.contains(branch));
    hidden.all(|run| run.iter().map(|(_, stars)| stars).sum::<usize>().is_multiple_of(2)).then_some(printed)
}
