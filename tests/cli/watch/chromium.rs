//! Drives a headless Chromium through `chromedriver`. Both must be on the `PATH`.

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::{env, fs};

use base64::Engine;
use serde_json::{Value, json};

use super::harness::{Reply, between, eventually, request};

/// WebDriver's name for the id of an element.
const ELEMENT: &str = "element-6066-11e4-a52e-4f735466cecf";

/// WebDriver's codes for the keys that type nothing.
pub mod keys {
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

pub struct Chromium {
    driver: Child,
    port: u16,
    /// The path of the driver's commands, which has the session's id once there is one.
    session: String,
}

impl Chromium {
    pub fn open(address: &str) -> Chromium {
        let driver = Command::new("chromedriver").arg("--port=0").stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        let driver = driver.expect("chromedriver is on the PATH");
        let mut browser = Chromium { driver, port: 0, session: "/session".into() };
        let mut lines = BufReader::new(browser.driver.stdout.as_mut().unwrap()).lines().map(Result::unwrap);
        let started = lines.find(|line| line.contains("successfully")).expect("chromedriver starts");
        browser.port = between(&started, "on port ", ".").parse().unwrap();

        let flags = "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking \
                     --disable-component-update --disable-sync --disable-dev-shm-usage --hide-scrollbars";
        let args: Vec<&str> = flags.split(' ').chain(is_root().then_some("--no-sandbox")).collect();
        let options = json!({
            "goog:chromeOptions": { "binary": binary(), "args": args },
            "goog:loggingPrefs": { "browser": "SEVERE" },
        });
        let session = browser.post("", json!({ "capabilities": { "alwaysMatch": options } }));
        browser.session = format!("/session/{}", session["sessionId"].as_str().unwrap());
        browser.resize(1440, 900);
        browser.go_to(address);
        browser
    }

    pub fn resize(&self, width: u32, height: u32) {
        let size = json!({ "width": width, "height": height, "deviceScaleFactor": 1, "mobile": false });
        self.devtools("Emulation.setDeviceMetricsOverride", size);
    }

    pub fn go_to(&self, address: &str) {
        self.post("/url", json!({ "url": address }));
    }

    pub fn reduce_motion(&self) {
        let features = json!([{ "name": "prefers-reduced-motion", "value": "reduce" }]);
        self.devtools("Emulation.setEmulatedMedia", json!({ "features": features }));
    }

    pub fn download_to(&self, folder: &Path) {
        self.devtools("Browser.setDownloadBehavior", json!({ "behavior": "allow", "downloadPath": folder }));
    }

    /// Chooses a file in an `<input type="file">`.
    pub fn upload(&self, selector: &str, file: &Path) {
        self.post(&format!("/element/{}/value", self.find(selector)), json!({ "text": file }));
    }

    /// A real click, which fails if something covers the element.
    pub fn click(&self, selector: &str) {
        let reply = eventually(|| {
            let element = self.find(selector);
            // The driver's own scrolling takes no heed of sticky headers.
            self.ask(&format!("$({})?.scrollIntoView({{ block: 'nearest' }})", json!(selector)));
            let reply = self.exchange("POST", &format!("/element/{element}/click"), "{}");
            // The page may draw the element afresh between the finding and the click.
            if reply.body.contains("stale element reference") { Err(reply.body) } else { Ok(reply) }
        });
        assert_eq!(reply.status, 200, "clicking {selector}: {}", reply.body);
    }

    /// Types text or the constants of `keys`. `CONTROL` and `SHIFT` are held to the end.
    pub fn press(&self, text: &str) {
        let action = |kind, key: char| json!({ "type": kind, "value": key });
        let is_held = |key: &char| [keys::CONTROL, keys::SHIFT].concat().contains(*key);
        let strokes =
            text.chars().flat_map(|key| [Some(action("keyDown", key)), (!is_held(&key)).then(|| action("keyUp", key))]);
        let actions: Vec<Value> =
            strokes.flatten().chain(text.chars().filter(is_held).map(|key| action("keyUp", key))).collect();
        self.act(json!({ "type": "key", "id": "keyboard", "actions": actions }));
    }

