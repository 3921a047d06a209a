//! `build --press`. `.ci/check-output` measures the plates with Ghostscript.

use hayro::hayro_syntax::object::{Array, Dict, Name};

use super::{has_size, near};
use crate::project::{Project, Run, SHIPPED};
use crate::readers::{Pdf, Picture};

const DARK_PALETTE: &str = "[palette]\niron = \"#100028\"\ngreen = \"#00ff00\"\nblue = \"#000060\"\n";

#[test]
fn press_has_real_bleed_and_marks_outside_it() {
    let project = Project::with(SHIPPED);
    let pdf = project.pdf("--press --format pdf,png --dpi 80");
    let (trim, bleed) = (pdf.page_box(1, "TrimBox").unwrap(), pdf.page_box(1, "BleedBox").unwrap());
    assert!(near(trim[2] - trim[0], 279.4) && near(trim[3] - trim[1], 215.9));
    assert!((0..4).all(|edge| near((trim[edge] - bleed[edge]).abs(), 3.175)));
    assert_eq!(pdf.pages[1].slots(16.0).len(), project.pdf("").pages[1].slots(16.0).len());

    let picture = pdf.render(1, 254.0);
    let paper = picture.at(2, 2);
    let is_inked = |x: f64, y: f64| picture.at((10.0 * x) as usize, (10.0 * y) as usize) != paper;
    assert!(is_inked(bleed[0] + 0.2, 100.0) && !is_inked(bleed[0] - 0.3, 100.0), "the ground reaches the bleed's edge");
    assert!(is_inked(trim[0], bleed[1] - 3.0) && !is_inked(trim[0], bleed[1] - 0.4), "a mark stops short of the bleed");
    assert_eq!(Picture::from_png(&project.bytes("output/dice-works-2-workshop.png")).0.width, 900);
}

#[test]
fn without_marks_the_page_is_the_trim_and_the_bleed_and_may_be_upright() {
    let project = Project::with(SHIPPED);
    let pdf = project.pdf("--press --marks=false");
    assert!(has_size(&pdf.pages[1], (285.75, 222.25)));
    assert_eq!(pdf.page_box(1, "BleedBox"), pdf.page_box(1, "MediaBox"));

    let mat = project.pdf("--press --marks=false --upright --layout duplex --paper 10x16in --format pdf,png --dpi 40");
    assert!(mat.pages.iter().all(|page| has_size(page, (260.35, 412.75))));
    let picture = Picture::from_png(&project.bytes("output/dice-works-3-workshop.png")).0;
    assert_eq!((picture.width, picture.height()), (410, 650));
    let name_x = |page: usize, name: &str| mat.pages[page].runs.iter().find(|run| run.0 == name).unwrap().2.x;
    assert!(name_x(2, "Workshop") > 200.0 && name_x(3, "Factory") < 60.0, "the faces' tops share an edge of the mat");
}

#[test]
fn the_file_has_what_pdf_x_1a_requires_and_nothing_that_it_forbids() {
    let project = Project::with(&SHIPPED.replace("[game]", "[game]\nlogo = \"logo.png\""));
    let mut logo = Vec::new();
    let mut encoder = png::Encoder::new(&mut logo, 300, 300);
    encoder.set_color(png::ColorType::Rgba);
    let fading: Vec<u8> = (0..300 * 300).flat_map(|index| [250, 200, 30, (index % 300).min(255) as u8]).collect();
    encoder.write_header().unwrap().write_image_data(&fading).unwrap();
    project.write("logo.png", logo);
    let build = || {
        let run = Run::of(project.command("build design.toml --press").env("SOURCE_DATE_EPOCH", "1709210096"));
        assert!(run.err.contains("PDF/X-1a:2003"), "{run:?}");
        project.bytes("output/dice-works.pdf")
    };
    let bytes = build();
    assert!(bytes.starts_with(b"%PDF-1.4") && bytes == build());

    let pdf = Pdf::new(bytes);
    let written = pdf.dictionaries().concat().replace(' ', "");
    let required = ["/GTS_PDFXVersion(PDF/X-1a:2003)", "/Trapped/False", "/Title(", "/OPM1", "/DeviceCMYK"];
    let dates = ["/CreationDate(D:20240229123456Z)", "/ModDate(D:20240229123456Z)"];
    for entry in required.iter().chain(&dates) {
        assert!(written.contains(entry), "{entry}");
    }
    for entry in ["SMask", "DeviceRGB", "ICCBased", "/Group", "/Annots", "/OpenType", "/ObjStm", "/Duplex"] {
        assert!(!written.contains(entry), "{entry}");
    }
    let intent = pdf.catalog().get::<Array>("OutputIntents").unwrap().iter::<Dict>().next().unwrap();
    assert_eq!(intent.get::<Name>("S").unwrap().as_str(), "GTS_PDFX");
    assert!(intent.contains_key("OutputConditionIdentifier") && intent.contains_key("RegistryName"));
    assert!(!project.pdf("").dictionaries().concat().contains("GTS_PDFX"));
}

/// A run of text, as a press would print it.
#[derive(Debug)]
struct Printed {
    inks: [f64; 4],
    points: f64,
    overprints: bool,
}

/// Each run of text. On the way, it checks that every paint is CMYK and within the limit.
fn printed_text(pdf: &Pdf) -> Vec<Printed> {
    let instructions = pdf.instructions();
    let words: Vec<&str> = instructions.split_whitespace().collect();
    let number = |index: usize| words[index].parse::<f64>().unwrap();
    let (mut runs, mut saved, mut fill, mut points, mut overprints) = (Vec::new(), Vec::new(), [0.0; 4], 0.0, false);
    for (index, word) in words.iter().enumerate() {
        match *word {
            "rg" | "RG" | "g" | "G" => panic!("a paint is not CMYK"),
            "k" | "K" => {
                let inks: [f64; 4] = std::array::from_fn(|ink| number(index - 4 + ink));
                assert!(inks.iter().sum::<f64>() < 2.401, "{inks:?}");
                fill = if *word == "k" { inks } else { fill };
            }
            "q" => saved.push((fill, points)),
            "Q" => (fill, points) = saved.pop().unwrap(),
            "Tf" => points = number(index - 1),
            "gs" => overprints = words[index - 1] == "/Over",
            "ET" => runs.push(Printed { inks: fill, points, overprints }),
            _ => {}
        }
    }
    runs
}

#[test]
fn small_dark_text_is_black_alone_and_overprints_unless_that_would_pass_the_ink_limit() {
    let is_small_and_dark =
        |run: &Printed| run.points <= 12.0 && (run.inks[3] > 0.5 || run.inks.iter().sum::<f64>() > 1.2);
    let runs = printed_text(&Project::with(SHIPPED).pdf("--press --workers"));
    let dark: Vec<&Printed> = runs.iter().filter(|run| is_small_and_dark(run)).collect();
    assert!(dark.len() > 100);
    for run in dark {
        assert!(run.inks[..3] == [0.0; 3] && run.overprints, "{run:?}");
    }
    assert!(runs.iter().all(|run| !run.overprints || run.inks[..3] == [0.0; 3] && run.inks[3] > 0.0));

    // Black on this green would be 300%.
    let runs = printed_text(&Project::with(&format!("{SHIPPED}{DARK_PALETTE}")).pdf("--press"));
    assert!(runs.iter().any(|run| run.inks == [0.0, 0.0, 0.0, 1.0] && !run.overprints));
}
