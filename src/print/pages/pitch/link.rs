//! The sell sheet's link: a QR code with the address under it, and both can be clicked.

use qrcodegen::{QrCode, QrCodeEcc};

use crate::design::{Link, Text};
use crate::graphics::font::Weight;
use crate::graphics::geom::{Affine, BezPath, Point, Shape, rect};
use crate::graphics::scene::{Canvas, Paint, WebLink};
use crate::print::art::Painter;
use crate::print::typeset::{SMALLEST, Style, TextBlock};

pub const WIDTH: f64 = 38.0;
const USUAL_SIDE: f64 = 20.0;
/// A phone reads modules of this size from a home printer's page.
const SMALLEST_MODULE: f64 = 0.4;
/// The white that the standard asks for round a code, in modules.
const QUIET_ZONE: f64 = 4.0;

pub struct PrintedLink {
    address: String,
    code: QrCode,
    module: f64,
    words: TextBlock,
}

impl PrintedLink {
    pub fn new(painter: &Painter, link: &Link) -> PrintedLink {
        let code =
            QrCode::encode_binary(link.address.as_bytes(), QrCodeEcc::Medium).expect("a link's length is limited");
        let module = (USUAL_SIDE / f64::from(code.size())).max(SMALLEST_MODULE);
        let set = |text: &Text| painter.paragraph(text, Style::new(Weight::Bold, 8.5, painter.theme.text));
        let words = set(&link.shown).fit((WIDTH, 0.0).into(), SMALLEST).unwrap_or_else(|| {
            let lines = lines(&link.shown.to_string(), |line| set(&Text::figure(line)).width_at(SMALLEST) <= WIDTH);
            set(&Text::plain(lines.join("\n"), link.shown.site.clone())).set(SMALLEST, f64::INFINITY)
        });
        PrintedLink { address: link.address.clone(), code, module, words }
    }

    fn code_height(&self) -> f64 {
        (f64::from(self.code.size()) + 2.0 * QUIET_ZONE) * self.module
    }

    pub fn height(&self) -> f64 {
        self.code_height() + self.words.height()
    }

    /// On white paper, with room to the left of `corner`.
    pub fn draw(&self, canvas: &mut Canvas, corner: Point) {
        let (size, mut dark) = (self.code.size(), BezPath::new());
        for y in 0..size {
            let row: Vec<i32> = (0..size).filter(|&x| self.code.get_module(x, y)).collect();
            for run in row.chunk_by(|left, right| left + 1 == *right) {
                dark.extend(rect(run[0].into(), y.into(), run.len() as f64, 1.0).path_elements(0.0));
            }
        }
        let placed = Affine::scale(self.module).then_translate((corner + (0.0, QUIET_ZONE * self.module)).to_vec2());
        canvas.group(placed, |canvas| canvas.fill(dark, Paint::BLACK));
        self.words.draw_from(canvas, corner.x, corner.y + self.code_height());
        canvas.tag(rect(corner.x, corner.y, WIDTH, self.height()), WebLink(self.address.clone()));
    }
}

/// An address breaks after a slash, or else anywhere, and never with a hyphen, which a reader would type.
fn lines(address: &str, fits: impl Fn(&str) -> bool) -> Vec<String> {
    let (mut lines, mut line) = (Vec::new(), String::new());
    for letter in address.chars() {
        if !fits(&format!("{line}{letter}")) {
            let rest = line.split_off(line.rfind('/').map_or(line.len(), |slash| slash + 1));
            lines.push(std::mem::replace(&mut line, rest));
        }
        line.push(letter);
    }
    lines.push(line);
    lines
}
