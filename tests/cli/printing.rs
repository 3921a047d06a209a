//! `build`'s print options.

mod press;
mod tiles;

use hayro::hayro_syntax::object::{Dict, Name};

use crate::project::{FOUR, Project, SHIPPED, SMALL, THREE, uniform};
use crate::readers::{Page, Pdf, Picture};

const SLOTS_IN_SMALL: usize = 18;

fn near(a: f64, b: f64) -> bool {
    (a - b).abs() < 0.02
}

fn has_size(page: &Page, (width, height): (f64, f64)) -> bool {
    near(page.size.0, width) && near(page.size.1, height)
}

fn assert_clear_margins(pdf: &Pdf, label: &str) {
    for (index, page) in pdf.pages.iter().enumerate() {
        let ink = pdf.render(index, 100.0).inked(100.0);
        let margin = ink.x0.min(ink.y0).min(page.size.0 - ink.x1).min(page.size.1 - ink.y1);
        assert!(margin >= 6.0, "{label}, page {}: {margin}", index + 1);
    }
}

#[test]
fn every_paper_has_its_own_size_on_every_page_with_true_slots_and_clear_margins() {
    let papers = [
        ("letter", 215.9, 279.4),
        ("A4", 210.0, 297.0),
        ("legal", 215.9, 355.6),
        ("tabloid", 279.4, 431.8),
        ("a3", 297.0, 420.0),
        ("230x310mm", 230.0, 310.0),
        ("18x12in", 304.8, 457.2),
    ];
    let project = Project::with(SMALL);
    for (name, short, long) in papers {
        let pdf = project.pdf(&format!("--paper {name} --workers"));
        assert!(
            has_size(&pdf.pages[0], (short, long)) && pdf.pages[1..].iter().all(|page| has_size(page, (long, short))),
            "{name}"
        );
        assert_eq!(pdf.pages[1].slots(16.0).len(), SLOTS_IN_SMALL, "{name}");
        assert!(pdf.pages[1].has_bar(50.0), "{name}");
        assert_clear_margins(&pdf, name);
    }
}

#[test]
fn low_ink_keeps_its_color_and_covers_under_eight_percent() {
    let dense = [(THREE, "R=G=B=X"), (THREE, "X6 X6 B6 G6"), (FOUR, "R=B=X"), (FOUR, "X6 X6 B6")]
        .map(|(colors, dice)| uniform("16mm", colors, &[dice; 6]));
    for (design, page) in dense.iter().map(|design| (design.as_str(), 1)).chain([(SHIPPED, 1), (SHIPPED, 2)]) {
        let picture = Project::with(design).pdf("--ink low").render(page, 300.0);
        assert!(picture.coverage() < 0.08, "{}", picture.coverage());
        assert!(picture.pixels.contains(&[0x25, 0x61, 0xb8]));
    }
}

#[test]
fn mono_has_no_color_and_four_grays_far_apart() {
    let pdf = Project::with(&uniform("16mm", FOUR, &["X"; 5])).pdf("--ink mono --workers");
    for page in 0..pdf.pages.len() {
        assert!(pdf.render(page, 50.0).pixels.iter().all(|&[red, green, blue]| red == green && green == blue));
    }
    let picture = pdf.render(1, 127.0);
    let mut grays: Vec<u8> = pdf.pages[1]
        .slots(16.0)
        .iter()
        .map(|slot| picture.at((5.0 * (slot.x0 + 0.45)) as usize, (5.0 * slot.center().y) as usize)[0])
        .collect();
    grays.sort();
    grays.dedup();
    assert!(grays.len() == 4 && grays.windows(2).all(|pair| pair[1] - pair[0] > 55), "{grays:?}");
}

fn sequence(pdf: &Pdf) -> Vec<&'static str> {
    let marks = [
        ("Each round", "rules"),
        ("Steam Engine", "front"),
        ("Locomotive", "back"),
        ("Player 1", "workers"),
        ("Lining up", "calibration"),
    ];
    pdf.pages
        .iter()
        .map(|page| marks.iter().find(|mark| page.text().contains(mark.0)).map_or("title", |mark| mark.1))
        .collect()
}

#[test]
fn copies_repeat_the_boards_but_not_the_rules_or_the_bytes() {
    let project = Project::with(SHIPPED);
    assert_eq!(sequence(&project.pdf("--copies 2")), ["rules", "front", "back", "front", "back"]);
    assert!(project.pdf("--copies 20").bytes < project.pdf("").bytes * 5 / 4);
}

#[test]
fn duplex_puts_each_back_behind_its_front_in_register() {
    let project = Project::with(SHIPPED);
    let pdf = project.pdf("--layout duplex --copies 2 --workers --calibration --paper a4");
    assert_eq!(
        sequence(&pdf),
        ["rules", "title", "front", "back", "front", "back", "workers", "title", "calibration", "calibration"]
    );
    assert!(pdf.pages.iter().all(|page| has_size(page, (297.0, 210.0))));
    assert!(pdf.pages[1..4].iter().all(|page| page.text().contains("flip on the short edge")));
    let flip = pdf.catalog().get::<Dict>("ViewerPreferences").unwrap().get::<Name>("Duplex").unwrap();
    assert_eq!(flip.as_str(), "DuplexFlipShortEdge");
    assert_clear_margins(&pdf, "duplex");
    let [front, back] = [2, 3].map(|page| pdf.render(page, 127.0).inked(127.0));
    assert!((front.x0 - (297.0 - back.x1)).abs() < 0.3 && (front.y0 - back.y0).abs() < 0.3, "{front:?} {back:?}");

    let moved = project.pdf("--layout duplex --paper a4 --back-offset -1.5,2");
    let shift = |page: usize| moved.pages[page].slots(16.0)[0].origin() - pdf.pages[page].slots(16.0)[0].origin();
    assert!(near(shift(2).length(), 0.0) && near(shift(3).x, -1.5) && near(shift(3).y, 2.0));
    assert_eq!(
        Project::with(SMALL).pdf("--layout duplex --copies 2").pages.len(),
        6,
        "a lone side has a sheet to itself"
    );
}

