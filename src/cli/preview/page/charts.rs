//! Bars with their 95% intervals. They are SVG because the page's policy forbids inline styles.

use super::html::{Fixed, Html, html};
use crate::balance::{Estimate, Outcomes};
use crate::design::problem::count;
use crate::graphics::scene::Paint;

const MOST_COLUMNS: usize = 20;

pub struct Bar {
    pub label: Html,
    pub paint: Paint,
    pub share: Option<Estimate>,
}

pub fn percent(share: Estimate) -> Html {
    html!("{}% <small>±{}</small>", Fixed(100.0 * share.value, 1), Fixed(100.0 * share.margin(), 1))
}

/// A line marks the share `even`.
pub fn bars(bars: Vec<Bar>, even: f64) -> Html {
    let longest = bars.iter().filter_map(|bar| bar.share).map(|share| share.high).fold(1.6 * even, f64::max);
    let x = |share: f64| format!("{:.1}%", 99.0 * share / longest);
    let row = |bar: Bar| {
        let drawn = bar.share.map(|share| {
            html!(
                r#"<svg aria-hidden="true"><rect y="4" width="{0}" height="14" rx="2" fill="{1}"/>
<line class="even" x1="{2}" x2="{2}" y2="22"/><g class="whisker"><line x1="{3}" x2="{4}" y1="11" y2="11"/>
<line x1="{3}" x2="{3}" y1="7" y2="15"/><line x1="{4}" x2="{4}" y1="7" y2="15"/></g></svg>"#,
                x(share.value),
                bar.paint.hex(),
                x(even),
                x(share.low),
                x(share.high),
            )
        });
        let figure = bar.share.map_or_else(|| html!("none"), percent);
        html!("<tr><th>{}</th><td>{}</td><td>{}</td></tr>", bar.label, drawn.unwrap_or_default(), figure)
    };
    html!(
        r#"<table class="bars">{}</table><p class="quiet">The dashed line is an even share, {}%.</p>"#,
        bars.into_iter().map(row).collect::<Html>(),
        Fixed(100.0 * even, 0),
    )
}

/// The share of games of each length. Where lengths vary widely, a column holds several.
pub fn rounds(outcomes: &Outcomes) -> Html {
    const FLOOR: f64 = 84.0;
    let counts = &outcomes.games_by_rounds;
    let unseen = counts.iter().take_while(|&&games| games == 0).count();
    let span = (counts.len() - unseen).div_ceil(MOST_COLUMNS).max(1);
    let share = |counts: &[u64]| Estimate::share(counts.iter().sum(), outcomes.games);
    let shares: Vec<Estimate> = counts[unseen..].chunks(span).filter_map(share).collect();
    let tallest = shares.iter().map(|share| share.high).fold(f64::MIN_POSITIVE, f64::max);
    let width = 100.0 / shares.len().max(1) as f64;
    let rise = |share: f64| (FLOOR - 16.0) * share / tallest;
    let column = |(index, share): (usize, &Estimate)| {
        let (first, left) = (unseen + 1 + index * span, index as f64 * width);
        let lengths = if span == 1 { count(first, "round") } else { format!("{first} to {} rounds", first + span - 1) };
        let has_median = (first..first + span).contains(&(outcomes.rounds.median.value as usize));
        html!(
            r#"<g class="{0}"><title>{1}: {2}% of games</title><rect x="{3}%" y="{4}" width="{5}%" height="{6}"/>
<line class="whisker" x1="{7}%" x2="{7}%" y1="{8}" y2="{9}"/><text class="share" x="{7}%" y="{8}" dy="-4">{10}</text>
<text x="{7}%" y="99">{11}</text></g>"#,
            if has_median { "median" } else { "" },
            lengths,
            Fixed(100.0 * share.value, 1),
            Fixed(left + 0.08 * width, 2),
            Fixed(FLOOR - rise(share.value), 1),
            Fixed(0.84 * width, 2),
            Fixed(rise(share.value), 1),
            Fixed(left + width / 2.0, 2),
            Fixed(FLOOR - rise(share.high), 1),
            Fixed(FLOOR - rise(share.low), 1),
            if share.value >= 0.01 { format!("{:.0}%", 100.0 * share.value) } else { String::new() },
            first,
        )
    };
    html!(
        r#"<svg class="columns" role="img" aria-label="The share of games of each length">{0}
<line class="floor" x2="100%" y1="{1}" y2="{1}"/></svg>"#,
        shares.iter().enumerate().map(column).collect::<Html>(),
        FLOOR,
    )
}
