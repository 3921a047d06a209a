//! What the server refuses.

use std::io::{Read, Write};
use std::net::{Ipv6Addr, TcpListener, TcpStream};

use super::harness::{DESIGN, Watch, between, folder_with, request};
use super::retitle;

#[test]
fn serves_only_its_own_page_and_only_by_its_own_name() {
    let folder = folder_with(DESIGN);
    let watch = Watch::start(&folder, &["my.toml"]);
    watch.shows("alpha.pdf");
    let absolute = format!("/{}", watch.path("my.toml").display());
    for target in ["/my.toml", "/output/alpha.pdf", "/edit/../my.toml", "/fonts/%2e%2e/my.toml", &absolute] {
        assert_eq!(watch.get(target).status, 404, "{target}");
    }
    let status = |text: &str| request(watch.port, &format!("{text}\r\n\r\n")).status;
    for host in ["localhost:8080", "LOCALHOST", "[::1]", "[::1]:6464"] {
        assert_eq!(status(&format!("GET / HTTP/1.1\r\nhost: {host}")), 200, "{host}");
    }
    for host in ["other.test:6464", "127.0.0.1.other.test", "other.test@localhost", "localhost\r\nHost: other.test"] {
        assert_eq!(status(&format!("GET /session HTTP/1.1\r\nHost: {host}")), 403, "{host}");
    }
    assert_eq!(status("GET / HTTP/1.0"), 403);
    assert_eq!(status("GET /session HTTP/1.1\r\nHost: localhost\r\nOrigin: http://other.test"), 403);
    assert_eq!(status("POST / HTTP/1.1\r\nHost: localhost"), 405);
    assert_eq!(status("OPTIONS /send HTTP/1.1\r\nHost: localhost"), 405);
    assert_eq!(status("nonsense"), 400);

    let page = watch.get("/?players=99");
    assert!(page.head.contains("content-security-policy: default-src 'none'"), "{}", page.head);
    for link in ["src=\"", "href=\""].into_iter().flat_map(|attribute| page.body.split(attribute).skip(1)) {
        let link = between(link, "", "\"");
        assert!(link.starts_with('/') && watch.get(link).status == 200, "{link}");
    }
}

#[test]
fn answers_head_and_over_ipv6() {
    let folder = folder_with(DESIGN);
    let watch = Watch::start(&folder, &["my.toml"]);
    let mut streams = vec![TcpStream::connect(("127.0.0.1", watch.port)).unwrap()];
    if TcpListener::bind((Ipv6Addr::LOCALHOST, 0)).is_ok() {
        streams.push(TcpStream::connect((Ipv6Addr::LOCALHOST, watch.port)).unwrap());
    }
    let length = format!("content-length: {}\r\n", watch.get("/").bytes.len());
    for mut stream in streams {
        stream.write_all(b"HEAD / HTTP/1.1\r\nHost: [::1]\r\nConnection: close\r\n\r\n").unwrap();
        let mut reply = String::new();
        stream.read_to_string(&mut reply).unwrap();
        assert!(reply.starts_with("HTTP/1.1 200") && reply.contains(&length) && reply.ends_with("\r\n\r\n"), "{reply}");
    }
}

/// The kernel's own list of sockets has the addresses in hexadecimal.
#[cfg(target_os = "linux")]
#[test]
fn listens_on_loopback_alone() {
    const LOOPBACK: [&str; 2] = ["0100007F", "00000000000000000000000001000000"];
    let folder = folder_with(DESIGN);
    let watch = Watch::start(&folder, &["my.toml"]);
    let tables = ["tcp", "tcp6"].map(|name| std::fs::read_to_string(format!("/proc/net/{name}")).unwrap_or_default());
    let (sockets, port) = (tables.concat(), format!(":{:04X}", watch.port));
    let addresses: Vec<&str> =
        sockets.lines().filter_map(|line| line.split_whitespace().nth(1)?.strip_suffix(&port)).collect();
    assert!(!addresses.is_empty() && addresses.iter().all(|address| LOOPBACK.contains(address)), "{addresses:?}");
}

#[test]
fn a_change_needs_this_runs_token_and_origin() {
    let folder = folder_with(DESIGN);
    let (watch, other_run) = (Watch::start(&folder, &["my.toml"]), Watch::start(&folder, &["my.toml", "-o", "other"]));
    let (change, token) = (retitle(&watch, "Beta").to_string(), watch.token());
    let headers = |token: &str, origin: &str| format!("Diceworks-Token: {token}\r\nOrigin: {origin}\r\n");
    let own = format!("http://127.0.0.1:{}", watch.port);
    let refused = [
        String::new(),
        format!("Origin: {own}\r\n"),
        headers("", &own),
        headers(&token[1..], &own),
        headers(&token[..token.len() - 1], &own),
        headers(&other_run.token(), &own),
        headers(&token, "http://other.test"),
        headers(&token, "null"),
        headers(&token, &format!("http://127.0.0.1:{}", other_run.port)),
        headers(&token, &format!("{own}.other.test")),
    ];
    for headers in refused {
        assert_eq!(watch.post("/send", &headers, &change).status, 403, "{headers}");
        assert_eq!(
            watch.post("/work", &headers, r#"{"kind":"export","body":{"kind":"pdf"}}"#).status,
            403,
            "{headers}"
        );
    }
    assert_eq!(watch.read("my.toml"), DESIGN);
    assert_eq!(watch.post("/send", &headers(&token, &own), &change).status, 200);
    assert_eq!(watch.read("my.toml"), DESIGN.replace("Alpha", "Beta"));
}

#[test]
fn a_request_has_a_limit_and_a_shape() {
    const LIMIT: usize = 256 << 10;
    let folder = folder_with(DESIGN);
    let watch = Watch::start(&folder, &["my.toml"]);
    let token = format!("Diceworks-Token: {}\r\n", watch.token());
    let open = r#"{"kind":"open"}"#;
    assert_eq!(watch.post("/send", &token, &(" ".repeat(LIMIT) + open)).status, 200);

    let status_at = |target: &str, rest: String| {
        request(watch.port, &format!("POST {target} HTTP/1.1\r\nHost: localhost\r\n{token}{rest}")).status
    };
    assert_eq!(status_at("/send", format!("Content-Length: {}\r\n\r\n", (128 << 20) + 1)), 413);
    let status = |rest: String| status_at("/work", rest);
    assert_eq!(status(format!("Content-Length: {}\r\n\r\n", LIMIT + 1)), 413);
    assert_eq!(status(format!("Transfer-Encoding: chunked\r\n\r\n{:x}\r\n{}", LIMIT + 1, " ".repeat(LIMIT + 1))), 413);
    assert_eq!(status("Padding: x\r\n".repeat(200) + "\r\n"), 431);
    for body in ["", "{", r#"{"kind":"write"}"#, r#"{"kind":"picture","body":{"page":{"board":-1},"trying":[]}}"#] {
        assert_eq!(watch.post("/send", &token, body).status, 400, "{body}");
    }
    assert_eq!(watch.state()["title"], "Alpha");
}
