//! Drives a headless Chromium through `chromedriver`. Both must be on the `PATH`.

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::{env, fs};

use base64::Engine;
use serde_json::{Value, json};

use super::harness::{between, eventually, request};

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
        let options = json!({ "goog:chromeOptions": { "binary": binary(), "args": args } });
        let session = browser.post("", json!({ "capabilities": { "alwaysMatch": options } }));
        browser.session = format!("/session/{}", session["sessionId"].as_str().unwrap());
        browser.resize(1440, 900);
        browser.post("/url", json!({ "url": address }));
        browser
    }

    pub fn resize(&self, width: u32, height: u32) {
        let size = json!({ "width": width, "height": height, "deviceScaleFactor": 1, "mobile": false });
        self.post("/goog/cdp/execute", json!({ "cmd": "Emulation.setDeviceMetricsOverride", "params": size }));
    }

    /// The value of a JavaScript expression, in which `$` finds an element. A promise is awaited.
    pub fn ask(&self, expression: &str) -> Value {
        let script = format!("const $ = (selector) => document.querySelector(selector); return {expression};");
        self.post("/execute/sync", json!({ "script": script, "args": [] }))
    }

    pub fn wait_until(&self, condition: &str) {
        eventually(|| (self.ask(&format!("Boolean({condition})")) == true).then_some(()).ok_or(condition.into()));
    }

    pub fn screenshot(&self, path: &Path) {
        self.ask("Promise.all([document.fonts.ready, ...[...document.images].map((image) => image.decode())])");
        let encoded = self.send("GET", "/screenshot", "");
        fs::write(path, base64::engine::general_purpose::STANDARD.decode(encoded.as_str().unwrap()).unwrap()).unwrap();
    }

    fn post(&self, command: &str, body: Value) -> Value {
        self.send("POST", command, &body.to_string())
    }

    fn send(&self, method: &str, command: &str, body: &str) -> Value {
        let head = format!("{method} {}{command} HTTP/1.1\r\nHost: 127.0.0.1:{}", self.session, self.port);
        let reply = request(self.port, &format!("{head}\r\nContent-Length: {}\r\n\r\n{body}", body.len()));
        assert_eq!(reply.status, 200, "{command} {body}: {}", reply.body);
        serde_json::from_str::<Value>(&reply.body).unwrap()["value"].take()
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
