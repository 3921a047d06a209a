//! Reads the tables that every design has: `[game]`, `[dice]` and the sides.

use super::conform::Node;
use super::format::{DICE_PER_COLOR, DIE_SIZE};
use super::reader::Reader;
use crate::design::Named;
use crate::design::problem::{Code, Place, Problem};
use crate::design::rules::{
    Contribution, GameSetup, HeadStartSetup, NotationError, SideSetup, TrackSetup, parse_dice, winnability,
};
use crate::game::{ByColor, Color, Game, MAX_BOXES, Rules, Stage, Unfinished};
use crate::graphics::geom::millimeters;

/// Pips and symbols on a smaller slot cannot be read, and no paper holds a row of larger ones.
const DIE_SIZES: std::ops::RangeInclusive<f64> = 4.0..=500.0;

pub fn die_size(node: &Node, reader: &mut Reader) -> Option<f64> {
    if node.is_absent() {
        return Some(DIE_SIZE);
    }
    let size = reader.mark(Place::DieSize, node).number()?;
    let message = match size {
        _ if DIE_SIZES.contains(&size) => return Some(size),
        ..=0.0 => "a die's size must be more than nothing".into(),
        _ if size < *DIE_SIZES.start() => {
            format!("slots for dice of {} mm would be too small to read", millimeters(size))
        }
        _ => "no board could hold dice this large".into(),
    };
    let help = format!(
        "use {} to {} mm; most dice are \"16mm\", and a bare number is millimeters",
        DIE_SIZES.start(),
        DIE_SIZES.end()
    );
    reader.report(Code::BadSize, node, message, help);
    None
}

/// With `search`, also asks the engine whether the game can be won.
pub fn game(root: &Node, search: bool, reader: &mut Reader) -> Option<Game> {
    let per_color = reader.mark(Place::DicePerColor, root.get("dice").get("per_color"));
    let setup = GameSetup {
        min_players: reader.mark(Place::MinPlayers, root.get("game").get("min_players")).integer(),
        max_players: reader.mark(Place::MaxPlayers, root.get("game").get("max_players")).integer(),
        dice_per_color: if per_color.is_absent() { Some(DICE_PER_COLOR) } else { per_color.integer() },
        rules: rules(root.get("rules"), reader),
        sides: root.get("side").items().iter().enumerate().map(|(index, table)| side(table, index, reader)).collect(),
    };
    let Some(game) = setup.check(&mut reader.problems) else {
        // The boards do not depend on these numbers, so they can still be tried on paper.
        let dice_per_color = Some(DICE_PER_COLOR);
        return GameSetup { min_players: Some(2), max_players: Some(4), dice_per_color, ..setup }
            .check(&mut Vec::new());
    };
    if search {
        reader.problems.extend(winnability(&game));
    }
    Some(game)
}

fn rules(table: &Node, reader: &mut Reader) -> Rules {
    let unfinished = reader.mark(Place::Unfinished, table.get("unfinished")).text();
    Rules {
        unfinished: unfinished.and_then(|name| Unfinished::from_name(name).ok()).unwrap_or_default(),
        scrap_limit: count(table.get("scrap_limit")),
    }
}

fn count(node: &Node) -> Option<u32> {
    node.integer()?.try_into().ok()
}

fn side(table: &Node, side: usize, reader: &mut Reader) -> SideSetup {
    reader.mark(Place::Side(side), table);
    let name = reader.mark(Place::SideName(side), table.get("name"));
    let tracks = table.get("track").list();
    let solo_rounds = reader.mark(Place::SoloRounds(side), table.get("solo_rounds"));
    SideSetup {
        solo_rounds: if solo_rounds.is_absent() { Some(None) } else { count(solo_rounds).map(Some) },
        name: reader.printed(name),
        tracks_to_win: reader.mark(Place::TracksToWin(side), table.get("tracks_to_win")).integer(),
        scrap_rate: by_level(table.get("scrap_rate"), |level| Place::ScrapRate(side, level), reader)
            .and_then(|rates| rates.iter().map(Node::integer).collect()),
        tracks: tracks
            .map(|tracks| tracks.iter().enumerate().map(|(index, table)| track(table, side, index, reader)).collect()),
        head_starts: (table.get("head_start").items().iter().enumerate())
            .map(|(index, table)| head_start(table, side, index, reader))
            .collect(),
    }
}

