//! From a design's text to its checked values, past the slips that would hide all that follows them.

use std::sync::Arc;

use super::conform::{self, Node};
use super::{headers, syntax};
use crate::design::problem::{Code, Problem, Source};

pub fn design(source: &Arc<Source>, problems: &mut Vec<Problem>) -> Option<Node> {
    let mut found = Vec::new();
    let tree = as_written(source, &mut found);
    let is_misplaced = |problem: &Problem| matches!(problem.code, Code::Syntax | Code::UnknownKey);
    if let Some(mended) = found.iter().any(is_misplaced).then(|| headers::Mended::new(source)).flatten() {
        return mended.read(problems, as_written);
    }
    problems.extend(found);
    tree
}

fn as_written(source: &Arc<Source>, problems: &mut Vec<Problem>) -> Option<Node> {
    syntax::parse(source, problems, |table, skipped, problems| conform::design(source, table, skipped, problems))?
}
