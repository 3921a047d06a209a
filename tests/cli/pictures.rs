//! A design's own pictures, from their files to each kind of output.

#[allow(dead_code, reason = "the loader's tests use the rest")]
pub mod made;

use std::io::Read;

use base64::Engine;
use lopdf::{Object, Stream};

use crate::project::{Project, SMALL};
use crate::readers::Picture;
use made::{LEFT, Notes, RASTERS, svg};

pub fn with_logo(name: &str, contents: impl AsRef<[u8]>) -> Project {
    let project = Project::with(&SMALL.replace("[dice]", &format!("logo = '{name}'\n[dice]")));
    project.write(&name.replace('\\', "/"), contents);
    project
}

fn output(project: &Project, ending: &str) -> Vec<u8> {
    let name = project.list("output").into_iter().find(|name| name.ends_with(ending));
    project.bytes(&format!("output/{}", name.unwrap()))
}

fn streams(pdf: &[u8]) -> Vec<Stream> {
    let objects = lopdf::Document::load_mem(pdf).unwrap().objects;
    objects
        .into_values()
        .filter_map(|object| if let Object::Stream(stream) = object { Some(stream) } else { None })
        .collect()
}

fn images(project: &Project) -> Vec<Stream> {
    streams(&output(project, ".pdf")).into_iter().filter(|stream| stream.dict.has(b"ColorSpace")).collect()
}

fn plain_content(stream: &Stream) -> Vec<u8> {
    stream.get_plain_content().unwrap_or_else(|_| stream.content.clone())
}

