//! SVG files. Flat shapes stay vectors; a drawing with gradients or effects becomes pixels.
//!
//! usvg reads SVG 1.1, and passes over what it does not know in silence. So `simplify` first
//! rewrites a file in those terms, and notes whatever is lost.

mod color;
mod css;
mod encoding;
mod inner;
mod nesting;
mod shapes;
mod simplify;
mod style;
mod text;

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{self, ImageHrefResolver, Tree};

use super::{DEEPEST, Difference, Differences, MOST_NODES, PictureError, extent};
use crate::graphics::font::Fonts;
use crate::graphics::geom::Affine;
use crate::graphics::scene::{Picture, Raster, Redraw};
use text::Faces;

/// On the longer side: 60 cm at 300 dpi.
const MOST_PIXELS: u32 = 7200;

/// What reading an SVG needs, at any depth of one inside another.
#[derive(Clone, Copy)]
struct Context<'a> {
    faces: &'a Faces,
    differences: &'a Differences,
    /// How many pixels the longer side will have, if it becomes pixels.
    pixels: u32,
    depth: u32,
}

pub fn picture(bytes: &[u8], fonts: &Fonts, differences: &Differences) -> Result<Picture, PictureError> {
    let faces = Faces::new(fonts);
    let tree = tree(bytes, Context { faces: &faces, differences, pixels: Picture::USUAL_PIXELS, depth: 0 })?;
    if !tree.root().has_children() {
        return Err(differences.list().into_iter().next().map_or(PictureError::Blank, PictureError::AllLeftOut));
    }
    let size = extent(tree.size().width().into(), tree.size().height().into());
    if let Some(art) = shapes::flat_art(&tree, size) {
        if art.bounds.is_zero_area() {
            differences.note(Difference::Invisible);
        }
        return Ok(Picture::of_shapes(art, size));
    }
    let usual = rasterize(&tree, Picture::USUAL_PIXELS).ok_or(PictureError::Blank)?;
    if usual.pixels.iter().all(|pixel| pixel[3] == 0) {
        differences.note(Difference::Invisible);
    }
    let bytes = bytes.to_vec();
    let redraw: Redraw = Box::new(move |pixels| {
        let pixels = pixels.min(MOST_PIXELS);
        let context = Context { faces: &faces, differences: &Differences::default(), pixels, depth: 0 };
        rasterize(&self::tree(&bytes, context).ok()?, pixels)
    });
    Ok(Picture::of_pixels(usual, Some(redraw), Affine::IDENTITY, size))
}

fn tree(bytes: &[u8], context: Context) -> Result<Tree, PictureError> {
    // A drawing inside another is read on top of the outer one's stack.
    let deepest = DEEPEST >> context.depth;
    let plain = simplify::simplify(&encoding::text(bytes)?, deepest, context.differences)?;
    let plain = usvg::roxmltree::Document::parse(&plain)?;
    nesting::check(&plain, deepest)?;
    // usvg's own resolver would read files from the disk.
    let image_href = ImageHrefResolver {
        resolve_data: Box::new(move |_, bytes, _, _| inner::picture(bytes, context)),
        resolve_string: Box::new(|_, _, _| None),
    };
    let resolvers = usvg::Resolvers { image_href, font: context.faces };
    let options = usvg::Options { font_size: text::BROWSER_FONT_SIZE, ..usvg::Options::default() };
    let tree = Tree::from_xmltree(&plain, &options, &resolvers).map_err(|error| match error {
        usvg::Error::ParsingFailed(error) => error.into(),
        usvg::Error::ElementsLimitReached => PictureError::TooManyParts,
        error => PictureError::BadSvg(error.into()),
    })?;
    context.faces.note_substitutes(&tree, context.differences);
    Ok(tree)
}

impl From<usvg::roxmltree::Error> for PictureError {
    fn from(error: usvg::roxmltree::Error) -> PictureError {
        match error {
            usvg::roxmltree::Error::NodesLimitReached => PictureError::TooManyParts,
            error => PictureError::BadSvg(error.into()),
        }
    }
}

fn rasterize(tree: &Tree, longer_side: u32) -> Option<Raster> {
    let size = tree.size();
    let scale = longer_side as f32 / size.width().max(size.height());
    let [width, height] = [size.width(), size.height()].map(|side| (side * scale).round().max(1.0));
    let mut pixmap = Pixmap::new(width as u32, height as u32)?;
    resvg::render(tree, Transform::from_scale(width / size.width(), height / size.height()), &mut pixmap.as_mut());
    let pixels = pixmap.pixels().iter().map(|pixel| pixel.demultiply());
    let pixels = pixels.map(|pixel| [pixel.red(), pixel.green(), pixel.blue(), pixel.alpha()]);
    Some(Raster::new(pixmap.width(), pixmap.height(), pixels.collect()))
}
