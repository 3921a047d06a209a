//! Replays a game log by the written rules. It shares no code with the program, and reads the
//! design file for itself.

mod design;

use std::collections::BTreeMap;

use serde_json::{Value, json};

use design::{Side, at_level, letter};

type Die = (char, u32);
/// A track's color, a box and a slot, the last two from 0.
type Place = (char, usize, usize);

#[derive(Clone, Default)]
struct Board {
    workers: BTreeMap<char, usize>,
    scrap: BTreeMap<char, u64>,
    /// Each die, and whether it is well placed.
    dice: BTreeMap<Place, (Die, bool)>,
}

/// What the referee saw.
#[derive(Debug, Default, PartialEq)]
pub struct Record {
    pub games: u64,
    pub rounds: u64,
    pub dice: u64,
    pub misplaced: u64,
    pub scrapped_though_it_fit: u64,
    pub conversions: u64,
    pub stalls: u64,
    pub losses: u64,
    pub short_bonuses: u64,
    pub tie_breaks: u64,
    pub shared_wins: u64,
    pub games_with_shortage: u64,
}

/// Panics at the first foul.
pub fn replay(design: &str, log: &str) -> Record {
    let design: toml::Table = design.parse().unwrap();
    let mut lines = log.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()).peekable();
    let mut record = Record::default();
    while let Some(first) = lines.peek().cloned() {
        record.games += 1;
        let side = Side::read(&design, first["side"].as_str().unwrap());
        let mut game = Game::new(&side, first["seats"].as_array().unwrap());
        for round in 1.. {
            let line = lines.next().expect("the log ends in the middle of a game");
            let heading = [&line["format"], &line["side"], &line["game"], &line["round"]];
            assert_eq!(heading, [&json!(1), &first["side"], &json!(record.games), &json!(round)]);
            record.rounds += 1;
            if game.play_round(&line, &mut record) {
                break;
            }
        }
        record.games_with_shortage += u64::from(game.ran_short);
    }
    record
}

fn die(name: &Value) -> Die {
    let name = name.as_str().unwrap();
    let face = name[1..].parse().unwrap();
    assert!((1..=6).contains(&face));
    (name.chars().next().unwrap(), face)
}

fn from_1(number: &Value) -> usize {
    number.as_u64().unwrap().checked_sub(1).unwrap() as usize
}

impl Board {
    fn is_full(&self, side: &Side, track: char, index: usize) -> bool {
        let slots = side.track(track).boxes.get(index);
        slots.is_some_and(|stage| (0..stage.slots.len()).all(|slot| self.dice.contains_key(&(track, index, slot))))
    }

    fn open_box(&self, side: &Side, track: char) -> usize {
        (self.workers[&track]..).find(|&index| !self.is_full(side, track, index)).unwrap()
    }

    fn is_legal(&self, side: &Side, (color, face): Die, (track, index, slot): Place) -> bool {
        let stage = &side.track(track).boxes[index];
        let asked = &stage.slots[slot];
        let well_placed = |other| self.dice.get(&(track, index, other)).filter(|die| die.1).map(|((_, face), _)| *face);
        let linked = (0..stage.slots.len()).filter(|&other| stage.slots[other].group == asked.group);
        let faces: Vec<_> = linked.map(|other| if other == slot { Some(face) } else { well_placed(other) }).collect();
        index == self.open_box(side, track)
            && !self.dice.contains_key(&(track, index, slot))
            && [color, '*'].contains(&asked.color)
            && asked.faces.contains(&face)
            && stage.can_complete(asked.group, &faces)
    }

    fn has_room_for(&self, side: &Side, die: Die) -> bool {
        side.tracks.iter().any(|track| {
            let index = self.open_box(side, track.color);
            let slots = track.boxes.get(index).map_or(0, |stage| stage.slots.len());
            (0..slots).any(|slot| self.is_legal(side, die, (track.color, index, slot)))
        })
    }

