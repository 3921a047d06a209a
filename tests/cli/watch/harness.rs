//! A running `diceworks watch` in a folder of its own, and a plain HTTP client.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tempfile::TempDir;

const PATIENCE: Duration = Duration::from_secs(120);

/// Small, so that its games are soon played.
pub const DESIGN: &str = r#"format = 1

[game]
title = "Alpha"
version = "1.0"
designer = "A. Designer"
min_players = 2
max_players = 3

[targets]
rounds = [1, 50]

[[side]]
name = "Shed"
tracks_to_win = 1
scrap_rate = [3]

[[side.track]]
color = "red"
label = "Kettle"
contribute = [1]
boxes = ["R", "R R"]

[[side.track]]
color = "green"
label = "Clock"
contribute = [1]
boxes = ["G", "G G"]

[[side.track]]
color = "blue"
label = "Boat"
contribute = [1]
boxes = ["B", "B B"]
"#;

/// A folder with the design in it as `my.toml`.
pub fn folder_with(design: &str) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("my.toml"), design).unwrap();
    folder
}

/// `DICEWORKS_BINARY` names another build to run, such as the release one.
pub fn diceworks(folder: &Path) -> Command {
    let other = std::env::var_os("DICEWORKS_BINARY").map(|path| fs::canonicalize(path).unwrap());
    let mut command = Command::new(other.unwrap_or(env!("CARGO_BIN_EXE_diceworks").into()));
    command.current_dir(folder).stdin(Stdio::null());
    command
}

pub struct Watch {
    pub port: u16,
    folder: PathBuf,
    process: Child,
}

impl Watch {
    pub fn start(folder: &TempDir, args: &[&str]) -> Watch {
        Watch::on_port(folder, args, 0)
    }

    pub fn on_port(folder: &TempDir, args: &[&str], port: u16) -> Watch {
        Watch::spawn(diceworks(folder.path()).args(["watch", "--no-open", "--port", &port.to_string()]).args(args))
    }

    pub fn spawn(command: &mut Command) -> Watch {
        let process = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let mut watch = Watch { port: 0, folder: command.get_current_dir().unwrap().into(), process };
        let mut line = String::new();
        BufReader::new(watch.process.stdout.take().unwrap()).read_line(&mut line).unwrap();
        watch.port = between(&line, "http://127.0.0.1:", "/").parse().unwrap();
        watch
    }

    pub fn address(&self) -> String {
        format!("http://127.0.0.1:{}/", self.port)
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.join(name)
    }

    pub fn save(&self, name: &str, text: &str) {
        fs::write(self.path(name), text).unwrap();
    }

    pub fn get(&self, target: &str) -> Reply {
        request(self.port, &format!("GET {target} HTTP/1.1\r\nHost: 127.0.0.1:{}\r\n\r\n", self.port))
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn token(&self) -> String {
        self.get("/session").json()["token"].as_str().unwrap().into()
    }

    /// `headers` end in a line break each. HTTP/1.0 keeps the reply in one piece.
    pub fn post(&self, target: &str, headers: &str, body: &str) -> Reply {
        let head = format!("POST {target} HTTP/1.0\r\nHost: 127.0.0.1:{}\r\n{headers}", self.port);
        request(self.port, &format!("{head}Content-Length: {}\r\n\r\n{body}", body.len()))
    }

    /// The reply to a quick request, with its kind.
    pub fn ask(&self, request: Value) -> Value {
        self.post("/send", &format!("Diceworks-Token: {}\r\n", self.token()), &request.to_string()).json()
    }

    /// The body of the reply to long work.
    pub fn work(&self, kind: &str, body: Value) -> Value {
        let work = json!({ "kind": kind, "body": body }).to_string();
        let lines = self.post("/work", &format!("Diceworks-Token: {}\r\n", self.token()), &work).body;
        serde_json::from_str::<Value>(lines.lines().last().unwrap()).unwrap()["reply"]["body"].take()
    }

    pub fn state(&self) -> Value {
        self.ask(json!({ "kind": "open" }))["body"].take()
    }

    /// Waits until the watch's status or the design's state has this text, and gives the state.
    pub fn shows(&self, text: &str) -> Value {
        eventually(|| {
            let (status, state) = (self.get("/session").body, self.state());
            let is_shown = status.contains(text) || state.to_string().contains(text);
            is_shown.then_some(state).ok_or_else(|| format!("no {text} in {status} or the state"))
        })
    }

    /// The SVG of `{ "board": side }` or `{ "sheet": page }`.
    pub fn picture(&self, page: Value) -> String {
        let reply = self.ask(json!({ "kind": "picture", "body": { "page": page, "trying": [] } }));
        reply["body"]["image"]["svg"].as_str().unwrap_or_else(|| panic!("{reply}")).into()
    }

    /// The picture of the first side.
    pub fn board(&self) -> String {
        self.picture(json!({ "board": 0 }))
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

pub struct Reply {
    pub status: u16,
    pub head: String,
    pub body: String,
    pub bytes: Vec<u8>,
}

impl Reply {
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.body).unwrap_or_else(|_| panic!("{}{}", self.head, self.body))
    }
}

pub fn request(port: u16, text: &str) -> Reply {
    let mut stream = TcpStream::connect(("127.0.0.1", port)).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    stream.write_all(text.as_bytes()).unwrap();
    let (mut reader, mut head) = (BufReader::new(stream), String::new());
    while !head.ends_with("\r\n\r\n") {
        assert_ne!(reader.read_line(&mut head).unwrap(), 0, "the reply broke off: {head}");
    }
    let lowercase = head.to_lowercase();
    let length = lowercase.contains("content-length:").then(|| between(&lowercase, "content-length:", "\r").trim());
    let length = if text.starts_with("HEAD") { 0 } else { length.map_or(u64::MAX, |length| length.parse().unwrap()) };
    let mut bytes = Vec::new();
    reader.take(length).read_to_end(&mut bytes).unwrap();
    Reply {
        status: between(&head, " ", " ").parse().unwrap(),
        head,
        body: String::from_utf8_lossy(&bytes).into(),
        bytes,
    }
}

pub fn eventually<T>(mut attempt: impl FnMut() -> Result<T, String>) -> T {
    let began = Instant::now();
    loop {
        match attempt() {
            Ok(found) => return found,
            Err(reason) => assert!(began.elapsed() < PATIENCE, "gave up waiting: {reason}"),
        }
        std::thread::sleep(Duration::from_millis(30));
    }
}

pub fn between<'a>(text: &'a str, before: &str, after: &str) -> &'a str {
    let found = text.split_once(before).and_then(|(_, rest)| rest.split_once(after));
    found.unwrap_or_else(|| panic!("no {before}…{after} in {text}")).0
}
