use serde_json::{Value, json};

use super::{MOON, Page, design, files, names_in};
use crate::design::load::DEFAULT_PATH;
use crate::print::build::OutputFile;
use crate::print::bundle;
use crate::standalone::folder::{Base64, FileSet, Folder};
use crate::standalone::unpack::{self, PickedFile};

fn zipped(entries: &[(&str, &[u8])]) -> FileSet {
    let entries: Vec<_> = entries.iter().map(|&(name, bytes)| OutputFile::new(name, bytes)).collect();
    files(&[("Game.ZIP", &bundle::zip(&entries).unwrap())])
}

#[test]
fn a_zip_from_windows_or_macos_is_saved_as_one_that_works_on_linux() {
    let text = design("logo = '..\\art\\café.svg'");
    let wide: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let mut page = Page::picking(zipped(&[
        ("my game/", b""),
        ("my game\\boards\\mine.toml", &wide),
        ("my game/Art/Cafe\u{301}.SVG", MOON),
        ("my game/notes.txt", b"mine"),
        ("my game/output/alpha.pdf", b"stale"),
        ("my game/boards/output/alpha.pdf", b"stale"),
        ("my game/.git/config", b""),
        (".env", b"secret"),
        ("__MACOSX/my game/boards/._mine.toml", b"[[side]]"),
        ("../outside.toml", b"[[side]]"),
    ]));
    assert_eq!(page.state()["is_sound"], true);
    assert_eq!(names_in(&page.saved()), ["art/café.svg", "boards/mine.toml", "notes.txt"]);
}

#[test]
fn names_in_the_code_pages_of_windows_are_read_as_the_design_spells_them() {
    let russian: [(&str, &[u8]); 2] = [("луна", b"\xab\xe3\xad\xa0"), ("небо", b"\xad\xa5\xa1\xae")];
    // The second byte of the Japanese is a backslash, and no decoder here knows the Polish page.
    for names in [&russian[..], &[("表", b"\x95\x5c")], &[("księżyc", b"ksi\xa9\xbeyc")], &[("Bär", b"B\x84r")]] {
        let stand_ins = Vec::from_iter(names.iter().zip(["Q", "Z"]).map(|((_, raw), letter)| letter.repeat(raw.len())));
        let paths = Vec::from_iter(stand_ins.iter().map(|name| format!("art/{name}.svg")));
        let text = design(&format!("logo = 'art/{}.svg'", names[0].0));
        let pictures = paths.iter().map(String::as_str).zip([MOON, b"another"]);
        let mut zip = zipped(&Vec::from_iter(pictures.chain([("my.toml", text.as_bytes())])));
        let Base64(bytes) = zip.values_mut().next().unwrap();
        for (path, (_, raw)) in paths.iter().zip(names) {
            while let Some(at) = bytes.windows(path.len()).position(|found| found == path.as_bytes()) {
                bytes[at + "art/".len()..][..raw.len()].copy_from_slice(raw);
            }
        }
        let mut page = Page::picking(zip);
        assert_eq!(page.state()["is_sound"], true, "{}", names[0].0);
        assert!(names.iter().all(|(name, _)| page.stored.contains_key(&format!("art/{name}.svg"))));
    }
}

#[test]
fn a_design_without_its_picture_names_it_and_takes_it_later() {
    let mut page = Page::picking(files(&[("my.toml", design("logo = '../art/moon.svg'").as_bytes())]));
    assert_eq!((page.design.as_str(), &page.missing), ("boards/my.toml", &json!(["art/moon.svg"])));
    assert_eq!(page.ask("supply", json!(files(&[("sun.svg", MOON)])))["help"], "look for art/moon.svg");

    let offered = files(&[("game/versions/my/0.1/art/moon.svg", b"older"), ("game/art/Moon.svg", MOON)]);
    let written = page.ask("supply", json!(offered));
    page.store(written);
    assert_eq!((page.state()["is_sound"].take(), &page.missing), (json!(true), &json!([])));
    assert_eq!(page.reloaded().state()["is_sound"], true);
}

#[test]
fn a_design_and_its_picture_can_be_picked_together() {
    let mut page = Page::picking(files(&[("my.toml", design("logo = 'art/moon.svg'").as_bytes()), ("moon.svg", MOON)]));
    assert_eq!(names_in(&page.saved()), ["art/moon.svg", "my.toml"]);
}

#[test]
fn a_saved_project_opens_as_it_was() {
    let starter = Folder::starter();
    let opened = unpack::unpack(Page::open(DEFAULT_PATH, starter.files().clone()).saved()).unwrap();
    assert_eq!((&opened.files, opened.designs), (starter.files(), vec![DEFAULT_PATH.to_string()]));

    let alone = files(&[("mine.toml", b"text")]);
    let mut page = Page::picking(alone.clone());
    assert_eq!(
        (page.saved(), page.ask("share", Value::Null)["message"].take()),
        (alone, json!("the design has errors"))
    );
}

#[test]
fn what_is_not_a_project_is_refused_with_a_reason() {
    let refusal = |files| unpack::unpack(files).err().unwrap().message;
    assert_eq!(refusal(files(&[("photo.png", b"")])), "there is no design in that");
    assert_eq!(refusal(files(&[("page.html", b"<script id=\"shared\"></script>")])), "page.html holds no design");
    assert!(refusal(files(&[("cut.zip", b"PK\x03\x04")])).starts_with("cannot read cut.zip: "));
    let picked = |path: &str, bytes| PickedFile { path: path.into(), bytes };
    assert!(unpack::sift(vec![picked("a/film.mov", 1 << 40)]).unwrap_err().message.contains("100 MB"));
    let folder = vec![picked(".a/.git/pack", 1 << 40), picked(".a/.env", 1), picked(".a/b.toml", 9)];
    assert_eq!(unpack::sift(folder).unwrap(), [".a/b.toml"]);
}
