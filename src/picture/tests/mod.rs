#[path = "../../../tests/cli/pictures/made.rs"]
pub mod made;
mod raster;
mod svg;

use std::sync::Arc;

use super::{Difference, Differences, PictureError};
use crate::graphics::font::{Fonts, OwnFaces};
use crate::graphics::scene::{Art, Image, Node, Paint, Picture, Printing, Sheet};

fn try_read(bytes: impl Into<Vec<u8>>) -> Result<(Picture, Vec<Difference>), PictureError> {
    let differences = Differences::default();
    let picture = super::read(bytes.into(), &Fonts::new(&OwnFaces::default()), &differences)?;
    Ok((picture, differences.list()))
}

/// A picture that gets no warning.
#[track_caller]
fn read(bytes: impl Into<Vec<u8>>) -> Picture {
    let (picture, differences) = try_read(bytes).unwrap();
    assert_eq!(differences, []);
    picture
}

fn refusal(bytes: impl Into<Vec<u8>>) -> String {
    try_read(bytes).err().expect("it is refused").to_string()
}

fn printed(picture: &Picture, width: f64) -> Arc<Art> {
    picture.art(Printing { width, gray: false, wash: None, ground: Paint::WHITE })
}

fn image(art: &Art) -> Option<Arc<Image>> {
    art.nodes.iter().find_map(|node| match node {
        Node::Image(image) => Some(Arc::clone(image)),
        Node::Group { art, .. } => image(art),
        _ => None,
    })
}

/// The colors at the middle of each quarter, in reading order, as resvg draws our SVG of it on white.
fn quarters(picture: &Picture) -> [[u8; 3]; 4] {
    use resvg::{tiny_skia, usvg};
    let sheet = Sheet { title: String::new(), size: picture.size, art: printed(picture, 10.0), cut: None };
    let tree = usvg::Tree::from_data(&crate::print::export::svg::svg(&sheet), &Default::default(), &Default::default())
        .unwrap();
    let mut pixmap = tiny_skia::Pixmap::new(20, 20).unwrap();
    let scale = tiny_skia::Transform::from_scale(20.0 / tree.size().width(), 20.0 / tree.size().height());
    resvg::render(&tree, scale, &mut pixmap.as_mut());
    [(5, 5), (15, 5), (5, 15), (15, 15)]
        .map(|(x, y)| pixmap.pixel(x, y).unwrap())
        .map(|it| [it.red(), it.green(), it.blue()])
}

#[track_caller]
fn assert_near<const N: usize>(found: [[u8; 3]; N], expected: [[u8; 3]; N], what: &str) {
    let is_near =
        found.as_flattened().iter().zip(expected.as_flattened()).all(|(one, other)| one.abs_diff(*other) <= 3);
    assert!(is_near, "{what}: {found:?}, not {expected:?}");
}
