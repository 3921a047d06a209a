//! Advice that names a setting, which a file and the page call by different names.

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tip {
    pub for_a_file: &'static str,
    pub in_the_page: &'static str,
}

const fn tip(for_a_file: &'static str, in_the_page: &'static str) -> Tip {
    Tip { for_a_file, in_the_page }
}

const fn anywhere(text: &'static str) -> Tip {
    tip(text, text)
}

pub const MORE_GAMES: Tip = tip("Play more, with --games.", "Wait for more games.");
pub const LONGER_GAMES: Tip = anywhere("Add a die or an exact face to a box on every track.");
pub const SHORTER_GAMES: Tip = tip(
    "Raise `contribute`, or take a box from every track.",
    "Let the workers add more dice, or take a box from every track.",
);
pub const LARGER_SUPPLY: Tip =
    tip("Raise `per_color`; `simulate --questions` finds how far.", "Raise “Dice of each color” under Settings.");
pub const LARGER_ROLLS: Tip =
    tip("Raise `contribute` at the levels where workers stop.", "Let the workers add more dice where they stop.");
pub const FEWER_SHORTAGES: Tip = tip(
    "Lower `contribute` where it is highest, or raise `per_color`.",
    "Lower the largest contributions, or raise “Dice of each color” under Settings.",
);
pub const FEWER_TIE_BREAKS: Tip = anywhere("Make every top box harder, so that fewer finish at once.");
pub const FEWER_OVERFLOWS: Tip = tip(
    "Lower `scrap_rate`, set a `scrap_limit`, or use larger paper.",
    "Lower the scrap rates, or under Settings set “Most dice a scrapyard keeps” or larger paper.",
);
pub const CLOSER_RACES: Tip = anywhere("Make the upper boxes harder, so that others can catch up.");
pub const MORE_SOLO_ROUNDS: Tip = tip("Raise `solo_rounds`.", "Click the side’s name, and raise “Solo rounds”.");
pub const FEWER_SOLO_ROUNDS: Tip = tip("Lower `solo_rounds`.", "Click the side’s name, and lower “Solo rounds”.");
pub const HELP_EVEN_CLIMBERS: Tip =
    anywhere("Make the lower boxes easier and ask for exact faces at the top, so that a better scrap rate pays.");
pub const HELP_SPECIALISTS: Tip = anywhere("Make the lower boxes harder, so that a better scrap rate costs more.");
