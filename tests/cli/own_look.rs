//! A design's own palette and fonts.

mod art;

use std::fs;

use unicode_normalization::UnicodeNormalization;

use crate::pictures::made::{VARIABLE_FONT, font_with_license, font_without_weights};
use crate::project::{Project, SMALL, in_repository};
use crate::readers::Picture;

#[test]
fn own_fonts_and_colors_are_used_and_fall_back() {
    let design = SMALL.replace("Whistle", "Whɐstle")
        + "[palette]\nblue = \"#0000ff\"\n[fonts]\nbold = \"slab.otf\"\ntitle = \"lato.ttf\"\n";
    let project = Project::with(&design);
    project.write("slab.otf", fs::read(in_repository("fonts/RobotoSlab-Bold.otf")).unwrap());
    project.write("lato.ttf", fs::read(in_repository("fonts/Lato-Regular.ttf")).unwrap());
    let pdf = project.pdf("");
    assert!(pdf.render(1, 50.0).pixels.contains(&[0, 0, 255]));
    let runs: Vec<&str> = pdf.pages[1].runs.iter().map(|run| run.0.as_str()).collect();
    assert!(runs.windows(3).any(|runs| runs == ["Wh", "ɐ", "stle"]), "only the missing letter changes font");
    assert!(!pdf.dictionaries().concat().contains("Lato-Bold"));
}

#[test]
fn the_starter_prints_like_the_built_in_design_and_never_overwrites() {
    let project = Project::empty();
    project.succeed("build -o built-in --format svg");
    project.succeed("new .");
    project.succeed("build --format svg");
    for page in project.list("built-in") {
        assert!(project.bytes(&format!("output/{page}")) == project.bytes(&format!("built-in/{page}")));
    }
    assert!(project.read("boards/dice-works.toml").starts_with("#:schema design.schema.json"));
    assert_eq!(project.read("boards/design.schema.json"), project.succeed("schema").out);
    project.write("templates/rules.md", "Mine");
    fs::remove_dir_all(project.path("boards")).unwrap();
    assert_eq!(project.run("new .").code, Some(2));
    assert!(project.read("templates/rules.md") == "Mine" && !project.path("boards").exists());
}

fn with_font(role: &str, font: impl AsRef<[u8]>) -> Project {
    let project = Project::with(&format!("{SMALL}[fonts]\n{role} = \"own.ttf\"\n"));
    project.write("own.ttf", font);
    project
}

#[test]
fn a_font_that_is_cut_short_is_refused() {
    let font = fs::read(in_repository("fonts/Lato-Bold.ttf")).unwrap();
    assert_eq!(with_font("body", &font[..90_000]).problem("")["code"], "bad-asset");
}

#[test]
fn a_variable_font_takes_the_weight_of_its_role_in_every_format() {
    const DPI: f64 = 200.0;
    let places = [("title", "Loom", 0.7), ("bold", "Whistle", 0.7), ("body", "1.10", 0.4)];
    for (role, text, weight) in places {
        let project = with_font(role, VARIABLE_FONT);
        project.edit("design.toml", text, "ǃǃ");
        let pdf = project.pdf(&format!("--format pdf,svg,png --dpi {DPI}"));
        let (_, size, start) = pdf.pages[1].runs.iter().find(|run| run.0 == "ǃǃ").unwrap();
        let file = |kind: &str| {
            let name = project.list("output").into_iter().find(|name| name.ends_with(&format!("shed.{kind}")));
            project.bytes(&format!("output/{}", name.unwrap()))
        };
        let pictures =
            [pdf.render(1, DPI as f32), Picture::from_svg(&file("svg"), DPI as f32), Picture::from_png(&file("png")).0];
        for picture in pictures {
            let (em, x, y) = (size / 72.0 * DPI, start.x / 25.4 * DPI, start.y / 25.4 * DPI);
            let across = |ems: f64| picture.at((x + ems * em) as usize, (y - 0.35 * em) as usize);
            let (ink, ground) =
                (across(weight / 2.0), picture.at((x + weight / 2.0 * em) as usize, (y + 0.15 * em) as usize));
            assert_ne!(ink, ground, "{role}");
            // Both bars are solid up to their far edges, and the second ends where its weight says.
            assert_eq!([across(weight - 0.06), across(2.0 * weight + 0.04)], [ink; 2], "{role}");
            assert_ne!(across(2.0 * weight + 0.22), ink, "{role}");
        }
    }
    assert_eq!(with_font("bold", font_without_weights()).problem("")["code"], "font-weight");
}

