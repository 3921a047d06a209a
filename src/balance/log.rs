//! The game log: a line of JSON for each round, from which another program can replay the game.

use serde::{Serialize, Serializer};

use super::bot::{Bot, Speed, Strategy};
use super::race::{Observer, Race};
use super::wording::color_name;
use crate::game::{Color, Die, Ending, Move, Player, Side, Spot, Target};

/// The lines of one game.
#[derive(Clone)]
pub struct Log {
    line: Line,
    pub bytes: Vec<u8>,
}

#[derive(Clone, Default, Serialize)]
struct Line {
    format: u32,
    side: String,
    game: u64,
    round: u32,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    seats: Vec<Sitter>,
    pool: Vec<DieName>,
    draft: Vec<Placement>,
    conversions: Vec<Placement>,
    after: Vec<BoardState>,
    supply: PerColor,
    winners: Vec<usize>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    stalled: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    lost: bool,
}

#[derive(Clone, Serialize)]
struct Sitter {
    #[serde(flatten)]
    hand: Hand,
    #[serde(skip_serializing_if = "Option::is_none")]
    head_start: Option<String>,
}

#[derive(Clone, Serialize)]
#[serde(untagged)]
enum Hand {
    Bot { strategy: Strategy, speed: Speed },
    Person { strategy: &'static str },
}

#[derive(Clone)]
struct DieName(Die);

impl Serialize for DieName {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

#[derive(Clone, Serialize)]
struct Placement {
    player: usize,
    die: DieName,
    to: Destination,
}

#[derive(Clone, Serialize)]
#[serde(rename_all = "snake_case")]
enum Destination {
    Scrap,
    #[serde(untagged)]
    Slot {
        #[serde(serialize_with = "color_name")]
        track: Color,
        r#box: usize,
        slot: usize,
    },
}

#[derive(Clone, Serialize)]
struct BoardState {
    workers: PerColor,
    scrap: PerColor,
}

/// A number for each color in play.
#[derive(Clone, Default)]
struct PerColor([Option<u32>; 4]);

impl Serialize for PerColor {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(Color::NAMES.iter().zip(self.0).filter_map(|(name, number)| Some((name, number?))))
    }
}

impl Log {
    /// `game` counts from 1.
    pub fn new(side: &Side, game: u64) -> Log {
        Log { line: Line { format: 1, side: side.name().into(), game, ..Line::default() }, bytes: Vec::new() }
    }

    fn end_round(&mut self, race: &Race) {
        let (position, line) = (race.position(), &mut self.line);
        let side = position.side();
        let per_color = |number: &dyn Fn(Color, usize) -> u32| {
            PerColor(Color::ALL.map(|color| side.track_of(color).map(|track| number(color, track))))
        };
        let board = |player: &Player| BoardState {
            workers: per_color(&|_, track| player.level(track) as u32),
            scrap: per_color(&|color, _| player.scrap(color)),
        };
        let sitter = |(seat, bot): (usize, &Option<Bot>)| Sitter {
            hand: match bot {
                Some(Bot { kind, .. }) => Hand::Bot { strategy: kind.strategy, speed: kind.speed },
                None => Hand::Person { strategy: "person" },
            },
            head_start: position.table().head_start(seat).map(|start| start.name.clone()),
        };
        line.round = position.round();
        line.seats = race.bots().iter().enumerate().filter(|_| line.round == 1).map(sitter).collect();
        line.after = position.players().iter().map(board).collect();
        line.supply = per_color(&|color, _| position.supply(color));
        match position.ending() {
            Some(Ending::Won { winners, .. }) => line.winners = winners.iter().map(|seat| seat + 1).collect(),
            Some(Ending::Stalled) => line.stalled = true,
            Some(Ending::Lost) => line.lost = true,
            None => {}
        }
        serde_json::to_writer(&mut self.bytes, line).expect("a line has only text keys, and memory takes any write");
        self.bytes.push(b'\n');
        line.pool.clear();
        line.draft.clear();
        line.conversions.clear();
    }
}

impl Observer for Log {
    fn saw(&mut self, step: Move, race: &Race) {
        let placement = |player: usize, die, target| {
            let to = match target {
                Target::Scrap => Destination::Scrap,
                Target::Slot(Spot { track, stage, slot }) => {
                    let track = race.position().side().tracks()[track].color();
                    Destination::Slot { track, r#box: stage + 1, slot: slot + 1 }
                }
            };
            Placement { player: player + 1, die: DieName(die), to }
        };
        match step {
            Move::Roll(die) => self.line.pool.push(DieName(die)),
            Move::Reroll { die, face } => {
                if let Some(rolled) = self.line.pool.iter_mut().rfind(|rolled| rolled.0 == die) {
                    rolled.0.face = face;
                }
            }
            Move::Place { player, die, target } => self.line.draft.push(placement(player, die, target)),
            Move::Convert { player, die, spot } => {
                self.line.conversions.push(placement(player, die, Target::Slot(spot)))
            }
            Move::EndRound => self.end_round(race),
            Move::Contribute | Move::Take { .. } | Move::Resolve => {}
        }
    }
}
