//! `keep`, `changes`, and playtests of earlier versions.

use std::fs;

use serde_json::{Value, json};

use crate::project::{Project, SMALL, in_repository};
use crate::readers::Pdf;

/// The small design as version 0.1, with a second side, kept.
fn kept() -> Project {
    let side = &SMALL[SMALL.find("[[side]]").unwrap()..];
    let version = SMALL.lines().find(|line| line.starts_with("version")).unwrap();
    let project = Project::with(&(SMALL.replace(version, "version = \"0.1\"") + &side.replace("Shed", "Barn")));
    project.succeed("keep design.toml --note Secretless");
    project
}

fn json_of(project: &Project, line: &str) -> Value {
    serde_json::from_str(&project.succeed(&format!("{line} --json")).out).unwrap()
}

#[test]
fn a_kept_version_prints_as_it_did_and_is_never_replaced() {
    let project = Project::empty();
    project.write("boards/my.toml", SMALL.replace("[dice]", "logo = '../art/logo.svg'\n[dice]"));
    project.write("art/logo.svg", fs::read(in_repository("boards/art/moon.svg")).unwrap());
    project.succeed("build boards/my.toml -o then");
    let said = project.succeed("keep boards/my.toml").out;
    let path = said.split_whitespace().last().unwrap().trim_end_matches('.');
    assert!(path.starts_with("boards/versions/my/"), "{said}");
    assert!(project.succeed("keep boards/my.toml").out.contains("kept already"));
    for since in ["", &format!("--since {path}")] {
        assert_eq!(json_of(&project, &format!("changes boards/my.toml {since}"))["changes"], json!([]));
    }

    project.write("art/logo.svg", fs::read(in_repository("boards/art/lighthouse.svg")).unwrap());
    assert_eq!(project.run("keep boards/my.toml").code, Some(2));
    assert_eq!(json_of(&project, "changes boards/my.toml")["changes"][0]["place"], "Logo");
    project.succeed(&format!("build {path} -o now"));
    let name = &project.list("then")[0];
    assert!(project.bytes(&format!("then/{name}")) == project.bytes(&format!("now/{name}")));
}

#[test]
fn boards_that_differ_from_their_kept_version_are_warned_of() {
    let project = kept();
    project.edit("design.toml", "[dice]", "# Only a comment.\n[dice]");
    project.succeed("check design.toml --deny-warnings");
    project.edit("design.toml", "\"G2 G3\"", "\"G2 G4\"");
    assert_eq!(project.problem("")["code"], "version-changed");
    for command in ["build", "tabletop", "changes -o out"] {
        assert!(project.succeed(&format!("{command} design.toml")).err.contains("call it \"0.2\""), "{command}");
    }
    project.edit("design.toml", "\"0.1\"", "\"0.2\"");
    project.succeed("check design.toml --deny-warnings");
}

fn change_sheet(project: &Project) -> Pdf {
    project.succeed("changes design.toml -o out");
    Pdf::new(project.bytes(&format!("out/{}", project.list("out")[0])))
}

#[test]
fn reworded_rules_and_a_new_theme_are_to_be_printed_again() {
    let project = Project::with(&format!("{SMALL}\n[text]\nrules = 'rules.md'\n"));
    project.write("rules.md", fs::read(in_repository("templates/en/rules.md")).unwrap());
    project.edit("rules.md", "one-handed", "left-handed");
    project.succeed("keep design.toml");
    project.succeed("check design.toml --deny-warnings");
    project.edit("rules.md", "left-handed", "blindfolded");
    assert_eq!(project.problem("")["code"], "version-changed");
    let pdf = change_sheet(&project);
    assert!(pdf.pages.len() == 1 && pdf.pages[0].text().contains("The rules changed too"));

    for theme in ["[terms]\nworker = ['owl', 'owls']", "[palette]\nred = '#fefefe'"] {
        let project = kept();
        project.write("design.toml", project.read("design.toml") + theme);
        let pdf = change_sheet(&project);
        let sheet = pdf.pages[0].text();
        assert!(pdf.pages.len() == 3 && sheet.contains("The rules changed too"), "{sheet}");
        assert!(sheet.contains("owl") || sheet.contains("#fefefe"), "{sheet}");
    }
}

