//! Pages and pictures that show the game to publishers and on the web.

pub mod balance;
mod body;
pub mod cover;
pub mod hero;
mod link;
pub mod round;
pub mod sell_sheet;
pub mod table;

use crate::design::Text;
use crate::design::problem::{Code, Problem};
use crate::print::art::Painter;
use crate::wording::excerpt;

fn does_not_fit(painter: &Painter, text: &Text, help: &str) {
    let message = format!("\"{}\" does not fit on the sell sheet", excerpt(&text.to_string()));
    painter.report(Problem::new(Code::TextDoesNotFit, message, help).at(text.site.clone()));
}
