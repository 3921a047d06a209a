//! `diceworks release` and `diceworks pitch`

use std::io::{Cursor, Read};

use crate::project::{FOUR, Project, SHIPPED, SMALL, uniform};
use crate::readers::{Pdf, Picture};

#[test]
fn a_release_has_every_file_and_a_zip_of_exactly_the_public_ones() {
    let project =
        Project::with(&regex_lite::Regex::new("version = \".*\"").unwrap().replace(SHIPPED, "version = \"1.0\""));
    project.write("output/dice-works-v0.9-cover.png", "an earlier release");
    project.succeed("release design.toml");
    let bytes = project.bytes("output/dice-works-v1.0.zip");
    assert!(bytes.len() < 10_000_000);
    let mut zip = zip::ZipArchive::new(Cursor::new(&bytes)).unwrap();
    let endings = [
        "rules-letter.pdf",
        "workers-letter.pdf",
        "workers-letter-low-ink.pdf",
        "letter-black-and-white.pdf",
        "letter-color.pdf",
        "letter-low-ink.pdf",
        "rules-a4.pdf",
        "workers-a4.pdf",
        "workers-a4-low-ink.pdf",
        "a4-black-and-white.pdf",
        "a4-color.pdf",
        "a4-low-ink.pdf",
        "cover.png",
        "board-1-workshop.png",
        "board-2-factory.png",
        "printing.txt",
    ];
    assert_eq!((zip.len(), project.list("output").len()), (endings.len(), endings.len() + 3));
    for ending in endings {
        let (name, mut packed) = (format!("dice-works-v1.0-{ending}"), Vec::new());
        zip.by_name(&name).unwrap().read_to_end(&mut packed).unwrap();
        assert!(packed == project.bytes(&format!("output/{name}")));
    }
    assert_eq!(project.read("output/dice-works-v0.9-cover.png"), "an earlier release");

    let file = |ending: &str| project.bytes(&format!("output/dice-works-v1.0-{ending}"));
    project.succeed("build design.toml --paper a4 --ink low -o built");
    assert!(file("a4-low-ink.pdf") == project.bytes("built/dice-works.pdf"));
    assert_eq!(Pdf::new(file("rules-a4.pdf")).pages.len(), 1);
    assert!(Pdf::new(file("workers-a4.pdf")).pages[0].text().contains("Player 4"));
    let page = |ending: &str, page| Pdf::new(file(ending)).render(page, 72.0);
    assert!(page("a4-black-and-white.pdf", 1).pixels.iter().all(|[red, green, blue]| red == green && green == blue));
    assert!(page("workers-a4-low-ink.pdf", 0).coverage() < 0.5 * page("workers-a4.pdf", 0).coverage());
    assert_eq!(Picture::from_png(&file("cover.png")).0.width, 1600);
    let [note, upload] = ["printing.txt", "upload-text.txt"].map(|ending| String::from_utf8(file(ending)).unwrap());
    assert!(
        note.contains("dice-works-v1.0-a4-low-ink.pdf") && note.contains("80 six-sided dice") && note.contains("100%")
    );
    assert!(
        ["version 1.0", "Seth Jaffee", "permission", "the diceworks project"]
            .iter()
            .all(|words| upload.contains(words))
    );

    project.succeed("release design.toml -o again");
    assert!(project.bytes("again/dice-works-v1.0.zip") == bytes);
}

#[test]
fn a_release_that_cannot_be_written_whole_writes_nothing() {
    let project = Project::with(&SMALL.replace("1.10", "2: <draft>?"));
    project.write("output/cafe-works-v2-draft-a4-color.pdf", "earlier");
    project.write("output/cafe-works-v2-draft.zip/mine.txt", "in the way");
    assert_eq!(project.run("release design.toml").code, Some(2));
    assert_eq!(project.list("output"), ["cafe-works-v2-draft-a4-color.pdf", "cafe-works-v2-draft.zip"]);
    assert_eq!(project.read("output/cafe-works-v2-draft-a4-color.pdf"), "earlier");
}

#[test]
fn a_design_for_large_paper_is_released_and_pitched_in_tiles() {
    let project =
        Project::with(&(uniform("16mm", FOUR, &["X X"; 9]) + "[print]\npaper = \"a3\"\n[pitch]\nminutes = 9\n"));
    assert!(project.succeed("release design.toml").err.contains("in pieces"));
    let pages = |name: &str| Pdf::new(project.bytes(&format!("output/cafe-works-{name}.pdf"))).pages;
    assert_eq!(pages("v1.10-a3-color").len(), 2);
    assert_eq!(pages("v1.10-a4-color")[1..].iter().map(|page| page.slots(16.0).len()).sum::<usize>(), 72);
    project.succeed("pitch design.toml --paper a4");
    assert!(pages("pitch-packet").len() > 3);
}

