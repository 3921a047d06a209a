//! One font file.

use std::fmt;
use std::ops::Range;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use harfrust::{Buffer, Direction, Feature, Script, ShapeOptions, ShapePlan, ShaperFont, Tag};
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::{DrawSettings, OutlinePen};
use skrifa::raw::TableProvider;
use skrifa::string::StringId;
use skrifa::{FontRef, GlyphId, MetadataProvider};

use super::Glyph;
use crate::graphics::geom::BezPath;

type Bytes = Arc<dyn AsRef<[u8]> + Send + Sync>;
/// A plan is slow to make, and depends only on the script and on small capitals.
type Plans = Vec<((Option<Script>, bool), Arc<ShapePlan>)>;

pub struct Typeface {
    name: String,
    bytes: Bytes,
    shaper: harfrust::Font,
    plans: Mutex<Plans>,
    units_per_em: f64,
    cap_height: f64,
    /// A bit for each ASCII character that it has, since looking them up is most of the work.
    ascii: u128,
    space: Option<GlyphId>,
}

impl Typeface {
    /// Lato Regular, Bold and Black, and Roboto Slab Bold.
    pub fn built_in() -> &'static [Arc<Typeface>; 4] {
        static FACES: LazyLock<[Arc<Typeface>; 4]> = LazyLock::new(|| {
            let files: [&'static [u8]; 4] = [
                include_bytes!("../../../fonts/Lato-Regular.ttf"),
                include_bytes!("../../../fonts/Lato-Bold.ttf"),
                include_bytes!("../../../fonts/Lato-Black.ttf"),
                include_bytes!("../../../fonts/RobotoSlab-Bold.otf"),
            ];
            files.map(|file| Arc::new(Typeface::read(Arc::new(file)).expect("the built-in fonts are sound")))
        });
        &FACES
    }

    pub(super) fn read(bytes: Bytes) -> Option<Typeface> {
        let font = FontRef::from_index((*bytes).as_ref(), 0).ok()?;
        let metrics = font.metrics(Size::unscaled(), LocationRef::default());
        let units_per_em = f64::from(Some(metrics.units_per_em).filter(|&units| units >= 16)?);
        let name = font.localized_strings(StringId::POSTSCRIPT_NAME).english_or_first();
        let name = name.iter().flat_map(|name| name.chars()).filter(|&c| c.is_ascii_alphanumeric() || c == '-');
        let charmap = font.charmap();
        let has = |&c: &u8| charmap.map(c).is_some_and(|glyph| glyph != GlyphId::NOTDEF);
        let cap_height = metrics.cap_height.map(|height| f64::from(height) / units_per_em);
        Some(Typeface {
            name: name.take(60).collect(),
            shaper: harfrust::Font::new(Arc::clone(&bytes), 0)?,
            plans: Mutex::default(),
            units_per_em,
            cap_height: cap_height.filter(|height| (0.4..1.0).contains(height)).unwrap_or(0.7),
            ascii: (b' '..=b'~').filter(has).fold(0, |bits, c| bits | 1 << c),
            space: charmap.map(' '),
            bytes,
        })
    }

    pub(super) fn shaper(&self) -> &harfrust::Font {
        &self.shaper
    }

    pub(super) fn shaped_by(self, shaper: harfrust::Font) -> Typeface {
        Typeface { shaper, ..self }
    }

    pub(super) fn font(&self) -> FontRef<'_> {
        FontRef::from_index(self.bytes(), 0).expect("`read` has parsed these bytes")
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn family(&self) -> String {
        let font = self.font();
        let named = |id| font.localized_strings(id).english_or_first();
        named(StringId::TYPOGRAPHIC_FAMILY_NAME)
            .or(named(StringId::FAMILY_NAME))
            .map(|name| name.to_string())
            .unwrap_or_default()
    }

    /// 400 is regular, and 700 bold.
    pub fn weight(&self) -> u16 {
        self.font().attributes().weight.value() as u16
    }

    pub fn shared_bytes(&self) -> Bytes {
        Arc::clone(&self.bytes)
    }

    pub fn bytes(&self) -> &[u8] {
        (*self.bytes).as_ref()
    }

    pub(super) fn cap_height(&self) -> f64 {
        self.cap_height
    }

    pub fn has(&self, c: char) -> bool {
        if c.is_ascii() {
            return self.ascii & 1 << c as u32 != 0;
        }
        self.font().charmap().map(c).is_some_and(|glyph| glyph != GlyphId::NOTDEF)
    }

    pub fn is_space(&self, glyph: u16) -> bool {
        self.space == Some(glyph.into())
    }

    /// A glyph's own width in ems, before kerning.
    pub fn advance(&self, glyph: u16) -> f64 {
        let units = self.font().hmtx().ok().and_then(|metrics| metrics.advance(glyph.into()));
        f64::from(units.unwrap_or(0)) / self.units_per_em
    }

    /// A glyph's shape in ems, with y pointing down from the baseline.
    pub fn outline(&self, glyph: u16) -> Option<BezPath> {
        let mut pen = Pen { path: BezPath::new(), scale: 1.0 / self.units_per_em };
        let settings = DrawSettings::unhinted(Size::unscaled(), LocationRef::default());
        self.font().outline_glyphs().get(glyph.into())?.draw(settings, &mut pen).ok()?;
        Some(pen.path)
    }

    fn plan(&self, script: Option<Script>, small_caps: bool, features: &[Feature]) -> Arc<ShapePlan> {
        let mut plans = self.plans.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, plan)) = plans.iter().find(|(key, _)| *key == (script, small_caps)) {
            return Arc::clone(plan);
        }
        let plan = Arc::new(ShapePlan::new(&self.shaper, Direction::LeftToRight, script, None, features));
        plans.push(((script, small_caps), Arc::clone(&plan)));
        plan
    }

    /// Appends the glyphs for `text[range]`, marked as belonging to face number `face`. All but the
    /// first of a cluster have no text.
    pub(super) fn shape(&self, text: &str, range: Range<usize>, face: usize, small_caps: bool, out: &mut Vec<Glyph>) {
        let mut buffer = Buffer::new();
        buffer.push_str(&text[range.clone()]);
        buffer.guess_segment_properties();
        buffer.set_direction(Direction::LeftToRight);
        // Lato joins "ti" and "tt", which looks odd in spaced or very small type.
        let mut features = vec![Feature::new(Tag::new(b"liga"), 0, ..)];
        if small_caps {
            // Roboto Slab would shrink capitals too, and then "D" and "d" would copy as one letter.
            let lowercase = text[range.clone()].char_indices().filter(|(_, c)| c.is_lowercase());
            let at =
                |start: usize| Feature { tag: Tag::new(b"smcp"), value: 1, start: start as u32, end: start as u32 + 1 };
            features.extend(lowercase.map(|(start, _)| at(start)).chain([at(text.len())]));
        }
        let plan = self.plan(buffer.script(), small_caps, &features);
        let options = ShapeOptions::new().plan(Some(&plan)).features(&features);
        harfrust::shape(&ShaperFont::new(&self.shaper), &mut buffer, options).expect("the plan is for this buffer");

        let infos = buffer.glyph_infos();
        let ems = |units: i32| f64::from(units) / self.units_per_em;
        for (index, (info, position)) in infos.iter().zip(buffer.glyph_positions()).enumerate() {
            let start = range.start + info.cluster as usize;
            let next = infos[index..].iter().find(|next| next.cluster > info.cluster);
            let end = next.map_or(range.end, |next| range.start + next.cluster as usize);
            let continues_cluster = index > 0 && infos[index - 1].cluster == info.cluster;
            out.push(Glyph {
                face,
                id: info.glyph_id as u16,
                advance: ems(position.x_advance),
                offset: (ems(position.x_offset), -ems(position.y_offset)),
                text: start..if continues_cluster { start } else { end },
                attached: None,
            });
        }
    }
}

impl fmt::Debug for Typeface {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)
    }
}

struct Pen {
    path: BezPath,
    scale: f64,
}

impl Pen {
    fn point(&self, x: f32, y: f32) -> (f64, f64) {
        (f64::from(x) * self.scale, -f64::from(y) * self.scale)
    }
}

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.move_to(self.point(x, y));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.line_to(self.point(x, y));
    }

    fn quad_to(&mut self, cx: f32, cy: f32, x: f32, y: f32) {
        self.path.quad_to(self.point(cx, cy), self.point(x, y));
    }

    fn curve_to(&mut self, cx0: f32, cy0: f32, cx1: f32, cy1: f32, x: f32, y: f32) {
        self.path.curve_to(self.point(cx0, cy0), self.point(cx1, cy1), self.point(x, y));
    }

    fn close(&mut self) {
        self.path.close_path();
    }
}
