//! A page's template with the facts filled in.

use crate::design::problem::{Code, Problem};
use crate::design::{TemplateBlock, Text};
use crate::print::art::Painter;

/// Blocks that come to nothing are left out.
pub struct FilledTemplate {
    pub blocks: Vec<(&'static str, Text)>,
}

impl FilledTemplate {
    pub fn new<'b>(
        painter: &Painter,
        template: impl Iterator<Item = &'b TemplateBlock>,
        locals: &minijinja::Value,
    ) -> FilledTemplate {
        let filled = template.map(|block| (block.role, painter.fill(&block.phrase, locals.clone())));
        FilledTemplate {
            blocks: filled.filter(|(role, text)| !text.is_empty() || matches!(*role, "column" | "track")).collect(),
        }
    }

    /// Removes every block with this role.
    pub fn take_all(&mut self, role: &str) -> Vec<Text> {
        self.blocks.extract_if(.., |block| block.0 == role).map(|block| block.1).collect()
    }

    /// Removes the block with a role that a page has only once.
    pub fn take(&mut self, painter: &Painter, role: &str) -> Option<Text> {
        let mut found = self.take_all(role).into_iter();
        let first = found.next();
        for extra in found {
            painter.report(
                Problem::new(Code::Template, format!("this page already has its `@{role}`"), "remove one")
                    .at(extra.site),
            );
        }
        first
    }
}

pub fn blank() -> Text {
    Text::figure("")
}
