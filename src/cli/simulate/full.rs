//! The report with every table.

use anstyle::AnsiColor;

use super::sentences::{self, bullet};
use super::table::{Cell, DIM, TextTable, paragraph};
use crate::balance::wording::{percent_with_interval, plus_or_minus};
use crate::balance::{Estimate, Outcomes, Report, Scrapyard, SideReport, Verdict};
use crate::game::Color;
use crate::wording::{count, excerpt};

pub fn render(report: &Report) -> String {
    let sides: String = report.sides.iter().map(|each| side(report, each)).collect();
    sides + &assumptions(report)
}

fn side(report: &Report, side: &SideReport) -> String {
    let mut text = sentences::verdict(side);
    for finding in &side.finding_details {
        text += &sentences::finding(finding);
        text.extend(finding.advice.as_deref().map(sentences::advice));
    }
    text.extend(sentences::doubts(&side.by_players));
    text.extend(side.playtests.iter().map(|playtest| bullet(&playtest.sentence())));
    if let Some(first) = side.by_players.first() {
        let titles = side.by_players.iter().map(|outcomes| count(outcomes.players, "player"));
        let mut rows = Rows { table: TextTable::new(titles), all: &side.by_players, first };
        rows.targets();
        rows.games();
        rows.tracks();
        rows.boxes();
        rows.scrap(side.scrapyard_capacity);
        rows.bots(sentences::seats(report).collect());
        text += &rows.table.render();
    }
    text + &sentences::answers(side) + "\n"
}

struct Rows<'a> {
    table: TextTable,
    all: &'a [Outcomes],
    /// For what is the same at every player count.
    first: &'a Outcomes,
}

impl Rows<'_> {
    fn row(&mut self, label: impl Into<String>, cell: impl Fn(&Outcomes) -> Cell) {
        self.table.row(label, self.all.iter().map(cell));
    }

    fn targets(&mut self) {
        if self.all.iter().any(|outcomes| !outcomes.targets.is_empty()) {
            self.table.heading("Your targets");
        }
        for (_, aim) in Outcomes::by_target(self.all).map(|judged| judged[0]) {
            self.row(&aim.label, |outcomes| {
                let Some(verdict) = outcomes.judgment(aim.target).map(|aim| aim.verdict) else { return nothing() };
                let color = match verdict {
                    Verdict::Met => AnsiColor::Green,
                    Verdict::TooCloseToCall => AnsiColor::Yellow,
                    Verdict::Missed => AnsiColor::Red,
                };
                Cell::new(verdict.name()).styled(color.on_default())
            });
        }
    }

    fn games(&mut self) {
        self.table.heading("Games");
        self.row("Played", |outcomes| Cell::new(outcomes.games.to_string()));
        self.row("Rounds, median", |outcomes| number(Some(outcomes.rounds.median), 0));
        self.row("  8 games in 10", |outcomes| {
            Cell::new(format!("{} to {}", outcomes.rounds.p10, outcomes.rounds.p90))
        });
        self.row("Minutes, median", |outcomes| number(Some(outcomes.minutes.median), 1));
        self.row("  8 games in 10", |outcomes| {
            Cell::new(format!("{:.1} to {:.1}", outcomes.minutes.p10, outcomes.minutes.p90))
        });
        self.row("Stalls", |outcomes| share(Some(outcomes.stalls)));
        self.row("Tie-break needed", |outcomes| share(Some(outcomes.tie_breaks)));
        self.row("Shared wins", |outcomes| share(Some(outcomes.shared_wins)));
        self.row("Halfway leader wins", |outcomes| share(outcomes.leader_wins.filter(|_| outcomes.players > 1)));
        if self.first.solo.is_some() {
            self.row("Solo games won", |outcomes| share(outcomes.solo.as_ref().map(|solo| solo.win_rate)));
            self.row("Solo games lost", |outcomes| share(outcomes.solo.as_ref().map(|solo| solo.losses)));
        }
    }

    fn tracks(&mut self) {
        let among_experts = format!("The same in {} between experts", count(self.first.expert_games, "game"));
        for (heading, of_experts) in [("Share of wins, by track", false), (&among_experts, true)] {
            self.table.heading(heading);
            for (index, track) in self.first.tracks.iter().enumerate() {
                let full_bar = 2.0 / self.first.tracks.len() as f64;
                self.row(format!("{} {}", track.color_name, excerpt(&track.label)), |outcomes| {
                    let track = &outcomes.tracks[index];
                    let wins = if of_experts { track.expert_win_share } else { track.win_share };
                    barred(share(wins), wins, full_bar, ink(track.color))
                });
            }
        }
        let colors: Vec<&str> = self.first.tracks.iter().map(|track| track.color_name.as_str()).collect();
        self.table.heading(format!("The same for each strategy, in percent: {}", colors.join("/")));
        for (index, bots) in self.first.strategies.iter().enumerate() {
            self.row(bots.strategy.name(), |outcomes| {
                let shares = outcomes.strategies[index].track_win_shares.iter().flatten();
                let values: Vec<String> = shares.clone().map(|share| format!("{:.0}", 100.0 * share.value)).collect();
                let margin = shares.map(Estimate::margin).reduce(f64::max);
                margin.map_or_else(nothing, |margin| {
                    Cell::new(format!("{} {}", values.join("/"), plus_or_minus(100.0 * margin, 0)))
                })
            });
        }
    }

    fn boxes(&mut self) {
        self.table.heading("Rounds spent below each box, by players who are working on its track");
        let boxes = self.all.iter().flat_map(|outcomes| &outcomes.tracks).flat_map(|track| &track.boxes);
        let longest = boxes.filter_map(|about| about.rounds_below).map(|rounds| rounds.value).fold(1.0, f64::max);
        for (index, track) in self.first.tracks.iter().enumerate() {
            for (stage, about) in track.boxes.iter().enumerate() {
                let name = excerpt(about.name.as_ref().unwrap_or(&about.dice));
                self.row(format!("{} {} {name}", track.color_name, stage + 1), |outcomes| {
                    let rounds = outcomes.tracks[index].boxes[stage].rounds_below;
                    barred(number(rounds, 2), rounds, longest, ink(track.color))
                });
            }
        }
    }

    fn scrap(&mut self, capacity: Option<u32>) {
        self.table.heading("Scrap and supply");
        self.row("Conversions a game", |outcomes| number(Some(outcomes.conversions), 1));
        self.row("Games with a shortage", |outcomes| share(Some(outcomes.shortages)));
        let room = capacity.map_or(String::new(), |dice| format!(" (there is room for {dice})"));
        self.table.heading(format!("Most dice in a scrapyard, for 9 players in 10 and ever{room}"));
        let fullest = |yard: &Scrapyard| {
            let cell = Cell::new(format!("{}, ever {:2}", yard.dice.p90, yard.dice.max));
            let overflows = capacity.is_some_and(|capacity| yard.dice.p90 > f64::from(capacity));
            if overflows { cell.styled(AnsiColor::Red.on_default()) } else { cell }
        };
        for (index, track) in self.first.tracks.iter().enumerate() {
            self.row(&track.color_name, |outcomes| fullest(&outcomes.tracks[index].fullest_scrapyard));
        }
        self.row("any color", |outcomes| fullest(&outcomes.fullest_scrapyard));
        self.row("Players who overflow", |outcomes| share(outcomes.fullest_scrapyard.overflows));
    }

    fn bots(&mut self, seats: Vec<String>) {
        let win_rate = |rate: Option<Estimate>| barred(share(rate), rate, 1.0, AnsiColor::Cyan);
        if !seats.is_empty() {
            self.table.heading("How often a player wins, by seat");
        }
        for (seat, label) in seats.into_iter().enumerate() {
            self.row(label, |outcomes| win_rate(outcomes.seat_win_rates.get(seat).copied()));
        }
        self.table.heading("How often a player wins, by strategy");
        for (index, bots) in self.first.strategies.iter().enumerate() {
            self.row(bots.strategy.name(), |outcomes| win_rate(outcomes.strategies[index].win_rate));
        }
        self.table.heading("How often an even climber beats a specialist");
        self.row("at equal speed", |outcomes| win_rate(outcomes.even_climber_against_specialist));
        self.table.heading("How often a player wins, by speed");
        for (index, bots) in self.first.speeds.iter().enumerate() {
            self.row(bots.speed.name(), |outcomes| win_rate(outcomes.speeds[index].win_rate));
        }
    }
}

