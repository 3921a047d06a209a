//! What is said during a game. A lesson comes with the words of the first round only.

use super::YOU;
use super::wire::Words;
use crate::game::{Die, MAX_PLAYERS, Player, Position, Rules, Side, Spot, Table, Unfinished};

const NAMES: [&str; MAX_PLAYERS] = ["You", "Cog", "Rivet", "Piston", "Sprocket", "Gasket", "Widget", "Ratchet"];

pub fn name(seat: usize) -> &'static str {
    NAMES[seat]
}

pub fn counted(number: usize, one: &str, several: &str) -> String {
    format!("{number} {}", if number == 1 { one } else { several })
}

/// "a", "a and b", or "a, b and c".
pub fn listed(items: impl IntoIterator<Item = impl ToString>, joint: &str) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} {joint} {last}", items.join(", ")) }
}

/// "You climb", or "Cog climbs".
pub fn does(seat: usize, verb: &str) -> String {
    format!("{} {verb}{}", name(seat), if seat == YOU { "" } else { "s" })
}

pub fn plain(caption: impl Into<String>) -> Words {
    Words { caption: caption.into(), lesson: None }
}

fn teaching(position: &Position, caption: impl Into<String>, lesson: impl Into<String>) -> Words {
    Words { caption: caption.into(), lesson: (position.round() <= 1).then(|| lesson.into()) }
}

pub fn heading(table: &Table, round: u32) -> String {
    table.solo_rounds().map_or_else(|| format!("Round {round}"), |last| format!("Round {round} of {last}"))
}

pub fn slot_label(side: &Side, spot: Spot) -> String {
    format!("{}, box {}, slot {}", side.tracks()[spot.track].label(), spot.stage + 1, spot.slot + 1)
}

pub fn before_roll(position: &Position) -> Words {
    let (table, inventions) = (position.table(), counted(position.side().tracks_to_win(), "invention", "inventions"));
    let goal = match table.solo_rounds() {
        Some(last) => format!("Finish {inventions} by the end of round {last}"),
        None => format!("Be the first to finish {inventions}"),
    };
    if position.round() == 0 {
        let lesson = format!(
            "{goal}, by filling boxes from the bottom up. Each worker adds the lit dice beside it to the roll."
        );
        return teaching(position, format!("{goal}."), lesson);
    }
    let near = position.players().iter().enumerate().filter(|(_, player)| boxes_to_go(player) == 1);
    let near: Vec<usize> = near.map(|(seat, _)| seat).collect();
    let caption = match near[..] {
        _ if table.solo_rounds() == Some(position.round() + 1) => "This is your last round!".into(),
        [] => format!("{goal}. You have {} to go.", counted(boxes_to_go(&position.players()[YOU]), "box", "boxes")),
        [seat] => format!("{} only one more box!", does(seat, "need")),
        _ => format!("{} each need only one more box!", listed(near.into_iter().map(name), "and")),
    };
    let rivals = if table.players > 1 { " There are no turns, so grab fast, or switch on Unhurried." } else { "" };
    teaching(position, caption, format!("That is the whole game, and now it is for real.{rivals}"))
}

/// The fewest boxes that would finish enough tracks.
pub fn boxes_to_go(player: &Player) -> usize {
    let side = player.side();
    player.standing()[..side.tracks_to_win()].iter().map(|level| side.height() - level).sum()
}

pub fn rolled(position: &Position) -> Words {
    let (dice, asked) = (position.pool().dice().count(), position.demand().total() as usize);
    let short = if dice < asked { " The supply has run short." } else { "" };
    plain(format!("{} rolling.{short} Ready…", counted(dice, "die is", "dice are")))
}

pub fn take(position: &Position, any_fits: bool) -> Words {
    let wait = if position.table().players > 1 { " In this round, the bots wait for you." } else { "" };
    let lesson = match any_fits {
        true => "Take a die from the pool: the bright ones fit your board.",
        false => "No die fits your board, but take one anyway: scrap pays off later.",
    };
    teaching(position, "Grab a die!", format!("{lesson}{wait}"))
}

pub fn place(position: &Position, die: Die, fits: bool) -> Words {
    let lesson = match fits {
        true => "Put it on a lit slot. It must match, and be in its track's lowest box that isn't full. \
                 You may always scrap it instead."
            .into(),
        false => format!("It fits nowhere, so put it in your {} scrapyard. A die that you touch is yours.", die.color),
    };
    teaching(position, format!("Place your {} {}, or scrap it.", die.color, die.face.pips()), lesson)
}

