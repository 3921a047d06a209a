//! A release's note on printing, and its text for the upload form.

use minijinja::{Value, context};

use super::release;
use crate::design::problem::{Code, Problem};
use crate::design::prose::Prose;
use crate::design::{Design, Paper, Phrase};
use crate::graphics::theme::Ink;
use crate::print::build::OutputFile;

/// What the texts may say of a release's files.
#[derive(Default)]
pub struct Contents {
    pub print_and_play: Vec<Listing>,
    pub rules: Vec<String>,
    pub workers: Vec<String>,
    pub zip: String,
}

/// One print-and-play file.
pub struct Listing {
    pub name: String,
    pub paper: Paper,
    pub ink: Ink,
    pub pages: usize,
    pub rules_pages: usize,
    /// Whether a board is in pieces.
    pub tiled: bool,
}

impl Contents {
    /// The note on printing and the uploader's text, each if it can be filled in, and their problems.
    pub fn texts(&self, design: &Design, stem: &str) -> ([Option<OutputFile>; 2], Vec<Problem>) {
        let (prose, files, mut problems) = (Prose::new(design), self.facts(), Vec::new());
        let texts = templates(design).map(|(phrase, name)| {
            let text = prose.fill_file(phrase, context! { files => files.clone() });
            Some(OutputFile::new(format!("{stem}-{name}.txt"), text.map_err(|problem| problems.push(problem)).ok()?))
        });
        problems.extend(prose.warnings());
        (texts, problems)
    }

    fn facts(&self) -> Value {
        let file = |file: &Listing| {
            let Listing { name, paper, ink, pages, rules_pages, tiled } = file;
            context! {
                name => name.as_str(), paper => paper.title(), low_ink => *ink != Ink::Color, black_and_white => *ink == Ink::Mono,
                pages => *pages, rules_pages => *rules_pages, tiled => *tiled,
            }
        };
        let mut papers: Vec<String> = self.print_and_play.iter().map(|file| file.paper.title()).collect();
        papers.dedup();
        context! {
            print_and_play => self.print_and_play.iter().map(file).collect::<Value>(),
            papers => Value::from(papers),
            rules => Value::from(self.rules.clone()),
            workers => Value::from(self.workers.clone()),
            tiled => self.print_and_play.iter().any(|file| file.tiled || file.rules_pages > 1),
            zip => self.zip.as_str(),
        }
    }
}

fn templates(design: &Design) -> [(&Phrase, &str); 2] {
    [(&design.templates.printing_note, "printing"), (&design.templates.upload_text, "upload-text")]
}

/// Fills the design's own texts for the files that a release would have, without laying them out.
pub fn problems_in_own_texts(design: &Design) -> Vec<Problem> {
    if templates(design).iter().all(|(phrase, _)| phrase.span.source.built_in) {
        return Vec::new();
    }
    let (_, mut problems) = release::expected_contents(design).texts(design, "");
    problems.retain(|problem| problem.code == Code::Template);
    problems
}
