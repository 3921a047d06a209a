//! What makes a file PDF/X-1a:2003 (ISO 15930-4), beyond having only CMYK, no transparency,
//! embedded fonts and a trim box on every page.

use lopdf::{Dictionary, Document, Object, dictionary};

pub const STANDARD: &str = "PDF/X-1a:2003";
/// SWOP on coated paper. A condition in the ICC's registry needs no embedded profile.
const PRINTING_CONDITION: &str = "CGATS TR 001";
/// The end of the year 9999, after which a PDF has no dates.
const LAST_SECOND: i64 = 253_402_300_799;

/// The names of the graphics states that turn overprinting on and off.
pub const OVERPRINT: &str = "Over";
pub const KNOCK_OUT: &str = "Knock";

pub fn graphics_states() -> Dictionary {
    // In mode 1, an ink at 0% leaves the ground's ink as it is.
    let state = |on: bool| dictionary! { "Type" => "ExtGState", "OP" => on, "op" => on, "OPM" => 1 };
    dictionary! { OVERPRINT => state(true), KNOCK_OUT => state(false) }
}

pub fn declare(file: &mut Document, unix_time: i64) -> lopdf::Result<()> {
    file.version = "1.4".into();
    let info = file.trailer.get(b"Info")?.as_reference()?;
    let (info, date) = (file.get_dictionary_mut(info)?, date(unix_time));
    for key in ["GTS_PDFXVersion", "GTS_PDFXConformance"] {
        info.set(key, Object::string_literal(STANDARD));
    }
    for key in ["CreationDate", "ModDate"] {
        info.set(key, Object::string_literal(date.as_str()));
    }
    info.set("Trapped", "False");

    let intent = dictionary! {
        "Type" => "OutputIntent",
        "S" => "GTS_PDFX",
        "OutputConditionIdentifier" => Object::string_literal(PRINTING_CONDITION),
        "RegistryName" => Object::string_literal("http://www.color.org"),
        "Info" => Object::string_literal("U.S. Web Coated (SWOP)"),
    };
    let catalog = file.catalog_mut()?;
    catalog.set("OutputIntents", vec![intent.into()]);
    // The preferences for scaling and duplex came after PDF 1.4.
    catalog.set("ViewerPreferences", dictionary! { "DisplayDocTitle" => true });
    Ok(())
}

fn date(unix_time: i64) -> String {
    let at = printpdf::DateTime::from_unix_timestamp(unix_time.clamp(0, LAST_SECOND)).expect("it is within range");
    let printpdf::Date { year, month, day } = at.date;
    format!("D:{year}{month:02}{day:02}{:02}{:02}{:02}Z", at.hour(), at.minute(), at.second())
}
