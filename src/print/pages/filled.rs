//! A page's template with the facts filled in.

use crate::design::problem::{Code, Problem};
use crate::design::{Role, TemplateBlock, Text};
use crate::print::art::Painter;

/// Blocks that come to nothing are left out.
#[derive(Clone)]
pub struct FilledTemplate {
    pub blocks: Vec<(Role, Text)>,
}

impl FilledTemplate {
    pub fn new<'b>(
        painter: &Painter,
        template: impl Iterator<Item = &'b TemplateBlock>,
        locals: &minijinja::Value,
    ) -> FilledTemplate {
        let filled = template.map(|block| (block.role, painter.fill(&block.phrase, locals.clone())));
        FilledTemplate { blocks: filled.filter(|(role, text)| !text.is_empty() || !role.takes_text()).collect() }
    }

    /// Removes every block whose role passes the test.
    pub fn take_if(&mut self, test: impl Fn(Role) -> bool) -> Vec<(Role, Text)> {
        self.blocks.extract_if(.., |(role, _)| test(*role)).collect()
    }

    pub fn take_all(&mut self, role: Role) -> Vec<Text> {
        self.take_if(|other| other == role).into_iter().map(|(_, text)| text).collect()
    }

    /// Removes the block with a role that a page has only once.
    pub fn take(&mut self, painter: &Painter, role: Role) -> Option<Text> {
        let mut found = self.take_all(role).into_iter();
        let first = found.next();
        for extra in found {
            let message = format!("this page already has its `@{}`", role.name());
            painter.report(Problem::new(Code::Template, message, "remove one").at(extra.site));
        }
        first
    }
}

pub fn blank() -> Text {
    Text::figure("")
}
