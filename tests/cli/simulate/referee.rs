//! Replays a game log by the written rules. It shares no code with the program, and reads the
//! design file for itself.

use std::collections::BTreeMap;

use serde_json::{Value, json};

type Die = (char, u32);
/// A track's color, a box and a slot, the last two from 0.
type Place = (char, usize, usize);

struct Slot {
    color: char,
    face: Option<u32>,
    group: usize,
}

struct Track {
    name: String,
    contribute: Vec<u64>,
    boxes: Vec<Vec<Slot>>,
}

struct Side {
    tracks: BTreeMap<char, Track>,
    scrap_rate: Vec<u64>,
    tracks_to_win: usize,
    dice: u64,
}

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
        let mut game = Game::new(&side, first["after"].as_array().unwrap().len());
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

fn letter(color: &str) -> char {
    color.chars().next().unwrap().to_ascii_uppercase()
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

fn at_level(list: &[u64], level: usize) -> u64 {
    list[level.min(list.len() - 1)]
}

impl Side {
    fn read(design: &toml::Table, name: &str) -> Side {
        let side = design["side"].as_array().unwrap().iter().find(|side| side["name"].as_str() == Some(name)).unwrap();
        let number = |value: &toml::Value| value.as_integer().unwrap() as u64;
        let numbers = |list: &toml::Value| list.as_array().unwrap().iter().map(number).collect();
        let slots = |entry: &toml::Value| {
            let groups = entry.get("dice").unwrap_or(entry).as_str().unwrap().split(' ').enumerate();
            let slot = |group, text: &str| Slot { color: letter(text), face: text[1..].parse().ok(), group };
            groups.flat_map(|(group, text)| text.split('=').map(move |text| slot(group, text))).collect()
        };
        let track = |track: &toml::Value| {
            let name = track["color"].as_str().unwrap();
            let boxes = track["boxes"].as_array().unwrap().iter().map(slots).collect();
            (letter(name), Track { name: name.into(), contribute: numbers(&track["contribute"]), boxes })
        };
        Side {
            tracks: side["track"].as_array().unwrap().iter().map(track).collect(),
            scrap_rate: numbers(&side["scrap_rate"]),
            tracks_to_win: number(&side["tracks_to_win"]) as usize,
            dice: number(&design["dice"]["per_color"]),
        }
    }

    fn each_color<T: Copy>(&self, value: T) -> BTreeMap<char, T> {
        self.tracks.keys().map(|&color| (color, value)).collect()
    }

    fn by_name<T: serde::Serialize>(&self, numbers: &BTreeMap<char, T>) -> Value {
        numbers.iter().map(|(color, number)| (self.tracks[color].name.clone(), json!(number))).collect()
    }
}

impl Board {
    fn is_full(&self, side: &Side, track: char, index: usize) -> bool {
        let slots = side.tracks[&track].boxes.get(index);
        slots.is_some_and(|slots| (0..slots.len()).all(|slot| self.dice.contains_key(&(track, index, slot))))
    }

    fn open_box(&self, side: &Side, track: char) -> usize {
        (self.workers[&track]..).find(|&index| !self.is_full(side, track, index)).unwrap()
    }

    fn is_legal(&self, side: &Side, (color, face): Die, (track, index, slot): Place) -> bool {
        let slots = &side.tracks[&track].boxes[index];
        let mut linked = (0..slots.len()).filter(|&other| slots[other].group == slots[slot].group);
        let disagrees = |&((_, other), well_placed): &(Die, bool)| well_placed && other != face;
        index == self.open_box(side, track)
            && !self.dice.contains_key(&(track, index, slot))
            && slots[slot].color == color
            && slots[slot].face.is_none_or(|asked| asked == face)
            && !linked.any(|other| self.dice.get(&(track, index, other)).is_some_and(disagrees))
    }

    fn has_room_for(&self, side: &Side, die: Die) -> bool {
        side.tracks.iter().any(|(&color, track)| {
            let index = self.open_box(side, color);
            (0..track.boxes.get(index).map_or(0, Vec::len)).any(|slot| self.is_legal(side, die, (color, index, slot)))
        })
    }

    /// Says whether the die was placed legally.
    fn put(&mut self, side: &Side, die: Die, to: &Value) -> bool {
        let place = (letter(to["track"].as_str().unwrap()), from_1(&to["box"]), from_1(&to["slot"]));
        assert!(place.2 < side.tracks[&place.0].boxes[place.1].len(), "no such slot: {to}");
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

    fn climb(&mut self, side: &Side, supply: &mut BTreeMap<char, u64>) {
        for (&color, track) in &side.tracks {
            for index in self.workers[&color]..self.open_box(side, color) {
                for slot in 0..track.boxes[index].len() {
                    let ((returned, _), _) = self.dice.remove(&(color, index, slot)).unwrap();
                    *supply.get_mut(&returned).unwrap() += 1;
                }
                self.workers.insert(color, index + 1);
            }
        }
    }

    /// The levels from highest to lowest, if enough workers are at the top.
    fn claim(&self, side: &Side) -> Option<Vec<usize>> {
        let finished = side.tracks.iter().filter(|(color, track)| self.workers[color] == track.boxes.len());
        let mut levels: Vec<usize> = self.workers.values().copied().collect();
        levels.sort_by(|a, b| b.cmp(a));
        (finished.count() >= side.tracks_to_win).then_some(levels)
    }
}

struct Game<'a> {
    side: &'a Side,
    boards: Vec<Board>,
    supply: BTreeMap<char, u64>,
    ran_short: bool,
}

impl<'a> Game<'a> {
    fn new(side: &'a Side, players: usize) -> Self {
        let board = Board { workers: side.each_color(0), scrap: side.each_color(0), dice: BTreeMap::new() };
        Game { side, boards: vec![board; players], supply: side.each_color(side.dice), ran_short: false }
    }

    /// Says whether the game is over.
    fn play_round(&mut self, line: &Value, record: &mut Record) -> bool {
        let list = |key: &str| line[key].as_array().unwrap();
        let pool: Vec<Die> = list("pool").iter().map(die).collect();
        self.contribute(&pool);
        self.draft(pool, list("draft"), record);
        for board in &mut self.boards {
            board.scrap_misplaced();
            board.climb(self.side, &mut self.supply);
        }
        list("conversions").iter().for_each(|conversion| self.convert(conversion));
        record.conversions += list("conversions").len() as u64;

        let side = self.side;
        let state =
            |board: &Board| json!({"workers": side.by_name(&board.workers), "scrap": side.by_name(&board.scrap)});
        assert_eq!(line["after"], self.boards.iter().map(state).collect::<Value>(), "{line}");
        assert_eq!(line["supply"], side.by_name(&self.supply), "{line}");

        let claims: Vec<_> = self.boards.iter().map(|board| board.claim(side)).collect();
        let best = claims.iter().flatten().max();
        let winners: Vec<usize> =
            (1..=claims.len()).filter(|n| best.is_some() && claims[n - 1].as_ref() == best).collect();
        let stalled = list("pool").is_empty() && list("conversions").is_empty();
        assert_eq!(
            (&line["winners"], line.get("stalled")),
            (&json!(winners), stalled.then_some(&json!(true))),
            "{line}"
        );
        record.stalls += u64::from(stalled);
        record.tie_breaks += u64::from(claims.iter().flatten().count() > 1);
        record.shared_wins += u64::from(winners.len() > 1);
        stalled || !winners.is_empty()
    }

    fn contribute(&mut self, pool: &[Die]) {
        for (color, track) in &self.side.tracks {
            let asked: u64 = self.boards.iter().map(|board| at_level(&track.contribute, board.workers[color])).sum();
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

    fn convert(&mut self, entry: &Value) {
        let (board, bought) = (&mut self.boards[from_1(&entry["player"])], die(&entry["die"]));
        let rate = at_level(&self.side.scrap_rate, *board.workers.values().min().unwrap());
        let scrap = board.scrap.get_mut(&bought.0).unwrap();
        *scrap = scrap.checked_sub(rate).expect("too little scrap");
        *self.supply.get_mut(&bought.0).unwrap() += rate - 1;
        assert!(board.put(self.side, bought, &entry["to"]), "illegal conversion: {entry}");
        board.climb(self.side, &mut self.supply);
    }
}
