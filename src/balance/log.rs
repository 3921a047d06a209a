//! The game log: a line of JSON for each round, from which another program can replay the game.

use serde::{Serialize, Serializer};

use super::race::Observer;
use super::report::color_name;
use crate::game::{Color, Die, Ending, Play, Player, Side, Spot, Target};

pub struct Log<'a> {
    side: &'a Side,
    line: Line<'a>,
    out: &'a mut Vec<u8>,
}

#[derive(Default, Serialize)]
struct Line<'a> {
    format: u32,
    side: &'a str,
    game: u64,
    round: u32,
    pool: Vec<DieName>,
    draft: Vec<Placement>,
    conversions: Vec<Placement>,
    after: Vec<BoardState>,
    supply: PerColor,
    winners: Vec<usize>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    stalled: bool,
}

struct DieName(Die);

impl Serialize for DieName {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

#[derive(Serialize)]
struct Placement {
    player: usize,
    die: DieName,
    to: Destination,
}

#[derive(Serialize)]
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

#[derive(Serialize)]
struct BoardState {
    workers: PerColor,
    scrap: PerColor,
}

/// A number for each color in play.
#[derive(Default)]
struct PerColor([Option<u32>; 4]);

impl Serialize for PerColor {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(Color::NAMES.iter().zip(self.0).filter_map(|(name, number)| Some((name, number?))))
    }
}

impl<'a> Log<'a> {
    pub fn new(side: &'a Side, game: u64, out: &'a mut Vec<u8>) -> Self {
        Log { side, line: Line { format: 1, side: side.name(), game, ..Line::default() }, out }
    }

    fn placement(&self, player: usize, die: Die, target: Target) -> Placement {
        let to = match target {
            Target::Scrap => Destination::Scrap,
            Target::Slot(Spot { track, stage, slot }) => {
                Destination::Slot { track: self.side.tracks()[track].color(), r#box: stage + 1, slot: slot + 1 }
            }
        };
        Placement { player: player + 1, die: DieName(die), to }
    }

    fn per_color(&self, number: impl Fn(Color, usize) -> u32) -> PerColor {
        PerColor(Color::ALL.map(|color| self.side.track_of(color).map(|track| number(color, track))))
    }

    fn board(&self, player: &Player) -> BoardState {
        BoardState {
            workers: self.per_color(|_, track| player.level(track) as u32),
            scrap: self.per_color(|color, _| player.scrap(color)),
        }
    }
}

impl Observer<'_> for Log<'_> {
    fn rolled(&mut self, play: &Play) {
        self.line.round += 1;
        self.line.pool = play.pool().iter().copied().map(DieName).collect();
        self.line.draft.clear();
        self.line.conversions.clear();
    }

    fn placed(&mut self, player: usize, die: Die, target: Target) {
        self.line.draft.push(self.placement(player, die, target));
    }

    fn converted(&mut self, player: usize, die: Die, spot: Spot) {
        self.line.conversions.push(self.placement(player, die, Target::Slot(spot)));
    }

    fn round_ended(&mut self, play: &Play, ending: Option<&Ending>) {
        self.line.after = play.players().iter().map(|player| self.board(player)).collect();
        self.line.supply = self.per_color(|color, _| play.supply(color));
        match ending {
            Some(Ending::Won { winners, .. }) => self.line.winners = winners.iter().map(|seat| seat + 1).collect(),
            Some(Ending::Stalled) => self.line.stalled = true,
            None => {}
        }
        serde_json::to_writer(&mut *self.out, &self.line)
            .expect("a line has only text keys, and memory takes any write");
        self.out.push(b'\n');
    }
}
