//! Tries every game. Where it is in doubt it allows more than the rules might, so a side on which
//! it finds no win cannot be won.

use std::collections::HashMap;
use std::rc::Rc;

use super::loaded::{LoadedDice, Step};
use super::{Fuel, Reach, Winnability, bound};
use crate::game::{ByColor, Color, Ending, Player, Spot};

/// The fuel that it takes to copy, hash and keep one board.
const BOARD_COST: usize = 8;

/// Moves on different tracks or boards do not affect each other, so one order of them is enough.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Turn {
    Roll,
    Draft { player: usize, track: usize },
    Scrap,
    Convert { player: usize },
}

pub fn decide(start: &LoadedDice, reach: &Reach, fuel: &mut Fuel) -> Winnability {
    let (table, side) = (start.table(), start.side());
    let scrap_is_lost = table.dice_per_color < bound::best_rate(side, reach) && table.rules.scrap_limit.is_none();
    // A bonus comes from a supply that may run out, so then it matters who climbs first.
    let order_matters = side.tracks().iter().flat_map(|track| track.stages()).any(|stage| stage.bonus.total() > 0);
    let mut earliest_rounds = HashMap::new();
    // Doubtful games wait for the end, so that they never hide a real one.
    let (mut pending, mut doubtful) = (vec![(Rc::new(start.clone()), None, Turn::Roll)], Vec::new());
    let mut verdict = Winnability::Unwinnable;
    while let Some((mut game, step, turn)) = pending.pop().or_else(|| doubtful.pop()) {
        if step.is_some_and(|step| Rc::make_mut(&mut game).make(step).is_err()) {
            return Winnability::Undecided;
        }
        match game.ending() {
            Some(Ending::Won { .. }) if game.is_doubtful => return Winnability::Undecided,
            Some(Ending::Won { .. }) => return Winnability::Winnable,
            Some(_) => {
                // A shorter way to the same boards may have been passed over.
                if table.rules.last_round() == Some(game.round()) {
                    verdict = Winnability::Undecided;
                }
                continue;
            }
            None if scrap_is_lost && !bound::has_dice_besides_scrap(&game, reach) => continue,
            None if !bound::has_time(&game, reach) => continue,
            None => {}
        }
        let round = table.solo_rounds().map_or(0, |_| game.round());
        let earliest = earliest_rounds.entry(likeness(&game, turn, order_matters)).or_insert(u32::MAX);
        if *earliest <= round {
            continue;
        }
        *earliest = round;
        for (step, next_turn) in choices(&game, turn, order_matters).into_iter().rev() {
            if fuel.burn(BOARD_COST * (table.players + 1)).is_none() {
                return Winnability::Undecided;
            }
            let raises_doubt =
                matches!(step, Some(Step::Plug(player, spot, color)) if game.wrong_die(player, spot, color).is_none());
            if raises_doubt && !game.is_doubtful { &mut doubtful } else { &mut pending }.push((
                Rc::clone(&game),
                step,
                next_turn,
            ));
        }
    }
    verdict
}

/// The same for any two games with the same future.
fn likeness(game: &LoadedDice, turn: Turn, order_matters: bool) -> (Vec<u8>, ByColor<u32>, Turn, bool) {
    let mut boards: Vec<Vec<u8>> = game.players().iter().map(board_likeness).collect();
    if turn == Turn::Roll && !order_matters {
        // Between rounds, it does not matter which player has which board.
        boards.sort_unstable();
    }
    (boards.concat(), game.in_pool(), turn, game.idle)
}

