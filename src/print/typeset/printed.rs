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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::design::load::Loaded;
    use crate::design::prose::retyping::wordings;
    use crate::graphics::scene::Node;
    use crate::print::{build, bundle};

    #[test]
    fn every_printed_word_can_be_traced() {
        let loaded = Loaded::built_in();
        let (design, job) = (loaded.sound().unwrap(), build::prepare(&loaded, &Default::default()).0.unwrap());
        let (ids, pitch) = (
            Vec::from_iter(wordings(design).into_iter().map(|wording| wording.id)),
            bundle::preview(design, &Default::default()).0,
        );
        for art in job.document.sheets.iter().map(|sheet| &sheet.art).chain(pitch.iter().map(|page| &page.art)) {
            let texts = printed_texts(art);
            assert!(
                texts.iter().all(|text| !matches!(&text.origin, Origin::Phrase(id) if !ids.contains(&id.to_string())))
            );
            for leaf in art.leaves() {
                let Node::Text(run) = leaf.node else { continue };
                let at = leaf.transform * (run.origin + (0.1 * run.em, -0.3 * run.em));
                let is_traced = texts.iter().any(|text| text.rect.contains(at));
                assert!(is_traced || !run.text().contains(char::is_alphabetic), "{}", run.text());
            }
        }
        let on_rules = printed_texts(&job.document.sheets[0].art);
        let places = |id: &str| on_rules.iter().filter(|text| text.origin == Origin::Phrase(id.into())).count();
        assert_eq!([places("rules:3"), places("words:figure.supply"), places("words:board.start")], [1, 3, 1]);
    }
}
