//! Compares and merges templates, which have only lines to go by.

use diffy::{ConflictStyle, Line, MergeOptions};

pub fn lines_apart(one: &[u8], other: &[u8]) -> usize {
    let patch = diffy::create_patch_bytes(one, other);
    patch.hunks().iter().flat_map(|hunk| hunk.lines()).filter(|line| !matches!(line, Line::Context(_))).count()
}

/// The lines that only `one` has.
pub fn lines_of_its_own(one: &[u8], other: &[u8]) -> String {
    let (one, other) = (String::from_utf8_lossy(one), String::from_utf8_lossy(other));
    one.lines().filter(|line| !other.lines().any(|other| other == *line)).collect::<Vec<_>>().join(" ")
}

/// Theirs with our changes, and whether ours had to prevail anywhere.
pub fn merged(base: &[u8], ours: &[u8], theirs: &[u8]) -> (Vec<u8>, bool) {
    /// Longer than any rule that a person types.
    const MARK: usize = 200;
    let mut options = MergeOptions::new();
    options.set_conflict_style(ConflictStyle::Merge).set_conflict_marker_length(MARK);
    let marked = match options.merge_bytes(base, ours, theirs) {
        Ok(merged) => return (merged, false),
        Err(marked) => marked,
    };
    let (mut kept, mut is_theirs) = (Vec::new(), false);
    for line in marked.split_inclusive(|&byte| byte == b'\n') {
        let mark = [b'<', b'=', b'>']
            .into_iter()
            .find_map(|mark| Some((mark, line.windows(MARK).position(|window| window == [mark; MARK])?)));
        kept.extend(if is_theirs { &[] } else { &line[..mark.map_or(line.len(), |(_, at)| at)] });
        is_theirs = mark.map_or(is_theirs, |(mark, _)| mark == b'=');
    }
    (kept, true)
}
