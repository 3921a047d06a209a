//! Pages beside pictures of how they should look, which catch what no assertion thought of.
//!
//! After changing the art on purpose, run `DICEWORKS_REDRAW=1 cargo test --test cli reference`,
//! and look at the new pictures in `tests/fixtures/reference` before you commit them.

use std::fs;

use crate::project::{Project, SMALL, in_repository};
use crate::readers::Picture;

pub const VARIANTS: &str = include_str!("../fixtures/reference/variants.toml");
const DPI: f32 = 48.0;
/// Of 255. It allows for another way of smoothing edges, but not for a missing pip.
const TOLERANCE: u32 = 10;

fn render(design: &str, flags: &str, title: &str) -> Picture {
    let pdf = Project::with(design).pdf(flags);
    pdf.render(pdf.bookmarks().iter().position(|bookmark| bookmark == title).unwrap(), DPI)
}

fn to_png(picture: &Picture) -> Vec<u8> {
    let (mut bytes, per_meter) = (Vec::new(), (DPI / 0.0254) as u32);
    let mut encoder = png::Encoder::new(&mut bytes, picture.width as u32, picture.height() as u32);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_compression(png::Compression::High);
    encoder.set_pixel_dims(Some(png::PixelDimensions { xppu: per_meter, yppu: per_meter, unit: png::Unit::Meter }));
    // Sixteen levels a channel are enough to compare, and halve the file.
    let samples: Vec<u8> = picture.pixels.iter().flatten().map(|&sample| sample.saturating_add(8) / 17 * 17).collect();
    encoder.write_header().unwrap().write_image_data(&samples).unwrap();
    bytes
}

#[test]
fn pages_look_like_their_reference_pictures() {
    for (name, design, flags, title) in [
        ("small-low-ink", SMALL, "--ink low", "Shed"),
        ("variants", VARIANTS, "", "Laboratory"),
        ("variants-mono", VARIANTS, "--ink mono", "Laboratory"),
        ("workers", SMALL, "--workers", "Workers to cut out"),
    ] {
        let (page, path) =
            (render(design, flags, title), in_repository(&format!("tests/fixtures/reference/{name}.png")));
        if std::env::var_os("DICEWORKS_REDRAW").is_some() {
            fs::write(&path, to_png(&page)).unwrap();
        }
        let difference = page.worst_difference(&Picture::from_png(&fs::read(&path).unwrap()).0);
        assert!(difference <= TOLERANCE, "{name}.png differs by {difference}; {} says how to redraw it", file!());
    }
}

#[test]
fn one_pip_is_more_than_the_tolerance() {
    let [two, three] = [SMALL, &SMALL.replace("G2 G3", "G3 G3")].map(|design| render(design, "--ink low", "Shed"));
    assert!(two.worst_difference(&three) > 2 * TOLERANCE);
}
