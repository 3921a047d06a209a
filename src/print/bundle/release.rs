//! What a designer uploads.

use std::io::{Cursor, Write};

use minijinja::{Value, context};
use zip::write::{SimpleFileOptions, ZipWriter};

use super::{Bundle, home_printing};
use crate::design::problem::Problem;
use crate::design::{Design, Paper, PrintOptions};
use crate::graphics::theme::Ink;
use crate::print::art::Painter;
use crate::print::build::{self, OutputFile, slug};
use crate::print::pages::board;
use crate::print::pages::pitch::{cover, table};

pub struct Release {
    pub bundle: Bundle,
    /// Whether any board is too large for Letter or A4, and so comes in pieces.
    pub tiled: bool,
    /// The usual papers that the design cannot be printed on, even in pieces.
    pub left_out: Vec<Paper>,
    zip_name: String,
}

impl Release {
    pub fn new(design: &Design) -> Result<Release, String> {
        let version = design.credits.version.trim_start_matches(['v', 'V']);
        let stem = format!("{}-{}", build::stem(design), slug(&format!("v{version}"), "v"));
        let mut bundle = Bundle::default();
        let (mut print_and_play, mut papers, mut rules) = (Vec::new(), Vec::new(), Vec::new());
        let (mut tiled, mut left_out) = (false, Vec::new());
        let (usual, own) = ([Paper::LETTER, Paper::A4], design.print.paper.unwrap_or(Paper::LETTER));
        for paper in usual.into_iter().chain(Some(own).filter(|own| !usual.contains(own))) {
            let inks = [(Ink::Color, "color"), (Ink::Low, "low-ink")];
            let files =
                inks.map(|(ink, _)| build::print_and_play(design, &PrintOptions { ink, ..home_printing(paper) }));
            if paper != own && files.iter().flat_map(|(_, problems)| problems).any(Problem::is_error) {
                left_out.push(paper);
                continue;
            }
            // On small paper the rules come in tiles, which are no use alone.
            if !paper.is_small() {
                let name = format!("{stem}-rules-{paper}.pdf");
                let first_page = files[0].0.sheets.iter().take(1).cloned().collect();
                bundle.documents.push((name.clone(), build::document(design, &home_printing(paper), first_page)));
                rules.push(name);
            }
            papers.push(paper.title());
            for ((ink, ink_name), (document, problems)) in inks.into_iter().zip(files) {
                let name = format!("{stem}-{paper}-{ink_name}.pdf");
                tiled |= document.sheets.len() > 1 + design.game.sides().len();
                print_and_play
                    .push(context! { name => name.as_str(), paper => paper.title(), low_ink => ink == Ink::Low });
                bundle.documents.push((name, document));
                bundle.problems.extend(problems);
            }
        }

        let painter = Painter::new(design, Ink::Color);
        let mid_game = table::mid_game(&painter).ok_or("the board cannot be pictured")?;
        bundle.picture(format!("{stem}-cover.png"), &cover::page(&painter, &mid_game));
        for (number, side) in (1..).zip(design.game.sides()) {
            let board = board::portrait(&painter, side).ok_or("the board cannot be pictured")?;
            bundle.picture(
                format!("{stem}-board-{number}-{}.png", slug(side.name(), "side")),
                &table::on_paper(&board.page, |_| ()),
            );
        }
        let zip_name = format!("{stem}.zip");
        let files = context! { print_and_play => Value::from(print_and_play), papers => Value::from(papers), rules => Value::from(rules), tiled, zip => zip_name.as_str() };
        for (phrase, name) in
            [(&design.templates.printing_note, "printing"), (&design.templates.upload_text, "upload-text")]
        {
            match painter.prose.fill_file(phrase, context! { files => files.clone() }) {
                Ok(text) => bundle.texts.push(OutputFile::new(format!("{stem}-{name}.txt"), text)),
                Err(problem) => bundle.problems.push(problem),
            }
        }
        bundle.problems.extend(painter.into_problems());
        Ok(Release { bundle, tiled, left_out, zip_name })
    }

    /// The zip is made from these files and not from the folder, so nothing stale gets into it.
    pub fn files(&self) -> Result<Vec<OutputFile>, String> {
        let mut files = self.bundle.files()?;
        files.push(OutputFile::new(&self.zip_name, zip(&files).map_err(|error| error.to_string())?));
        Ok(files)
    }
}

fn zip(files: &[OutputFile]) -> zip::result::ZipResult<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    // A fixed date and mode keep the bytes the same on every run.
    let options = SimpleFileOptions::default().last_modified_time(zip::DateTime::default()).unix_permissions(0o644);
    for file in files {
        archive.start_file(&file.name, options.compression_method(zip::CompressionMethod::Deflated))?;
        archive.write_all(&file.bytes)?;
    }
    Ok(archive.finish()?.into_inner())
}
