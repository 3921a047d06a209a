//! What a design calls the game's nouns in English.

pub struct Term {
    pub singular: String,
    pub plural: String,
    /// Whether it takes "an", where the design has said so.
    pub takes_an: Option<bool>,
}

/// Each by our noun, in the singular.
#[derive(Default)]
pub struct Terms(pub Vec<(&'static str, Term)>);

impl Term {
    /// An article before the singular settles what spelling cannot, as in "a ewer".
    pub fn new(singular: &str, plural: Option<&str>) -> Term {
        let with = |article: &str, takes_an: bool| Some((singular.strip_prefix(article)?, Some(takes_an)));
        let (singular, takes_an) = with("an ", true).or(with("a ", false)).unwrap_or((singular, None));
        Term { singular: singular.into(), plural: plural.unwrap_or(singular).into(), takes_an }
    }
}

impl Terms {
    /// The keys of `[terms]`.
    pub const NOUNS: [&str; 5] = ["tinkerer", "invention", "worker", "scrapyard", "scrap"];

    /// What takes the place of one of our nouns, in its number and letter case.
    pub fn in_place_of(&self, word: &str) -> Option<(String, &Term)> {
        let (form, term) = self.0.iter().find_map(|(noun, term)| {
            let (stem, ending) = word.split_at_checked(noun.len())?;
            let form = match ending {
                "" => &term.singular,
                "s" | "S" => &term.plural,
                _ => return None,
            };
            stem.eq_ignore_ascii_case(noun).then_some((form, term))
        })?;
        let capitals = match word.chars().take_while(char::is_ascii_uppercase).count() {
            count @ 0..=1 => count,
            _ => usize::MAX,
        };
        let raised = form.chars().take(capitals).flat_map(char::to_uppercase);
        Some((raised.chain(form.chars().skip(capitals)).collect(), term))
    }
}
