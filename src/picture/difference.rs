//! How a picture that can be printed differs from what its maker saw.

use std::sync::{Mutex, PoisonError};

/// Any text in these is already an excerpt.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Difference {
    #[error("its color profile cannot be used, so its colors are taken as they are")]
    Profile,
    #[error("diceworks does not know its color `{0}`")]
    Color(String),
    #[error("its style `{0}` is left out")]
    Style(String),
    #[error("its flowed text (flowRoot) is left out, as it is by browsers")]
    FlowedText,
    #[error("the HTML inside it (foreignObject) is left out")]
    Html,
    #[error("its {0} fill is left out, as it is by browsers")]
    Fill(String),
    #[error("it is animated, and prints as it is before it starts")]
    Animation,
    #[error("it links to another picture, \"{0}\", which is left out")]
    LinkedFile(String),
    #[error("another picture inside it is left out, because {0}")]
    InnerPicture(String),
    #[error("its text is set in Lato, because the design has no font {0}")]
    Font(String),
    #[error("no font has its character `{0}`")]
    Character(String),
    #[error("nothing in it can be seen")]
    Invisible,
}

impl Difference {
    pub fn help(&self) -> &'static str {
        match self {
            Difference::Profile => "export it again in sRGB",
            Difference::Color(_) => "write the color as a code such as #c8372d, or export the picture as a PNG",
            Difference::FlowedText | Difference::Font(_) | Difference::Character(_) => {
                "convert the text to paths (Inkscape: Object to Path; Illustrator: Create Outlines; Figma: Outline text)"
            }
            Difference::LinkedFile(_) => "embed the other picture when you export the SVG, or export it all as a PNG",
            Difference::Invisible => "show its layers, and export it again",
            _ => "export the picture as a PNG",
        }
    }
}

/// The first difference of each kind. The SVG reader calls back through shared references.
#[derive(Default)]
pub struct Differences(Mutex<Vec<Difference>>);

impl Differences {
    pub fn note(&self, difference: Difference) {
        let mut known = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if known.iter().all(|known| std::mem::discriminant(known) != std::mem::discriminant(&difference)) {
            known.push(difference);
        }
    }

    pub fn list(&self) -> Vec<Difference> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }
}