fn head_start(table: &Node, side: usize, index: usize, reader: &mut Reader) -> HeadStartSetup {
    let name = reader.mark(Place::HeadStartName(side, index), table.get("name"));
    let levels = reader.mark(Place::HeadStartLevels(side, index), table.get("levels"));
    let scrap = reader.mark(Place::HeadStartScrap(side, index), table.get("scrap"));
    HeadStartSetup {
        name: reader.printed(name),
        every_level: levels.get("all").integer().unwrap_or(0),
        levels: ByColor::from_fn(|color| levels.get(color.name()).integer()),
        scrap: if scrap.is_absent() { Some(ByColor::default()) } else { handful(scrap, reader) },
    }
}

fn track(table: &Node, side: usize, track: usize, reader: &mut Reader) -> TrackSetup {
    let label = reader.mark(Place::TrackLabel(side, track), table.get("label"));
    let boxes = reader.mark(Place::Boxes(side, track), table.get("boxes")).list();
    let mut stage = |(index, table): (usize, &Node)| {
        let name = reader.mark(Place::BoxName(side, track, index), table.get("name"));
        let name = reader.printed(name);
        let dice = reader.mark(Place::Box(side, track, index), table.get("dice"));
        let bonus = reader.mark(Place::Bonus(side, track, index), table.get("bonus"));
        let bonus = if bonus.is_absent() { Some(ByColor::default()) } else { handful(bonus, reader) };
        Some(Stage { name, recipe: notation(dice, str::parse, reader)?, bonus: bonus? })
    };
    let stages = boxes.map(|boxes| boxes.iter().enumerate().map(&mut stage).collect());
    let levels = by_level(table.get("contribute"), |level| Place::Contribution(side, track, level), reader);
    let contribute = levels.and_then(|levels| {
        let each: Vec<_> = levels.iter().map(|level| contribution(level, reader)).collect();
        each.into_iter().collect()
    });
    TrackSetup {
        color: reader.mark(Place::TrackColor(side, track), table.get("color")).text().and_then(Color::from_name),
        label: reader.printed(label),
        contribute,
        stages,
    }
}

fn by_level<'n>(list: &'n Node, place: impl Fn(usize) -> Place, reader: &mut Reader) -> Option<&'n [Node]> {
    let items = list.list()?;
    // The last item also stands for the levels above it.
    for level in 0..=MAX_BOXES + 1 {
        reader.mark(place(level), items.get(level).or(items.last())?);
    }
    Some(items)
}

fn contribution(node: &Node, reader: &mut Reader) -> Option<Contribution> {
    let own = node.integer().or_else(|| node.text()?.trim().parse().ok());
    own.map(Contribution::Own).or_else(|| handful(node, reader).map(Contribution::Named))
}

fn handful(node: &Node, reader: &mut Reader) -> Option<ByColor<u32>> {
    notation(node, |text| parse_dice(text).map_err(|error| vec![error]), reader)
}

fn notation<T>(node: &Node, parse: fn(&str) -> Result<T, Vec<NotationError>>, reader: &mut Reader) -> Option<T> {
    let (text, span) = (node.text()?, node.span.as_ref()?);
    let errors = match parse(text) {
        Ok(value) => return Some(value),
        Err(errors) => errors,
    };
    // With escapes in the string, its offsets are not the file's, and the whole of it is marked.
    let as_written = span.find(text).filter(|_| !text.trim().is_empty());
    for error in errors {
        let at = as_written.as_ref().map_or_else(|| span.clone(), |slots| slots.part(error.at));
        reader.problems.push(Problem::new(error.code, error.message, error.help).at(at));
    }
    None
}
