//! What drawing needs at hand: the design, its paints and its words.

use std::cell::RefCell;
use std::sync::Arc;

use foldhash::HashMap;
use minijinja::Value;

use super::{ArtKey, casing};
use crate::design::problem::{Code, Place, Problem, Site};
use crate::design::prose::Prose;
use crate::design::{Design, Phrase, Text};
use crate::game::Color;
use crate::graphics::geom::{Affine, Rect, Size, millimeters};
use crate::graphics::scene::{Art, Canvas};
use crate::graphics::theme::{Ink, Theme};
use crate::print::typeset::{Align, Paragraph, SMALLEST, Style, TextBlock};
use crate::wording::excerpt;

/// The widths at which a phrase is tried, as shares of its natural one.
const CONDENSED: [f64; 8] = [1.0, 0.95, 0.9, 0.85, 0.8, 0.75, 0.7, 0.62];

/// Drawing goes on after a problem, so that one run finds them all.
pub struct Painter<'a> {
    pub design: &'a Design,
    pub theme: Theme,
    pub prose: Prose<'a>,
    words: RefCell<HashMap<String, Text>>,
    shared: RefCell<HashMap<ArtKey, Arc<Art>>>,
    problems: RefCell<Vec<Problem>>,
}

impl<'a> Painter<'a> {
    pub fn new(design: &'a Design, ink: Ink) -> Self {
        let (theme, prose) = (Theme::new(&design.palette, ink), Prose::new(design));
        Painter {
            design,
            theme,
            prose,
            words: RefCell::default(),
            shared: RefCell::default(),
            problems: RefCell::default(),
        }
    }

    pub fn report(&self, problem: Problem) {
        self.problems.borrow_mut().push(problem);
    }

    pub fn into_problems(self) -> Vec<Problem> {
        [self.problems.into_inner(), self.prose.warnings()].concat()
    }

    pub fn word(&self, key: &str) -> Text {
        if let Some(text) = self.words.borrow().get(key) {
            return text.clone();
        }
        let text = self.word_with(key, Value::UNDEFINED);
        self.words.borrow_mut().insert(key.into(), text.clone());
        text
    }

    pub fn word_with(&self, key: &str, locals: Value) -> Text {
        self.or_blank(self.prose.word(key, locals))
    }

    pub fn color_name(&self, color: Color) -> Text {
        self.word(&format!("color.{color}"))
    }

    /// The designer's credit and the version, for the foot of a page.
    pub fn credit(&self) -> Text {
        self.blame_credits(self.word("page.credit"))
    }

    pub fn fill(&self, phrase: &Phrase, locals: Value) -> Text {
        self.or_blank(self.prose.fill(phrase, locals))
    }

    fn or_blank(&self, text: Result<Text, Problem>) -> Text {
        text.unwrap_or_else(|problem| {
            self.report(problem);
            Text::plain("", Site::Design)
        })
    }

    /// The text in capitals, if the fonts have them and they spell it right.
    pub fn capitals(&self, mut text: Text) -> Text {
        for (run, _) in &mut text.runs {
            *run = Some(run.to_uppercase())
                .filter(|upper| casing::survives_capitals(run) && upper.chars().all(|c| self.design.fonts.can_print(c)))
                .unwrap_or(run.clone());
        }
        text
    }

    /// Draws art the first time that it is asked for, and shares it after that.
    pub fn shared(&self, key: ArtKey, draw: impl FnOnce(&mut Canvas)) -> Arc<Art> {
        if let Some(art) = self.shared.borrow().get(&key) {
            return Arc::clone(art);
        }
        let art = Canvas::draw(draw);
        self.shared.borrow_mut().insert(key, Arc::clone(&art));
        art
    }

    pub fn paragraph(&self, text: &Text, style: Style) -> Paragraph {
        Paragraph::new(&self.design.fonts, text, style)
    }

    pub fn width(&self, text: &Text, style: Style) -> f64 {
        self.paragraph(text, style).width()
    }

    /// Sets the text as large as fits, or reports that it is too long.
    pub fn fit(&self, text: &Text, style: Style, frame: Size) -> TextBlock {
        let paragraph = self.paragraph(text, style);
        self.try_fit(text, &paragraph, frame).unwrap_or_else(|| {
            self.too_long(text, frame.width);
            paragraph.set(SMALLEST, frame.width)
        })
    }

    /// Sets the text's paragraph as large as fits, and warns if that loses a line break.
    pub fn try_fit(&self, text: &Text, paragraph: &Paragraph, frame: Size) -> Option<TextBlock> {
        let block = paragraph.fit(frame, SMALLEST)?;
        if block.lost_line_breaks {
            let message = "this has no room for its line break, so it is printed as a space";
            self.report(Problem::new(Code::TightFit, message, "remove the line break").at(text.site.clone()));
        }
        Some(block)
    }

    /// Draws the text centered on the frame's height, and returns its width. A phrase that is too
    /// wide even in the smallest type is condensed, as ours may be in a designer's font.
    pub fn write(&self, canvas: &mut Canvas, text: &Text, style: Style, frame: Rect, align: Align) -> f64 {
        let paragraph = self.paragraph(text, style);
        let widths = if matches!(text.site, Site::Place(_)) { &CONDENSED[..1] } else { &CONDENSED };
        let fit = |&scale: &f64| {
            Some((self.try_fit(text, &paragraph, Size::new(frame.width() / scale, frame.height()))?, scale))
        };
        let (block, scale) = widths.iter().find_map(fit).unwrap_or_else(|| (self.fit(text, style, frame.size()), 1.0));
        if scale == 1.0 {
            block.draw(canvas, frame, align);
        } else {
            let wide = Rect { x0: frame.x0 / scale, x1: frame.x1 / scale, ..frame };
            canvas.group(Affine::scale_non_uniform(scale, 1.0), |canvas| block.draw(canvas, wide, align));
        }
        block.width * scale
    }

    pub fn too_long(&self, text: &Text, width: f64) {
        let message = format!(
            "\"{}\" is too long for its place, which is {} mm wide, even in {SMALLEST} pt type",
            excerpt(&text.to_string()),
            millimeters(width.max(0.0))
        );
        let (site, help) = match text.site.is_built_in() && self.design.fonts.has_own {
            true => (Place::Font.into(), "use a narrower font, or shorten the phrase in a `words` template"),
            false => (text.site.clone(), "shorten it"),
        };
        self.report(Problem::new(Code::LabelTooLong, message, help).at(site));
    }

    /// A built-in phrase is only ever too long because of what a design puts in it, so this
    /// points at the longest of the credits instead.
    pub fn blame_credits(&self, mut text: Text) -> Text {
        let credits = &self.design.credits;
        let values = [
            (Place::Title, credits.title.as_str()),
            (Place::Version, &credits.version),
            (Place::Designer, &credits.designer),
            (Place::BoardsBy, credits.boards_by.as_deref().unwrap_or_default()),
            (Place::ArtBy, credits.art_by.as_deref().unwrap_or_default()),
            (Place::RulingsBy, credits.rulings_by.as_deref().unwrap_or_default()),
        ];
        let printed = text.to_string();
        let longest =
            values.into_iter().filter(|(_, value)| printed.contains(value)).max_by_key(|(_, value)| value.len());
        if let Some((place, _)) = longest.filter(|_| text.site.is_built_in()) {
            text.site = place.into();
        }
        text
    }
}
