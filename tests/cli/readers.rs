//! Reads our files with other people's readers: hayro for PDF, resvg for SVG, and the png crate.

use hayro::hayro_interpret::font::{Glyph, GlyphRun, PositionedGlyph};
use hayro::hayro_interpret::hayro_cmap::BfString;
use hayro::hayro_interpret::{
    BlendMode, ClipPath, Context, Device, DrawMode, DrawProps, Image, ImageDrawProps, InterpreterCache,
    InterpreterSettings, SoftMask, TransformExt, interpret_page,
};
use hayro::hayro_syntax;
use hayro::kurbo::{Affine, BezPath, ParamCurve, Point, Rect, Shape};
use hayro_syntax::object::{Dict, Object};

const MM: f64 = 25.4 / 72.0;

pub struct Pdf {
    file: hayro_syntax::Pdf,
    pub bytes: usize,
    pub pages: Vec<Page>,
}

/// What is on a page, in millimeters from its top left corner.
#[derive(Default)]
pub struct Page {
    pub size: (f64, f64),
    /// Each with its size in points and the start of its baseline.
    pub runs: Vec<(String, f64, Point)>,
    /// The bounds of every filled shape, and the clip that it was drawn under.
    pub fills: Vec<(Rect, Rect)>,
    clips: Vec<Rect>,
    clip_paths: Vec<BezPath>,
    /// The runs that have a letter, or a part of one, outside their clip.
    pub cut_runs: Vec<String>,
    pub images: usize,
}

impl Pdf {
    pub fn new(bytes: Vec<u8>) -> Pdf {
        let length = bytes.len();
        let file = hayro_syntax::Pdf::new(bytes).unwrap();
        let read = |page: &hayro_syntax::page::Page<'_>| {
            let (width, height) = page.render_dimensions();
            let size = (f64::from(width) * MM, f64::from(height) * MM);
            let area = Rect::from_origin_size(Point::ZERO, size);
            let (cache, transform) =
                (InterpreterCache::new(), Affine::scale(MM) * page.initial_transform(true).to_kurbo());
            let mut seen = Page { size, clips: vec![area], ..Page::default() };
            interpret_page(
                page,
                &mut Context::new(transform, area, &cache, page.xref(), InterpreterSettings::default()),
                &mut seen,
            );
            seen
        };
        let pages = file.pages().iter().map(read).collect();
        Pdf { file, bytes: length, pages }
    }

    pub fn render(&self, page: usize, dpi: f32) -> Picture {
        let pixmaps =
            hayro::render_pdf(&self.file, dpi / 72.0, Default::default(), &Default::default(), Some(page..=page))
                .unwrap();
        Picture::from_rgba(pixmaps[0].width().into(), pixmaps[0].data_as_u8_slice())
    }

    /// A box of a page, in millimeters.
    pub fn page_box(&self, page: usize, name: &str) -> Option<[f64; 4]> {
        self.file.pages()[page].raw().get::<[f32; 4]>(name).map(|edges| edges.map(|edge| f64::from(edge) * MM))
    }

    pub fn catalog(&self) -> Dict<'_> {
        self.file.xref().get(self.file.xref().root_id()).unwrap()
    }

    pub fn title_and_author(&self) -> [String; 2] {
        [&self.file.metadata().title, &self.file.metadata().author].map(|text| decode(text.as_ref().unwrap()))
    }

    pub fn bookmarks(&self) -> Vec<String> {
        let first = self.catalog().get::<Dict>("Outlines").unwrap().get::<Dict>("First");
        let marks = std::iter::successors(first, |mark| mark.get::<Dict>("Next"));
        marks.map(|mark| decode(mark.get::<hayro_syntax::object::String>("Title").unwrap().as_bytes())).collect()
    }

    /// Every dictionary that is an object of its own, as written.
    pub fn dictionaries(&self) -> Vec<String> {
        let written = |object| match object {
            Object::Dict(entries) => Some(String::from_utf8_lossy(entries.data()).into_owned()),
            Object::Stream(stream) => Some(String::from_utf8_lossy(stream.dict().data()).into_owned()),
            _ => None,
        };
        self.file.objects().into_iter().filter_map(written).collect()
    }

    /// The drawing instructions of every page and form.
    pub fn instructions(&self) -> String {
        let form = |object| match object {
            Object::Stream(stream) if stream.dict().contains_key("BBox") => {
                Some(stream.decoded().unwrap().into_owned())
            }
            _ => None,
        };
        let pages = self.file.pages().iter().map(|page| page.page_stream().unwrap().to_vec());
        String::from_utf8(pages.chain(self.file.objects().into_iter().filter_map(form)).flatten().collect()).unwrap()
    }
}

