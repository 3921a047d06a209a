use base64::Engine;

use super::made::{self, LEFT, Notes, RIGHT, svg};
use super::*;

const WHITE: [u8; 3] = [255; 3];
/// Fills the picture with `LEFT`.
const GROUND: &str = "<rect width='10' height='10' fill='#c83c28'/>";

/// `$` stands for the start of a rectangle that fills the picture.
fn drawing(body: &str) -> String {
    svg(&body.replace('$', "<rect id='r' class='c' width='10' height='10'"))
}

fn is_vector(picture: &Picture) -> bool {
    image(&printed(picture, 10.0)).is_none()
}

#[test]
fn colors_are_those_that_a_browser_shows_or_their_plain_fallbacks() {
    // Where a case has no fallback, its color is the one in a screenshot from Chromium.
    #[rustfmt::skip]
    let cases = [
        ("$ fill='#c83c28' style='fill:#c83c28;fill:color(display-p3 0.78 0.23 0.16);fill-opacity:1'/>", LEFT),
        ("$ fill='#c83c28' style='fill:color(display-p3 0.78 0.23 0.16)'/>", LEFT),
        ("$ fill='color(display-p3 0.78 0.23 0.16)'/>", [216, 40, 25]),
        ("$ fill='#000' style='fill:oklch(0.6 0.15 250)'/>", [39, 132, 213]),
        ("<style>.c{fill:lab(50% 40 30)}</style>$/>", [187, 88, 70]),
        ("$ fill='color-mix(in srgb, red 25%, blue)'/>", [64, 0, 191]),
        ("$ style='FILL: light-dark(#C83C28, blue) /* ; */'/>", LEFT),
        ("$ fill='#c83c28 icc-color(Press, 0, .7, .8, .2)'/>", LEFT),
        ("$ style='fill:#c83c28;fill:rgb(from blue b g r)'/>", LEFT),
        ("<g color='oklch(0.6 0.15 250)'>$ fill='currentcolor'/></g>", [39, 132, 213]),
        ("$ fill='url(#none) oklch(0.6 0.15 250)'/>", [39, 132, 213]),
        ("$ fill='var(--brand, #c83c28)'/>", LEFT),
        ("$ style='fill:#c83c28;fill:var(--brand)'/>", LEFT),
        ("<style>:root{--a:var(--b);--b:#c83c28} rect{fill:var(--a, blue)}</style>$/>", LEFT),
        ("<defs>$ fill='var(--a, blue)'/></defs><use href='#r' style='--a:#c83c28'/>", LEFT),
        ("<style>#r{fill:#c83c28} .c{fill:blue}</style>$/>", LEFT),
        ("<style>rect{fill:#c83c28!important}</style>$ style='fill:blue'/>", LEFT),
        ("<style>@import url(a;b);@media screen{g,.c{fill:#c83c28}}@media (prefers-color-scheme: dark){.c{fill:blue}}</style>$/>", LEFT),
        ("$ style=\"-inkscape-font-specification:'A; B';--x:{};fill:#c83c28\"/>", LEFT),
        ("<rect fill='#c83c28' x='10' style='width:10px;height:10px;transform:translateX(-10px)'/>", LEFT),
    ];
    for (body, color) in cases {
        let picture = read(drawing(body));
        assert_near(quarters(&picture), [color; 4], body);
        assert!(is_vector(&picture), "{body}");
    }
    let stop = "<linearGradient id='g'><stop style='stop-color:oklch(0.6 0.15 250)'/><stop offset='1' stop-color='oklch(0.6 0.15 250)'/></linearGradient>";
    assert_near(quarters(&read(drawing(&format!("{stop}$ fill='url(#g)'/>")))), [[39, 132, 213]; 4], "gradient");
}

const FLOWED: &str =
    "<flowRoot><flowRegion><rect width='9' height='9'/></flowRegion><flowPara>Acme</flowPara></flowRoot>";
const HTML: &str =
    "<foreignObject width='9' height='9'><p xmlns='http://www.w3.org/1999/xhtml'>Acme</p></foreignObject>";

