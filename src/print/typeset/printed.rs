//! Finds the texts on a finished page, so that they can be clicked.

use crate::design::Origin;
use crate::graphics::geom::Rect;
use crate::graphics::scene::Art;

pub struct PrintedText {
    pub origin: Origin,
    pub rect: Rect,
}

/// One for each place where a text is printed, in the order of painting.
pub fn printed_texts(art: &Art) -> Vec<PrintedText> {
    let mut texts: Vec<PrintedText> = Vec::new();
    for (line, origin) in art.tagged::<Origin>() {
        match texts.last_mut() {
            Some(text) if text.origin == *origin && text.rect.inset(0.1).overlaps(line) => {
                text.rect = text.rect.union(line)
            }
            _ => texts.push(PrintedText { origin: origin.clone(), rect: line }),
        }
    }
    texts
}
