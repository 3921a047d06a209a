//! What a save did to the game, with luck set apart.

use super::balance::{Figures, card};
use super::html::{Html, html};
use crate::balance::Change;
use crate::design::problem::count;

/// More changes than this are folded away, so that the findings stay in sight.
const MOST_SHOWN: usize = 6;

pub fn render(figures: &Figures) -> Html {
    let Some(difference) = &figures.study.difference else { return Html::default() };
    let (here, elsewhere): (Vec<&Change>, Vec<&Change>) =
        figures.changes().partition(|change| change.players == figures.outcomes.players);
    let (noise, mut real): (Vec<&Change>, Vec<&Change>) = here.iter().partition(|change| change.within_noise);
    real.sort_by(|a, b| certainty(b).total_cmp(&certainty(a)));
    let (first, rest) = real.split_at(real.len().min(MOST_SHOWN));

    let lead = match first {
        _ if here.is_empty() => html!("<p>This side or player count is new, so there is nothing to compare.</p>"),
        _ if here.iter().all(|change| change.old == change.new) => html!("<p>This side plays exactly as before.</p>"),
        [] => html!("<p>Nothing changed by more than luck would explain.</p>"),
        _ => table(first),
    };
    let moved: Vec<&Change> = noise.into_iter().filter(|change| change.old != change.new).collect();
    let hidden = elsewhere.iter().filter(|change| !change.within_noise).count();
    let elsewhere = (real.is_empty() && hidden > 0)
        .then(|| html!(r#"<p class="quiet">At other player counts, {} changed.</p>"#, count(hidden, "figure")));
    card(
        "changes",
        &format!("What changed from save {} to save {}", difference.since, figures.study.save),
        html!(
            "{}<div>{}</div><div>{}</div>{}",
            lead,
            folded(&count(rest.len(), "more change"), rest),
            folded(&format!("{} within the noise", count(moved.len(), "difference")), &moved),
            elsewhere.unwrap_or_default(),
        ),
    )
}

/// The size of a change, in widths of its intervals.
fn certainty(change: &Change) -> f64 {
    (change.new.value - change.old.value).abs() / change.old.margin().hypot(change.new.margin()).max(f64::EPSILON)
}

fn folded(summary: &str, changes: &[&Change]) -> Html {
    if changes.is_empty() {
        return Html::default();
    }
    html!("<details><summary>{}</summary>{}</details>", summary, table(changes))
}

fn table(changes: &[&Change]) -> Html {
    let row = |change: &&Change| {
        let (old, new) = (change.old.value, change.new.value);
        let sign = if new > old { '+' } else { '−' };
        let size = change.unit.show((new - old).abs()).replace('%', " points");
        let (class, step) =
            if change.within_noise { ("noise", "noise".into()) } else { ("real", format!("{sign}{size}")) };
        html!(
            r#"<tr class="{}"><th>{}</th><td><small>{} →</small> {}</td><td><span class="tag">{}</span></td></tr>"#,
            class,
            change.label,
            change.unit.show(old),
            change.unit.show(new),
            step,
        )
    };
    html!("<table>{}</table>", changes.iter().map(row).collect::<Html>())
}
