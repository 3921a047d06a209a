//! Checks a user's font file, and fixes a variable font at one weight.

use std::sync::Arc;

use allsorts::binary::read::ReadScope;
use allsorts::font_data::FontData;
use allsorts::tables::Fixed;
use skrifa::raw::TableProvider;
use skrifa::{FontRef, MetadataProvider, Tag};

use super::Typeface;

const WEIGHT_AXIS: Tag = Tag::new(b"wght");
/// The lightest weight that has a name. Some old fonts have a scale of their own below it.
const THIN: f32 = 100.0;
// The bits of the OS/2 table's `fsType`.
const RESTRICTED: u16 = 0x2;
const MAY_PRINT_OR_EDIT: u16 = 0x4 | 0x8;
const ONLY_WHOLE: u16 = 0x100;
const ONLY_BITMAPS: u16 = 0x200;

#[derive(Debug, thiserror::Error)]
pub enum FontError {
    #[error("it is a web font (WOFF)")]
    WebFont,
    #[error("it is not a TrueType or OpenType font")]
    NotAFont,
    #[error("the file is cut short")]
    CutShort,
    #[error("its letters are not in a form that a PDF can hold")]
    UnusableOutlines,
    #[error("some of its letters are damaged")]
    Damaged,
}

impl Typeface {
    /// Makes sure that every exporter will be able to use all of the font. A variable font takes
    /// the nearest weight that it has to `weight`, where 400 is regular and 700 bold.
    pub fn from_file(bytes: Vec<u8>, weight: u16) -> Result<Typeface, FontError> {
        if bytes.starts_with(b"wOF") {
            return Err(FontError::WebFont);
        }
        let face = Typeface::read(Arc::new(bytes)).ok_or(FontError::NotAFont)?;
        let font = face.font();
        if font.table_directory.table_records().iter().any(|table| font.table_data(table.tag()).is_none()) {
            return Err(FontError::CutShort);
        }
        if font.outline_glyphs().format().is_none() || font.cff2().is_ok() {
            return Err(FontError::UnusableOutlines);
        }
        if !face.is_sound() {
            return Err(FontError::Damaged);
        }
        Ok(face.at_weight(weight).filter(Typeface::is_sound).unwrap_or(face))
    }

    /// Whether it is a variable font that `from_file` could not set to `weight`.
    pub fn is_stuck_at_default(&self, weight: u16) -> bool {
        other_weight(&self.font(), weight).is_some()
    }

    /// What the font's own flags forbid of the way that a PDF holds it.
    pub fn restriction(&self) -> Option<&'static str> {
        match self.font().os2().ok()?.fs_type() {
            flags if flags & (RESTRICTED | MAY_PRINT_OR_EDIT) == RESTRICTED => Some("may not be embedded"),
            flags if flags & ONLY_BITMAPS != 0 => Some("may be embedded only as bitmaps"),
            flags if flags & ONLY_WHOLE != 0 => Some("may be embedded only whole"),
            _ => None,
        }
    }

    fn is_sound(&self) -> bool {
        let letters: Vec<u16> = (0..self.font().maxp().map_or(0, |maxp| maxp.num_glyphs())).collect();
        subsetter::subset(self.bytes(), 0, &subsetter::GlyphRemapper::new_from_glyphs(&letters)).is_ok()
            && letters.iter().all(|&letter| self.outline(letter).is_some())
    }

    /// A PDF cannot hold a variable font, so the outlines come from a fixed copy. The copy has the
    /// default weight's kerning and accents, so text is still shaped with the original.
    fn at_weight(&self, weight: u16) -> Option<Typeface> {
        let font = self.font();
        let weight = other_weight(&font, weight)?;
        let value =
            |axis: skrifa::Axis| Fixed::from(if axis.tag() == WEIGHT_AXIS { weight } else { axis.default_value() });
        let tables = ReadScope::new(self.bytes()).read::<FontData>().ok()?.table_provider(0).ok()?;
        let (bytes, _) =
            allsorts::variations::instance(&tables, &font.axes().iter().map(value).collect::<Vec<_>>()).ok()?;
        let shaper = self.shaper().instance_builder().variations([("wght", weight)]).build();
        Some(Typeface::read(Arc::new(bytes))?.shaped_by(shaper))
    }
}

/// The nearest that a variable font has to `weight`, unless that is its default.
fn other_weight(font: &FontRef, weight: u16) -> Option<f32> {
    let axis = font.axes().get_by_tag(WEIGHT_AXIS).filter(|axis| axis.max_value() >= THIN)?;
    Some(f32::from(weight).max(axis.min_value()).min(axis.max_value())).filter(|&weight| weight != axis.default_value())
}
