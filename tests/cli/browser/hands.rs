//! Keys, the mouse and fingers. The page gets the events that a person's would cause.

use serde_json::{Value, json};

use super::{Browser, ELEMENT, Engine};
use crate::watch::harness::eventually;

/// About 120 words a minute.
const MILLISECONDS_BETWEEN_KEYS: u32 = 100;
const MILLISECONDS_BETWEEN_CLICKS: u32 = 120;

/// WebDriver's codes for the keys that type nothing.
pub mod keys {
    pub const BACKSPACE: &str = "\u{e003}";
    pub const TAB: &str = "\u{e004}";
    pub const ENTER: &str = "\u{e007}";
    pub const SHIFT: &str = "\u{e008}";
    pub const CONTROL: &str = "\u{e009}";
    pub const ESCAPE: &str = "\u{e00c}";
    pub const LEFT: &str = "\u{e012}";
    pub const UP: &str = "\u{e013}";
    pub const RIGHT: &str = "\u{e014}";
    pub const DOWN: &str = "\u{e015}";
}

/// In CSS pixels from the window's top left corner.
pub type Point = (f64, f64);

#[derive(Clone, Copy)]
pub enum Pointer {
    Mouse,
    /// Each number is another finger. WebKitGTK cannot be sent touches, so there it is the mouse.
    Finger(u8),
}

#[derive(Clone, Copy)]
pub enum Stroke {
    Down,
    Move,
    Up,
}

impl Browser {
    /// A real click, which fails if something covers the element.
    pub fn click(&self, selector: &str) {
        self.click_on(selector, "");
    }

    /// Clicks the first of the elements that has this text.
    pub fn click_on(&self, selector: &str, text: &str) {
        // The driver's own scrolling takes no heed of sticky headers.
        let script = format!(
            "[...document.querySelectorAll({})].filter((element) => element.textContent.includes({})).slice(0, 1)
                .map((element) => (element.scrollIntoView({{ block: 'nearest', inline: 'nearest' }}), element))",
            json!(selector),
            json!(text)
        );
        let reply = eventually(|| {
            let found = self.ask(&script);
            let element = found[0][ELEMENT].as_str().ok_or(format!("no {selector} {text}"))?;
            let reply = self.driver.exchange("POST", &format!("/element/{element}/click"), "{}");
            // The page may draw the element afresh between the finding and the click.
            if reply.body.contains("stale element reference") { Err(reply.body) } else { Ok(reply) }
        });
        assert_eq!(reply.status, 200, "clicking {selector} {text}: {}", reply.body);
    }

    /// The second click lands on whatever the first has put in that place.
    pub fn double_click(&self, selector: &str) {
        let (x, y) = self.middle(selector);
        if self.driver.engine == Engine::WebKit {
            // Its driver waits for the page between clicks, which on a slow machine makes two single ones.
            let bar =
                self.driver.get("/window/rect")["height"].as_f64().unwrap() - self.ask("innerHeight").as_f64().unwrap();
            let clicks =
                format!("mousemove {x:.0} {:.0} click --repeat 2 --delay {MILLISECONDS_BETWEEN_CLICKS} 1", y + bar);
            return self.driver.xdotool(&clicks);
        }
        let [down, up] = ["pointerDown", "pointerUp"].map(|kind| json!({ "type": kind, "button": 0 }));
        let pause = json!({ "type": "pause", "duration": MILLISECONDS_BETWEEN_CLICKS });
        let actions = [move_to((x, y)), down.clone(), up.clone(), pause, down, up];
        self.act(self.source(Pointer::Mouse), actions.into());
    }

    pub fn tap(&self, selector: &str) {
        let middle = self.middle(selector);
        self.point(Pointer::Finger(0), Stroke::Down, middle);
        self.point(Pointer::Finger(0), Stroke::Up, middle);
    }

    /// A pointer stays down from one call to the next.
    pub fn point(&self, pointer: Pointer, stroke: Stroke, (x, y): Point) {
        // Chromium's driver forgets between calls that a finger is down.
        if let (Pointer::Finger(id), Engine::Chromium) = (pointer, self.driver.engine) {
            let kind = ["touchStart", "touchMove", "touchEnd"][stroke as usize];
            let touch = json!({ "type": kind, "touchPoints": [{ "id": id, "x": x, "y": y }] });
            self.devtools("Input.dispatchTouchEvent", touch);
            return;
        }
        let actions = match stroke {
            Stroke::Down => vec![move_to((x, y)), json!({ "type": "pointerDown", "button": 0 })],
            Stroke::Move => vec![move_to((x, y))],
            Stroke::Up => vec![json!({ "type": "pointerUp", "button": 0 })],
        };
        self.act(self.source(pointer), actions);
    }

    /// Types text or the constants of `keys`, as a quick typist does. `CONTROL` and `SHIFT` are held to the end.
    pub fn press(&self, text: &str) {
        let action = |kind, key: char| json!({ "type": kind, "value": key });
        let is_held = |key: &char| [keys::CONTROL, keys::SHIFT].concat().contains(*key);
        let mut actions = Vec::new();
        for key in text.chars() {
            if !actions.is_empty() {
                actions.push(json!({ "type": "pause", "duration": MILLISECONDS_BETWEEN_KEYS }));
            }
            actions.push(action("keyDown", key));
            actions.extend((!is_held(&key)).then(|| action("keyUp", key)));
        }
        actions.extend(text.chars().filter(is_held).map(|key| action("keyUp", key)));
        self.act(json!({ "type": "key", "id": "keyboard" }), actions);
    }

    /// The middle of the element, once it is there and has been scrolled into view.
    pub fn middle(&self, selector: &str) -> Point {
        let script = format!(
            "[$({})].filter(Boolean).flatMap((element) => {{
                element.scrollIntoView({{ block: 'nearest', inline: 'nearest' }});
                const {{ x, y, width, height }} = element.getBoundingClientRect();
                return [x + width / 2, y + height / 2];
            }})",
            json!(selector)
        );
        eventually(|| serde_json::from_value(self.ask(&script)).map_err(|_| format!("no {selector}")))
    }

    fn source(&self, pointer: Pointer) -> Value {
        let (kind, id) = match pointer {
            Pointer::Finger(number) if self.driver.engine != Engine::WebKit => ("touch", format!("finger {number}")),
            _ => ("mouse", "mouse".into()),
        };
        json!({ "type": "pointer", "id": id, "parameters": { "pointerType": kind } })
    }

    fn act(&self, mut source: Value, actions: Vec<Value>) {
        source["actions"] = actions.into();
        self.driver.post("/actions", json!({ "actions": [source] }));
    }
}

fn move_to((x, y): Point) -> Value {
    json!({ "type": "pointerMove", "x": x.round() as i64, "y": y.round() as i64, "duration": 0 })
}
