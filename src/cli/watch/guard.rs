//! Keeps other sites away from a server that writes files.

use hyper::header::{AsHeaderName, HOST, ORIGIN};
use hyper::http::uri::Authority;
use hyper::{HeaderMap, StatusCode};

const TOKEN_HEADER: &str = "diceworks-token";
const LOOPBACK_NAMES: [&str; 3] = ["127.0.0.1", "[::1]", "localhost"];

/// This run's secret. Only a page of the server's own origin can read it.
pub struct Token(String);

impl Token {
    pub fn new() -> Result<Token, getrandom::Error> {
        let mut bytes = [0; 16];
        getrandom::fill(&mut bytes)?;
        Ok(Token(format!("{:032x}", u128::from_le_bytes(bytes))))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// It compares every byte, so that the time taken tells nothing.
    pub fn check(&self, headers: &HeaderMap) -> Result<(), StatusCode> {
        let given = only(headers, TOKEN_HEADER).unwrap_or_default();
        let difference = given.bytes().zip(self.0.bytes()).fold(0, |difference, (a, b)| difference | (a ^ b));
        allow_if(given.len() == self.0.len() && difference == 0)
    }
}

/// Another site can point its own name at this computer, but its requests then carry that name.
/// Any port will do, since the page may be forwarded from another.
pub fn check_origin(headers: &HeaderMap) -> Result<(), StatusCode> {
    let host = only(headers, HOST).unwrap_or_default();
    let is_loopback = |name: &str| LOOPBACK_NAMES.iter().any(|loopback| name.eq_ignore_ascii_case(loopback));
    allow_if(!host.contains('@') && host.parse::<Authority>().is_ok_and(|host| is_loopback(host.host())))?;
    // Browsers name the origin of every request that could change something. Other programs need not.
    let own = format!("http://{host}");
    allow_if(headers.get_all(ORIGIN).iter().all(|origin| origin.as_bytes().eq_ignore_ascii_case(own.as_bytes())))
}

fn only(headers: &HeaderMap, name: impl AsHeaderName) -> Option<&str> {
    let mut values = headers.get_all(name).into_iter();
    values.next().filter(|_| values.next().is_none())?.to_str().ok()
}

fn allow_if(is_allowed: bool) -> Result<(), StatusCode> {
    if is_allowed { Ok(()) } else { Err(StatusCode::FORBIDDEN) }
}