    /// What the page has thrown, logged as an error, or been refused by its policy, since the last call.
    pub fn errors(&self) -> Vec<String> {
        let log = self.post("/se/log", json!({ "type": "browser" }));
        let severe = log.as_array().unwrap().iter().filter(|entry| entry["level"] == "SEVERE");
        severe.map(|entry| entry["message"].to_string()).collect()
    }

    pub fn devtools(&self, command: &str, parameters: Value) -> Value {
        self.post("/goog/cdp/execute", json!({ "cmd": command, "params": parameters }))
    }

    fn act(&self, source: Value) {
        self.post("/actions", json!({ "actions": [source] }));
    }

    /// The element's id, once it is there.
    fn find(&self, selector: &str) -> String {
        self.wait_until(&format!("$({})", json!(selector)));
        self.post("/element", json!({ "using": "css selector", "value": selector }))[ELEMENT].as_str().unwrap().into()
    }

    /// The value of a JavaScript expression, in which `$` finds an element. A promise is awaited.
    pub fn ask(&self, expression: &str) -> Value {
        let script = format!("const $ = (selector) => document.querySelector(selector); return {expression};");
        self.post("/execute/sync", json!({ "script": script, "args": [] }))
    }

    pub fn wait_until(&self, condition: &str) {
        eventually(|| (self.ask(&format!("Boolean({condition})")) == true).then_some(()).ok_or(condition.into()));
    }

    /// Waits until the element has this text.
    pub fn says(&self, selector: &str, text: &str) {
        self.wait_until(&format!("$({})?.textContent.includes({})", json!(selector), json!(text)));
    }

    /// Checks that the page has met no error, and leaves a picture in the folder `DICEWORKS_SCREENSHOTS`, if set.
    pub fn look(&self, name: &str) {
        assert_eq!(self.errors(), [""; 0]);
        if let Some(folder) = env::var_os("DICEWORKS_SCREENSHOTS") {
            self.screenshot(&Path::new(&folder).join(format!("{name}.png")));
        }
    }

    pub fn screenshot(&self, path: &Path) {
        // A picture that is replaced meanwhile is never decoded.
        self.ask("Promise.allSettled([document.fonts.ready, ...[...document.images].map((image) => image.decode())])");
        let encoded = self.send("GET", "/screenshot", "");
        fs::write(path, base64::engine::general_purpose::STANDARD.decode(encoded.as_str().unwrap()).unwrap()).unwrap();
    }

    fn post(&self, command: &str, body: Value) -> Value {
        self.send("POST", command, &body.to_string())
    }

    fn send(&self, method: &str, command: &str, body: &str) -> Value {
        let reply = self.exchange(method, command, body);
        assert_eq!(reply.status, 200, "{command} {body}: {}", reply.body);
        serde_json::from_str::<Value>(&reply.body).unwrap()["value"].take()
    }

    fn exchange(&self, method: &str, command: &str, body: &str) -> Reply {
        let head = format!("{method} {}{command} HTTP/1.1\r\nHost: 127.0.0.1:{}", self.session, self.port);
        request(self.port, &format!("{head}\r\nContent-Length: {}\r\n\r\n{body}", body.len()))
    }
}

impl Drop for Chromium {
    fn drop(&mut self) {
        // Only the driver can close the browser, which would outlive it.
        let _ = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| self.send("DELETE", "", "")));
        let _ = self.driver.kill();
        let _ = self.driver.wait();
    }
}

fn binary() -> PathBuf {
    let folders: Vec<PathBuf> = env::split_paths(&env::var_os("PATH").unwrap()).collect();
    let names = ["chromium", "chromium-browser", "google-chrome", "chrome.exe"];
    let mut places = names.iter().flat_map(|name| folders.iter().map(move |folder| folder.join(name)));
    places.find(|path| path.is_file()).expect("Chromium is on the PATH")
}

/// Chromium's sandbox refuses to run as root.
fn is_root() -> bool {
    Command::new("id").arg("-u").output().is_ok_and(|id| id.stdout.trim_ascii() == b"0")
}