    /// Says whether the die was placed legally.
    fn put(&mut self, side: &Side, die: Die, to: &Value) -> bool {
        let place = (letter(to["track"].as_str().unwrap()), from_1(&to["box"]), from_1(&to["slot"]));
        assert!(place.2 < side.track(place.0).boxes[place.1].slots.len(), "no such slot: {to}");
        let legal = self.is_legal(side, die, place);
        assert!(self.dice.insert(place, (die, legal)).is_none(), "two dice in {to}");
        legal
    }

    fn scrap_misplaced(&mut self) {
        self.dice.retain(|_, &mut ((color, _), well_placed)| {
            *self.scrap.get_mut(&color).unwrap() += u64::from(!well_placed);
            well_placed
        });
    }

    fn climb(&mut self, side: &Side, supply: &mut BTreeMap<char, u64>, record: &mut Record) {
        for track in &side.tracks {
            for index in self.workers[&track.color]..self.open_box(side, track.color) {
                for slot in 0..track.boxes[index].slots.len() {
                    let ((returned, _), _) = self.dice.remove(&(track.color, index, slot)).unwrap();
                    *supply.get_mut(&returned).unwrap() += 1;
                }
                for color in &track.boxes[index].bonus {
                    let earned = supply[color].min(1);
                    *supply.get_mut(color).unwrap() -= earned;
                    *self.scrap.get_mut(color).unwrap() += earned;
                    record.short_bonuses += 1 - earned;
                }
                self.workers.insert(track.color, index + 1);
            }
        }
    }

    fn tidy_up(&mut self, side: &Side, supply: &mut BTreeMap<char, u64>) {
        if side.unfinished != "stay" {
            let heap = if side.unfinished == "scrap" { &mut self.scrap } else { &mut *supply };
            std::mem::take(&mut self.dice).values().for_each(|((color, _), _)| *heap.get_mut(color).unwrap() += 1);
        }
        for (color, scrap) in &mut self.scrap {
            let kept = side.scrap_limit.unwrap_or(u64::MAX).min(*scrap);
            *supply.get_mut(color).unwrap() += std::mem::replace(scrap, kept) - kept;
        }
    }

    /// The boxes that each worker has left, fewest first, if enough of them are at the top.
    fn claim(&self, side: &Side) -> Option<Vec<usize>> {
        let mut left: Vec<_> = side.tracks.iter().map(|track| track.boxes.len() - self.workers[&track.color]).collect();
        left.sort();
        (left[side.tracks_to_win - 1] == 0).then_some(left)
    }
}

struct Game<'a> {
    side: &'a Side,
    boards: Vec<Board>,
    supply: BTreeMap<char, u64>,
    ran_short: bool,
}

impl<'a> Game<'a> {
    fn new(side: &'a Side, seats: &[Value]) -> Self {
        let mut supply = side.each_color(side.dice);
        let board = |seat: &Value| {
            let mut board = Board { workers: side.each_color(0), scrap: side.each_color(0), dice: BTreeMap::new() };
            if let Some(name) = seat["head_start"].as_str() {
                let (workers, scrap) = side.head_start(name);
                board.workers = workers;
                for color in scrap {
                    let given = supply[&color].min(1);
                    *supply.get_mut(&color).unwrap() -= given;
                    *board.scrap.get_mut(&color).unwrap() += given;
                }
            }
            board
        };
        Game { side, boards: seats.iter().map(board).collect(), supply, ran_short: false }
    }

