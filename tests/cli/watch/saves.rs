//! The many ways in which editors save.

use std::fs::{self, File};
use std::io::Write;

use super::harness::{DESIGN, Watch, diceworks, eventually, folder_with};

fn titled(title: &str) -> String {
    DESIGN.replace("Alpha", title)
}

/// Waits for the page and the PDF.
fn expect(watch: &Watch, title: &str) {
    watch.shows(&format!("{title}.pdf"));
    assert!(watch.path(&format!("output/{title}.pdf")).is_file());
}

#[test]
fn in_place_by_renaming_and_in_steps() {
    let folder = folder_with(DESIGN);
    let watch = Watch::start(&folder, &["my.toml"]);
    let design = watch.path("my.toml");
    expect(&watch, "alpha");

    watch.save("my.toml", &titled("edited"));
    expect(&watch, "edited");

    for title in ["renamed", "again"] {
        watch.save("my.toml.swap", &titled(title));
        fs::rename(watch.path("my.toml.swap"), &design).unwrap();
        expect(&watch, title);
    }

    fs::remove_file(&design).unwrap();
    assert_eq!(watch.shows("cannot read my.toml")["title"], "again");
    watch.save("my.toml", &titled("recreated"));
    expect(&watch, "recreated");

    let mut truncated = File::create(&design).unwrap();
    watch.shows(r#""is_sound":false"#);
    truncated.write_all(titled("refilled").as_bytes()).unwrap();
    drop(truncated);
    expect(&watch, "refilled");
}

#[test]
fn with_the_same_size_and_timestamp() {
    let folder = folder_with(DESIGN);
    let watch = Watch::start(&folder, &["my.toml"]);
    expect(&watch, "alpha");
    let modified = fs::metadata(watch.path("my.toml")).unwrap().modified().unwrap();
    watch.save("twin.toml", &titled("omega"));
    File::options().write(true).open(watch.path("twin.toml")).unwrap().set_modified(modified).unwrap();
    fs::rename(watch.path("twin.toml"), watch.path("my.toml")).unwrap();
    expect(&watch, "omega");
}

#[test]
fn the_last_of_a_burst_wins() {
    let folder = folder_with(DESIGN);
    let watch = Watch::start(&folder, &["my.toml"]);
    for number in 10..=40 {
        watch.save("my.toml", &titled(&format!("take{number}")));
        std::thread::sleep(std::time::Duration::from_millis(number));
    }
    expect(&watch, "take40");
}

#[cfg(unix)]
#[test]
fn through_a_link() {
    let folder = folder_with(DESIGN);
    let link = folder.path().join("link.toml");
    std::os::unix::fs::symlink("my.toml", &link).unwrap();
    let watch = Watch::start(&folder, &["link.toml"]);
    expect(&watch, "alpha");
    watch.save("my.toml", &titled("target"));
    expect(&watch, "target");

    watch.save("other.toml", &titled("relinked"));
    fs::remove_file(&link).unwrap();
    std::os::unix::fs::symlink("other.toml", &link).unwrap();
    expect(&watch, "relinked");
}

#[test]
fn of_a_template() {
    let folder = folder_with(&format!("{DESIGN}\n[text]\nrules = \"templates/rules.md\"\n"));
    assert!(diceworks(folder.path()).args(["new", "."]).output().unwrap().status.success());
    let watch = Watch::start(&folder, &["my.toml", "--format", "svg"]);
    watch.shows("Save 1 wrote");
    let rules = fs::read_to_string(watch.path("templates/rules.md")).unwrap();
    watch.save("templates/rules.md", &rules.replace("Winning", "Triumph"));
    eventually(|| {
        let written = fs::read_dir(watch.path("output")).unwrap().flat_map(|entry| fs::read(entry?.path()));
        let mut texts = written.map(|bytes| String::from_utf8_lossy(&bytes).to_lowercase());
        texts.any(|text| text.contains("triumph")).then_some(()).ok_or("the old rules are still there".into())
    });
}

#[test]
fn of_a_picture_that_was_missing() {
    let folder = folder_with(DESIGN);
    let watch = Watch::start(&folder, &["my.toml"]);
    expect(&watch, "alpha");
    watch.save("my.toml", &titled("pictured").replace("min_players", "logo = \"art/logo.svg\"\nmin_players"));
    watch.shows(r#"cannot read \"art/logo.svg"#);
    fs::create_dir(watch.path("art")).unwrap();
    let logo =
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0H9V9Z" fill="#123456"/></svg>"##;
    watch.save("art/logo.svg", logo);
    watch.shows("pictured.pdf");
    assert!(watch.board().contains("#123456"));
}