#[test]
fn a_picture_of_any_kind_reaches_every_format_and_ink() {
    let gradient = "<linearGradient id='a'><stop offset='.6' stop-color='#c83c28'/><stop offset='1'/></linearGradient><path d='M0 0H10V10H0' fill='url(#a)'/>";
    let clipped = "<clipPath id='a'><path d='M0 0H10V6H0'/></clipPath><circle cx='5' cy='5' r='3' fill='#c83c28' stroke='#fff' clip-path='url(#a)'/>";
    let pictures = [
        ("my art\\é.png", made::png(400, 400, Notes::default()), 1),
        ("saved.webp", made::webp(400, 400, Notes::default()), 1),
        ("flat.svg", svg(clipped).into_bytes(), 0),
        ("shaded.svg", svg(gradient).into_bytes(), 1),
    ];
    for (name, contents, images) in pictures {
        let project = with_logo(name, contents);
        let pdf = project.pdf("--format pdf,png,svg --dpi 100");
        assert_eq!(pdf.pages[1].images, images, "{name}");
        let (from_pdf, from_png) = (pdf.render(1, 100.0), Picture::from_png(&output(&project, "shed.png")).0);
        assert!(from_pdf.pixels.contains(&LEFT) && from_png.pixels.contains(&LEFT), "{name}");
        assert!(from_pdf.worst_difference(&from_png) < 45, "{name}");
        assert_eq!(String::from_utf8(output(&project, "shed.svg")).unwrap().contains("data:image/png"), images > 0);
        project.succeed("build design.toml --ink mono --format png --dpi 50");
        let gray = Picture::from_png(&output(&project, "shed.png")).0;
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

/// A file, and all that is packed inside it.
fn unpacked(name: &str, bytes: Vec<u8>) -> Vec<Vec<u8>> {
    let mut inside: Vec<Vec<u8>> = match name.rsplit('.').next() {
        Some("pdf") => streams(&bytes).iter().map(plain_content).collect(),
        Some("svg") => {
            let addresses = str::from_utf8(&bytes).unwrap().split("base64,").skip(1);
            addresses
                .map(|data| base64::prelude::BASE64_STANDARD.decode(data.split('"').next().unwrap()).unwrap())
                .collect()
        }
        Some("zip") => {
            let mut reader = &bytes[..];
            let entries = std::iter::from_fn(|| {
                let (mut entry, mut bytes) = (zip::read::read_zipfile_from_stream(&mut reader).unwrap()?, Vec::new());
                entry.read_to_end(&mut bytes).unwrap();
                Some(unpacked(&String::from_utf8_lossy(entry.name_raw()), bytes))
            });
            entries.flatten().collect()
        }
        _ => Vec::new(),
    };
    inside.push(bytes);
    inside
}

#[test]
fn no_metadata_reaches_any_output() {
    const HOME: &str = "GPSLatitude";
    let tells = |bytes: &Vec<u8>| bytes.windows(HOME.len()).any(|window| window == HOME.as_bytes());
    let exif = made::exif(1, HOME);
    let [png, jpeg, webp] =
        RASTERS.map(|(_, make)| make(400, 400, Notes { exif: Some(&exif), xmp: Some(HOME), icc: None }));
    let project = with_logo("logo.jpg", made::jpeg(400, 400, Notes { xmp: Some(HOME), ..Notes::default() }));
    let photo = base64::prelude::BASE64_STANDARD.encode(&jpeg);
    let drawing =
        svg(&format!("<desc>{HOME}</desc><image width='9' height='9' href='data:image/jpeg;base64,{photo}'/>"));
    for (label, file) in [("Kettle", png), ("Loom", webp), ("Pump", drawing.into_bytes())] {
        assert!(tells(&file));
        project.write(label, file);
        project.edit("design.toml", &format!("\"{label}\""), &format!("\"{label}\"\npicture = \"{label}\""));
    }
    project.succeed("build design.toml --format pdf,svg,png --dpi 50 -o output");
    assert!(images(&project).iter().any(|image| image.content.starts_with(&[0xff, 0xd8])), "the JPEG is embedded");
    project.succeed("release design.toml -o output");
    let names = project.list("output");
    assert!(names.iter().any(|name| name.ends_with(".zip")), "{names:?}");
    for name in names {
        assert!(!unpacked(&name, project.bytes(&format!("output/{name}"))).iter().any(tells), "{name}");
    }
}

#[test]
fn a_press_gets_a_cmyk_pictures_own_inks_up_to_the_limit() {
    let (within, too_much) = ([150, 100, 100, 255], [255, 255, 102, 204]);
    let project = with_logo("inks.jpg", made::cmyk_jpeg(320, Notes::default(), [within, too_much]));
    project.pdf("--press");
    let [image] = &images(&project)[..] else { panic!() };
    // 240% is 612, which leaves 408 beside that black.
    assert_eq!(plain_content(image).as_chunks().0[159..161], [within, [170, 170, 68, 204]]);
}

#[test]
fn a_press_gets_no_transparency_and_the_same_look() {
    let body =
        "<rect x='2' width='4' height='10' fill='#fff'/><rect x='6' width='4' height='10' fill='#fff' opacity='.5'/>";
    let project = with_logo("soft.svg", svg(body));
    let pdf = project.pdf("--press");
    assert!(!pdf.dictionaries().concat().contains("SMask"));
    let [image] = &images(&project)[..] else { panic!() };
    let inks = plain_content(image);
    let [clear, solid, half] = [90, 360, 720].map(|x| inks.as_chunks::<4>().0[x]);
    assert!(solid == [0; 4] && clear[3] > 100, "a clear pixel has the dark banner's inks: {clear:?}");
    assert!(half.iter().zip(clear).all(|(half, whole)| half.abs_diff(whole / 2) <= 5), "{half:?}");
    let stencil = streams(&output(&project, ".pdf")).into_iter().find(|stream| stream.dict.has(b"ImageMask"));
    assert_eq!(plain_content(&stencil.unwrap())[21..24], [0xff, 0xf0, 0]);
}

#[test]
fn a_file_that_several_tracks_share_is_stored_once() {
    let project = Project::with(&SMALL.replace("label =", "picture = 'shared.png'\nlabel ="));
    project.write("shared.png", made::png(400, 400, Notes::default()));
    assert_eq!((project.pdf("").pages[1].images, images(&project).len()), (3, 1));
}

#[test]
fn giant_dice_get_more_pixels() {
    let project = with_logo("large.jpg", made::jpeg(4000, 2000, Notes::default()));
    project.edit("design.toml", "16mm", "100mm");
    project.pdf("--paper 1800x1400mm");
    assert!(images(&project).iter().any(|image| image.dict.get(b"Width").unwrap().as_i64().unwrap() >= 1800));
}

#[test]
fn the_low_resolution_help_gives_the_figure_for_the_largest_place() {
    let needed = |pixels| {
        let problem = with_logo("logo", made::png(pixels, pixels, Notes::default())).problem("");
        assert!(problem["code"] == "low-resolution" && problem["line"] == 10, "{problem}");
        problem["help"].as_str().unwrap().split(' ').find_map(|word| word.parse::<u32>().ok()).unwrap()
    };
    let enough = needed(20);
    assert!(needed(60) == enough && enough > 150, "the cover has the logo 21 mm wide: {enough}");
    let (coarse, sharp) = [60, enough].map(|side| with_logo("logo", made::png(side, side, Notes::default()))).into();
    for command in ["build", "release"] {
        assert!(coarse.succeed(&format!("{command} design.toml")).err.contains(&format!("at least {enough} pixels")));
    }
    for command in ["check", "build --layout duplex --paper a3", "release"] {
        assert!(!sharp.succeed(&format!("{command} design.toml")).err.contains("low-resolution"), "{command}");
    }
}

/// Windows and WebAssembly give a program a megabyte of stack.
#[cfg(unix)]
#[test]
fn an_svg_of_any_depth_is_printed_or_refused_on_a_small_stack() {
    const DOT: &str = "<circle id='n0' cx='5' cy='5' r='4' fill='#fff'/>";
    let groups = |depth: usize| format!("{}{DOT}{}", "<g opacity='.99'>".repeat(depth), "</g>".repeat(depth));
    let chain = |depth: usize, link: &dyn Fn(usize, usize) -> String, user: &str| {
        let links: String = (1..=depth).map(|index| link(index, index - 1)).collect();
        format!("<defs>{DOT}{links}</defs>{}", user.replace("LAST", &depth.to_string()))
    };
    let uses = |depth| chain(depth, &|id, to| format!("<use id='n{id}' href='#n{to}'/>"), "<use href='#nLAST'/>");
    let mask = |id, to| format!("<mask id='m{id}'><circle r='9' fill='#fff' mask='url(#m{to})'/></mask>");
    let masks = |depth| chain(depth, &mask, "<circle r='9' mask='url(#mLAST)'/>");
    let deepest = [groups(97), uses(95), masks(46)].map(|body| (body, 0));
    for (body, code) in
        deepest.into_iter().chain([groups(300), groups(50_000), uses(900), masks(900)].map(|body| (body, 1)))
    {
        let project = with_logo("deep.svg", svg(&body));
        let mut shell = std::process::Command::new("sh");
        shell.args(["-c", "ulimit -s 1024 && exec \"$0\" check design.toml", env!("CARGO_BIN_EXE_diceworks")]);
        let run = crate::project::Run::of(shell.current_dir(project.path("")));
        assert!(run.code == Some(code) && run.err.contains("100 deep") == (code == 1), "{}: {run:?}", &body[..120]);
    }
}
