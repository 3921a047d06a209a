//! What is on the pages of the print-and-play file.

mod table;
mod uneven;

use hayro::hayro_syntax::object::{Dict, Name};

use crate::project::{FOUR, Project, SHIPPED, SMALL, THREE, in_repository, uniform};
use crate::readers::Pdf;
use crate::reference::VARIANTS;

#[test]
fn an_empty_folder_gets_the_shipped_file_with_the_same_bytes_every_time() {
    let project = Project::empty();
    let run = project.succeed("build");
    assert!(run.err.contains("built-in") && run.out.contains("dice-works.pdf"), "{run:?}");
    let first = project.bytes("output/dice-works.pdf");
    project.write("boards/dice-works.toml", SHIPPED);
    assert!(project.succeed("build").err.contains("boards/dice-works.toml"));
    assert!(project.bytes("output/dice-works.pdf") == first);
    assert_eq!(project.list("output"), ["dice-works.pdf"]);

    let pdf = Pdf::new(first);
    assert!(pdf.bytes < 400_000);
    assert_eq!(pdf.title_and_author(), ["Dice Works", "Seth Jaffee"]);
    assert_eq!(pdf.bookmarks(), ["Rules", "Workshop", "Factory"]);
    let scaling = pdf.catalog().get::<Dict>("ViewerPreferences").unwrap().get::<Name>("PrintScaling").unwrap();
    assert_eq!(scaling.as_str(), "None");
    let dictionaries = pdf.dictionaries();
    let fonts: Vec<_> = dictionaries.iter().filter(|entries| entries.contains("/FontName")).collect();
    assert_eq!(fonts.len(), 4);
    assert!(fonts.iter().all(|font| font.contains("/FontFile") && font.contains('+')), "{fonts:?}");
    assert!(!dictionaries.concat().contains("GTS_PDFX"));
}

#[test]
fn a_board_says_everything_that_a_player_needs() {
    let pdf = Project::with(SMALL).pdf("");
    let text = pdf.pages[1].text();
    let expected = [
        "Café Works",
        "Shed",
        "Kettle",
        "Loom",
        "Pump",
        "Whistle",
        "4:1",
        "3:1",
        "2:1",
        "+2",
        "add 2 blue to the roll",
        "RED SCRAPYARD",
        "GREEN SCRAPYARD",
        "BLUE SCRAPYARD",
        "Finish 1 invention",
        "ROLL",
        "DRAFT",
        "RESOLVE",
        "A game by The designer. Version 1.10.",
        "50 mm",
    ];
    for words in expected {
        assert!(text.contains(words), "{words} is not in {text}");
    }
    assert!(pdf.pages[1].has_bar(50.0));
    // Each rate is left of the tracks and level with its own rows: Start, box 1, and the rest.
    let at = |words: &str| pdf.pages[1].runs.iter().find(|run| run.0 == words).unwrap().2;
    let mut rows: Vec<_> = pdf.pages[1].slots(16.0);
    rows.sort_by(|a, b| b.y0.total_cmp(&a.y0));
    assert!(at("4:1").x < 16.0 && (at("4:1").y - at("START").y).abs() < 2.0);
    assert!((rows[0].y0..rows[0].y1).contains(&at("3:1").y) && at("2:1").y < rows[0].y0 - 16.0);
}

#[test]
fn the_largest_boards_that_must_fit_do_and_no_two_slots_overlap() {
    let cases = [
        (uniform("16mm", THREE, &["X=X=X=X", "X1 X2 X3 X4", "R1 G2 B3 X", "X X X X", "X=X X=X", "X X X X"]), 16.0, 72),
        (uniform("16mm", FOUR, &["X=X=X", "X1 X2 X3", "R1 G2 B3", "X X X", "X=X X", "X X X"]), 16.0, 72),
        (uniform("16mm", FOUR, &["X X=X=X=X=X=X X", "X X X X X"]), 16.0, 52),
        (uniform("1in", THREE, &["X=X"]), 25.4, 6),
        (uniform("8mm", FOUR, &["X X X X X"; 9]), 8.0, 180),
    ];
    for ((design, die, count), paper) in cases.iter().flat_map(|case| [(case, "letter"), (case, "a4")]) {
        let slots = Project::with(design).pdf(&format!("--paper {paper}")).pages[1].slots(*die);
        assert_eq!(slots.len(), *count, "{design}");
        assert!(
            slots.iter().enumerate().all(|(index, slot)| slots[..index].iter().all(|other| !other.overlaps(*slot)))
        );
    }
}

#[test]
fn a_designers_text_is_printed_as_typed_and_names_no_other_folder() {
    let typed = "{{title}} *a* (b";
    let design = SMALL
        .replace("Kettle", typed)
        .replace("Shed", "**x** † <i>&")
        .replace("Café Works", "../../Dad: B")
        .replace("The designer", "**{% x %}\\\\");
    let project = Project::with(&design);
    let pdf = project.pdf("--format pdf,svg");
    assert_eq!(project.list("output"), ["dad-b-1-rules.svg", "dad-b-2-x-i.svg", "dad-b.pdf"]);
    for words in [typed, "**x** † <i>&", "../../Dad: B", "A game by **{% x %}\\."] {
        assert!(pdf.pages[1].text().contains(words), "{words} is not in {}", pdf.pages[1].text());
    }
    assert!(pdf.pages[0].text().contains("../../Dad: B"));
    let svg = project.read("output/dad-b-2-x-i.svg");
    let document = resvg::usvg::roxmltree::Document::parse(&svg).unwrap();
    assert!(document.descendants().any(|node| node.attribute("aria-label") == Some("**x** † <i>&")));
}

