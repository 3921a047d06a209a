//! What one line says by itself, for a file that does not parse.

/// The name in a line such as `[[side.track]]`.
pub fn header_path(line: &str) -> Option<&str> {
    let path = line.split('#').next()?.trim().strip_prefix('[')?.strip_suffix(']')?.trim_matches(['[', ']', ' ']);
    path.chars().all(|c| c.is_ascii_alphabetic() || c == '.' || c == '_').then_some(path)
}

/// The key and value of a line that opens nothing for later lines to close.
pub fn whole_assignment(line: &str) -> Option<(&str, &str)> {
    let (key, value) = line.split_once(['=', ':'])?;
    let (key, value) = (key.trim(), value.split(" #").next()?.trim());
    let is_key = !key.is_empty() && key.chars().all(|c| c.is_ascii_alphanumeric() || matches!(c, '_' | '-'));
    let balanced = value.matches(['[', '{']).count() == value.matches([']', '}']).count();
    (is_key && balanced && !value.contains("\"\"\"")).then_some((key, value))
}
