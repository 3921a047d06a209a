//! Typefaces, and the shaping of text into glyphs. Nothing else measures text.

mod file;
mod typeface;

use std::borrow::Cow;
use std::ops::Range;
use std::sync::{Arc, Mutex, PoisonError};

use foldhash::HashMap;
use unicode_normalization::char::is_combining_mark;

use crate::graphics::geom::{Affine, BezPath};
pub use typeface::Typeface;

pub const SOFT_HYPHEN: char = '\u{ad}';

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Weight {
    Regular,
    Bold,
    Black,
    Title,
    /// The title face in small capitals, where it has them.
    Masthead,
}

/// The first glyph of a cluster, such as a letter with its accents. Its lengths are in ems.
#[derive(Clone, Debug)]
pub struct Glyph {
    /// An index into `Shaped::faces`.
    pub face: usize,
    pub id: u16,
    pub advance: f64,
    pub offset: (f64, f64),
    /// The bytes of the whole cluster's text.
    pub text: Range<usize>,
    /// The cluster's other glyphs, from this one's origin. They are drawn as shapes, since a PDF
    /// reader takes a raised or overlapping glyph for the start of another word.
    pub attached: Option<Box<BezPath>>,
}

impl Glyph {
    /// Takes in the glyph that follows, unless that starts a cluster of its own.
    fn absorb(&mut self, next: &Glyph, text: &str, faces: &[Arc<Typeface>]) -> bool {
        if !text[next.text.clone()].chars().all(|c| !c.is_ascii() && (is_combining_mark(c) || is_joiner(c))) {
            return false;
        }
        let shift = (self.advance + next.offset.0 - self.offset.0, next.offset.1 - self.offset.1);
        if let Some(outline) = faces[next.face].outline(next.id).filter(|outline| !outline.is_empty()) {
            self.attached.get_or_insert_default().extend(Affine::translate(shift) * outline);
        }
        self.advance += next.advance;
        self.text.end = self.text.end.max(next.text.end);
        true
    }
}

#[derive(Debug)]
pub struct Shaped {
    pub text: String,
    pub faces: Arc<[Arc<Typeface>]>,
    pub glyphs: Vec<Glyph>,
}

/// The faces that a design supplies in place of the built-in ones.
#[derive(Clone, Default)]
pub struct OwnFaces {
    pub title: Option<Arc<Typeface>>,
    pub body: Option<Arc<Typeface>>,
    pub bold: Option<Arc<Typeface>>,
}

pub struct Fonts {
    pub has_own: bool,
    /// For each weight, the faces to try in turn. Every list has every face, so that a
    /// character that prints in one weight prints in all.
    stacks: [Arc<[Arc<Typeface>]>; 4],
    shaped: [Mutex<HashMap<String, Arc<Shaped>>>; 5],
}

impl Fonts {
    pub fn new(own: &OwnFaces) -> Fonts {
        let [regular, bold, black, slab] = Typeface::built_in().each_ref().map(Some);
        let (title, body, own_bold) = (own.title.as_ref(), own.body.as_ref(), own.bold.as_ref());
        let stack = |faces: [Option<&Arc<Typeface>>; 7]| faces.into_iter().flatten().cloned().collect();
        Fonts {
            has_own: title.or(body).or(own_bold).is_some(),
            stacks: [
                stack([body, regular, own_bold, bold, black, title, slab]),
                stack([own_bold, bold, black, body, regular, title, slab]),
                stack([own_bold, black, bold, body, regular, title, slab]),
                stack([title, slab, own_bold, black, bold, body, regular]),
            ],
            shaped: Default::default(),
        }
    }

    /// Makes the built-in faces read their tables of kerning, which is half the cost of shaping a page.
    pub fn warm_up() {
        let fonts = Fonts::new(&OwnFaces::default());
        for weight in [Weight::Regular, Weight::Bold, Weight::Title, Weight::Black, Weight::Masthead] {
            fonts.shape("Two players, 12 dice.", weight);
        }
    }

    fn stack(&self, weight: Weight) -> &Arc<[Arc<Typeface>]> {
        &self.stacks[(weight as usize).min(Weight::Title as usize)]
    }

