//! The glyphs that a document uses, and the subset fonts that hold them.

use std::sync::Arc;

use printpdf::{Codepoint, FontId, Op, ParsedFont, PdfDocument, PdfFont, PdfFontHandle, Pt, TextItem};
use subsetter::GlyphRemapper;

use crate::graphics::font::{Glyph, Shaped, Typeface};

#[derive(Default)]
pub struct EmbeddedFonts {
    subsets: Vec<Subset>,
}

/// A PDF font gives each glyph one meaning, for when text is copied. A glyph that stands for
/// something else as well, as an n does under an accent, goes into a second subset.
struct Subset {
    face: Arc<Typeface>,
    remapper: GlyphRemapper,
    /// By the glyph's number in the whole face.
    known: Vec<Option<(Used, String)>>,
}

#[derive(Debug, thiserror::Error)]
#[error("the font {0} cannot be embedded")]
pub struct EmbedError(String);

#[derive(Clone, Copy)]
pub struct Used {
    pub font: usize,
    pub code: u16,
    /// In ems, as the PDF will state it.
    pub width: f64,
}

impl EmbeddedFonts {
    pub fn name(font: usize) -> String {
        format!("F{font}")
    }

    pub fn glyph(&mut self, shaped: &Shaped, glyph: &Glyph) -> Used {
        let (face, id) = (&shaped.faces[glyph.face], usize::from(glyph.id));
        // A no-break space copies as a plain one, which is what a search for the words expects.
        let meaning = Some(&shaped.text[glyph.text.clone()]).filter(|text| !text.trim().is_empty()).unwrap_or(" ");
        let has_room = |subset: &Subset| {
            Arc::ptr_eq(&subset.face, face)
                && !matches!(subset.known.get(id), Some(Some((_, other))) if other != meaning)
        };
        let font = self.subsets.iter().position(has_room).unwrap_or_else(|| {
            self.subsets.push(Subset { face: Arc::clone(face), remapper: GlyphRemapper::new(), known: Vec::new() });
            self.subsets.len() - 1
        });
        let subset = &mut self.subsets[font];
        subset.known.resize(subset.known.len().max(id + 1), None);
        let (used, _) = subset.known[id].get_or_insert_with(|| {
            // printpdf rounds widths down to thousandths.
            let width = (face.advance(glyph.id) * 1000.0 + 1e-6).floor() / 1000.0;
            (Used { font, code: subset.remapper.remap(glyph.id), width }, meaning.into())
        });
        *used
    }

    /// printpdf embeds the glyphs that it sees shown, so they are all shown on the first page,
    /// whose contents are replaced afterward.
    pub fn embed(&self, pdf: &mut PdfDocument) -> Result<(), EmbedError> {
        let mut showing = vec![Op::StartTextSection];
        for (font, subset) in self.subsets.iter().enumerate() {
            let failed = || EmbedError(subset.face.name().into());
            let bytes = subsetter::subset(subset.face.bytes(), 0, &subset.remapper).map_err(|_| failed())?;
            let mut parsed = ParsedFont::from_bytes(&bytes, 0, &mut Vec::new()).ok_or_else(failed)?;
            parsed.font_name = Some(format!("{}+{}", subset_tag(&bytes), subset.face.name()));
            let id = FontId(Self::name(font));
            pdf.resources.fonts.map.insert(id.clone(), PdfFont::new(parsed));
            showing.push(Op::SetFont { font: PdfFontHandle::External(id), size: Pt(1.0) });
            let meanings =
                subset.known.iter().flatten().map(|(used, text)| Codepoint::with_cid(used.code, 0.0, text.clone()));
            showing.push(Op::ShowText { items: vec![TextItem::GlyphIds(meanings.collect())] });
        }
        showing.push(Op::EndTextSection);
        if let Some(page) = pdf.pages.first_mut() {
            page.ops = showing;
        }
        Ok(())
    }
}

/// Six capitals that tell one subset of a face from another, as when two PDFs are merged.
fn subset_tag(bytes: &[u8]) -> String {
    let mut sum = flate2::Crc::new();
    sum.update(bytes);
    (0..6).map(|place| char::from(b'A' + (sum.sum() / 26u32.pow(place) % 26) as u8)).collect()
}