fn board_likeness(board: &Player) -> Vec<u8> {
    const END_OF_TRACK: u8 = u8::MAX;
    let (mut bytes, mut scrap) = (Vec::with_capacity(32), board.scrap);
    for (track, level) in board.levels().enumerate() {
        let open = board.open_box(track);
        bytes.extend([level as u8, open.map_or(0, |stage| stage as u8 + 1)]);
        for stage in (level..level + board.boxes_left(track)).filter(|&stage| board.tray(track, stage).taken != 0) {
            let (tray, mut colors) = (board.tray(track, stage), ByColor::<u8>::default());
            for (slot, die) in tray.dice.iter().enumerate().filter_map(|(slot, &die)| Some((slot, die?))) {
                match board.is_misplaced(Spot { track, stage, slot }) {
                    true => scrap[die.color] += 1,
                    false => colors[die.color] += 1,
                }
            }
            let plugs = if open == Some(stage) { tray.misplaced } else { 0 };
            bytes.extend([stage as u8, tray.taken & !tray.misplaced, plugs].into_iter().chain(colors.0));
        }
        bytes.push(END_OF_TRACK);
    }
    bytes.extend(scrap.0.map(|dice| dice as u8));
    bytes
}

/// The most promising first.
fn choices(game: &LoadedDice, turn: Turn, order_matters: bool) -> Vec<(Option<Step>, Turn)> {
    let (players, tracks, pool) = (game.players().len(), game.side().tracks().len(), game.in_pool());
    let mut choices = Vec::new();
    match turn {
        Turn::Roll => choices.push((Some(Step::Roll), Turn::Draft { player: 0, track: 0 })),
        Turn::Draft { player, track } if pool.total() > 0 => {
            let fitting = distinct_openings(game, player, track).filter(|&(_, color)| pool[color] > 0);
            choices.extend(fitting.map(|(spot, color)| (Some(Step::Put(player, spot, color)), turn)));
            let next = match (player + 1 < players, track + 1 < tracks) {
                (_, true) => Turn::Draft { player, track: track + 1 },
                (true, false) => Turn::Draft { player: player + 1, track: 0 },
                (false, false) => Turn::Scrap,
            };
            choices.push((None, next));
            // Plugging is worth more than scrapping only if a die is left over for a box above.
            let spare = pool.total() as usize > game.openings(player, track).count();
            let below_top = |spot: &Spot| spot.stage + 1 < game.side().tracks()[track].height();
            if let Some(spot) =
                game.openings(player, track).map(|(spot, _)| spot).next().filter(|spot| spare && below_top(spot))
            {
                choices.extend(pool.present().map(|(color, _)| (Some(Step::Plug(player, spot, color)), turn)));
            }
        }
        Turn::Draft { .. } | Turn::Scrap => match pool.present().next() {
            Some((color, _)) => {
                choices.extend((0..players).map(|player| (Some(Step::Scrap(player, color)), Turn::Scrap)))
            }
            None => choices.push((Some(Step::Resolve), Turn::Convert { player: 0 })),
        },
        Turn::Convert { player } => {
            let board = &game.players()[player];
            let openings = (0..tracks).flat_map(|track| distinct_openings(game, player, track));
            let affordable = openings.filter(|&(_, color)| board.scrap(color) >= board.scrap_rate());
            let next = if order_matters { Turn::Convert { player: 0 } } else { turn };
            choices.extend(affordable.map(|(spot, color)| (Some(Step::Convert(player, spot, color)), next)));
            choices.push(match player + 1 < players {
                true => (None, Turn::Convert { player: player + 1 }),
                false => (Some(Step::EndRound), Turn::Roll),
            });
        }
    }
    choices
}

/// Without faces, a box's slots of one color are all alike, and so are its wild ones.
fn distinct_openings(game: &LoadedDice, player: usize, track: usize) -> impl Iterator<Item = (Spot, Color)> {
    let mut met = Vec::new();
    let distinct = game.openings(player, track).filter(move |&(_, color)| {
        let is_new = !met.contains(&color);
        met.push(color);
        is_new
    });
    distinct.flat_map(|(spot, wanted)| {
        Color::ALL
            .into_iter()
            .filter(move |&color| wanted.is_none_or(|wanted| wanted == color))
            .map(move |color| (spot, color))
    })
}
