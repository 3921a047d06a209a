//! SVG, in millimeters. Letters are outlines, so that it needs no installed font.

use std::collections::HashMap;
use std::sync::Arc;

use base64::Engine;
use svg::Node as _;
use svg::node::element::{ClipPath, Definitions, Group, Image as ImageElement, Path, Rectangle, Title, Use};

use super::{Uses, push_number};
use crate::graphics::font::Typeface;
use crate::graphics::geom::{Affine, BezPath, PathEl, Point, Rect};
use crate::graphics::scene::{Art, GlyphRun, Image, Node, Sheet};

/// Glyphs are defined at this size, where whole numbers are exact enough.
const EM: f64 = 1000.0;

pub fn svg(sheet: &Sheet) -> Vec<u8> {
    let [width, height] = [sheet.size.width, sheet.size.height].map(|length| numbers([length], 3));
    let paper = Rectangle::new().set("width", width.as_str()).set("height", height.as_str()).set("fill", "#fff");
    let blank = svg::Document::new()
        .set("width", format!("{width}mm"))
        .set("height", format!("{height}mm"))
        .add(Title::new(sheet.title.as_str()))
        .add(paper);
    let document = drawn_on(blank, &sheet.art, sheet.size.to_rect());
    format!("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n{document}\n").into_bytes()
}

/// The part of the art within `frame`, with no paper behind it, as a `data:` address.
pub fn data_address(art: &Arc<Art>, frame: Rect) -> String {
    let document = drawn_on(svg::Document::new(), art, frame).to_string();
    format!("data:image/svg+xml;base64,{}", base64::engine::general_purpose::STANDARD.encode(document))
}

fn drawn_on(document: svg::Document, art: &Arc<Art>, frame: Rect) -> svg::Document {
    let mut writer = Writer { uses: Uses::default(), definitions: Definitions::new(), ids: HashMap::new(), clips: 0 };
    writer.uses.count(art);
    let body = writer.art(art).set("stroke-linecap", "round").set("stroke-linejoin", "round");
    document
        .set("xmlns:xlink", "http://www.w3.org/1999/xlink")
        .set("viewBox", numbers([frame.x0, frame.y0, frame.width(), frame.height()], 3))
        .add(writer.definitions)
        .add(body)
}

#[derive(PartialEq, Eq, Hash)]
enum Shared {
    Art(*const Art),
    Glyph(*const Typeface, u16),
}

struct Writer {
    uses: Uses,
    definitions: Definitions,
    ids: HashMap<Shared, usize>,
    clips: usize,
}

impl Writer {
    fn art(&mut self, art: &Art) -> Group {
        let mut group = Group::new();
        for node in &art.nodes {
            match node {
                Node::Shape { path, fill, pen, even_odd } => {
                    let mut shape = Path::new()
                        .set("d", path_data(path, 3))
                        .set("fill", fill.map_or("none".into(), |fill| fill.hex()));
                    if let Some(pen) = pen {
                        shape = shape.set("stroke", pen.paint.hex()).set("stroke-width", numbers([pen.width], 3));
                    }
                    group.append(if *even_odd { shape.set("fill-rule", "evenodd") } else { shape });
                }
                Node::Text(run) => group.append(self.text(run)),
                Node::Image(image) => group.append(embedded(image)),
                Node::Tag { .. } => {}
                Node::Group { art, transform, clip } => {
                    let mut inner = if self.uses.recurs(art) {
                        Group::new().add(self.shared(Shared::Art(Arc::as_ptr(art)), |writer| writer.art(art)))
                    } else {
                        self.art(art)
                    };
                    if let Some(clip) = clip {
                        self.clips += 1;
                        self.definitions.append(
                            ClipPath::new()
                                .set("id", format!("c{}", self.clips))
                                .add(Path::new().set("d", path_data(clip, 3))),
                        );
                        inner.assign("clip-path", format!("url(#c{})", self.clips));
                    }
                    group.append(if *transform == Affine::IDENTITY {
                        inner
                    } else {
                        inner.set("transform", matrix(*transform))
                    });
                }
            }
        }
        group
    }

    /// A reference to something that is defined the first time it is used.
    fn shared<T: svg::Node>(&mut self, key: Shared, define: impl FnOnce(&mut Writer) -> T) -> Use {
        let id = self.ids.get(&key).copied().unwrap_or_else(|| {
            let mut definition = define(self);
            let id = self.ids.len();
            definition.assign("id", format!("d{id}"));
            self.definitions.append(definition);
            self.ids.insert(key, id);
            id
        });
        Use::new().set("xlink:href", format!("#d{id}"))
    }

    fn text(&mut self, run: &GlyphRun) -> Group {
        let transform = crate::graphics::geom::placed(run.origin, run.em / EM);
        let mut group =
            Group::new().set("aria-label", run.text()).set("fill", run.paint.hex()).set("transform", matrix(transform));
        for (glyph, at) in run.positions() {
            let face = &run.shaped.faces[glyph.face];
            if !face.is_space(glyph.id) {
                let outline = |_: &mut Writer| {
                    Path::new()
                        .set("d", path_data(&(Affine::scale(EM) * face.outline(glyph.id).unwrap_or_default()), 0))
                };
                let at = (at - run.origin) * (EM / run.em);
                let letter =
                    self.shared(Shared::Glyph(Arc::as_ptr(face), glyph.id), outline).set("x", numbers([at.x], 0));
                group.append(if at.y == 0.0 { letter } else { letter.set("y", numbers([at.y], 0)) });
            }
        }
        group
    }
}

fn embedded(image: &Image) -> ImageElement {
    let (kind, bytes) = image.jpeg.clone().map_or_else(|| ("png", image.to_png()), |jpeg| ("jpeg", jpeg));
    let address = format!("data:image/{kind};base64,{}", base64::engine::general_purpose::STANDARD.encode(bytes));
    // Some viewers draw an image at its nominal size before they scale it, so that size is the real one.
    ImageElement::new()
        .set("width", image.width)
        .set("height", image.height)
        .set(
            "transform",
            format!("scale({})", numbers([image.width, image.height].map(|side| 1.0 / f64::from(side)), 9)),
        )
        .set("xlink:href", address)
}

fn numbers<const N: usize>(values: [f64; N], decimals: u32) -> String {
    let mut text = String::new();
    values.into_iter().for_each(|value| push_number(&mut text, value, decimals));
    text.pop();
    text
}

fn matrix(transform: Affine) -> String {
    let [a, b, c, d, x, y] = transform.as_coeffs();
    format!("matrix({} {})", numbers([a, b, c, d], 7), numbers([x, y], 3))
}

fn path_data(path: &BezPath, decimals: u32) -> String {
    let mut data = String::new();
    for element in path.elements() {
        let (command, points): (_, &[Point]) = match *element {
            PathEl::MoveTo(to) => ('M', &[to]),
            PathEl::LineTo(to) => ('L', &[to]),
            PathEl::QuadTo(control, to) => ('Q', &[control, to]),
            PathEl::CurveTo(first, second, to) => ('C', &[first, second, to]),
            PathEl::ClosePath => ('Z', &[]),
        };
        data.push(command);
        points.iter().flat_map(|point| [point.x, point.y]).for_each(|number| push_number(&mut data, number, decimals));
        data.truncate(data.trim_end().len());
    }
    data
}