fn decode(text: &[u8]) -> String {
    match text.strip_prefix(b"\xfe\xff") {
        Some(wide) => {
            String::from_utf16(&wide.chunks(2).map(|unit| u16::from_be_bytes([unit[0], unit[1]])).collect::<Vec<_>>())
                .unwrap()
        }
        None => text.iter().map(|&byte| char::from(byte)).collect(),
    }
}

impl Page {
    /// The words in the order drawn, with single spaces.
    pub fn text(&self) -> String {
        let mut text = String::new();
        for (index, (run, _, at)) in self.runs.iter().enumerate() {
            let starts_line = index > 0 && (self.runs[index - 1].2.y - at.y).abs() > 1.5;
            text += if starts_line && !text.ends_with('-') { " " } else { "" };
            text += run;
        }
        text.split_whitespace().collect::<Vec<_>>().join(" ")
    }

    fn squares(&self, die: f64) -> impl Iterator<Item = &(Rect, Rect)> {
        // A slot's outline, where it has one, adds up to 0.3 mm to what is filled.
        self.fills.iter().filter(move |(fill, _)| {
            (fill.width() - fill.height()).abs() < 0.03 && (die + 0.1..=die + 3.0).contains(&fill.width())
        })
    }

    /// The whole squares that are a little larger than a die.
    pub fn slots(&self, die: f64) -> Vec<Rect> {
        let mut slots: Vec<Rect> = Vec::new();
        for &(fill, _) in self.squares(die).filter(|(fill, clip)| clip.inset(0.02).contains_rect(*fill)) {
            if slots.iter().all(|slot| slot.center().distance(fill.center()) > 0.1) {
                slots.push(fill);
            }
        }
        slots
    }

    pub fn cut_slots(&self, die: f64) -> usize {
        self.squares(die)
            .filter(|(fill, clip)| clip.intersect(*fill).area() > 0.1 && !clip.inset(0.02).contains_rect(*fill))
            .count()
    }

    pub fn has_bar(&self, length: f64) -> bool {
        self.fills.iter().any(|(fill, _)| (fill.width() - length).abs() < 0.02 && fill.height() < 5.0)
    }
}

impl<'a> Device<'a> for Page {
    fn draw_path(&mut self, path: &BezPath, props: DrawProps<'a>, mode: &DrawMode) {
        if !matches!(mode, DrawMode::Stroke(_)) {
            self.fills.push(((props.transform * path).bounding_box(), self.clips[self.clips.len() - 1]));
        }
    }

    fn draw_glyph_run(&mut self, run: &GlyphRun<'_, 'a>, props: DrawProps<'a>, _: &DrawMode) {
        let letters = run.glyphs().iter().map(|glyph| match glyph.as_unicode().expect("every glyph can be copied") {
            BfString::Char(letter) => letter.to_string(),
            BfString::String(letters) => letters,
        });
        // A glyph's own space has a thousand units to the em.
        let transform = props.transform * run.glyphs()[0].transform();
        let letters: String = letters.collect();
        let is_shown = |point: Point| self.clip_paths.iter().all(|clip| clip.contains(point));
        let is_whole = |glyph: &PositionedGlyph| match &**glyph {
            Glyph::Outline(shape) => {
                (props.transform * glyph.transform() * shape.outline()).segments().all(|part| is_shown(part.start()))
            }
            _ => true,
        };
        if !self.clip_paths.is_empty() && !run.glyphs().iter().all(is_whole) {
            self.cut_runs.push(letters.clone());
        }
        self.runs.push((letters, 1000.0 * transform.determinant().abs().sqrt() / MM, transform * Point::ZERO));
    }

