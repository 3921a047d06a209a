use moxcms::ColorProfile;

use super::made::{self, LEFT, Notes, RASTERS, RIGHT};
use super::*;

const PLAIN: [[u8; 3]; 4] = [LEFT, RIGHT, LEFT, RIGHT];

fn with_icc(icc: &[u8]) -> Notes<'_> {
    Notes { icc: Some(icc), ..Notes::default() }
}

#[test]
fn a_profile_is_applied_in_every_format() {
    // The two colors, taken from Adobe RGB to sRGB by Little CMS.
    let (left, right) = ([231, 57, 34], [0, 100, 184]);
    let [adobe, srgb] = [ColorProfile::new_adobe_rgb(), ColorProfile::new_srgb()].map(|it| it.encode().unwrap());
    for (format, make) in RASTERS {
        assert_near(quarters(&read(make(32, 32, with_icc(&adobe)))), [left, right, left, right], format);
        assert_near(quarters(&read(make(32, 32, with_icc(&srgb)))), PLAIN, format);
        let (picture, differences) = try_read(make(32, 32, with_icc(&adobe[..200]))).unwrap();
        assert_eq!(differences, [Difference::Profile]);
        assert_near(quarters(&picture), PLAIN, format);
    }
}

#[test]
fn gray_has_a_profile_too_and_a_png_may_give_only_its_gamma() {
    let gray = |change: &dyn Fn(&mut png::Info)| {
        let mut info = png::Info::with_size(4, 4);
        change(&mut info);
        quarters(&read(made::png_of(info, &[55; 16])))
    };
    let linear = ColorProfile::new_gray_with_gamma(1.0).encode().unwrap();
    assert_near(gray(&|info| info.icc_profile = Some(linear.clone().into())), [[128; 3]; 4], "profile");
    assert_near(gray(&|info| info.source_gamma = Some(png::ScaledFloat::new(1.0))), [[128; 3]; 4], "gamma");
    assert_eq!(gray(&|info| info.source_gamma = Some(png::ScaledFloat::new(0.45455))), [[55; 3]; 4]);
}

/// A profile for a press whose paper is white, and whose every ink is a middle gray.
fn gray_inks_profile() -> Vec<u8> {
    let (curve, unit): (Vec<u8>, _) = ((0..=255).collect(), 0x10000u32);
    let matrix = [unit, 0, 0, 0, unit, 0, 0, 0, unit].map(u32::to_be_bytes).concat();
    let corners = [vec![255, 128, 128], [128; 3].repeat(15)].concat();
    let table = [b"mft1\0\0\0\0\x04\x03\x02\0".to_vec(), matrix, curve.repeat(4), corners, curve.repeat(3)].concat();
    let mut header =
        [&(144 + table.len() as u32).to_be_bytes()[..], b"\0\0\0\0\x02\x10\0\0prtrCMYKLab ", &[0; 12], b"acsp"]
            .concat();
    header.resize(128, 0);
    [header, b"\0\0\0\x01A2B0\0\0\0\x90".to_vec(), (table.len() as u32).to_be_bytes().to_vec(), table].concat()
}

#[test]
fn a_cmyk_picture_is_shown_through_its_profile_and_keeps_its_inks() {
    let inks = [[255, 0, 0, 0], [0; 4]];
    for (icc, cyan) in [(None, [0, 255, 255]), (Some(gray_inks_profile()), [119; 3])] {
        let picture = read(made::cmyk_jpeg(32, Notes { icc: icc.as_deref(), ..Notes::default() }, inks));
        assert_near(quarters(&picture), [cyan, [255; 3], cyan, [255; 3]], "shown");
        assert_eq!(image(&printed(&picture, 10.0)).unwrap().inks.as_ref().unwrap()[15..17], inks);
    }
}

#[test]
fn every_orientation_is_set_upright_in_every_format() {
    let (mirrored, clockwise, counterclockwise) =
        ([RIGHT, LEFT, RIGHT, LEFT], [LEFT, LEFT, RIGHT, RIGHT], [RIGHT, RIGHT, LEFT, LEFT]);
    let upright = [PLAIN, mirrored, mirrored, PLAIN, clockwise, clockwise, counterclockwise, counterclockwise];
    for (format, make) in RASTERS {
        for (orientation, expected) in (1..).zip(upright) {
            let picture = read(make(32, 16, Notes { exif: Some(&made::exif(orientation, "")), ..Notes::default() }));
            assert_near(quarters(&picture), expected, &format!("{format} {orientation}"));
            assert_eq!(picture.pixels_across, Some(if orientation < 5 { 32 } else { 16 }));
            assert_eq!(picture.size.width > picture.size.height, orientation < 5);
        }
    }
}