    /// Every face, from the plainest.
    pub fn faces(&self) -> &[Arc<Typeface>] {
        self.stack(Weight::Regular)
    }

    /// The height of a capital letter, in ems.
    pub fn cap_height(&self, weight: Weight) -> f64 {
        self.stack(weight)[0].cap_height()
    }

    pub fn can_print(&self, c: char) -> bool {
        // The built-in faces have all of printable ASCII.
        matches!(c, ' '..='~' | '\n' | SOFT_HYPHEN)
            || is_joiner(c)
            || !c.is_control() && self.stacks[0].iter().any(|face| face.has(c))
    }

    pub fn shape(&self, text: &str, weight: Weight) -> Arc<Shaped> {
        let known = || self.shaped[weight as usize].lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(shaped) = known().get(text) {
            return Arc::clone(shaped);
        }
        let faces = Arc::clone(self.stack(weight));
        let mut glyphs = Vec::with_capacity(text.len());
        for (face, range) in split_by_face(text, &faces) {
            faces[face].shape(text, range, face, weight == Weight::Masthead, &mut glyphs);
        }
        glyphs.dedup_by(|next, first| first.absorb(next, text, &faces));
        let shaped = Arc::new(Shaped { text: text.into(), faces, glyphs });
        known().insert(text.into(), Arc::clone(&shaped));
        shaped
    }
}

/// The text as it reads on one line.
pub fn without_breaks(text: &str) -> Cow<'_, str> {
    if text.contains([SOFT_HYPHEN, '\n']) {
        text.replace(SOFT_HYPHEN, "").replace('\n', " ").into()
    } else {
        text.into()
    }
}

/// Invisible characters that steer shaping, and need no glyph of their own.
fn is_joiner(c: char) -> bool {
    matches!(c, '\u{200b}'..='\u{200d}' | '\u{2060}' | '\u{fe00}'..='\u{fe0f}')
}

/// Hebrew, Arabic and their neighbors, which a left-to-right typesetter would print backward.
pub fn is_right_to_left(c: char) -> bool {
    matches!(c, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
        || matches!(c, '\u{10800}'..='\u{10fff}' | '\u{1e800}'..='\u{1efff}')
}

fn split_by_face(text: &str, faces: &[Arc<Typeface>]) -> Vec<(usize, Range<usize>)> {
    let mut runs: Vec<(usize, Range<usize>)> = Vec::new();
    for (start, c) in text.char_indices() {
        let end = start + c.len_utf8();
        // An accent stays in its letter's face if it can, or it would not be positioned on it.
        let stays = |face: &usize| !c.is_ascii() && (is_joiner(c) || is_combining_mark(c) && faces[*face].has(c));
        let current = runs.last().map(|run| run.0);
        let face = current.filter(stays).or_else(|| faces.iter().position(|face| face.has(c))).unwrap_or(0);
        match runs.last_mut() {
            Some(run) if run.0 == face => run.1.end = end,
            _ => runs.push((face, start..end)),
        }
    }
    runs
}

#[cfg(test)]
mod tests {
    use super::*;

    fn width(fonts: &Fonts, text: &str, weight: Weight) -> f64 {
        fonts.shape(text, weight).glyphs.iter().map(|glyph| glyph.advance).sum()
    }

    #[test]
    fn pairs_are_kerned_in_both_families() {
        let fonts = Fonts::new(&OwnFaces::default());
        for weight in [Weight::Regular, Weight::Title] {
            let apart = width(&fonts, "A", weight) + width(&fonts, "V", weight);
            assert!(width(&fonts, "AV", weight) < apart - 0.02, "{weight:?}");
        }
    }

    #[test]
    fn a_letter_that_the_title_face_lacks_comes_from_another() {
        let fonts = Fonts::new(&OwnFaces::default());
        let shaped = fonts.shape("aɐa", Weight::Title);
        assert_eq!(shaped.glyphs.iter().map(|glyph| glyph.face).collect::<Vec<_>>(), [0, 1, 0]);
        assert!(shaped.glyphs.iter().all(|glyph| glyph.id != 0));
        assert!(fonts.can_print('ɐ') && !fonts.can_print('⚀') && !fonts.can_print('\u{7}'));
    }
}