#[test]
fn a_side_is_reprinted_alone_under_its_own_name_just_as_in_the_whole_game() {
    let project = Project::with(&format!("{SHIPPED}[print]\nworkers = true\n"));
    let whole = project.pdf("");
    let earlier = project.bytes("output/dice-works.pdf");
    let alone = project.pdf("--side factory");
    assert_eq!(alone.bookmarks(), ["Factory"]);
    assert!(alone.render(0, 50.0).worst_difference(&whole.render(2, 50.0)) <= 2);
    assert_eq!(sequence(&project.pdf("--side Factory --side Workshop --side Factory")), ["front", "back"]);
    assert_eq!(
        project.list("output"),
        ["dice-works-side-1-workshop-2-factory.pdf", "dice-works-side-2-factory.pdf", "dice-works.pdf"]
    );
    assert!(project.bytes("output/dice-works.pdf") == earlier);
    let run = project.run("build design.toml --side Factroy");
    assert!(run.code == Some(2) && run.err.contains("did you mean `Factory`?"), "{run:?}");
}

#[test]
fn the_extra_sheets_stay_on_paper_that_is_smaller_than_letter() {
    let project = Project::with(&format!("{SMALL}[text]\nrules = \"rules.md\"\n"));
    project.write("rules.md", "Play.");
    for flags in ["--workers", "--workers --layout duplex --calibration"] {
        let pdf = project.pdf(&format!("--paper 230x220mm {flags}"));
        assert!(sequence(&pdf).contains(&"workers"));
        assert_clear_margins(&pdf, flags);
    }
}

#[test]
fn too_many_pages_are_refused_with_the_limit() {
    let side = &SMALL[SMALL.find("[[side]]").unwrap()..];
    let more: String = (0..60).map(|number| side.replace("\"Shed\"", &format!("\"Shed {number}\""))).collect();
    let project = Project::with(&format!("{SMALL}{more}"));
    let run = project.run("build design.toml --tile --paper 100x100mm --copies 100");
    assert!(run.code == Some(2) && run.err.contains("limit of 50000 pages"), "{run:?}");
}

#[test]
fn the_three_formats_look_the_same() {
    for flags in ["", "--ink low --tile --paper 254x127mm"] {
        let project = Project::with(SHIPPED);
        let pdf = project.pdf(&format!("--format pdf,svg,png {flags}"));
        let files = |ending: &str| {
            project
                .list("output")
                .into_iter()
                .filter(|name| name.ends_with(ending))
                .map(|name| project.bytes(&format!("output/{name}")))
                .collect::<Vec<_>>()
        };
        let (svgs, pngs) = (files(".svg"), files(".png"));
        assert_eq!((svgs.len(), pngs.len()), (pdf.pages.len(), pdf.pages.len()));
        for (page, (svg, png)) in svgs.iter().zip(&pngs).enumerate() {
            let (from_pdf, (from_png, dpi)) = (pdf.render(page, 300.0), Picture::from_png(png));
            assert!((dpi - 300.0).abs() < 0.02 && String::from_utf8_lossy(svg).contains("mm\""));
            let differences =
                [from_pdf.worst_difference(&from_png), from_pdf.worst_difference(&Picture::from_svg(svg, 300.0))];
            assert!(differences.iter().all(|&difference| difference < 40), "{flags} page {page}: {differences:?}");
        }
        if flags.is_empty() {
            assert!(pdf.render(1, 300.0).worst_difference(&Picture::from_png(&pngs[2]).0) > 150);
        }
    }
}

#[test]
fn options_that_make_no_sense_are_refused_with_the_reason_by_check_and_build_alike() {
    let project = Project::with(SMALL);
    let refused = [
        ("--tile --layout duplex", "glued"),
        ("--tile --press", "whole"),
        ("--press --ink low", "home printers"),
        ("--press --format svg", "CMYK"),
        ("--dpi 150", "PNG"),
        ("--marks", "--press"),
        ("--upright", "--press"),
        ("--back-offset 1,1", "duplex"),
        ("--calibration", "duplex"),
        ("--press --layout duplex --calibration", "print shop"),
        ("--layout duplex --back-offset 9,0", "6 mm"),
        ("--format png --dpi 5000", "1200"),
        ("--format png --dpi 1200 --paper 900x900mm", "pixels"),
        ("--copies 0", "1..=100"),
        ("--paper 5x5mm", "100 to 2000"),
        ("--paper leter", "letter"),
        ("--ink grey", "mono"),
    ];
    for ((flags, reason), command) in refused.iter().flat_map(|case| [(case, "check"), (case, "build")]) {
        let run = project.run(&format!("{command} design.toml {flags}"));
        assert!(run.code == Some(2) && run.err.contains(reason), "{command} {flags}: {run:?}");
    }
    assert_eq!(project.list(""), ["design.toml"]);
}

#[test]
fn the_command_line_overrides_the_designs_print_table() {
    let project = Project::with(&format!(
        "{SMALL}[print]\npaper = \"a4\"\nlayout = \"duplex\"\nback_offset = [1, \"2mm\"]\nworkers = true\n"
    ));
    let pdf = project.pdf("");
    assert!(pdf.pages.len() == 6 && has_size(&pdf.pages[0], (297.0, 210.0)));
    let pdf = project.pdf("--paper letter --layout single --workers=false");
    assert!(pdf.pages.len() == 2 && has_size(&pdf.pages[0], (215.9, 279.4)));
}
