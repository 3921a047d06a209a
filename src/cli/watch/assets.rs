//! The page's own files, which are inside the program. No address leads to the disk.

use crate::graphics::font::Typeface;

/// Each file of `web/` by its address, as `build.rs` lists them.
const FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/web_files.rs"));

/// The media type and bytes of the file at this address.
pub fn find(address: &str) -> Option<(&'static str, Vec<u8>)> {
    let [regular, bold, _, title] = Typeface::built_in();
    let wanted = if address == "/" { "/index.html" } else { address };
    let bytes = match wanted {
        "/fonts/regular.ttf" => regular.bytes().into(),
        "/fonts/bold.ttf" => bold.bytes().into(),
        "/fonts/title.otf" => title.bytes().into(),
        _ => FILES.iter().find(|(known, _)| *known == wanted)?.1.into(),
    };
    let media_type = match wanted.rsplit('.').next()? {
        "html" => "text/html; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        "svg" => "image/svg+xml",
        "ttf" => "font/ttf",
        _ => "font/otf",
    };
    Some((media_type, bytes))
}