/// What cannot be drawn as it was made, and words of the warning.
const LOSSES: [(&str, &str); 12] = [
    (FLOWED, "flowed text"),
    (HTML, "HTML"),
    ("<circle r='1' fill='blurple'/>", "`fill: blurple`"),
    ("<circle r='1' style='stroke:var(--brand)'/>", "`stroke: var(--brand)`"),
    ("<circle r='1' style='clip-path:circle(40%)'/>", "`clip-path: circle(40%)`"),
    ("<circle r='1' fill='url(#m)'/><meshgradient id='m'/>", "meshgradient"),
    ("<circle r='1'><set attributeName='r' to='5'/></circle>", "animated"),
    ("<image href='art/photo.png' width='5' height='5'/>", "\"photo.png\""),
    ("<image href='data:image/png;base64,iVBORw0K' width='5' height='5'/>", "PNG is damaged"),
    ("<text y='1' font-size='1' font-family='Futura, sans-serif'>Acme</text>", "no font \"Futura\""),
    ("<text y='1' font-size='1' font-family='Lato' font-style='italic'>Acme</text>", "no font \"Lato Italic\""),
    ("<text y='1' font-size='1' font-family='Lato'>A⚀</text>", "`⚀`"),
];

#[test]
fn what_cannot_be_drawn_is_named_and_the_rest_is_printed() {
    let style = ("<style>rect:not(.a){stroke:none}</style>", "`rect:not(.a)`");
    for (body, words) in LOSSES.into_iter().chain([style]) {
        let (picture, differences) = try_read(svg(&format!("{GROUND}{body}"))).unwrap();
        assert!(matches!(&differences[..], [only] if only.to_string().contains(words)), "{body}: {differences:?}");
        assert_eq!(quarters(&picture), [LEFT; 4], "{body}");
    }
    assert!(refusal(svg(FLOWED)).contains("draws nothing: its flowed text"));
    assert_eq!(try_read(drawing("$ fill='none'/>")).unwrap().1, [Difference::Invisible]);
}

#[test]
fn what_is_hidden_or_empty_is_ignored() {
    let hiding = [
        "<g display='none'>_</g>",
        "<style>.off{display:none}</style><g class='off'><g>_</g></g>",
        "<g style='visibility:hidden'>_</g>",
        "<g opacity='0'>_</g>",
        "<defs><g id='unused'>_</g></defs>",
        "<switch><g/><g>_</g></switch>",
        "<metadata>_</metadata>",
    ];
    let hidden = hiding.iter().flat_map(|hiding| LOSSES.map(|(body, _)| hiding.replace('_', body)));
    let empty = [
        "<text xml:space='preserve' x='1' y='1'><tspan> </tspan></text>",
        "<text x='-500' y='-500'>A note beside the page</text>",
        "<flowRoot><flowRegion><rect width='9' height='9'/></flowRegion><flowPara/></flowRoot>",
        "<image/><foreignObject/>",
        "<rect width='10' height='10' fill-opacity='0'/>",
    ];
    for body in hidden.chain(empty.map(String::from)) {
        let (picture, differences) = try_read(svg(&format!("{GROUND}{body}"))).unwrap();
        assert!(differences.is_empty() && is_vector(&picture), "{body}: {differences:?}");
        assert_eq!(quarters(&picture), [LEFT; 4], "{body}");
    }
}

#[test]
fn a_switch_shows_what_a_browser_would_or_its_plain_fallback() {
    let cases = [
        format!(
            "<switch><foreignObject requiredExtensions='http://ns.adobe.com/AdobeIllustrator/10.0/'/>{GROUND}</switch>"
        ),
        format!("<switch>{HTML}{GROUND}</switch>"),
        format!(
            "<switch><g requiredFeatures='http://www.w3.org/TR/SVG11/feature#Extensibility'>{GROUND}</g>$/></switch>"
        ),
        format!("<switch>$ systemLanguage='fr'/>{GROUND}</switch>"),
    ];
    for body in cases {
        assert_eq!(quarters(&read(drawing(&body))), [LEFT; 4], "{body}");
    }
}

#[test]
fn text_in_a_font_that_the_design_has_is_set_as_outlines() {
    let picture =
        read(svg("<text x='-4' y='20' font-size='40' font-family='Lato' font-weight='900' fill='#c83c28'>I</text>"));
    assert_eq!(quarters(&picture), [LEFT, WHITE, LEFT, WHITE]);
    assert!(is_vector(&picture));
}