    fn push_clip_path(&mut self, clip: &ClipPath) {
        self.clip_paths.push(clip.path.clone());
        self.clips.push(self.clips[self.clips.len() - 1].intersect(clip.path.bounding_box()));
    }

    fn pop_clip(&mut self) {
        self.clips.pop();
        self.clip_paths.pop();
    }

    fn draw_image(&mut self, _: Image<'a, '_>, _: ImageDrawProps<'a>) {
        self.images += 1;
    }

    fn push_transparency_group(&mut self, _: f32, _: Option<SoftMask<'a>>, _: BlendMode) {}

    fn pop_transparency_group(&mut self) {}
}

pub struct Picture {
    pub width: usize,
    pub pixels: Vec<[u8; 3]>,
}

impl Picture {
    fn from_rgba(width: usize, samples: &[u8]) -> Picture {
        Picture { width, pixels: samples.chunks(4).map(|pixel| [pixel[0], pixel[1], pixel[2]]).collect() }
    }

    /// Also returns the resolution that the file records.
    pub fn from_png(bytes: &[u8]) -> (Picture, f64) {
        let mut reader = png::Decoder::new(std::io::Cursor::new(bytes)).read_info().unwrap();
        let mut samples = vec![0; reader.output_buffer_size().unwrap()];
        let width = reader.next_frame(&mut samples).unwrap().width as usize;
        let dpi = f64::from(reader.info().pixel_dims.unwrap().xppu) * 0.0254;
        (Picture { width, pixels: samples.as_chunks().0.to_vec() }, dpi)
    }

    /// This build of resvg has no fonts and draws no text elements.
    pub fn from_svg(bytes: &[u8], dpi: f32) -> Picture {
        use resvg::{tiny_skia, usvg};
        let tree =
            usvg::Tree::from_data(bytes, &usvg::Options { dpi, ..Default::default() }, &Default::default()).unwrap();
        let mut pixmap =
            tiny_skia::Pixmap::new(tree.size().width().round() as u32, tree.size().height().round() as u32).unwrap();
        resvg::render(&tree, Default::default(), &mut pixmap.as_mut());
        Picture::from_rgba(pixmap.width() as usize, pixmap.data())
    }

    pub fn height(&self) -> usize {
        self.pixels.len() / self.width
    }

    pub fn at(&self, x: usize, y: usize) -> [u8; 3] {
        self.pixels[y * self.width + x]
    }

    /// One minus the mean pixel value.
    pub fn coverage(&self) -> f64 {
        1.0 - self.pixels.iter().flatten().map(|&sample| f64::from(sample)).sum::<f64>()
            / (765 * self.pixels.len()) as f64
    }

    /// The bounds of all that is not white, in millimeters.
    pub fn inked(&self, dpi: f64) -> Rect {
        let inked = self.pixels.iter().enumerate().filter(|(_, pixel)| **pixel != [255; 3]);
        let pixel = |(index, _): (usize, _)| {
            Rect::from_origin_size(((index % self.width) as f64, (index / self.width) as f64), (1.0, 1.0))
        };
        inked.map(pixel).reduce(|all, one| all.union(one)).unwrap().scale_from_origin(25.4 / dpi)
    }

    /// The largest difference in any channel between the means of matching 6-pixel blocks.
    /// Renderers smooth edges differently, but a missing or moved letter changes a block a lot.
    pub fn worst_difference(&self, other: &Picture) -> u32 {
        assert!(self.width.abs_diff(other.width) <= 1 && self.height().abs_diff(other.height()) <= 1);
        let mean = |picture: &Picture, left: usize, top: usize, channel: usize| {
            (0..36).map(|at| u32::from(picture.at(left + at % 6, top + at / 6)[channel])).sum::<u32>() / 36
        };
        let blocks = (0..self.height() - 7)
            .step_by(6)
            .flat_map(|top| (0..self.width - 7).step_by(6).map(move |left| (left, top)));
        let difference = |(left, top)| {
            (0..3).map(move |channel| mean(self, left, top, channel).abs_diff(mean(other, left, top, channel)))
        };
        blocks.flat_map(difference).max().unwrap()
    }
}