#[test]
fn the_examples_build_without_a_warning() {
    for (name, pages, words) in [
        ("dice-works", 3, "Locomotive"),
        ("night-shift", 2, "Lighthouse"),
        ("werkstatt", 6, "SCHROTTPLATZ"),
        ("giant", 5, "sheet 4 of 4"),
    ] {
        let project = Project::empty();
        let design = in_repository(&format!("boards/{name}.toml"));
        assert!(project.command("check --deny-warnings").arg(&design).output().unwrap().status.success(), "{name}");
        assert!(project.command("build").arg(&design).output().unwrap().status.success());
        let pdf = Pdf::new(project.bytes(&format!("output/{}", project.list("output")[0])));
        assert_eq!(pdf.pages.len(), pages, "{name}");
        assert!(pdf.pages.iter().any(|page| page.text().contains(words)), "{name}");
    }
}

#[test]
fn all_ink_stays_where_a_printer_can_reach() {
    const DPI: f64 = 50.8;
    let crowded = VARIANTS.replace("solo_rounds = 12", "solo_rounds = 99").replace("16mm", "8mm");
    for (design, flags) in [
        (VARIANTS, "--ink mono --workers"),
        (&crowded, "--paper a4 --ink low"),
        (VARIANTS, "--paper a3 --layout duplex --calibration"),
        (VARIANTS, "--paper 148x210mm --tile --workers"),
        (SMALL, "--paper 230x220mm --tile --workers"),
    ] {
        let pdf = Project::with(design).pdf(flags);
        for (index, page) in pdf.pages.iter().enumerate() {
            let (ink, sheet) = (pdf.render(index, DPI as f32).inked(DPI), kurbo::Size::from(page.size).to_rect());
            assert!(sheet.inset(-5.0).contains_rect(ink), "{flags}: page {} has ink in {ink:?}", index + 1);
        }
    }
}

#[test]
fn a_long_label_fits_larger_paper_too() {
    let project = Project::with(&SHIPPED.replace("\"Locomotive\"", "\"Hochdruckdampfmaschine\""));
    for paper in ["letter", "legal", "tabloid", "a3"] {
        project.succeed(&format!("check design.toml --deny-warnings --paper {paper}"));
    }
}

#[test]
fn our_own_words_fit_in_a_wide_font() {
    // Fewer units to the em make every letter a quarter larger, which is wider than DejaVu Sans Bold.
    let mut font = std::fs::read(in_repository("fonts/Lato-Black.ttf")).unwrap();
    let record = font.windows(4).position(|tag| tag == b"head").unwrap();
    let units = u32::from_be_bytes(font[record + 8..][..4].try_into().unwrap()) as usize + 18;
    font[units..units + 2].copy_from_slice(&1600u16.to_be_bytes());
    let project = Project::with(&VARIANTS.replace("[dice]", "[fonts]\nbold = \"wide.ttf\"\n[dice]"));
    project.write("wide.ttf", font);
    assert!(project.pdf("").pages[1].text().contains("SCRAP RATE"));
}

#[test]
fn longer_words_get_room_and_are_not_squeezed() {
    let words = [
        ("scrap_rate", "Taux de transmutation", "TRANSMUTATION"),
        ("to_win", "Pour remporter la victoire la plus éclatante qui soit", "ÉCLATANTE"),
        ("solo_hint", "Gagnez avant la fin de la toute dernière manche", "dernière"),
    ];
    let project = Project::with(&VARIANTS.replace("[dice]", "[text]\nwords = \"words.toml\"\n[dice]"));
    project.write("words.toml", words.map(|(key, phrase, _)| format!("board.{key} = \"{phrase}\"\n")).concat());
    let pdf = project.pdf("");
    for (_, _, word) in words {
        assert!(pdf.pages[1].runs.iter().any(|run| run.0.contains(word) && run.1 > 6.99), "{word}");
    }
}

#[test]
fn each_player_gets_one_set_of_workers_whose_colors_show_in_low_ink() {
    for (players, sheets) in [(2, 1), (5, 1), (7, 2)] {
        let pdf =
            Project::with(&SMALL.replace("max_players = 4", &format!("max_players = {players}"))).pdf("--workers");
        let sets = pdf.pages[2..].iter().flat_map(|page| &page.runs).filter(|run| run.0.starts_with("Player "));
        assert_eq!((sets.count(), pdf.pages.len() - 2), (players, sheets));
    }
    let sheet = Project::with(SMALL).pdf("--workers --ink low").render(2, 80.0);
    assert!(sheet.coverage() < 0.08, "{}", sheet.coverage());
    for color in [[0xc8, 0x37, 0x2d], [0x1f, 0x8a, 0x62], [0x25, 0x61, 0xb8]] {
        assert!(sheet.pixels.iter().filter(|&&pixel| pixel == color).count() > 2000, "{color:?}");
    }
}

#[test]
fn a_typed_line_break_in_a_name_is_kept_where_there_is_room_and_never_stops_a_board() {
    let pdf = Project::with(&SMALL.replace("Whistle", "Steam\\nwhistle")).pdf("");
    let y = |word: &str| pdf.pages[1].runs.iter().find(|run| run.0.trim() == word).unwrap().2.y;
    assert!(y("whistle") > y("Steam") + 2.0);
    let full = Project::with(&uniform("18mm", THREE, &["X"; 6]).replace("Escapement", "Two\\nlines"));
    assert!(full.succeed("check design.toml").err.contains("tight-fit"));
}
