//! Drives a real browser through WebDriver: the one that `DICEWORKS_BROWSER` names, or else Chromium.
//!
//! A test whose name begins with `main_flow_` is run in all three, so it must not call `devtools`.

mod driver;
mod hands;
mod tests;

use std::cell::Cell;
use std::path::Path;
use std::{env, fs};

use base64::Engine as _;
use serde_json::{Value, json};

use crate::watch::harness::eventually;
use driver::Driver;
pub use driver::Engine;
pub use hands::{Point, Pointer, Stroke, keys};

/// WebDriver's name for the id of an element.
const ELEMENT: &str = "element-6066-11e4-a52e-4f735466cecf";

pub struct Browser {
    driver: Driver,
    size: Cell<(u32, u32)>,
    /// How many errors in Firefox's log have been reported.
    reported: Cell<usize>,
}

pub struct Tab(Value);

impl Browser {
    pub fn open(address: &str) -> Browser {
        let browser =
            Browser { driver: Driver::start(Engine::chosen()), size: Cell::default(), reported: Cell::new(0) };
        browser.resize(1440, 900);
        browser.go_to(address);
        browser
    }

    /// Sets the size of the page, without the window's bars.
    pub fn resize(&self, width: u32, height: u32) {
        self.size.set((width, height));
        if self.driver.engine == Engine::Chromium {
            let size = json!({ "width": width, "height": height, "deviceScaleFactor": 1, "mobile": false });
            self.devtools("Emulation.setDeviceMetricsOverride", size);
            return;
        }
        if self.driver.engine == Engine::Firefox {
            self.in_firefox_itself("document.documentElement.style.minWidth = '0'");
        }
        eventually(|| {
            let (page, window) = (self.ask("[innerWidth, innerHeight]"), self.driver.get("/window/rect"));
            if page == json!([width, height]) {
                return Ok(());
            }
            let outer =
                |wanted, name, axis| window[name].as_i64().unwrap() + i64::from(wanted) - page[axis].as_i64().unwrap();
            let size = json!({ "width": outer(width, "width", 0), "height": outer(height, "height", 1) });
            self.driver.post("/window/rect", size);
            Err(format!("the page is {page}, and should be {width} by {height}"))
        });
    }

    /// WebKit has no such setting that a test can reach, and goes on moving.
    pub fn reduce_motion(&self) {
        match self.driver.engine {
            Engine::Chromium => {
                let features = json!([{ "name": "prefers-reduced-motion", "value": "reduce" }]);
                self.devtools("Emulation.setEmulatedMedia", json!({ "features": features }));
            }
            Engine::Firefox => self.in_firefox_itself("Services.prefs.setIntPref('ui.prefersReducedMotion', 1)"),
            Engine::WebKit => {}
        }
    }

    pub fn go_to(&self, address: &str) {
        self.navigate("/url", json!({ "url": address }));
    }

    pub fn reload(&self) {
        self.navigate("/refresh", json!({}));
    }

    pub fn back(&self) {
        self.navigate("/back", json!({}));
    }

    /// The tab that is in front, and gets the commands.
    pub fn tab(&self) -> Tab {
        Tab(self.driver.get("/window"))
    }

    /// Opens another tab, and brings it to the front.
    pub fn open_tab(&self, address: &str) -> Tab {
        let tab = Tab(self.driver.post("/window/new", json!({ "type": "tab" }))["handle"].take());
        self.switch_to(&tab);
        self.go_to(address);
        let (width, height) = self.size.get();
        self.resize(width, height);
        tab
    }

    pub fn switch_to(&self, tab: &Tab) {
        self.driver.post("/window", json!({ "handle": tab.0 }));
    }

    /// Closes the tab that is in front, and goes on in another.
    pub fn close_tab(&self, next: &Tab) {
        self.driver.send("DELETE", "/window", "");
        self.switch_to(next);
    }

    /// Waits for a download, and takes it away so that the next can have its name.
    pub fn downloaded(&self, name: &str) -> Vec<u8> {
        let folder = self.driver.downloads();
        let bytes = eventually(|| {
            let names: Vec<_> = fs::read_dir(&folder).unwrap().map(|file| file.unwrap().file_name()).collect();
            let is_unfinished =
                |name: &str| [".part", ".crdownload", ".wkdownload"].iter().any(|end| name.ends_with(end));
            let is_busy = names.iter().any(|name| is_unfinished(&name.to_string_lossy()));
            // WebKit writes a large file under its own name, piece by piece.
            let stays = |bytes: &Vec<u8>| {
                std::thread::sleep(std::time::Duration::from_secs(u64::from(self.driver.engine == Engine::WebKit)));
                fs::read(folder.join(name)).is_ok_and(|later| later == *bytes)
            };
            let bytes = fs::read(folder.join(name)).ok().filter(|bytes| !is_busy && !bytes.is_empty() && stays(bytes));
            bytes.ok_or(format!("no {name} among {names:?}"))
        });
        fs::remove_file(folder.join(name)).unwrap();
        bytes
    }

