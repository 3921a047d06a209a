//! Plays in Chromium as a person does: it sees only the page, and has a pointer and keys.

use std::fs;
use std::path::Path;

use serde_json::json;

use crate::watch::chromium::Chromium;
use crate::watch::chromium::keys::{ENTER, RIGHT};
use crate::watch::harness::eventually;

#[derive(Clone, Copy)]
pub enum Way {
    Click,
    Drag,
    Tap,
    Swipe,
    Keys,
}

pub struct Person<'a>(pub &'a Chromium);

type Point = (f64, f64);

enum Stroke {
    Down,
    Move,
    Up,
}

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
        loop {
            match (self.prompt().as_str(), way) {
                (prompt, _) if prompt == wanted => return,
                ("over", _) => panic!("the game ended before {wanted}"),
                ("take", Way::Keys) => self.0.press(&format!("{RIGHT}{ENTER}")),
                (_, Way::Keys) => self.0.press(ENTER),
                ("take", Way::Drag | Way::Swipe) => self.drag(way),
                ("take", _) => self.tap(way, &DICE),
                ("place", _) => self.tap(way, &[".play-places .lit", ".play-places [data-kind=scrapyard]"]),
                ("convert", _) => self.tap(way, &[".play-choices button", ".play-places .lit"]),
                _ => self.tap(way, &[".play-panel .primary"]),
            }
        }
    }

    /// Taps the first of these that is there. None may be, since the bots go on meanwhile.
    fn tap(&self, way: Way, selectors: &[&str]) {
        let Some(point) = self.find(selectors) else { return };
        self.point(way, Stroke::Down, point);
        self.point(way, Stroke::Up, point);
    }

    fn drag(&self, way: Way) {
        let Some(from) = self.find(&DICE) else { return };
        self.point(way, Stroke::Down, from);
        self.0.wait_until("$('.play-pool').dataset.prompt !== 'take' || $('.play-coach').dataset.tone === 'error'");
        let to = self.find(&[".play-places .lit"]);
        self.point(way, Stroke::Move, to.unwrap_or(from));
        self.point(way, Stroke::Up, to.unwrap_or(from));
        if to.is_some() {
            self.0.wait_until("$('.play-pool').dataset.prompt !== 'place'");
        }
    }

    fn point(&self, way: Way, stroke: Stroke, (x, y): Point) {
        if let Way::Tap | Way::Swipe = way {
            let kind = ["touchStart", "touchMove", "touchEnd"][stroke as usize];
            self.0.devtools("Input.dispatchTouchEvent", json!({"type": kind, "touchPoints": [{"x": x, "y": y}]}));
        } else {
            let kind = ["mousePressed", "mouseMoved", "mouseReleased"][stroke as usize];
            let event = json!({"type": kind, "x": x, "y": y, "button": "left", "clickCount": 1});
            self.0.devtools("Input.dispatchMouseEvent", event);
        }
    }

    fn find(&self, selectors: &[&str]) -> Option<Point> {
        let rect = self.0.ask(&format!("{}.map($).find(Boolean)?.getBoundingClientRect()", json!(selectors)));
        let middle = |start: &str, length: &str| Some(rect[start].as_f64()? + rect[length].as_f64()? / 2.0);
        middle("x", "width").zip(middle("y", "height"))
    }
}

/// Waits for a download, and takes it away so that the next can have its name.
pub fn downloaded(folder: &Path, name: &str) -> Vec<u8> {
    let path = folder.join(name);
    let bytes = eventually(|| fs::read(&path).ok().filter(|bytes| !bytes.is_empty()).ok_or(format!("no {name}")));
    fs::remove_file(path).unwrap();
    bytes
}
