//! A way to each problem, and the ways out of it that its help gives.

use super::{Attempt, Case, DESIGN, SMALL};
use crate::design::problem::Code;
use crate::design::{Format, spreadsheet};
use crate::picture::tests::made::{self, Notes};

const OLD_RULES: &str = include_str!("../../../../../tests/fixtures/format-1/templates/rules.md");
const SHEET: &str = "Color,Dice\nred,R\ngreen,G\nblue,B";
const OWN_RULES: &str = "[text]\nrules = \"rules.md\"";

fn small() -> Attempt {
    Attempt::small()
}

fn with_rules(text: &str) -> Attempt {
    small().add(OWN_RULES).file("rules.md", text)
}

fn with_logo(contents: impl Into<Vec<u8>>) -> Attempt {
    small().add("logo = \"logo\"").file("logo", contents)
}

fn with_font(font: impl Into<Vec<u8>>) -> Attempt {
    small().add("[fonts]\nbold = \"own.ttf\"").file("own.ttf", font)
}

fn square(side: u32) -> Vec<u8> {
    made::png(side, side, Notes::default())
}

fn dice(attempt: Attempt, from: &str, to: &str) -> Attempt {
    attempt.edit(&format!("per_color = {from}"), &format!("per_color = {to}"))
}

/// Four tracks and two dice of each color, which the search for a win gives up on.
fn undecided() -> Attempt {
    let tracks = [
        ("red", "[2, 2, 1]", "R|B B|R|Y G|B"),
        ("green", "3", "R B|R|B B|B|Y B"),
        ("blue", "[1, 2, 2, 0]", "B R|B R|G G|B G|G B"),
        ("yellow", "[0, 3]", "G G|R G|B R Y|R B|R B"),
    ];
    let tracks = tracks.map(|(color, dice, boxes)| {
        format!(
            "[[side.track]]\ncolor = \"{color}\"\nlabel = \"Loom\"\ncontribute = {dice}\nboxes = {:?}\n",
            Vec::from_iter(boxes.split('|'))
        )
    });
    let side = small().file(DESIGN, SMALL[..SMALL.find("[[side.track]]").unwrap()].to_string() + &tracks.concat());
    let players = side.edit("min_players = 2\nmax_players = 4", "min_players = 5\nmax_players = 5");
    dice(players, "20", "2").edit("tracks_to_win = 1", "tracks_to_win = 4").edit("[4, 3, 2]", "[5, 4]").with_paper("a3")
}

