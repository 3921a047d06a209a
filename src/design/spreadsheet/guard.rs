//! Keeps a spreadsheet program from running a name as a formula, or reading it as a number or a date.
//!
//! Such a name gets an apostrophe before it. So does each piece of one that another locale's separator would cut off.

const CUTS: [char; 3] = [';', '\t', '\n'];

fn is_at_risk(piece: &str) -> bool {
    let piece = piece.trim_start_matches(|c: char| c == '\'' || c.is_whitespace());
    piece.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
        || piece.starts_with(|c: char| c.is_ascii_digit()) && piece.chars().filter(|c| c.is_alphabetic()).count() < 4
        || ["true", "false"].iter().any(|word| piece.eq_ignore_ascii_case(word))
}

pub fn guarded(name: &str) -> String {
    name.split_inclusive(CUTS).flat_map(|piece| [if is_at_risk(piece) { "'" } else { "" }, piece]).collect()
}

pub fn unguarded(cell: &str) -> String {
    cell.split_inclusive(CUTS)
        .map(|piece| piece.strip_prefix('\'').filter(|_| is_at_risk(piece)).unwrap_or(piece))
        .collect()
}
