//! The table as it is seen. The engine only counts dice; here each is a piece, so that it can be
//! seen to move.

use serde::{Deserialize, Serialize};

use crate::game::{Color, Die, Face, Position, Side, Spot};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SlotAt {
    pub track: usize,
    pub stage: usize,
    pub slot: usize,
}

impl From<Spot> for SlotAt {
    fn from(Spot { track, stage, slot }: Spot) -> SlotAt {
        SlotAt { track, stage, slot }
    }
}

impl From<SlotAt> for Spot {
    fn from(SlotAt { track, stage, slot }: SlotAt) -> Spot {
        Spot { track, stage, slot }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct DieView {
    color: &'static str,
    face: u8,
}

impl From<Die> for DieView {
    fn from(die: Die) -> DieView {
        DieView { color: die.color.name(), face: die.face.pips() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Whereabouts {
    Pool,
    Hand { seat: usize },
    Slot { seat: usize, spot: SlotAt },
    Scrap { seat: usize, track: usize },
}

impl Whereabouts {
    fn owner(self) -> Option<usize> {
        match self {
            Whereabouts::Pool => None,
            Whereabouts::Hand { seat } | Whereabouts::Slot { seat, .. } | Whereabouts::Scrap { seat, .. } => Some(seat),
        }
    }

    pub fn scrapyard(side: &Side, seat: usize, color: Color) -> Whereabouts {
        Whereabouts::Scrap { seat, track: side.track_of(color).expect("every die in play has a track") }
    }
}

#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Piece {
    pub id: u32,
    #[serde(serialize_with = "as_seen")]
    #[cfg_attr(test, ts(as = "DieView"))]
    pub die: Die,
    pub at: Whereabouts,
    /// Set only while the check points it out.
    pub misplaced: bool,
}

fn as_seen<S: serde::Serializer>(die: &Die, serializer: S) -> Result<S::Ok, S::Error> {
    DieView::from(*die).serialize(serializer)
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct BoardView {
    pub levels: Vec<usize>,
    /// The lowest level of the band of scrap rates that applies.
    rate_level: usize,
}

impl BoardView {
    pub fn new(side: &Side, levels: Vec<usize>) -> BoardView {
        let lowest = levels.iter().copied().min().unwrap_or(0);
        let band = side.rate_bands().into_iter().find(|(levels, _)| levels.contains(&lowest));
        BoardView { levels, rate_level: band.map_or(0, |(levels, _)| *levels.start()) }
    }
}

#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TableView {
    pub round: u32,
    /// The pieces of this round's roll are numbered from the first of these, up to the second.
    rolled: (u32, u32),
    /// In the order in which they came to their places.
    pub pieces: Vec<Piece>,
    pub boards: Vec<BoardView>,
    #[serde(skip)]
    pieces_made: u32,
}

/// A die as the engine knows it. Scrap has no face.
struct Counted {
    at: Whereabouts,
    color: Color,
    face: Option<Face>,
}

impl TableView {
    /// Becomes `position`, by moving as few pieces as it can.
    pub fn follow(&mut self, position: &Position) {
        self.round = position.round();
        self.boards = position
            .players()
            .iter()
            .map(|player| BoardView::new(position.side(), player.levels().collect()))
            .collect();

        let mut wanted = counted_dice(position);
        let mut loose = Vec::new();
        // Of pieces that are alike, the first is the one to go.
        for index in (0..self.pieces.len()).rev() {
            let Piece { die, at, .. } = self.pieces[index];
            let is_it = |other: &Counted| {
                other.at == at && other.color == die.color && other.face.is_none_or(|face| face == die.face)
            };
            match wanted.iter().position(is_it) {
                Some(found) => drop(wanted.remove(found)),
                None => loose.push(self.pieces.remove(index)),
            }
        }
        for Counted { at, color, face } in wanted {
            let could_come = |piece: &Piece| {
                piece.die.color == color && piece.at.owner().is_none_or(|seat| at.owner() == Some(seat))
            };
            let mut piece =
                loose.iter().position(could_come).map_or_else(|| self.new_piece(color), |at| loose.remove(at));
            (piece.at, piece.die.face) = (at, face.unwrap_or(piece.die.face));
            self.pieces.push(piece);
        }
    }

    pub fn follow_roll(&mut self, position: &Position) {
        let first = self.pieces_made + 1;
        self.follow(position);
        self.rolled = (first, self.pieces_made + 1);
    }

    fn new_piece(&mut self, color: Color) -> Piece {
        self.pieces_made += 1;
        let face = Face::ALL[self.pieces_made as usize % Face::ALL.len()];
        Piece { id: self.pieces_made, die: Die { color, face }, at: Whereabouts::Pool, misplaced: false }
    }

    pub fn at(&self, at: Whereabouts) -> impl Iterator<Item = &Piece> {
        self.pieces.iter().filter(move |piece| piece.at == at)
    }

    /// The piece that a bot gets if it takes this die.
    pub fn in_pool(&self, die: Die) -> Option<u32> {
        self.at(Whereabouts::Pool).find(|piece| piece.die == die).map(|piece| piece.id)
    }

    pub fn remove(&mut self, id: u32) -> Option<Piece> {
        self.pieces.extract_if(.., |piece| piece.id == id).next()
    }

    /// How many dice lie in a player's scrapyards, and how many on their tracks.
    pub fn scrap_and_placed(&self, player: usize) -> (usize, usize) {
        let owned = || self.pieces.iter().filter(|piece| piece.at.owner() == Some(player));
        let scrap = owned().filter(|piece| matches!(piece.at, Whereabouts::Scrap { .. })).count();
        (scrap, owned().count() - scrap)
    }
}

fn counted_dice(position: &Position) -> Vec<Counted> {
    let side = position.side();
    let rolled = |at, die: Die| Counted { at, color: die.color, face: Some(die.face) };
    let mut dice: Vec<Counted> = position.pool().dice().map(|die| rolled(Whereabouts::Pool, die)).collect();
    for (seat, player) in position.players().iter().enumerate() {
        dice.extend(player.hand().map(|die| rolled(Whereabouts::Hand { seat }, die)));
        let placed = |spot: Spot| Some(rolled(Whereabouts::Slot { seat, spot: spot.into() }, player.die_at(spot)?));
        dice.extend(side.spots().filter_map(placed));
        for color in Color::ALL {
            let scrap = |_| Counted { at: Whereabouts::scrapyard(side, seat, color), color, face: None };
            dice.extend((0..player.scrap(color)).map(scrap));
        }
    }
    dice
}
