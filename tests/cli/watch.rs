//! `diceworks watch`, seen through its page and its files.

mod browser;
mod chromium;
mod harness;
mod saves;

use std::fs;
use std::net::TcpListener;

use harness::{DESIGN, Watch, between, diceworks, folder_with, request};

const PLAYED: &str = "class=\"balance current\"";

#[test]
fn writes_and_shows_what_build_writes() {
    let folder = folder_with(DESIGN);
    let options = ["my.toml", "--format", "pdf,svg", "--paper", "a4", "--ink", "low"];
    let watch = Watch::start(&folder, &[&options[..], &["-o", "watched"]].concat());
    let page = watch.page_with("wrote 3 files");
    assert!(diceworks(folder.path()).arg("build").args(options).output().unwrap().status.success());

    let files = |name| {
        let entries = fs::read_dir(watch.path(name)).unwrap().map(Result::unwrap);
        let files = entries.map(|entry| (entry.file_name(), fs::read(entry.path()).unwrap()));
        files.collect::<std::collections::BTreeMap<_, _>>()
    };
    assert!(files("watched") == files("output"));
    assert!(watch.board(&page) == fs::read_to_string(watch.path("output/alpha-2-shed.svg")).unwrap());
}

#[test]
fn a_bad_save_shows_its_line_over_the_last_good_pages() {
    let folder = folder_with(DESIGN);
    let watch = Watch::start(&folder, &["my.toml"]);
    let board = watch.board(&watch.page_with("Save 1 wrote"));
    let pdf = fs::read(watch.path("output/alpha.pdf")).unwrap();

    watch.save("my.toml", &DESIGN.replace("\"G G\"", "\"G G7\"").replace("1.0", "2.0"));
    let page = watch.page_with("my.toml, line 28, column");
    assert!(between(&page, "<pre>", "</pre>").contains("boxes = [&quot;G&quot;, &quot;G "), "{page}");
    assert!(page.contains("<b>Fix:</b>") && page.contains("The pages are from save 1"), "{page}");
    assert!(watch.board(&page) == board);
    assert!(fs::read(watch.path("output/alpha.pdf")).unwrap() == pdf);

    watch.save("my.toml", &DESIGN.replace("Alpha", "Mended"));
    assert!(!watch.page_with("mended.pdf").contains("id=\"errors\""));
}

#[test]
fn a_design_with_errors_still_starts_the_watch() {
    let folder = folder_with("format = ");
    let watch = Watch::start(&folder, &["my.toml"]);
    assert!(watch.page_with("id=\"errors\"").contains("The pages will appear here"));
    watch.save("my.toml", DESIGN);
    watch.page_with("alpha.pdf");
}

#[test]
fn an_unwritable_folder_is_shown_and_outlived() {
    let folder = folder_with(DESIGN);
    fs::write(folder.path().join("output"), "a file in the way").unwrap();
    let watch = Watch::start(&folder, &["my.toml"]);
    assert!(watch.board(&watch.page_with("cannot write output")).contains("Kettle"));

    fs::remove_file(watch.path("output")).unwrap();
    watch.save("my.toml", &DESIGN.replace("Alpha", "Beta"));
    assert!(!watch.page_with("beta.pdf").contains("cannot write"));
    assert!(watch.path("output/beta.pdf").is_file());
}

#[test]
fn the_built_in_design_gives_way_to_a_new_one() {
    let folder = tempfile::tempdir().unwrap();
    let watch = Watch::start(&folder, &[]);
    assert!(watch.board(&watch.page_with("diceworks new .")).contains("<svg"));
    fs::create_dir(watch.path("boards")).unwrap();
    watch.save("boards/dice-works.toml", DESIGN);
    assert!(!watch.page_with("<h1>Alpha").contains("nothing to edit"));
}

#[test]
fn what_no_save_could_mend_is_refused_at_once() {
    let folder = folder_with(DESIGN);
    fs::write(folder.path().join("broken.toml"), "format = ").unwrap();
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port().to_string();
    let cases: [(&[&str], &str); 4] = [
        (&["my.toml"], &format!("port {port} is already in use")),
        (&["absent.toml"], "cannot read absent.toml"),
        (&["my.toml", "--dpi", "100"], "only a PNG has a resolution"),
        (&["broken.toml", "--tile", "--layout", "duplex"], "cannot be printed two-sided"),
    ];
    for (args, message) in cases {
        let ran = diceworks(folder.path()).args(["watch", "--no-open", "--port", &port]).args(args).output().unwrap();
        let said = String::from_utf8_lossy(&ran.stderr);
        assert!(ran.status.code() == Some(2) && said.contains(message), "{args:?}: {said}");
    }
    assert!(!folder.path().join("output").exists());
}

#[cfg(unix)]
#[test]
fn opens_the_address_in_the_browser() {
    let folder = folder_with(DESIGN);
    // `mkdir` stands in for a browser: it leaves the address behind as a folder.
    fs::create_dir(folder.path().join("http:")).unwrap();
    let watch =
        Watch::spawn(diceworks(folder.path()).args(["watch", "my.toml", "--port", "0"]).env("BROWSER", "mkdir"));
    harness::eventually(|| fs::metadata(watch.path(&watch.address())).map_err(|error| error.to_string()));
}