    /// Chooses a file in an `<input type="file">`.
    pub fn upload(&self, selector: &str, file: &Path) {
        self.driver.post(&format!("/element/{}/value", self.find(selector)), json!({ "text": file }));
    }

    /// What the page has thrown, logged as an error, or been refused by its policy, since the last call.
    pub fn errors(&self) -> Vec<String> {
        match self.driver.engine {
            Engine::Chromium => {
                let log = self.driver.post("/se/log", json!({ "type": "browser" }));
                let severe = log.as_array().unwrap().iter().filter(|entry| entry["level"] == "SEVERE");
                severe.map(|entry| entry["message"].to_string()).collect()
            }
            Engine::Firefox => {
                // It prints its own troubles too, which have other addresses.
                let signs = ["http", "file", "blob"].map(|scheme| format!("JavaScript error: {scheme}"));
                let log = self.driver.log();
                let errors = Vec::from_iter(log.lines().filter(|line| signs.iter().any(|sign| line.contains(sign))));
                errors[self.reported.replace(errors.len())..].iter().map(|line| line.to_string()).collect()
            }
            Engine::WebKit => serde_json::from_value(self.ask("window.testErrors?.splice(0) ?? []")).unwrap(),
        }
    }

    fn navigate(&self, command: &str, body: Value) {
        self.driver.post(command, body);
        if self.driver.engine == Engine::WebKit {
            // It gives a driver no log, so errors are heard from within the page, once that has loaded.
            self.ask(
                "void (window.testErrors ??= (['error', 'unhandledrejection', 'securitypolicyviolation'].forEach((kind) =>
                    addEventListener(kind, (event) => testErrors.push(`${event.message ?? event.reason ?? event.blockedURI}`))
                ), []))",
            );
        }
    }

    pub fn devtools(&self, command: &str, parameters: Value) -> Value {
        assert_eq!(self.driver.engine, Engine::Chromium, "only Chromium has {command}");
        self.driver.post("/goog/cdp/execute", json!({ "cmd": command, "params": parameters }))
    }

    /// Runs a script in the browser's own window, as opposed to the page.
    fn in_firefox_itself(&self, script: &str) {
        self.driver.post("/moz/context", json!({ "context": "chrome" }));
        self.driver.post("/execute/sync", json!({ "script": script, "args": [] }));
        self.driver.post("/moz/context", json!({ "context": "content" }));
    }

    /// The element's id, once it is there.
    fn find(&self, selector: &str) -> String {
        let query = json!({ "using": "css selector", "value": selector });
        eventually(|| {
            let found = self.driver.post("/elements", query.clone());
            found[0][ELEMENT].as_str().map(String::from).ok_or(format!("no {selector}"))
        })
    }

    /// The value of a JavaScript expression, in which `$` finds an element. A promise is awaited.
    pub fn ask(&self, expression: &str) -> Value {
        let script = format!("const $ = (selector) => document.querySelector(selector); return {expression};");
        self.driver.post("/execute/sync", json!({ "script": script, "args": [] }))
    }

    /// A condition that throws, as it does while its elements are still to come, is not yet true.
    pub fn wait_until(&self, condition: &str) {
        let attempt =
            format!("(() => {{ try {{ return Boolean({condition}); }} catch (error) {{ return String(error); }} }})()");
        eventually(|| match self.ask(&attempt) {
            Value::Bool(true) => Ok(()),
            other => Err(format!("{condition} is {other}")),
        });
    }

    /// Waits until the element has this text.
    pub fn says(&self, selector: &str, text: &str) {
        eventually(|| {
            let said = self.ask(&format!("$({})?.textContent", json!(selector)));
            let is_said = said.as_str().is_some_and(|said| said.contains(text));
            is_said.then_some(()).ok_or(format!("{selector} should say {text}, and says {said}"))
        });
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
        let loading = "[document.fonts.ready, ...[...document.images].map((image) => image.decode())]";
        self.ask(&format!("Promise.allSettled({loading}).then(() => null)"));
        let encoded = self.driver.get("/screenshot");
        fs::write(path, base64::engine::general_purpose::STANDARD.decode(encoded.as_str().unwrap()).unwrap()).unwrap();
    }
}
