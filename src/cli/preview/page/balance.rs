//! How a side plays at one player count.

use super::changes;
use super::charts::{self, Bar};
use super::html::{Fixed, Html, html};
use crate::balance::{Change, Estimate, Outcomes, Report, SideReport, Verdict};
use crate::cli::preview::study::Study;
use crate::game::Side;
use crate::graphics::theme::Palette;

/// A study's part on one side and player count.
pub struct Figures<'a> {
    pub study: &'a Study,
    pub side: &'a SideReport,
    pub outcomes: &'a Outcomes,
}

impl<'a> Figures<'a> {
    pub fn of(study: &'a Study, side: &Side, players: usize) -> Option<Figures<'a>> {
        let side = study.report.as_ref().ok()?.sides.iter().find(|report| report.name == side.name())?;
        Some(Figures { study, side, outcomes: side.by_players.iter().find(|outcomes| outcomes.players == players)? })
    }

    /// The side's changes at every player count.
    pub fn changes(&self) -> impl Iterator<Item = &'a Change> {
        let all = self.study.difference.iter().flat_map(|difference| &difference.comparison.changes);
        all.filter(|change| change.side == self.side.name)
    }
}

pub fn render(figures: &Figures, palette: &Palette) -> Html {
    let outcomes = figures.outcomes;
    let findings: Html = figures.side.findings.iter().map(|finding| html!("<li>{}</li>", finding)).collect();
    let tracks = outcomes.tracks.iter().map(|track| Bar {
        label: html!("{} <small>{}</small>", track.label, track.color),
        paint: palette.dice[track.color],
        share: track.win_share,
    });
    let bots = |name: String, share| Bar { label: html!("{}", name), paint: Palette::default().brass, share };
    let strategies = outcomes.strategies.iter().map(|some| bots(some.strategy.name().into(), some.win_rate));
    let speeds = outcomes.speeds.iter().map(|some| bots(format!("{} hand", some.speed.name()), some.win_rate));
    let (even, fair) = (1.0 / outcomes.tracks.len() as f64, 1.0 / outcomes.players as f64);
    [
        changes::render(figures),
        card("findings", "Findings", html!("<ul>{}</ul>{}", findings, targets(outcomes))),
        card("tracks", "Which track wins", charts::bars(tracks.collect(), even)),
        card("length", "Rounds in a game", html!("{}{}", charts::rounds(outcomes), length(outcomes))),
        card("bots", "How often each kind of bot wins", charts::bars(strategies.chain(speeds).collect(), fair)),
        card("table", "Endings, scrap and supply", table(figures)),
    ]
    .into_iter()
    .collect()
}

pub fn card(class: &str, title: &str, body: Html) -> Html {
    html!(r#"<article class="{}"><h3>{}</h3>{}</article>"#, class, title, body)
}

pub fn sample(figures: &Figures) -> String {
    let (games, players) = (figures.outcomes.games, figures.outcomes.players);
    format!("{} games between {players} bots", indicatif::HumanCount(games))
}

pub fn assumptions(report: &Report) -> Html {
    let assumed = &report.assumptions;
    let mix = assumed.strategy_mix.iter().map(|some| format!("{:.0}% {}", 100.0 * some.share, some.strategy.name()));
    html!(
        "Every figure is simulated: it comes from games between bots ({}) that misplace {}% of their dice. \
         People will play differently. A whisker or ± is a 95% interval. Minutes allow {} seconds a round and {} a \
         conversion, besides the draft. <code>diceworks simulate</code> gives the full report.",
        mix.collect::<Vec<_>>().join(", "),
        Fixed(100.0 * assumed.mistakes, 0),
        assumed.seconds_per_round,
        assumed.seconds_per_conversion,
    )
}

fn targets(outcomes: &Outcomes) -> Html {
    let targets = outcomes.targets.iter().map(|aim| {
        let label = &aim.label;
        let mood = match aim.verdict {
            Verdict::Met => "good",
            Verdict::TooCloseToCall => "warning",
            Verdict::Missed => "error",
        };
        html!(r#"<li class="{}">{} <span class="tag">{}</span></li>"#, mood, label, aim.verdict.name())
    });
    if outcomes.targets.is_empty() {
        return Html::default();
    }
    html!(r#"<h3>Your targets</h3><ul class="targets">{}</ul>"#, targets.collect::<Html>())
}

fn length(outcomes: &Outcomes) -> Html {
    let (rounds, minutes) = (outcomes.rounds, outcomes.minutes.median);
    // A median's interval is often a single value.
    let about = |median: Estimate, decimals: usize| match median.margin() {
        margin if margin < 0.05 => format!("{:.decimals$}", median.value),
        margin => format!("{:.decimals$} ±{margin:.decimals$}", median.value),
    };
    html!(
        r#"<p class="quiet">The median is {} rounds, or {} minutes. Eight games in ten take {} to {} rounds.</p>"#,
        about(rounds.median, 0),
        about(minutes, 1),
        rounds.p10,
        rounds.p90,
    )
}

fn table(figures: &Figures) -> Html {
    let outcomes = figures.outcomes;
    let row = |label: &str, figure: Html| html!("<tr><th>{}</th><td>{}</td></tr>", label, figure);
    let number = |mean: Estimate| html!("{} <small>±{}</small>", Fixed(mean.value, 2), Fixed(mean.margin(), 2));
    let overflows = outcomes.fullest_scrapyard.overflows.zip(figures.side.scrapyard_capacity).map(|(share, room)| {
        row(&format!("Players who overfill a scrapyard (room for {room})"), charts::percent(share))
    });
    let rows = [
        row("Games that stall", charts::percent(outcomes.stalls)),
        row("Games that need the tie-break", charts::percent(outcomes.tie_breaks)),
        row("Shared wins", charts::percent(outcomes.shared_wins)),
        row("Games in which the supply runs short", charts::percent(outcomes.shortages)),
        row("Conversions a game", number(outcomes.conversions)),
        row("Dice in a player’s fullest scrapyard", number(outcomes.fullest_scrapyard.dice.mean)),
    ];
    html!("<table>{}</table>", rows.into_iter().chain(overflows).collect::<Html>())
}