/// There is no arm for "all the others", so a new code does not compile until it has a case.
#[rustfmt::skip]
pub fn of(code: Code) -> Case {
    match code {
        Code::Unreadable => Attempt { files: [("mine.toml", SMALL.into())].into(), ..small() }
            .fixed_by([|it, help| help.says("check the path", it.file(DESIGN, SMALL))]),
        Code::Spreadsheet => small().file(DESIGN, SHEET).fixed_by([|it, help| {
            let load = |bytes: &[u8]| super::super::load(bytes);
            let imported = spreadsheet::import("my.csv", SHEET.as_bytes(), SMALL.as_bytes(), false, &load).unwrap();
            help.says("diceworks import my.toml", it.file(DESIGN, imported.file))
        }]),
        Code::Untranslated => small().add("[text]\nlanguage = \"it\"").fixed_by([|it, _| it.edit("\"it\"", "\"en\"")]),
        Code::VersionChanged => small().file("versions/my/1.10/my.toml", SMALL).edit("\"R=R\"", "\"R R6\"")
            .fixed_by([|it, help| it.edit("1.10", help.quoted())]),
        Code::BadOptions => {
            let mut attempt = small();
            attempt.choices.dpi = Some(72);
            attempt.fixed_by([
                |mut it, help| { it.choices.formats = Some(vec![Format::Png]); help.says("`--format png`", it) },
                |mut it, help| { it.choices.dpi = None; help.says("leave out `--dpi`", it) },
            ])
        }
        Code::NotText => small().file(DESIGN, square(8)).fixed_by([|it, help| help.says("the right file", it.file(DESIGN, SMALL))]),
        Code::Encoding => small().file(DESIGN, SMALL.chars().map(|c| c as u8).collect::<Vec<_>>())
            .fixed_by([|it, help| help.says("UTF-8", it.file(DESIGN, SMALL))]),
        Code::RichText => small().file(DESIGN, format!("{{\\rtf1 {SMALL}}}"))
            .fixed_by([|it, help| help.says("plain text", it.file(DESIGN, SMALL))]),
        Code::CurlyQuotes => small().edit("\"Loom\"", "“Loom”").fixed_by([|it, help| help.says("straight", it.edit("“Loom”", "\"Loom\""))]),
        Code::Syntax => small().edit("max_players = 4", "max_players = 2-6").fixed_by([|it, help| it.edit("max_players = 2-6", help.code())]),
        Code::NewerFormat => small().edit("format = 1", "format = 2").fixed_by([|it, help| it.edit("format = 2", help.code())]),
        Code::UnknownKey => small().edit("label", "lable").fixed_by([|it, help| it.edit("lable", help.code())]),
        Code::MissingKey => small().edit("tracks_to_win = 1", "#").fixed_by([|it, help| it.edit("#", help.code())]),
        Code::WrongType => small().add("[targets]\nevenness = \"25%\"").fixed_by([|it, help| it.edit("evenness = \"25%\"", help.code())]),
        Code::BadValue => small().add("[palette]\nred = \"crimson\"").fixed_by([|it, help| it.edit("crimson", help.quoted())]),
        Code::UnknownUnit => small().edit("16mm", "16px")
            .fixed_by([|it, help| it.edit("16px", help.quoted()), |it, help| it.edit("16px", help.after("\" or").quoted())]),
        Code::BadSize => small().edit("16mm", "1.6")
            .fixed_by([|it, help| it.edit("1.6", help.quoted()), |it, help| it.edit("1.6", help.number())]),
        Code::BadSlot => small().edit("\"R R\"", "\"RR\"").fixed_by([|it, help| it.edit("RR", help.code())]),
        Code::FaceOutOfRange => small().edit("R6", "R7")
            .fixed_by([|it, help| it.edit("R7", help.code()), |it, help| it.edit("R7", &format!("R{}", help.after(" to ").number()))]),
        Code::BadLink => small().edit("R=R", "R+R").fixed_by([|it, help| it.edit("R+R", help.after(": ").code())]),
        Code::ImpossibleGroup => small().edit("R=R", "R+R=13").fixed_by([|it, help| it.edit("R+R=13", help.code())]),
        Code::Empty => small().edit("contribute = [1]", "contribute = []").fixed_by([|it, help| it.edit("contribute = []", help.code())]),
        Code::BadScrapRate => small().edit("3, 2]", "3, 0]").fixed_by([|it, help| it.edit("3, 0]", &format!("3, {}]", help.number()))]),
        Code::BadCount => small().edit("[1, 2]", "[1, -2]").fixed_by([|it, help| it.edit("-2", help.number())]),
        Code::OverLimit => dice(small(), "20", "201").fixed_by([|it, help| dice(it, "201", help.after(" to ").number())]),
        Code::RepeatedColor => small().edit("\"blue\"", "\"red\" ").fixed_by([|it, help| it.edit("red\" ", &format!("{}\"", help.quoted()))]),
        Code::MissingColor => small().edit("blue", "yellow").fixed_by([|it, help| help.says("red, green and blue", it.edit("yellow", "blue"))]),
        Code::ColorNotInPlay => small().edit("B5", "Y5").fixed_by([|it, help| help.says("another color", it.edit("Y5", "G5"))]),
        Code::TooManyContributions => small().edit("[1, 2]", "[1, 1, 1, 1, 1, 1]")
            .fixed_by([|it, help| it.edit("[1, 1, 1, 1, 1, 1]", &format!("{:?}", vec![1; help.number().parse().unwrap()]))]),
        Code::TracksToWin => small().edit("win = 1", "win = 4").fixed_by([|it, help| it.edit("win = 4", &format!("win = {}", help.after(" to ").number()))]),
        Code::RepeatedSideName => small().file(DESIGN, format!("{SMALL}{}", &SMALL[SMALL.find("[[side]]").unwrap()..]))
            .fixed_by([|it, help| help.says("rename one", it.edit("Shed", "Barn"))]),
        Code::PlayerRange => small().edit("min_players = 2", "min_players = 5").fixed_by([
            |it, help| it.edit("min_players = 5", &format!("min_players = {}", help.number())),
            |it, help| it.edit("max_players = 4", &format!("max_players = {}", help.after("raise").number())),
        ]),
        Code::Unwinnable => small().edit("[2, 1]", "0").edit("win = 1", "win = 3")
            .fixed_by([|it, help| it.edit("contribute = 0", &format!("contribute = {}", help.number()))]),
        Code::BoardDoesNotFit => small().edit("16mm", "32mm").fixed_by([
            |it, help| it.with_paper(help.paper()),
            |mut it, help| { it.choices.tile = Some(true); help.says("`--tile`", it) },
        ]),
        Code::LabelTooLong => small().edit("Loom", &"W".repeat(199)).fixed_by([|it, help| help.says("shorten", it.edit(&"W".repeat(199), "Loom"))]),
        Code::TextDoesNotFit => with_rules(&"- More words.\n".repeat(200)).fixed_by([|it, help| help.says("shorten", it.file("rules.md", "- Words."))]),
        Code::MissingGlyph => small().edit("Loom", "Loom ⚀").fixed_by([
            |it, help| help.says("replace it", it.edit("⚀", "1")),
            |it, help| help.says("name a font that has it", it.add("[fonts]\nbody = \"own.ttf\"").file("own.ttf", made::VARIABLE_FONT)),
        ]),
        Code::RightToLeft => with_font(made::VARIABLE_FONT).edit("Loom", "א").fixed_by([|it, help| help.says("another script", it.edit("א", "A"))]),
        Code::MissingAsset => with_logo(square(900)).edit("\"logo\"", "\"lgo\"").fixed_by([|it, help| help.says("check the name", it.edit("lgo", "logo"))]),
        Code::BadAsset => with_logo("GIF89a").fixed_by([|it, help| help.says("as a PNG", it.file("logo", square(900)))]),
        Code::Template => with_rules("{{ titel }}").fixed_by([|it, help| it.edit_in("rules.md", "titel", help.code())]),

        Code::WinUndecided => undecided().fixed_by([|it, help| dice(it, "2", help.after("`per_color`").number())]),
        Code::TrackUnfinishable => small().edit("[2, 1]", "0").fixed_by([|it, help| it.edit("contribute = 0", &format!("contribute = {}", help.number()))]),
        Code::SupplyOutrun => small().edit("[1, 2]", "[1, 6]").fixed_by([
            |it, help| it.edit("[1, 6]", &format!("[1, {}]", help.number())),
            |it, help| dice(it, "20", help.after("`per_color`").number()),
        ]),
        Code::RateGetsWorse => small().edit("[4, 3, 2]", "[2, 3, 4]").fixed_by([|it, help| help.says("from Start upward", it.edit("[2, 3, 4]", "[4, 3, 2]"))]),
        Code::RateNeverReached => small().edit("[4, 3, 2]", "[3, 3, 3, 3, 3, 3]")
            .fixed_by([|it, help| it.edit("[3, 3, 3, 3, 3, 3]", &format!("{:?}", vec![3; help.number().parse().unwrap()]))]),
        Code::PoorContrast => small().add("[palette]\ngold = \"#444\"").fixed_by([|it, help| help.says("lighter", it.edit("#444", "#ccc"))]),
        Code::ConfusableColors => small().add("[palette]\ngreen = \"#5f8622\"").fixed_by([|it, help| help.says("much lighter", it.edit("#5f8622", "#b5e6c8"))]),
        Code::LowResolution => with_logo(square(20)).fixed_by([|it, help| it.file("logo", square(help.number().parse().unwrap())).pitched()]),
        Code::ScrapyardTooSmall => Attempt::first_with(code, (16..200).step_by(8).map(|rate| dice(small(), "20", "200").edit("[4,", &format!("[\n{rate},")))).fixed_by([
            |it, help| it.with_paper(help.paper()),
            |it, help| it.edit("[\n", &format!("[{}] # ", help.after("every rate").number())),
        ]),
        Code::OldTemplate => with_rules(&format!("{OLD_RULES}\nLosers tidy up.")).fixed_by([|it, help| help.says("remove `rules`", it.edit(OWN_RULES, ""))]),
        Code::VariantUnexplained => with_rules("Roll.").edit("R=R", "R~R").fixed_by([
            |it, help| it.file("rules.md", format!("Roll.\n\n{} Count up.", help.code())),
            |it, help| help.says("remove `rules`", it.edit(OWN_RULES, "")),
        ]),
        Code::Markdown => with_rules("Roll <u>all</u> dice.").fixed_by([
            |it, help| help.says("remove it", it.file("rules.md", "Roll all dice.")),
            |it, help| it.file("rules.md", format!("Roll {0}<u>all{0}</u> dice.", help.code())),
        ]),
        Code::PictureDiffers => with_logo(made::svg("<circle r='9' fill='blurple'/>")).fixed_by([
            |it, help| it.edit_in("logo", "blurple", &format!("#{}", &help.after("#").0[..6])),
            |it, help| help.says("as a PNG", it.file("logo", square(900))),
        ]),
        Code::FontLicense => with_font(made::font_with_license(2)).fixed_by([|it, help| help.says("another font", it.file("own.ttf", made::VARIABLE_FONT))]),
        Code::FontWeight => with_font(made::font_without_weights())
            .fixed_by([|it, help| help.says("static font", it.file("own.ttf", *include_bytes!("../../../../../fonts/RobotoSlab-Bold.otf")))]),
        Code::TightFit => Attempt::first_with(code, (50..100).step_by(3).map(|lines| with_rules(&"- More words.\n".repeat(lines))))
            .fixed_by([|it, help| it.with_paper(help.paper()), |it, help| help.says("shorten", it.file("rules.md", "- Words."))]),
        Code::SoloUnused => small().edit("win = 1", "win = 1\nsolo_rounds = 9").fixed_by([
            |it, help| it.edit("min_players = 2", help.code()),
            |it, help| help.says("remove `solo_rounds`", it.edit("solo_rounds = 9", "")),
        ]),
        Code::LeftOut => small().add("[text]\nwords = \"words.toml\"").file("words.toml", "[balance]\ntitle = \"⚀\"").pitched()
            .fixed_by([|it, help| help.says("replace it", it.edit_in("words.toml", "⚀", "Figures"))]),
        Code::GamesStall => dice(small(), "20", "3").pitched().fixed_by([|it, help| help.says("per_color", dice(it, "3", "20"))]),
        Code::TargetMissed => small().add("[targets]\nrounds = [1, 3]").pitched()
            .fixed_by([|it, help| help.says("fewer dice or freer faces in blue box 3", it.edit("B=B=B", "B"))]),
    }
}