#[test]
fn the_change_sheet_has_the_changed_boxes_the_note_and_only_the_boards_to_reprint() {
    let project = kept();
    project.edit("design.toml", "\"0.1\"", "\"0.2\"");
    project.edit("design.toml", "\"G2 G3\"", "{ dice = \"G2 G4\", name = \"Sail\" }");
    let playtest = "[[playtest]]\nside = 'Shed'\nplayers = 2\nrounds = 5\nversion = '0.1'\nnotes = 'Hush'\n";
    project.write("design.toml", project.read("design.toml") + playtest);
    project.succeed("keep design.toml --note Greener");

    let changes = json_of(&project, "changes design.toml --since 0.1 -o out");
    assert_eq!(
        (&changes["format"], &changes["since"], &changes["reprint"]),
        (&json!(1), &json!("0.1"), &json!(["Shed"]))
    );
    assert_eq!(
        ["side", "old", "new"].map(|key| changes["changes"][0][key].as_str().unwrap()),
        ["Shed", "G2 G3", "G2 G4"]
    );
    let pdf = Pdf::new(project.bytes(&format!("out/{}", project.list("out")[0])));
    let sheet = pdf.pages[0].text();
    assert!(
        pdf.pages.len() == 2 && ["Greener", "Sail", "0.1 to 0.2"].iter().all(|words| sheet.contains(words)),
        "{sheet}"
    );
    assert!(["Hush", "Secretless", "Barn"].iter().all(|words| !sheet.contains(words)), "{sheet}");

    let list = project.succeed("changes design.toml --since 0.1").out;
    let against = project.succeed("simulate design.toml --against 0.1 --games 40").out;
    assert!(against.starts_with(list.split("Print again").next().unwrap()), "{against}");

    project.succeed("release design.toml -o release");
    let beside = project.list("release");
    assert_eq!(beside.iter().filter(|name| name.ends_with("changes-since-0.1.pdf")).count(), 1, "{beside:?}");
    let zip = project.bytes(&format!("release/{}", beside.iter().find(|name| name.ends_with(".zip")).unwrap()));
    assert!(
        zip::ZipArchive::new(std::io::Cursor::new(zip))
            .unwrap()
            .file_names()
            .all(|name| !name.unwrap().contains("changes"))
    );
}

#[test]
fn a_playtest_is_set_beside_its_own_version_and_few_games_advise_nothing() {
    let project = kept();
    let game = |minutes| {
        format!(
            "[[playtest]]\ndate = 2026-03-14\nversion = 0.1\nside = 'Shed'\nplayers = 2\nrounds = 5\nminutes = {minutes}\nwinning_tracks = 'red'\n"
        )
    };
    project.write("design.toml", project.read("design.toml") + &game(20) + &game(22));
    let then = json_of(&project, "simulate design.toml --games 200");

    project.edit("design.toml", "\"0.1\"", "\"0.2\"");
    project.edit("design.toml", "name = \"Shed\"", "name = \"Hut\"");
    project.edit("design.toml", "tracks_to_win = 1", "tracks_to_win = 3");
    let now = json_of(&project, "simulate design.toml --games 200");
    assert_eq!(now["playtests"]["games"][0]["outcome"], then["sides"][0]["playtests"][0]);
    assert_eq!(
        (&now["sides"][0]["playtests"], &now["playtests"]["games"][0]["outcome"]["date"]),
        (&json!([]), &json!("2026-03-14"))
    );

    let said = |words: &str| project.succeed("simulate design.toml --games 200").out.replace('\n', " ").contains(words);
    assert!(said("too few") && !said("seconds_per_round"));
    project.write("design.toml", project.read("design.toml") + &game(21).repeat(3));
    assert!(said("seconds_per_round"));
}

#[test]
fn a_damaged_or_missing_version_is_named_and_stops_nothing_else() {
    let project = kept();
    project.edit("design.toml", "\"0.1\"", "\"0.2\"");
    project.succeed("keep design.toml");
    project.write(
        "design.toml",
        project.read("design.toml") + "[[playtest]]\nside = 'Shed'\nplayers = 2\nrounds = 5\nversion = '0.2'",
    );
    project.edit("design.toml", "\"0.2\"", "\"0.3\"");
    let path = project.path("versions/design/0.2/design.toml");
    for damage in [|path| fs::write(path, "[[[").unwrap(), |path| fs::remove_file(path).unwrap()] {
        damage(&path);
        let run = project.succeed("changes design.toml");
        assert!(run.err.contains("version 0.2 is damaged") && run.out.contains("since version 0.1"), "{run:#?}");
        assert!(project.succeed("simulate design.toml --games 40").out.replace('\n', " ").contains("damaged"));
        assert_eq!(project.run("changes design.toml --since 0.2").code, Some(2));
    }
    assert!(project.run("changes design.toml --since 7").err.contains("0.1 and 0.2"));
    project.succeed("keep design.toml");
}

#[test]
fn the_feedback_sheet_asks_for_what_a_playtest_has() {
    let pdf = kept().pdf("--feedback");
    let sheet = pdf.pages.last().unwrap().text();
    assert!(
        ["Date", "Players", "Rounds", "Minutes", "winner", "Notes", "0.1"].iter().all(|words| sheet.contains(words)),
        "{sheet}"
    );
    assert!(sheet.matches("Barn").count() >= 4, "{sheet}");
}

#[cfg(unix)]
#[test]
fn a_rewritten_design_keeps_its_owner_and_its_hard_links() {
    use std::os::unix::fs::{MetadataExt, chown};

    let project = Project::with(SMALL);
    let (path, owner) = (project.path("design.toml"), |path| fs::metadata(path).unwrap().uid());
    // Only root may give a file away.
    let _ = chown(&path, Some(4321), None);
    let before = owner(&path);
    for side in ["One", "Two"] {
        project.write("sheet.csv", format!("Side,Color,Dice\n{side},R,R\n,G,G\n,B,B"));
        project.succeed("import sheet.csv design.toml --only --write");
        let _ = fs::hard_link(&path, project.path("link.toml"));
        assert!(project.read("link.toml").contains(side) && owner(&path) == before);
    }
}
