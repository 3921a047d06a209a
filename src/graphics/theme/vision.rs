//! How colors look to readers, color-blind ones included.

use crate::graphics::scene::Paint;

/// The lightness-and-color distance (CIE 1976) below which two dice colors are easily confused.
const CONFUSABLE: f64 = 12.0;

/// Linear RGB as seen without one kind of cone: Machado, Oliveira and Fernandes (2009), severity 1.
const VIEWERS: [(&str, [[f64; 3]; 3]); 4] = [
    ("any player", [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]]),
    (
        "a player with deuteranopia",
        [[0.367322, 0.860646, -0.227968], [0.280085, 0.672501, 0.047413], [-0.011820, 0.042940, 0.968881]],
    ),
    (
        "a player with protanopia",
        [[0.152286, 1.052583, -0.204868], [0.114503, 0.786281, 0.099216], [-0.003882, -0.048116, 1.051998]],
    ),
    (
        "a player with tritanopia",
        [[1.255528, -0.076749, -0.178779], [-0.078411, 0.930809, 0.147602], [0.004733, 0.691367, 0.303900]],
    ),
];

/// Linear sRGB to CIE XYZ, relative to D65 white.
const TO_XYZ: [[f64; 3]; 3] = [[0.4339, 0.3762, 0.1899], [0.2126, 0.7152, 0.0722], [0.0177, 0.1095, 0.8728]];

fn linear(paint: Paint) -> [f64; 3] {
    let decode = |value: f64| if value <= 0.04045 { value / 12.92 } else { ((value + 0.055) / 1.055).powf(2.4) };
    paint.rgb.map(|channel| decode(f64::from(channel) / 255.0))
}

fn apply(matrix: [[f64; 3]; 3], color: [f64; 3]) -> [f64; 3] {
    matrix.map(|row| (row[0] * color[0] + row[1] * color[1] + row[2] * color[2]).clamp(0.0, 1.0))
}

/// The WCAG contrast ratio, from 1 to 21.
pub fn contrast(a: Paint, b: Paint) -> f64 {
    let [a, b] = [a, b].map(|paint| apply(TO_XYZ, linear(paint))[1] + 0.05);
    a.max(b) / a.min(b)
}

/// `paint`, darkened only as far as it takes to reach `ratio` against `ground`.
pub fn darken_to_read(paint: Paint, ground: Paint, ratio: f64) -> Paint {
    let mut darker = (0..20).map(|step| paint.darken(f64::from(step) / 20.0));
    darker.find(|&paint| contrast(paint, ground) >= ratio).unwrap_or(Paint::BLACK)
}

/// How far apart two colors are in lightness and color (CIE 1976), to a viewer.
fn distance_to(matrix: [[f64; 3]; 3], a: Paint, b: Paint) -> f64 {
    let lab = |paint| {
        let curve = |value: f64| if value > 0.008856 { value.cbrt() } else { 7.787 * value + 16.0 / 116.0 };
        let [x, y, z] = apply(TO_XYZ, apply(matrix, linear(paint))).map(curve);
        [116.0 * y, 500.0 * (x - y), 200.0 * (y - z)]
    };
    lab(a).iter().zip(lab(b)).map(|(a, b)| (a - b).powi(2)).sum::<f64>().sqrt()
}

/// How far apart two colors are to a viewer with all three kinds of cone. Black and white are 100 apart.
pub fn distance(a: Paint, b: Paint) -> f64 {
    distance_to(VIEWERS[0].1, a, b)
}

/// Who would confuse the two colors, if anyone.
pub fn confused_by(a: Paint, b: Paint) -> Option<&'static str> {
    VIEWERS.into_iter().find(|&(_, matrix)| distance_to(matrix, a, b) < CONFUSABLE).map(|(viewer, _)| viewer)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::graphics::theme::Palette;

    #[test]
    fn contrast_matches_the_published_values() {
        assert!((contrast(Paint::BLACK, Paint::WHITE) - 21.0).abs() < 0.01);
        assert!((contrast(Paint::gray(0x76), Paint::WHITE) - 4.54).abs() < 0.01);
    }

    #[test]
    fn brick_and_olive_are_confused_but_the_built_in_dice_are_not() {
        let (brick, olive) = (Paint::from_rgb([0xc8, 0x37, 0x2d]), Paint::from_rgb([0x5f, 0x86, 0x22]));
        assert_eq!(confused_by(brick, olive), Some("a player with deuteranopia"));
        let dice = Palette::default().dice.0;
        for (index, &one) in dice.iter().enumerate() {
            assert!(dice[..index].iter().all(|&other| confused_by(one, other).is_none()), "{one:?}");
        }
    }
}