#[test]
fn a_picture_inside_it_is_drawn_upright() {
    let turned = made::webp(32, 16, Notes { exif: Some(&made::exif(6, "")), ..Notes::default() });
    let drawn = drawing("$ fill='var(--a, #c83c28)'/>").into_bytes();
    for (bytes, expected) in [(turned, [LEFT, LEFT, RIGHT, RIGHT]), (drawn, [LEFT; 4])] {
        let data = base64::engine::general_purpose::STANDARD.encode(bytes);
        let body = format!("<image width='10' height='10' preserveAspectRatio='none' href='data:;base64,{data}'/>");
        assert_near(quarters(&read(svg(&body))), expected, "embedded");
    }
}

#[test]
fn a_clip_stays_a_vector_where_one_outline_can_stand_for_it() {
    let (top, left) = ([LEFT, LEFT, WHITE, WHITE], [LEFT, WHITE, LEFT, WHITE]);
    #[rustfmt::skip]
    let cases = [
        ("clip-path", "<clipPath id='k'><rect width='10' height='5' fill='white'/></clipPath>", top, true),
        ("clip-path", "<clipPath id='k' transform='scale(5 10)'><path d='M0 0H1V1H0Z' clip-rule='evenodd'/></clipPath>", left, true),
        ("clip-path", "<clipPath id='k' clipPathUnits='objectBoundingBox'><rect width='.5' height='1'/></clipPath>", left, true),
        ("clip-path", "<clipPath id='k'><rect width='5' height='5'/><rect y='5' width='5' height='5'/></clipPath>", left, true),
        ("clip-path", "<clipPath id='k'><path d='M0 0H10V10H0ZM0 5H10V10H0Z' clip-rule='evenodd'/></clipPath>", top, false),
        ("mask", "<mask id='k' style='mask-type:alpha'><rect width='10' height='5' fill='#d9d9d9'/></mask>", top, true),
        ("mask", "<mask id='k'><rect width='10' height='10' fill='#fff'/><rect y='5' width='10' height='5'/></mask>", top, false),
    ];
    for (property, definition, expected, stays) in cases {
        let picture = read(svg(&format!("<g {property}='url(#k)' style='isolation:isolate'>{GROUND}</g>{definition}")));
        assert_eq!((quarters(&picture), is_vector(&picture)), (expected, stays), "{definition}");
    }
}

#[test]
fn a_drawing_that_becomes_pixels_has_enough_for_its_printed_size() {
    let picture = read(drawing("$ opacity='.5'/>").replace("0 0 10 10", "0 0 10 1"));
    assert_eq!([20.0, 127.0].map(|width| image(&printed(&picture, width)).unwrap().width), [900, 1800]);
    assert_eq!(picture.pixels_across, None);
}

#[test]
fn the_encoding_changes_nothing() {
    // The color depends on a letter that is written once as itself and once as a number.
    let text = svg("<style>[class='é']{fill:#c83c28}</style><rect class='&#233;' width='10' height='10'/>");
    let declared = |encoding: &str| format!("<?xml version=\"1.0\" encoding=\"{encoding}\"?>\r\n{text}");
    let wide = |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
    let mut packed = flate2::write::GzEncoder::new(Vec::new(), Default::default());
    std::io::Write::write_all(&mut packed, text.as_bytes()).unwrap();
    let files = [
        format!("\u{feff}\n{}\0", declared("UTF-8")).into_bytes(),
        declared("utf-16").into_bytes(),
        wide(&format!("\u{feff}{}", declared("UTF-16")), u16::to_le_bytes),
        wide(&text, u16::to_be_bytes),
        declared("ISO-8859-1").chars().map(|c| c as u8).collect(),
        packed.finish().unwrap(),
    ];
    for (index, file) in files.into_iter().enumerate() {
        assert_eq!(quarters(&read(file)), [LEFT; 4], "{index}");
    }
}

#[test]
fn things_that_refer_to_each_other_without_end_are_stopped() {
    let variables = "<g style='--a:var(--b)var(--b);--b:var(--a)var(--a)'>$ fill='var(--a, #c83c28)'/></g>";
    let uses = "$ fill='#c83c28'/><g id='a' style='--x:1'><use href='#b'/></g><g id='b'><use href='#a'/></g>";
    for body in [variables, uses] {
        assert_eq!(quarters(&read(drawing(body))), [LEFT; 4], "{body}");
    }
}
