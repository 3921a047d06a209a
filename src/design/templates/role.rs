//! The parts that a block of a page's template can play, and the names that templates have for them.

use crate::game::Variant;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    // The rules' running text, which Markdown marks.
    Paragraph,
    Heading,
    Step,
    Subheading,
    Bullet,
    Numbered(u32),
    /// A list item under another, with its number if it has one.
    Nested(Option<u32>),
    Note,
    Divider,
    // What `@` names.
    Subtitle,
    Intro,
    Column,
    Table,
    Track,
    AnyFaceSlot,
    OneFaceSlot,
    EqualSlots,
    Rates,
    Example,
    Roll,
    Draft,
    Climb,
    Convert,
    /// Printed only if the design uses the variant.
    Variant(Variant),
    /// Any other line among the variants.
    VariantNote,
    SmallPrint,
    Footnote,
    Category,
    Hook,
    Overview,
    Caption,
    Resolve,
    Point,
    Component,
}

impl Role {
    pub const IN_RULES: &[(&str, Role)] = &[
        ("subtitle", Role::Subtitle),
        ("intro", Role::Intro),
        ("column", Role::Column),
        ("table", Role::Table),
        ("track", Role::Track),
        ("slot-any", Role::AnyFaceSlot),
        ("slot-face", Role::OneFaceSlot),
        ("slot-linked", Role::EqualSlots),
        ("rates", Role::Rates),
        ("example", Role::Example),
        ("roll", Role::Roll),
        ("draft", Role::Draft),
        ("climb", Role::Climb),
        ("convert", Role::Convert),
        ("wild", Role::Variant(Variant::WildColor)),
        ("faces", Role::Variant(Variant::FaceSet)),
        ("different", Role::Variant(Variant::Different)),
        ("rising", Role::Variant(Variant::Rising)),
        ("run", Role::Variant(Variant::Run)),
        ("sum", Role::Variant(Variant::Sum)),
        ("contributions", Role::Variant(Variant::MixedContribution)),
        ("bonus", Role::Variant(Variant::Bonus)),
        ("unfinished", Role::Variant(Variant::Unfinished)),
        ("limit", Role::Variant(Variant::ScrapLimit)),
        ("solo", Role::Variant(Variant::Solo)),
        ("head-start", Role::Variant(Variant::HeadStart)),
        ("variant", Role::VariantNote),
        ("small", Role::SmallPrint),
        ("footnote", Role::Footnote),
    ];

    pub const IN_SELL_SHEET: &[(&str, Role)] = &[
        ("subtitle", Role::Subtitle),
        ("category", Role::Category),
        ("hook", Role::Hook),
        ("overview", Role::Overview),
        ("caption", Role::Caption),
        ("roll", Role::Roll),
        ("draft", Role::Draft),
        ("resolve", Role::Resolve),
        ("point", Role::Point),
        ("component", Role::Component),
    ];

    /// What follows the `@`. Empty for running text.
    pub fn name(self) -> &'static str {
        Role::IN_RULES.iter().chain(Role::IN_SELL_SHEET).find(|(_, role)| *role == self).map_or("", |(name, _)| name)
    }

    pub fn takes_text(self) -> bool {
        !matches!(self, Role::Column | Role::Table | Role::Track | Role::Divider)
    }
}
