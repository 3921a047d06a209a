//! Colors as people write them.

use crate::graphics::scene::Paint;

/// `#c8372d` or `#c32`.
pub fn color_code(text: &str) -> Option<[u8; 3]> {
    let digits: Vec<u8> =
        text.trim_start_matches('#').chars().map(|c| Some(c.to_digit(16)? as u8)).collect::<Option<_>>()?;
    match digits[..] {
        [red, green, blue] => Some([red * 17, green * 17, blue * 17]),
        [r1, r0, g1, g0, b1, b0] => Some([r1 << 4 | r0, g1 << 4 | g0, b1 << 4 | b0]),
        _ => None,
    }
}

/// The code of a color as CSS has it, such as `crimson` or `rgb(200, 55, 45)`.
pub fn code_for(css: &str) -> Option<String> {
    let [red, green, blue, _] = color::parse_color(css).ok()?.to_alpha_color::<color::Srgb>().to_rgba8().to_u8_array();
    Some(Paint::from_rgb([red, green, blue]).hex())
}