/// Why a die is not legal on a free spot.
pub fn objection(player: &Player, die: Die, spot: Spot) -> Words {
    let recipe = player.side().recipe(spot);
    let faces = listed(player.accepts(spot).faces().iter().map(|face| face.pips()), "or");
    plain(match (player.open_box(spot.track), recipe.slots()[spot.slot].color) {
        (Some(open), _) if open < spot.stage => format!("Boxes fill from the bottom: fill box {} first.", open + 1),
        (open, _) if open != Some(spot.stage) => "You have climbed that box already.".into(),
        (_, Some(color)) if color != die.color => format!("That slot takes a {color} die."),
        _ if recipe.is_linked(spot.slot) => format!("That slot is linked to others, and so it takes a {faces}."),
        _ => format!("That slot takes a {faces}."),
    })
}

pub fn snatched(rival: usize) -> Words {
    plain(format!("Snatched from {}!", name(rival)))
}

pub fn too_late() -> Words {
    plain("Too late! Grab another.")
}

/// `seats` has the owner of each die.
pub fn misplaced(seats: &[usize]) -> Words {
    let count = |seat| seats.iter().filter(|&&other| other == seat).count();
    let culprits = (0..MAX_PLAYERS).filter(|&seat| count(seat) > 0);
    let faults = culprits.map(|seat| format!("{} misplaced {}.", name(seat), counted(count(seat), "die", "dice")));
    plain(faults.collect::<Vec<_>>().join(" "))
}

pub fn checked(misplaced: usize, position: &Position) -> Words {
    let caption = if misplaced == 0 { "Nothing is misplaced." } else { "Misplaced dice are scrapped." };
    let lesson = "The pool is empty, so the boards are checked: a die in a wrong slot goes to its owner's scrapyard.";
    teaching(position, caption, format!("{lesson}{}", if misplaced == 0 { " There are none." } else { "" }))
}

const CLIMBING: &str = "A worker climbs onto a full box, and the box's dice go back to the supply.";

pub fn nobody_climbs(position: &Position) -> Words {
    teaching(position, "Nobody climbs.", format!("{CLIMBING} No box is full yet."))
}

pub fn you_climb(position: &Position, track: usize, stage: usize, is_first: bool) -> Words {
    let (side, track) = (position.side(), &position.side().tracks()[track]);
    let caption = match &track.stages()[stage].name {
        _ if stage + 1 == side.height() => format!("You finish {}!", track.label()),
        Some(name) => format!("You climb {}: {name}.", track.label()),
        None => format!("You climb {} to box {}.", track.label(), stage + 1),
    };
    if is_first { teaching(position, &caption, format!("{caption} {CLIMBING}")) } else { plain(caption) }
}

/// `climbs` has seats, and how many boxes each climbed.
pub fn bots_climb(climbs: &[(usize, usize)], position: &Position, is_first: bool) -> Words {
    let each =
        climbs.iter().map(|&(seat, boxes)| format!("{} {}", does(seat, "climb"), counted(boxes, "box", "boxes")));
    let caption = format!("{}.", listed(each, "and"));
    if is_first { teaching(position, &caption, format!("{caption} {CLIMBING}")) } else { plain(caption) }
}

/// `gains` has seats, and how many dice each gained.
pub fn bonuses(gains: &[(usize, usize)]) -> Words {
    let each = gains.iter().map(|&(seat, dice)| format!("{} {}", does(seat, "take"), counted(dice, "die", "dice")));
    plain(format!("Bonus! {} as scrap.", listed(each, "and")))
}

pub fn convert(position: &Position, can: bool) -> Words {
    let rate = position.players()[YOU].scrap_rate();
    let deal = format!("Pay {rate} scrap of one color for a die of that color, with any face.");
    let next = if can { "Pick a lit slot." } else { "You can't yet. Your lowest worker sets the price." };
    let caption = if can { format!("{deal} {next}") } else { "You have nothing to convert.".into() };
    teaching(position, caption, format!("Last, you may convert. {deal} {next}"))
}

pub fn converts(seat: usize, rate: u32, die: Die) -> Words {
    plain(format!("{} {rate} scrap for a {} {}.", does(seat, "pay"), die.color, die.face.pips()))
}

pub fn tidied(rules: Rules) -> Words {
    let unfinished = match rules.unfinished {
        Unfinished::Stay => None,
        Unfinished::Scrap => Some("Dice in unfinished boxes are scrapped.".into()),
        Unfinished::Return => Some("Dice in unfinished boxes go back to the supply.".into()),
    };
    let limit = rules.scrap_limit.map(|limit| format!("A scrapyard keeps at most {limit}."));
    plain(unfinished.into_iter().chain(limit).collect::<Vec<String>>().join(" "))
}
