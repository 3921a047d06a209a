//! Today's CSS colors, as the sRGB that usvg knows.

use color::{AlphaColor, ColorSpaceTag, DynamicColor, HueDirection, Oklab, Srgb};

use super::css;

/// Within this distance in Oklab, a plain color is the author's own stand-in for a wider one.
const STANDS_IN: f32 = 0.15;
const LONGEST: usize = 400;

pub const PROPERTIES: [&str; 7] =
    ["fill", "stroke", "color", "stop-color", "flood-color", "lighting-color", "background-color"];

/// The value of a color property, given the one that it overrides. `None` if it is not understood.
pub fn resolve(property: &str, value: &str, overridden: Option<&str>) -> Option<String> {
    let lower = value.to_ascii_lowercase();
    if let Some((_, address, fallback)) = css::function(value).filter(|_| lower.starts_with("url(")) {
        let fallback = parse(&fallback.trim().to_ascii_lowercase()).map_or_else(|| fallback.into(), written);
        return Some(format!("url({address}) {fallback}").trim().into());
    }
    Some(match lower.as_str() {
        "none" | "inherit" | "context-fill" | "context-stroke" => lower,
        "currentcolor" => "currentColor".into(),
        "unset" | "revert" | "" => "inherit".into(),
        "initial" => if matches!(property, "stroke" | "background-color") { "none" } else { "black" }.into(),
        _ => {
            let color = parse(&lower)?;
            let is_plain = matches!(color.cs, ColorSpaceTag::Srgb | ColorSpaceTag::Hsl | ColorSpaceTag::Hwb);
            let stands_in =
                |plain: &DynamicColor| !is_plain && as_shown(*plain).difference(as_shown(color)) < STANDS_IN;
            written(overridden.and_then(parse).filter(stands_in).unwrap_or(color))
        }
    })
}

fn as_shown(color: DynamicColor) -> color::PremulColor<Oklab> {
    AlphaColor::<Srgb>::from(color.to_alpha_color::<Srgb>().to_rgba8()).convert::<Oklab>().premultiply()
}

fn written(color: DynamicColor) -> String {
    let [red, green, blue, alpha] = color.to_alpha_color::<Srgb>().to_rgba8().to_u8_array();
    format!("#{red:02x}{green:02x}{blue:02x}{alpha:02x}")
}

/// `value` is in lower case.
fn parse(value: &str) -> Option<DynamicColor> {
    // SVG 1.1 lets a color for a press follow the plain one.
    let value = value.split(" icc-color(").next()?.split(" device-cmyk(").next()?.trim();
    match css::function(value).filter(|_| value.len() < LONGEST) {
        Some(("light-dark", colors, "")) => parse(css::split(colors, ',').next()?),
        Some(("color-mix", arguments, "")) => mix(arguments),
        _ => color::parse_color(match value {
            "canvas" | "window" => "white",
            "canvastext" | "windowtext" => "black",
            _ => value,
        })
        .ok(),
    }
}

/// As in `in oklab, red 30%, white`.
fn mix(arguments: &str) -> Option<DynamicColor> {
    let [space, one, other] = css::split(arguments, ',').collect::<Vec<_>>()[..] else { return None };
    let space: ColorSpaceTag = space.strip_prefix("in ")?.trim().parse().ok()?;
    let part = |part: &str| {
        let share = part.strip_suffix('%').and_then(|part| part.rsplit_once(' '));
        let Some((color, percent)) = share else { return Some((parse(part)?, None)) };
        Some((parse(color)?, Some(percent.parse::<f32>().ok()? / 100.0)))
    };
    let ((one, its_share), (other, other_share)) = (part(one)?, part(other)?);
    let its_share = its_share.unwrap_or(other_share.map_or(0.5, |share| 1.0 - share));
    let total = Some(its_share + other_share.unwrap_or(1.0 - its_share)).filter(|&total| total > 0.0)?;
    Some(
        one.interpolate(other, space, HueDirection::Shorter)
            .eval(1.0 - its_share / total)
            .multiply_alpha(total.min(1.0)),
    )
}
