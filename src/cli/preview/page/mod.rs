//! The preview's one page. The script only fetches it again and patches in what differs.

mod balance;
mod changes;
mod charts;
mod heat;
mod html;
mod problems;

use super::preview::{Picture, Preview};
use super::state::{Notice, State};
use crate::design::problem::count;
use crate::game::Side;
use html::{Fixed, Html, html};

/// Pictures on later pages are fetched only when they are scrolled to.
const EAGER_PAGES: usize = 6;

/// What the reader has chosen to see.
#[derive(Clone, Copy)]
pub struct View {
    pub players: Option<usize>,
    pub heat: bool,
}

impl View {
    fn address(self) -> String {
        let players = self.players.map_or(String::new(), |players| format!("players={players}&"));
        format!("/?{players}heat={}", if self.heat { "on" } else { "off" })
    }

    /// The chosen player count if the game allows it, and else a full table.
    fn players_in(self, preview: &Preview) -> usize {
        let allowed = preview.game.players();
        self.players.filter(|players| allowed.contains(players)).unwrap_or(*allowed.end())
    }
}

pub fn render(state: &State, view: View) -> String {
    let preview = state.preview.as_deref();
    let is_broken = state.problems.iter().any(Notice::is_error);
    let title = preview.map_or("diceworks", |preview| &preview.title);
    let nothing_yet = || html!("<p class=\"empty\">The pages will appear here when the design has no errors.</p>");
    let page = html!(
        r#"<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>{}{} · preview</title><link rel="icon" href="/icon.svg"><link rel="stylesheet" href="/preview.css">
<script type="module" src="/preview.js"></script></head>
<body data-version="{}" data-save="{}"><header><img src="/icon.svg" alt="" width="38" height="38">
<h1>{} <small>{}</small></h1>{}<nav>{}</nav></header>
<p class="stopped" role="alert"><b>The watch has stopped.</b> Run <code>diceworks watch</code> again, and this page
will pick up where it left off.</p>
<div>{}</div><main class="{}">{}</main>{}</body></html>"#,
        if is_broken { "Error in " } else { "" },
        title,
        state.version,
        state.save,
        title,
        preview.map_or("", |preview| &preview.version),
        status(state),
        preview.map(|preview| switches(preview, view)).unwrap_or_default(),
        if state.file.is_none() { built_in_hint() } else { Html::default() },
        if is_broken { "outdated" } else { "" },
        preview.map_or_else(nothing_yet, |preview| pages(state, preview, view)),
        problems::render(state),
    );
    page.0
}

fn status(state: &State) -> Html {
    let output = state.output.as_ref().filter(|output| output.save == state.save);
    let (mood, news) = match output.map(|output| output.written.as_deref()) {
        _ if state.problems.iter().any(Notice::is_error) => ("bad", "has errors".into()),
        None => ("busy", "is being written".into()),
        Some(Err(_)) => ("bad", "was not written".into()),
        Some(Ok([file])) => ("good", format!("wrote {}", file.display())),
        Some(Ok(files)) => ("good", format!("wrote {}", count(files.len(), "file"))),
    };
    let file = state.file.as_deref().unwrap_or("The built-in design");
    html!(r#"<p class="status {}" role="status"><b>{}</b><span>Save {} {}</span></p>"#, mood, file, state.save, news)
}

fn switches(preview: &Preview, view: View) -> Html {
    let choice = |label: &dyn ToString, view: View, is_chosen: bool| {
        html!(r#"<a href="{}" aria-current="{}">{}</a>"#, view.address(), is_chosen, label.to_string())
    };
    let chosen = view.players_in(preview);
    let players = |players| choice(&players, View { players: Some(players), ..view }, players == chosen);
    let heat = |(label, heat)| choice(&label, View { heat, ..view }, heat == view.heat);
    html!(
        r#"<div class="switch" role="group" aria-label="Players"><span>Players</span>{}</div>
<div class="switch" role="group" aria-label="Heat map"><span>Heat map</span>{}</div>"#,
        preview.game.players().map(players).collect::<Html>(),
        [("On", true), ("Off", false)].into_iter().map(heat).collect::<Html>(),
    )
}

fn built_in_hint() -> Html {
    html!(
        r#"<p class="hint"><b>This is the built-in design, so there is nothing to edit yet.</b>
Run <code>diceworks new .</code> in the folder where the watch is running, then edit <code>{}</code>.
This page will follow.</p>"#,
        crate::design::load::DEFAULT_PATH
    )
}

fn pages(state: &State, preview: &Preview, view: View) -> Html {
    let other = |picture: &Picture| {
        let caption = html!("<b>{}</b> {}", picture.title, page_number(picture, preview));
        html!(r#"<figure><div class="sheet">{}</div><figcaption>{}</figcaption></figure>"#, image(picture), caption)
    };
    html!(
        r#"{}<section id="others"><h2>The other pages</h2><div class="others">{}</div></section><footer>{}</footer>"#,
        preview.game.sides().iter().map(|side| board(state, preview, side, view)).collect::<Html>(),
        preview.others.iter().map(other).collect::<Html>(),
        state.study.as_ref().and_then(|study| study.report.as_ref().ok()).map(balance::assumptions).unwrap_or_default(),
    )
}

/// A side's board, with its balance beside it. While a new game is played the old figures stay, so
/// that nothing jumps; the heat map goes, since the boxes under it may be different ones.
fn board(state: &State, preview: &Preview, side: &Side, view: View) -> Html {
    let Some(board) = preview.boards.get(side.index()) else { return Html::default() };
    let is_current = state.current_study().is_some();
    let figures = state.study.as_deref().and_then(|study| balance::Figures::of(study, side, view.players_in(preview)));
    let heated = figures.as_ref().filter(|_| view.heat);
    let waiting = || html!(r#"<p class="quiet">The figures will appear when the bots have played this side.</p>"#);
    html!(
        r#"<section class="side" id="side-{}"><div class="board"><h2>{} <small>{}</small></h2>
<div class="sheet">{}{}</div>{}</div>
<div class="balance {}"><h2>Simulated play <small>{}</small></h2><div class="cards">{}</div></div></section>"#,
        side.index() + 1,
        side.name(),
        page_number(&board.picture, preview),
        image(&board.picture),
        heated.filter(|_| is_current).map(|figures| heat::overlay(board, figures)).unwrap_or_default(),
        heated.map(heat::legend).unwrap_or_default(),
        if is_current { "current" } else { "playing" },
        if is_current {
            figures.as_ref().map(balance::sample).unwrap_or_default()
        } else {
            "the bots are playing…".into()
        },
        figures.as_ref().map_or_else(waiting, |figures| balance::render(figures, &preview.palette)),
    )
}

fn page_number(picture: &Picture, preview: &Preview) -> String {
    let on_paper = |page| format!("page {page} of {}, {}", preview.page_count, preview.paper);
    picture.page.map_or("its tiles, put together".into(), on_paper)
}

fn image(picture: &Picture) -> Html {
    // The size reserves the picture's place. It is in tenths of a millimeter, since it must be whole.
    html!(
        r#"<img loading="{}" src="{}" alt="{}" width="{}" height="{}">"#,
        if picture.page.is_some_and(|page| page > EAGER_PAGES) { "lazy" } else { "eager" },
        picture.address,
        picture.title,
        Fixed(10.0 * picture.size.width, 0),
        Fixed(10.0 * picture.size.height, 0),
    )
}
