//! Lengths as people write them: `16mm`, `1,6 cm`, `5/8in`, `1 1/4"`.

use super::INCH;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LengthError {
    UnknownUnit(String),
    NotANumber,
}

/// A finite length in millimeters, of either sign. A bare number is millimeters.
pub fn parse_length(text: &str) -> Result<f64, LengthError> {
    let text = text.trim().to_lowercase();
    let number = text.trim_end_matches(|c: char| c.is_alphabetic() || c.is_whitespace() || "\"″”.%'".contains(c));
    let value = parse_number(number).ok_or(LengthError::NotANumber)?;
    let unit = match text[number.len()..].trim().trim_end_matches('.') {
        "" | "mm" | "millimeter" | "millimeters" | "millimetre" | "millimetres" => 1.0,
        "cm" | "centimeter" | "centimeters" | "centimetre" | "centimetres" => 10.0,
        "in" | "inch" | "inches" | "\"" | "″" | "”" => INCH,
        unknown => return Err(LengthError::UnknownUnit(unknown.into())),
    };
    // Rounding makes "1.6 cm" and "16mm" the very same number, and so the same pages.
    Some((value * unit * 1e6).round() / 1e6).filter(|length| length.is_finite()).ok_or(LengthError::NotANumber)
}

fn parse_number(text: &str) -> Option<f64> {
    let decimal = |text: &str| text.trim().replace(',', ".").parse::<f64>().ok();
    let Some((before, denominator)) = text.split_once('/') else { return decimal(text) };
    let (whole, numerator) = before.trim().split_once(char::is_whitespace).unwrap_or(("0", before));
    let whole = decimal(whole)?;
    Some(whole + whole.signum() * decimal(numerator)? / decimal(denominator)?)
}

/// A length for people to read: to a tenth, without a trailing zero.
pub fn millimeters(length: f64) -> String {
    format!("{}", (length * 10.0).round() / 10.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_of_a_length_gives_its_millimeters() {
        for text in ["16mm", "16", " 16 MM ", "1.6 cm", "1,6\u{a0}cm", "16.0 millimetres"] {
            assert_eq!(parse_length(text), Ok(16.0), "{text}");
        }
        for text in ["5/8in", "0.625in", "5/8\"", ".625 inches", "5 / 8 in."] {
            assert_eq!(parse_length(text), Ok(15.875), "{text}");
        }
        assert_eq!(parse_length("1 1/4in"), Ok(31.75));
    }

    #[test]
    fn a_bad_unit_and_a_bad_number_are_told_apart() {
        assert_eq!(parse_length("16 px"), Err(LengthError::UnknownUnit("px".into())));
        for text in ["", "mm", "nan", "inf mm", "1/0in", "1e999", "1.2.3mm"] {
            assert_eq!(parse_length(text), Err(LengthError::NotANumber), "{text}");
        }
    }
}
