//! Splits a box's text into words and signs.

use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    Equal,
    NotEqual,
    Less,
    More,
    AtMost,
    AtLeast,
    Tilde,
    Plus,
}

/// The longer spellings come first. Word processors put in the others.
const SPELLINGS: [(&str, Sign); 11] = [
    ("!=", Sign::NotEqual),
    ("<=", Sign::AtMost),
    (">=", Sign::AtLeast),
    ("≠", Sign::NotEqual),
    ("≤", Sign::AtMost),
    ("≥", Sign::AtLeast),
    ("=", Sign::Equal),
    ("<", Sign::Less),
    (">", Sign::More),
    ("~", Sign::Tilde),
    ("+", Sign::Plus),
];

impl Sign {
    pub fn example(self) -> &'static str {
        ["R=R", "R!=R", "R<R", "R<R", "R+R<=5", "R+R>=9", "R~R", "R+R=7"][self as usize]
    }
}

pub struct Token<'a> {
    pub text: &'a str,
    pub at: Range<usize>,
    /// `None` for a word.
    pub sign: Option<Sign>,
}

impl Token<'_> {
    pub fn number(&self) -> Option<u32> {
        self.text.bytes().all(|byte| byte.is_ascii_digit()).then(|| self.text.parse().unwrap_or(u16::MAX).into())
    }
}

pub fn tokens(text: &str) -> impl Iterator<Item = Token<'_>> {
    let separates = |c: char| c.is_whitespace() || matches!(c, ',' | '\u{200b}' | '\u{feff}');
    let sign_at = |rest: &str| SPELLINGS.into_iter().find(|(spelling, _)| rest.starts_with(spelling));
    let mut from = 0;
    std::iter::from_fn(move || {
        let start = from + text[from..].find(|c| !separates(c))?;
        let (rest, sign) = (&text[start..], sign_at(&text[start..]));
        let ends_word = |&(at, c): &(usize, char)| {
            // `R4+` is a try at "4 or more", and not the start of a sum.
            let or_more = c == '+'
                && rest[..at].ends_with(|c: char| c.is_ascii_digit())
                && rest[at + 1..].chars().next().is_none_or(separates);
            separates(c) || (sign_at(&rest[at..]).is_some() && !or_more)
        };
        let word = || rest.char_indices().find(ends_word).map_or(rest.len(), |(at, _)| at);
        from = start + sign.map_or_else(word, |(spelling, _)| spelling.len());
        Some(Token { text: &text[start..from], at: start..from, sign: sign.map(|(_, sign)| sign) })
    })
}
