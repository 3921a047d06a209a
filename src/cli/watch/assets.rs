//! The page's own files, which are inside the program. No address leads to the disk.

use crate::graphics::font::Typeface;

const WEB_FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/web_files.rs"));

/// The media type and bytes of the file at this address.
pub fn find(address: &str) -> Option<(&'static str, &'static [u8])> {
    let [regular, bold, _, title] = Typeface::built_in();
    let fonts = [("/fonts/regular.ttf", regular), ("/fonts/bold.ttf", bold), ("/fonts/title.otf", title)];
    let mut files = WEB_FILES.iter().copied().chain(fonts.map(|(address, face)| (address, face.bytes())));
    let wanted = if address == "/" { "/index.html" } else { address };
    let (_, bytes) = files.find(|(address, _)| *address == wanted)?;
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
