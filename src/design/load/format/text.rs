//! The keys of `[text]` and `[terms]`.

use super::key::{Asset, Key, Kind, NAME, optional};

const NOUN: Kind = Kind::List(&NAME);

#[rustfmt::skip]
pub const TEXT: &[Key] = &[
    optional("language", "Language", Kind::Text(35), "\"fr\"", "A BCP 47 tag. `en`, `de`, `fr` and `es` are built in.")
        .by_default(|| "en".into()),
    optional("words", "Phrases", Kind::File(Asset::Template), "\"templates/words.toml\"", "Short phrases, to replace some or all of the built-in ones."),
    optional("rules", "Rules", Kind::File(Asset::Template), "\"templates/rules.md\"", "The rules sheet."),
    optional("sell_sheet", "Sell sheet", Kind::File(Asset::Template), "\"templates/sell-sheet.md\"", "The sell sheet."),
    optional("printing", "Note on printing", Kind::File(Asset::Template), "\"templates/printing.txt\"", "A release's note on printing."),
    optional("upload", "Text for the upload form", Kind::File(Asset::Template), "\"templates/upload.txt\"", "A release's text for the upload form."),
];

#[rustfmt::skip]
pub const TERMS: &[Key] = &[
    optional("tinkerer", "Tinkerer", NOUN, "[\"witch\", \"witches\"]", "A player: singular and plural, or one word."),
    optional("invention", "Invention", NOUN, "[\"potion\", \"potions\"]", "What a track builds: singular and plural, or one word."),
    optional("worker", "Worker", NOUN, "[\"familiar\", \"familiars\"]", "What climbs a track: singular and plural, or one word."),
    optional("scrapyard", "Scrapyard", NOUN, "[\"cauldron\", \"cauldrons\"]", "Where spare dice go: singular and plural, or one word."),
    optional("scrap", "Scrap", NOUN, "\"dregs\"", "The dice in a scrapyard."),
];
