//! Content streams. They are in points with y pointing up, so every y changes its sign here.

use std::fmt::Write;
use std::sync::Arc;

use foldhash::HashMap;

use super::fonts::EmbeddedFonts;
use super::overprint::TextInks;
use super::pdf_x::{KNOCK_OUT, OVERPRINT};
use crate::graphics::geom::{Affine, BezPath, PT, PathEl, Point, Rect};
use crate::graphics::scene::{Art, ColorModel, Document, GlyphRun, Image, Node, Paint, Sheet, WebLink};
use crate::print::export::{Uses, push_number};

/// What the pages refer to.
pub struct Resources {
    color_model: ColorModel,
    uses: Uses,
    /// Empty unless the document is for the press.
    text_inks: TextInks,
    form_numbers: HashMap<*const Art, usize>,
    pub forms: Vec<(Rect, String)>,
    pub images: Vec<Arc<Image>>,
    pub fonts: EmbeddedFonts,
    /// Few documents have, and the others need not be searched for them.
    pub has_links: bool,
}

/// What is already set, and need not be set again.
#[derive(Clone, Copy, Default)]
struct State {
    fill: Option<Paint>,
    stroke: Option<Paint>,
    width: Option<f64>,
    font: Option<(usize, f64)>,
    tracking: f64,
}

/// Every line has round ends and corners, and a form must not inherit letter spacing.
const PREAMBLE: &str = "1 J 1 j 0 Tc\n";

const USUAL_PAGE: usize = 64_000;

impl Resources {
    pub fn new(document: &Document) -> Resources {
        let mut uses = Uses::default();
        let (color_model, mut text_inks) = (document.color_model, TextInks::default());
        for sheet in &document.sheets {
            uses.count(&sheet.art);
            if color_model == ColorModel::Cmyk && !uses.recurs(&sheet.art) {
                text_inks.survey(&sheet.art);
            }
        }
        Resources {
            color_model,
            uses,
            text_inks,
            form_numbers: HashMap::default(),
            forms: Vec::new(),
            images: Vec::new(),
            fonts: EmbeddedFonts::default(),
            has_links: false,
        }
    }

    pub fn page(&mut self, sheet: &Sheet) -> String {
        let mut out = String::with_capacity(if self.uses.recurs(&sheet.art) { 0 } else { USUAL_PAGE });
        out.push_str(PREAMBLE);
        self.group(&mut out, &sheet.art, Affine::translate((0.0, -sheet.size.height)), None, State::default());
        // There may be thousands of tiles, each far smaller than a usual page.
        out.shrink_to_fit();
        out
    }

    fn group(&mut self, out: &mut String, art: &Arc<Art>, transform: Affine, clip: Option<&BezPath>, state: State) {
        out.push_str("q ");
        if transform != Affine::IDENTITY {
            let [a, b, c, d, x, y] = transform.as_coeffs();
            [a, -b, -c, d].into_iter().for_each(|number| push_number(out, number, 5));
            push_point(out, Point::new(x, y));
            out.push_str("cm ");
        }
        if let Some(clip) = clip {
            push_path(out, clip);
            out.push_str("W n\n");
        }
        if self.uses.recurs(art) {
            let _ = write!(out, "/X{} Do ", self.form(art));
        } else {
            self.nodes(out, art, state);
        }
        out.push_str("Q\n");
    }

    fn form(&mut self, art: &Arc<Art>) -> usize {
        if let Some(&number) = self.form_numbers.get(&Arc::as_ptr(art)) {
            return number;
        }
        let mut content = PREAMBLE.to_string();
        self.nodes(&mut content, art, State::default());
        self.form_numbers.insert(Arc::as_ptr(art), self.forms.len());
        self.forms.push((art.bounds, content));
        self.forms.len() - 1
    }

