//! Reads a design's own palette, fonts and pictures.

use std::collections::HashMap;
use std::sync::Arc;

use super::color_code::{code_for, color_code};
use super::conform::Node;
use super::picture;
use super::reader::Reader;
use crate::design::problem::{Code, Place};
use crate::design::rules::MAX_SIDES;
use crate::design::{Emblem, Illustration, Named, Ornament, OwnArt, OwnPicture};
use crate::game::{ByColor, Color};
use crate::graphics::font::{OwnFaces, Typeface};
use crate::graphics::scene::Paint;
use crate::graphics::theme::{Palette, vision};
use crate::wording::excerpt;

/// The weights that variable fonts are set to.
const REGULAR: u16 = 400;
const BOLD: u16 = 700;
/// What WCAG asks of small text.
const LEAST_CONTRAST: f64 = 4.5;

pub fn faces(table: &Node, reader: &mut Reader) -> OwnFaces {
    for key in ["title", "bold", "body"] {
        reader.mark(Place::Font, table.get(key));
    }
    let mut face = |key, weight| face(table.get(key), weight, reader).map(Arc::new);
    OwnFaces { title: face("title", BOLD), body: face("body", REGULAR), bold: face("bold", BOLD) }
}

fn face(node: &Node, weight: u16, reader: &mut Reader) -> Option<Typeface> {
    let face = Typeface::from_file(reader.whole_asset(node)?, weight)
        .map_err(|error| reader.refuse_asset(node, &error, "use a whole .ttf or .otf file"))
        .ok()?;
    let name = excerpt(node.text()?);
    if let Some(restriction) = face.restriction() {
        let message = format!("\"{name}\" says that it {restriction}, and each PDF embeds the letters that it uses");
        reader.report(Code::FontLicense, node, message, "use another font, unless your license for this one allows it");
    }
    if face.is_stuck_at_default(weight) {
        let message =
            format!("\"{name}\" is a variable font whose weights cannot be read, so it prints at its default");
        reader.report(Code::FontWeight, node, message, "use the family's static font of the weight that you want");
    }
    Some(face)
}

pub fn art(table: &Node, reader: &mut Reader) -> OwnArt {
    let mut own = |node: &Node| picture::load(node, reader);
    let ornament = match table.get("ornament") {
        node if node.text().is_some_and(|text| text.trim().eq_ignore_ascii_case("none")) => Ornament::None,
        node => own(node).map_or(Ornament::BuiltIn, Ornament::Own),
    };
    OwnArt {
        ornament,
        worker: own(table.get("worker")),
        medal: own(table.get("medal")),
        background: own(table.get("background")),
        cover: own(table.get("cover")),
        symbols: ByColor::from_fn(|color| own(table.get("symbols").get(color.name()))),
    }
}

pub fn illustrations(sides: &Node, reader: &mut Reader) -> HashMap<(usize, usize), Illustration> {
    let mut illustrations = HashMap::new();
    let mut pictures: HashMap<&str, OwnPicture> = HashMap::new();
    for (side, table) in sides.items().iter().take(MAX_SIDES).enumerate() {
        for (track, table) in table.get("track").items().iter().take(Color::ALL.len()).enumerate() {
            let (emblem, file) = (table.get("emblem"), table.get("picture"));
            if !emblem.is_absent() && !file.is_absent() {
                reader.report(
                    Code::BadValue,
                    emblem,
                    "this track has both an emblem and a picture",
                    "remove one of them",
                );
            }
            // A file that several tracks share is decoded and embedded once.
            let known = file
                .text()
                .and_then(|name| Some(OwnPicture { span: file.span.clone()?, ..pictures.get(name)?.clone() }));
            let picture = known.or_else(|| picture::load(file, reader));
            pictures.extend(file.text().zip(picture.clone()));
            let emblem = emblem.text().and_then(|name| Emblem::from_name(name).ok());
            let chosen = picture.map(Illustration::Picture).or(emblem.map(Illustration::Emblem));
            illustrations.extend(chosen.map(|chosen| ((side, track), chosen)));
        }
    }
    illustrations
}

pub fn palette(table: &Node, reader: &mut Reader) -> Palette {
    let built_in = Palette::default();
    // A color that is only restated keeps the inks that were chosen for it.
    let mut own =
        |key, built_in: Paint| paint(table.get(key), reader).filter(|own| own.rgb != built_in.rgb).unwrap_or(built_in);
    let palette = Palette {
        iron: own("iron", built_in.iron),
        brass: own("brass", built_in.brass),
        gold: own("gold", built_in.gold),
        cream: own("cream", built_in.cream),
        dice: ByColor::from_fn(|color| own(color.name(), built_in.dice[color])),
    };
    if palette != built_in {
        check_contrast(&palette, table, reader);
        check_dice(&palette, table, reader);
    }
    palette
}

fn paint(node: &Node, reader: &mut Reader) -> Option<Paint> {
    let text = node.text()?;
    if color_code(text).is_none() {
        let code = code_for(text).unwrap_or("#c8372d".into());
        let message = format!("\"{}\" is not a color code", excerpt(text));
        reader.report(Code::BadValue, node, message, format!("write # and six hex digits, as in \"{code}\""));
    }
    color_code(text).map(Paint::from_rgb)
}

/// Of two keys that clash, the one that the design sets.
fn changed<'a>(table: &'a Node, keys: [&str; 2]) -> &'a Node {
    if table.get(keys[0]).is_absent() { table.get(keys[1]) } else { table.get(keys[0]) }
}

fn check_contrast(palette: &Palette, table: &Node, reader: &mut Reader) {
    let text = [
        (["iron", "white paper"], palette.iron, Paint::WHITE),
        (["gold", "iron"], palette.gold, palette.iron),
        (["cream", "iron"], palette.cream, palette.iron),
    ];
    for (names, one, other) in text {
        let ratio = vision::contrast(one, other);
        if ratio < LEAST_CONTRAST {
            let message =
                format!("{} against {} will be hard to read: the contrast is {ratio:.1} to 1", names[0], names[1]);
            reader.report(
                Code::PoorContrast,
                changed(table, names),
                message,
                format!("make one lighter or darker, to reach {LEAST_CONTRAST} to 1"),
            );
        }
    }
}

fn check_dice(palette: &Palette, table: &Node, reader: &mut Reader) {
    for (index, one) in Color::ALL.into_iter().enumerate() {
        for &other in &Color::ALL[..index] {
            if let Some(viewer) = vision::confused_by(palette.dice[one], palette.dice[other]) {
                let message = format!("{viewer} would confuse this palette's {other} and {one}");
                let help = "real dice carry no symbols, so use dice of which one is much lighter or darker, and set that color here";
                reader.report(Code::ConfusableColors, changed(table, [one.name(), other.name()]), message, help);
            }
        }
    }
}
