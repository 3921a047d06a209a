//! A text editor that had an older version open saves it over the page's edits.

use std::sync::Arc;

use diffy::Line;

use super::Notice;
use crate::design::edit::{self, Edit};

const MOST_NAMED: usize = 3;

#[derive(Clone)]
pub struct Version {
    pub bytes: Arc<[u8]>,
    /// What made it from the version before.
    pub label: String,
    /// `None` if it was not made by edits, as after an undo.
    pub edits: Option<Vec<Edit>>,
}

/// The version that the other program started from, and then those of the page that it never saw.
#[derive(Clone)]
pub struct Clash(Vec<Version>);

impl Clash {
    /// The other program started from whichever version its save is most like. Where that is in
    /// doubt it is taken to be the oldest, since a needless warning is better than a lost edit.
    pub fn find(trail: &[Version], saved: &[u8]) -> Option<Clash> {
        let distances: Vec<usize> = trail.iter().map(|version| lines_apart(&version.bytes, saved)).collect();
        let base = (0..trail.len()).min_by_key(|&index| distances[index])?;
        let clash = Clash(trail[base..].into());
        (clash.restored(saved) != saved).then_some(clash)
    }

    /// `saved` with the page's edits. Where both changed one value, the page's stands.
    pub fn restored(&self, saved: &[u8]) -> Vec<u8> {
        let (base, ours) = (&self.0[0].bytes, &self.0[self.0.len() - 1].bytes);
        // Changes to neighboring lines defeat a merge, but seldom an edit.
        let edit_again = || {
            let edits: Option<Vec<Vec<Edit>>> = self.0[1..].iter().map(|version| version.edits.clone()).collect();
            edit::apply(saved, &edits?.concat()).ok()
        };
        diffy::merge_bytes(base, ours, saved).ok().or_else(edit_again).unwrap_or_else(|| ours.to_vec())
    }

    pub fn notice(&self) -> Notice {
        let mut labels: Vec<&str> = self.0[1..].iter().map(|version| &version.label[..]).collect();
        labels.dedup();
        let more = if labels.len() > MOST_NAMED { ", and more" } else { "" };
        let named = labels[..labels.len().min(MOST_NAMED)].join("; ");
        Notice::new(format!("another program saved the design over your edits here: {named}{more}"), "")
    }
}

fn lines_apart(one: &[u8], other: &[u8]) -> usize {
    let patch = diffy::create_patch_bytes(one, other);
    patch.hunks().iter().flat_map(|hunk| hunk.lines()).filter(|line| !matches!(line, Line::Context(_))).count()
}
