//! The little of HTTP that the preview needs: one GET on each connection, answered from memory.
//! No address leads to the disk.

use std::borrow::Cow;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::thread;
use std::time::Duration;

use super::page::{self, View};
use super::state::Shared;
use crate::graphics::font::Typeface;

const LONGEST_REQUEST: u64 = 64 << 10;
const PATIENCE: Duration = Duration::from_secs(30);
const SAFEGUARDS: &str = "\
    Content-Security-Policy: default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; \
    img-src 'self' data:; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'\r\n\
    Cross-Origin-Resource-Policy: same-origin\r\n\
    X-Content-Type-Options: nosniff\r\n";

pub fn serve(listener: &TcpListener, shared: &Shared) {
    thread::scope(|scope| {
        for connection in listener.incoming() {
            // A browser that hangs up is no news.
            let started = connection.and_then(|stream| {
                thread::Builder::new().spawn_scoped(scope, move || drop(converse(&stream, shared))).map(drop)
            });
            if started.is_err() {
                // The system is out of sockets or threads, and needs time to free some.
                thread::sleep(Duration::from_millis(100));
            }
        }
    });
}

fn converse(mut stream: &TcpStream, shared: &Shared) -> io::Result<()> {
    stream.set_nodelay(true)?;
    stream.set_read_timeout(Some(PATIENCE))?;
    stream.set_write_timeout(Some(PATIENCE))?;
    let lines = BufReader::new(stream.take(LONGEST_REQUEST)).split(b'\n');
    let lines = lines.map(|line| line.map(|line| String::from_utf8_lossy(&line).trim().to_string()));
    let head: Vec<String> =
        lines.take_while(|line| !line.as_ref().is_ok_and(String::is_empty)).collect::<Result<_, _>>()?;

    let Response { status, kind, lasts, body } = answer(&head, shared);
    let (cache, length) = (if lasts { "private, max-age=3600" } else { "no-store" }, body.len());
    let head = format!(
        "HTTP/1.1 {status}\r\nContent-Type: {kind}\r\nContent-Length: {length}\r\nCache-Control: {cache}\r\n\
         Allow: GET\r\nConnection: close\r\n{SAFEGUARDS}\r\n"
    );
    stream.write_all(head.as_bytes())?;
    stream.write_all(&body)
}

struct Response {
    status: &'static str,
    kind: &'static str,
    /// Whether the address will always give the same body.
    lasts: bool,
    body: Cow<'static, [u8]>,
}

impl Response {
    fn text(kind: &'static str, body: &'static str) -> Response {
        Response { status: "200 OK", kind, lasts: false, body: body.as_bytes().into() }
    }

    fn lasting(kind: &'static str, body: impl Into<Cow<'static, [u8]>>) -> Response {
        Response { status: "200 OK", kind, lasts: true, body: body.into() }
    }

    fn refusal(status: &'static str) -> Response {
        Response { status, ..Response::text("text/plain", status) }
    }
}

fn answer(head: &[String], shared: &Shared) -> Response {
    let words: Vec<&str> = head.iter().take(1).flat_map(|line| line.split(' ')).collect();
    let [method, target, _version] = words[..] else { return Response::refusal("400 Bad Request") };
    let headers = head[1..].iter().filter_map(|line| line.split_once(':'));
    let hosts: Vec<&str> =
        headers.filter(|(name, _)| name.eq_ignore_ascii_case("host")).map(|(_, host)| host).collect();
    match hosts[..] {
        [host] if is_this_computer(host.trim()) && method == "GET" => route(target, shared),
        [host] if is_this_computer(host.trim()) => Response::refusal("405 Method Not Allowed"),
        _ => Response::refusal("403 Forbidden"),
    }
}

/// Another site can point its own name at this computer, but its requests then carry that name.
/// Any port will do, since the preview may be forwarded from another.
fn is_this_computer(host: &str) -> bool {
    let name = host.rsplit_once(':').filter(|(_, port)| port.parse::<u16>().is_ok()).map_or(host, |(name, _)| name);
    name == "127.0.0.1" || name.eq_ignore_ascii_case("localhost")
}

fn route(target: &str, shared: &Shared) -> Response {
    let (path, query) = target.split_once('?').unwrap_or((target, ""));
    let parameter = |name: &str| query.split('&').find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='));
    let [regular, bold, _, title] = Typeface::built_in();
    match path {
        "/" => {
            let state = shared.after(parameter("after").and_then(|version| version.parse().ok()));
            let players = parameter("players").and_then(|players| players.parse().ok());
            let page = page::render(&state, View { players, heat: parameter("heat") != Some("off") });
            Response { body: page.into_bytes().into(), ..Response::text("text/html; charset=utf-8", "") }
        }
        "/preview.css" => Response::text("text/css; charset=utf-8", include_str!("web/preview.css")),
        "/preview.js" => Response::text("text/javascript; charset=utf-8", include_str!("web/preview.js")),
        "/icon.svg" => Response::text("image/svg+xml", include_str!("web/icon.svg")),
        "/fonts/regular.ttf" => Response::lasting("font/ttf", regular.bytes()),
        "/fonts/bold.ttf" => Response::lasting("font/ttf", bold.bytes()),
        "/fonts/title.otf" => Response::lasting("font/otf", title.bytes()),
        _ => {
            let state = shared.after(None);
            let mut pictures =
                state.preview.iter().chain(&state.earlier_preview).flat_map(|preview| preview.pictures());
            match pictures.find(|picture| picture.address == path) {
                Some(picture) => Response::lasting("image/svg+xml", picture.svg.to_vec()),
                None => Response::refusal("404 Not Found"),
            }
        }
    }
}
