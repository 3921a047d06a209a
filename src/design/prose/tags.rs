//! Tells a template's own words from its Jinja tags, without compiling it.

/// Each stretch of words with the tag that follows it, which is empty at the end.
pub fn split(mut template: &str) -> impl Iterator<Item = (&str, &str)> {
    std::iter::from_fn(move || {
        let closer = |(at, _): (usize, &str)| {
            let mut pairs = [("{{", "}}"), ("{%", "%}"), ("{#", "#}")].into_iter();
            pairs.find(|(open, _)| template[at..].starts_with(open)).map(|(_, close)| (at, close))
        };
        let tag = template
            .match_indices('{')
            .find_map(closer)
            .and_then(|(start, close)| Some((start, start + template[start..].find(close)? + close.len())));
        let (start, end) = tag.unwrap_or((template.len(), template.len()));
        let piece = (&template[..start], &template[start..end]);
        template = &template[end..];
        (end > 0).then_some(piece)
    })
}

/// Replaces only in the words.
pub fn replace(template: &str, from: &str, to: &str) -> String {
    split(template).map(|(words, tag)| words.replace(from, to) + tag).collect()
}
