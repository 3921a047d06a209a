//! `[art]`: a design's own drawings in place of ours.

use crate::pictures::made::{self, LEFT, Notes, RIGHT, svg};
use crate::project::{Project, SHIPPED, SMALL};
use crate::readers::{Pdf, Picture};

/// Two rings, so that it keeps its colors and has no straight line.
fn rings(inner: &str) -> String {
    svg(&format!("<circle cx='5' cy='5' r='5' fill='#777'/><circle cx='5' cy='5' r='4' fill='{inner}'/>"))
}

fn with_art(design: &str, keys: &str, files: &[(&str, &[u8])]) -> Project {
    let project = Project::with(&format!("{design}\n[art]\n{keys}\n"));
    files.iter().for_each(|(name, bytes)| project.write(name, bytes));
    project
}

/// Nothing else that we draw has so many corners in a row.
fn has_gear(pdf: &Pdf) -> bool {
    let instructions = pdf.instructions();
    let operators: String = instructions.split_whitespace().filter(|word| word.parse::<f64>().is_err()).collect();
    operators.contains(&"l".repeat(27))
}

fn count(picture: &Picture, color: [u8; 3]) -> usize {
    picture.pixels.iter().filter(|&&pixel| pixel == color).count()
}

#[test]
fn no_gear_remains_on_any_page_with_another_ornament_or_none() {
    const EVERY_PAGE: &str = "--layout duplex --workers --calibration";
    assert!(has_gear(&Project::with(SMALL).pdf(EVERY_PAGE)));
    for ornament in ["none", "rings.svg"] {
        let keys = format!("ornament = '{ornament}'");
        for design in [SMALL, SHIPPED] {
            assert!(!has_gear(&with_art(design, &keys, &[("rings.svg", rings("#f0f").as_bytes())]).pdf(EVERY_PAGE)));
        }
    }
    let project = with_art(SMALL, "ornament = 'none'", &[]);
    project.succeed("pitch design.toml");
    assert!(!has_gear(&Pdf::new(project.bytes("output/cafe-works-pitch-packet.pdf"))));
}

#[test]
fn the_worker_the_medal_and_the_symbols_are_the_designs_own() {
    let [worker, medal, symbol] = ["#ff00ff", "#00ffff", "#ff8800"].map(rings);
    let files = [("w.svg", worker.as_bytes()), ("m.svg", medal.as_bytes()), ("s.svg", symbol.as_bytes())];
    let pdf =
        with_art(SMALL, "worker = 'w.svg'\nmedal = 'm.svg'\nsymbols = { red = 's.svg' }", &files).pdf("--workers");
    let shown = |page| {
        let picture = pdf.render(page, 60.0);
        [[0xff, 0, 0xff], [0, 0xff, 0xff], [0xff, 0x88, 0]].map(|color| count(&picture, color) > 10)
    };
    // A board has only the ghost of a worker.
    assert_eq!([shown(1), shown(2)], [[false, true, true], [true, false, true]]);
    assert!(shown(0)[0]);
}

#[test]
fn a_symbol_in_one_ink_takes_the_color_of_its_place() {
    let disc = svg("<circle cx='5' cy='5' r='5' fill='#ff00ff'/>");
    let pdf = with_art(SMALL, "symbols = { red = 's.svg' }", &[("s.svg", disc.as_bytes())]).pdf("");
    let (picture, slots) = (pdf.render(1, 50.8), pdf.pages[1].slots(16.0));
    let first = slots.iter().min_by_key(|slot| (-slot.y0 as i32, slot.x0 as i32)).unwrap();
    // Our flame leaves this corner white.
    let corner = first.center() + (2.4, -2.4);
    assert_eq!(picture.at((2.0 * corner.x) as usize, (2.0 * corner.y) as usize), [0xc8, 0x37, 0x2d]);
    assert_eq!(count(&picture, [0xff, 0, 0xff]), 0);
}

#[test]
fn nothing_to_read_lies_on_a_background_and_low_ink_has_none() {
    const GROUND: [u8; 3] = [0xff, 0, 0xff];
    let flood = svg("<rect width='10' height='10' fill='#ff00ff'/>");
    let project = with_art(crate::reference::VARIANTS, "background = 'b.svg'", &[("b.svg", flood.as_bytes())]);
    let pdf = project.pdf("");
    let picture = pdf.render(1, 127.0);
    assert!(count(&picture, GROUND) > picture.pixels.len() / 20);
    let is_clear = |x: f64, y: f64| picture.at((5.0 * x) as usize, (5.0 * y) as usize) != GROUND;
    for (words, _, at) in &pdf.pages[1].runs {
        assert!((0..8).all(|step| is_clear(at.x + 0.2 * f64::from(step), at.y - 0.2 * f64::from(step))), "{words}");
    }
    for slot in pdf.pages[1].slots(16.0) {
        assert!([slot.x0 - 0.4, slot.x1 + 0.4].into_iter().all(|x| is_clear(x, slot.center().y)), "{slot:?}");
    }
    assert_eq!(count(&project.pdf("--ink low").render(1, 40.0), GROUND), 0);
}

#[test]
fn a_background_and_a_cover_are_stored_once_and_reach_the_bleed() {
    let (background, cover) = (made::png(280, 210, Notes::default()), made::png(288, 216, Notes::default()));
    let project =
        with_art(SHIPPED, "background = 'b.png'\ncover = 'c.png'", &[("b.png", &background), ("c.png", &cover)]);
    for flags in ["", "--press --marks=false"] {
        let pdf = project.pdf(&format!("--layout duplex --copies 3 {flags}"));
        let file = lopdf::Document::load_mem(&project.bytes("output/dice-works.pdf")).unwrap();
        let streams = file.objects.values().filter_map(|object| object.as_stream().ok());
        assert_eq!(streams.filter(|stream| stream.dict.has(b"ColorSpace")).count(), 2);
        assert_eq!(pdf.pages.iter().map(|page| page.images).collect::<Vec<_>>(), [0, 1, 1, 1, 1, 1, 1, 1]);
        assert!(pdf.pages[1].text().contains("A game by Seth Jaffee"));
    }
    project.succeed("build design.toml --layout duplex --press --format png --dpi 36");
    for page in ["2-title-page", "3-workshop"] {
        let picture = Picture::from_png(&project.bytes(&format!("output/dice-works-{page}.png"))).0;
        assert_eq!([picture.at(1, 1), picture.at(picture.width - 2, picture.height() - 2)], [LEFT, RIGHT], "{page}");
    }
}