fn assumptions(report: &Report) -> String {
    let assumed = &report.assumptions;
    let strategies =
        assumed.strategy_mix.iter().map(|bots| format!("{:.0}% {}", 100.0 * bots.share, bots.strategy.name()));
    let speeds =
        assumed.speed_mix.iter().map(|bots| format!("{} ({} s a die)", bots.speed.name(), bots.seconds_per_die));
    let bots = match assumed.bots {
        Some(_) => "The bots keep their seats".into(),
        None => format!(
            "The bots are {}. Their hands are equally often {}",
            strategies.collect::<Vec<_>>().join(", "),
            speeds.collect::<Vec<_>>().join(", ")
        ),
    };
    let text = format!(
        "Simulated with seed {}; ± marks a 95% interval. {bots}, and they misplace {}% of dice. Minutes are the draft \
         at those speeds, plus {} s a round and {} s a conversion.",
        report.seed,
        (assumed.mistakes * 1e6).round() / 1e4,
        assumed.seconds_per_round,
        assumed.seconds_per_conversion,
    );
    paragraph("", &text)
}

fn nothing() -> Cell {
    Cell::new("-").styled(DIM)
}

fn number(figure: Option<Estimate>, decimals: usize) -> Cell {
    let show = |figure: Estimate| format!("{:.decimals$} {}", figure.value, plus_or_minus(figure.margin(), decimals));
    figure.map(show).map_or_else(nothing, Cell::new)
}

fn share(figure: Option<Estimate>) -> Cell {
    figure.map(percent_with_interval).map_or_else(nothing, Cell::new)
}

fn barred(cell: Cell, figure: Option<Estimate>, full_bar: f64, color: AnsiColor) -> Cell {
    cell.with_bar(figure.map_or(0.0, |figure| figure.value / full_bar), color)
}

fn ink(color: Color) -> AnsiColor {
    match color {
        Color::Red => AnsiColor::Red,
        Color::Green => AnsiColor::Green,
        Color::Blue => AnsiColor::Blue,
        Color::Yellow => AnsiColor::Yellow,
    }
}