#[test]
fn a_font_that_forbids_embedding_gets_a_warning() {
    for (flags, words) in [(0x2, "may not be embedded"), (0x104, "only whole"), (0x200, "only as bitmaps")] {
        let problem = with_font("body", font_with_license(flags)).problem("");
        assert!(problem["code"] == "font-license" && problem["message"].as_str().unwrap().contains(words), "{problem}");
    }
    for flags in [0, 0x4, 0x8, 0x6] {
        with_font("body", font_with_license(flags)).succeed("check design.toml --deny-warnings");
    }
}

#[test]
fn text_copies_from_the_pdf_as_it_was_typed() {
    // Accents with no letter of their own, a dotless i in two meanings, and an invisible joiner.
    let names = ["Spin\u{308}al Tap", "ı i\u{30d} q\u{301}\u{323}", "Ann\u{2060}e Marie"];
    let project = Project::with(&SMALL.replacen("designer = \"", &format!("designer = \"{} ", names.join(" ")), 1));
    for page in project.pdf("").pages {
        let text: String = page.runs.iter().map(|run| run.0.as_str()).collect();
        for name in names {
            assert!(text.contains(&name.nfc().collect::<String>()), "{name}: {text}");
        }
    }
}

#[test]
fn an_accent_that_has_no_letter_of_its_own_is_drawn_above_its_letter() {
    let with_label = |label: &str| Project::with(&SMALL.replace("Loom", label)).pdf("");
    let (plain, accented) = (with_label("n"), with_label("n\u{308}"));
    let (_, size, start) = plain.pages[1].runs.iter().find(|run| run.0 == "n").unwrap();
    let pictures = [&plain, &accented].map(|pdf| pdf.render(1, 72.0));
    let changed = (0..pictures[0].pixels.len()).filter(|&at| pictures[0].pixels[at] != pictures[1].pixels[at]);
    let in_ems = |at: usize| {
        let (x, y) = ((at % pictures[0].width) as f64, (at / pictures[0].width) as f64);
        ((x - start.x / 25.4 * 72.0) / size, (start.y / 25.4 * 72.0 - y) / size)
    };
    let changed: Vec<(f64, f64)> = changed.map(in_ems).collect();
    assert!(
        changed.len() > 3 && changed.iter().all(|(x, y)| (-0.1..0.7).contains(x) && (0.5..1.0).contains(y)),
        "{changed:?}"
    );
}

#[test]
fn a_label_breaks_where_it_was_typed_to_and_nowhere_else_shows_it() {
    let long = "Hoch\\u00ADdruck\\u00ADdampf\\u00ADmaschinen\\u00ADwerk\\u00ADstatt\\u00ADleiter\\u00ADwohnung\\u00ADschlüssel";
    let project =
        Project::with(&SMALL.replace("Loom", long).replace("Pump", "Old\\nPump").replace("Whistle", "Tin\\nWhistle"));
    let pdf = project.pdf("");
    let runs = &pdf.pages[1].runs;
    let line = |text: &str| {
        runs.iter().find(|run| run.0.eq_ignore_ascii_case(text)).unwrap_or_else(|| panic!("{text}: {runs:?}")).2.y
    };
    assert!(line("Old") < line("Pump") && line("Tin") < line("Whistle"));
    assert!(runs.iter().any(|run| run.0.starts_with("Hochdruck") && run.2.y == line("-")), "{runs:?}");
    let report = project.succeed("simulate design.toml --games 1 --json").out;
    assert!(report.contains("\"Old Pump\"") && report.contains("Hochdruckdampfmaschinenwerk"));
}
