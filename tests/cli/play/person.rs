//! Plays in a browser as a person does: it sees only the page, and has a pointer and keys.

use serde_json::json;

use crate::browser::keys::{ENTER, RIGHT};
use crate::browser::{Browser, Point, Pointer, Stroke};
use crate::watch::harness::eventually;

#[derive(Clone, Copy)]
pub enum Way {
    Click,
    Drag,
    Tap,
    Swipe,
    Keys,
}

pub struct Person<'a>(pub &'a Browser);

const MOST_MOVES: usize = 5_000;
const DICE: [&str; 2] = [".play-die.lit", ".play-die[data-at=pool]"];

impl Person<'_> {
    /// What the game is waiting for: "roll", "take", "place", "convert", "over", or a lesson's "next".
    pub fn prompt(&self) -> String {
        eventually(|| {
            let prompt = self.0.ask("$('#next') ? 'next' : $('.play-pool')?.dataset.prompt");
            prompt.as_str().filter(|prompt| !prompt.is_empty()).map(String::from).ok_or("no prompt".into())
        })
    }

    pub fn play_until(&self, wanted: &str, way: Way) {
        // A hand never hits one pixel twice running, which a browser would count as a double click.
        for stray in [-4.0, 4.0].into_iter().cycle().take(MOST_MOVES) {
            match (self.prompt().as_str(), way) {
                (prompt, _) if prompt == wanted => return,
                ("over", _) => panic!("the game ended before {wanted}"),
                ("take" | "convert", Way::Keys) => self.0.press(&format!("{RIGHT}{ENTER}")),
                (_, Way::Keys) => self.0.press(ENTER),
                ("take", Way::Drag | Way::Swipe) => self.drag(way),
                ("take", _) => self.tap(way, &DICE, stray),
                ("place", _) => self.tap(way, &[".play-places .lit", ".play-places [data-kind=scrapyard]"], stray),
                ("convert", _) => self.tap(way, &[".play-choices button", ".play-places .lit"], stray),
                _ => self.tap(way, &[".play-panel .primary"], stray),
            }
        }
        panic!("the game is still at {}, and never came to {wanted}", self.prompt());
    }

    /// Taps the first of these that is there. None may be, since the bots go on meanwhile.
    fn tap(&self, way: Way, selectors: &[&str], stray: f64) {
        if let Some((x, y)) = self.find(selectors) {
            self.tap_at(way, (x + stray, y));
        }
    }

    pub fn tap_at(&self, way: Way, point: Point) {
        self.point(way, Stroke::Down, point);
        self.point(way, Stroke::Up, point);
    }

    fn drag(&self, way: Way) {
        let Some(from) = self.find(&DICE) else { return };
        self.point(way, Stroke::Down, from);
        // A die that has not been handed over yet is placed by a tap instead.
        let to = self.find(&[".play-places .lit"]).unwrap_or(from);
        self.point(way, Stroke::Move, to);
        self.point(way, Stroke::Up, to);
    }

    fn point(&self, way: Way, stroke: Stroke, point: Point) {
        let pointer = if let Way::Tap | Way::Swipe = way { Pointer::Finger(0) } else { Pointer::Mouse };
        self.0.point(pointer, stroke, point);
    }

    fn find(&self, selectors: &[&str]) -> Option<Point> {
        let rect = self.0.ask(&format!("{}.map($).find(Boolean)?.getBoundingClientRect()", json!(selectors)));
        let middle = |start: &str, length: &str| Some(rect[start].as_f64()? + rect[length].as_f64()? / 2.0);
        middle("x", "width").zip(middle("y", "height"))
    }
}
