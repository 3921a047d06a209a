//! What a designer uploads.

use std::io::{Cursor, Write};

use minijinja::{Value, context};
use zip::write::{SimpleFileOptions, ZipWriter};

use super::{Bundle, home_printing, stem};
use crate::art::Studio;
use crate::build::{self, OutputFile, slug};
use crate::design::{Design, PrintOptions};
use crate::geom::Paper;
use crate::pages::board;
use crate::pages::pitch::{cover, table};
use crate::theme::Ink;

pub struct Release {
    pub bundle: Bundle,
    /// Whether any board is too large for Letter or A4, and so comes in pieces.
    pub tiled: bool,
    zip_name: String,
}

impl Release {
    pub fn new(design: &Design) -> Result<Release, String> {
        let version = design.credits.version.trim_start_matches(['v', 'V']);
        let stem = format!("{}-{}", stem(design), slug(&format!("v{version}"), "v"));
        let mut bundle = Bundle::default();
        let (mut print_and_play, mut rules, mut tiled) = (Vec::new(), Vec::new(), false);
        let usual = [Paper::LETTER, Paper::A4];
        for paper in usual.into_iter().chain(design.print.paper.filter(|paper| !usual.contains(paper))) {
            for (ink, ink_name) in [(Ink::Color, "color"), (Ink::Low, "low-ink")] {
                let options = PrintOptions { ink, ..home_printing(paper) };
                let (document, problems) = build::print_and_play(design, &options);
                bundle.problems.extend(problems);
                tiled |= document.sheets.len() > 1 + design.game.sides().len();
                if ink == Ink::Color && usual.contains(&paper) {
                    rules.push(format!("{stem}-rules-{paper}.pdf"));
                    let first_page = document.sheets.iter().take(1).cloned().collect();
                    bundle
                        .documents
                        .push((rules[rules.len() - 1].clone(), build::document(design, &options, first_page)));
                }
                let name = format!("{stem}-{paper}-{ink_name}.pdf");
                print_and_play
                    .push(context! { name => name.as_str(), paper => paper.title(), low_ink => ink == Ink::Low });
                bundle.documents.push((name, document));
            }
        }

        let studio = Studio::new(design, Ink::Color);
        let mid_game = table::mid_game(&studio).ok_or("the board cannot be pictured")?;
        bundle.picture(format!("{stem}-cover.png"), &cover::page(&studio, &mid_game));
        for (number, side) in (1..).zip(design.game.sides()) {
            let board = board::portrait(&studio, side).ok_or("the board cannot be pictured")?;
            bundle.picture(
                format!("{stem}-board-{number}-{}.png", slug(side.name(), "side")),
                &table::on_paper(&board.page, |_| ()),
            );
        }
        let zip_name = format!("{stem}.zip");
        let files = context! { print_and_play => Value::from(print_and_play), rules => Value::from(rules), tiled, zip => zip_name.as_str() };
        for (phrase, name) in
            [(&design.templates.printing_note, "printing"), (&design.templates.upload_text, "upload-text")]
        {
            match studio.prose.fill_file(phrase, context! { files => files.clone() }) {
                Ok(text) => bundle.texts.push(OutputFile::new(format!("{stem}-{name}.txt"), text)),
                Err(problem) => bundle.problems.push(problem),
            }
        }
        bundle.problems.extend(studio.into_problems());
        Ok(Release { bundle, tiled, zip_name })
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
