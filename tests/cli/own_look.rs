//! A design's own palette, fonts and pictures.

use std::fs;

use crate::project::{Project, SMALL, in_repository};
use crate::readers::Picture;

const MAGENTA: [u8; 3] = [255, 0, 255];

fn magenta_png(side: u32) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, side, side);
    encoder.set_color(png::ColorType::Rgb);
    encoder.write_header().unwrap().write_image_data(&MAGENTA.repeat((side * side) as usize)).unwrap();
    bytes
}

fn with_logo(name: &str, contents: impl AsRef<[u8]>) -> Project {
    let project = Project::with(&SMALL.replace("[dice]", &format!("logo = '{name}'\n[dice]")));
    project.write(&name.replace('\\', "/"), contents);
    project
}

fn svg(body: &str) -> String {
    format!("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 10 10'>{body}</svg>")
}

#[test]
fn a_picture_of_any_kind_reaches_every_format_and_ink() {
    let gradient = "<linearGradient id='a'><stop offset='.6' stop-color='#f0f'/><stop offset='1'/></linearGradient><path d='M0 0H10V10H0' fill='url(#a)'/>";
    let pictures = [
        ("my art\\é.png", magenta_png(400), 1),
        ("flat.svg", svg("<circle cx='5' cy='5' r='3' fill='#f0f' stroke='#fff'/>").into_bytes(), 0),
        ("shaded.svg", svg(gradient).into_bytes(), 1),
    ];
    for (name, contents, images) in pictures {
        let project = with_logo(name, contents);
        let pdf = project.pdf("--format pdf,png,svg --dpi 100");
        assert_eq!(pdf.pages[1].images, images, "{name}");
        let (from_pdf, from_png) =
            (pdf.render(1, 100.0), Picture::from_png(&project.bytes("output/cafe-works-2-shed.png")).0);
        assert!(from_pdf.pixels.contains(&MAGENTA) && from_png.pixels.contains(&MAGENTA), "{name}");
        assert!(from_pdf.worst_difference(&from_png) < 45, "{name}");
        assert_eq!(project.read("output/cafe-works-2-shed.svg").contains("data:image/png"), images > 0);
        project.succeed("build design.toml --ink mono --format png --dpi 50");
        let gray = Picture::from_png(&project.bytes("output/cafe-works-2-shed.png")).0;
        assert!(gray.pixels.iter().all(|&[red, green, blue]| red == green && green == blue), "{name}");
        assert!(!project.pdf("--press").dictionaries().concat().contains("DeviceRGB"));
    }
}

#[test]
fn a_photograph_is_turned_upright() {
    // The file is magenta on the left and cyan on the right, with a note to turn it clockwise.
    let project = with_logo("photo.jpg", include_bytes!("../fixtures/turned.jpg"));
    let picture = project.pdf("").render(0, 100.0);
    let first = |test: fn(&[u8; 3]) -> bool| {
        picture.pixels.iter().position(test).map(|at| (at % picture.width, at / picture.width)).unwrap()
    };
    let magenta = first(|&[red, green, blue]| red > 240 && green < 20 && blue > 240);
    let cyan = first(|&[red, green, blue]| red < 20 && green > 240 && blue > 240);
    assert!(cyan.1 > magenta.1 + 10 && cyan.0.abs_diff(magenta.0) < 3, "{magenta:?} {cyan:?}");
}

#[test]
fn a_bad_asset_is_a_problem_at_its_line() {
    let jpeg = include_bytes!("../fixtures/turned.jpg");
    let cases = [
        (magenta_png(400)[..200].to_vec(), "bad-asset", "cut short"),
        (jpeg[..jpeg.len() - 300].to_vec(), "bad-asset", "cut short"),
        (b"GIF89a".to_vec(), "bad-asset", "not a PNG"),
        (svg("<text>Hi</text>").into_bytes(), "bad-asset", "paths"),
        (svg("<image href='other.png'/>").into_bytes(), "bad-asset", "another picture"),
        (svg("<path").into_bytes(), "bad-asset", "damaged"),
        (magenta_png(40), "low-resolution", "200 dpi"),
    ];
    for (contents, code, words) in cases {
        let problem = with_logo("logo", contents).problem("");
        assert!(
            problem["code"] == code && problem["line"] == 10 && problem["message"].as_str().unwrap().contains(words),
            "{problem}"
        );
    }
    let project = Project::with(&format!("{SMALL}[fonts]\nbody = \"cut.ttf\"\n"));
    project.write("cut.ttf", &fs::read(in_repository("fonts/Lato-Bold.ttf")).unwrap()[..90_000]);
    assert_eq!(project.problem("")["code"], "bad-asset");
}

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
