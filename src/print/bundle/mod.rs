//! The sets of files that `release` and `pitch` write.

pub mod pitch;
pub mod release;

use crate::design::problem::{Code, Problem};
use crate::design::{Design, Paper, Phrase, PrintOptions};
use crate::graphics::scene::{Document, Sheet};
use crate::print::build::OutputFile;
use crate::print::export;
use crate::print::pages::Page;

/// Sharp on a screen, and light enough for e-mail.
const PICTURE_DPI: u32 = 200;

/// Named documents and pictures, checked but not yet exported.
#[derive(Default)]
pub struct Bundle {
    documents: Vec<(String, Document)>,
    pictures: Vec<(String, Sheet)>,
    texts: Vec<OutputFile>,
    pub problems: Vec<Problem>,
}

impl Bundle {
    fn picture(&mut self, name: String, page: &Page) {
        self.pictures
            .push((name, Sheet { title: page.title.clone(), size: page.size, art: page.art.clone(), cut: None }));
    }

    pub fn files(&self) -> Result<Vec<OutputFile>, String> {
        let mut files = Vec::new();
        for (name, document) in &self.documents {
            files.push(OutputFile::new(name, export::pdf::pdf(document)?));
        }
        let (names, sheets): (Vec<String>, Vec<Sheet>) = self.pictures.iter().cloned().unzip();
        // A picture of a very large board is still for a screen.
        let dpi = |sheet: &Sheet| {
            PICTURE_DPI.min((4000.0 * crate::graphics::geom::INCH / sheet.size.max_side()).ceil() as u32)
        };
        let pictures = crate::print::build::export_each(&sheets, |sheet| {
            export::png::png(sheet, dpi(sheet), export::png::Effort::Small)
        })?;
        files.extend(names.into_iter().zip(pictures).map(|(name, bytes)| OutputFile { name, bytes }));
        files.extend(self.texts.iter().cloned());
        Ok(files)
    }
}

/// What `pitch` and `release` would find wrong with a design's own copy and templates.
pub fn problems_in_own_words(design: &Design) -> Vec<Problem> {
    let (pitch, templates) = (&design.pitch, &design.templates);
    let lists = [&pitch.points, &pitch.contact, &pitch.playtests];
    let has_copy = pitch.hook.is_some() || pitch.overview.is_some() || lists.iter().any(|list| !list.is_empty());
    let is_own = |phrase: &Phrase| !phrase.span.source.built_in;
    let mut problems = Vec::new();
    if has_copy || templates.sell_sheet.iter().map(|block| &block.phrase).chain(templates.words.values()).any(is_own) {
        problems.extend(pitch::problems(design));
    }
    if is_own(&templates.printing_note) || is_own(&templates.upload_text) {
        problems.extend(
            release::Release::new(design)
                .into_iter()
                .flat_map(|release| release.bundle.problems)
                .filter(|problem| problem.code == Code::Template),
        );
    }
    problems.retain(Problem::is_error);
    problems
}

/// Plain pages on `paper`. A board that was designed for larger paper comes in tiles.
fn home_printing(paper: Paper) -> PrintOptions {
    PrintOptions { paper, tile: true, ..PrintOptions::default() }
}