    /// Says whether the game is over.
    fn play_round(&mut self, line: &Value, record: &mut Record) -> bool {
        let list = |key: &str| line[key].as_array().unwrap();
        let pool: Vec<Die> = list("pool").iter().map(die).collect();
        self.contribute(&pool);
        self.draft(pool, list("draft"), record);
        for board in &mut self.boards {
            board.scrap_misplaced();
            board.climb(self.side, &mut self.supply, record);
        }
        list("conversions").iter().for_each(|conversion| self.convert(conversion, record));
        self.boards.iter_mut().for_each(|board| board.tidy_up(self.side, &mut self.supply));
        record.conversions += list("conversions").len() as u64;

        let side = self.side;
        let state =
            |board: &Board| json!({"workers": side.by_name(&board.workers), "scrap": side.by_name(&board.scrap)});
        assert_eq!(line["after"], self.boards.iter().map(state).collect::<Value>(), "{line}");
        assert_eq!(line["supply"], side.by_name(&self.supply), "{line}");

        let claims: Vec<_> = self.boards.iter().map(|board| board.claim(side)).collect();
        let best = claims.iter().flatten().min();
        let winners: Vec<usize> =
            (1..=claims.len()).filter(|n| best.is_some() && claims[n - 1].as_ref() == best).collect();
        let (round, may_never_end) = (line["round"].as_u64(), side.unfinished != "stay" || side.scrap_limit.is_some());
        let is_idle = list("pool").is_empty() && list("conversions").is_empty();
        let stalled = winners.is_empty() && (is_idle || (may_never_end && round == Some(200)));
        let lost = winners.is_empty() && !stalled && self.boards.len() == 1 && round == side.solo_rounds;
        assert_eq!(line.get("lost"), lost.then_some(&json!(true)), "{line}");
        record.losses += u64::from(lost);
        assert_eq!(
            (&line["winners"], line.get("stalled")),
            (&json!(winners), stalled.then_some(&json!(true))),
            "{line}"
        );
        record.stalls += u64::from(stalled);
        record.tie_breaks += u64::from(claims.iter().flatten().count() > 1);
        record.shared_wins += u64::from(winners.len() > 1);
        stalled || lost || !winners.is_empty()
    }

    fn contribute(&mut self, pool: &[Die]) {
        let from = |board: &Board| -> Vec<char> {
            self.side
                .tracks
                .iter()
                .flat_map(|track| at_level(&track.contribute, board.workers[&track.color]).clone())
                .collect()
        };
        let called_for: Vec<char> = self.boards.iter().flat_map(from).collect();
        for track in &self.side.tracks {
            let color = &track.color;
            let asked = called_for.iter().filter(|&die| die == color).count() as u64;
            let supply = self.supply.get_mut(color).unwrap();
            let rolled = pool.iter().filter(|die| die.0 == *color).count() as u64;
            assert_eq!(rolled, asked.min(*supply), "{} dice in {pool:?}", track.name);
            self.ran_short |= rolled < asked;
            *supply -= rolled;
        }
    }

    fn draft(&mut self, mut pool: Vec<Die>, moves: &[Value], record: &mut Record) {
        for entry in moves {
            let taken =
                pool.remove(pool.iter().position(|&other| other == die(&entry["die"])).expect("not in the pool"));
            let board = &mut self.boards[from_1(&entry["player"])];
            record.dice += 1;
            if entry["to"] == "scrap" {
                record.scrapped_though_it_fit += u64::from(board.has_room_for(self.side, taken));
                *board.scrap.get_mut(&taken.0).unwrap() += 1;
            } else {
                record.misplaced += u64::from(!board.put(self.side, taken, &entry["to"]));
            }
        }
        assert_eq!(pool, [], "dice were left in the pool");
    }

    fn convert(&mut self, entry: &Value, record: &mut Record) {
        let (board, bought) = (&mut self.boards[from_1(&entry["player"])], die(&entry["die"]));
        let rate = *at_level(&self.side.scrap_rate, *board.workers.values().min().unwrap());
        let scrap = board.scrap.get_mut(&bought.0).unwrap();
        *scrap = scrap.checked_sub(rate).expect("too little scrap");
        *self.supply.get_mut(&bought.0).unwrap() += rate - 1;
        assert!(board.put(self.side, bought, &entry["to"]), "illegal conversion: {entry}");
        board.climb(self.side, &mut self.supply, record);
    }
}