#[test]
fn serves_only_its_own_page_and_only_by_its_own_name() {
    let folder = folder_with(DESIGN);
    let watch = Watch::start(&folder, &["my.toml"]);
    watch.page_with("alpha.pdf");
    let absolute = format!("/{}", watch.path("my.toml").display());
    for target in ["/my.toml", "/output/alpha.pdf", "/pages/../my.toml", "/fonts/%2e%2e/my.toml", &absolute] {
        assert_eq!(watch.get(target).status, 404, "{target}");
    }
    let status = |text: &str| request(watch.port, &format!("{text}\r\n\r\n")).status;
    assert_eq!(status("GET / HTTP/1.1\r\nhost: localhost:8080"), 200);
    assert_eq!(status(&format!("GET / HTTP/1.1\r\nHost: other.test:{}", watch.port)), 403);
    assert_eq!(status("GET / HTTP/1.1\r\nHost: 127.0.0.1.other.test"), 403);
    assert_eq!(status("GET / HTTP/1.0"), 403);
    assert_eq!(status("POST / HTTP/1.1\r\nHost: localhost"), 405);
    assert_eq!(status("nonsense"), 400);

    let page = watch.get("/?players=99&after=x");
    assert!(page.head.contains("Content-Security-Policy: default-src 'none'"));
    for link in ["src=\"", "href=\""].into_iter().flat_map(|attribute| page.body.split(attribute).skip(1)) {
        let link = between(link, "", "\"");
        assert!(link.starts_with('/') && watch.get(link).status == 200, "{link}");
    }
}

#[test]
fn the_designers_text_stays_text() {
    let design = ["Alpha", "1.0", "Shed", "Kettle"]
        .iter()
        .fold(DESIGN.to_string(), |design, word| design.replace(&format!("\"{word}\""), &format!("'\"><i>&{word}'")));
    let folder = folder_with(&design);
    let watch = Watch::start(&folder, &["my.toml"]);
    watch.page_with(PLAYED);
    watch.save("my.toml", &format!("{design}\n\"`<i>`\" = \"<i>\""));
    let page = watch.page_with("id=\"errors\"");
    assert!(!page.contains("<i>") && !watch.board(&page).contains("<i>"), "{page}");
    for word in ["Alpha", "1.0", "Shed", "Kettle"] {
        assert!(page.contains(&format!("&quot;&gt;&lt;i&gt;&amp;{word}")), "{word}");
    }
}

#[test]
fn the_heat_map_has_the_figures_of_simulate() {
    let folder = folder_with(DESIGN);
    let watch = Watch::start(&folder, &["my.toml"]);
    let ran = diceworks(folder.path()).args(["simulate", "my.toml", "--json"]).output().unwrap();
    let side = &serde_json::from_slice::<serde_json::Value>(&ran.stdout).unwrap()["sides"][0];
    let page = watch.page_with(PLAYED);
    assert!(page.contains(side["findings"][0].as_str().unwrap()));
    assert!(page.contains("1 to 50 rounds <span class=\"tag\">met"));

    for outcomes in side["by_players"].as_array().unwrap() {
        let page = watch.get(&format!("/?players={}", outcomes["players"])).body;
        let rounds = outcomes["tracks"][1]["boxes"][1]["rounds_below"]["value"].as_f64().unwrap();
        assert_eq!(between(&page, "<title>green box 2: ", " ±"), format!("{rounds:.2}"));
        assert_eq!(page.matches("class=\"wash\"").count(), 6);
    }
    assert!(!watch.get("/?heat=off").body.contains("class=\"wash\""));
}

#[test]
fn a_board_in_tiles_is_also_shown_whole() {
    let folder = folder_with(DESIGN);
    let watch = Watch::start(&folder, &["my.toml", "--tile", "--paper", "150x120mm"]);
    let page = watch.page_with(PLAYED);
    assert!(page.contains("its tiles, put together") && page.matches("class=\"wash\"").count() == 6, "{page}");
}

#[test]
fn only_a_change_to_the_game_is_played_and_compared() {
    let folder = folder_with(DESIGN);
    let watch = Watch::start(&folder, &["my.toml"]);
    assert!(!watch.page_with(PLAYED).contains("What changed"));
    let retitled = DESIGN.replace("Alpha", "Beta");
    watch.save("my.toml", &retitled);
    assert!(watch.page_with("beta.pdf").contains(PLAYED));

    // Had the new title been played, this would be compared with that save.
    watch.save("my.toml", &retitled.replace("\"R R\"", "\"R6 R6 R6\""));
    let page = watch.page_with("What changed");
    assert!(page.contains("What changed from save 1 to"), "{page}");
    let row = between(&page, "<tr class=\"real\"><th>Wins on the red track", "</tr>");
    assert!(row.contains("class=\"tag\">−"), "{row}");
    assert!(page.contains("<tr class=\"noise\">"), "{page}");
}
