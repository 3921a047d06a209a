//! Starts a browser under its WebDriver server, in a folder of its own.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::net::{TcpListener, TcpStream};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::{env, panic};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::watch::harness::{Reply, eventually, request};

const DOWNLOADS: &str = "downloads";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Engine {
    Chromium,
    Firefox,
    WebKit,
}

impl Engine {
    /// The one that `DICEWORKS_BROWSER` names.
    pub fn chosen() -> Engine {
        match env::var("DICEWORKS_BROWSER").as_deref() {
            Ok("chromium") | Err(_) => Engine::Chromium,
            Ok("firefox") => Engine::Firefox,
            Ok("webkit") => Engine::WebKit,
            Ok(other) => panic!("DICEWORKS_BROWSER is {other}, and must be chromium, firefox or webkit"),
        }
    }
}

/// A process that ends with its test.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// Dropped in this order, so that nothing outlives what it runs on.
pub struct Driver {
    pub engine: Engine,
    port: u16,
    /// The path of the driver's commands, which has the session's id once there is one.
    session: String,
    _server: Process,
    /// WebKit cannot run headless, so it gets an X server, with this `DISPLAY`.
    screen: Option<(Process, String)>,
    home: TempDir,
}

impl Driver {
    pub fn start(engine: Engine) -> Driver {
        let home = tempfile::tempdir().unwrap();
        fs::create_dir(home.path().join(DOWNLOADS)).unwrap();
        let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        let screen = (engine == Engine::WebKit).then(screen);
        let (program, args): (_, &[&str]) = match engine {
            Engine::Chromium => ("chromedriver", &[]),
            Engine::Firefox => ("geckodriver", &["--allow-system-access"]),
            Engine::WebKit => ("WebKitWebDriver", &[]),
        };
        let mut command = Command::new(program);
        command.args(args).arg(format!("--port={port}"));
        if let Some((_, display)) = &screen {
            // Its toolbar would keep it wider than a phone.
            fs::create_dir(home.path().join("gtk-3.0")).unwrap();
            fs::write(home.path().join("gtk-3.0/gtk.css"), "button { min-width: 0; padding: 0; }").unwrap();
            command.env("XDG_CONFIG_HOME", home.path());
            // It saves downloads in the home folder.
            command.env("DISPLAY", display).env("HOME", home.path().join(DOWNLOADS)).env("NO_AT_BRIDGE", "1");
        }
        let log = File::create(home.path().join("log")).unwrap();
        let server = command.stdin(Stdio::null()).stdout(log.try_clone().unwrap()).stderr(log).spawn();
        let server = Process(server.unwrap_or_else(|_| panic!("{program} must be on the PATH")));
        eventually(|| TcpStream::connect(("127.0.0.1", port)).map_err(|_| format!("{program} does not listen")));

        let mut driver = Driver { engine, port, session: "/session".into(), _server: server, screen, home };
        let session = driver.post("", json!({ "capabilities": { "alwaysMatch": driver.capabilities() } }));
        driver.session = format!("/session/{}", session["sessionId"].as_str().unwrap());
        driver
    }

    fn capabilities(&self) -> Value {
        match self.engine {
            Engine::Chromium => {
                let flags = "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking \
                             --disable-component-update --disable-sync --disable-dev-shm-usage --hide-scrollbars";
                let args: Vec<&str> = flags.split(' ').chain(is_root().then_some("--no-sandbox")).collect();
                let prefs = json!({ "download.default_directory": self.downloads() });
                json!({
                    "goog:chromeOptions": { "binary": chromium(), "args": args, "prefs": prefs },
                    "goog:loggingPrefs": { "browser": "SEVERE" },
                })
            }
            Engine::Firefox => json!({ "moz:firefoxOptions": { "args": ["-headless"], "prefs": {
                // As users have it. The driver would let every file see every other's storage.
                "security.fileuri.strict_origin_policy": true,
                "browser.download.folderList": 2,
                "browser.download.dir": self.downloads(),
                "browser.download.alwaysOpenPanel": false,
                // It would open a downloaded PDF in a tab of its own.
                "pdfjs.disabled": true,
            } } }),
            Engine::WebKit => json!({}),
        }
    }

    pub fn downloads(&self) -> PathBuf {
        self.home.path().join(DOWNLOADS)
    }

    /// All that the driver and its browser have printed.
    pub fn log(&self) -> String {
        String::from_utf8_lossy(&fs::read(self.home.path().join("log")).unwrap()).into()
    }

    /// Works the pointer of WebKit's X server.
    pub fn xdotool(&self, commands: &str) {
        let (_, display) = self.screen.as_ref().unwrap();
        let status = Command::new("xdotool").args(commands.split(' ')).env("DISPLAY", display).status();
        assert!(status.expect("xdotool must be on the PATH").success());
    }

    pub fn get(&self, command: &str) -> Value {
        self.send("GET", command, "")
    }

    pub fn post(&self, command: &str, body: Value) -> Value {
        self.send("POST", command, &body.to_string())
    }

    pub fn send(&self, method: &str, command: &str, body: &str) -> Value {
        let reply = self.exchange(method, command, body);
        assert_eq!(reply.status, 200, "{command} {body}: {}", reply.body);
        reply.json()["value"].take()
    }

    pub fn exchange(&self, method: &str, command: &str, body: &str) -> Reply {
        let head = format!("{method} {}{command} HTTP/1.1\r\nHost: 127.0.0.1:{}", self.session, self.port);
        request(self.port, &format!("{head}\r\nContent-Length: {}\r\n\r\n{body}", body.len()))
    }
}

impl Drop for Driver {
    fn drop(&mut self) {
        // Only the driver can close the browser, which would outlive it.
        let _ = panic::catch_unwind(panic::AssertUnwindSafe(|| self.exchange("DELETE", "", "")));
    }
}

fn screen() -> (Process, String) {
    let args = "-displayfd 1 -screen 0 1920x1200x24 -nolisten tcp".split(' ');
    let server = Command::new("Xvfb").args(args).stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
    let mut server = Process(server.expect("Xvfb must be on the PATH"));
    let mut number = String::new();
    BufReader::new(server.0.stdout.as_mut().unwrap()).read_line(&mut number).unwrap();
    (server, format!(":{}", number.trim()))
}

fn chromium() -> PathBuf {
    let folders: Vec<PathBuf> = env::split_paths(&env::var_os("PATH").unwrap()).collect();
    let names = ["chromium", "chromium-browser", "google-chrome", "chrome.exe"];
    let mut places = names.iter().flat_map(|name| folders.iter().map(move |folder| folder.join(name)));
    places.find(|path| path.is_file()).expect("Chromium must be on the PATH")
}

/// Chromium's sandbox refuses to run as root.
fn is_root() -> bool {
    Command::new("id").arg("-u").output().is_ok_and(|id| id.stdout.trim_ascii() == b"0")
}