#[test]
fn designs_for_very_small_or_very_large_paper_are_released_and_pitched_too() {
    let project = Project::with(&format!("{SMALL}[print]\npaper = \"148x210mm\"\ntile = true\n[pitch]\nminutes = 9\n"));
    project.succeed("pitch design.toml");
    let notes = project.succeed("release design.toml").err;
    assert!(notes.contains("The 210 × 148 mm files have the rules") && !notes.contains("Letter"), "{notes}");
    let tiles = Pdf::new(project.bytes("output/cafe-works-v1.10-210x148mm-color.pdf")).bookmarks();
    let rules_pages = tiles.iter().filter(|title| title.starts_with("Rules")).count();
    let note = project.read("output/cafe-works-v1.10-printing.txt");
    assert!(rules_pages > 1 && note.contains(&format!("pages 1 to {rules_pages}")), "{note}");
    let project = Project::with(&(uniform("280mm", FOUR, &["X"]) + "[print]\npaper = \"1300x800mm\"\n"));
    assert!(project.succeed("release design.toml").err.contains("no Letter files"));
    assert!(project.read("output/cafe-works-v1.10-upload-text.txt").contains("for 1300 × 800 mm paper"));
}

#[test]
fn a_label_that_fits_only_the_designs_own_paper_is_still_released_and_pitched() {
    let design = SHIPPED.replace("Locomotive", "Donaudampfschifffahrtsgesellschaft") + "[print]\npaper = \"legal\"\n";
    let project = Project::with(&design);
    for command in ["check", "release", "pitch --paper letter"] {
        project.succeed(&format!("{command} design.toml"));
    }
    let packet = Pdf::new(project.bytes("output/dice-works-pitch-packet.pdf"));
    assert!(packet.pages[3].text().contains("Donaudampf"));
}

#[test]
fn stalls_and_missed_targets_are_warned_of_and_stalled_games_give_no_playing_time() {
    let project = Project::with(&SHIPPED.replace("per_color = 20", "per_color = 4"));
    let run = project.succeed("pitch design.toml");
    assert!(
        run.err.contains("warning[games-stall]: on the Factory side") && run.err.contains("no playing time"),
        "{run:?}"
    );
    assert!(!Pdf::new(project.bytes("output/dice-works-sell-sheet.pdf")).pages[0].text().contains("minutes"));

    let project = Project::with(&format!("{SMALL}[targets]\nrounds = [40, 50]\n"));
    let warnings = project.succeed("release design.toml").err;
    assert!(warnings.contains("warning[target-missed]: on the Shed side") && !warnings.contains("games-stall"));
}

#[test]
fn a_track_that_dominates_among_experts_is_named_with_or_without_a_target() {
    let design = SMALL.replace("max_players = 4", "max_players = 2").replace("\"G2 G3\", \"G G\"", "\"G\", \"G\"");
    let said = Project::with(&design).succeed("pitch design.toml").err;
    assert!(said.contains("On the Shed side, green dominates among experts") && !said.contains("warning"), "{said}");
    let said = Project::with(&(design + "[targets]\nexpert_evenness = 0.25\n")).succeed("pitch design.toml").err;
    assert!(said.contains("warning[target-missed]") && said.contains("experts"), "{said}");
}

#[test]
fn a_bare_design_gets_a_sell_sheet_with_nothing_invented() {
    let project = Project::with(SMALL);
    let run = project.succeed("pitch design.toml --balance");
    assert!(run.err.contains("age = ") && run.err.contains("contact = "));
    let sheet = Pdf::new(project.bytes("output/cafe-works-sell-sheet.pdf"));
    assert_eq!(sheet.pages.len(), 1);
    let text = sheet.pages[0].text();
    for words in [
        "Café Works",
        "The designer",
        "2–4",
        "minutes (simulated)",
        "60 dice",
        "12 workers",
        "4 player boards",
        "Draft",
    ] {
        assert!(text.contains(words), "{words} is not in {text}");
    }
    assert_eq!(text.matches("RED SCRAPYARD").count(), 4, "a board for each player");
    assert!(
        ["ages", "Contact", "playtests", "@", "Try it", "100%"].iter().all(|words| !text.contains(words)),
        "{text}"
    );
    let packet = Pdf::new(project.bytes("output/cafe-works-pitch-packet.pdf"));
    assert_eq!(packet.bookmarks(), ["Sell sheet", "Rules", "Shed", "Simulated balance"]);
    assert_eq!(packet.pages[2].slots(16.0).len(), 18);
    for picture in ["sell-sheet", "mid-game", "round", "cover"] {
        assert!(Picture::from_png(&project.bytes(&format!("output/cafe-works-{picture}.png"))).0.coverage() > 0.05);
    }
}

const PITCH: &str = "[pitch]\nhook = \"Grab *it* {{ now }}\"\nage = 9\nminutes = [15, 25]\npoints = [{ lead = \"First:\", text = \"one\" }, \"Two\"]\n\
    contact = [\"me@example.com\", \"example.com\"]\nplaytests = [\"A note.\"]\n";