    fn nodes(&mut self, out: &mut String, art: &Art, mut state: State) {
        for node in &art.nodes {
            match node {
                Node::Shape { path, fill, pen, even_odd } => {
                    if let Some(fill) = fill {
                        self.paint(out, *fill, &mut state.fill, ["rg ", "g ", "k "]);
                    }
                    if let Some(pen) = pen {
                        self.paint(out, pen.paint, &mut state.stroke, ["RG ", "G ", "K "]);
                        if state.width.replace(pen.width) != Some(pen.width) {
                            push_number(out, pen.width / PT, 2);
                            out.push_str("w ");
                        }
                    }
                    push_path(out, path);
                    out.push(match (fill, pen) {
                        (Some(_), Some(_)) => 'B',
                        (Some(_), None) => 'f',
                        (None, _) => 'S',
                    });
                    out.push_str(if *even_odd && fill.is_some() { "*\n" } else { "\n" });
                }
                Node::Text(run) => match self.text_inks.get(run) {
                    Some(ink) if ink.overprints => {
                        let _ = write!(out, "/{OVERPRINT} gs ");
                        self.text(out, run, ink.paint, &mut state);
                        let _ = write!(out, "/{KNOCK_OUT} gs ");
                    }
                    ink => self.text(out, run, ink.map_or(run.paint, |ink| ink.paint), &mut state),
                },
                Node::Image(image) => {
                    let number = self.images.iter().position(|known| Arc::ptr_eq(known, image)).unwrap_or_else(|| {
                        self.images.push(Arc::clone(image));
                        self.images.len() - 1
                    });
                    let _ = writeln!(out, "q {0:.5} 0 0 {0:.5} 0 -{0:.5} cm /I{number} Do Q", 1.0 / PT);
                }
                Node::Group { art, transform, clip } => self.group(out, art, *transform, clip.as_ref(), state),
                Node::Tag { meaning, .. } => self.has_links |= meaning.is::<WebLink>(),
            }
        }
    }

    fn paint(&self, out: &mut String, paint: Paint, current: &mut Option<Paint>, [rgb, gray, cmyk]: [&str; 3]) {
        if current.replace(paint) == Some(paint) {
            return;
        }
        let (channels, full, operator) = match self.color_model {
            ColorModel::Rgb => (&paint.rgb[..], 255.0, rgb),
            ColorModel::Gray => (&paint.to_gray().rgb[..1], 255.0, gray),
            ColorModel::Cmyk => (&paint.within_ink_limit().cmyk[..], 100.0, cmyk),
        };
        channels.iter().for_each(|&channel| push_number(out, f64::from(channel) / full, 3));
        out.push_str(operator);
    }

    fn text(&mut self, out: &mut String, run: &GlyphRun, paint: Paint, state: &mut State) {
        self.paint(out, paint, &mut state.fill, ["rg ", "g ", "k "]);
        let tracking = run.tracking * run.em;
        if std::mem::replace(&mut state.tracking, tracking) != tracking {
            push_number(out, tracking / PT, 3);
            out.push_str("Tc ");
        }
        // The font and baseline of the array being written, and where a reader's pen is on it.
        let mut line: Option<(usize, f64)> = None;
        let mut pen = 0.0;
        for (glyph, at) in run.positions() {
            let used = self.fonts.glyph(&run.shaped, glyph);
            let open = line.replace((used.font, at.y));
            if open != line {
                out.push_str(if open.is_some() { ">]TJ ET BT " } else { "BT " });
                if state.font.replace((used.font, run.em)) != Some((used.font, run.em)) {
                    let _ = write!(out, "/{} ", EmbeddedFonts::name(used.font));
                    push_number(out, run.em / PT, 3);
                    out.push_str("Tf ");
                }
                push_point(out, at);
                out.push_str("Td[<");
                pen = at.x;
            }
            let kern = ((pen - at.x) / run.em * 1000.0).round();
            // A reader cannot see less, and the difference is carried on to the next glyph.
            if kern.abs() >= 3.0 {
                out.push('>');
                push_number(out, kern, 0);
                out.pop();
                out.push('<');
                pen -= kern * run.em / 1000.0;
            }
            for shift in [12, 8, 4, 0] {
                out.push(char::from(b"0123456789abcdef"[usize::from(used.code >> shift & 15)] & 127));
            }
            pen += used.width * run.em + tracking;
        }
        if line.is_some() {
            out.push_str(">]TJ ET\n");
        }
    }
}

fn push_point(out: &mut String, point: Point) {
    push_number(out, point.x * (1.0 / PT), 2);
    push_number(out, point.y * (-1.0 / PT), 2);
}

fn push_path(out: &mut String, path: &BezPath) {
    let mut last = Point::ZERO;
    for element in path.elements() {
        let (points, operator): (&[Point], _) = match *element {
            PathEl::MoveTo(to) => (&[to], "m "),
            PathEl::LineTo(to) => (&[to], "l "),
            PathEl::QuadTo(control, to) => (&[last.lerp(control, 2.0 / 3.0), to.lerp(control, 2.0 / 3.0), to], "c "),
            PathEl::CurveTo(first, second, to) => (&[first, second, to], "c "),
            PathEl::ClosePath => (&[], "h "),
        };
        // A tenth of a point is less than a dot of a 600 dpi printer.
        for point in points {
            push_number(out, point.x * (1.0 / PT), 1);
            push_number(out, point.y * (-1.0 / PT), 1);
        }
        last = points.last().copied().unwrap_or(last);
        out.push_str(operator);
    }
}
