//! What the page is given once for a game: its words and its art, all from the game's own design.

use super::sitting::Sitting;
use super::voice::{Voice, is_a_workshop};
use super::wire::{DieLook, Opening, TableArt};
use super::{prompt, seating};
use crate::balance::bot::Speed;
use crate::design::Design;
use crate::game::{Color, Die, Face, Side};
use crate::graphics::theme::Ink;
use crate::print::art::Painter;
use crate::print::export::svg::svg;
use crate::print::icons;
use crate::print::pages::board;
use crate::print::pages::wire::Board;

/// `None` if the side cannot be drawn.
pub fn opening(design: &Design, sitting: &mut Sitting) -> Option<Opening> {
    let voice = Voice::new(design);
    let update = prompt::update(sitting, &voice);
    let side = sitting.position().side();
    Some(Opening {
        title: design.credits.title.clone(),
        language: design.templates.tag.clone(),
        labels: voice.labels(),
        choices: seating::choices(design, side, &voice),
        seats: seating::seats(sitting.race(), &voice),
        art: art(design, side, &voice)?,
        turn: Speed::Average.milliseconds_a_die(design.pace),
        millisecond: sitting.millisecond,
        view: sitting.view().clone(),
        update,
    })
}

fn art(design: &Design, side: &Side, voice: &Voice) -> Option<TableArt> {
    let painter = Painter::new(design, Ink::Color);
    let page = board::portrait(&painter, side)?.page;
    let look = |color: Color| DieLook {
        color: color.name().into(),
        name: voice.color(color),
        faces: Face::ALL.map(|face| voice.die(Die { color, face })).into(),
        paint: painter.theme.hue(color).main.hex(),
        pips: painter.theme.hue(color).on_main.hex(),
        symbol: icons::symbol(&painter, color),
    };
    Some(TableArt {
        board: Board::of(&page),
        picture: String::from_utf8_lossy(&svg(&page.alone())).into(),
        worker: icons::worker(&painter),
        medal: icons::medal(&painter),
        looks: side.tracks().iter().map(|track| look(track.color())).collect(),
        has_claws: is_a_workshop(design),
    })
}
