//! Reads the `[pitch]` table.

use super::conform::Node;
use super::picture;
use super::reader::{Reader, site};
use super::settings::range;
use crate::design::problem::Code;
use crate::design::{Emphasis, Link, Pitch, Text};
use crate::wording::excerpt;

/// In bytes. The QR code of a longer one would not fit its column.
const LONGEST_ADDRESS: usize = 600;

pub fn pitch(table: &Node, reader: &mut Reader) -> Pitch {
    let minutes = range(table.get("minutes"), Node::integer, reader);
    let mut text = |node: &Node| reader.prose(node);
    let point = |point: &Node| {
        let (lead, rest) = (text(point.get("lead")), text(point.get("text"))?);
        let Some(mut whole) = lead else { return Some(rest) };
        (whole.runs[0].1, whole.site) = (Emphasis::Bold, rest.site.clone());
        whole.append(rest);
        Some(whole)
    };
    Pitch {
        points: table.get("points").items().iter().filter_map(point).collect(),
        hook: text(table.get("hook")),
        overview: text(table.get("overview")),
        contact: table.get("contact").items().iter().filter_map(&mut text).collect(),
        playtests: table.get("playtests").items().iter().filter_map(&mut text).collect(),
        age: table.get("age").integer(),
        minutes,
        category: text(table.get("category")),
        photo: picture::load(table.get("photo"), reader),
        link: link(table.get("link"), reader),
    }
}

/// People leave out the `https://`, as browsers do.
fn link(node: &Node, reader: &mut Reader) -> Option<Link> {
    let typed = reader.printed(node)?;
    let (scheme, rest) = match typed.split_once("://").filter(|(scheme, _)| !scheme.contains('/')) {
        Some((scheme, rest)) => (scheme.to_lowercase(), rest),
        None => ("https".into(), typed.as_str()),
    };
    let authority = rest.split(['/', '?', '#']).next().unwrap_or(rest);
    let (host, port) = authority.split_once(':').unwrap_or((authority, ""));
    let is_name = |name: &str| !name.is_empty() && name.chars().all(|c| c.is_alphanumeric() || "-_".contains(c));
    let is_host = host.contains('.') && host.split('.').all(is_name) && port.chars().all(|c| c.is_ascii_digit());
    let encode = |byte: u8| match byte.is_ascii_graphic() && !br#""<>\^`{|}"#.contains(&byte) {
        true => char::from(byte).to_string(),
        false => format!("%{byte:02X}"),
    };
    let address = format!("{scheme}://{}", rest.bytes().map(encode).collect::<String>());
    if !is_host || !["http", "https"].contains(&scheme.as_str()) {
        let help = "copy the whole address from a browser, as in \"https://example.com/play\"";
        reader.report(Code::BadValue, node, format!("\"{}\" is not the address of a web page", excerpt(&typed)), help);
        return None;
    } else if address.len() > LONGEST_ADDRESS {
        reader.report(
            Code::OverLimit,
            node,
            "this address is too long for a QR code on the sell sheet",
            "use a shorter one",
        );
        return None;
    }
    Some(Link { address, shown: Text::plain(rest.trim_end_matches('/'), site(node)) })
}