#[test]
fn a_picture_keeps_what_its_printed_size_needs() {
    for (format, make) in RASTERS {
        let across = |pixels, width| image(&printed(&read(make(pixels, 16, Notes::default())), width)).unwrap().width;
        assert_eq!(across(901, 20.0), 901, "{format}");
        assert!((900..1200).contains(&across(4000, 20.0)), "{format}");
        assert!((1500..2400).contains(&across(4000, 127.0)), "{format}: five inches");
        assert_eq!(across(4000, 500.0), 4000, "{format}");
    }
}

#[test]
fn a_reduced_pixel_is_the_mean_of_what_can_be_seen_of_its_area() {
    let mut info = png::Info::with_size(1800, 3);
    info.color_type = png::ColorType::Rgba;
    let picture = read(made::png_of(info, &[200, 100, 0, 254, 0, 0, 255, 0].repeat(2700)));
    let image = image(&printed(&picture, 10.0)).unwrap();
    assert_eq!((image.width, image.height), (900, 2));
    assert_eq!(image.pixels, [[200, 100, 0, 127]; 1800]);
}

#[test]
fn sound_jpegs_are_not_called_damaged() {
    let plain = made::jpeg(32, 32, Notes::default());
    let (head, rest) = plain.split_at(20);
    let files = [
        ("a panorama", made::jpeg(20_000, 800, Notes::default())),
        ("64 megapixels", made::jpeg(9248, 6936, Notes::default())),
        ("padding", [head, &[0; 40], rest].concat()),
        ("no end marker", plain[..plain.len() - 2].to_vec()),
        ("fill bytes", [head, &[0xff; 5], rest].concat()),
        ("a video after it", [&plain[..], b"\0\0\0\x18ftypmp42\xff\xda\xff"].concat()),
    ];
    for (what, file) in files {
        assert_near(quarters(&read(file)), PLAIN, what);
    }
}

#[test]
fn a_file_that_cannot_be_used_is_refused_for_what_it_is() {
    for (format, make) in RASTERS {
        let whole = make(400, 400, Notes::default());
        for kept in [20, whole.len() / 2, whole.len() * 9 / 10] {
            assert_eq!(refusal(&whole[..kept]), format!("the {format} is damaged or cut short"));
        }
    }
    let mut huge = made::jpeg(8, 8, Notes::default());
    let frame = huge.windows(2).position(|pair| pair == [0xff, 0xc0]).unwrap();
    huge[frame + 5..frame + 9].copy_from_slice(&[20_000u16, 30_000].map(u16::to_be_bytes).concat());
    assert_eq!(refusal(huge.clone()), "it is 30000 by 20000 pixels, and the limit is 300 million");
    huge[frame + 1] = 0xc9;
    assert!(refusal(huge).contains("arithmetic"));
    assert!(refusal(&b"\0\0\0\x18ftypheic"[..]).starts_with("it is a HEIC"));
    assert!(refusal("<!DOCTYPE html><html><meta charset=utf-8><svg/></html>").starts_with("it is a web page"));
}

#[test]
fn an_embedded_jpeg_is_the_same_bytes_whatever_notes_its_file_had() {
    let plain = made::jpeg(32, 32, Notes::default());
    let srgb = ColorProfile::new_srgb().encode().unwrap();
    let noted = made::jpeg(32, 32, Notes { icc: Some(&srgb), exif: Some(&made::exif(6, "Home")), xmp: Some("Home") });
    let (coded, end) = noted.split_at(noted.len() - 2);
    let file = [coded, &made::segment(0xfe, b"Home"), end, &noted].concat();
    assert_eq!(image(&printed(&read(file), 10.0)).unwrap().jpeg, Some(plain));
}

#[test]
fn a_damaged_byte_anywhere_causes_no_panic() {
    let (adobe, exif) = (ColorProfile::new_adobe_rgb().encode().unwrap(), made::exif(6, ""));
    let notes = Notes { icc: Some(&adobe), exif: Some(&exif), xmp: None };
    let drawing = "<style>@media screen{:root{--a:color-mix(in srgb,red 5%,#00f)}}</style><rect id='é' width='5' height='5' style='fill:var(--a,url(#é));transform:rotate(1turn)'/><use href='#é'/>";
    let mut files = RASTERS.map(|(_, make)| make(16, 16, notes)).to_vec();
    files.extend([made::cmyk_jpeg(16, Notes::default(), [[9; 4]; 2]), made::svg(drawing).into_bytes()]);
    for file in files {
        let refused = (0..file.len()).step_by(3).filter(|&at| {
            let mut damaged = file.clone();
            damaged[at] = [0, b'(', b')', 0xff][at % 4];
            try_read(damaged).is_err()
        });
        assert!((1..file.len() / 3).contains(&refused.count()), "some damage is noticed, and some does no harm");
    }
}