#[test]
fn the_designers_own_copy_replaces_the_templates() {
    let project = Project::with(&format!("{SMALL}{PITCH}"));
    project.write(
        "table.svg",
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 4 3'><path d='M0 0H4V3H0' fill='#f0f'/></svg>",
    );
    project.edit(
        "design.toml",
        "age =",
        "category = \"Dice race\"\nphoto = \"table.svg\"\nlink = \"example.org\"\nage =",
    );
    assert!(!project.succeed("pitch design.toml --paper a4").err.contains("[pitch]"));
    let picture = Pdf::new(project.bytes("output/cafe-works-sell-sheet.pdf")).render(0, 20.0);
    assert!(picture.pixels.iter().filter(|pixel| **pixel == [255, 0, 255]).count() > picture.pixels.len() / 8);
    let sheet = &Pdf::new(project.bytes("output/cafe-works-sell-sheet.pdf")).pages[0];
    assert!((sheet.size.0 - 210.0).abs() < 0.02);
    for words in ["Grab *it* {{ now }}", "First: one", "9+", "15–25", "me@example.com", "A note.", "DICE RACE"] {
        assert!(sheet.text().contains(words), "{words}");
    }
    assert!(!sheet.text().contains("simulated") && !sheet.text().contains("No downtime"));
}

#[test]
fn a_link_is_printed_can_be_clicked_and_scans() {
    let long = format!("https://example.com/{}", "0aZ9".repeat(120));
    for (typed, address) in
        [("example.com/spiel (neu)/würfel", "https://example.com/spiel%20(neu)/w%C3%BCrfel"), (&long, &long)]
    {
        let project = Project::with(&format!(
            "{}[pitch]\nlink = \"{typed}\"\n",
            SMALL.replace("max_players = 4", "max_players = 2")
        ));
        project.succeed("pitch design.toml");
        let sheet = Pdf::new(project.bytes("output/cafe-works-sell-sheet.pdf"));
        assert!(sheet.pages[0].text().replace(' ', "").contains(&typed.replace("https://", "").replace(' ', "")));
        let annotations = sheet.dictionaries().concat().replace('\\', "");
        assert!(annotations.contains("/Link") && annotations.contains(address), "{annotations}");
        let picture = sheet.render(0, 250.0);
        let (left, top) = (picture.width * 2 / 3, picture.height() / 2);
        let corner = |x, y| picture.at(left + x, top + y)[1];
        let mut scan =
            rqrr::PreparedImage::prepare_from_greyscale(picture.width - left, picture.height() - top, corner);
        assert_eq!(
            Vec::from_iter(scan.detect_grids().iter().filter_map(|code| Some(code.decode().ok()?.1))),
            [address]
        );
    }
    for typed in ["javascript:alert(1)", "file:///etc/passwd", "me@example.com", "ask me", "https://"] {
        assert_eq!(
            Project::with(&format!("{SMALL}[pitch]\nlink = \"{typed}\"\n")).problem("")["code"],
            "bad-value",
            "{typed}"
        );
    }
}

#[test]
fn a_packet_gives_one_playing_time() {
    let project = Project::with(&format!(
        "{}[targets]\nminutes = [1, 77]\n",
        SMALL.replace("max_players = 4", "max_players = 2")
    ));
    assert!(project.pdf("").pages[0].text().contains("about 1–77 minutes"));
    project.succeed("pitch design.toml");
    let packet = Pdf::new(project.bytes("output/cafe-works-pitch-packet.pdf"));
    let [sheet, rules] = [0, 1].map(|page| packet.pages[page].text());
    let minutes = rules.split(" minutes (simulated)").next().unwrap().rsplit(' ').next().unwrap();
    let before_players = &sheet[..sheet.find("players").unwrap()];
    assert!(
        before_players.split_whitespace().any(|word| word == minutes) && !rules.contains("77"),
        "{minutes}: {sheet}"
    );
    assert_eq!(packet.bookmarks(), ["Sell sheet", "Rules", "Shed"]);
}

#[test]
fn copy_that_does_not_fit_is_an_error_at_its_line() {
    let (long, line) = ("many words ".repeat(85), SMALL.lines().count());
    let cases =
        [("Grab", long.clone(), 2), ("Two", format!("{long}\", \"{long}\", \"{long}"), 5), ("me@", "m".repeat(150), 6)];
    for (from, to, offset) in cases {
        let project = Project::with(&format!("{SMALL}{}", PITCH.replace(from, &to)));
        let run = project.run("pitch design.toml");
        assert!(
            run.code == Some(1)
                && run.err.contains("text-does-not-fit")
                && run.err.contains(&format!("design.toml:{}:", line + offset)),
            "{run:?}"
        );
        assert_eq!(project.problem("")["line"], line + offset);
        assert_eq!(project.list(""), ["design.toml"]);
    }
}
