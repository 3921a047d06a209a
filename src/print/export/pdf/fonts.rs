//! The glyphs that a document uses, and the subset fonts that hold them.

use std::sync::Arc;

use printpdf::{Codepoint, FontId, Op, ParsedFont, PdfDocument, PdfFont, PdfFontHandle, Pt, TextItem};
use subsetter::GlyphRemapper;

use crate::graphics::font::{Glyph, Shaped, Typeface};

#[derive(Default)]
pub struct Fonts {
    subsets: Vec<Subset>,
}

struct Subset {
    face: Arc<Typeface>,
    remapper: GlyphRemapper,
    /// By the glyph's number in the whole face.
    known: Vec<Option<Used>>,
    /// What each code stands for when text is copied.
    meanings: Vec<Codepoint>,
}

#[derive(Clone, Copy)]
pub struct Used {
    pub font: usize,
    pub code: u16,
    /// In ems, as the PDF will state it.
    pub width: f64,
}

impl Fonts {
    pub fn name(font: usize) -> String {
        format!("F{font}")
    }

    pub fn glyph(&mut self, shaped: &Shaped, glyph: &Glyph) -> Used {
        let face = &shaped.faces[glyph.face];
        let font = self.subsets.iter().position(|subset| Arc::ptr_eq(&subset.face, face)).unwrap_or_else(|| {
            self.subsets.push(Subset {
                face: Arc::clone(face),
                remapper: GlyphRemapper::new(),
                known: Vec::new(),
                meanings: Vec::new(),
            });
            self.subsets.len() - 1
        });
        let subset = &mut self.subsets[font];
        subset.known.resize(subset.known.len().max(usize::from(glyph.id) + 1), None);
        *subset.known[usize::from(glyph.id)].get_or_insert_with(|| {
            let code = subset.remapper.remap(glyph.id);
            // An invisible character may be drawn with the space's glyph, but must not rename it.
            let meaning = if face.is_space(glyph.id) { " " } else { &shaped.text[glyph.text.clone()] };
            subset.meanings.push(Codepoint::with_cid(code, 0.0, meaning.into()));
            // printpdf rounds widths down to thousandths.
            Used { font, code, width: (face.advance(glyph.id) * 1000.0 + 1e-6).floor() / 1000.0 }
        })
    }

    /// printpdf embeds the glyphs that it sees shown, so they are all shown on the first page,
    /// whose contents are replaced afterward.
    pub fn embed(&self, pdf: &mut PdfDocument) -> Result<(), String> {
        let mut showing = vec![Op::StartTextSection];
        for (font, subset) in self.subsets.iter().enumerate() {
            let failed = || format!("the font {} cannot be embedded", subset.face.name());
            let bytes = subsetter::subset(subset.face.bytes(), 0, &subset.remapper).map_err(|_| failed())?;
            let mut parsed = ParsedFont::from_bytes(&bytes, 0, &mut Vec::new()).ok_or_else(failed)?;
            parsed.font_name = Some(format!("{}+{}", subset_tag(&bytes), subset.face.name()));
            let id = FontId(Self::name(font));
            pdf.resources.fonts.map.insert(id.clone(), PdfFont::new(parsed));
            showing.push(Op::SetFont { font: PdfFontHandle::External(id), size: Pt(1.0) });
            showing.push(Op::ShowText { items: vec![TextItem::GlyphIds(subset.meanings.clone())] });
        }
        showing.push(Op::EndTextSection);
        pdf.pages.first_mut().ok_or("there are no pages")?.ops = showing;
        Ok(())
    }
}

/// Six capitals that tell one subset of a face from another, as when two PDFs are merged.
fn subset_tag(bytes: &[u8]) -> String {
    let mut sum = flate2::Crc::new();
    sum.update(bytes);
    (0..6).map(|place| char::from(b'A' + (sum.sum() / 26u32.pow(place) % 26) as u8)).collect()
}
